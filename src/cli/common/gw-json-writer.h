/* Streams one JSON object as a line of standard output, so that a long path needs no buffer. Each
 * @key is an unescaped ASCII name, or nullptr inside an array. */

#pragma once

#include "grid/gw-cell.h"

typedef struct {
  bool needs_comma;
} GwJsonWriter;

/* These open the object, and close it and the line. */
GwJsonWriter gw_json_writer_begin (void);
void gw_json_writer_end (GwJsonWriter *self);

/* These write the member @key with @value. */
void gw_json_writer_add_null (GwJsonWriter *self, const char *key);
void gw_json_writer_add_bool (GwJsonWriter *self, const char *key, bool value);
void gw_json_writer_add_count (GwJsonWriter *self, const char *key, uint64_t value);
void gw_json_writer_add_double (GwJsonWriter *self, const char *key, double value);
void gw_json_writer_add_string (GwJsonWriter *self, const char *key, const char *value);

/* Writes @cell as [row, column]. */
void gw_json_writer_add_cell (GwJsonWriter *self, const char *key, GwCell cell);

/* These open and close the array member @key. */
void gw_json_writer_begin_array (GwJsonWriter *self, const char *key);
void gw_json_writer_end_array (GwJsonWriter *self);

/* These open and close the object member @key. */
void gw_json_writer_begin_object (GwJsonWriter *self, const char *key);
void gw_json_writer_end_object (GwJsonWriter *self);
