/* The options and the partial result shared by all readers. */

#pragma once

#include "base/gw-error.h"
#include "formats/common/gw-grid-data.h"

typedef struct GwImportReport GwImportReport;

/* Which edges of a table hold labels or a size instead of cells. */
typedef enum {
  GW_HEADERS_AUTO,
  GW_HEADERS_NONE,
  GW_HEADERS_ROW,
  GW_HEADERS_COLUMN,
  GW_HEADERS_BOTH,
} GwHeaders;

/* How to read the blank rows and columns at the edges of a table. */
typedef enum {
  GW_MARGINS_AUTO,
  GW_MARGINS_FLOOR,
  GW_MARGINS_IGNORE,
} GwMargins;

/* The user's overrides for a file. Zero-initialized, it overrides nothing. The arrays are
 * nullptr-terminated. */
typedef struct {
  const char *const *starts;       /* Each unparsed, such as "2,3". */
  const char *const *goals;        /* Each like a start, or "none". */
  const char *const *walls;        /* Symbols to read as walls. */
  const char *const *floors;       /* Symbols to read as floor. */
  const char *const *cost_symbols; /* Positive integers to read as costs. */
  const char *const *start_symbols;
  const char *const *goal_symbols;
  GwHeaders headers;
  GwMargins margins;
  GwImportReport *report;         /* If not nullptr, the text reader fills it in. */
  GwCoordinateSystem coordinates; /* For any file but a .grid, which has its own. */
  bool has_coordinates;           /* @coordinates also overrides a .grid file. */
  bool finds_components;          /* Read no endpoints. A .grid file has its own rules. */
  bool detects_exercise;          /* Add suggestions to @report, which must be set. */
  bool fills_missing_endpoints;   /* Use any open cells instead of failing. */
  bool append_option_hints;       /* Errors suggest a command-line option. */
} GwReadOptions;

/* The partial result that a reader fills in. */
typedef struct {
  const GwReadOptions *options;
  GwGrid *grid;
  bool has_goals; /* Also true if the grid is known to have no goal. */
  GArray *starts; /* Of GwCell. */
  GArray *goals;  /* Of GwCell. */
  GwSearchConfig config;
  GwCoordinateSystem coordinates;
  GwLesson *lesson;
  GString *summary;
} GwGridBuilder;

/* Returns an empty builder that borrows @options. Release it with gw_grid_builder_clear(). */
GwGridBuilder gw_grid_builder_make (const GwReadOptions *options);

/* Frees the members of @self. */
void gw_grid_builder_clear (GwGridBuilder *self);

/* Returns a new problem. @self must have a grid and, unless it finds components, a start. */
GwProblem *gw_grid_builder_make_problem (const GwGridBuilder *self);

/* Appends the printf-style clause @format to the summary of what was inferred. */
void gw_grid_builder_append_summary (GwGridBuilder *self, const char *format, ...)
  G_GNUC_PRINTF (2, 3);

/* Appends the printf-style sentence @format to the message of @error, if the append_option_hints
 * option is set. Returns false. */
bool gw_grid_builder_append_error_hint (const GwGridBuilder *self, GError **error,
                                        const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Fails if the options of @self name any symbol. For formats without symbols. */
[[nodiscard]] bool gw_grid_builder_check_no_symbols (const GwGridBuilder *self, GError **error);

/* Fails if the options of @self name start or goal symbols. For formats with fixed markers. */
[[nodiscard]] bool gw_grid_builder_check_no_endpoint_symbols (const GwGridBuilder *self,
                                                              GError **error);

static inline bool
gw_grid_builder_has_start (const GwGridBuilder *self)
{
  return self->starts->len > 0;
}

/* Sets @error to report that a grid exceeds GW_GRID_MAX_SIDE. Returns false. */
bool gw_set_grid_too_large_error (GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwGridBuilder, gw_grid_builder_clear)
