n, m, hx, hy = map(int, input().split())

def blocked(x, y):
    dx, dy = abs(x - hx), abs(y - hy)
    return dx + dy == 0 or dx * dy == 2

f = [0] * (m + 1)
f[0] = 1
for x in range(n + 1):
    for y in range(m + 1):
        if blocked(x, y):
            f[y] = 0
        elif y > 0:
            f[y] += f[y - 1]
print(f[m])
