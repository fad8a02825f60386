n, m, hx, hy = map(int, input().split())

def blocked(x, y):
    dx, dy = abs(x - hx), abs(y - hy)
    return dx + dy == 0 or dx * dy == 2

f = [[0] * (m + 1) for x in range(n + 1)]
if not blocked(0, 0):
    f[0][0] = 1
for x in range(n + 1):
    for y in range(m + 1):
        if blocked(x, y):
            continue
        if x < n and not blocked(x + 1, y):
            f[x + 1][y] += f[x][y]
        if y < m and not blocked(x, y + 1):
            f[x][y + 1] += f[x][y]
print(f[n][m])
