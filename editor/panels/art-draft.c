#include "panels/art-parts.h"

static cairo_surface_t *make_surface(const GdkPixbuf *picture)
{
    if (!picture)
        return NULL;

    const ExPixels pixels = ex_pixels_of(picture);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels.extent.width, pixels.extent.height);
    uint32_t *out = (uint32_t *)(void *)cairo_image_surface_get_data(surface);
    const size_t stride = (size_t)cairo_image_surface_get_stride(surface) / sizeof *out;

    if (!out)
        return surface;
    EX_FOREACH_TILE (at, pixels.extent) {
        const uint8_t *pixel = ex_pixel_at(&pixels, at);
        uint32_t premultiplied = pixel[EX_ALPHA];

        for (int c = 0; c < EX_ALPHA; c++)
            premultiplied = premultiplied << CHAR_BIT | (uint32_t)pixel[c] * pixel[EX_ALPHA] / UINT8_MAX;
        out[(size_t)at.y * stride + (size_t)at.x] = premultiplied;
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

ExDraft *ex_draft_new(ExArtSource *source, const ExArtOptions *options)
{
    ExDraft *draft = g_new(ExDraft, 1);
    ExArt *art = ex_art_new(source, options);

    *draft = (ExDraft){art, make_surface(art->keyed), make_surface(art->sheet), make_surface(art->shadow)};
    return draft;
}

void ex_draft_free(ExDraft *draft)
{
    if (!draft)
        return;
    g_clear_pointer(&draft->keyed, cairo_surface_destroy);
    g_clear_pointer(&draft->sheet, cairo_surface_destroy);
    g_clear_pointer(&draft->shadow, cairo_surface_destroy);
    ex_art_free(draft->art);
    g_free(draft);
}

void ex_draft_paint(cairo_t *cr, cairo_surface_t *surface, ExRect from, ExRect to)
{
    if (ex_rect_is_empty(to))
        return;
    cairo_save(cr);
    cairo_rectangle(cr, to.x, to.y, to.width, to.height);
    cairo_clip(cr);
    cairo_translate(cr, to.x, to.y);
    cairo_scale(cr, (double)to.width / from.width, (double)to.height / from.height);
    cairo_set_source_surface(cr, surface, -from.x, -from.y);
    cairo_pattern_set_filter(cairo_get_source(cr),
                             to.width >= from.width ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
    cairo_paint(cr);
    cairo_restore(cr);
}
