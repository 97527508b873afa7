/* Export a Picture and Print Worksheets, whose source depends on the visible tab. */

#include "app/gw-window-private.h"
#include "export/ui/gw-export-dialog.h"
#include "practice/ui/gw-practice-page.h"
#include "snake/playback/gw-snake-export.h"
#include "snake/ui/gw-snake-page.h"
#include "ui/dialogs/gw-message.h"
#include "worksheet/ui/gw-print-dialog.h"

#include <glib/gi18n.h>

void
gw_window_show_export_dialog (GwWindow *self)
{
  GFile *document_file = gw_document_get_file (self->document);

  if (adw_view_stack_get_visible_child (self->tabs) == GTK_WIDGET (self->snake)) {
    GwSnakePlayer *snake = gw_snake_page_get_player (gw_lazy_page_peek (self->snake));

    gw_snake_player_set_playing (snake, false);
    gw_show_export_dialog (GTK_WINDOW (self),
                           gw_export_new_for_game (gw_snake_player_get_session (snake)), nullptr,
                           document_file);
    return;
  }

  GwSearchPlayer *player = gw_search_page_get_player (self->search);

  gw_window_show_document (self);
  gw_search_player_set_playing (player, false);

  GwExport *first = gw_export_new_for_search (player, 0);

  if (first == nullptr)
    gw_show_message_dialog (GTK_WINDOW (self), _ ("Nothing to Export Yet"),
                            _ ("The search has not finished. Export it once it has."));
  else
    gw_show_export_dialog (
      GTK_WINDOW (self), first,
      gw_search_player_is_comparing (player) ? gw_export_new_for_search (player, 1) : nullptr,
      document_file);
}

void
gw_window_show_print_dialog (GwWindow *self)
{
  GwGridData grid_data = *gw_document_get_grid_data (self->document);

  if (adw_view_stack_get_visible_child (self->tabs) == GTK_WIDGET (self->practice)) {
    grid_data.problem = gw_practice_page_get_problem (gw_lazy_page_peek (self->practice));
    grid_data.lesson = nullptr;
  } else {
    gw_window_show_document (self);
  }
  gw_show_print_dialog (GTK_WINDOW (self), &grid_data, gw_document_get_file (self->document));
}
