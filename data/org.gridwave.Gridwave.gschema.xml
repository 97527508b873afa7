<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.gridwave.Gridwave" path="/org/gridwave/Gridwave/">
    <key name="best-scores" type="a{su}">
      <default>{}</default>
      <summary>The best human snake score for each board size, such as "32x32"</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1366, 768)</default>
      <summary>The width and height of the last window to close</summary>
    </key>
    <key name="window-maximised" type="b">
      <default>false</default>
      <summary>Whether that window was maximised</summary>
    </key>
    <key name="search-speed" type="d">
      <default>2</default>
      <summary>Steps per second, or 0 for the fastest playback</summary>
    </key>
    <key name="coordinates" type="s">
      <default>'rc0'</default>
      <summary>The last selected coordinate system: rc0, rc1, xy0 or xy1</summary>
    </key>
    <key name="view-shading" type="b">
      <default>true</default>
      <summary>Whether expanded cells are shaded by distance</summary>
    </key>
    <key name="view-numbers" type="s">
      <choices>
        <choice value="distance"/>
        <choice value="order"/>
        <choice value="ghf"/>
      </choices>
      <default>'distance'</default>
      <summary>What reached cells are labelled with</summary>
    </key>
    <key name="view-as-graph" type="b">
      <default>false</default>
      <summary>Whether the grid is drawn as nodes and edges</summary>
    </key>
    <key name="view-overestimates" type="b">
      <default>true</default>
      <summary>Whether the cells at which the heuristic overestimates are marked</summary>
    </key>
    <key name="view-side" type="s">
      <choices>
        <choice value="none"/>
        <choice value="tree"/>
        <choice value="arrays"/>
      </choices>
      <default>'none'</default>
      <summary>The view beside the grid</summary>
    </key>
    <key name="code-language" type="s">
      <default>'pseudocode'</default>
      <summary>The code pane's language: pseudocode, python, cpp, java, c, lua, php or javascript</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>The URIs of the files last opened or saved, newest first</summary>
    </key>
  </schema>
</schemalist>
