# 马自己，和它一步能跳到的 8 个点 | The horse's own cell, and its 8 jumps
dx = [0, -2, -2, -1, -1, 1, 1, 2, 2]
dy = [0, -1, 1, -2, 2, -2, 2, -1, 1]
n, m, hx, hy = map(int, input().split())
blocked = [[False] * 30 for x in range(30)]
for i in range(9):  # 标记控制点 | mark them
    x, y = hx + dx[i], hy + dy[i]
    if x >= 0 and y >= 0:
        blocked[x][y] = True

known = [[False] * 30 for x in range(30)]
f = [[0] * 30 for x in range(30)]

# 从 (x, y) 走到 B 的路径条数 | The paths from (x, y) to B
def dfs(x, y):
    if x == n and y == m:  # @arrive
        return 1  # @arrive
    if known[x][y]:  # @repeat
        return f[x][y]  # @repeat
    total = 0  # @first @dead-end
    if x < n and not blocked[x + 1][y]:
        total += dfs(x + 1, y)
    if y < m and not blocked[x][y + 1]:
        total += dfs(x, y + 1)
    known[x][y] = True  # 记下来，0 也要记 | even if it is 0 @dead-end @remember
    f[x][y] = total  # @dead-end @remember
    return total  # @dead-end @remember

if blocked[0][0]:  # @start-blocked
    print(0)  # @start-blocked
else:
    print(dfs(0, 0))
