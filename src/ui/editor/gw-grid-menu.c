#include "ui/editor/gw-grid-menu.h"

#include "document/gw-generate-task.h"
#include "generate/gw-generator-strings.h"
#include "grid/gw-problem-edit.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/dialogs/gw-size-dialog.h"

#include <glib/gi18n.h>

constexpr int SEED_LIMIT = 100000; /* Exclusive. Keeps seeds short enough to dictate. */

struct _GwGridMenu {
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkDropDown *kind;
  GtkStringList *kind_titles;
  GtkSpinButton *seed;

  GwDocument *document;
  GwOperation *generate_operation;
};

G_DEFINE_FINAL_TYPE (GwGridMenu, gw_grid_menu, ADW_TYPE_BIN)

static guint operation_started_signal;
static GMenu *grid_menu;

static void
on_clear (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwDocument *document = GW_GRID_MENU (data)->document;

  gw_document_edit (document, gw_edit_clear (gw_document_get_problem (document)));
}

static void
on_invert (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwDocument *document = GW_GRID_MENU (data)->document;

  gw_document_edit (document, gw_edit_invert (gw_document_get_problem (document)));
}

static void
resize_grid (GtkWidget *widget, int32_t row_count, int32_t column_count)
{
  GwDocument *document = GW_GRID_MENU (widget)->document;

  gw_document_edit (document,
                    gw_edit_resize (gw_document_get_problem (document), row_count, column_count));
}

static void
on_resize (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const GwGrid *grid = gw_document_get_problem (GW_GRID_MENU (data)->document)->grid;
  const GwSizeDialogOptions options = {
    .heading = _ ("Resize Grid"),
    .accept_label = _ ("_Resize"),
    .row_count = grid->row_count,
    .column_count = grid->column_count,
    .min_side = 1,
    .max_side = GW_GRID_MAX_SIDE,
  };

  gw_show_size_dialog (data, &options, resize_grid);
}

/* The kind and seed widgets persist, so that the dialog shows their last values. */
static void
generate_grid (GtkWidget *widget, int32_t row_count, int32_t column_count)
{
  GwGridMenu *self = GW_GRID_MENU (widget);

  gtk_spin_button_update (self->seed);
  gw_operation_cancel_and_clear (&self->generate_operation);
  self->generate_operation = gw_generate_into (
    self->document,
    (GwGeneratorParams){ gtk_drop_down_get_selected (self->kind), row_count, column_count,
                         (uint32_t) gtk_spin_button_get_value (self->seed) });
  g_signal_emit (self, operation_started_signal, 0, self->generate_operation);
}

static void
on_generate (GSimpleAction *action, GVariant *kind, gpointer data)
{
  GwGridMenu *self = data;
  const GwGrid *grid = gw_document_get_problem (self->document)->grid;

  gtk_drop_down_set_selected (self->kind, (guint) g_variant_get_int32 (kind));
  gtk_spin_button_set_value (self->seed, g_random_int_range (1, SEED_LIMIT));
  generate_grid (data, grid->row_count, grid->column_count);
}

static void
on_generate_with_params (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwGridMenu *self = data;
  const GwGrid *grid = gw_document_get_problem (self->document)->grid;
  const GwSizeDialogOptions options = {
    _ ("Generate a Grid"),
    _ ("_Generate"),
    grid->row_count,
    grid->column_count,
    1,
    GW_GRID_MAX_SIDE,
    .extras = { { _ ("Seed"), GTK_WIDGET (self->seed) }, { _ ("Kind"), GTK_WIDGET (self->kind) } },
  };

  gw_show_size_dialog (data, &options, generate_grid);
}

void
gw_grid_menu_set_document (GwGridMenu *self, GwDocument *document)
{
  self->document = g_object_ref (document);
}

static void
finalize (GObject *object)
{
  g_clear_object (&GW_GRID_MENU (object)->document);
  gw_operation_cancel_and_clear (&GW_GRID_MENU (object)->generate_operation);
  G_OBJECT_CLASS (gw_grid_menu_parent_class)->finalize (object);
}

static void
create_menu (void)
{
  g_autoptr (GMenu) generators = g_menu_new ();

  grid_menu = g_menu_new ();
  g_menu_append (grid_menu, _ ("_New Grid…"), "win.new");
  g_menu_append (grid_menu, _ ("_Clear"), "grid.clear");
  g_menu_append (grid_menu, _ ("_Invert"), "grid.invert");
  g_menu_append (grid_menu, _ ("_Resize…"), "grid.resize");
  for (int kind = 0; kind < GW_N_GENERATORS; kind++) {
    g_autofree char *action = g_strdup_printf ("grid.generate(%d)", kind);

    g_menu_append (generators, gw_generator_get_title ((GwGenerator) kind), action);
  }
  g_menu_append (generators, _ ("With a _Size and Seed…"), "grid.generate-with-params");
  g_menu_append_section (grid_menu, _ ("Generate"), G_MENU_MODEL (generators));
}

static void
gw_grid_menu_class_init (GwGridMenuClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  operation_started_signal =
    g_signal_new ("operation-started", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, nullptr,
                  nullptr, nullptr, G_TYPE_NONE, 1, GW_TYPE_OPERATION);
  create_menu ();
  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-grid-menu"));
  gtk_widget_class_bind_template_child (widget_class, GwGridMenu, button);
  gtk_widget_class_bind_template_child (widget_class, GwGridMenu, kind);
  gtk_widget_class_bind_template_child (widget_class, GwGridMenu, kind_titles);
  gtk_widget_class_bind_template_child (widget_class, GwGridMenu, seed);
}

static void
gw_grid_menu_init (GwGridMenu *self)
{
  static const GActionEntry actions[] = {
    { .name = "clear", .activate = on_clear },
    { .name = "invert", .activate = on_invert },
    { .name = "resize", .activate = on_resize },
    { .name = "generate", .parameter_type = "i", .activate = on_generate },
    { .name = "generate-with-params", .activate = on_generate_with_params },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  gw_add_actions (GTK_WIDGET (self), "grid", actions, G_N_ELEMENTS (actions));
  gw_set_menu (self->button, grid_menu);
  for (int kind = 0; kind < GW_N_GENERATORS; kind++)
    gtk_string_list_append (self->kind_titles, gw_generator_get_title ((GwGenerator) kind));
}
