#include "ui/editor/gw-import-dialog.h"

#include "describe/gw-search-strings.h"
#include "document/gw-import-task.h"
#include "ui/common/gw-key-router.h"
#include "ui/common/gw-settings.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/compat/gw-announce.h"
#include "ui/compat/gw-widget-lifetime-workarounds.h"
#include "ui/search/gw-grid-view.h"

#include <glib/gi18n.h>

/* The items of each role drop-down, in order. Only numeric symbols have the last. */
static const GwSymbolRole roles[] = { GW_ROLE_UNKNOWN, GW_ROLE_WALL, GW_ROLE_FLOOR,
                                      GW_ROLE_START,   GW_ROLE_GOAL, GW_ROLE_COST };

struct _GwImportDialog {
  AdwWindow parent_instance;

  GtkLabel *message;
  GwGridView *grid_view;
  GtkLabel *prompt;
  GtkDropDown *kind;    /* Its items are in the order of GwImportKind. */
  GtkDropDown *moves;   /* Its items are in the order of GwMoveSetKind. */
  GtkDropDown *headers; /* Its items are in the order of GwHeaders. */
  GtkDropDown *margins; /* Its items are in the order of GwMargins. */
  GtkGrid *symbols;
  GtkEditable *start;
  GtkEditable *goal;

  GBytes *bytes;
  GFile *file;
  GwCoordinateSystem coordinates;
  GwImportAcceptedFunc on_accepted;

  GHashTable *role_drop_downs; /* Maps a symbol's text to its GtkDropDown. */
  GHashTable *overridden;      /* The set of drop-downs that the user has changed. */
  bool has_result; /* The first import, which may suggest a kind and roles, has finished. */
  bool is_importing;
  bool is_outdated; /* An option changed during the running import. */
  GwLoadResult load_result;
  GwSearchViewModel *view_model;
  GtkEditable *click_target; /* @start or @goal; nullptr until a grid is shown. */
};

G_DEFINE_FINAL_TYPE (GwImportDialog, gw_import_dialog, ADW_TYPE_WINDOW)

static void start_import (GwImportDialog *self);

static void
on_role_selected (GwImportDialog *self, GParamSpec *property, GtkDropDown *drop_down)
{
  if (roles[gtk_drop_down_get_selected (drop_down)] == GW_ROLE_UNKNOWN)
    g_hash_table_remove (self->overridden, drop_down);
  else
    g_hash_table_add (self->overridden, drop_down);
  start_import (self);
}

static void
add_role_drop_down (GwImportDialog *self, const GwSymbolAssignment *assignment)
{
  const char *cost = assignment->can_be_cost ? _ ("Cost") : nullptr;
  const char *const names[] = { _ ("Choose…"), _ ("Wall"), _ ("Floor"), _ ("Start"),
                                _ ("Goal"),    cost,       nullptr };
  const char *name = g_str_equal (assignment->text, " ") || *assignment->text == '\0'
                       ? _ ("Blank")
                       : assignment->text;
  const int row = (int) g_hash_table_size (self->role_drop_downs);
  GtkWidget *drop_down = gtk_drop_down_new_from_strings (names);

  gtk_grid_attach (self->symbols,
                   g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand", TRUE,
                                 "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 6, nullptr),
                   0, row, 1, 1);
  gtk_grid_attach (self->symbols, drop_down, 1, row, 1, 1);
  gtk_widget_set_size_request (drop_down, 124, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (drop_down), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  g_signal_connect_object (drop_down, "notify::selected", G_CALLBACK (on_role_selected), self,
                           G_CONNECT_SWAPPED);
  g_hash_table_insert (self->role_drop_downs, g_strdup (assignment->text), drop_down);
}

static guint
find_role_index (const GwImportReport *report, const char *symbol)
{
  for (uint32_t i = 0; i < report->assignment_count; i++) {
    for (guint role_index = 0; role_index < G_N_ELEMENTS (roles); role_index++) {
      if (roles[role_index] == report->assignments[i].role &&
          g_str_equal (report->assignments[i].text, symbol))
        return role_index;
    }
  }
  return G_N_ELEMENTS (roles) - 1;
}

/* Drop-downs are only appended, so that none moves under the pointer. */
static void
show_assignments (GwImportDialog *self, const GwImportReport *report)
{
  GHashTableIter iter;
  gpointer symbol;
  gpointer drop_down;

  for (uint32_t i = 0; i < report->assignment_count; i++) {
    if (!g_hash_table_contains (self->role_drop_downs, report->assignments[i].text))
      add_role_drop_down (self, &report->assignments[i]);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->symbols),
                          g_hash_table_size (self->role_drop_downs) > 0);

  g_hash_table_iter_init (&iter, self->role_drop_downs);
  while (g_hash_table_iter_next (&iter, &symbol, &drop_down)) {
    const guint role_index = find_role_index (report, symbol);

    if (g_hash_table_contains (self->overridden, drop_down) ||
        role_index >= g_list_model_get_n_items (gtk_drop_down_get_model (drop_down)))
      continue;
    g_signal_handlers_block_by_func (drop_down, on_role_selected, self);
    gtk_drop_down_set_selected (drop_down, role_index);
    g_signal_handlers_unblock_by_func (drop_down, on_role_selected, self);
  }
}

static GwImportKind
get_kind (GwImportDialog *self)
{
  return (GwImportKind) gtk_drop_down_get_selected (self->kind);
}

static void
set_click_target (GwImportDialog *self, GtkEditable *entry)
{
  self->click_target = get_kind (self) == GW_IMPORT_SHORTEST_PATH ? entry : self->start;
  if (get_kind (self) == GW_IMPORT_COMPONENTS)
    gw_show_label (self->prompt,
                   _ ("Regions are made of floor cells. They need no start or goal."));
  else
    gw_show_label (self->prompt,
                   self->click_target == self->start
                     ? _ ("To set the start, click a cell or press Enter on the grid.")
                     : _ ("To set the goal, click a cell or press Enter on the grid."));
}

/* Shows only the endpoint entries that the selected kind uses. */
static void
on_kind_selected (GwImportDialog *self)
{
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->start)),
                          get_kind (self) != GW_IMPORT_COMPONENTS);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->goal)),
                          get_kind (self) == GW_IMPORT_SHORTEST_PATH);
  if (self->click_target != nullptr)
    set_click_target (self, self->start);
  start_import (self);
}

/* Selects the kind and the roles that @report suggests, as if the user had chosen them. */
static void
apply_suggestions (GwImportDialog *self, const GwImportReport *report)
{
  GwImportReport suggested = *report;

  for (uint32_t i = 0; i < report->assignment_count; i++) {
    if (report->assignments[i].suggested_role != GW_ROLE_UNKNOWN)
      suggested.assignments[i].role = report->assignments[i].suggested_role;
  }
  show_assignments (self, &suggested);
  for (uint32_t i = 0; i < report->assignment_count; i++) {
    if (report->assignments[i].suggested_role != GW_ROLE_UNKNOWN)
      g_hash_table_add (self->overridden,
                        g_hash_table_lookup (self->role_drop_downs, report->assignments[i].text));
  }
  if (get_kind (self) == report->suggested_kind)
    start_import (self);
  else
    gtk_drop_down_set_selected (self->kind, report->suggested_kind);
}

/* Fills the start and the goal alternately. */
static void
on_cell_chosen (GwImportDialog *self, const GwCell *cell)
{
  GtkEditable *entry = self->click_target;

  if (get_kind (self) == GW_IMPORT_COMPONENTS)
    return;
  if (gw_grid_is_open (gw_search_view_model_get_problem (self->view_model)->grid, *cell))
    set_click_target (self, entry == self->start ? self->goal : self->start);
  gtk_editable_set_text (entry, gw_format_cell (*cell, self->coordinates).text);
}

static bool
handle_key (GtkWindow *window, guint keyval)
{
  GwImportDialog *self = GW_IMPORT_DIALOG (window);

  return gtk_widget_is_focus (GTK_WIDGET (self->grid_view)) &&
         gw_grid_view_handle_key (self->grid_view, keyval);
}

static void
show_problem (GwImportDialog *self, GwProblem *problem, const GwImportReport *report)
{
  gw_search_view_model_set_state (self->view_model, problem, nullptr, 0, self->coordinates);
  gtk_widget_set_visible (GTK_WIDGET (self->grid_view), TRUE);
  if (self->click_target != nullptr)
    return;
  set_click_target (self,
                    report->has_marked_start && problem->n_goals == 0 ? self->goal : self->start);
  gtk_widget_grab_focus (GTK_WIDGET (self->grid_view));
}

/* Shows the row of @drop_down, which then stays so that the choice can be changed. */
static void
show_option (GtkDropDown *drop_down)
{
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (drop_down)), TRUE);
}

static void
show_import_result (GwImportDialog *self, GwImportTask *import_task)
{
  const bool succeeded = import_task->error == nullptr;
  GwProblem *problem = succeeded ? import_task->result.data.problem : import_task->report.preview;

  if (problem != nullptr)
    show_problem (self, problem, &import_task->report);
  if (import_task->report.has_ambiguous_headers)
    show_option (self->headers);
  if (import_task->report.has_ambiguous_margins)
    show_option (self->margins);
  gw_show_label (self->message,
                 succeeded ? import_task->result.summary : import_task->error->message);
  gw_announce (self->message, gtk_label_get_text (self->message));
  show_assignments (self, &import_task->report);

  gw_load_result_clear (&self->load_result);
  self->load_result = import_task->result;
  import_task->result = (GwLoadResult){};
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "import.open", succeeded);
}

static void
on_import_finished (GObject *dialog, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwImportTask) import_task = data;
  GwImportDialog *self = GW_IMPORT_DIALOG (dialog);

  self->is_importing = false;
  self->has_result = true;
  if (gtk_widget_get_visible (GTK_WIDGET (self))) {
    if (self->is_outdated)
      start_import (self);
    else if (import_task->report.is_exercise)
      apply_suggestions (self, &import_task->report);
    else
      show_import_result (self, import_task);
  }
}

/* Returns a new array of the symbols to which the user has assigned @role. */
static GStrv
list_overridden_symbols (GwImportDialog *self, GwSymbolRole role)
{
  g_autoptr (GStrvBuilder) symbols = g_strv_builder_new ();
  GHashTableIter iter;
  gpointer symbol;
  gpointer drop_down;

  g_hash_table_iter_init (&iter, self->role_drop_downs);
  while (g_hash_table_iter_next (&iter, &symbol, &drop_down)) {
    if (g_hash_table_contains (self->overridden, drop_down) &&
        roles[gtk_drop_down_get_selected (drop_down)] == role)
      g_strv_builder_add (symbols, symbol);
  }
  return g_strv_builder_end (symbols);
}

static void
start_import (GwImportDialog *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "import.open", FALSE);
  self->is_outdated = self->is_importing;
  if (self->is_importing)
    return;

  GwImportTask *import_task = g_new0 (GwImportTask, 1);
  import_task->bytes = g_bytes_ref (self->bytes);
  import_task->name = g_strdup (gtk_window_get_title (GTK_WINDOW (self)));
  import_task->coordinates = self->coordinates;
  import_task->start = g_strstrip (g_strdup (gtk_editable_get_text (self->start)));
  import_task->goal = g_strstrip (g_strdup (gtk_editable_get_text (self->goal)));
  import_task->kind = get_kind (self);
  import_task->moves = (GwMoveSetKind) gtk_drop_down_get_selected (self->moves);
  import_task->detects_exercise = !self->has_result;
  import_task->headers = (GwHeaders) gtk_drop_down_get_selected (self->headers);
  import_task->margins = (GwMargins) gtk_drop_down_get_selected (self->margins);
  for (size_t i = 0; i < G_N_ELEMENTS (roles); i++)
    import_task->symbols[roles[i]] = list_overridden_symbols (self, roles[i]);

  self->is_importing = true;
  gw_import_task_start (import_task, self, on_import_finished);
}

static void
accept_import (GwImportDialog *self)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  const GwImportAcceptedFunc on_accepted = self->on_accepted;
  g_autoptr (GFile) file = g_steal_pointer (&self->file);
  GwLoadResult load_result = self->load_result;

  self->load_result = (GwLoadResult){};
  gw_destroy_window (GTK_WINDOW (self));
  on_accepted (parent, &load_result, file);
}

void
gw_show_import_dialog (GtkWindow *parent, GBytes *bytes, const char *name, GFile *file,
                       GwImportAcceptedFunc on_accepted)
{
  GwImportDialog *self =
    g_object_new (GW_TYPE_IMPORT_DIALOG, "transient-for", parent, "title", name, nullptr);

  self->bytes = g_bytes_ref (bytes);
  g_set_object (&self->file, file);
  self->coordinates = gw_settings_get_coordinates ();
  self->on_accepted = on_accepted;
  start_import (self);
  gtk_window_present (GTK_WINDOW (self));
}

static void
finalize (GObject *object)
{
  GwImportDialog *self = GW_IMPORT_DIALOG (object);

  g_bytes_unref (self->bytes);
  g_clear_object (&self->file);
  g_hash_table_unref (self->role_drop_downs);
  g_hash_table_unref (self->overridden);
  gw_load_result_clear (&self->load_result);
  g_object_unref (self->view_model);
  G_OBJECT_CLASS (gw_import_dialog_parent_class)->finalize (object);
}

static void
gw_import_dialog_class_init (GwImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_install_action (widget_class, "import.open", nullptr,
                                   (GtkWidgetActionActivateFunc) G_CALLBACK (accept_import));
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", nullptr);
  g_type_ensure (GW_TYPE_GRID_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-import-dialog"));
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, message);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, grid_view);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, prompt);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, kind);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, moves);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, headers);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, margins);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, symbols);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, start);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, goal);
  gtk_widget_class_bind_template_callback (widget_class, start_import);
}

static void
gw_import_dialog_init (GwImportDialog *self)
{
  static const GwSceneMask empty_mask;

  self->view_model = g_object_new (GW_TYPE_SEARCH_VIEW_MODEL, nullptr);
  self->role_drop_downs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, nullptr);
  self->overridden = g_hash_table_new (nullptr, nullptr);
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int moves = 0; moves < GW_N_MOVE_SETS; moves++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->moves)),
                            gw_move_set_kind_get_title (moves));
  gw_grid_view_set_view_model (self->grid_view, self->view_model);
  gw_grid_view_set_mask (self->grid_view, &empty_mask); /* Enables "cell-chosen". */
  g_signal_connect_object (self->grid_view, "cell-chosen", G_CALLBACK (on_cell_chosen), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->kind, "notify::selected", G_CALLBACK (on_kind_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->moves, "notify::selected", G_CALLBACK (start_import), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->headers, "notify::selected", G_CALLBACK (start_import), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->margins, "notify::selected", G_CALLBACK (start_import), self,
                           G_CONNECT_SWAPPED);
  gw_route_keys (GTK_WINDOW (self), handle_key);
}
