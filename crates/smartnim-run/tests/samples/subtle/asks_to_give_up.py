"""Correct. Before each of the player's moves but the first, it asks whether they give up."""
heap = int(input("Size of the heap: "))
while True:
    take = int(input(f"{heap} left. Your take: "))
    if not 1 <= take <= max(1, heap // 2):
        continue
    heap -= take
    if heap <= 1:
        print("You win." if heap else "You lose.")
        break
    reply = min(heap // 2, heap + 1 - (1 << heap.bit_length() - 1))
    heap -= reply
    print("The computer takes", reply)
    if input("Do you give up? (y/n) ") == "y":
        print("You lose.")
        break
