// A* search on a grid. Run: g++ -std=c++23 astar.cpp && ./a.out < grid.txt
//
// Input: ROWS COLS, then the rows: . open, # wall, S start, G goal, 1-9 cost.
// Output: each dequeued cell, then the path, as (row, column) from 0.

#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <map>
#include <optional>
#include <queue>
#include <ranges>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

struct Cell {
  int row, column;
  auto operator<=>(const Cell&) const = default;
};

using Path = std::vector<Cell>;

constexpr std::array<Cell, 4> MOVES{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};  // @MOVES

std::map<Cell, char> grid;  // The symbol of each open cell.
std::map<Cell, Cell> parent;

std::ostream& operator<<(std::ostream& stream, Cell cell) {
  return stream << '(' << cell.row << ", " << cell.column << ')';
}

// Pops the cell with the least g + h; of equals, the least h, then the oldest.
class PriorityQueue {
 public:
  bool empty() const { return cells.empty(); }

  // Inserts cell, or lowers its g.
  void push(Cell cell, int g, int h) {
    heap.emplace(g + h, h, push_count++, cell);
    cells.insert(cell);
  }

  Cell pop() {
    // Skip the stale entries of cells that were pushed more than once.
    while (!cells.contains(std::get<Cell>(heap.top()))) heap.pop();
    Cell cell = std::get<Cell>(heap.top());
    heap.pop();
    cells.erase(cell);
    return cell;
  }

 private:
  using Entry = std::tuple<int, int, int, Cell>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
  std::set<Cell> cells;
  int push_count = 0;
};

// Returns each open neighbor of cell with the cost of entering it, in the order of MOVES.
std::vector<std::pair<Cell, int>> get_edges(Cell cell) {
  std::vector<std::pair<Cell, int>> edges;
  for (Cell move : MOVES) {
    Cell neighbor{cell.row + move.row, cell.column + move.column};
    if (!grid.contains(neighbor)) continue;
    char symbol = grid[neighbor];
    edges.emplace_back(neighbor, symbol >= '1' && symbol <= '9' ? symbol - '0' : 1);
  }
  return edges;
}

// Returns the Manhattan distance from cell to the nearest of goals, or 0 without any.
int estimate_distance(Cell cell, const std::set<Cell>& goals) {
  int least = goals.empty() ? 0 : INT_MAX;
  for (Cell goal : goals)
    least = std::min(least, std::abs(cell.row - goal.row) + std::abs(cell.column - goal.column));
  return least;
}

Path trace_path(Cell cell) {
  Path path{cell};
  while (parent.contains(path.back())) path.push_back(parent[path.back()]);
  std::ranges::reverse(path);
  return path;
}

std::optional<Path> find_path(Cell start, const std::set<Cell>& goals) {
  std::map<Cell, int> dist, h;
  PriorityQueue queue;
  for (Cell cell : std::views::keys(grid)) dist[cell] = INT_MAX;
  for (Cell cell : std::views::keys(grid)) h[cell] = estimate_distance(cell, goals);

  dist[start] = 0;  // @CONTEXT
  queue.push(start, 0, h[start]);  // @INIT
  while (!queue.empty()) {  // @LOOP_TEST
    Cell cell = queue.pop();  // @DEQUEUE
    std::cout << "Dequeued " << cell << '\n';
    if (goals.contains(cell))  // @GOAL_TEST
      return trace_path(cell);  // @RETURN_PATH
    for (auto [n, w] : get_edges(cell)) {  // @NEXT_NEIGHBOR
      if (dist[cell] + w < dist[n]) {  // @NEIGHBOR_TEST
        dist[n] = dist[cell] + w;  // @SET_DISTANCE
        parent[n] = cell;  // @SET_PARENT
        queue.push(n, dist[n], h[n]);  // @ENQUEUE
      }  // @CONTEXT
    }  // @CONTEXT
  }  // @CONTEXT
  return std::nullopt;  // @RETURN_NO_PATH
}

int main() {
  int row_count = 0, column_count = 0;
  Cell start{};
  std::set<Cell> goals;

  std::cin >> row_count >> column_count;
  for (int row = 0; row < row_count; row++) {
    for (int column = 0; column < column_count; column++) {
      char symbol = '#';
      std::cin >> symbol;
      if (symbol != '#') grid[{row, column}] = symbol;
      if (symbol == 'S') start = {row, column};
      if (symbol == 'G') goals.insert({row, column});
    }
  }

  if (auto path = find_path(start, goals)) {
    std::cout << "Path:";
    for (Cell cell : *path) std::cout << ' ' << cell;
    std::cout << '\n';
  } else {
    std::cout << "No path\n";
  }
}
