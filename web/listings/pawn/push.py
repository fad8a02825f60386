# 马自己，和它一步能跳到的 8 个点 | The horse's own cell, and its 8 jumps
dx = [0, -2, -2, -1, -1, 1, 1, 2, 2]
dy = [0, -1, 1, -2, 2, -2, 2, -1, 1]
n, m, hx, hy = map(int, input().split())
blocked = [[False] * 30 for x in range(30)]
for i in range(9):  # 标记控制点 | mark them
    x, y = hx + dx[i], hy + dy[i]
    if x >= 0 and y >= 0:
        blocked[x][y] = True

f = [[0] * 30 for x in range(30)]
if not blocked[0][0]:
    f[0][0] = 1
for x in range(n + 1):
    for y in range(m + 1):
        if blocked[x][y]:  # @start-blocked @blocked
            continue  # @start-blocked @blocked
        # 加到下面和右边 | Add it below and to the right
        if x < n and not blocked[x + 1][y]:  # @move0 @dead-end @unreached
            f[x + 1][y] += f[x][y]  # @move0
        if y < m and not blocked[x][y + 1]:  # @move1 @dead-end @unreached
            f[x][y + 1] += f[x][y]  # @move1
print(f[n][m])  # @arrive
