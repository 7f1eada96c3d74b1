/* What draws each overlay: play-overlays-walking.c, -seeing.c and -heat.c. Each costs what is in view. */
#pragma once

#include "modes/play-overlays.h"
#include "session/heat.h"

typedef struct {
    ExFrame *frame;
    const ExWorld *world;
    double moment;
    ExRect tiles; /* of the map, in view */
    ExHeat *heat;
    const ExCharacter *pointed; /* or NULL */
    const GPtrArray *selected;  /* the first few */
} ExOverlayScene;

ExLegend ex_overlay_draw_routes(const ExOverlayScene *scene);
ExLegend ex_overlay_draw_flow(const ExOverlayScene *scene);
ExLegend ex_overlay_draw_sight(const ExOverlayScene *scene);
ExLegend ex_overlay_draw_shroud(const ExOverlayScene *scene);
ExLegend ex_overlay_draw_traffic(const ExOverlayScene *scene);
ExLegend ex_overlay_draw_deaths(const ExOverlayScene *scene);

/* At most @most of those in @area who pass @test, of whom there are @total. They are picked by their ids, so
 * the same ones are picked in frame after frame. The array borrows them. */
GPtrArray *ex_overlay_pick_some(const ExWorld *world, ExRect area,
                                bool (*test)(const ExWorld *world, const ExCharacter *character), guint most,
                                guint *total);

/* The tiles that a square must span to be @least view pixels wide; a power of two. */
int ex_overlay_choose_stride(const ExOverlayScene *scene, double least);

/* Those in view, of squares that are @stride tiles wide. */
ExRect ex_overlay_get_squares(const ExOverlayScene *scene, int stride);
