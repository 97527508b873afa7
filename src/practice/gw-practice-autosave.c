#include "practice/gw-practice-autosave.h"

#include "practice/gw-round-serialization.h"

static bool
is_state_modified (gpointer state)
{
  return gw_practice_state_is_modified (state);
}

static GBytes *
serialize_state (gpointer state)
{
  g_autoptr (GPtrArray) rounds = gw_practice_state_list_unsaved_rounds (state);

  return gw_practice_round_serialize_list (rounds);
}

static gpointer
parse_rounds (GBytes *bytes, GError **error)
{
  return gw_practice_round_deserialize_list (bytes, error);
}

GwAutosaver *
gw_autosaver_new_for_practice (GwPracticeState *state, GwAutosaveFile *file)
{
  static const GwAutosaveFuncs funcs = { is_state_modified, serialize_state };

  return gw_autosaver_new_for_source (state, &funcs, file);
}

GPtrArray *
gw_autosave_file_read_rounds (GwAutosaveFile *file, GError **error)
{
  return gw_autosave_file_parse (file, parse_rounds, error);
}
