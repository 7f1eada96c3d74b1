/* A terrain as a small cairo picture, for the minimap and for previews. */
#pragma once

#include "content/terrain.h"

#include <gtk/gtk.h>

enum {
    EX_CHART_SIZE = 384
};

typedef struct {
    cairo_surface_t *surface;
    int span; /* tiles to a pixel */
    ExRect area;
    guint64 revision;
} ExChart;

/* Paints all of a terrain if the chart is clear, and otherwise only what has changed in it. */
void ex_chart_update(ExChart *chart, const ExTerrain *terrain);
void ex_chart_clear(ExChart *chart);

/* From tiles to the pixels of a box in which the chart is centred, as large as it fits. */
cairo_matrix_t ex_chart_fit(const ExChart *chart, int width, int height);

/* Draws it, in a context that has been transformed so. */
void ex_chart_draw(const ExChart *chart, cairo_t *cr);

/* The draw function of an area that shows only the chart @data, which may be clear. */
void ex_chart_draw_fitted(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data);
