#include "generate/gw-generator-strings.h"

#include <glib/gi18n.h>

const char *
gw_generator_get_title (GwGenerator kind)
{
  static const char *const titles[GW_N_GENERATORS] = {
    [GW_GENERATOR_MAZE] = N_ ("Perfect Maze"),       [GW_GENERATOR_LOOPS] = N_ ("Maze with Loops"),
    [GW_GENERATOR_SCATTER] = N_ ("Scattered Walls"), [GW_GENERATOR_ROOMS] = N_ ("Rooms"),
    [GW_GENERATOR_TERRAIN] = N_ ("Terrain"),
  };

  return _ (titles[kind]);
}
