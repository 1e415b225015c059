import random

fuel = int(input("Mission control, how many fuel cells? "))
auto = input("Smart autopilot? (y/n) ") == "y"
print("Crew (you) and autopilot alternate. Do not burn the last cell.")
crew = True
t = 0

while fuel:
    safe = max(1, fuel // 2)
    print(f"T+{t:02d}  cells remaining: {fuel}" + ("  ** LOW **" if fuel < 5 else ""))
    if crew:
        burn = int(input("Crew burns: "))
        if burn < 1 or burn > safe:
            print("Negative, say again.")
            continue
    else:
        burn = fuel - (2 ** (fuel.bit_length() - 1) - 1)
        if burn > safe or not auto:
            burn = random.randint(1, safe)
        print("Autopilot burns", burn)
    fuel -= burn
    crew = not crew
    t += 1

if crew:
    print("The autopilot burned the final cell.")
    print("The Eagle has landed. Mission accomplished, crew.")
else:
    print("The crew burned the final cell.")
    print("Houston, we have a problem. Mission failed, crew.")
