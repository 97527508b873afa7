#include "ui/common/gw-caption-bar.h"

#include "ui/common/gw-style.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/compat/gw-announce.h"

constexpr int MAX_HEIGHT_EM = 10; /* Longer text scrolls. */

struct _GwCaptionBar {
  AdwBin parent_instance;
  GtkWidget *scroller;
  GtkWidget *content;
  GtkLabel *text;
  GtkWidget *note_row;
  GtkLabel *note;
  GtkWidget *action_button;
  char *accessible_label;
};

G_DEFINE_FINAL_TYPE (GwCaptionBar, gw_caption_bar, ADW_TYPE_BIN)

static GRegex *number_regex;
static GRegex *equation_regex; /* Such as "f = 8", which must not wrap. */

static void
add_attribute (PangoAttrList *list, PangoAttribute *attribute, const GMatchInfo *match)
{
  int start;
  int end;

  g_match_info_fetch_pos (match, 0, &start, &end);
  attribute->start_index = (guint) start;
  attribute->end_index = (guint) end;
  pango_attr_list_insert (list, attribute);
}

static void
show_with_bold_numbers (GtkLabel *label, const char *text)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  g_autoptr (GMatchInfo) match = nullptr;
  g_autoptr (GMatchInfo) equation = nullptr;

  for (g_regex_match (number_regex, text != nullptr ? text : "", 0, &match);
       g_match_info_matches (match); g_match_info_next (match, nullptr)) {
    add_attribute (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD), match);
    add_attribute (attributes, pango_attr_allow_breaks_new (FALSE), match);
  }
  for (g_regex_match (equation_regex, text != nullptr ? text : "", 0, &equation);
       g_match_info_matches (equation); g_match_info_next (equation, nullptr))
    add_attribute (attributes, pango_attr_allow_breaks_new (FALSE), equation);
  gw_show_label (label, text);
  gtk_label_set_attributes (label, attributes);
}

/* A screen reader already reports a name change of the focused widget. */
static void
announce_text (GwCaptionBar *self)
{
  if (self->accessible_label != nullptr && !gtk_widget_has_focus (self->scroller))
    gw_announce (self, self->accessible_label);
}

void
gw_caption_bar_set_text (GwCaptionBar *self, const char *text, const char *note)
{
  g_autofree char *accessible_label =
    g_strstrip (g_strjoin (" ", text != nullptr ? text : "", note, nullptr));

  if (g_strcmp0 (accessible_label, self->accessible_label) != 0) {
    g_free (self->accessible_label);
    self->accessible_label = g_steal_pointer (&accessible_label);
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->scroller), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    self->accessible_label, -1);
    announce_text (self);
  }
  show_with_bold_numbers (self->text, text);
  show_with_bold_numbers (self->note, note);
}

void
gw_caption_bar_set_action (GwCaptionBar *self, const char *label, const char *action_name)
{
  gtk_widget_set_visible (self->action_button, action_name != nullptr);
  if (action_name != nullptr)
    g_object_set (self->action_button, "label", label, "action-name", action_name, nullptr);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* The bar grows only for a lesson note that would not otherwise fit. */
static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  GwCaptionBar *self = GW_CAPTION_BAR (widget);
  const int max_height = (int) (MAX_HEIGHT_EM * gw_style_get_font_size (widget));

  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, -1, minimum, nullptr,
                      nullptr, nullptr);
  *natural = *minimum;
  if (orientation == GTK_ORIENTATION_VERTICAL && gtk_widget_has_css_class (widget, "with-notes") &&
      gtk_widget_get_visible (GTK_WIDGET (self->note)))
    *natural = MAX (*minimum, MIN (gw_measure_height (self->content, for_size), max_height));
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gw_widget_allocate_clamped (gtk_widget_get_first_child (widget), 0, 0, width, height);
}

/* Returns the width of the note in @row, which is @row_width wide, or unconstrained if that is -1.
 */
static int
get_note_width (GtkWidget *row, int row_width)
{
  const int button_width = gw_measure_width (gtk_widget_get_last_child (row));
  int minimum;
  int natural;

  gtk_widget_measure (gtk_widget_get_first_child (row), GTK_ORIENTATION_HORIZONTAL, -1, &minimum,
                      &natural, nullptr, nullptr);
  return row_width < 0 ? natural : CLAMP (row_width - button_width, minimum, natural);
}

/* The stock layouts search for the note's width at a given height. That outlasts a frame, and
 * returns more than the row's width when fallback fonts give the lines unequal heights. */
static void
measure_note_row (GtkWidget *row, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *button = gtk_widget_get_last_child (row);

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = get_note_width (row, 0) + gw_measure_width (button);
    *natural = get_note_width (row, -1) + gw_measure_width (button);
  } else {
    *minimum =
      MAX (gw_measure_height (gtk_widget_get_first_child (row), get_note_width (row, for_size)),
           gw_measure_height (button, -1));
    *natural = *minimum;
  }
}

/* Centers the note and the button after it in @row. */
static void
allocate_note_row (GtkWidget *row, int width, int height, int baseline)
{
  GtkWidget *note = gtk_widget_get_first_child (row);
  GtkWidget *button = gtk_widget_get_last_child (row);
  const int note_width = get_note_width (row, width);
  const int button_width = gw_measure_width (button);
  const int x = (width - note_width - button_width) / 2;

  if (gtk_widget_get_visible (note))
    gtk_widget_size_allocate (note, &(GtkAllocation){ x, 0, note_width, height }, -1);
  if (gtk_widget_get_visible (button))
    gtk_widget_size_allocate (button, &(GtkAllocation){ x + note_width, 0, button_width, height },
                              -1);
}

static void
finalize (GObject *object)
{
  g_free (GW_CAPTION_BAR (object)->accessible_label);
  G_OBJECT_CLASS (gw_caption_bar_parent_class)->finalize (object);
}

static void
gw_caption_bar_class_init (GwCaptionBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  equation_regex =
    g_regex_new ("[0-9A-Za-z] [=+] [0-9A-Za-z]", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, nullptr);
  number_regex = g_regex_new ("\\(-?\\d+, -?\\d+\\)|\\d+([,.]\\d+)*", 0, 0, nullptr);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  gtk_widget_class_set_css_name (widget_class, "captionbar");
  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-caption-bar"));
  gtk_widget_class_bind_template_child (widget_class, GwCaptionBar, scroller);
  gtk_widget_class_bind_template_child (widget_class, GwCaptionBar, content);
  gtk_widget_class_bind_template_child (widget_class, GwCaptionBar, text);
  gtk_widget_class_bind_template_child (widget_class, GwCaptionBar, note_row);
  gtk_widget_class_bind_template_child (widget_class, GwCaptionBar, note);
  gtk_widget_class_bind_template_child (widget_class, GwCaptionBar, action_button);
}

static void
gw_caption_bar_init (GwCaptionBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), nullptr);
  gtk_widget_set_layout_manager (
    self->note_row, gtk_custom_layout_new (get_request_mode, measure_note_row, allocate_note_row));
  g_signal_connect_object (self, "map", G_CALLBACK (announce_text), self, G_CONNECT_SWAPPED);
}
