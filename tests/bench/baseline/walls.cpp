// The usual contest solution to the `walls` format modulo 10^9 + 7, timing itself.
// Prints the count, and the best of nine runs in milliseconds.
#include <algorithm>
#include <chrono>
#include <iostream>
#include <vector>

namespace {

const long long modulus = 1000000007;

long long solve(int rows, int columns, std::vector<std::pair<int, int>> cells) {
  std::vector<long long> factorial(rows + columns, 1), inverse(rows + columns, 1);
  for (int i = 1; i < rows + columns; i++) factorial[i] = factorial[i - 1] * i % modulus;
  for (long long base = factorial.back(), e = modulus - 2; e > 0; e /= 2) {
    if (e % 2 == 1) inverse.back() = inverse.back() * base % modulus;
    base = base * base % modulus;
  }
  for (int i = rows + columns - 1; i > 0; i--) inverse[i - 1] = inverse[i] * i % modulus;
  auto ways = [&](int x, int y) {
    return factorial[x + y] * inverse[x] % modulus * inverse[y] % modulus;
  };

  std::sort(cells.begin(), cells.end());
  cells.emplace_back(rows, columns);
  std::vector<long long> hits(cells.size());
  for (std::size_t i = 0; i < cells.size(); i++) {
    hits[i] = ways(cells[i].first - 1, cells[i].second - 1);
    for (std::size_t j = 0; j < i; j++) {
      if (cells[j].second > cells[i].second) continue;
      long long onward = ways(cells[i].first - cells[j].first, cells[i].second - cells[j].second);
      hits[i] = (hits[i] - hits[j] * onward % modulus + modulus) % modulus;
    }
  }
  return hits.back();
}

}  // namespace

int main() {
  int rows = 0, columns = 0, amount = 0;
  std::cin >> rows >> columns >> amount;
  std::vector<std::pair<int, int>> cells(amount);
  for (auto& cell : cells) std::cin >> cell.first >> cell.second;
  double best = 1e9;
  long long count = 0;
  for (int run = 0; run < 9; run++) {
    auto start = std::chrono::steady_clock::now();
    count = solve(rows, columns, cells);
    std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
    best = std::min(best, taken.count());
  }
  std::cout << count << ' ' << best << '\n';
}
