# 马自己，和它一步能跳到的 8 个点 | The horse's own cell, and its 8 jumps
dx = [0, -2, -2, -1, -1, 1, 1, 2, 2]
dy = [0, -1, 1, -2, 2, -2, 2, -1, 1]
n, m, hx, hy = map(int, input().split())
blocked = [[False] * 30 for x in range(30)]
for i in range(9):  # 标记控制点 | mark them
    x, y = hx + dx[i], hy + dy[i]
    if x >= 0 and y >= 0:
        blocked[x][y] = True

# 从 (x, y) 往回走，一条一条数 | Walks back from (x, y) along every path
def paths(x, y):
    if x < 0 or y < 0 or blocked[x][y]:  # @start-blocked @no-path
        return 0  # @start-blocked @no-path
    if x == 0 and y == 0:  # @stay
        return 1  # @stay
    above = paths(x - 1, y)  # @from-above
    left = paths(x, y - 1)  # @from-left
    return above + left

print(paths(n, m))
