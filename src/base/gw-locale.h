#pragma once

#include <glib.h>

/* Initializes the locale and gettext from the environment. Call it first in main(). */
void gw_locale_init (void);

/* Appends @sentence to @text, with the sentence separator of the current language. */
void gw_append_sentence (GString *text, const char *sentence);
