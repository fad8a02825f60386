// What pupils bring to the workbench: no program, a wrong method, and several faults.

const half = (body) => `#include <iostream>
using namespace std;
bool no[30][30];
long long ways[30][30];
int dx[9] = {0, 1, 1, 2, 2, -1, -1, -2, -2}, dy[9] = {0, 2, -2, 1, -1, 2, -2, 1, -1};
int main() {
  int n, m, x, y;
${body.join("\n")}
}
`;

const reading = "  cin >> n >> m >> x >> y;";
const marking = `  for (int k = 0; k < 9; k++)
    if (x + dx[k] >= 0 && y + dy[k] >= 0) no[x + dx[k]][y + dy[k]] = true;`;
const showing = `  for (int i = 0; i <= n; i++) {
    for (int j = 0; j <= m; j++) cout << no[i][j];
    cout << endl;
  }`;
const seeding = "  if (!no[0][0]) ways[0][0] = 1;";
const summing = `  for (int i = 0; i <= n; i++)
    for (int j = 0; j <= m; j++) {
      if (no[i][j]) continue;
      if (i > 0) ways[i][j] += ways[i - 1][j];
      if (j > 0) ways[i][j] += ways[i][j - 1];
    }`;

const guided = (body) => half(["  // 1. 读入", ...body]);

/** One program, as far as each stage. */
export const written = {
  input: guided([reading]),
  marks: guided([reading, marking, showing]),
  boundary: guided([reading, marking, seeding]),
  transition: guided([reading, marking, seeding, summing]),
  output: guided([reading, marking, seeding, summing, "  cout << ways[n][m] << endl;"]),
};

export const search = `#include <iostream>
using namespace std;
int n, m, x, y;
long long total;
void walk(int i, int j) {
  int d = (i - x) * (i - x) + (j - y) * (j - y);
  if (i > n || j > m || d == 0 || d == 5) return;
  if (i == n && j == m) total++;
  walk(i + 1, j);
  walk(i, j + 1);
}
int main() {
  cin >> n >> m >> x >> y;
  walk(0, 0);
  cout << total << endl;
}
`;

/** An int table, the horse's own cell left out, ones all along row 0, and a prompt. */
export const fourFaults = `#include <iostream>
using namespace std;
int f[25][25];
bool horse[25][25];
int dx[9] = {0, 2, 1, -1, -2, -2, -1, 1, 2};
int dy[9] = {0, 1, 2, 2, 1, -1, -2, -2, -1};
int main() {
  int n, m, x, y;
  cout << "input:";
  cin >> n >> m >> x >> y;
  for (int k = 1; k < 9; k++)
    if (x + dx[k] >= 0 && y + dy[k] >= 0)
      horse[x + dx[k]][y + dy[k]] = true;
  for (int i = 0; i <= n; i++)
    for (int j = 0; j <= m; j++) {
      if (horse[i][j]) continue;
      if (i + j == 0) f[i][j] = 1;
      else if (i == 0) f[i][j] = 1;
      else if (j == 0) f[i][j] = f[i-1][j];
      else f[i][j] = f[i-1][j] + f[i][j-1];
    }
  cout << f[n][m] << endl;
}
`;

/** Its marks stray outside the array, which can be mended, and it has one loop where it needs two, which cannot. */
export const oneLoop = half([
  reading,
  "  for (int k = 0; k < 9; k++) no[x + dx[k]][y + dy[k]] = true;",
  seeding,
  "  for (int i = 1; i <= n; i++) ways[i][i] = ways[i - 1][i - 1] * 2;",
  "  cout << ways[n][m] << endl;",
]);

/** For 数字三角形. */
export const greedy = `#include <iostream>
int r, a[1002][1002];
int main() {
  std::cin >> r;
  for (int i = 0; i < r; i++)
    for (int j = 0; j <= i; j++) std::cin >> a[i][j];
  int sum = a[0][0];
  for (int i = 1, j = 0; i < r; i++) {
    if (a[i][j + 1] > a[i][j]) j++;
    sum += a[i][j];
  }
  std::cout << sum << std::endl;
}
`;

/** For 最低通行费. Its min takes a 0 from row 0 and column 0, which are off the board. */
export const tollFromNowhere = `#include <algorithm>
#include <iostream>
using namespace std;
int a[105][105], f[105][105];
int main() {
  int n;
  cin >> n;
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= n; j++) {
      cin >> a[i][j];
      f[i][j] = min(f[i - 1][j], f[i][j - 1]) + a[i][j];
    }
  cout << f[n][n] << endl;
}
`;
