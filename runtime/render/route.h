/* The way from station to station on a journey map. */
#pragma once

#include "content/campaign.h"
#include "render/camera.h"

#include <cairo.h>

/* An ExPoint for each chapter, in EX_PIN_PARTS. Its x is EX_UNSET for one that is not on the map. */
GArray *ex_route_list_stations(const ExCampaign *campaign);

/* A curve through @points, which are ExVector. Its first @n_walked legs stand out. */
void ex_route_draw(cairo_t *cr, const GArray *points, guint n_walked);
