n, m, hx, hy = map(int, input().split())

def blocked(x, y):
    dx, dy = abs(x - hx), abs(y - hy)
    return dx + dy == 0 or dx * dy == 2

f = [[0] * (m + 1) for x in range(n + 1)]
for x in range(n + 1):
    for y in range(m + 1):
        above = f[x - 1][y] if x > 0 else 0
        left = f[x][y - 1] if y > 0 else 0
        if blocked(x, y):
            f[x][y] = 0
        elif x == 0 and y == 0:
            f[x][y] = 1
        else:
            f[x][y] = above + left
print(f[n][m])
