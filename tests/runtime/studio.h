/* Photographs of a stage, and ways to look at them. */
#pragma once

#include "render/headless.h"
#include "support/support.h"

typedef struct {
    ExHeadless *headless;
    ExTestStage *stage; /* 24 × 16 tiles of level sand */
} Studio;

typedef struct {
    double red, green, blue;
} Colour;

typedef void (*StudioTest)(Studio *studio, gconstpointer flavour);

/* Adds the test once for OpenGL and once for OpenGL ES. */
void studio_add_test(const char *path, StudioTest test);

/* Shows all of the map. */
ExCamera studio_camera(const Studio *studio, double zoom);

/* The game as it stands, with no ground kept from earlier pictures. */
GdkPixbuf *studio_photograph(Studio *studio, ExCamera camera);

/* Draws with whatever the renderer has kept. */
GdkPixbuf *studio_draw(Studio *studio, ExFrame *frame);

/* The pixels of some tiles, in a picture of the whole map at zoom 1. */
static inline ExRect pixels_of(int x, int y, int width, int height)
{
    return (ExRect){x * EX_TILE_PIXELS, y * EX_TILE_PIXELS, width * EX_TILE_PIXELS, height * EX_TILE_PIXELS};
}

Colour mean_colour(const GdkPixbuf *picture, ExRect pixels);
double mean_brightness(const GdkPixbuf *picture, ExRect pixels);

/* How many of @pixels differ by more than @tolerance in some channel. An empty rectangle means all. */
int count_differences(const GdkPixbuf *a, const GdkPixbuf *b, ExRect pixels, int tolerance);
