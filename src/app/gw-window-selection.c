#include "app/gw-window-selection.h"

#include "app/gw-window-private.h"
#include "formats/gw-grid-fragment.h"
#include "ui/compat/gw-announce.h"
#include "ui/dialogs/gw-message.h"

#include <glib/gi18n.h>

/* A larger selection cannot be serialized within one frame. */
constexpr int MAX_SYNCHRONOUS_COPY_CELLS = 300 * 300;

static GwEditor *
get_editor (GwWindow *self)
{
  return gw_search_page_get_editor (self->search);
}

bool
gw_window_has_selection (GwWindow *self)
{
  return gw_window_is_document_visible (self) &&
         gw_editor_get_selection (get_editor (self), nullptr);
}

void
gw_window_select_all (GwWindow *self)
{
  if (!gw_search_page_is_editable (self->search))
    return;
  gw_editor_select (get_editor (self),
                    gw_cell_rect_from_grid (gw_document_get_problem (self->document)->grid));
  gw_announce (self, _ ("Selected the whole grid."));
}

void
gw_window_deselect (GwWindow *self)
{
  gw_editor_deselect (get_editor (self));
  gw_announce (self, _ ("Nothing is selected."));
}

typedef struct {
  GwProblem *problem;
  GwCellRect rect;
} CopyJob;

static void
free_copy_job (gpointer data)
{
  CopyJob *job = data;

  gw_problem_unref (job->problem);
  g_free (job);
}

static void
serialize_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const CopyJob *job = data;
  g_autofree char *text = gw_grid_fragment_write (job->problem, job->rect);

  g_task_return_pointer (task, gdk_content_provider_new_typed (G_TYPE_STRING, text),
                         g_object_unref);
}

static void
on_serialized (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GdkContentProvider) content = g_task_propagate_pointer (G_TASK (result), nullptr);

  gdk_clipboard_set_content (GDK_CLIPBOARD (clipboard), content);
}

static void
copy_selection (GwWindow *self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));
  CopyJob job = { .problem = gw_document_get_problem (self->document) };

  gw_editor_get_selection (get_editor (self), &job.rect);
  if (job.rect.row_count * job.rect.column_count <= MAX_SYNCHRONOUS_COPY_CELLS) {
    g_autofree char *text = gw_grid_fragment_write (job.problem, job.rect);

    gdk_clipboard_set_text (clipboard, text);
  } else {
    g_autoptr (GTask) task = g_task_new (clipboard, nullptr, on_serialized, nullptr);

    gw_problem_ref (job.problem);
    g_task_set_task_data (task, g_memdup2 (&job, sizeof job), free_copy_job);
    g_task_run_in_thread (task, serialize_in_thread);
  }
}

void
gw_window_copy (GwWindow *self)
{
  if (gw_window_has_selection (self)) {
    copy_selection (self);
    gw_search_page_show_toast (self->search, _ ("The selection has been copied."));
  } else {
    gw_document_controller_copy (self->controller);
  }
}

void
gw_window_cut_selection (GwWindow *self)
{
  copy_selection (self);
  gw_editor_delete_selection (get_editor (self), false);
  gw_announce (self, _ ("Cut the selection."));
}

void
gw_window_delete_selection (GwWindow *self)
{
  gw_editor_delete_selection (get_editor (self), true);
  gw_announce (self, _ ("Deleted the selection."));
}

void
gw_window_fill_selection (GwWindow *self)
{
  gw_editor_fill_selection (get_editor (self));
  gw_announce (self, _ ("Filled the selection."));
}

void
gw_window_flip_selection_horizontally (GwWindow *self)
{
  gw_editor_transform_selection (get_editor (self), GW_TRANSFORM_FLIP_HORIZONTAL);
  gw_announce (self, _ ("Flipped the selection horizontally."));
}

void
gw_window_flip_selection_vertically (GwWindow *self)
{
  gw_editor_transform_selection (get_editor (self), GW_TRANSFORM_FLIP_VERTICAL);
  gw_announce (self, _ ("Flipped the selection vertically."));
}

void
gw_window_rotate_selection (GwWindow *self)
{
  gw_editor_transform_selection (get_editor (self), GW_TRANSFORM_ROTATE_CLOCKWISE);
  gw_announce (self, _ ("Rotated the selection clockwise."));
}

/* The window may have been closed, or its selection cleared, during an asynchronous paste. */
static bool
can_finish_paste (GwWindow *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self)) && gw_window_has_selection (self);
}

static void
parse_in_thread (GTask *task, gpointer source, gpointer text, GCancellable *cancellable)
{
  GError *error = nullptr;
  GwGrid *grid = gw_grid_fragment_parse (text, &error);

  if (grid != nullptr)
    g_task_return_pointer (task, grid, (GDestroyNotify) gw_grid_unref);
  else
    g_task_return_error (task, error);
}

static void
on_text_parsed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwWindow) self = data;
  g_autoptr (GError) error = nullptr;
  g_autoptr (GwGrid) grid = g_task_propagate_pointer (G_TASK (result), &error);

  if (!can_finish_paste (self))
    return;
  if (grid == nullptr) {
    gw_show_message_dialog (GTK_WINDOW (self), _ ("Could Not Paste"), error->message);
    return;
  }
  gw_editor_paste (get_editor (self), grid);
  gw_announce (self, _ ("Pasted at the selection."));
}

static void
on_text_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwWindow) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (source), result, nullptr);
  g_autoptr (GTask) task = nullptr;

  if (!can_finish_paste (self))
    return;
  if (text == nullptr) {
    gw_show_message_dialog (GTK_WINDOW (self), _ ("Could Not Paste"),
                            _ ("Copy a selection or a grid’s text first."));
    return;
  }
  task = g_task_new (nullptr, nullptr, on_text_parsed, g_steal_pointer (&self));
  g_task_set_task_data (task, g_steal_pointer (&text), g_free);
  g_task_run_in_thread (task, parse_in_thread);
}

void
gw_window_paste (GwWindow *self)
{
  if (gw_window_has_selection (self))
    gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), nullptr,
                                   on_text_read, g_object_ref (self));
  else
    gw_document_controller_paste (self->controller);
}
