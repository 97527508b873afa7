// Breadth-first search on a grid. Run: node bfs.js < grid.txt
//
// Input: ROWS COLS, then the rows: . open, # wall, S start, G goal, 1-9 cost.
// Output: each dequeued cell, then the path, as (row, column) from 0.

import { readFileSync } from "node:fs";

const MOVES = [[0, 1], [1, 0], [0, -1], [-1, 0]];  // @MOVES

// A cell is an index into grid: row * columnCount + column.
const [rowCountText, columnCountText, ...rows] = readFileSync(0, "utf8").trim().split(/\s+/);
const rowCount = Number(rowCountText);
const columnCount = Number(columnCountText);
const grid = rows.join("");

function formatCell(cell) {
  return `(${Math.floor(cell / columnCount)}, ${cell % columnCount})`;
}

// Yields the open neighbors of cell, in the order of MOVES.
function* getNeighbors(cell) {
  for (const [rowDelta, columnDelta] of MOVES) {
    const row = Math.floor(cell / columnCount) + rowDelta;
    const column = (cell % columnCount) + columnDelta;
    if (row < 0 || row >= rowCount || column < 0 || column >= columnCount) continue;
    const neighbor = row * columnCount + column;
    if (grid[neighbor] !== "#") yield neighbor;
  }
}

function tracePath(parent, cell) {
  const path = [cell];
  while (parent.has(path.at(-1))) path.push(parent.get(path.at(-1)));
  return path.reverse();
}

// Returns the path from start to the nearest goal, or null if there is none.
function findPath(start) {
  const parent = new Map();

  const dist = new Map([[start, 0]]);  // @CONTEXT
  const queue = [start];  // @INIT
  while (queue.length > 0) {  // @LOOP_TEST
    const cell = queue.shift();  // @DEQUEUE
    console.log("Dequeued", formatCell(cell));
    if (grid[cell] === "G")  // @GOAL_TEST
      return tracePath(parent, cell);  // @RETURN_PATH
    for (const n of getNeighbors(cell)) {  // @NEXT_NEIGHBOR
      if (dist.has(n)) continue;  // @NEIGHBOR_TEST
      dist.set(n, dist.get(cell) + 1);  // @SET_DISTANCE
      parent.set(n, cell);  // @SET_PARENT
      queue.push(n);  // @ENQUEUE
    }  // @CONTEXT
  }  // @CONTEXT
  return null;  // @RETURN_NO_PATH
}

const path = findPath(grid.indexOf("S"));
console.log(path ? `Path: ${path.map(formatCell).join(" ")}` : "No path");
