var
  n, m, hx, hy: longint;
  ans: int64;

function blocked(x, y: longint): boolean;
var
  dx, dy: longint;
begin
  dx := abs(x - hx);
  dy := abs(y - hy);
  blocked := (dx + dy = 0) or (dx * dy = 2);
end;

procedure dfs(x, y: longint);
begin
  if (x = n) and (y = m) then ans := ans + 1;
  if (x < n) and not blocked(x + 1, y) then
    dfs(x + 1, y);
  if (y < m) and not blocked(x, y + 1) then
    dfs(x, y + 1);
end;

begin
  read(n, m, hx, hy);
  ans := 0;
  if not blocked(0, 0) then dfs(0, 0);
  writeln(ans);
end.
