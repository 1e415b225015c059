"""Correct. The question for the heap speaks of picking, and has a number that could be a heap."""
count = max(6, int(input("Pick how many beans we use. Too few become 6. ")))
while count > 1:
    typed = int(input(f"{count} beans. Your take? "))
    if not 1 <= typed <= count // 2:
        continue
    count -= typed
    if count == 1:
        print("You win.")
        break
    count -= min(count // 2, count + 1 - (1 << count.bit_length() - 1))
else:
    print("You lose.")
