<?php

// Breadth-first search on a grid. Run: php bfs.php < grid.txt
//
// Input: ROWS COLS, then the rows: . open, # wall, S start, G goal, 1-9 cost.
// Output: each dequeued cell, then the path, as (row, column) from 0.

declare(strict_types=1);

const MOVES = [[0, 1], [1, 0], [0, -1], [-1, 0]];  // @MOVES

// A cell is an index into $symbols: row * columnCount + column.
final class Grid
{
    public function __construct(private string $symbols, private int $columnCount)
    {
    }

    /** Returns the open neighbors of $cell, in the order of MOVES. */
    private function getNeighbors(int $cell): array
    {
        $neighbors = [];
        foreach (MOVES as [$rowDelta, $columnDelta]) {
            $column = $cell % $this->columnCount + $columnDelta;
            $neighbor = $cell + $rowDelta * $this->columnCount + $columnDelta;
            $isInside = $column >= 0 && $column < $this->columnCount
                && $neighbor >= 0 && $neighbor < strlen($this->symbols);
            if ($isInside && $this->symbols[$neighbor] !== '#') {
                $neighbors[] = $neighbor;
            }
        }
        return $neighbors;
    }

    private function isGoal(int $cell): bool
    {
        return $this->symbols[$cell] === 'G';
    }

    public function formatCell(int $cell): string
    {
        return sprintf('(%d, %d)', intdiv($cell, $this->columnCount), $cell % $this->columnCount);
    }

    public function findPath(int $start): ?array
    {
        $parent = [];
        $queue = new SplQueue();

        $dist = [$start => 0];  // @CONTEXT
        $queue->enqueue($start);  // @INIT
        while (!$queue->isEmpty()) {  // @LOOP_TEST
            $cell = $queue->dequeue();  // @DEQUEUE
            echo 'Dequeued ', $this->formatCell($cell), "\n";
            if ($this->isGoal($cell))  // @GOAL_TEST
                return tracePath($parent, $cell);  // @RETURN_PATH
            $cells = $this->getNeighbors($cell);  // @CONTEXT
            foreach ($cells as $n) {  // @NEXT_NEIGHBOR
                if (isset($dist[$n])) continue;  // @NEIGHBOR_TEST
                $dist[$n] = $dist[$cell] + 1;  // @SET_DISTANCE
                $parent[$n] = $cell;  // @SET_PARENT
                $queue->enqueue($n);  // @ENQUEUE
            }  // @CONTEXT
        }  // @CONTEXT
        return null;  // @RETURN_NO_PATH
    }
}

function tracePath(array $parent, int $cell): array
{
    $path = [$cell];
    while (isset($parent[$cell])) {
        $cell = $parent[$cell];
        $path[] = $cell;
    }
    return array_reverse($path);
}

[, $columnCount] = fscanf(STDIN, '%d %d');
$symbols = preg_replace('/\s/', '', stream_get_contents(STDIN));
$grid = new Grid($symbols, $columnCount);
$path = $grid->findPath(strpos($symbols, 'S'));
if ($path === null) {
    echo "No path\n";
} else {
    echo 'Path: ', implode(' ', array_map($grid->formatCell(...), $path)), "\n";
}
