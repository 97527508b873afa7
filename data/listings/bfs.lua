-- Breadth-first search on a grid. Run: lua bfs.lua < grid.txt
--
-- Input: ROWS COLS, then the rows: . open, # wall, S start, G goal, 1-9 cost.
-- Output: each dequeued cell, then the path, as (row, column) from 0.

local MOVES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}  -- @MOVES

-- A cell is a number: row * column_count + column.
local row_count, column_count = io.read("n", "n")
local grid = io.read("a"):gsub("%s", "")

local function get_symbol(cell)
  return grid:sub(cell + 1, cell + 1)
end

local function format_cell(cell)
  return ("(%d, %d)"):format(cell // column_count, cell % column_count)
end

-- Returns the open neighbors of cell, in the order of MOVES.
local function get_neighbors(cell)
  local neighbors = {}
  for _, move in ipairs(MOVES) do
    local row, column = cell // column_count + move[1], cell % column_count + move[2]
    local neighbor = row * column_count + column
    local is_inside = row >= 0 and row < row_count and column >= 0 and column < column_count
    if is_inside and get_symbol(neighbor) ~= "#" then
      table.insert(neighbors, neighbor)
    end
  end
  return neighbors
end

local function trace_path(parent, cell)
  local path = {}
  while cell do
    table.insert(path, 1, cell)
    cell = parent[cell]
  end
  return path
end

local function find_path(start)
  local parent = {}

  local dist = {[start] = 0}  -- @CONTEXT
  local queue = {start}  -- @INIT
  while #queue > 0 do  -- @LOOP_TEST
    local cell = table.remove(queue, 1)  -- @DEQUEUE
    print("Dequeued " .. format_cell(cell))
    if get_symbol(cell) == "G" then  -- @GOAL_TEST
      return trace_path(parent, cell)  -- @RETURN_PATH
    end  -- @CONTEXT
    local neighbors = get_neighbors(cell)  -- @CONTEXT
    for _, n in ipairs(neighbors) do  -- @NEXT_NEIGHBOR
      if not dist[n] then  -- @NEIGHBOR_TEST
        dist[n] = dist[cell] + 1  -- @SET_DISTANCE
        parent[n] = cell  -- @SET_PARENT
        table.insert(queue, n)  -- @ENQUEUE
      end  -- @CONTEXT
    end  -- @CONTEXT
  end  -- @CONTEXT
  return nil  -- @RETURN_NO_PATH
end

local path = find_path(grid:find("S") - 1)
if path then
  io.write("Path:")
  for _, cell in ipairs(path) do
    io.write(" ", format_cell(cell))
  end
  io.write("\n")
else
  print("No path")
end
