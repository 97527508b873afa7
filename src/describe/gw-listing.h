/* The search as code: pseudocode, or one of the programs in data/listings. docs/code.md describes
 * the tags in those files. */

#pragma once

#include "describe/gw-code-position.h"

typedef enum {
  GW_LANGUAGE_PSEUDOCODE,
  GW_LANGUAGE_PYTHON,
  GW_LANGUAGE_CPP,
  GW_LANGUAGE_JAVA,
  GW_LANGUAGE_C, /* This and the following languages have only BFS. */
  GW_LANGUAGE_LUA,
  GW_LANGUAGE_PHP,
  GW_LANGUAGE_JAVASCRIPT,
} GwCodeLanguage;

constexpr int GW_N_LANGUAGES = GW_LANGUAGE_JAVASCRIPT + 1;
constexpr int GW_MAX_LISTING_LINES = 20;

typedef struct {
  char text[128]; /* Indented by two spaces for each level. */
  GwCodeTag tag;
  bool is_mistake; /* The line differs from that of the correct algorithm. */
} GwListingLine;

/* The lines of a search function. */
typedef struct {
  GwCodeLanguage language;
  GwListingLine lines[GW_MAX_LISTING_LINES];
  uint32_t length;
} GwListing;

/* Returns the static name of @language in options and settings, such as "cpp". */
const char *gw_code_language_get_name (GwCodeLanguage language);

/* Returns the static, translated title of @language, such as "C++". */
const char *gw_code_language_get_title (GwCodeLanguage language);

/* Returns the static file extension of @language, such as "py", or nullptr for pseudocode. */
const char *gw_code_language_get_extension (GwCodeLanguage language);

/* Sets @language from @name, in any letter case. Returns false if @name is unknown. */
bool gw_code_language_parse (const char *name, GwCodeLanguage *language);

/* Returns a new sentence that says why the rules of @problem have no listing in @language, or
 * nullptr if they have one. */
char *gw_listing_explain_absence (GwCodeLanguage language, const GwProblem *problem);

/* Returns the search function of @problem in @language, or in pseudocode if @language has none.
 * The nullable @step_state is as for gw_get_pseudocode(). */
GwListing gw_listing_load (GwCodeLanguage language, const GwProblem *problem,
                           const GwStepState *step_state);

/* Returns a new string with the whole program for @problem in @language, without tags and with
 * the neighbor order of @problem. The listing must exist. */
char *gw_listing_build_program (GwCodeLanguage language, const GwProblem *problem);

/* Like gw_listing_build_program(), but a comment replaces the search loop. @language must not be
 * pseudocode. */
char *gw_listing_build_starter (GwCodeLanguage language, const GwProblem *problem);
