"""The right rule, but no computer."""
pile, player = 40, 1
while pile > 0:
    take = int(input(f"Pile: {pile}. Player {player}, take how many? "))
    if 1 <= take <= max(1, pile // 2):
        pile -= take
        player = 3 - player
