#include "ui/common/gw-queue-row.h"

#include "ui/common/gw-style.h"
#include "ui/common/gw-widget-utils.h"

struct _GwQueueRow {
  GtkBox parent_instance;
  GtkLabel *marker;
  GtkLabel *title;
  GtkLabel *sum;
  GtkLabel *tag;
  GtkLabel *detail;
  char *accessible_label;
  GwQueueStyle style;
};

G_DEFINE_FINAL_TYPE (GwQueueRow, gw_queue_row, GTK_TYPE_BOX)

void
gw_queue_row_set_style (GwQueueRow *self, GwQueueStyle style)
{
  self->style = style;
  gw_style_set_class (GTK_WIDGET (self), "chip", style != GW_QUEUE_STYLE_ROWS);
}

static void
set_content (GwQueueRow *self, const GwRowContent *content, bool is_gap)
{
  const char *parts[] = { content->marker, content->sum, content->tag, content->detail };
  GString *accessible_label = g_string_new (content->title);
  const bool is_row = self->style == GW_QUEUE_STYLE_ROWS;
  const bool is_abbreviated = self->style == GW_QUEUE_STYLE_PACKED_CHIPS && !is_gap;

  gw_show_label (self->marker, is_row ? content->marker : nullptr);
  gw_show_label (self->title,
                 is_abbreviated ? gw_abbreviate_cell (content->title).text : content->title);
  gw_show_label (self->sum, is_row ? content->sum : nullptr);
  gw_show_label (self->tag, is_row ? content->tag : nullptr);
  gw_show_label (self->detail, is_row ? content->detail : nullptr);
  gtk_widget_set_hexpand (GTK_WIDGET (self->title), is_gap || !is_row);
  gtk_widget_set_hexpand (GTK_WIDGET (self->detail), content->sum == nullptr);
  gw_style_set_class (GTK_WIDGET (self), "new", content->is_new);
  gw_style_set_class (GTK_WIDGET (self), "replaced", content->is_replaced);
  gw_style_set_class (GTK_WIDGET (self), "next", content->is_next);
  gw_style_set_class (GTK_WIDGET (self), "wrong", content->is_wrong);
  gw_style_set_class (GTK_WIDGET (self), "gap", is_gap);

  for (size_t i = 0; i < G_N_ELEMENTS (parts); i++) {
    if (parts[i] != nullptr)
      g_string_append_printf (accessible_label, "; %s", parts[i]);
  }
  g_free (self->accessible_label);
  self->accessible_label = g_string_free (accessible_label, FALSE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  self->accessible_label, -1);
}

void
gw_queue_row_show (GwQueueRow *self, const GwRowContent *content)
{
  set_content (self, content, false);
}

void
gw_queue_row_show_entry (GwQueueRow *self, GwFrontierEntryText entry_text)
{
  const GwRowContent content = {
    .marker = entry_text.key.text,
    .title = entry_text.cell.text,
    .tag = entry_text.tag,
    .detail = entry_text.parent,
    .sum = entry_text.sum,
    .is_new = entry_text.change == GW_ENTRY_ADDED,
    .is_replaced = entry_text.change == GW_ENTRY_REPLACED,
    .is_next = entry_text.is_next,
    .is_wrong = entry_text.is_repeat,
  };

  gw_queue_row_show (self, &content);
  gw_frontier_entry_text_clear (&entry_text);
}

void
gw_queue_row_show_gap (GwQueueRow *self, const char *text)
{
  set_content (self, &(GwRowContent){ .title = text }, true);
}

const char *
gw_queue_row_get_accessible_label (GwQueueRow *self)
{
  return self->accessible_label;
}

/* An ellipsized detail is not drawn, because a partial coordinate is misleading. */
static void
snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkLabel *detail = GW_QUEUE_ROW (widget)->detail;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != nullptr;
       child = gtk_widget_get_next_sibling (child)) {
    if (child != GTK_WIDGET (detail) || !pango_layout_is_ellipsized (gtk_label_get_layout (detail)))
      gtk_widget_snapshot_child (widget, child, snapshot);
  }
}

static void
finalize (GObject *object)
{
  g_free (GW_QUEUE_ROW (object)->accessible_label);
  G_OBJECT_CLASS (gw_queue_row_parent_class)->finalize (object);
}

static void
gw_queue_row_class_init (GwQueueRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "queuerow");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_LIST_ITEM);
}

static void
gw_queue_row_init (GwQueueRow *self)
{
  GtkWidget *box = GTK_WIDGET (self);

  self->marker = gw_append_label (box, "marker");
  self->title = gw_append_label (box, "cell");
  self->tag = gw_append_label (box, "tag");
  self->sum = gw_append_label (box, "sum");
  self->detail = gw_append_label (box, "detail");
  g_object_set (self->marker, "xalign", 0.5, "valign", GTK_ALIGN_CENTER, nullptr);
  g_object_set (self->title, "xalign", 0.5, nullptr);
  g_object_set (self->tag, "valign", GTK_ALIGN_CENTER, nullptr);
  g_object_set (self->sum, "xalign", 1.0, "hexpand", TRUE, nullptr);
  g_object_set (self->detail, "xalign", 1.0, "ellipsize", PANGO_ELLIPSIZE_END, nullptr);
}
