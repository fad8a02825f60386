# 马自己，和它一步能跳到的 8 个点 | The horse's own cell, and its 8 jumps
dx = [0, -2, -2, -1, -1, 1, 1, 2, 2]
dy = [0, -1, 1, -2, 2, -2, 2, -1, 1]
n, m, hx, hy = map(int, input().split())
blocked = [[False] * 30 for x in range(30)]
for i in range(9):  # 标记控制点 | mark them
    x, y = hx + dx[i], hy + dy[i]
    if x >= 0 and y >= 0:
        blocked[x][y] = True

f = [0] * 30  # 只存一行 | one row only
f[0] = 1  # @start
for x in range(n + 1):
    for y in range(m + 1):
        if blocked[x][y]:  # @start-blocked @blocked
            f[y] = 0  # 别忘了清零 | or the old one stays @start-blocked @blocked
        elif y > 0:  # @edge @sum
            f[y] += f[y - 1]  # @move1
print(f[m])
