from math import comb

n, m, hx, hy = map(int, input().split())

def blocked(x, y):
    dx, dy = abs(x - hx), abs(y - hy)
    return dx + dy == 0 or dx * dy == 2

hits = {}

# The paths to (x, y) that miss the cells in hits.
def safe(x, y):
    c = comb(x + y, x)
    for (i, j), first in hits.items():
        if j <= y:
            c -= first * comb(x - i + y - j, x - i)
    return c

for x in range(n + 1):
    for y in range(m + 1):
        if blocked(x, y):
            hits[x, y] = safe(x, y)
print(safe(n, m))
