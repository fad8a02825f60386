# 马自己，和它一步能跳到的 8 个点 | The horse's own cell, and its 8 jumps
dx = [0, -2, -2, -1, -1, 1, 1, 2, 2]
dy = [0, -1, 1, -2, 2, -2, 2, -1, 1]
n, m, hx, hy = map(int, input().split())
blocked = [[False] * 30 for x in range(30)]
for i in range(9):  # 标记控制点 | mark them
    x, y = hx + dx[i], hy + dy[i]
    if x >= 0 and y >= 0:
        blocked[x][y] = True

# 状态：走到 (x, y) 的路径条数 | State: the paths from A to (x, y)
f = [[0] * 30 for x in range(30)]  # @state
if not blocked[0][0]:  # @start @boundary
    f[0][0] = 1  # 边界 | boundary @start @boundary
for x in range(n + 1):  # 顺序 | order @order
    for y in range(m + 1):  # @order
        if blocked[x][y]:  # @start-blocked @blocked @boundary
            continue  # @start-blocked @blocked @boundary
        # 转移：上面加左边 | Transition: above plus left
        if x > 0:
            f[x][y] += f[x - 1][y]  # @move0 @transition
        if y > 0:
            f[x][y] += f[x][y - 1]  # @move1 @transition
print(f[n][m])  # @state
