n, m, hx, hy = map(int, input().split())

def blocked(x, y):
    dx, dy = abs(x - hx), abs(y - hy)
    return dx + dy == 0 or dx * dy == 2

f = {}

# The paths from (x, y) to B.
def dfs(x, y):
    if x == n and y == m:
        return 1
    if (x, y) in f:
        return f[x, y]
    total = 0
    if x < n and not blocked(x + 1, y):
        total += dfs(x + 1, y)
    if y < m and not blocked(x, y + 1):
        total += dfs(x, y + 1)
    f[x, y] = total
    return total

print(0 if blocked(0, 0) else dfs(0, 0))
