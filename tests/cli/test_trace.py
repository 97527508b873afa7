"""The step sizes of the trace command."""

import json

from cli_test import CliTest, main


class Trace(CliTest):
    def run_trace(self, grid, *options):
        return self.run_cli("trace", "-", *options, input=grid.encode()).stdout.decode()

    def read_records(self, grid, size):
        output = self.run_trace(grid, "--json", "--step-size", size)
        return [json.loads(line) for line in output.splitlines()]

    def test_default_size_is_a_dequeue(self):
        self.assertEqual(self.run_trace("S.\n.G"),
                         self.run_trace("S.\n.G", "--step-size", "dequeue"))

    def test_line_prints_the_code_and_its_sentence(self):
        self.assertIn("1  parent[n] = cell\n   Set the parent of (0, 1) to (0, 0).\n"
                      "1  mark n visited; enqueue n\n   Enqueue (0, 1) with distance 1.\n"
                      "   Queue: (0, 1)\n", self.run_trace("S.\n.G", "--step-size", "line"))

    def test_neighbor_records(self):
        self.assertEqual(self.read_records("S.\n#G", "neighbour")[:4], [
            {"step": 0, "line": "init", "dequeued": None, "neighbor": None, "queue": [[0, 0]]},
            {"step": 1, "line": "dequeue", "dequeued": [0, 0], "neighbor": None, "queue": []},
            {"step": 1, "line": "enqueue", "dequeued": [0, 0], "neighbor": [0, 1],
             "queue": [[0, 1]]},
            {"step": 1, "line": "next-neighbor", "dequeued": [0, 0], "neighbor": [1, 0],
             "queue": [[0, 1]]}])

    def test_layer_records(self):
        self.assertEqual(self.read_records("S.\n.G", "layer"), [
            {"step": 1, "layer": [[0, 0]], "queue": [[0, 1], [1, 0]]},
            {"step": 3, "layer": [[0, 1], [1, 0]], "queue": [[1, 1]]},
            {"step": 4, "layer": [[1, 1]], "queue": []}])

    def test_unknown_size_is_rejected(self):
        result = self.run_cli("trace", "-", "--step-size", "word", input=b"S.\n.G", status=2)
        self.assertIn("line, neighbour, dequeue, layer", result.stderr.decode())


if __name__ == "__main__":
    main()
