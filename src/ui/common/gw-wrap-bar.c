#include "ui/common/gw-wrap-bar.h"

#include "ui/common/gw-widget-utils.h"

constexpr int SPACING = 4;

struct _GwWrapBar {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (GwWrapBar, gw_wrap_bar, GTK_TYPE_WIDGET)

static bool
should_wrap (GtkWidget *self, int width)
{
  return width >= 0 && gw_measure_width (gtk_widget_get_first_child (self)) +
                           gw_measure_width (gtk_widget_get_last_child (self)) >
                         width;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *self)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *self, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  const bool is_stacked = orientation == GTK_ORIENTATION_VERTICAL && should_wrap (self, for_size);

  *minimum = 0;
  for (GtkWidget *child = gtk_widget_get_first_child (self); child != nullptr;
       child = gtk_widget_get_next_sibling (child)) {
    int min_size;

    gtk_widget_measure (child, orientation, -1, &min_size, nullptr, nullptr, nullptr);
    *minimum = is_stacked ? *minimum + min_size + SPACING / 2 : MAX (*minimum, min_size);
  }
  *natural = *minimum;
}

static void
size_allocate (GtkWidget *self, int width, int height, int baseline)
{
  GtkWidget *first = gtk_widget_get_first_child (self);
  GtkWidget *second = gtk_widget_get_last_child (self);
  const int second_width = gw_measure_width (second);

  if (!gtk_widget_get_visible (first)) {
    gw_widget_allocate_clamped (second, 0, 0, width, height);
  } else if (should_wrap (self, width)) {
    gw_widget_allocate_clamped (first, 0, 0, width, 0);
    gw_widget_allocate_clamped (second, 0, gw_measure_height (first, -1) + SPACING, width, 0);
  } else {
    gw_widget_allocate_clamped (first, 0, 0, width - second_width, height);
    gw_widget_allocate_clamped (second, width - second_width, 0, second_width, height);
  }
}

static void
dispose (GObject *object)
{
  gw_unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (gw_wrap_bar_parent_class)->dispose (object);
}

static void
gw_wrap_bar_class_init (GwWrapBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
}

static void
gw_wrap_bar_init (GwWrapBar *self)
{
}
