class Heap:
    def __init__(self, n):
        self.n, self.human = n, True
    def take(self, m):
        if not 1 <= m <= max(1, self.n // 2):
            return False
        self.n -= m
        self.human = not self.human
        return True
    def think(self):
        m = self.n - (1 << self.n.bit_length() - 1) + 1
        return m if m <= self.n // 2 else 1
