#include "snake/playback/gw-snake-scores.h"

static char *
make_key (const GwGame *game)
{
  return g_strdup_printf ("%dx%d", game->setup.row_count, game->setup.column_count);
}

uint32_t
gw_snake_scores_look_up (GVariant *scores, const GwGame *game)
{
  g_autofree char *key = make_key (game);
  uint32_t score = 0;

  g_variant_lookup (scores, key, "u", &score);
  return score;
}

GVariant *
gw_snake_scores_add (GVariant *scores, const GwGame *game)
{
  g_autofree char *new_key = make_key (game);
  GVariantBuilder builder;
  GVariantIter iter;
  const char *key;
  uint32_t score;

  g_variant_builder_init (&builder, g_variant_get_type (scores));
  g_variant_iter_init (&iter, scores);
  while (g_variant_iter_next (&iter, "{&su}", &key, &score)) {
    if (!g_str_equal (key, new_key))
      g_variant_builder_add (&builder, "{su}", key, score);
  }
  g_variant_builder_add (&builder, "{su}", new_key, gw_game_get_score (game));
  return g_variant_builder_end (&builder);
}
