/* A tab that creates its content when it is first shown, to reduce startup time. */

#pragma once

#include "ui/common/gw-page.h"

#include <adwaita.h>

#define GW_TYPE_LAZY_PAGE (gw_lazy_page_get_type ())
G_DECLARE_FINAL_TYPE (GwLazyPage, gw_lazy_page, GW, LAZY_PAGE, AdwBin)

/* Returns a new, floating GwPage. */
typedef gpointer (*GwPageBuilder) (gpointer data);

/* Sets the function @build, which is called at most once, with the borrowed @data. */
void gw_lazy_page_set_builder (GwLazyPage *self, GwPageBuilder build, gpointer data);

/* Returns the content, borrowed, or nullptr if the tab has not been shown yet. */
gpointer gw_lazy_page_peek (GwLazyPage *self);
