#include "ui/common/gw-key-consumer.h"
#include "ui/common/gw-queue-list-private.h"
#include "ui/common/gw-style.h"
#include "ui/common/gw-widget-utils.h"

#include <math.h>

constexpr int MIN_LINES = 2;
constexpr int CHIP_PADDING = 8;

static bool
needs_key (GwKeyConsumer *consumer, guint keyval, GdkModifierType modifiers, bool has_tab_focus)
{
  return has_tab_focus && gw_queue_list_uses_key (keyval);
}

static void
init_key_consumer (GwKeyConsumerInterface *iface)
{
  iface->needs_key = needs_key;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (GwQueueList, gw_queue_list, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GW_TYPE_KEY_CONSUMER, init_key_consumer))

int
gw_queue_list_measure_height (GwQueueList *self, int n_lines)
{
  return 2 * gw_queue_list_get_caption_height (self) +
         n_lines * gw_queue_list_get_line_height (self);
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  const bool vertical = orientation == GTK_ORIENTATION_VERTICAL;

  *minimum = vertical ? gw_queue_list_measure_height (GW_QUEUE_LIST (widget), MIN_LINES) : 0;
  *natural = *minimum;
}

/* Rebinds the rows if they are stale, or if @width, @height or the font has changed. */
static void
update_layout (GwQueueList *self, int width, int height)
{
  const int line_height = gw_queue_list_get_line_height (self);
  const int caption_height = gw_queue_list_get_caption_height (self);
  const int items_height = MAX (MIN_LINES * line_height, height - 2 * caption_height);

  if (!self->is_stale && width == self->metrics.width && items_height == self->metrics.height &&
      line_height == self->metrics.line_height)
    return;
  self->metrics = (GwQueueMetrics){
    .width = width,
    .height = items_height,
    .line_height = line_height,
    .heading_height = caption_height,
    .padding = CHIP_PADDING,
  };
  gw_queue_list_rebind_rows (self);
}

/* Allocates @box, moved down by @top and limited to @max_width, to @child. */
static void
allocate_box (GtkWidget *child, GwRectangle box, int top, int max_width)
{
  gw_widget_allocate_clamped (child, (int) box.x, top + (int) box.y,
                              MIN ((int) box.width, max_width), (int) box.height);
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GwQueueList *self = GW_QUEUE_LIST (widget);

  update_layout (self, width, height);

  const int caption_height = self->metrics.heading_height;
  const int line_height = self->metrics.line_height;
  const double progress = gw_style_get_progress (self->animation);
  const int slide_distance = self->layout.style == GW_QUEUE_STYLE_ROWS ? line_height : 0;
  const int top = caption_height + (int) lround (slide_distance * (1 - progress));
  uint32_t key_count = 0;

  if (self->is_scrolling) {
    const int bar_width = gw_measure_width (self->scrollbar);

    width -= bar_width;
    gw_widget_allocate_clamped (self->scrollbar, width, caption_height, bar_width,
                                self->layout.height);
  }
  gw_widget_allocate_clamped (GTK_WIDGET (self->front), 0, 0, width, caption_height);
  for (uint32_t i = 0; i < self->layout.items->len; i++) {
    const GwQueueItem *item = gw_queue_list_get_item (self, i);
    GtkWidget *row = self->widgets->pdata[i];

    gtk_widget_set_opacity (row, gtk_widget_has_css_class (row, "new") ? progress : 1);
    allocate_box (row, item->box, top, width);
    if (item->key_box.width > 0)
      allocate_box (self->key_labels->pdata[key_count++], item->key_box, top, width);
  }
  if (self->layout.items->len == 0)
    gw_widget_allocate_clamped (self->widgets->pdata[0], 0, top, width, line_height);
  gw_widget_allocate_clamped (GTK_WIDGET (self->back), 0,
                              top + MAX (self->layout.height, line_height), width, caption_height);
}

void
gw_queue_list_set_bind_func (GwQueueList *self, GwRowBindFunc bind_func, gpointer data)
{
  self->bind_func = bind_func;
  self->bind_data = data;
}

void
gw_queue_list_set_chip_source (GwQueueList *self, GwChipSource source)
{
  self->chip_source = source;
  gw_queue_list_invalidate (self);
}

void
gw_queue_list_set_captions (GwQueueList *self, const char *front, const char *back)
{
  gtk_label_set_label (self->front, front);
  gtk_label_set_label (self->back, back);
}

void
gw_queue_list_set_rows (GwQueueList *self, uint32_t n_rows, const uint32_t *pinned,
                        uint32_t n_pinned)
{
  self->n_rows = n_rows;
  self->highlighted_row = GW_NO_ROW;
  self->revealed_row = GW_NO_ROW;
  g_array_set_size (self->pinned, 0);
  g_array_append_vals (self->pinned, pinned, n_pinned);
  adw_animation_reset (self->animation);
  gw_queue_list_invalidate (self);
}

void
gw_queue_list_highlight_row (GwQueueList *self, int row)
{
  bool is_visible = false;

  g_clear_handle_id (&self->leave_idle_id, g_source_remove);
  if (row == self->highlighted_row)
    return;
  for (uint32_t i = 0; !self->is_stale && i < self->layout.items->len; i++)
    is_visible |= gw_queue_list_get_row (self, gw_queue_list_get_item (self, i)) == row;

  self->highlighted_row = row;
  if (!is_visible || row == GW_NO_ROW)
    self->revealed_row = row;
  gw_queue_list_invalidate (self);
}

void
gw_queue_list_animate_dequeue (GwQueueList *self)
{
  gw_style_play_animation (self->animation, GW_ANIMATION_SHORT);
}

static void
dispose (GObject *object)
{
  GwQueueList *self = GW_QUEUE_LIST (object);

  g_clear_handle_id (&self->leave_idle_id, g_source_remove);
  g_clear_object (&self->animation);
  g_clear_pointer (&self->widgets, g_ptr_array_unref);
  g_clear_pointer (&self->pinned, g_array_unref);
  g_clear_pointer (&self->key_labels, g_ptr_array_unref);
  gw_queue_layout_clear (&self->layout);
  gw_unparent_children (GTK_WIDGET (self));
  G_OBJECT_CLASS (gw_queue_list_parent_class)->dispose (object);
}

static void
gw_queue_list_class_init (GwQueueListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  g_signal_new ("row-hovered", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                nullptr, G_TYPE_NONE, 1, G_TYPE_INT);
  g_signal_new ("row-clicked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                nullptr, G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_set_css_name (widget_class, "queuelist");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-queue-list"));
  gtk_widget_class_bind_template_child (widget_class, GwQueueList, front);
  gtk_widget_class_bind_template_child (widget_class, GwQueueList, back);
  gtk_widget_class_bind_template_child (widget_class, GwQueueList, scrollbar);
  gtk_widget_class_bind_template_child (widget_class, GwQueueList, scroll);
  gtk_widget_class_bind_template_callback (widget_class, gw_queue_list_invalidate);
}

static void
gw_queue_list_init (GwQueueList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->widgets = g_ptr_array_new ();
  self->pinned = g_array_new (FALSE, FALSE, sizeof (uint32_t));
  self->key_labels = g_ptr_array_new ();
  self->layout.items = g_array_new (FALSE, FALSE, sizeof (GwQueueItem));
  /* A key can arrive before the first allocation. */
  self->metrics = (GwQueueMetrics){ .height = MIN_LINES, .line_height = 1 };
  self->animation = gw_style_create_animation (GTK_WIDGET (self), gtk_widget_queue_allocate);
  gw_queue_list_add_controllers (self);
  gw_queue_list_set_rows (self, 0, nullptr, 0);
}
