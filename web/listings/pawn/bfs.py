from collections import deque

# 马自己，和它一步能跳到的 8 个点 | The horse's own cell, and its 8 jumps
dx = [0, -2, -2, -1, -1, 1, 1, 2, 2]
dy = [0, -1, 1, -2, 2, -2, 2, -1, 1]
n, m, hx, hy = map(int, input().split())
blocked = [[False] * 30 for x in range(30)]
for i in range(9):  # 标记控制点 | mark them
    x, y = hx + dx[i], hy + dy[i]
    if x >= 0 and y >= 0:
        blocked[x][y] = True

ans = 0
q = deque()
if not blocked[0][0]:  # A 也可能不能走 | A may be blocked @start-blocked
    q.append((0, 0))
# 每条路径都要排队，不能去重 | Every path queues: none is marked as seen
while q:
    x, y = q.popleft()  # @remove @dead-end @arrive
    if x == n and y == m:  # @arrive
        ans += 1  # 找到一条 | one more @arrive
    if x < n and not blocked[x + 1][y]:
        q.append((x + 1, y))  # @move0
    if y < m and not blocked[x][y + 1]:
        q.append((x, y + 1))  # @move1
print(ans)
