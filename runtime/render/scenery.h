/* Pictures for a campaign that brings none. The same arguments always give the same picture. */
#pragma once

#include "content/front.h"

#include <cairo.h>

/* Dunes under an evening sky, in the colours of @theme. */
cairo_surface_t *ex_scenery_paint_dusk(const ExTheme *theme, guint32 seed, int width, int height);

/* An old map, which keeps its hills and trees off @stations: ExPoint, in EX_PIN_PARTS. Each id of a
 * @campaign has its own. */
cairo_surface_t *ex_scenery_paint_parchment(const GArray *stations, const char *campaign);
