import random

print("=== NIM FITNESS ===")
print("Share a stack of plates with Coach. Take 1 up to half. Last plate loses.")
goal = input("What's your fitness goal today? ")
plates = int(input("Plates on the rack: "))
coach = input("Intensity - warmup (random coach) or beast (smart coach): ").strip().lower()
print(f"'{goal}'. Love it. Coach demonstrates first.")
sets = 0
lifted = 0
while True:
    if plates == 1:
        print("Coach has to rack the last plate. YOU WIN, CHAMP!")
        break
    c = random.randint(1, plates // 2)
    if coach == "beast":
        for z in 1, 3, 7, 15, 31, 63:
            if z < plates and plates - z <= plates // 2:
                c = plates - z
    plates -= c
    print(f"Coach lifts {c}. Plates left: {plates}")
    if plates == 1:
        print("You have to rack the last plate. Coach wins. No pain no gain!")
        break
    sets += 1
    while True:
        p = int(input(f"Set {sets}: how many do you lift? "))
        if p in range(1, plates // 2) or p == 1:
            break
        print("Bad form! Again.")
    plates -= p
    lifted += p
    print(f"Nice, {p * 7} kcal burned. Plates left: {plates}")
print(f"Workout summary: {sets} sets, {lifted} plates")
