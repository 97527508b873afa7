/* A GIO module that the window tests load into the program on GTK 4.10 and later. There, the
 * accessible bounds of a widget omit the padding of its ancestors and the position of its popover,
 * and are arbitrary if it is hidden, so they cannot be used for pointer input. */

/* The patched interface is newer than the minimum GTK version. */
#undef GDK_VERSION_MAX_ALLOWED

#include <adwaita.h>

/* Returns the origin of the content box of @widget, relative to its toplevel surface. */
static graphene_point_t
get_surface_origin (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = gtk_native_get_surface (native);
  graphene_point_t point = { 0, 0 };
  double x;
  double y;

  if (!gtk_widget_compute_point (widget, GTK_WIDGET (native), &GRAPHENE_POINT_INIT (0, 0), &point))
    return point;
  gtk_native_get_surface_transform (native, &x, &y);
  for (; GDK_IS_POPUP (surface); surface = gdk_popup_get_parent (GDK_POPUP (surface))) {
    x += gdk_popup_get_position_x (GDK_POPUP (surface));
    y += gdk_popup_get_position_y (GDK_POPUP (surface));
  }
  return GRAPHENE_POINT_INIT (roundf (point.x + (float) x), roundf (point.y + (float) y));
}

/* Gets the content box of @self relative to its parent's. Unmapped widgets and tooltips have size
 * 0. */
static gboolean
get_widget_bounds (GtkAccessible *self, int *x, int *y, int *width, int *height)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *parent = gtk_widget_get_parent (widget);

  *x = *y = *width = *height = 0;
  if (!gtk_widget_get_mapped (widget) ||
      g_str_equal (G_OBJECT_TYPE_NAME (self), "GtkTooltipWindow"))
    return TRUE;
  if (parent != nullptr) {
    *x = (int) (get_surface_origin (widget).x - get_surface_origin (parent).x);
    *y = (int) (get_surface_origin (widget).y - get_surface_origin (parent).y);
  }
  *width = MAX (1, gtk_widget_get_width (widget));
  *height = MAX (1, gtk_widget_get_height (widget));
  return TRUE;
}

/* A page is the accessible parent of a stack's child, and must not add the child's offset again. */
static gboolean
get_page_bounds (GtkAccessible *self, int *x, int *y, int *width, int *height)
{
  g_autoptr (GtkWidget) child = nullptr;

  g_object_get (self, "child", &child, nullptr);
  get_widget_bounds (GTK_ACCESSIBLE (child), x, y, width, height);
  *x = *y = 0;
  return TRUE;
}

static GtkAccessibleInterface *
get_interface (GType type)
{
  return g_type_interface_peek (g_type_class_ref (type), GTK_TYPE_ACCESSIBLE);
}

void
g_io_module_load (GIOModule *module)
{
  g_type_module_use (G_TYPE_MODULE (module));
  get_interface (GTK_TYPE_WIDGET)->get_bounds = get_widget_bounds;
  get_interface (GTK_TYPE_STACK_PAGE)->get_bounds = get_page_bounds;
  if (g_type_is_a (ADW_TYPE_VIEW_STACK_PAGE, GTK_TYPE_ACCESSIBLE))
    get_interface (ADW_TYPE_VIEW_STACK_PAGE)->get_bounds = get_page_bounds;
}

void
g_io_module_unload (GIOModule *module)
{
}
