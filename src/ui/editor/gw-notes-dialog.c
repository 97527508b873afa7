#include "ui/editor/gw-notes-dialog.h"

#include "ui/common/gw-widget-utils.h"
#include "ui/compat/gw-widget-lifetime-workarounds.h"

#include <glib/gi18n.h>

/* Splits a paragraph for display only, because Pango wraps a paragraph in quadratic time. */
#define SOFT_BREAK "\u2060\u2029"

constexpr int MAX_PARAGRAPH_LENGTH = 4000; /* In characters. */
constexpr int LONG_NOTE_HEIGHT = 240;

typedef struct {
  uint32_t step;
  GtkTextBuffer *buffer;
} NoteField;

struct _GwNotesDialog {
  AdwWindow parent_instance;

  GtkEditable *title;
  GtkWidget *notes;

  GwDocument *document;
  uint32_t n_steps;
  GArray *fields;
  bool has_applied;
  bool is_title_edited; /* Otherwise the title is not applied: a GtkEntry truncates at 64 KiB. */
};

G_DEFINE_FINAL_TYPE (GwNotesDialog, gw_notes_dialog, ADW_TYPE_WINDOW)

/* Returns a copy of @note with a SOFT_BREAK wherever a paragraph exceeds MAX_PARAGRAPH_LENGTH. */
static char *
insert_soft_breaks (const char *note)
{
  GString *text = g_string_new (nullptr);
  int paragraph_length = 0;

  for (const char *c = note; *c != '\0'; c = g_utf8_next_char (c)) {
    paragraph_length = *c == '\n' ? 0 : paragraph_length + 1;
    if (paragraph_length > MAX_PARAGRAPH_LENGTH) {
      g_string_append (text, SOFT_BREAK);
      paragraph_length = 1;
    }
    g_string_append_unichar (text, g_utf8_get_char (c));
  }
  return g_string_free (text, FALSE);
}

static GtkWidget *
add_field (GwNotesDialog *self, uint32_t step)
{
  const GwGridData *grid_data = gw_document_get_grid_data (self->document);
  g_autofree char *name = step == 0
                            ? g_strdup (_ ("Introduction"))
                            : g_strdup_printf (_ ("Note on step %s"), gw_format_count (step).text);
  g_autofree char *note = grid_data->lesson != nullptr
                            ? gw_lesson_get_note (grid_data->lesson, step, grid_data->coordinates)
                            : nullptr;
  g_autofree char *text = insert_soft_breaks (note != nullptr ? note : "");
  GtkWidget *view = g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                  "accepts-tab", FALSE, nullptr);
  const NoteField field = { step, gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)) };

  gtk_label_set_label (gw_append_label (self->notes, "panel-title"), name);
  if (step > self->n_steps)
    gtk_label_set_label (gw_append_label (self->notes, "error"),
                         _ ("The search ends before this step. Move the note to another."));
  gtk_text_buffer_set_text (field.buffer, text, -1);
  gtk_widget_add_css_class (view, "card");
  gtk_accessible_update_property (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  /* A text view draws all of its lines unless it has its own scrolled window. */
  gtk_box_append (GTK_BOX (self->notes),
                  g_utf8_strlen (text, -1) > MAX_PARAGRAPH_LENGTH
                    ? g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "min-content-height",
                                    LONG_NOTE_HEIGHT, nullptr)
                    : view);
  g_array_append_val (self->fields, field);
  return view;
}

static void
apply_changes (GwNotesDialog *self)
{
  const GwGridData *grid_data = gw_document_get_grid_data (self->document);
  GwLesson *lesson = gw_lesson_begin_editing (grid_data->lesson);

  if (self->is_title_edited)
    gw_lesson_set_title (lesson, gtk_editable_get_text (self->title));
  for (guint i = 0; i < self->fields->len; i++) {
    const NoteField field = g_array_index (self->fields, NoteField, i);
    g_autofree char *text = nullptr;
    g_autoptr (GString) note = nullptr;

    g_object_get (field.buffer, "text", &text, nullptr);
    note = g_string_new (text);
    g_string_replace (note, SOFT_BREAK, "", 0);
    gw_lesson_set_note (lesson, field.step, note->str, grid_data->coordinates);
  }
  self->has_applied |= gw_document_set_lesson (self->document, lesson, self->has_applied);
}

static void
on_title_changed (GwNotesDialog *self)
{
  self->is_title_edited = true;
  apply_changes (self);
}

/* Closing revalidates the notes even if they are unchanged. All edits form one undo step. */
static gboolean
close_request (GtkWindow *window)
{
  apply_changes (GW_NOTES_DIALOG (window));
  return FALSE;
}

void
gw_show_notes_dialog (GtkWindow *parent, GwSearchPlayer *player)
{
  GwNotesDialog *self = g_object_new (GW_TYPE_NOTES_DIALOG, "transient-for", parent, nullptr);
  const GwLesson *lesson =
    gw_document_get_grid_data (gw_search_player_get_document (player))->lesson;
  const char *title = lesson != nullptr ? gw_lesson_get_title (lesson) : nullptr;
  const uint32_t current = gw_search_player_get_step (player);
  GtkWidget *focus = GTK_WIDGET (self->title);

  self->document = g_object_ref (gw_search_player_get_document (player));
  self->n_steps = gw_search_player_get_step_count (player);
  gtk_editable_set_text (self->title, title != nullptr ? title : "");

  /* The current step's note comes first, so that it is visible. */
  if (current > 0)
    focus = add_field (self, current);
  for (uint32_t step = 0; step != GW_NO_STEP;
       step = lesson != nullptr ? gw_lesson_find_note_after (lesson, step) : GW_NO_STEP) {
    if (step == 0 || step != current)
      add_field (self, step);
  }

  /* Apply each change immediately, so that autosave includes it. */
  g_signal_connect_object (self->title, "changed", G_CALLBACK (on_title_changed), self,
                           G_CONNECT_SWAPPED);
  for (guint i = 0; i < self->fields->len; i++)
    g_signal_connect_object (g_array_index (self->fields, NoteField, i).buffer, "changed",
                             G_CALLBACK (apply_changes), self, G_CONNECT_SWAPPED);
  /* If a pending open replaces the document, these notes must not overwrite the new ones. */
  g_signal_connect_object (self->document, "replaced", G_CALLBACK (gw_destroy_window), self,
                           G_CONNECT_SWAPPED);

  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (focus);
}

static void
finalize (GObject *object)
{
  GwNotesDialog *self = GW_NOTES_DIALOG (object);

  g_object_unref (self->document);
  g_array_unref (self->fields);
  G_OBJECT_CLASS (gw_notes_dialog_parent_class)->finalize (object);
}

static void
gw_notes_dialog_class_init (GwNotesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  GTK_WINDOW_CLASS (klass)->close_request = close_request;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", nullptr);
  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-notes-dialog"));
  gtk_widget_class_bind_template_child (widget_class, GwNotesDialog, title);
  gtk_widget_class_bind_template_child (widget_class, GwNotesDialog, notes);
}

static void
gw_notes_dialog_init (GwNotesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->fields = g_array_new (FALSE, FALSE, sizeof (NoteField));
}
