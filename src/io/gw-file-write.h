/* Atomic file replacement. Each error message names the file. */

#pragma once

#include <gio/gio.h>

/* Replaces several files together or not at all. */
typedef struct GwTransaction GwTransaction;

/* Returns a new, empty transaction. Free it with gw_transaction_free(). */
GwTransaction *gw_transaction_new (void);

/* Writes @bytes to a temporary file beside @file, with the mode of @file and, where permitted, its
 * owner and group. Symbolic links are followed. */
[[nodiscard]] bool gw_transaction_add_file (GwTransaction *self, GFile *file, GBytes *bytes,
                                            GError **error);

/* Renames every temporary file to its target. If one rename fails, or two targets are the same
 * file, restores them all. Call it at most once, and only if every file was added. */
[[nodiscard]] bool gw_transaction_commit (GwTransaction *self, GError **error);

/* Deletes any remaining temporary files. */
void gw_transaction_free (GwTransaction *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTransaction, gw_transaction_free)

/* Atomically replaces the contents of @file with @bytes. */
[[nodiscard]] bool gw_write_file (GFile *file, GBytes *bytes, GError **error);

/* Whether @a and @b have the same path, or the same device and inode after following links. */
bool gw_is_same_file (GFile *a, GFile *b);

/* Fails if @output is the same file as @input, which may be nullptr. */
[[nodiscard]] bool gw_output_check_not_input (GFile *output, GFile *input, GError **error);
