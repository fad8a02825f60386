from collections import deque

n, m, hx, hy = map(int, input().split())

def blocked(x, y):
    dx, dy = abs(x - hx), abs(y - hy)
    return dx + dy == 0 or dx * dy == 2

ans = 0
q = deque()
if not blocked(0, 0):
    q.append((0, 0))
while q:
    x, y = q.popleft()
    if x == n and y == m:
        ans += 1
    if x < n and not blocked(x + 1, y):
        q.append((x + 1, y))
    if y < m and not blocked(x, y + 1):
        q.append((x, y + 1))
print(ans)
