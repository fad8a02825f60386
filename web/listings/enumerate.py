n, m, hx, hy = map(int, input().split())

def blocked(x, y):
    dx, dy = abs(x - hx), abs(y - hy)
    return dx + dy == 0 or dx * dy == 2

# Walks back from (x, y) along every path.
def paths(x, y):
    if x < 0 or y < 0 or blocked(x, y):
        return 0
    if x == 0 and y == 0:
        return 1
    above = paths(x - 1, y)
    left = paths(x, y - 1)
    return above + left

print(paths(n, m))
