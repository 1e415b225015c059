def best(stones):
    """The winning take, or 1 where there is none."""
    for take in range(1, stones // 2 + 1):
        if (stones - take + 1) & (stones - take) == 0:
            return take
    return 1
