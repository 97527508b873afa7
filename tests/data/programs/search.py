"""search.py KIND [BUG]: a BFS that prints the given kind of answer, and may have a bug."""

import sys
from collections import deque

kind, bug = (sys.argv + [""])[1:3]
row_count, column_count = map(int, input().split())
grid = [input() for _ in range(row_count)]
cells = [(row, column) for row in range(row_count) for column in range(column_count)]
start, goal = (next(cell for cell in cells if grid[cell[0]][cell[1]] == symbol) for symbol in "SG")
moves = {"U": (-1, 0), "L": (0, -1), "D": (1, 0), "R": (0, 1)}
if bug == "missing-direction":
    del moves["L"]
row_limit, column_limit = row_count, column_count
if bug == "swapped-dimensions":
    row_limit, column_limit = column_count, row_count
min_index = {"edge-wrap": -1, "bounds-check": 1}.get(bug, 0)

queue = deque([(start, [start], "")])
distances = {start: 0}
result = None
while queue:
    (row, column), path, letters = queue.pop() if bug == "stack" else queue.popleft()
    distances[row, column] = len(letters)
    if kind == "dequeues":
        print(f"Visit ({row}, {column})")
    if grid[row][column] == "G":
        result = path, letters
        break
    if bug == "depth-limit" and len(letters) == 3:
        continue
    for letter, (row_delta, column_delta) in moves.items():
        cell = row + row_delta, column + column_delta
        if (min_index <= cell[0] < row_limit and min_index <= cell[1] < column_limit
                and (grid[cell[0]][cell[1]] != "#" or bug == "ignores-walls")
                and (grid[cell[0]][cell[1]] != "G" or bug != "goal-is-wall")
                and (cell not in distances or bug == "no-marks")):
            queue.append((cell, path + [cell], letters + letter))
            if bug != "mark-on-dequeue":
                distances[cell] = len(letters) + 1
    if kind == "log":
        print(f"pop {(row, column)} queue={[entry[0] for entry in queue]}")

if result is None and bug != "no-path-unhandled" and kind != "distances":
    print("No path")
elif kind == "distances":
    for row in range(row_count):
        print(*(distances.get((row, column), -1) for column in range(column_count)))
elif kind == "drawing":
    for row in range(row_count):
        print("".join("*" if (row, column) in result[0][1:-1] else grid[row][column]
                      for column in range(column_count)))
else:
    path, letters = result
    if bug == "reversed":
        letters = letters[::-1]
    print({"length": len(letters), "log": len(letters),
           "cells": f"Length: {len(path)}", "directions": letters,
           "path": f"From {start} to {goal}\nPath: {path}",
           "xy1": "\n".join(f"{column + 1} {row + 1}" for row, column in reversed(path)),
           "inconsistent": len(letters) + (len(letters) > 12), "dequeues": "Done"}[kind])
