# 马自己，和它一步能跳到的 8 个点 | The horse's own cell, and its 8 jumps
dx = [0, -2, -2, -1, -1, 1, 1, 2, 2]
dy = [0, -1, 1, -2, 2, -2, 2, -1, 1]
n, m, hx, hy = map(int, input().split())
blocked = [[False] * 30 for x in range(30)]
for i in range(9):  # 标记控制点 | mark them
    # 坐标整体 +2，下标就不会是负数 | Shifted by 2, no index is negative
    x, y = hx + dx[i] + 2, hy + dy[i] + 2
    blocked[x][y] = True

f = [[0] * 30 for x in range(30)]
for x in range(2, n + 3):
    for y in range(2, m + 3):
        if blocked[x][y]:  # @start-blocked @blocked
            continue  # @start-blocked @blocked
        if x == 2 and y == 2:  # @start
            f[x][y] = 1  # @start
        else:
            f[x][y] = f[x - 1][y] + f[x][y - 1]  # @edge @sum
print(f[n + 2][m + 2])
