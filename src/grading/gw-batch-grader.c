#include "grading/gw-batch-grader.h"

#include "base/gw-error.h"
#include "base/gw-locale.h"
#include "base/gw-text-normalize.h"
#include "generate/gw-exercise.h"
#include "grading/gw-grading-strings.h"
#include "io/gw-directory.h"
#include "io/gw-file-read.h"

#include <glib/gi18n.h>
#include <string.h>

#define PRINTABLE_PUNCTUATION " !\"#$%&'()*+,/:;<=>?@[\\]^`{|}"

/* A grid that answers are graded against. One from a directory is loaded on first use. */
typedef struct {
  GFile *file;
  char *code;
  char *normalized_code;
  GwGrader *grader;
  GwCoordinateSystem coordinates;
  GwMistake mistake;
} ReferenceGrid;

struct GwBatchGrader {
  GwGradingOptions options;
  GPtrArray *references;
  GwGridLoader load; /* nullptr unless the grids are in a directory. */
  gpointer load_data;
};

static void
clear_result (gpointer data)
{
  GwGradingResult *self = data;

  g_free (self->name);
  g_free (self->code);
  g_free (self->verdict);
  g_free (self->explanation);
  gw_answer_analysis_clear (&self->analysis);
}

GwGradingResult *
gw_grading_result_ref (GwGradingResult *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
gw_grading_result_unref (GwGradingResult *self)
{
  g_atomic_rc_box_release_full (self, clear_result);
}

static void
free_reference (gpointer data)
{
  ReferenceGrid *reference = data;

  g_clear_object (&reference->file);
  g_clear_pointer (&reference->grader, gw_grader_free);
  g_free (reference->code);
  g_free (reference->normalized_code);
  g_free (reference);
}

static GwBatchGrader *
create_batch_grader (GwGradingOptions options)
{
  GwBatchGrader *self = g_new0 (GwBatchGrader, 1);

  self->options = options;
  self->references = g_ptr_array_new_with_free_func (free_reference);
  return self;
}

void
gw_batch_grader_free (GwBatchGrader *self)
{
  g_ptr_array_unref (self->references);
  g_free (self);
}

static void
set_reference_data (const GwBatchGrader *self, ReferenceGrid *reference,
                    const GwGridData *grid_data)
{
  GwProblem template = *grid_data->problem;

  reference->mistake = template.config.mistake;
  if (reference->code == nullptr)
    template.config.mistake = GW_MISTAKE_NONE;
  reference->grader = gw_grader_new (&template, self->options.strict_order);
  reference->coordinates = grid_data->coordinates;
}

GwBatchGrader *
gw_batch_grader_new (const GwGridData *grid_data, GwGradingOptions options)
{
  GwBatchGrader *self = create_batch_grader (options);
  ReferenceGrid *reference = g_new0 (ReferenceGrid, 1);

  set_reference_data (self, reference, grid_data);
  g_ptr_array_add (self->references, reference);
  return self;
}

/* Returns a new string, in which a code is found however it was typed. */
static char *
normalize_code (const char *text)
{
  g_autofree char *plain = gw_text_normalize_input (text);

  return gw_short_code_normalize (plain);
}

/* Takes @code. */
static ReferenceGrid *
add_coded_reference (GwBatchGrader *self, char *code)
{
  ReferenceGrid *reference = g_new0 (ReferenceGrid, 1);

  reference->code = code;
  reference->normalized_code = normalize_code (code);
  g_ptr_array_add (self->references, reference);
  return reference;
}

GwBatchGrader *
gw_batch_grader_new_for_directory (GFile *directory, GwGradingOptions options, GwGridLoader load,
                                   gpointer data, GError **error)
{
  g_autoptr (GwBatchGrader) self = create_batch_grader (options);
  g_autoptr (GPtrArray) files = gw_list_directory (directory, error);
  g_autofree char *directory_name = gw_file_dup_display_name (directory);

  if (files == nullptr)
    return nullptr;
  self->load = load;
  self->load_data = data;

  for (guint i = 0; i < files->len; i++) {
    g_autofree char *name = gw_file_dup_display_name (files->pdata[i]);

    if (gw_is_worksheet_grid_file (files->pdata[i])) {
      ReferenceGrid *reference = add_coded_reference (self, g_strndup (name, strcspn (name, ".")));

      reference->file = g_object_ref (files->pdata[i]);
    }
  }
  if (self->references->len > 0)
    return g_steal_pointer (&self);

  gw_set_error (error, GW_ERROR_INVALID,
                _ ("This folder has no grid that is named by its code, as CODE.grid."));
  gw_prefix_error_with_name (directory_name, error);
  return nullptr;
}

/* Returns a new array of the references whose codes are anywhere in @path. */
static GPtrArray *
find_references (const GwBatchGrader *self, const char *path)
{
  g_autofree char *normalized = normalize_code (path);
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; i < self->references->len; i++) {
    ReferenceGrid *reference = self->references->pdata[i];

    if (strstr (normalized, reference->normalized_code) != nullptr)
      g_ptr_array_add (found, reference);
  }
  return found;
}

GwBatchGrader *
gw_batch_grader_new_for_code (const GwGridData *grid_data, GwGradingOptions options)
{
  GwBatchGrader *self = create_batch_grader (options);

  set_reference_data (
    self,
    add_coded_reference (self, g_strdup (gw_problem_get_short_code (grid_data->problem).text)),
    grid_data);
  return self;
}

bool
gw_batch_grader_matches_code (const GwBatchGrader *self, const char *path)
{
  g_autoptr (GPtrArray) found = find_references (self, path);

  return found->len > 0;
}

static ReferenceGrid *
choose_reference (GwBatchGrader *self, const char *name, GError **error)
{
  g_autoptr (GPtrArray) found = nullptr;
  ReferenceGrid *reference = self->references->pdata[0];

  if (reference->code == nullptr)
    return reference;

  found = find_references (self, name);
  if (found->len == 0) {
    gw_set_error (
      error, GW_ERROR_INVALID,
      self->load != nullptr
        ? _ ("Its name has the code of none of these grids. Add its worksheet’s code, or "
             "use the folder of grids that was saved with its worksheet.")
        : _ ("Other answers have the code of the current grid in their names, but this one does "
             "not. Add the code, or choose the folder of grids."));
    return nullptr;
  }
  reference = found->pdata[0];
  if (found->len > 1) {
    gw_set_error (error, GW_ERROR_AMBIGUOUS,
                  _ ("Its name has two codes, %s and %s. Keep only one."), reference->code,
                  ((const ReferenceGrid *) found->pdata[1])->code);
    return nullptr;
  }
  return reference;
}

static bool
load_reference (const GwBatchGrader *self, ReferenceGrid *reference, GError **error)
{
  g_auto (GwGridData) grid_data = {};

  if (reference->grader != nullptr)
    return true;
  if (!self->load (reference->file, self->load_data, &grid_data, error))
    return false;
  set_reference_data (self, reference, &grid_data);
  return true;
}

static bool
grade_text (const GwBatchGrader *self, const ReferenceGrid *reference, GBytes *bytes,
            GwGradingResult *result, GError **error)
{
  g_autoptr (GBytes) text =
    g_bytes_get_size (bytes) > 0 ? gw_decode_text (bytes, error) : g_bytes_ref (bytes);

  if (text == nullptr)
    return false;
  result->coordinates = reference->coordinates;
  if (!gw_answer_grade (text, reference->grader, self->options, &result->coordinates,
                        &result->analysis, error))
    return false;

  result->grade =
    result->analysis.error == GW_ANSWER_ERROR_NONE ? GW_GRADE_CORRECT : GW_GRADE_INCORRECT;
  result->verdict = gw_describe_answer_analysis (&result->analysis);
  result->explanation =
    gw_explain_answer_analysis (&result->analysis, (GwGradingContext){
                                                     .used = result->coordinates,
                                                     .expected = reference->coordinates,
                                                     .mistake = reference->mistake,
                                                     .asks_for_mistake = reference->code != nullptr,
                                                   });
  return true;
}

static GwGradingResult *
create_result (const char *name)
{
  GwGradingResult *self = g_atomic_rc_box_new0 (GwGradingResult);

  /* Control characters and invalid UTF-8 become %XX, so that different names stay different. */
  self->name = g_uri_escape_string (name, PRINTABLE_PUNCTUATION, TRUE);
  return self;
}

static GwGradingResult *
set_ungraded (GwGradingResult *self, const char *cause)
{
  gw_answer_analysis_clear (&self->analysis);
  self->analysis = (GwAnswerAnalysis){};
  self->grade = GW_GRADE_UNGRADED;
  g_free (self->verdict);
  self->verdict = g_strdup (_ ("Not marked"));
  g_free (self->explanation);
  self->explanation = g_strdup (cause);
  return self;
}

GwGradingResult *
gw_batch_grader_grade_stream (GwBatchGrader *self, GInputStream *stream, const char *name)
{
  GwGradingResult *result = create_result (name);
  g_autoptr (GError) error = nullptr;
  ReferenceGrid *reference = choose_reference (self, name, &error);
  g_autoptr (GBytes) bytes = reference != nullptr && load_reference (self, reference, &error)
                               ? gw_stream_read_bytes (stream, nullptr, &error)
                               : nullptr;

  result->code = reference != nullptr ? g_strdup (reference->code) : nullptr;
  if (bytes == nullptr || !grade_text (self, reference, bytes, result, &error))
    return set_ungraded (result, error->message);
  return result;
}

GwGradingResult *
gw_batch_grader_grade_file (GwBatchGrader *self, GFile *file, const char *name)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (GInputStream) stream = gw_file_open (file, nullptr, &error);

  if (stream != nullptr)
    return gw_batch_grader_grade_stream (self, stream, name);
  return set_ungraded (create_result (name),
                       g_error_matches (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY)
                         ? _ ("This folder is empty or unreadable, or is a symbolic link.")
                         : error->message);
}

/* Returns the kind that @result can only be, or GW_ANSWER_KIND_ANY. */
static GwAnswerKind
get_exclusive_kind (const GwGradingResult *result)
{
  return result->analysis.path.is_correct_dequeues ? GW_ANSWER_KIND_ANY : result->analysis.kind;
}

static void
append_stack_remark (GwGradingResult *result)
{
  GString *text = g_string_new (result->explanation);

  gw_append_sentence (
    text, _ ("It is also exactly what BFS dequeues when its queue is used as a stack. If you asked "
             "for the dequeue order, set the kind of answer (--dequeues)."));
  g_free (result->explanation);
  result->explanation = g_string_free (text, FALSE);
}

void
gw_batch_grader_finish_batch (const GwBatchGrader *self, GPtrArray *results)
{
  uint32_t counts[GW_N_ANSWER_KINDS] = {};

  if (self->options.kind != GW_ANSWER_KIND_ANY)
    return;
  for (guint i = 0; i < results->len; i++)
    counts[get_exclusive_kind (results->pdata[i])]++;

  for (guint i = 0; i < results->len; i++) {
    GwGradingResult *result = results->pdata[i];
    const GwAnswerAnalysis *analysis = &result->analysis;

    if (result->grade != GW_GRADE_CORRECT || analysis->format == GW_ANSWER_FORMAT_BOTH)
      continue;
    if (get_exclusive_kind (result) == GW_ANSWER_KIND_PATH &&
        counts[GW_ANSWER_KIND_DEQUEUES] > counts[GW_ANSWER_KIND_PATH])
      set_ungraded (result, _ ("It is a correct path, but most of the answers give the dequeue "
                               "order. Set the kind of answer (--dequeues or --path)."));
    else if (analysis->dequeues.is_complete_path &&
             counts[GW_ANSWER_KIND_PATH] > counts[GW_ANSWER_KIND_DEQUEUES])
      set_ungraded (result, _ ("It is a correct dequeue order, but most of the answers give a "
                               "path. Set the kind of answer (--dequeues or --path)."));
    else if (results->len == 1 && analysis->path.is_stack_dequeues && analysis->has_cell_per_line)
      append_stack_remark (result);
  }
}
