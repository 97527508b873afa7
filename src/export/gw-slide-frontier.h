/* The frontier as a list, for exported pictures. */

#pragma once

#include "render/gw-scene.h"

/* Paints the frontier of @scene on @cr within @area. A long frontier becomes chips, and is
 * then elided, keeping its front, its back and the new entries. */
void gw_paint_slide_frontier (cairo_t *cr, const GwScene *scene, GwRectangle area);
