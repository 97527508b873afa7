/* Checks shared by the fuzz targets. Each aborts on failure. */

#pragma once

#include "formats/gw-grid-file.h"
#include "formats/text/gw-symbol-table.h"

/* libFuzzer's entry point. Each fuzz-*.c defines it. */
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* Asserts that @message is non-empty, valid UTF-8. */
void gw_fuzz_check_message (const char *message);

/* Parses @size bytes of @data with the CLI's and the window's options. Asserts that the result is
 * an error with a message, or a valid problem that is unchanged by writing and reading it. */
void gw_fuzz_read_grid (const uint8_t *data, size_t size);

/* Calls gw_fuzz_read_grid() if @recognize accepts @data, which limits a target to one reader. */
void gw_fuzz_read_format (const uint8_t *data, size_t size, bool (*recognize) (GwStringView text));
