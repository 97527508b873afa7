// Depth-first search on a grid. Run: java dfs.java < grid.txt
//
// Input: ROWS COLS, then the rows: . open, # wall, S start, G goal, 1-9 cost.
// Output: each dequeued cell, then the path, as (row, column) from 0.

import java.util.*;

class Main {
  static final int[][] MOVES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};  // @MOVES
  static final int NONE = -1;

  // A cell is an index into grid: row * columnCount + column.
  static String grid;
  static int rowCount;
  static int columnCount;
  static int[] parent;

  /** Pushes cell, or moves it to the top if stack already contains it. */
  static void pushOrMove(Deque<Integer> stack, int cell) {
    stack.removeFirstOccurrence(cell);
    stack.push(cell);
  }

  /** Returns the open neighbors of cell in reverse, so that the first of MOVES is popped first. */
  static List<Integer> getNeighbors(int cell) {
    List<Integer> neighbors = new ArrayList<>();
    for (int[] move : MOVES) {
      int row = cell / columnCount + move[0];
      int column = cell % columnCount + move[1];
      if (row < 0 || row >= rowCount || column < 0 || column >= columnCount) continue;
      int neighbor = row * columnCount + column;
      if (grid.charAt(neighbor) != '#') neighbors.add(neighbor);
    }
    Collections.reverse(neighbors);
    return neighbors;
  }

  static List<Integer> tracePath(int goal) {
    List<Integer> path = new ArrayList<>();
    for (int cell = goal; cell != NONE; cell = parent[cell]) path.add(cell);
    Collections.reverse(path);
    return path;
  }

  static String formatCell(int cell) {
    return "(" + cell / columnCount + ", " + cell % columnCount + ")";
  }

  /** Returns the path from start to one of goals, or an empty list if there is none. */
  static List<Integer> findPath(int start, Set<Integer> goals) {
    int[] dist = new int[grid.length()];
    parent = new int[grid.length()];
    Arrays.fill(parent, NONE);
    boolean[] expanded = new boolean[grid.length()];
    Deque<Integer> stack = new ArrayDeque<>();

    dist[start] = 0;  // @CONTEXT
    stack.push(start);  // @INIT
    while (!stack.isEmpty()) {  // @LOOP_TEST
      int cell = stack.pop();  // @DEQUEUE
      expanded[cell] = true;  // @CONTEXT
      System.out.println("Dequeued " + formatCell(cell));
      if (goals.contains(cell))  // @GOAL_TEST
        return tracePath(cell);  // @RETURN_PATH
      for (int n : getNeighbors(cell)) {  // @NEXT_NEIGHBOR
        if (expanded[n]) continue;  // @NEIGHBOR_TEST
        dist[n] = dist[cell] + 1;  // @SET_DISTANCE
        parent[n] = cell;  // @SET_PARENT
        pushOrMove(stack, n);  // @ENQUEUE
      }  // @CONTEXT
    }  // @CONTEXT
    return List.of();  // @RETURN_NO_PATH
  }

  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    rowCount = input.nextInt();
    columnCount = input.nextInt();
    grid = String.join("", input.tokens().toList());

    Set<Integer> goals = new HashSet<>();
    for (int cell = 0; cell < grid.length(); cell++) {
      if (grid.charAt(cell) == 'G') goals.add(cell);
    }

    List<String> path = findPath(grid.indexOf('S'), goals).stream().map(Main::formatCell).toList();
    System.out.println(path.isEmpty() ? "No path" : "Path: " + String.join(" ", path));
  }
}
