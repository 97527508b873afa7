#include "base/gw-locale.h"

#include "gw-config.h"

#include <glib/gi18n.h>
#include <locale.h>

#define TRANSLATABLE_C_LOCALE "C_ZZ.UTF-8"

/* gettext does not translate in the C locale, the only one on some systems, although GLib still
 * selects the lessons' translations. With a territory in the locale name, glibc loads the same
 * locale data and gettext translates. */
static void
enable_translation_in_c_locale (void)
{
  const char *const *language_names = g_get_language_names ();
  g_autofree char *languages = g_strjoinv (":", (char **) language_names);

  if (g_str_equal (language_names[0], "C") || g_str_has_prefix (language_names[0], "C.") ||
      setlocale (LC_ALL, TRANSLATABLE_C_LOCALE) == nullptr)
    return;

  /* GTK sets the locale again, and Fontconfig would look for a language in its name. */
  g_setenv ("LANGUAGE", languages, TRUE);
  g_setenv ("FC_LANG", languages, FALSE);
  g_setenv ("LC_ALL", TRANSLATABLE_C_LOCALE, TRUE);
}

static void
configure_language (void)
{
  const char *locale = setlocale (LC_ALL, "") != nullptr ? setlocale (LC_MESSAGES, nullptr) : "C";

  /* Scripts set LC_ALL=C to get untranslated output. */
  if (g_strcmp0 (g_getenv ("LC_ALL"), "C") == 0)
    g_unsetenv ("LANGUAGE");
  else if (g_str_equal (locale, "C") || g_str_has_prefix (locale, "C."))
    enable_translation_in_c_locale ();
}

void
gw_locale_init (void)
{
  /* Set when the program runs from its build directory. */
  const char *locale_directory = g_getenv ("GRIDWAVE_LOCALE_DIR");

  configure_language ();
  bindtextdomain (GETTEXT_PACKAGE, locale_directory ? locale_directory : GW_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

void
gw_append_sentence (GString *text, const char *sentence)
{
  g_autofree char *previous_text = g_strdup (text->str);

  if (text->len == 0)
    g_string_assign (text, sentence);
  else
    /* Translators: a sentence, and the one that follows it. */
    g_string_printf (text, C_ ("sentences", "%s %s"), previous_text, sentence);
}
