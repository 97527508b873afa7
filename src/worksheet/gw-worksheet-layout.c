#include "worksheet/gw-worksheet-layout.h"

static constexpr double MARGIN = 28.0;
static constexpr double GAP = 6.0;
static constexpr double HEADER_HEIGHT = 40.0;
static constexpr double FOOTER_HEIGHT = 12.0;

/* The rules text is beside a grid that fits these limits, and below a larger one. */
static constexpr double SMALL_GRID_WIDTH = 246.0;
static constexpr double SMALL_GRID_HEIGHT = 200.0;
static constexpr double LARGE_GRID_HEIGHT = 420.0;
static constexpr double RULES_BELOW_HEIGHT = 124.0;
static constexpr double RULER_SIZE = 28.0;
static constexpr double PREFERRED_CELL_SIZE = 28.0;

static constexpr double PATH_CAPTION_HEIGHT = 14.0;
static constexpr double PATH_LINE_HEIGHT = 18.0;

static constexpr uint32_t ROWS_BELOW_SMALL_GRID = 22;
static constexpr uint32_t MIN_SPARE_ROWS = 2;
static constexpr uint32_t CELLS_PER_PATH_LINE = 12;
static constexpr uint32_t MIN_PATH_LINES = 2;

static double
get_bottom (GwRectangle area)
{
  return area.y + area.height;
}

static void
lay_out_grid (GwWorksheetLayout *self, const GwGrid *grid)
{
  const double top = get_bottom (self->header) + GAP;
  const double width = self->header.width;

  if (grid->column_count * PREFERRED_CELL_SIZE + RULER_SIZE <= SMALL_GRID_WIDTH &&
      grid->row_count * PREFERRED_CELL_SIZE + RULER_SIZE <= SMALL_GRID_HEIGHT) {
    self->grid = (GwRectangle){ MARGIN, top, SMALL_GRID_WIDTH, SMALL_GRID_HEIGHT };
    self->rules_area = (GwRectangle){ MARGIN + SMALL_GRID_WIDTH + GAP, top,
                                      width - SMALL_GRID_WIDTH - GAP, SMALL_GRID_HEIGHT };
  } else {
    const double cell_size =
      MIN (PREFERRED_CELL_SIZE + 2, (width - RULER_SIZE) / grid->column_count);

    self->grid = (GwRectangle){ MARGIN, top, width,
                                MIN (LARGE_GRID_HEIGHT, grid->row_count * cell_size + RULER_SIZE) };
    self->rules_area =
      (GwRectangle){ MARGIN, get_bottom (self->grid) + GAP, width, RULES_BELOW_HEIGHT };
  }
}

static void
lay_out_columns (GwWorksheetLayout *self, const GwSearchConfig *config)
{
  const double sum_width = config->moves == GW_MOVES_DIAGONAL ? 112 : 84;
  const double widths[GW_N_COLUMNS] = {
    [GW_COLUMN_STEP] = 30,
    [GW_COLUMN_DEQUEUED] = 58,
    [GW_COLUMN_NUMBER] = config->algorithm == GW_ALGORITHM_ASTAR ? sum_width : 50,
    [GW_COLUMN_ENQUEUED] = 132,
  };

  self->n_columns = self->worksheet_set->lists_queue ? GW_N_COLUMNS : GW_N_COLUMNS - 1;
  self->edges[0] = MARGIN;
  for (uint32_t i = 1; i < self->n_columns; i++)
    self->edges[i] = self->edges[i - 1] + widths[i - 1];
  self->edges[self->n_columns] = self->width - MARGIN;
}

static GwRectangle
get_path_area (const GwWorksheetLayout *self, uint32_t n_lines)
{
  const double height = PATH_CAPTION_HEIGHT + n_lines * PATH_LINE_HEIGHT;

  return (GwRectangle){ MARGIN, self->footer.y - height, self->header.width, height };
}

/* Up to eight neighbors, each with a priority, take two lines of handwriting. */
static double
choose_row_height (const GwWorksheetLayout *self, const GwSearchConfig *config)
{
  const double top = get_bottom (self->header) + SMALL_GRID_HEIGHT + 2 * GAP;
  const double available_height =
    get_path_area (self, MIN_PATH_LINES).y - GAP - GW_TABLE_HEADING_HEIGHT - top;
  const bool is_tall = config->moves != GW_MOVES_ORTHOGONAL &&
                       gw_search_config_get_traits (config).frontier == GW_FRONTIER_PRIORITY_QUEUE;

  return (available_height - 1) / ROWS_BELOW_SMALL_GRID * (is_tall ? 2 : 1);
}

static bool
has_row_capacity (const GwWorksheetLayout *self, uint32_t n_rows)
{
  const GwTablePage last = gw_worksheet_layout_get_table_page (self, self->pages_per_sheet - 1);

  return last.n_rows > 0 && last.first_step - 1 + last.n_rows >= n_rows;
}

GwWorksheetLayout
gw_worksheet_layout_make (const GwWorksheetSet *worksheet_set, GwWorksheetPart part,
                          GwPaperSize paper)
{
  const GwProblem *problem = gw_worksheet_set_get_problem (worksheet_set, 0);
  const uint32_t n_rows =
    worksheet_set->max_step_count + (part == GW_WORKSHEET_PART_SHEETS ? MIN_SPARE_ROWS : 0);
  GwWorksheetLayout self = {
    .worksheet_set = worksheet_set,
    .part = part,
    .width = paper == GW_PAPER_A4 ? 595.276 : 612,
    .height = paper == GW_PAPER_A4 ? 841.89 : 792,
    .pages_per_sheet = 1,
  };

  self.header = (GwRectangle){ MARGIN, MARGIN, self.width - 2 * MARGIN, HEADER_HEIGHT };
  self.footer =
    (GwRectangle){ MARGIN, self.height - MARGIN - FOOTER_HEIGHT, self.header.width, FOOTER_HEIGHT };
  self.path = get_path_area (
    &self, MAX (MIN_PATH_LINES, worksheet_set->max_move_count / CELLS_PER_PATH_LINE + 1));
  self.row_height = choose_row_height (&self, &problem->config);
  lay_out_grid (&self, problem->grid);
  lay_out_columns (&self, &problem->config);
  while (!has_row_capacity (&self, n_rows))
    self.pages_per_sheet++;
  return self;
}

GwTablePage
gw_worksheet_layout_get_table_page (const GwWorksheetLayout *self, uint32_t page)
{
  GwTablePage table_page = { .first_step = 1 };

  for (uint32_t i = 0; i <= page; i++) {
    const double bottom = (i + 1 == self->pages_per_sheet ? self->path.y : self->footer.y) - GAP;

    table_page.first_step += table_page.n_rows;
    table_page.top = get_bottom (i == 0 ? self->rules_area : self->header) + GAP;
    table_page.n_rows =
      (uint32_t) MAX (0, (bottom - table_page.top - GW_TABLE_HEADING_HEIGHT) / self->row_height);
  }
  return table_page;
}
