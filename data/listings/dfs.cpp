// Depth-first search on a grid. Run: g++ -std=c++23 dfs.cpp && ./a.out < grid.txt
//
// Input: ROWS COLS, then the rows: . open, # wall, S start, G goal, 1-9 cost.
// Output: each dequeued cell, then the path, as (row, column) from 0.

#include <algorithm>
#include <array>
#include <iostream>
#include <map>
#include <optional>
#include <ranges>
#include <set>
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

// Removes and returns the top of stack.
Cell pop_back(std::vector<Cell>& stack) {
  Cell cell = stack.back();
  stack.pop_back();
  return cell;
}

// Pushes cell, or moves it to the top if stack already contains it.
void push_or_move(std::vector<Cell>& stack, Cell cell) {
  std::erase(stack, cell);
  stack.push_back(cell);
}

// Returns the open neighbors of cell in reverse, so that the first of MOVES is popped first.
std::vector<Cell> get_neighbors(Cell cell) {
  std::vector<Cell> neighbors;
  for (Cell move : MOVES | std::views::reverse) {
    Cell neighbor{cell.row + move.row, cell.column + move.column};
    if (grid.contains(neighbor)) neighbors.push_back(neighbor);
  }
  return neighbors;
}

Path trace_path(Cell cell) {
  Path path{cell};
  while (parent.contains(path.back())) path.push_back(parent[path.back()]);
  std::ranges::reverse(path);
  return path;
}

std::optional<Path> find_path(Cell start, const std::set<Cell>& goals) {
  std::map<Cell, int> dist;
  std::set<Cell> expanded;
  std::vector<Cell> stack;

  dist[start] = 0;  // @CONTEXT
  stack.push_back(start);  // @INIT
  while (!stack.empty()) {  // @LOOP_TEST
    Cell cell = pop_back(stack);  // @DEQUEUE
    expanded.insert(cell);  // @CONTEXT
    std::cout << "Dequeued " << cell << '\n';
    if (goals.contains(cell))  // @GOAL_TEST
      return trace_path(cell);  // @RETURN_PATH
    for (Cell n : get_neighbors(cell)) {  // @NEXT_NEIGHBOR
      if (expanded.contains(n)) continue;  // @NEIGHBOR_TEST
      dist[n] = dist[cell] + 1;  // @SET_DISTANCE
      parent[n] = cell;  // @SET_PARENT
      push_or_move(stack, n);  // @ENQUEUE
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
