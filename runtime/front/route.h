/* The way from station to station on a journey map. */
#pragma once

#include "content/campaign.h"

#include <gtk/gtk.h>

/* An ExPoint for each chapter, in EX_PIN_PARTS. Its x is EX_UNSET for one that is not on the map. */
GArray *ex_route_list_stations(const ExCampaign *campaign);

/* A curve through @points, which are graphene_point_t. Its first @n_walked legs stand out. */
void ex_route_draw(cairo_t *cr, const GArray *points, guint n_walked);
