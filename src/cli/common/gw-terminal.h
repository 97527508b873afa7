/* Human-readable output. JSON, CSV and grid files bypass this module and stay UTF-8.
 *
 * Each function takes UTF-8 and writes it in the locale's encoding. A control character, including
 * a newline, or an invalid byte is written as a \xNN escape, and a tab as a space, so the text may
 * come from any file or file name. */

#pragma once

#include <glib.h>
#include <stdio.h>

/* Writes part of a line to @stream. */
void gw_terminal_print (FILE *stream, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Writes the formatted text and a newline to @stream. */
void gw_terminal_print_line (FILE *stream, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Writes each line of the multi-line @text to @stream, after @prefix. */
void gw_terminal_print_lines (FILE *stream, const char *prefix, const char *text);
