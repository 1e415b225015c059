from random import randint


def pick(heap):
    half = max(heap // 2, 1)
    k = heap - (2 ** (heap.bit_length() - 1) - 1)
    return k if k <= half else randint(1, half)


def prompt(heap):
    half = max(heap // 2, 1)
    while True:
        k = int(input(f"Chips to take (max {half}): "))
        if 0 < k <= half:
            return k
        print("Invalid amount")


def main():
    heap = int(input("Chips on the table: "))
    while True:
        print(f"Table: {heap} chips")
        taken = prompt(heap)
        heap -= taken
        print(f"You took {taken}, {heap} left")
        if not heap:
            print("The AI has won the game.")
            break
        reply = pick(heap)
        heap -= reply
        print(f"AI took {taken}, {heap} left")
        if not heap:
            print("You have won the game.")
            break


main()
