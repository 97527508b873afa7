/* Size-limited file reading and text decoding, shared by all readers. */

#pragma once

#include "base/gw-string-view.h"

#include <gio/gio.h>
#include <stdint.h>

/* Without it, Excel does not read a file as UTF-8. */
#define GW_BYTE_ORDER_MARK "\xef\xbb\xbf"

constexpr int GW_MAX_FILE_MEBIBYTES = 128;
constexpr int GW_MAX_FILE_BYTES = GW_MAX_FILE_MEBIBYTES << 20;

/* Opens @file and returns a new stream. Fails above GW_MAX_FILE_BYTES. Sets @etag (nullable) to a
 * new string, or to nullptr if @file has no entity tag. */
[[nodiscard]] GInputStream *gw_file_open (GFile *file, char **etag, GError **error);

/* Whether input that begins with the @size bytes at @data may contain NUL bytes. */
typedef bool (*GwBinaryPredicate) (const uint8_t *data, size_t size);

/* Returns the contents of @stream as new bytes. Fails above GW_MAX_FILE_BYTES. Stops early after a
 * NUL byte, so that reading /dev/zero terminates, unless @allows_binary (nullable) returns true. */
[[nodiscard]] GBytes *gw_stream_read_bytes (GInputStream *stream, GwBinaryPredicate allows_binary,
                                            GError **error);

/* Returns a new reference to @bytes as non-empty, valid UTF-8 without a byte-order mark or NUL
 * bytes. Each invalid byte becomes U+FFFD; valid text is not copied. Fails for empty or oversized
 * input, UTF-16, a spreadsheet workbook or other binary data. */
[[nodiscard]] GBytes *gw_decode_text (GBytes *bytes, GError **error);

/* Fails, with the line number, unless the non-empty @bytes are valid UTF-8. */
[[nodiscard]] bool gw_check_utf8 (GBytes *bytes, GError **error);

/* Returns a view that borrows the data of the non-empty @bytes. */
GwStringView gw_bytes_get_string_view (GBytes *bytes);

/* Returns the base name of @file as a new UTF-8 string, for messages. */
char *gw_file_dup_display_name (GFile *file);

/* Returns @attribute of @file as a new string, or nullptr if either does not exist. */
char *gw_file_query_attribute (GFile *file, const char *attribute);

/* Prefixes the message of @error with @name. Returns false. */
bool gw_prefix_error_with_name (const char *name, GError **error);

/* Sets @error to report that a file exceeds GW_MAX_FILE_BYTES. Returns false. */
bool gw_set_file_too_large_error (GError **error);
