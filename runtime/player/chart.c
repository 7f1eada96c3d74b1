#include "player/chart.h"

#include "render/overview.h"

static void paint(ExChart *chart, const ExTerrain *terrain, ExRect tiles)
{
    const ExRect whole = {0, 0, cairo_image_surface_get_width(chart->surface),
                          cairo_image_surface_get_height(chart->surface)};
    /* A pixel's shading depends on its neighbours. */
    const ExRect pixels =
        ex_rect_intersect(whole, ex_rect_grow((ExRect){tiles.x / chart->span, tiles.y / chart->span,
                                                       tiles.width / chart->span, tiles.height / chart->span},
                                              3));
    const int stride = cairo_image_surface_get_stride(chart->surface) / (int)sizeof(uint32_t);

    cairo_surface_flush(chart->surface);
    uint32_t *data = (uint32_t *)(gpointer)cairo_image_surface_get_data(chart->surface);
    EX_FOREACH_TILE (pixel, pixels)
        data[pixel.y * stride + pixel.x] = ex_overview_get_color(
            terrain, (ExPoint){pixel.x * chart->span, pixel.y * chart->span}, chart->span);
    cairo_surface_mark_dirty(chart->surface);
}

void ex_chart_update(ExChart *chart, const ExTerrain *terrain)
{
    if (chart->surface) {
        const ExRect changed = ex_terrain_take_changes(terrain, &chart->revision);

        if (!ex_rect_is_empty(changed))
            paint(chart, terrain, changed);
        return;
    }
    chart->area = ex_map_get_area(terrain->map);
    chart->span = (MAX(chart->area.width, chart->area.height) + EX_CHART_SIZE - 1) / EX_CHART_SIZE;
    chart->revision = terrain->revision;
    chart->surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (chart->area.width + chart->span - 1) / chart->span,
                                   (chart->area.height + chart->span - 1) / chart->span);
    paint(chart, terrain, chart->area);
}

void ex_chart_clear(ExChart *chart)
{
    g_clear_pointer(&chart->surface, cairo_surface_destroy);
}

cairo_matrix_t ex_chart_fit(const ExChart *chart, int width, int height)
{
    const double scale =
        MIN((double)MAX(width, 1) / chart->area.width, (double)MAX(height, 1) / chart->area.height);

    return (cairo_matrix_t){.xx = scale,
                            .yy = scale,
                            .x0 = (width - scale * chart->area.width) / 2,
                            .y0 = (height - scale * chart->area.height) / 2};
}

void ex_chart_draw(const ExChart *chart, cairo_t *cr)
{
    cairo_rectangle(cr, 0, 0, chart->area.width, chart->area.height);
    cairo_clip(cr);
    cairo_save(cr);
    cairo_scale(cr, chart->span, chart->span);
    cairo_set_source_surface(cr, chart->surface, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint(cr);
    cairo_restore(cr);
}

void ex_chart_draw_fitted(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const ExChart *chart = data;

    if (chart->surface) {
        const cairo_matrix_t fit = ex_chart_fit(chart, width, height);

        cairo_transform(cr, &fit);
        ex_chart_draw(chart, cr);
    }
}
