#include "export/gw-export.h"

#include "export/gw-slides.h"
#include "io/gw-file-write.h"

#include <glib/gi18n.h>

struct _GwExport {
  GObject parent_instance;
  char *stem;
  GFile *document_file; /* Nullable. The export never overwrites it. */

  uint32_t step;
  bool is_gif_only;

  GwFrameFactory create_frames;
  void *data;
  GDestroyNotify free_data;
};

G_DEFINE_FINAL_TYPE (GwExport, gw_export, G_TYPE_OBJECT)

typedef struct {
  GwExportOptions options;
  GFile *file;
} Job;

static void
finalize (GObject *object)
{
  GwExport *self = GW_EXPORT (object);

  g_free (self->stem);
  g_clear_object (&self->document_file);
  self->free_data (self->data);
  G_OBJECT_CLASS (gw_export_parent_class)->finalize (object);
}

static void
gw_export_class_init (GwExportClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
gw_export_init (GwExport *self)
{
}

static char *
dup_file_stem (GwDocument *document)
{
  char *stem = gw_document_get_file_stem (document);

  return stem != nullptr ? stem : g_strdelimit (gw_document_get_name (document), "/", '-');
}

typedef struct {
  GwSearchTrace *trace;
  uint32_t step;
  GwCoordinateSystem coordinates;
  GwLesson *lesson; /* nullptr unless the lesson is valid for this search. */
} SearchData;

static void
free_search_data (void *data)
{
  SearchData *search = data;

  gw_search_trace_unref (search->trace);
  g_clear_pointer (&search->lesson, gw_lesson_unref);
  g_free (search);
}

static GwFrameSequence *
create_search_frames (const void *data, GwExportOptions options)
{
  const SearchData *search = data;
  const GwSlides slides = {
    .trace = search->trace,
    .coordinates = search->coordinates,
    .title = search->lesson != nullptr ? gw_lesson_get_title (search->lesson) : nullptr,
    .notes = search->lesson,
    .get_note = (GwNoteFunc) gw_lesson_get_note_excerpt,
    .with_queue = options.with_queue,
    .view_options = options.view_options,
  };

  if (options.is_whole_run)
    return gw_slides_create_frames (&slides, 0, gw_search_trace_get_step_count (search->trace));
  return gw_slides_create_frames (&slides, search->step, search->step);
}

GwExport *
gw_export_new_for_search (GwSearchPlayer *player, uint32_t pane_index)
{
  GwDocument *document = gw_search_player_get_document (player);
  const GwGridData *grid_data = gw_document_get_grid_data (document);
  const GwStepState *step_state =
    gw_search_view_model_get_step_state (gw_search_player_get_view_model (player, pane_index));

  if (step_state == nullptr)
    return nullptr;

  SearchData *search = g_new0 (SearchData, 1);
  search->trace = gw_search_trace_ref (gw_step_state_get_trace (step_state));
  search->step = gw_step_state_get_step (step_state);
  search->coordinates = grid_data->coordinates;
  if (pane_index == 0 && gw_document_get_valid_lesson (document) != nullptr)
    search->lesson = gw_lesson_ref (grid_data->lesson);

  GwExport *self = g_object_new (GW_TYPE_EXPORT, nullptr);
  self->stem = dup_file_stem (document);
  g_set_object (&self->document_file, gw_document_get_file (document));
  self->step = search->step;
  self->create_frames = create_search_frames;
  self->data = search;
  self->free_data = free_search_data;
  return self;
}

GwExport *
gw_export_new_for_animation (const char *stem, GwFrameFactory create_frames, void *data,
                             GDestroyNotify free_data)
{
  GwExport *self = g_object_new (GW_TYPE_EXPORT, nullptr);

  self->stem = g_strdup (stem);
  self->is_gif_only = true;
  self->create_frames = create_frames;
  self->data = data;
  self->free_data = free_data;
  return self;
}

bool
gw_export_is_gif_only (GwExport *self)
{
  return self->is_gif_only;
}

char *
gw_export_suggest_name (GwExport *self, GwExportOptions options)
{
  const char *extension = gw_image_format_get_extension (options.format);

  if (options.is_whole_run)
    return g_strdup_printf ("%s.%s", self->stem, extension);
  /* Translators: the name of a file, such as "maze-step-7.png". */
  return g_strdup_printf (_ ("%s-step-%u.%s"), self->stem, self->step, extension);
}

GFile *
gw_export_resolve_output_file (GwExport *self, GFile *chosen, GwExportOptions *options,
                               GError **error)
{
  g_autofree char *uri = g_file_get_uri (chosen);
  g_autofree char *extended_uri =
    g_strconcat (uri, ".", gw_image_format_get_extension (options->format), nullptr);
  g_autoptr (GFile) extended_file = g_file_new_for_uri (extended_uri);
  GwImageFormat format;

  if (gw_image_format_find (uri, &format) && (format == GW_IMAGE_GIF || !self->is_gif_only)) {
    options->format = format;
    options->is_whole_run =
      format == GW_IMAGE_GIF || (format == GW_IMAGE_PDF && options->is_whole_run);
    return g_object_ref (chosen);
  }
  if (!g_file_query_exists (extended_file, nullptr))
    return g_steal_pointer (&extended_file);

  g_autofree char *name = g_file_get_basename (extended_file);
  g_autofree char *display_name = g_filename_display_name (name);
  g_set_error (
    error, G_IO_ERROR, G_IO_ERROR_EXISTS,
    _ ("The file “%s” already exists. To replace it, enter its name with the extension."),
    display_name);
  return nullptr;
}

static void
free_job (gpointer data)
{
  Job *job = data;

  g_clear_object (&job->file);
  g_free (job);
}

/* Runs @function on a worker. Takes ownership of @task and of @job.file. */
static void
run_job (GTask *task, Job job, GTaskThreadFunc function)
{
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), free_job);
  g_task_run_in_thread (task, function);
  g_object_unref (task);
}

void
gw_export_preview_free (GwExportPreview *self)
{
  cairo_surface_destroy (self->image);
  g_free (self->summary);
  g_free (self);
}

static void
preview_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GwExport *self = source;
  g_autoptr (GwFrameSequence) frames =
    self->create_frames (self->data, ((const Job *) data)->options);
  const uint32_t step = self->is_gif_only ? frames->last : self->step;
  GwExportPreview *preview = g_new (GwExportPreview, 1);

  preview->image = gw_frame_sequence_render_frame (
    frames, (step - frames->first + frames->stride - 1) / frames->stride, 1);
  preview->n_frames = gw_frame_sequence_count_frames (frames);
  preview->summary = g_strdup (frames->summary);
  g_task_return_pointer (task, preview, (GDestroyNotify) gw_export_preview_free);
}

void
gw_export_preview_async (GwExport *self, GwExportOptions options, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data)
{
  run_job (g_task_new (self, cancellable, callback, data), (Job){ options, nullptr },
           preview_in_thread);
}

GwExportPreview *
gw_export_preview_finish (GwExport *self, GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), nullptr);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *operation)
{
  const GwExport *self = source;
  const Job *job = data;
  g_autoptr (GwFrameSequence) frames = self->create_frames (self->data, job->options);
  g_autoptr (GError) error = nullptr;
  g_autoptr (GBytes) bytes = nullptr;

  if (gw_output_check_not_input (job->file, self->document_file, &error))
    bytes = gw_encode_frames (frames, job->options.format, gw_operation_report_progress, operation);
  if (g_task_return_error_if_cancelled (task))
    return;
  if (bytes != nullptr && gw_write_file (job->file, bytes, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, g_steal_pointer (&error));
}

void
gw_export_write_async (GwExport *self, GwExportOptions options, GFile *file, GwOperation *operation,
                       GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (self, G_CANCELLABLE (operation), callback, data);

  /* A cancellation after the file is written must not be reported as a failure. */
  g_task_set_check_cancellable (task, FALSE);
  run_job (task, (Job){ options, g_object_ref (file) }, write_in_thread);
}

bool
gw_export_write_finish (GwExport *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
