n, m, hx, hy = map(int, input().split())
dx = [0, -2, -2, -1, -1, 1, 1, 2, 2]
dy = [0, -1, 1, -2, 2, -2, 2, -1, 1]
f = [[0] * 25 for x in range(25)]
blocked = [[False] * 25 for x in range(25)]

for i in range(9):
    blocked[hx + 2 + dx[i]][hy + 2 + dy[i]] = True
for x in range(2, n + 3):
    for y in range(2, m + 3):
        if blocked[x][y]:
            continue
        if x == 2 and y == 2:
            f[x][y] = 1
        else:
            f[x][y] = f[x - 1][y] + f[x][y - 1]
print(f[n + 2][m + 2])
