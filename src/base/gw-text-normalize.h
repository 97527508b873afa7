/* Maps the punctuation of input methods and word processors to ASCII. */

#pragma once

#include "base/gw-string-view.h"

/* Returns a new copy of @text with ASCII in place of full-width characters and curly quotes, or
 * nullptr if it has none of those. */
GString *gw_text_normalize_to_ascii (GwStringView text);

/* Like gw_text_normalize_to_ascii(), but also repairs invalid UTF-8 in @text and maps U+3000 to a
 * space. For entries, options and file names. Always returns a new string. */
char *gw_text_normalize_input (const char *text);
