const
  // 马自己，和它一步能跳到的 8 个点 | The horse's own cell, and its 8 jumps
  dx: array[0..8] of longint =
    (0, -2, -2, -1, -1, 1, 1, 2, 2);
  dy: array[0..8] of longint =
    (0, -1, 1, -2, 2, -2, 2, -1, 1);
var
  n, m, hx, hy, i: longint;
  blocked: array[-2..30, -2..30] of boolean;
  ans: int64;

procedure dfs(x, y: longint);
begin
  if (x = n) and (y = m) then  // @arrive
    inc(ans);  // 找到一条 | one more @arrive
  if (x < n) and not blocked[x + 1][y] then
    dfs(x + 1, y);  // 先向下 | down first @move0
  if (y < m) and not blocked[x][y + 1] then
    dfs(x, y + 1);  // 再向右 | then right @move1 @back
end;

begin
  read(n, m, hx, hy);
  for i := 0 to 8 do  // 标记控制点 | mark them
    blocked[hx + dx[i]][hy + dy[i]] := true;
  if not blocked[0][0] then  // @start-blocked @start
    dfs(0, 0);  // @start
  writeln(ans);
end.
