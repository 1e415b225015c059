import random
print("=== JUEGO DEL NIM ===")
piedras = int(input("¿Con cuántas piedras jugamos? "))
lado = ""
while lado not in ("cara", "cruz"):
    lado = input("¿cara o cruz? ").lower()
salio = random.choice(["cara", "cruz"])
toca = lado == salio
print("Salió", salio, "- ganas el sorteo." if toca else "- pierdes el sorteo.")
while piedras > 0:
    tope = max(piedras // 2, 1)
    if toca:
        q = int(input(f"Quedan {piedras}. ¿Cuántas quitas? "))
        if q < 1 or q > tope:
            print("Jugada no válida.")
            continue
    else:
        meta = 1
        while meta * 2 + 1 < piedras:
            meta = meta * 2 + 1
        q = piedras - meta
        if not 1 <= q <= tope:
            q = random.randint(1, tope)
        print("La máquina quita", q)
    piedras -= q
    toca = not toca
print("¡Has ganado!" if toca else "Has perdido, gana la máquina.")
