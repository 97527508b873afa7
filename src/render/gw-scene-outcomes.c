/* The badges that show the outcome of each examined move, on the edge to its neighbor. */

#include "render/gw-scene-private.h"

/* Adds a line from (@x1, @y1) to (@x2, @y2). */
static void
add_segment (cairo_t *cr, double x1, double y1, double x2, double y2)
{
  cairo_move_to (cr, x1, y1);
  cairo_line_to (cr, x2, y2);
}

/* Adds the symbol of @badge, within the unit circle. */
static void
add_symbol (cairo_t *cr, GwBadge badge)
{
  switch (badge) {
  case GW_BADGE_PENDING: /* A question mark. */
    cairo_arc (cr, 0, -0.27, 0.27, G_PI, 2.4 * G_PI);
    cairo_line_to (cr, 0, 0.12);
    add_segment (cr, 0, 0.52, 0, 0.53);
    break;
  case GW_BADGE_ENQUEUED: /* A check mark. */
    add_segment (cr, -0.45, 0.03, -0.12, 0.36);
    cairo_line_to (cr, 0.45, -0.32);
    break;
  case GW_BADGE_UPDATED: /* An exclamation mark. */
    add_segment (cr, 0, -0.5, 0, 0.08);
    add_segment (cr, 0, 0.5, 0, 0.51);
    break;
  case GW_BADGE_MET: /* Two arrowheads, tip to tip. */
    add_segment (cr, -0.5, -0.35, -0.14, 0);
    cairo_line_to (cr, -0.5, 0.35);
    add_segment (cr, 0.5, -0.35, 0.14, 0);
    cairo_line_to (cr, 0.5, 0.35);
    break;
  case GW_BADGE_IGNORED:
  case GW_BADGE_SKIPPED: /* A cross. */
    add_segment (cr, -0.35, -0.35, 0.35, 0.35);
    add_segment (cr, -0.35, 0.35, 0.35, -0.35);
    break;
  case GW_BADGE_BLOCKED: /* A bar. */
    add_segment (cr, -0.45, 0, 0.45, 0);
    break;
  }
}

void
gw_paint_badge (cairo_t *cr, GwBadge badge, GwPoint center, double radius, const GwPalette *palette)
{
  const GwColor fill_colors[] = {
    [GW_BADGE_PENDING] = palette->pointer,  [GW_BADGE_ENQUEUED] = palette->start,
    [GW_BADGE_UPDATED] = palette->start,    [GW_BADGE_SKIPPED] = palette->floor,
    [GW_BADGE_BLOCKED] = palette->dim_text, [GW_BADGE_IGNORED] = palette->goal,
    [GW_BADGE_MET] = palette->text,
  };

  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  cairo_scale (cr, radius, radius);
  if (badge == GW_BADGE_UPDATED || badge == GW_BADGE_IGNORED)
    gw_add_diamond (cr, (GwPoint){}, 1.25);
  else
    gw_add_rounded_square (cr, (GwPoint){}, badge == GW_BADGE_BLOCKED ? 1.8 : 2,
                           badge == GW_BADGE_BLOCKED ? 0.2 : 1);
  gw_set_color (cr, fill_colors[badge]);
  cairo_fill_preserve (cr);

  gw_set_color (cr, badge == GW_BADGE_SKIPPED ? palette->dim_text : palette->floor);
  cairo_set_line_width (cr, 0.14);
  cairo_stroke (cr);
  add_symbol (cr, badge);
  cairo_set_line_width (cr, 0.24);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static GwBadge
get_badge (const GwScene *self, const GwNeighborVisit *neighbor)
{
  const GwMoveOutcome outcome = neighbor->outcome;

  if (outcome == GW_MOVE_MET)
    return GW_BADGE_MET;
  if (outcome == GW_MOVE_VISITED && gw_search_config_uses_costs (&self->problem->config) &&
      neighbor->new_distance < neighbor->old_distance)
    return GW_BADGE_IGNORED;
  if (outcome == GW_MOVE_PENDING)
    return GW_BADGE_PENDING;
  if (gw_move_outcome_enqueues (outcome))
    return gw_move_outcome_grows_frontier (outcome) ? GW_BADGE_ENQUEUED : GW_BADGE_UPDATED;
  return outcome == GW_MOVE_VISITED || outcome == GW_MOVE_NOT_IMPROVED ? GW_BADGE_SKIPPED
                                                                       : GW_BADGE_BLOCKED;
}

bool
gw_scene_has_badges (const GwScene *self)
{
  return self->position.tag != GW_CODE_NONE && self->state != nullptr && self->mask == nullptr &&
         self->view.cell_size >= GW_MIN_BADGE_CELL_SIZE;
}

bool
gw_scene_has_examined (const GwScene *self, const GwNeighborVisit *neighbor)
{
  return neighbor->outcome != GW_MOVE_PENDING ||
         (gw_code_tag_is_in_neighbor_loop (self->position.tag) &&
          neighbor->move_index == self->position.move_index);
}

/* Returns whether @badge is rare and important enough to be shown for a whole step. */
static bool
is_shown_for_whole_step (const GwScene *self, GwBadge badge)
{
  return badge == GW_BADGE_MET || badge == GW_BADGE_IGNORED ||
         (badge == GW_BADGE_UPDATED && gw_search_config_uses_costs (&self->problem->config));
}

void
gw_scene_paint_outcomes (const GwScene *self, cairo_t *cr)
{
  if (self->state == nullptr || self->mask != nullptr)
    return;

  const GwNeighborVisits neighbors = gw_step_state_get_neighbors (self->state);
  const double radius = MAX (5.5, self->view.cell_size * 0.15);
  const bool has_arrows =
    self->view.cell_size >= GW_MIN_ARROW_CELL_SIZE && gw_scene_get_move_span (self) == 1;
  /* The badge would cover the arrow that the current line has set. */
  const bool has_new_arrow = has_arrows && gw_scene_get_writes (self).has_parent;

  for (uint32_t i = 0; i < neighbors.length; i++) {
    const GwNeighborVisit *neighbor = &neighbors.items[i];
    const GwCell current = gw_step_state_get_current (self->state).cell;
    const GwBadge badge = get_badge (self, neighbor);

    if (!gw_scene_has_examined (self, neighbor) || (badge == GW_BADGE_PENDING && has_new_arrow) ||
        (self->view.cell_size < GW_MIN_BADGE_CELL_SIZE && badge != GW_BADGE_MET))
      continue;
    if (!gw_scene_has_badges (self) && !is_shown_for_whole_step (self, badge))
      continue;

    GwPoint center = gw_scene_get_badge_center (self, current, neighbor->cell, radius);

    /* Offset the badge perpendicular to the move, so that the new parent arrow stays visible. */
    if (badge == GW_BADGE_UPDATED && has_arrows) {
      center.x += (neighbor->cell.row - current.row) * 2 * radius;
      center.y -= (neighbor->cell.column - current.column) * 2 * radius;
    }
    gw_paint_badge (cr, badge, center, radius, self->palette);
  }
}
