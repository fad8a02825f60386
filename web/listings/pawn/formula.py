from math import comb

# 马自己，和它一步能跳到的 8 个点 | The horse's own cell, and its 8 jumps
dx = [0, -2, -2, -1, -1, 1, 1, 2, 2]
dy = [0, -1, 1, -2, 2, -2, 2, -1, 1]
n, m, hx, hy = map(int, input().split())
blocked = [[False] * 30 for x in range(30)]
for i in range(9):  # 标记控制点 | mark them
    x, y = hx + dx[i], hy + dy[i]
    if x >= 0 and y >= 0:
        blocked[x][y] = True

hits = {}  # 第一次碰到它的走法 | paths that hit it first

# 减掉半路碰到控制点的 | Less those that hit a blocked cell before
def safe(x, y):
    c = comb(x + y, x)
    for (i, j), hit in hits.items():
        if j <= y:
            a, b = x - i, y - j
            c -= hit * comb(a + b, a)
    return c

for x in range(n + 1):
    for y in range(m + 1):
        if blocked[x][y]:
            hits[x, y] = safe(x, y)  # @first-hit @hit
print(safe(n, m))  # @target @target-twice
