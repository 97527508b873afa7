#include "snake/pilots/gw-path-cost.h"

#include <string.h>

/* The weights of a move's terms, which docs/perfect-pilot.md lists. */
static constexpr int64_t PARTNER_WEIGHT = 5;
static constexpr int64_t NO_PARTNER_COST = 2;
static constexpr int64_t NEIGHBOR_WEIGHT = 3;
static constexpr int64_t DIAGONAL_WEIGHT = 2;
static constexpr int64_t CENTER_WEIGHT = 2;

static constexpr int64_t LIFE_UNIT = GW_FRACTION_ONE * GW_FRACTION_ONE;

GwCostModel
gw_cost_model_create (const GwDirectedNode *nodes, const GwBoard *board)
{
  return (GwCostModel){
    .nodes = nodes,
    .board = board,
    .unit = LIFE_UNIT * board->length,
    .fill = GW_FRACTION_ONE * board->length / gw_board_count_cells (board),
  };
}

/* Returns the number of moves for which the body still covers the cell with @number after
 * eating. */
static int64_t
get_life (int32_t number, int32_t vacated_count)
{
  return MAX (0, number - vacated_count);
}

/* Returns the highest number in the 2×2 square that the move @from → @to enters. The whole rim
 * counts as one square. @from must have a partner. */
static int32_t
find_last_number_ahead (const GwDirectedNode *nodes, GwNumbering numbering, GwCellIndex from,
                        GwCellIndex to)
{
  const uint16_t *numbers = numbering.numbers;
  const GwCellIndex ahead = to - from;

  if (nodes[to].rim_count > 0 && nodes[from].rim_count == 0)
    return numbering.last_on_rim;
  return MAX (numbers[to + ahead], numbers[nodes[from].partner + ahead]);
}

int64_t
gw_cost_model_evaluate_move (const GwCostModel *self, GwNumbering numbering, GwCellIndex from,
                             GwCellIndex to, int32_t vacated_count)
{
  const uint16_t *numbers = numbering.numbers;
  const GwDirectedNode *node = &self->nodes[to];
  const GwCellIndex partner = self->nodes[from].partner;
  /* A negative offset is stored unsigned and wraps around. */
  const GwCellIndex ahead = to - from;
  const GwCellIndex side = ahead == 1 || ahead == -1U ? (GwCellIndex) self->board->shape.stride : 1;
  const int64_t neighbor_life = get_life (numbers[to + ahead], vacated_count) +
                                get_life (numbers[to + side], vacated_count) +
                                get_life (numbers[to - side], vacated_count);
  const int64_t diagonal_life = get_life (numbers[to + ahead + side], vacated_count) +
                                get_life (numbers[to + ahead - side], vacated_count);
  const int64_t partner_life = get_life (numbers[partner], vacated_count);
  const int64_t length = self->board->length;
  int64_t cost = self->unit;

  /* Stay compact. */
  cost += NEIGHBOR_WEIGHT * (self->unit - neighbor_life * LIFE_UNIT);
  cost -= DIAGONAL_WEIGHT * self->fill * GW_FRACTION_ONE * diagonal_life;

  /* Keep the center free early, and use the rim late. */
  cost += CENTER_WEIGHT * (GW_FRACTION_ONE - self->fill) * node->centrality * length;
  cost -= self->fill * GW_FRACTION_ONE * node->rim_count * length;

  /* Return beside the newest part of the body. Any other move toward it closes a loop. */
  if (partner == 0)
    return cost + NO_PARTNER_COST * self->unit;
  cost += PARTNER_WEIGHT * (self->unit - partner_life * LIFE_UNIT);
  if (partner_life == 0)
    cost += self->unit *
            get_life (find_last_number_ahead (self->nodes, numbering, from, to), vacated_count);
  return cost;
}

/* Stores the body after eating at the end of @path in @body, from the tail. */
static void
list_body_after_eating (const GwBoard *board, const GwPath *path, uint16_t *body)
{
  for (uint32_t age = 0; age <= board->length; age++)
    body[board->length - age] =
      (uint16_t) (age < path->move_count ? path->cells[path->move_count - age]
                                         : gw_board_get_segment (board, age - path->move_count));
}

typedef enum : uint8_t {
  FLOOD_FREE,
  FLOOD_VACATED,
  FLOOD_BODY,
  FLOOD_BODY_REACHED, /* The flood enters it as soon as the tail leaves. */
  FLOOD_VISITED,
} FloodState;

/* Floods the directed grid from the head, one layer per move, while the tail advances. The result
 * is proportional to the mean arrival time over the free cells. */
int64_t
gw_cost_model_estimate_next_path (const GwCostModel *self, const GwPath *path)
{
  const uint32_t length = self->board->length + 1;
  const uint32_t free_count = gw_board_count_cells (self->board) - length;
  FloodState states[GW_BOARD_MAX_INDICES];
  uint16_t body[GW_BOARD_MAX_CELLS];
  uint16_t queue[GW_BOARD_MAX_CELLS + 1];
  uint32_t front = 0;
  uint32_t back = 0;
  uint32_t reached_count = 0;
  int64_t total_time = 0;

  if (free_count == 0)
    return 0;

  list_body_after_eating (self->board, path, body);
  memset (states, FLOOD_FREE, gw_grid_get_index_count (&self->board->shape));
  for (uint32_t i = 0; i < length; i++)
    states[body[i]] = FLOOD_BODY;
  states[0] = FLOOD_VISITED; /* The missing successor of a cell with one exit. */
  states[self->board->food] = FLOOD_VISITED;
  queue[back++] = (uint16_t) self->board->food;

  for (uint32_t time = 1; reached_count < free_count; time++) {
    const uint32_t layer_end = back;

    if (time < length) {
      const uint16_t tail = body[time - 1];

      if (states[tail] == FLOOD_BODY_REACHED)
        queue[back++] = tail;
      states[tail] = states[tail] == FLOOD_BODY_REACHED ? FLOOD_VISITED : FLOOD_VACATED;
    }
    total_time += free_count - reached_count;
    for (; front < layer_end; front++) {
      const GwDirectedNode *node = &self->nodes[queue[front]];

      /* The loop has no branches, because they would be unpredictable. */
      for (size_t i = 0; i < G_N_ELEMENTS (node->successors); i++) {
        static constexpr FloodState next_states[] = { FLOOD_VISITED, FLOOD_VISITED,
                                                      FLOOD_BODY_REACHED, FLOOD_BODY_REACHED,
                                                      FLOOD_VISITED };
        const uint16_t cell = node->successors[i];
        const FloodState state = states[cell];

        queue[back] = cell;
        back += state <= FLOOD_VACATED;
        reached_count += state == FLOOD_FREE;
        states[cell] = next_states[state];
      }
    }
  }
  return gw_cost_model_estimate_moves (self, total_time) / free_count;
}
