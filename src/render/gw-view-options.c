#include "render/gw-view-options.h"

#include "grid/gw-search-config.h"

static const char *const number_mode_names[GW_N_NUMBER_MODES] = { "distance", "order", "ghf" };
static const char *const side_view_names[GW_N_SIDE_VIEWS] = { "none", "tree", "arrays" };

const char *
gw_number_mode_get_name (GwNumberMode mode)
{
  return number_mode_names[mode];
}

bool
gw_number_mode_parse (const char *name, GwNumberMode *mode)
{
  const int index = gw_find_name (name, number_mode_names, GW_N_NUMBER_MODES);

  if (index >= 0)
    *mode = (GwNumberMode) index;
  return index >= 0;
}

const char *
gw_side_view_get_name (GwSideView side_view)
{
  return side_view_names[side_view];
}

bool
gw_side_view_parse (const char *name, GwSideView *side_view)
{
  const int index = gw_find_name (name, side_view_names, GW_N_SIDE_VIEWS);

  if (index >= 0)
    *side_view = (GwSideView) index;
  return index >= 0;
}
