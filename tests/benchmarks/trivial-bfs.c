/* Prints the length of a shortest path, for timing `gridwave-cli test`. */

#include <stdio.h>

/* Row 0 and column 0 stay empty, as do those past the grid, so no bounds check is needed. */
constexpr int STRIDE = 128;

static char cells[STRIDE * STRIDE];
static int distances[STRIDE * STRIDE];
static int queue[STRIDE * STRIDE];

int
main (void)
{
  const int offsets[] = { 1, STRIDE, -1, -STRIDE };
  int queue_length = 0;

  if (scanf ("%*d %*d") == EOF)
    return 1;
  for (int index = STRIDE + 1; scanf ("%126s", &cells[index]) == 1;)
    index += STRIDE;
  for (int index = 0; index < STRIDE * STRIDE; index++) {
    if (cells[index] == 'S')
      queue[queue_length++] = index;
  }
  for (int head = 0; head < queue_length; head++) {
    for (int i = 0; i < 4; i++) {
      const int neighbor = queue[head] + offsets[i];

      if (cells[neighbor] == 'G') {
        printf ("%d\n", distances[queue[head]] + 1);
        return 0;
      }
      if (cells[neighbor] == '.') {
        cells[neighbor] = '#';
        distances[neighbor] = distances[queue[head]] + 1;
        queue[queue_length++] = neighbor;
      }
    }
  }
  puts ("-1");
}
