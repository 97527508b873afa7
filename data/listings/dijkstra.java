// Dijkstra's algorithm on a grid. Run: java dijkstra.java < grid.txt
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

  /** Removes the cell with the least priority; of equals, the oldest. */
  static class CellQueue {
    private record Entry(int cell, int priority, int sequence) {}

    private final Queue<Entry> heap = new PriorityQueue<>(
        Comparator.comparingInt(Entry::priority).thenComparingInt(Entry::sequence));
    private final Set<Integer> cells = new HashSet<>();
    private int addCount = 0;

    boolean isEmpty() {
      return cells.isEmpty();
    }

    /** Inserts cell, or lowers its priority. */
    void add(int cell, int priority) {
      heap.add(new Entry(cell, priority, addCount++));
      cells.add(cell);
    }

    int remove() {
      // Skip the stale entries of cells that were added more than once.
      while (true) {
        int cell = heap.remove().cell();
        if (cells.remove(cell)) return cell;
      }
    }
  }

  /** Returns the open neighbors of cell, in the order of MOVES. */
  static List<Integer> getNeighbors(int cell) {
    List<Integer> neighbors = new ArrayList<>();
    for (int[] move : MOVES) {
      int row = cell / columnCount + move[0];
      int column = cell % columnCount + move[1];
      if (row < 0 || row >= rowCount || column < 0 || column >= columnCount) continue;
      int neighbor = row * columnCount + column;
      if (grid.charAt(neighbor) != '#') neighbors.add(neighbor);
    }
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
    int[] cost = grid.chars().map(c -> Character.isDigit(c) ? c - '0' : 1).toArray();
    int[] dist = new int[grid.length()];
    Arrays.fill(dist, Integer.MAX_VALUE);
    parent = new int[grid.length()];
    Arrays.fill(parent, NONE);
    CellQueue queue = new CellQueue();

    dist[start] = 0;  // @CONTEXT
    queue.add(start, 0);  // @INIT
    while (!queue.isEmpty()) {  // @LOOP_TEST
      int cell = queue.remove();  // @DEQUEUE
      System.out.println("Dequeued " + formatCell(cell));
      if (goals.contains(cell))  // @GOAL_TEST
        return tracePath(cell);  // @RETURN_PATH
      for (int n : getNeighbors(cell)) {  // @NEXT_NEIGHBOR
        int w = cost[n];  // @CONTEXT
        if (dist[cell] + w < dist[n]) {  // @NEIGHBOR_TEST
          dist[n] = dist[cell] + w;  // @SET_DISTANCE
          parent[n] = cell;  // @SET_PARENT
          queue.add(n, dist[n]);  // @ENQUEUE
        }  // @CONTEXT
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
