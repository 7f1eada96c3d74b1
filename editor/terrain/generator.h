/* Makes terrain from Perlin noise. It works in integers, so a seed gives the same map on every build. */
#pragma once

#include "document/mask.h"
#include "terrain/landscape.h"

#include <gio/gio.h>

typedef struct ExGenerator ExGenerator;

/* Prepares to fill @area of @map, which it takes. An area that is less than the whole map is blended
 * into what surrounds it. After this, the generator needs neither the campaign nor the landscape. */
ExGenerator *ex_generator_new(const ExCampaign *campaign, const ExLandscape *landscape, ExMap *map,
                              ExRect area, GError **error);
/* The same for an area of any shape, all of which is on the map. */
ExGenerator *ex_generator_new_within(const ExCampaign *campaign, const ExLandscape *landscape, ExMap *map,
                                     const ExMask *mask, GError **error);
void ex_generator_free(ExGenerator *generator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExGenerator, ex_generator_free)

/* Runs once, on any thread, and returns the map. */
ExMap *ex_generator_run(ExGenerator *generator, GCancellable *cancellable, GError **error);

/* From 0 to 1. Another thread may ask. */
double ex_generator_get_progress(const ExGenerator *generator);

/* What @area of @map would become, as a map of every so-manyth tile that is at most @size across. */
ExMap *ex_generator_preview(const ExCampaign *campaign, const ExLandscape *landscape, const ExMap *map,
                            ExRect area, int size, GError **error);

/* A whole new map. */
ExMap *ex_generate_map(const ExCampaign *campaign, const ExLandscape *landscape, int width, int height,
                       GError **error);
