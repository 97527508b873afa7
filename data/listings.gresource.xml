<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/gridwave/Gridwave/listings">
    <file>astar.cpp</file>
    <file>astar.java</file>
    <file>bfs.c</file>
    <file>bfs.cpp</file>
    <file>bfs.java</file>
    <file>bfs.js</file>
    <file>bfs.lua</file>
    <file>bfs.php</file>
    <file>dfs.cpp</file>
    <file>dfs.java</file>
    <file>dijkstra.cpp</file>
    <file>dijkstra.java</file>
    <file>greedy.cpp</file>
    <file>greedy.java</file>
    <file>search.py.in</file>
  </gresource>
</gresources>
