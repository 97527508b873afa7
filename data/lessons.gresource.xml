<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/gridwave/Gridwave/lessons">
    <file>01-first-search.grid</file>
    <file>02-read-the-queue.grid</file>
    <file>03-reading-code.grid</file>
    <file>04-rings.grid</file>
    <file>05-tracing-back.grid</file>
    <file>06-bfs-tree.grid</file>
    <file>07-no-path.grid</file>
    <file>08-ties.grid</file>
    <file>09-conventions.grid</file>
    <file>10-mark-on-enqueue.grid</file>
    <file>11-queue-or-stack.grid</file>
    <file>19-bfs-and-costs.grid</file>
    <file>20-dijkstra.grid</file>
    <file>21-greedy.grid</file>
    <file>22-a-star.grid</file>
    <file>18-snake.grid</file>
  </gresource>
</gresources>
