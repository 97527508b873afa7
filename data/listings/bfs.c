// Breadth-first search on a grid. Run: gcc -std=c23 bfs.c && ./a.out < grid.txt
//
// Input: ROWS COLS, then the rows: . open, # wall, S start, G goal, 1-9 cost.
// Output: each dequeued cell, then the path, as (row, column) from 0.

#include <stdio.h>
#include <stdlib.h>

constexpr int MOVES[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};  // @MOVES
constexpr int MAX_CELLS = 1 << 20;
constexpr int NONE = -1;

// A cell is an index into these arrays: row * column_count + column.
static char grid[MAX_CELLS];
static int dist[MAX_CELLS], parent[MAX_CELLS], queue[MAX_CELLS];
static int row_count, column_count;

// Returns the neighbor of cell along MOVES[move_index], or NONE for a wall or the grid's edge.
static int get_neighbor(int cell, int move_index) {
  int row = cell / column_count + MOVES[move_index][0];
  int column = cell % column_count + MOVES[move_index][1];
  if (row < 0 || row >= row_count || column < 0 || column >= column_count) return NONE;
  int neighbor = row * column_count + column;
  return grid[neighbor] == '#' ? NONE : neighbor;
}

// Returns the goal that is nearest to start, or NONE. Its path is in parent.
static int find_goal(int start) {
  int head = 0, tail = 0;

  dist[start] = 0;  // @CONTEXT
  queue[tail++] = start;  // @INIT
  while (head < tail) {  // @LOOP_TEST
    int cell = queue[head++];  // @DEQUEUE
    printf("Dequeued (%d, %d)\n", cell / column_count, cell % column_count);
    if (grid[cell] == 'G')  // @GOAL_TEST
      return cell;  // @RETURN_PATH
    for (int i = 0; i < 4; i++) {  // @CONTEXT
      int n = get_neighbor(cell, i);  // @NEXT_NEIGHBOR
      if (n == NONE) continue;  // @CONTEXT
      if (dist[n] != NONE) continue;  // @NEIGHBOR_TEST
      dist[n] = dist[cell] + 1;  // @SET_DISTANCE
      parent[n] = cell;  // @SET_PARENT
      queue[tail++] = n;  // @ENQUEUE
    }  // @CONTEXT
  }  // @CONTEXT
  return NONE;  // @RETURN_NO_PATH
}

static void print_path(int goal) {
  static int path[MAX_CELLS];

  for (int cell = goal; cell != NONE; cell = parent[cell]) path[dist[cell]] = cell;
  printf("Path:");
  for (int i = 0; i <= dist[goal]; i++)
    printf(" (%d, %d)", path[i] / column_count, path[i] % column_count);
  printf("\n");
}

// Reads the grid from standard input. Returns its start, or NONE if the input is invalid.
static int read_grid() {
  int start = NONE;

  if (scanf("%d %d", &row_count, &column_count) != 2 || row_count < 1 || column_count < 1 ||
      row_count > MAX_CELLS / column_count)
    return NONE;
  for (int cell = 0; cell < row_count * column_count; cell++) {
    if (scanf(" %c", &grid[cell]) != 1) return NONE;
    if (grid[cell] == 'S') start = cell;
    dist[cell] = parent[cell] = NONE;
  }
  return start;
}

int main() {
  int start = read_grid();
  if (start == NONE) {
    fprintf(stderr, "Expected ROWS COLS, then at most %d cells, one of them S.\n", MAX_CELLS);
    return EXIT_FAILURE;
  }

  int goal = find_goal(start);
  if (goal == NONE)
    printf("No path\n");
  else
    print_path(goal);
}
