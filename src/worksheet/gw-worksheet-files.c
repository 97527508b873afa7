#include "worksheet/gw-worksheet-files.h"

#include "formats/gw-native.h"
#include "io/gw-file-read.h"
#include "io/gw-file-write.h"

#include <glib/gi18n.h>

static bool
is_directory (GFile *file)
{
  return file != nullptr &&
         g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, nullptr) == G_FILE_TYPE_DIRECTORY;
}

/* Rejects an invalid path before @new_directory is created. */
static bool
check_output_path (GFile *file, GFile *new_directory, GError **error)
{
  g_autoptr (GFile) parent = g_file_get_parent (file);

  g_autofree char *name = g_file_get_parse_name (file);

  if (is_directory (file))
    return gw_set_error (error, GW_ERROR_INVALID, _ ("Cannot write “%s”: it is a directory."),
                         name);
  if (is_directory (parent) || (new_directory != nullptr && g_file_equal (parent, new_directory)))
    return true;

  g_autofree char *parent_name = g_file_get_parse_name (parent);

  return gw_set_error (error, GW_ERROR_INVALID,
                       _ ("Cannot write “%s”: directory “%s” does not exist."), name, parent_name);
}

static bool
has_contents (GFile *file, GBytes *bytes)
{
  g_autoptr (GBytes) actual = g_file_load_bytes (file, nullptr, nullptr, nullptr);

  return actual != nullptr && g_bytes_equal (actual, bytes);
}

static bool
add_grids (GwTransaction *transaction, const GwWorksheetSet *worksheet_set,
           const GwWorksheetFiles *files, GError **error)
{
  if (!is_directory (files->grids) &&
      !g_file_make_directory_with_parents (files->grids, nullptr, error))
    return false;

  for (uint32_t i = 0; i < worksheet_set->length; i++) {
    const GwGridData grid_data = { .problem = gw_worksheet_set_get_problem (worksheet_set, i),
                                   .coordinates = worksheet_set->coordinates };
    g_autofree char *name = g_strconcat (worksheet_set->items[i].code.text, ".grid", nullptr);
    g_autoptr (GFile) file = g_file_get_child (files->grids, name);
    g_autoptr (GBytes) bytes = gw_native_write (&grid_data);

    /* Reprinting a saved CODE.grid has that file as both input and output. */
    if (files->input != nullptr && gw_is_same_file (file, files->input) &&
        has_contents (file, bytes))
      continue;
    if (!gw_output_check_not_input (file, files->input, error) ||
        !gw_transaction_add_file (transaction, file, bytes, error))
      return false;
  }
  return true;
}

bool
gw_worksheet_set_save (const GwWorksheetSet *worksheet_set, const GwWorksheetFiles *files,
                       GBytes *sheets, GBytes *key, GError **error)
{
  g_autoptr (GwTransaction) transaction = gw_transaction_new ();

  if (gw_is_same_file (files->sheets, files->key)) {
    g_autofree char *name = gw_file_dup_display_name (files->key);

    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("The sheets and the key must be different files; both are “%s”."),
                         name);
  }

  return gw_output_check_not_input (files->sheets, files->input, error) &&
         gw_output_check_not_input (files->key, files->input, error) &&
         check_output_path (files->sheets, files->grids, error) &&
         check_output_path (files->key, files->grids, error) &&
         (files->grids == nullptr || add_grids (transaction, worksheet_set, files, error)) &&
         gw_transaction_add_file (transaction, files->sheets, sheets, error) &&
         gw_transaction_add_file (transaction, files->key, key, error) &&
         gw_transaction_commit (transaction, error);
}
