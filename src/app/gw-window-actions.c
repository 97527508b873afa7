/* Every action of the main window. To add one, write its handler and add an entry to actions[]: the
 * main menu, the accelerators and the shortcuts window list the entries in table order. */

#include "app/gw-recent-menu.h"
#include "app/gw-shortcuts-window.h"
#include "app/gw-window-private.h"
#include "app/gw-window-selection.h"
#include "document/gw-builtin-lessons.h"
#include "grading/ui/gw-grading-window.h"
#include "grading/ui/gw-test-window.h"
#include "gw-config.h"
#include "snake/ui/gw-pilot-search-view.h"
#include "snake/ui/gw-snake-page.h"
#include "ui/common/gw-settings.h"
#include "ui/dialogs/gw-message.h"
#include "ui/editor/gw-lesson-gallery.h"
#include "ui/editor/gw-notes-dialog.h"

#include <glib/gi18n.h>

static bool
has_no_overlay_page (GwWindow *self)
{
  return gw_search_page_get_overlay_page (self->search) == nullptr;
}

static bool
can_undo (GwWindow *self)
{
  return gw_window_is_document_visible (self) && gw_document_can_undo (self->document);
}

static bool
can_redo (GwWindow *self)
{
  return gw_window_is_document_visible (self) && gw_document_can_redo (self->document);
}

static void
undo_edit (GwWindow *self)
{
  gw_document_undo (self->document);
}

static void
redo_edit (GwWindow *self)
{
  gw_document_redo (self->document);
}

static void
set_coordinates (GwWindow *self, GVariant *name)
{
  GwCoordinateSystem coordinates;

  if (gw_coordinate_system_parse (g_variant_get_string (name, nullptr), &coordinates)) {
    gw_document_set_coordinates (self->document, coordinates);
    g_settings_set_value (gw_settings_get (), "coordinates", name);
  }
}

static void
show_lesson_gallery (GwWindow *self)
{
  gw_show_lesson_gallery (GTK_WINDOW (self));
}

static void
open_lesson (GwWindow *self, GVariant *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, nullptr));

  gw_document_controller_open_lesson (self->controller, file);
}

static void
open_first_lesson (GwWindow *self)
{
  g_autoptr (GPtrArray) lessons = gw_builtin_lessons_list ();

  gw_document_controller_open_lesson (self->controller, lessons->pdata[0]);
}

static void
open_next_lesson (GwWindow *self)
{
  g_autoptr (GFile) next = gw_builtin_lessons_get_next (gw_document_get_file (self->document));

  if (next != nullptr)
    gw_document_controller_open_lesson (self->controller, next);
}

static void
restore_lesson (GwWindow *self)
{
  GwProblem *problem = gw_document_get_lesson_problem (self->document);

  if (problem != nullptr)
    gw_document_edit (self->document, gw_problem_ref (problem));
}

static void
show_notes_dialog (GwWindow *self)
{
  gw_window_show_document (self);
  gw_show_notes_dialog (GTK_WINDOW (self), gw_search_page_get_player (self->search));
}

static void
open_recent_file (GwWindow *self, GVariant *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, nullptr));

  gw_document_controller_open (self->controller, file);
}

static void
show_answer_grading (GwWindow *self)
{
  gw_show_answer_grading (GTK_WINDOW (self), self->document);
}

static void
on_pilot_requested (GwWindow *self, GwPreparedProgram *program)
{
  adw_view_stack_set_visible_child (self->tabs, GTK_WIDGET (self->snake));
  gtk_widget_grab_focus (GTK_WIDGET (self->snake)); /* This builds the lazy page. */
  gw_snake_page_play_program (gw_lazy_page_peek (self->snake), program);
}

static void
show_test_window (GwWindow *self)
{
  GwTestWindow *window =
    gw_show_test_window (GTK_WINDOW (self), gw_document_get_problem (self->document));

  g_signal_connect_object (window, "pilot-requested", G_CALLBACK (on_pilot_requested), self,
                           G_CONNECT_SWAPPED);
}

static void
show_class_grading (GwWindow *self)
{
  gw_show_class_grading (GTK_WINDOW (self), self->document);
}

static void
select_tab (GwWindow *self, GVariant *index)
{
  GtkWidget *tab = gw_window_get_tab (self, (guint) g_variant_get_int32 (index));

  if (tab != nullptr)
    adw_view_stack_set_visible_child (self->tabs, tab);
}

static void
show_pilot_search (GwWindow *self, GVariant *index)
{
  GwSnakePage *snake = gw_lazy_page_peek (self->snake);
  const GwSnakeSession *session =
    snake != nullptr ? gw_snake_player_get_session (gw_snake_page_get_player (snake)) : nullptr;
  const uint32_t search_index = g_variant_get_uint32 (index);

  if (session == nullptr || session->plan == nullptr || search_index >= session->plan->n_searches)
    return;

  gw_window_set_overlay_page (
    self, GW_PAGE (gw_pilot_search_view_new (
            session, search_index, gw_document_get_grid_data (self->document)->coordinates)));
  adw_view_stack_set_visible_child (self->tabs, GTK_WIDGET (self->search));
}

static void
show_snake_tab (GwWindow *self)
{
  adw_view_stack_set_visible_child (self->tabs, GTK_WIDGET (self->snake));
}

static void
set_presenting (GwWindow *self, GVariant *state)
{
  gw_window_set_presenting (self, g_variant_get_boolean (state));
}

static void
show_shortcuts_window (GwWindow *self)
{
  gw_show_shortcuts_window (GTK_WINDOW (self), gw_window_get_action_table ());
}

/* AdwAboutWindow contains an AdwToastOverlay: see gw-toast.h. */
static void
show_about_dialog (GwWindow *self)
{
  gw_show_message_dialog (GTK_WINDOW (self), "Gridwave " GW_VERSION,
                          _ ("Build a grid, and watch a search cross it one step at a time."));
}

/* clang-format off */
static const GwAction actions[] = {
  { .shortcut_group = N_ ("Playing") },
  { .shortcut_title = N_ ("Step"), .key_names = N_ ("Page Down, Right") },
  { .shortcut_title = N_ ("Back"), .key_names = N_ ("Page Up, Left") },
  { .shortcut_title = N_ ("Play or pause"), .key_names = N_ ("Space, full stop, B") },
  { .shortcut_title = N_ ("First or last step"), .key_names = N_ ("Home, End") },
  { .shortcut_title = N_ ("Smaller or larger step size"), .key_names = "[, ]" },
  { .shortcut_title = N_ ("Run to the cell at the cursor or pointer"), .key_names = "R" },
  { .shortcut_title = N_ ("Steer the snake"), .key_names = N_ ("Arrows, W A S D") },
  { .name = "win.step-through", .activate_with_value = show_pilot_search, .parameter_type = "u" },
  { .name = "win.back-to-snake", .activate = show_snake_tab },

  { .shortcut_group = N_ ("Grid") },
  { .shortcut_title = N_ ("Show the cell cursor"), .key_names = N_ ("Enter") },
  { .shortcut_title = N_ ("Move the cell cursor"), .key_names = N_ ("Arrows") },
  { .shortcut_title = N_ ("Write out the path to the cursor"), .key_names = N_ ("Enter") },
  { .shortcut_title = N_ ("Zoom in or out"), .key_names = "+, −, Ctrl++, Ctrl+−" },
  { .shortcut_title = N_ ("Fit the grid"), .key_names = "0, Ctrl+0" },
  { .shortcut_title = N_ ("Pan, while there is no cursor"), .key_names = N_ ("Shift+Arrows") },
  { .shortcut_title = N_ ("Open the View menu"), .key_names = "V" },
  { .name = "win.coordinates", .activate_with_value = set_coordinates, .parameter_type = "s",
    .initial_state = "''" },

  { .shortcut_group = N_ ("Editing") },
  { .shortcut_title = N_ ("Choose Pen, Erase, Start or Goal"), .key_names = "1, 2, 4, 5" },
  { .shortcut_title = N_ ("Choose Line, Rectangle, Select or Inspect"), .key_names = "6, 7, 8, 9" },
  { .shortcut_title = N_ ("Switch between walls and costs"), .key_names = "3" },
  { .shortcut_title = N_ ("Switch between outlined and filled rectangles"), .key_names = "7" },
  { .shortcut_title = N_ ("Use the tool at the cursor"), .key_names = N_ ("Space") },
  { .shortcut_title = N_ ("Drag the tool, the start or a goal"), .key_names = N_ ("Shift+Arrows") },
  { .shortcut_title = N_ ("Erase at the cursor"), .key_names = N_ ("Delete, Backspace") },
  { .shortcut_title = N_ ("Add or remove a row or a column"), .key_names = N_ ("Alt+Arrows") },
  { .shortcut_title = N_ ("Cancel a drag, or deselect"), .key_names = N_ ("Escape") },
  { .name = "win.undo", .activate = undo_edit, .is_enabled = can_undo,
    .shortcut_title = N_ ("Undo"), .accelerators = { "<Control>z" } },
  { .name = "win.redo", .activate = redo_edit, .is_enabled = can_redo,
    .shortcut_title = N_ ("Redo"), .accelerators = { "<Control><Shift>z", "<Control>y" } },

  { .shortcut_group = N_ ("Selection") },
  { .name = "win.select-all", .activate = gw_window_select_all,
    .is_enabled = gw_window_is_document_visible, .is_bubble_phase = true,
    .shortcut_title = N_ ("Select the whole grid"), .accelerators = { "<Control>a" } },
  { .name = "win.deselect", .activate = gw_window_deselect, .is_enabled = gw_window_has_selection },
  { .shortcut_title = N_ ("Move, with the cursor inside it"), .key_names = N_ ("Shift+Arrows") },
  { .shortcut_title = N_ ("Copy or paste"), .key_names = "Ctrl+C, Ctrl+V" },
  { .name = "win.cut", .activate = gw_window_cut_selection,
    .is_enabled = gw_window_has_selection, .is_bubble_phase = true,
    .shortcut_title = N_ ("Cut"), .accelerators = { "<Control>x" } },
  { .name = "win.flip-horizontal", .activate = gw_window_flip_selection_horizontally,
    .is_enabled = gw_window_has_selection, .is_bubble_phase = true,
    .shortcut_title = N_ ("Flip horizontally"), .accelerators = { "<Control>h" } },
  { .name = "win.flip-vertical", .activate = gw_window_flip_selection_vertically,
    .is_enabled = gw_window_has_selection, .is_bubble_phase = true,
    .shortcut_title = N_ ("Flip vertically"), .accelerators = { "<Control>j" } },
  { .name = "win.rotate", .activate = gw_window_rotate_selection,
    .is_enabled = gw_window_has_selection, .is_bubble_phase = true,
    .shortcut_title = N_ ("Rotate clockwise"), .accelerators = { "<Control>r" } },
  { .name = "win.fill", .activate = gw_window_fill_selection,
    .is_enabled = gw_window_has_selection, .is_bubble_phase = true,
    .shortcut_title = N_ ("Fill"), .accelerators = { "<Control>f" } },
  { .name = "win.delete", .activate = gw_window_delete_selection,
    .is_enabled = gw_window_has_selection, .is_bubble_phase = true,
    .shortcut_title = N_ ("Delete"), .accelerators = { "BackSpace", "Delete" } },

  { .shortcut_group = N_ ("Queue") },
  { .shortcut_title = N_ ("Point at an entry"), .key_names = N_ ("Up, Down, Home, End") },
  { .shortcut_title = N_ ("Write out its path, or show more entries"),
    .key_names = N_ ("Space, Enter") },

  { .shortcut_group = N_ ("Practice") },
  { .shortcut_title = N_ ("Move the cell cursor"), .key_names = N_ ("Arrows") },
  { .shortcut_title = N_ ("Pick the cell at the cursor"), .key_names = N_ ("Space, Enter") },
  { .shortcut_title = N_ ("Done"), .key_names = "D" },
  { .shortcut_title = N_ ("Show Me"), .key_names = "S" },

  { .shortcut_group = N_ ("Files") },
  { .name = "win.lessons", .activate = show_lesson_gallery,
    .shortcut_title = N_ ("Lessons"), .accelerators = { "<Control>l" } },
  { .name = "win.lesson", .activate_with_value = open_lesson, .parameter_type = "s" },
  { .name = "win.first-lesson", .activate = open_first_lesson },
  { .name = "win.next-lesson", .activate = open_next_lesson, .is_enabled = has_no_overlay_page },
  { .name = "win.restore-lesson", .activate = restore_lesson },
  { .name = "win.notes", .activate = show_notes_dialog, .is_enabled = has_no_overlay_page,
    .menu_label = N_ ("_Title and Notes…"), .menu_section = GW_MENU_GRID,
    .shortcut_title = N_ ("Title and notes"), .accelerators = { "<Control>t" } },
  { .name = "win.new", .activate_controller = gw_document_controller_show_new_dialog,
    .menu_label = N_ ("_New Grid…"), .menu_section = GW_MENU_FILE,
    .shortcut_title = N_ ("New grid"), .accelerators = { "<Control>n" } },
  { .name = "win.open", .activate_controller = gw_document_controller_show_open_dialog,
    .menu_label = N_ ("_Open…"), .menu_section = GW_MENU_FILE,
    .shortcut_title = N_ ("Open"), .accelerators = { "<Control>o" } },
  { .name = "win.open-recent", .activate_with_value = open_recent_file, .parameter_type = "s",
    .menu_label = N_ ("Open _Recent"), .menu_section = GW_MENU_FILE,
    .create_submenu = gw_recent_menu_new },
  { .name = "win.paste", .activate = gw_window_paste,
    .menu_label = N_ ("Paste a _Grid"), .menu_section = GW_MENU_FILE,
    .shortcut_title = N_ ("Paste a Grid"), .accelerators = { "<Control>v" },
    .is_bubble_phase = true },
  { .name = "win.save", .activate_controller = gw_document_controller_save,
    .is_enabled = has_no_overlay_page,
    .menu_label = N_ ("_Save"), .menu_section = GW_MENU_FILE,
    .shortcut_title = N_ ("Save"), .accelerators = { "<Control>s" } },
  { .name = "win.save-as", .activate_controller = gw_document_controller_save_as,
    .is_enabled = has_no_overlay_page,
    .menu_label = N_ ("Save _As…"), .menu_section = GW_MENU_FILE,
    .shortcut_title = N_ ("Save as"), .accelerators = { "<Control><Shift>s" } },
  { .name = "win.copy", .activate = gw_window_copy,
    .is_enabled = gw_window_is_document_visible,
    .shortcut_title = N_ ("Copy the grid"), .accelerators = { "<Control>c" },
    .is_bubble_phase = true },
  { .name = "win.export-grid", .activate_controller = gw_document_controller_show_export_dialog,
    .is_enabled = gw_window_is_document_visible,
    .menu_label = N_ ("Export the Gr_id…"), .menu_section = GW_MENU_GRID },
  { .name = "win.export", .activate = gw_window_show_export_dialog,
    .is_enabled = has_no_overlay_page,
    .menu_label = N_ ("_Export a Picture…"), .menu_section = GW_MENU_GRID,
    .shortcut_title = N_ ("Export a picture"), .accelerators = { "<Control>e" } },
  { .name = "win.print", .activate = gw_window_show_print_dialog,
    .menu_label = N_ ("_Print Worksheets…"), .menu_section = GW_MENU_GRID,
    .shortcut_title = N_ ("Print worksheets"), .accelerators = { "<Control>p" } },
  { .name = "win.check", .activate = show_answer_grading,
    .menu_label = N_ ("_Check My Answer…"), .menu_section = GW_MENU_GRADING },
  { .shortcut_title = N_ ("Check the answer that is typed"), .key_names = N_ ("Ctrl+Enter") },
  { .name = "win.test-program", .activate = show_test_window,
    .menu_label = N_ ("Test My Program…"), .menu_section = GW_MENU_GRADING },
  { .name = "win.mark", .activate = show_class_grading,
    .menu_label = N_ ("_Mark a Class…"), .menu_section = GW_MENU_GRADING },

  { .shortcut_group = N_ ("Window") },
  { .shortcut_title = N_ ("Next or previous control"), .key_names = N_ ("Tab, Shift+Tab") },
  { .shortcut_title = N_ ("Scroll a long sentence"), .key_names = N_ ("Ctrl+Up, Ctrl+Down") },
  { .shortcut_title = N_ ("Main Menu"), .key_names = "F10" },
  { .name = "win.tab", .activate_with_value = select_tab, .parameter_type = "i",
    .shortcut_title = N_ ("Switch tab"), .accelerators = { "<Alt>1", "<Alt>2", "<Alt>3" },
    .passes_index = true },
  { .name = "win.present", .activate_with_value = set_presenting, .initial_state = "false",
    .shortcut_title = N_ ("Present"), .accelerators = { "F5", "<Shift>F5" } },
  { .shortcut_title = N_ ("Leave the cursor, a control, a dialog or Present"),
    .key_names = N_ ("Escape") },
  { .name = "win.keys", .activate = show_shortcuts_window,
    .menu_label = N_ ("_Keyboard Shortcuts"), .menu_section = GW_MENU_HELP,
    .shortcut_title = N_ ("Keyboard Shortcuts"), .accelerators = { "<Control>question" } },
  { .name = "win.about", .activate = show_about_dialog,
    .menu_label = N_ ("A_bout Gridwave"), .menu_section = GW_MENU_HELP },
  { .name = "window.close",
    .shortcut_title = N_ ("Close the window"), .accelerators = { "<Control>w" } },
  { .name = "app.quit", .shortcut_title = N_ ("Quit"), .accelerators = { "<Control>q" } },
};
/* clang-format on */

GwActionTable
gw_window_get_action_table (void)
{
  return (GwActionTable){ actions, G_N_ELEMENTS (actions) };
}
