#include "describe/gw-listing.h"

#include "describe/gw-listing-template.h"
#include "describe/gw-pseudocode.h"
#include "describe/gw-search-strings.h"
#include "gw-listings.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
  const char *name;
  const char *title;
  const char *extension;
  const char *tag_prefix; /* Separates a line's code from its tag. */
  int indent_width;
} LanguageInfo;

static const LanguageInfo languages[GW_N_LANGUAGES] = {
  [GW_LANGUAGE_PSEUDOCODE] = { .name = "pseudocode" },
  [GW_LANGUAGE_PYTHON] = { "python", "Python", "py", "  # @", 4 },
  [GW_LANGUAGE_CPP] = { "cpp", "C++", "cpp", "  // @", 2 },
  [GW_LANGUAGE_JAVA] = { "java", "Java", "java", "  // @", 2 },
  [GW_LANGUAGE_C] = { "c", "C", "c", "  // @", 2 },
  [GW_LANGUAGE_LUA] = { "lua", "Lua", "lua", "  -- @", 2 },
  [GW_LANGUAGE_PHP] = { "php", "PHP", "php", "  // @", 4 },
  [GW_LANGUAGE_JAVASCRIPT] = { "javascript", "JavaScript", "js", "  // @", 2 },
};

const char *
gw_code_language_get_name (GwCodeLanguage language)
{
  return languages[language].name;
}

const char *
gw_code_language_get_title (GwCodeLanguage language)
{
  return language == GW_LANGUAGE_PSEUDOCODE ? _ ("Pseudocode") : languages[language].title;
}

const char *
gw_code_language_get_extension (GwCodeLanguage language)
{
  return languages[language].extension;
}

bool
gw_code_language_parse (const char *name, GwCodeLanguage *language)
{
  for (int i = 0; i < GW_N_LANGUAGES; i++) {
    if (g_ascii_strcasecmp (name, languages[i].name) == 0) {
      *language = (GwCodeLanguage) i;
      return true;
    }
  }
  return false;
}

/* Whether @config has a heuristic, weight or tie-break that differs from the default. */
static bool
has_custom_priority (const GwSearchConfig *config)
{
  const GwAlgorithmTraits traits = gw_search_config_get_traits (config);

  return gw_traits_has_weight (traits) ||
         (traits.uses_heuristic &&
          gw_search_config_get_heuristic (config) != GW_HEURISTIC_MANHATTAN) ||
         (traits.frontier == GW_FRONTIER_PRIORITY_QUEUE && traits.tie_break != GW_TIE_BREAK_LOW_H);
}

char *
gw_listing_explain_absence (GwCodeLanguage language, const GwProblem *problem)
{
  const GwSearchConfig *config = &problem->config;
  const char *title = gw_code_language_get_title (language);

  if (language == GW_LANGUAGE_PSEUDOCODE)
    return nullptr;
  /* Translators: in these sentences, %s is a programming language. */
  if (problem->constraint.evaluate != nullptr)
    return g_strdup_printf (_ ("No %s listing has the snake’s rules."), title);
  if (language >= GW_LANGUAGE_C && problem->config.algorithm != GW_ALGORITHM_BFS)
    return g_strdup_printf (_ ("%s has a listing only for BFS."), title);
  if (language == GW_LANGUAGE_PYTHON && gw_search_config_uses_costs (config))
    return nullptr;
  if (config->mistake != GW_MISTAKE_NONE)
    return g_strdup_printf (_ ("No %s listing has this mistake."), title);
  if (language != GW_LANGUAGE_PYTHON &&
      (config->moves != GW_MOVES_ORTHOGONAL || config->algorithm == GW_ALGORITHM_BIDIRECTIONAL ||
       config->finds_components || problem->n_starts != 1 || has_custom_priority (config)))
    return g_strdup_printf (_ ("No %s listing has these rules, but Python has."), title);
  return nullptr;
}

/* Returns a new array with the lines of the program for @problem in @language. */
static GStrv
read_source_lines (GwCodeLanguage language, const GwProblem *problem)
{
  const bool is_template = language == GW_LANGUAGE_PYTHON;
  g_autofree char *path =
    g_strdup_printf ("/org/gridwave/Gridwave/listings/%s.%s",
                     is_template ? "search" : gw_algorithm_get_name (problem->config.algorithm),
                     is_template ? "py.in" : languages[language].extension);
  g_autoptr (GBytes) source = g_resource_lookup_data (gw_listings_get_resource (), path,
                                                      G_RESOURCE_LOOKUP_FLAGS_NONE, nullptr);
  const char *text = g_bytes_get_data (source, nullptr);
  g_autofree char *program =
    is_template ? gw_listing_template_expand (text, problem) : g_strdup (text);

  return g_strsplit (program, "\n", -1);
}

/* Truncates @line before its tag comment. Returns the tag's name, or nullptr if it has none. */
static char *
strip_tag (char *line, GwCodeLanguage language)
{
  char *comment = strstr (line, languages[language].tag_prefix);

  if (comment == nullptr)
    return nullptr;
  *comment = '\0';
  return comment + strlen (languages[language].tag_prefix);
}

/* Returns the tag for @name, such as "LOOP_TEST", or GW_CODE_NONE. Modifies @name. */
static GwCodeTag
parse_tag (char *name)
{
  g_strdelimit (name, "_", '-');
  for (GwCodeTag tag = GW_CODE_INIT; tag <= GW_CODE_RETURN_NO_PATH; tag++) {
    if (g_ascii_strcasecmp (name, gw_code_tag_get_name (tag)) == 0)
      return tag;
  }
  return GW_CODE_NONE;
}

static void
append_line (GwListing *listing, int depth, const char *text, GwCodeTag tag, bool is_mistake)
{
  g_assert (listing->length < GW_MAX_LISTING_LINES);

  GwListingLine *line = &listing->lines[listing->length++];

  *line = (GwListingLine){ .tag = tag, .is_mistake = is_mistake };
  g_snprintf (line->text, sizeof line->text, "%*s%s", 2 * depth, "", text);
}

static GwListing
load_pseudocode (const GwProblem *problem, const GwStepState *step_state)
{
  const GwPseudocode code = gw_get_pseudocode (problem, step_state);
  GwListing listing = { .language = GW_LANGUAGE_PSEUDOCODE };

  for (const GwCodeLine *line = code.lines; line < code.lines + code.length; line++)
    append_line (&listing, (int) line->indent, line->text, line->tag, line->is_mistake);
  return listing;
}

static GwListing
load_tagged_lines (GwCodeLanguage language, const GwProblem *problem)
{
  g_auto (GStrv) lines = read_source_lines (language, problem);
  GwListing listing = { .language = language };
  int base_indent = 0;

  for (char **line = lines; *line != nullptr; line++) {
    char *tag_name = strip_tag (*line, language);
    const int indent = (int) strspn (*line, " ");

    if (tag_name == nullptr || g_str_equal (tag_name, "MOVES"))
      continue;

    const GwCodeTag tag = parse_tag (tag_name);
    const bool is_mistake =
      tag == GW_CODE_NEIGHBOR_GOAL_TEST ||
      (tag == GW_CODE_NEIGHBOR_TEST && problem->config.mistake == GW_MISTAKE_NO_RELAXATION);

    if (listing.length == 0)
      base_indent = indent;
    append_line (&listing, (indent - base_indent) / languages[language].indent_width,
                 *line + indent, tag, is_mistake);
  }
  return listing;
}

GwListing
gw_listing_load (GwCodeLanguage language, const GwProblem *problem, const GwStepState *step_state)
{
  g_autofree char *absence_reason = gw_listing_explain_absence (language, problem);

  if (language == GW_LANGUAGE_PSEUDOCODE || absence_reason != nullptr)
    return load_pseudocode (problem, step_state);
  return load_tagged_lines (language, problem);
}

/* Returns a copy of @line in which the four "ROW, COLUMN" pairs are the offsets of @order. */
static char *
replace_moves (const char *line, const GwDirection order[GW_N_SIDES])
{
  g_auto (GStrv) separators = g_regex_split_simple ("-?[01], -?[01]", line, 0, 0);
  GString *result = g_string_new (separators[0]);

  g_assert (g_strv_length (separators) == GW_N_SIDES + 1);
  for (int i = 0; i < GW_N_SIDES; i++) {
    const GwCell delta = gw_cell_get_neighbor ((GwCell){}, order[i]);

    g_string_append_printf (result, "%d, %d%s", delta.row, delta.column, separators[i + 1]);
  }
  return g_string_free (result, FALSE);
}

/* Appends to @source the comment that replaces the loop that begins with @loop_line. */
static void
append_loop_placeholder (GString *source, GwCodeLanguage language, const char *loop_line)
{
  const char *marker = languages[language].tag_prefix + strlen ("  ");

  g_string_append_printf (source, "%*s%.*sTODO: Write the search loop here.\n",
                          (int) strspn (loop_line, " "), "", (int) strcspn (marker, "@"), marker);
}

/* Returns the new program without tags. If @omits_loop, it lacks the lines from the tag LOOP_TEST
 * up to, but excluding, RETURN_NO_PATH. */
static char *
build_source (GwCodeLanguage language, const GwProblem *problem, bool omits_loop)
{
  g_auto (GStrv) lines = read_source_lines (language, problem);
  GString *source = g_string_new (nullptr);
  bool is_omitting = false;

  for (char **line = lines; *line != nullptr; line++) {
    const char *tag_name = strip_tag (*line, language);
    g_autofree char *text = g_strcmp0 (tag_name, "MOVES") == 0
                              ? replace_moves (*line, problem->config.order)
                              : g_strdup (*line);

    if (omits_loop && g_strcmp0 (tag_name, "LOOP_TEST") == 0) {
      append_loop_placeholder (source, language, text);
      is_omitting = true;
    } else if (g_strcmp0 (tag_name, "RETURN_NO_PATH") == 0) {
      is_omitting = false;
    }
    if (!is_omitting)
      g_string_append_printf (source, "%s%s", text, line[1] != nullptr ? "\n" : "");
  }
  return g_string_free (source, FALSE);
}

char *
gw_listing_build_program (GwCodeLanguage language, const GwProblem *problem)
{
  if (language == GW_LANGUAGE_PSEUDOCODE) {
    const GwListing listing = load_pseudocode (problem, nullptr);
    GString *text = g_string_new (nullptr);

    for (uint32_t i = 0; i < listing.length; i++)
      g_string_append_printf (text, "%s\n", listing.lines[i].text);
    return g_string_free (text, FALSE);
  }

  return build_source (language, problem, false);
}

char *
gw_listing_build_starter (GwCodeLanguage language, const GwProblem *problem)
{
  return build_source (language, problem, true);
}
