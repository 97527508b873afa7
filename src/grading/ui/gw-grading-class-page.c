#include "grading/ui/gw-grading-class-page.h"

#include "grading/ui/gw-review-view.h"
#include "ui/common/gw-widget-utils.h"

#include <glib/gi18n.h>

struct _GwGradingClassPage {
  AdwBin parent_instance;

  GtkListBox *list;
  GPtrArray *results;
};

G_DEFINE_FINAL_TYPE (GwGradingClassPage, gw_grading_class_page, ADW_TYPE_BIN)

static constexpr guint PROP_RESULTS = 1;
static guint result_activated_signal;

static GtkWidget *
create_row (const GwGradingResult *result)
{
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *top = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", lines, "activatable",
                                 result->grade != GW_GRADE_UNGRADED, nullptr);

  gtk_box_append (GTK_BOX (lines), top);
  g_object_set (gw_append_label (top, "heading"), "label", result->name, "hexpand", TRUE,
                "ellipsize", PANGO_ELLIPSIZE_MIDDLE, nullptr);
  if (result->code != nullptr)
    gtk_label_set_text (gw_append_label (top, "detail"), result->code);
  gw_append_verdict (top, result);
  g_object_set (gw_append_label (lines, "detail"), "label", result->explanation, "ellipsize",
                PANGO_ELLIPSIZE_END, nullptr);
  gtk_widget_set_tooltip_text (row, result->explanation);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, result->name,
                                  -1);
  return row;
}

static void
on_row_activated (GwGradingClassPage *self, GtkListBoxRow *row)
{
  g_signal_emit (self, result_activated_signal, 0,
                 self->results->pdata[gtk_list_box_row_get_index (row)]);
}

GPtrArray *
gw_grading_class_page_get_results (GwGradingClassPage *self)
{
  return self->results;
}

void
gw_grading_class_page_focus_selection (GwGradingClassPage *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  if (row != nullptr)
    gtk_widget_grab_focus (GTK_WIDGET (row));
}

static void
gw_grading_class_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boxed (value, GW_GRADING_CLASS_PAGE (object)->results);
}

static void
gw_grading_class_page_set_property (GObject *object, guint id, const GValue *value,
                                    GParamSpec *spec)
{
  GwGradingClassPage *self = GW_GRADING_CLASS_PAGE (object);
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != nullptr)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  g_clear_pointer (&self->results, g_ptr_array_unref);
  self->results = g_value_dup_boxed (value);
  for (guint i = 0; self->results != nullptr && i < self->results->len; i++)
    gtk_list_box_append (self->list, create_row (self->results->pdata[i]));
}

static void
gw_grading_class_page_dispose (GObject *object)
{
  g_clear_pointer (&GW_GRADING_CLASS_PAGE (object)->results, g_ptr_array_unref);
  G_OBJECT_CLASS (gw_grading_class_page_parent_class)->dispose (object);
}

static void
gw_grading_class_page_class_init (GwGradingClassPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = gw_grading_class_page_get_property;
  object_class->set_property = gw_grading_class_page_set_property;
  object_class->dispose = gw_grading_class_page_dispose;
  g_object_class_install_property (object_class, PROP_RESULTS,
                                   g_param_spec_boxed ("results", nullptr, nullptr,
                                                       G_TYPE_PTR_ARRAY,
                                                       G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  result_activated_signal =
    g_signal_new ("result-activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, nullptr,
                  nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
gw_grading_class_page_init (GwGradingClassPage *self)
{
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "show-separators", TRUE, nullptr);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Answers"), -1);
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_row_activated), self);

  GtkWidget *viewport =
    g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", self->list, nullptr);

  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", viewport, nullptr));
}
