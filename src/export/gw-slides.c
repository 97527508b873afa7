#include "export/gw-slides.h"

#include "describe/gw-search-strings.h"
#include "export/gw-slide-frontier.h"
#include "export/gw-slide-text.h"
#include "render/panes/gw-side-scene.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr int WIDTH = 1280;
constexpr int HEIGHT = 720;
constexpr int MARGIN = 40;
constexpr int INNER_WIDTH = WIDTH - 2 * MARGIN;
constexpr int BODY_TOP = 100;
constexpr int BOTTOM = HEIGHT - 28;
constexpr int GAP = 12;
constexpr int QUEUE_WIDTH = 370;
constexpr int QUEUE_LEFT = WIDTH - MARGIN - QUEUE_WIDTH;
constexpr int LEGEND_HEIGHT = 36;
constexpr int SIDE_TITLE_HEIGHT = 32;
constexpr int COUNTER_WIDTH = 320;
constexpr GwRectangle COUNTER_BOX = { WIDTH - MARGIN - COUNTER_WIDTH, 20, COUNTER_WIDTH, 42 };
constexpr int CAPTION_FONT_SIZE = 22;
constexpr int MAX_SENTENCE_HEIGHT = 64;
constexpr int MAX_NOTE_HEIGHT = 150;
constexpr int NOTE_INDENT = 18;
constexpr int GLYPH_OVERHANG = 4;

constexpr int OVERSAMPLING = 3;

constexpr int MAX_FRAMES = 300;
constexpr int MAX_FRAMES_OF_LARGE_GRID = 100;
constexpr int LARGE_GRID_CELLS = 64 * 64;

typedef struct {
  GwFrameSequence frames;
  GwSlides slides;
  int caption_height; /* The maximum over all frames, so that the grid does not move. */
  GwSearchTree *tree; /* nullptr without a side view. */
  GwRectangle body;   /* Holds the grid, the side view and the legend. */
  GwViewport view;
} SlideSequence;

static char *
get_note (const GwSlides *slides, uint32_t step)
{
  return slides->notes != nullptr ? slides->get_note (slides->notes, step, slides->coordinates)
                                  : nullptr;
}

/* Paints the step's description and the note below it at @top. Returns their height. Only
 * measures if @top is nullptr. */
static int
paint_caption (const GwSlides *slides, cairo_t *cr, const GwStepState *step_state,
               const double *top)
{
  const GwPalette *palette = gw_palette_get (false, false);
  g_autofree char *sentence = gw_describe_step (step_state, slides->coordinates);
  g_autofree char *note = get_note (slides, gw_step_state_get_step (step_state));
  g_autoptr (PangoLayout) sentence_layout =
    gw_fit_paragraph (cr, sentence, CAPTION_FONT_SIZE, INNER_WIDTH, MAX_SENTENCE_HEIGHT);
  g_autoptr (PangoLayout) note_layout =
    note != nullptr ? gw_fit_paragraph (cr, note, CAPTION_FONT_SIZE - 1, INNER_WIDTH - NOTE_INDENT,
                                        MAX_NOTE_HEIGHT)
                    : nullptr;
  const int note_top = gw_get_text_height (sentence_layout) + GAP;

  if (top != nullptr) {
    gw_set_color (cr, palette->text);
    cairo_move_to (cr, MARGIN, *top);
    pango_cairo_show_layout (cr, sentence_layout);
  }
  if (top != nullptr && note_layout != nullptr) {
    cairo_move_to (cr, MARGIN + NOTE_INDENT, *top + note_top);
    pango_cairo_show_layout (cr, note_layout);
    cairo_rectangle (cr, MARGIN, *top + note_top, 5, gw_get_text_height (note_layout));
    gw_set_color (cr, palette->current);
    cairo_fill (cr);
  }
  return note_layout != nullptr ? note_top + gw_get_text_height (note_layout) : note_top - GAP;
}

static char *
describe_config (const GwSearchConfig *config, bool with_algorithm)
{
  g_autofree char *prefix =
    g_strconcat (gw_algorithm_get_title (config->algorithm), " · ", nullptr);
  g_autofree char *rules = gw_describe_search_config (config);
  const bool omits_prefix = !with_algorithm && g_str_has_prefix (rules, prefix);
  g_autofree char *text = g_strdup (omits_prefix ? rules + strlen (prefix) : rules);

  if (config->mistake == GW_MISTAKE_NONE)
    return g_steal_pointer (&text);
  /* Translators: "Mistake: Marks on dequeue · right, down, left, up · no diagonals" */
  return g_strdup_printf (_ ("Mistake: %s · %s"), gw_mistake_get_title (config->mistake), text);
}

static void
paint_heading (const SlideSequence *self, cairo_t *cr, const GwScene *scene)
{
  const GwPalette *palette = scene->palette;
  const GwSearchConfig *config = &scene->problem->config;
  constexpr size_t MAX_TITLE_LENGTH = 400; /* More characters than fit in the heading. */
  char visible_title[4 * MAX_TITLE_LENGTH + 1];
  const char *title = self->slides.title;
  g_autofree char *subtitle = describe_config (config, title != nullptr);
  const double right = COUNTER_BOX.x;

  if (title == nullptr)
    title = gw_algorithm_get_title (config->algorithm);
  g_utf8_strncpy (visible_title, title, MAX_TITLE_LENGTH);
  gw_show_line (cr, visible_title, (GwTextStyle){ 30, palette->text, true, 0 },
                (GwRectangle){ MARGIN, 20, right - MARGIN - GAP, 42 });
  gw_show_line (cr, subtitle, (GwTextStyle){ 17, palette->dim_text, false, 0 },
                (GwRectangle){ MARGIN, 62, right - MARGIN - GAP, 26 });
  gw_show_line (cr, self->frames.summary, (GwTextStyle){ 17, palette->dim_text, false, 1 },
                (GwRectangle){ right, 62, COUNTER_WIDTH, 26 });
}

/* Small cells are drawn as one pixel each, which SVG viewers would blur when scaling. */
static void
paint_oversampled (cairo_t *cr, const GwScene *scene, double width, double height)
{
  cairo_surface_t *image = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, (int) width * OVERSAMPLING, (int) height * OVERSAMPLING);
  cairo_t *image_cr = cairo_create (image);

  cairo_scale (image_cr, OVERSAMPLING, OVERSAMPLING);
  gw_scene_paint (scene, image_cr);
  cairo_destroy (image_cr);

  cairo_scale (cr, 1.0 / OVERSAMPLING, 1.0 / OVERSAMPLING);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_surface_destroy (image);
}

static void
paint_grid (cairo_t *cr, const GwScene *scene, GwRectangle area)
{
  const bool is_svg = cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_SVG;

  cairo_save (cr);
  cairo_translate (cr, area.x, area.y);
  if (is_svg && scene->view.cell_size < GW_MIN_SHAPE_CELL_SIZE)
    paint_oversampled (cr, scene, area.width, area.height);
  else
    gw_scene_paint (scene, cr);
  cairo_restore (cr);
}

static void
paint_side_view (const SlideSequence *self, cairo_t *cr, const GwScene *scene, GwRectangle area)
{
  const int title_height = scene->options.side_view == GW_SIDE_VIEW_TREE ? SIDE_TITLE_HEIGHT : 0;
  const GwSideScene side_scene = {
    .grid_scene = scene,
    .tree = self->tree,
    .area = { area.x, area.y + title_height, area.width, area.height - title_height },
    .font_size = 18,
  };

  /* Each array has a title of its own. */
  if (title_height > 0)
    gw_show_line (cr, gw_side_view_get_title (GW_SIDE_VIEW_TREE),
                  (GwTextStyle){ 20, scene->palette->text, true, 0 },
                  (GwRectangle){ area.x, area.y, area.width, title_height });
  gw_side_scene_paint (&side_scene, cr);
}

/* Returns the part of the body of @self that holds the grid and its rulers. */
static GwRectangle
get_grid_area (const SlideSequence *self)
{
  const GwRectangle body = self->body;

  return (GwRectangle){ body.x, body.y, self->tree != nullptr ? (body.width - GAP) / 2 : body.width,
                        body.height - LEGEND_HEIGHT };
}

/* Paints the grid and any side view, with the legend below them. */
static void
paint_views (const SlideSequence *self, cairo_t *cr, const GwScene *scene)
{
  const GwRectangle area = get_grid_area (self);
  double legend_top = area.height;

  paint_grid (cr, scene, area);
  if (self->tree != nullptr)
    paint_side_view (self, cr, scene,
                     (GwRectangle){ area.x + area.width + GAP, area.y, area.width, area.height });
  else
    legend_top = scene->view.visible_area.y + scene->view.visible_area.height;
  gw_scene_paint_legend (
    scene, cr,
    (GwRectangle){ area.x, area.y + legend_top + 4, self->body.width, LEGEND_HEIGHT - 4 }, 14);
}

static GwScene
create_scene (const SlideSequence *self, GwStepState *step_state)
{
  return (GwScene){
    .problem = gw_step_state_get_problem (step_state),
    .state = step_state,
    .position = { .step = gw_step_state_get_step (step_state) },
    .coordinates = self->slides.coordinates,
    .palette = gw_palette_get (false, false),
    .options = self->slides.view_options,
    .min_font_size = 9,
    .view = self->view,
  };
}

/* Paints the counter, the frontier and the caption, which change with every step. */
static void
paint_step_text (const SlideSequence *self, cairo_t *cr, const GwScene *scene)
{
  const double caption_top = BOTTOM - self->caption_height;
  g_autofree char *counter = g_strdup_printf (
    _ ("Step %s of %s"), gw_format_count (gw_step_state_get_step (scene->state)).text,
    gw_format_count (gw_search_trace_get_step_count (self->slides.trace)).text);

  gw_show_line (cr, counter, (GwTextStyle){ 22, scene->palette->text, false, 1 }, COUNTER_BOX);
  if (self->slides.with_queue)
    gw_paint_slide_frontier (cr, scene,
                             (GwRectangle){ QUEUE_LEFT, BODY_TOP, QUEUE_WIDTH, self->body.height });
  paint_caption (&self->slides, cr, scene->state, &caption_top);
}

static void
paint_slide (const GwFrameSequence *frames, cairo_t *cr, uint32_t step)
{
  const SlideSequence *self = (const SlideSequence *) frames;
  g_autoptr (GwStepState) step_state = gw_step_state_new (self->slides.trace, step);
  const GwScene scene = create_scene (self, step_state);

  paint_heading (self, cr, &scene);
  paint_views (self, cr, &scene);
  paint_step_text (self, cr, &scene);
}

static char *
describe_legend (const SlideSequence *self, uint32_t step)
{
  g_autoptr (GwStepState) step_state = gw_step_state_new (self->slides.trace, step);
  const GwScene scene = create_scene (self, step_state);

  return gw_scene_describe_legend (&scene);
}

/* The coordinates of @box are whole pixels. */
static void
add_damage (cairo_region_t *damage, GwRectangle box)
{
  cairo_region_union_rectangle (
    damage,
    &(cairo_rectangle_int_t){ (int) box.x, (int) box.y, (int) box.width, (int) box.height });
}

/* Erases @box with a margin for glyphs that overhang it, and adds it to @damage. */
static void
erase_box (cairo_t *cr, GwRectangle box, cairo_region_t *damage)
{
  box = (GwRectangle){ box.x - GLYPH_OVERHANG, box.y - GLYPH_OVERHANG,
                       box.width + 2 * GLYPH_OVERHANG, box.height + GLYPH_OVERHANG };
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_fill (cr);
  add_damage (damage, box);
}

/* Keeps the heading, the rulers and the legend of @previous_step. */
static cairo_region_t *
repaint_slide (const GwFrameSequence *frames, cairo_t *cr, uint32_t previous_step, uint32_t step)
{
  const SlideSequence *self = (const SlideSequence *) frames;
  const GwRectangle cells = self->view.visible_area;
  g_autofree char *previous_legend = describe_legend (self, previous_step);
  g_autofree char *legend = describe_legend (self, step);
  g_autoptr (GwStepState) step_state = gw_step_state_new (self->slides.trace, step);
  GwScene scene = create_scene (self, step_state);

  /* Nodes, and the endpoints and the path of a large grid, may extend beyond the cells. */
  if (self->tree != nullptr || scene.options.as_graph || step == frames->last ||
      self->view.cell_size < GW_MIN_SHAPE_CELL_SIZE || !g_str_equal (legend, previous_legend))
    return nullptr;

  cairo_region_t *damage = cairo_region_create ();

  erase_box (cr, COUNTER_BOX, damage);
  if (self->slides.with_queue)
    erase_box (cr, (GwRectangle){ QUEUE_LEFT, BODY_TOP, QUEUE_WIDTH, self->body.height }, damage);
  erase_box (
    cr, (GwRectangle){ MARGIN, BOTTOM - self->caption_height, INNER_WIDTH, self->caption_height },
    damage);
  paint_step_text (self, cr, &scene);

  cairo_translate (cr, self->body.x, self->body.y);
  cairo_rectangle (cr, cells.x, cells.y, cells.width, cells.height);
  cairo_clip (cr);
  scene.view.font_size = 0; /* Omits the rulers. */
  gw_scene_paint (&scene, cr);
  add_damage (damage, (GwRectangle){ self->body.x + cells.x, self->body.y + cells.y, cells.width,
                                     cells.height });
  return damage;
}

/* Returns the duration of the frame of @step, which is longer for short sequences and for
 * notes. */
static double
get_seconds (const GwFrameSequence *frames, uint32_t step)
{
  g_autofree char *note = get_note (&((const SlideSequence *) frames)->slides, step);
  const double step_seconds = CLAMP (20.0 / gw_frame_sequence_count_frames (frames), 0.1, 1);
  const double reading_seconds = note != nullptr ? CLAMP ((double) strlen (note) / 20, 3, 15) : 0;

  return MAX (step == frames->last ? 4 : step_seconds, reading_seconds);
}

static int
measure_captions (const SlideSequence *self)
{
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR, nullptr);
  cairo_t *cr = cairo_create (surface);
  int height = 0;

  for (uint32_t frame = 0; frame < gw_frame_sequence_count_frames (&self->frames); frame++) {
    const uint32_t step = gw_frame_sequence_get_step (&self->frames, frame);
    g_autofree char *note = get_note (&self->slides, step);

    /* A sentence alone always fits in MAX_SENTENCE_HEIGHT. */
    if (note == nullptr)
      continue;

    g_autoptr (GwStepState) step_state = gw_step_state_new (self->slides.trace, step);
    const int frame_height = paint_caption (&self->slides, cr, step_state, nullptr);

    height = MAX (height, frame_height);
  }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return MAX (height, MAX_SENTENCE_HEIGHT);
}

static void
clear_slides (GwFrameSequence *frames)
{
  g_free (((SlideSequence *) frames)->tree);
}

GwFrameSequence *
gw_slides_create_frames (const GwSlides *slides, uint32_t first, uint32_t last)
{
  const GwGrid *grid = gw_search_trace_get_problem (slides->trace)->grid;
  SlideSequence *self = g_new (SlideSequence, 1);
  GwFrameSequence *frames = &self->frames;

  *frames = (GwFrameSequence){
    WIDTH,
    HEIGHT,
    first,
    last,
    .paint = paint_slide,
    .repaint = repaint_slide,
    .get_seconds = get_seconds,
    .clear = clear_slides,
  };
  gw_frame_sequence_set_max_frames (frames, grid->row_count * grid->column_count > LARGE_GRID_CELLS
                                              ? MAX_FRAMES_OF_LARGE_GRID
                                              : MAX_FRAMES);
  if (frames->stride > 1)
    g_snprintf (frames->summary, sizeof frames->summary, _ ("One step in %s is shown."),
                gw_format_count (frames->stride).text);
  self->slides = *slides;
  self->tree = gw_side_view_supports_grid (slides->view_options.side_view, grid)
                 ? gw_search_tree_new (slides->trace)
                 : nullptr;
  self->caption_height = measure_captions (self);
  self->body =
    (GwRectangle){ MARGIN, BODY_TOP, INNER_WIDTH - (slides->with_queue ? QUEUE_WIDTH + 2 * GAP : 0),
                   BOTTOM - self->caption_height - GAP - BODY_TOP };
  self->view = gw_viewport_make (grid, get_grid_area (self).width, get_grid_area (self).height, 16,
                                 (GwCamera){});
  return frames;
}
