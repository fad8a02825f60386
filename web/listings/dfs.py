n, m, hx, hy = map(int, input().split())

def blocked(x, y):
    dx, dy = abs(x - hx), abs(y - hy)
    return dx + dy == 0 or dx * dy == 2

def dfs(x, y):
    global ans
    if x == n and y == m:
        ans += 1
    if x < n and not blocked(x + 1, y):
        dfs(x + 1, y)
    if y < m and not blocked(x, y + 1):
        dfs(x, y + 1)

ans = 0
if not blocked(0, 0):
    dfs(0, 0)
print(ans)
