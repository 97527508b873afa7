/* An immutable snapshot of something to export, such as a search. Previews and files are
 * produced on worker threads. */

#pragma once

#include "export/gw-image-encoder.h"
#include "playback/gw-search-player.h"
#include "render/gw-view-options.h"

#define GW_TYPE_EXPORT (gw_export_get_type ())
G_DECLARE_FINAL_TYPE (GwExport, gw_export, GW, EXPORT, GObject)

typedef struct {
  GwImageFormat format;
  bool is_whole_run;
  bool with_queue;
  GwViewOptions view_options;
} GwExportOptions;

typedef struct {
  cairo_surface_t *image;
  uint32_t n_frames;
  char *summary; /* Empty unless steps are left out. */
} GwExportPreview;

/* Frees @self and its members. */
void gw_export_preview_free (GwExportPreview *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwExportPreview, gw_export_preview_free)

/* Returns a new export of pane @pane_index of @player at its current step, or nullptr until that
 * search is recorded. */
GwExport *gw_export_new_for_search (GwSearchPlayer *player, uint32_t pane_index);

/* Returns the new frames of an export. Called on a worker thread; the frames may borrow @data. */
typedef GwFrameSequence *(*GwFrameFactory) (const void *data, GwExportOptions options);

/* Returns a new export that can only be a GIF of the frames that @create_frames returns. Copies
 * @stem, the suggested file name without extension. Frees @data with @free_data. */
GwExport *gw_export_new_for_animation (const char *stem, GwFrameFactory create_frames, void *data,
                                       GDestroyNotify free_data);

/* Returns whether GIF is the only format that @self supports. */
bool gw_export_is_gif_only (GwExport *self);

/* Returns a new file name for @options, such as "maze-step-7.png". */
char *gw_export_suggest_name (GwExport *self, GwExportOptions options);

/* Returns a new reference to the output file for the user's choice @chosen. A supported
 * extension updates @options; otherwise the extension of @options is appended. Returns nullptr and
 * sets @error if the appended name already exists. */
[[nodiscard]] GFile *gw_export_resolve_output_file (GwExport *self, GFile *chosen,
                                                    GwExportOptions *options, GError **error);

/* Renders a preview for @options, then calls @callback with @data. @cancellable is nullable. */
void gw_export_preview_async (GwExport *self, GwExportOptions options, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer data);

/* Returns the new preview from @result, or nullptr if it was cancelled. */
GwExportPreview *gw_export_preview_finish (GwExport *self, GAsyncResult *result);

/* Writes @file atomically according to @options, reporting progress to @operation, then calls
 * @callback with @data. Fails if @file is the document's file. */
void gw_export_write_async (GwExport *self, GwExportOptions options, GFile *file,
                            GwOperation *operation, GAsyncReadyCallback callback, gpointer data);

/* Returns whether the write of @result succeeded; otherwise sets @error. */
[[nodiscard]] bool gw_export_write_finish (GwExport *self, GAsyncResult *result, GError **error);
