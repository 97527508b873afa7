/* g_file_replace_contents() can leave a partial file on a full disk, and g_file_set_contents_full()
 * keeps neither mode nor owner. Neither can defer its rename. */

#include "io/gw-file-write.h"

#include "base/gw-error.h"
#include "io/gw-file-read.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
  char *display_name;
  char *target_path;
  char *temp_path;   /* The new contents; nullptr once renamed to target_path. */
  char *backup_path; /* The old contents during a commit, or nullptr. */
  ino_t inode;       /* Of the new contents. */
  dev_t device;
} Replacement;

struct GwTransaction {
  GArray *replacements;
};

/* Sets @error from errno. Returns false. */
static bool
set_error_from_errno (const Replacement *self, GError **error)
{
  const int error_number = errno;
  const int code = g_file_error_from_errno (error_number);
  const char *name = self->display_name;
  g_autofree char *directory_path = g_path_get_dirname (self->target_path);
  g_autofree char *directory = g_filename_display_name (directory_path);

  switch (error_number) {
  case ENOENT:
  case ENOTDIR:
    g_set_error (error, G_FILE_ERROR, code, _ ("Cannot write “%s”: directory “%s” does not exist."),
                 name, directory);
    break;
  case EACCES:
  case EPERM:
  case EROFS:
    g_set_error (error, G_FILE_ERROR, code,
                 _ ("Cannot write “%s”: directory “%s” is not writable."), name, directory);
    break;
  case ENOSPC:
    g_set_error (error, G_FILE_ERROR, code, _ ("Cannot write “%s”: the disk is full."), name);
    break;
  case ENAMETOOLONG:
    g_set_error (error, G_FILE_ERROR, code, _ ("Cannot write “%s”: the file name is too long."),
                 name);
    break;
  default:
    g_set_error (error, G_FILE_ERROR, code, _ ("Cannot write “%s”: %s."), name,
                 g_strerror (error_number));
  }
  return false;
}

/* Creates an empty file beside the target. Returns its descriptor and sets @temp_path, or
 * returns -1. */
static int
open_temp_file (const Replacement *self, int mode, char **temp_path, GError **error)
{
  g_autofree char *directory = g_path_get_dirname (self->target_path);
  g_autofree char *path = g_build_filename (directory, ".gridwave-XXXXXX", nullptr);
  const int fd = g_mkstemp_full (path, O_WRONLY | O_CLOEXEC, mode);

  if (fd < 0)
    set_error_from_errno (self, error);
  else
    *temp_path = g_steal_pointer (&path);
  return fd;
}

/* Best effort: only root may change the owner, only a member may set the group, and FAT stores
 * neither these nor the mode. */
static void
copy_permissions (int fd, const GStatBuf *original)
{
  const bool has_group = fchown (fd, (uid_t) -1, original->st_gid) == 0;
  const bool has_owner = fchown (fd, original->st_uid, (gid_t) -1) == 0;

  (void) fchmod (fd, original->st_mode & (has_owner && has_group ? ALLPERMS : ACCESSPERMS));
}

static bool
write_and_sync (int fd, GBytes *bytes)
{
  size_t size;
  const char *data = g_bytes_get_data (bytes, &size);

  for (size_t offset = 0; offset < size;) {
    const ssize_t byte_count = write (fd, data + offset, size - offset);

    if (byte_count < 0 && errno != EINTR)
      return false;
    offset += (size_t) MAX (byte_count, 0);
  }
  return g_fsync (fd) == 0;
}

static bool
write_temp_file (Replacement *self, GFile *file, GBytes *bytes, GError **error)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *resolved_path = path != nullptr ? realpath (path, nullptr) : nullptr;
  const bool exists = resolved_path != nullptr;
  GStatBuf status = {};
  bool is_written;
  int fd;

  if (path == nullptr) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("Cannot write “%s”: atomic replacement requires a local file system."),
                 self->display_name);
    return false;
  }
  if (exists &&
      (g_stat (path, &status) != 0 || g_access (path, W_OK) != 0 || !S_ISREG (status.st_mode))) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                 _ ("Cannot write “%s”: the file is read-only or is not a regular file."),
                 self->display_name);
    return false;
  }

  self->target_path = g_strdup (exists ? resolved_path : path);
  fd = open_temp_file (self, exists ? 0600 : 0666, &self->temp_path, error);
  if (fd < 0)
    return false;
  if (exists)
    copy_permissions (fd, &status);
  is_written =
    (write_and_sync (fd, bytes) && fstat (fd, &status) == 0) || set_error_from_errno (self, error);
  self->inode = status.st_ino;
  self->device = status.st_dev;
  (void) close (fd);
  return is_written;
}

static void
clear_replacement (gpointer data)
{
  Replacement *self = data;

  if (self->temp_path != nullptr)
    (void) g_unlink (self->temp_path);
  g_free (self->display_name);
  g_free (self->target_path);
  g_free (self->temp_path);
  g_free (self->backup_path);
}

GwTransaction *
gw_transaction_new (void)
{
  GwTransaction *self = g_new (GwTransaction, 1);

  self->replacements = g_array_new (FALSE, FALSE, sizeof (Replacement));
  g_array_set_clear_func (self->replacements, clear_replacement);
  return self;
}

void
gw_transaction_free (GwTransaction *self)
{
  g_array_unref (self->replacements);
  g_free (self);
}

bool
gw_transaction_add_file (GwTransaction *self, GFile *file, GBytes *bytes, GError **error)
{
  Replacement replacement = { .display_name = gw_file_dup_display_name (file) };
  const bool is_written = write_temp_file (&replacement, file, bytes, error);

  g_array_append_val (self->replacements, replacement);
  return is_written;
}

/* Renames rather than links the target, since FAT has no hard links. */
static bool
back_up_target (Replacement *self, GError **error)
{
  g_autofree char *backup_path = nullptr;
  const int fd = open_temp_file (self, 0600, &backup_path, error);
  bool is_missing;

  if (fd < 0)
    return false;
  (void) close (fd);
  if (g_rename (self->target_path, backup_path) == 0) {
    self->backup_path = g_steal_pointer (&backup_path);
    return true;
  }
  is_missing = errno == ENOENT || set_error_from_errno (self, error);
  (void) g_unlink (backup_path);
  return is_missing;
}

/* Two paths to a file that does not exist yet (through a link, or in a case-insensitive file
 * system) can be compared only after the first has been created. */
static bool
check_target_is_distinct (const Replacement *replacements, guint index, GError **error)
{
  GStatBuf status;

  if (g_stat (replacements[index].target_path, &status) != 0)
    return true;
  for (guint i = 0; i < index; i++) {
    if (replacements[i].device == status.st_dev && replacements[i].inode == status.st_ino)
      return gw_set_error (error, GW_ERROR_INVALID,
                           _ ("Cannot write “%s”: it is the same file as “%s”."),
                           replacements[index].display_name, replacements[i].display_name);
  }
  return true;
}

static bool
rename_temp_file (Replacement *self, GError **error)
{
  if (g_rename (self->temp_path, self->target_path) != 0)
    return set_error_from_errno (self, error);
  g_clear_pointer (&self->temp_path, g_free);
  return true;
}

static void
restore_target (const Replacement *self)
{
  if (self->backup_path != nullptr)
    (void) g_rename (self->backup_path, self->target_path);
  else if (self->temp_path == nullptr)
    (void) g_unlink (self->target_path);
}

bool
gw_transaction_commit (GwTransaction *self, GError **error)
{
  Replacement *replacements = &g_array_index (self->replacements, Replacement, 0);
  const guint replacement_count = self->replacements->len;
  bool is_committed = true;

  /* The last rename is never undone, so it needs no backup. */
  for (guint i = 0; i < replacement_count && is_committed; i++) {
    is_committed = check_target_is_distinct (replacements, i, error) &&
                   (i + 1 == replacement_count || back_up_target (&replacements[i], error)) &&
                   rename_temp_file (&replacements[i], error);
  }
  for (guint i = 0; i < replacement_count; i++) {
    if (!is_committed)
      restore_target (&replacements[i]);
    else if (replacements[i].backup_path != nullptr)
      (void) g_unlink (replacements[i].backup_path);
  }
  return is_committed;
}

bool
gw_write_file (GFile *file, GBytes *bytes, GError **error)
{
  g_autoptr (GwTransaction) transaction = gw_transaction_new ();

  return gw_transaction_add_file (transaction, file, bytes, error) &&
         gw_transaction_commit (transaction, error);
}

bool
gw_is_same_file (GFile *a, GFile *b)
{
  g_autofree char *a_id = gw_file_query_attribute (a, G_FILE_ATTRIBUTE_ID_FILE);
  g_autofree char *b_id = gw_file_query_attribute (b, G_FILE_ATTRIBUTE_ID_FILE);

  return g_file_equal (a, b) || (a_id != nullptr && g_strcmp0 (a_id, b_id) == 0);
}

bool
gw_output_check_not_input (GFile *output, GFile *input, GError **error)
{
  g_autofree char *name = gw_file_dup_display_name (output);

  if (input == nullptr || !gw_is_same_file (output, input))
    return true;
  return gw_set_error (error, GW_ERROR_INVALID,
                       _ ("Cannot write “%s”: the output would replace the input file."), name);
}
