/* Tracks the system style: color scheme, contrast, font size and animations. */

#pragma once

#include "render/gw-palette.h"

#include <adwaita.h>

/* Defines the palette's colors for the style sheet, as gw_frontier and so on, and keeps them
 * updated. */
void gw_style_init (void);

/* Returns the static palette for the current system style. */
const GwPalette *gw_style_get_palette (void);

/* Redraws @widget whenever the palette changes. */
void gw_style_watch_changes (GtkWidget *widget);

/* Returns the font size of @widget in pixels. */
double gw_style_get_font_size (GtkWidget *widget);

/* Returns whether animations are enabled for @widget. */
bool gw_style_allows_animation (GtkWidget *widget);

/* Returns a new animation from 0 to 1 that calls @update on @widget at each frame. */
AdwAnimation *gw_style_create_animation (GtkWidget *widget, void (*update) (GtkWidget *widget));

/* In milliseconds. */
typedef enum {
  GW_ANIMATION_SHORT = 200,
  GW_ANIMATION_LONG = 700,
} GwAnimationDuration;

/* Plays @animation for @duration. A short animation is skipped if the previous request was less
 * than its duration ago, to avoid flicker. */
void gw_style_play_animation (AdwAnimation *animation, GwAnimationDuration duration);

/* Returns the value of @animation from 0 to 1, or 1 if it is not playing. */
double gw_style_get_progress (AdwAnimation *animation);

/* Adds the CSS class @name to @widget if @enabled; otherwise removes it. */
void gw_style_set_class (GtkWidget *widget, const char *name, bool enabled);

/* Scales the font of Present mode to the monitor of @window: 24 px at 1024×768. */
void gw_style_size_for_screen (GtkNative *window);

/* Like gw_style_set_class(), for a class @name of @window that changes the sizes of its
 * descendants. */
void gw_style_set_sizing_class (GtkWidget *window, const char *name, bool enabled);
