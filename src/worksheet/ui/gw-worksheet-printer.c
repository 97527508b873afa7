#include "worksheet/ui/gw-worksheet-printer.h"

#include "worksheet/gw-worksheet-pages.h"

#include <glib/gi18n.h>

/* Heap-allocated, because a print preview outlives gw_print_worksheets(). */
typedef struct {
  GwWorksheetSet *worksheet_set;
  GwWorksheetLayout layout;
} PrintJob;

static void
free_job (gpointer job, GClosure *closure)
{
  gw_worksheet_set_unref (((PrintJob *) job)->worksheet_set);
  g_free (job);
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, const PrintJob *job)
{
  gw_worksheet_paint_page (
    &job->layout, (uint32_t) page, gtk_print_context_get_cairo_context (context),
    gtk_print_context_get_width (context), gtk_print_context_get_height (context));
}

GwPaperSize
gw_get_default_paper_size (void)
{
  return g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER) ? GW_PAPER_LETTER
                                                                            : GW_PAPER_A4;
}

bool
gw_print_worksheets (GtkWindow *parent, GwWorksheetSet *worksheet_set, GwWorksheetPart part,
                     GwPaperSize paper, GError **error)
{
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GtkPaperSize) size =
    gtk_paper_size_new (paper == GW_PAPER_A4 ? GTK_PAPER_NAME_A4 : GTK_PAPER_NAME_LETTER);
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  const char *name = part == GW_WORKSHEET_PART_KEY ? _ ("Key") : _ ("Worksheets");
  PrintJob *job = g_new (PrintJob, 1);

  *job = (PrintJob){ gw_worksheet_set_ref (worksheet_set),
                     gw_worksheet_layout_make (worksheet_set, part, paper) };
  gtk_page_setup_set_paper_size (setup, size);

  /* Printing on both sides would give one learner two sheets. */
  if (job->layout.pages_per_sheet % 2 == 1)
    gtk_print_settings_set_duplex (settings, GTK_PRINT_DUPLEX_SIMPLEX);
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
  g_object_set (operation, "job-name", name, "default-page-setup", setup, "print-settings",
                settings, "use-full-page", TRUE, "unit", GTK_UNIT_POINTS, "n-pages",
                (int) gw_worksheet_layout_count_pages (&job->layout), nullptr);
  g_signal_connect_data (operation, "draw-page", G_CALLBACK (on_draw_page), job, free_job,
                         G_CONNECT_DEFAULT);
  return gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent,
                                  error) != GTK_PRINT_OPERATION_RESULT_ERROR;
}
