#include "art/art.h"

#include "art/dividers.h"
#include "art/feather.h"
#include "art/guess.h"
#include "art/sprite.h"
#include "audio/decoder.h"
#include "content/tile-sheet.h"

#include <math.h>

enum {
    SECONDS_A_MINUTE = 60
};

static bool slice(ExArt *art, GError **error)
{
    ExArtOptions *options = art->options;
    const ExPixels pixels = ex_pixels_of(art->keyed);
    const bool is_given = ex_art_options_is_given(options, "slicing");

    if (is_given ? options->slicing == EX_SLICE_BY_DIVIDERS : !ex_guess_is_grid_given(options))
        art->cells = ex_slices_new_divided(&pixels, is_given ? error : NULL);
    if (!is_given)
        options->slicing = art->cells ? EX_SLICE_BY_DIVIDERS : EX_SLICE_BY_GRID;
    if (options->slicing == EX_SLICE_BY_GRID) {
        ex_guess_grid(&pixels, options);
        art->cells = ex_slices_new_grid(options, error);
    }
    if (!art->cells)
        return false;

    const ExRect all = ex_slices_get_extent(art->cells);
    if (!ex_art_options_is_given(options, "part"))
        options->part = all;
    return (!ex_rect_is_empty(options->part) && ex_rect_covers(all, options->part)) ||
           ex_fail(error, EX_ERROR_INVALID, _("the cells to use must be among the sheet’s %d × %d"),
                   all.width, all.height);
}

/* Every cell keeps its place, so that what was drawn across several can be stamped together. */
static bool compose_tiles(ExArt *art, const ExPixels *pixels, GError **error)
{
    const ExRect part = art->options->part;

    if (MAX(art->box.x, art->box.y) > EX_LARGEST_SHEET_TILE ||
        MAX(part.width, part.height) > EX_SHEET_MOST_TILES)
        return ex_fail(error, EX_ERROR_LIMIT,
                       _("a tile sheet has at most %d × %d tiles, of up to %d pixels a side"),
                       EX_SHEET_MOST_TILES, EX_SHEET_MOST_TILES, EX_LARGEST_SHEET_TILE);
    art->sheet = ex_picture_new((int64_t)part.width * art->box.x, (int64_t)part.height * art->box.y, error);
    if (!art->sheet)
        return false;

    const ExPixels sheet = ex_pixels_of(art->sheet);
    EX_FOREACH_TILE (at, part) {
        const ExRect cell = ex_rect_intersect(ex_slices_get(art->cells, at), pixels->extent);
        const ExPoint corner = {(at.x - part.x) * art->box.x, (at.y - part.y) * art->box.y};

        ex_pixels_copy(pixels, cell, &sheet, corner, 1, false);
    }
    return true;
}

static bool make_picture(ExArt *art, GError **error)
{
    ExArtOptions *options = art->options;

    ex_guess_key(art->source, options);
    art->keyed = options->keyed ? ex_picture_key_out(art->source->picture, options->key, options->tolerance)
                                : g_object_ref(art->source->picture);
    if (!slice(art, error))
        return false;

    const ExPixels pixels = ex_pixels_of(art->keyed);
    g_autoptr(GPtrArray) strips = ex_slices_list_strips(art->cells, &pixels, options);
    if (strips->len == 0)
        return ex_fail(error, EX_ERROR_INVALID, _("the cells are all transparent"));
    art->box = ex_strips_measure_box(strips);
    ex_guess_use(art->cells, &pixels, strips, options);
    if (options->kind == EX_ART_TILES)
        return compose_tiles(art, &pixels, error);

    art->sprite = ex_record_new(&ex_sprite_record);
    art->sprite->frame_ms = options->frame_ms;
    return options->kind == EX_ART_GROUND ? ex_art_compose_ground(art, strips, error)
                                          : ex_art_compose_sprite(art, strips, error);
}

static bool make(ExArt *art, GError **error)
{
    const ExArtSource *source = art->source;
    ExArtOptions *options = art->options;

    ex_guess_basics(source, options);
    if (source->picture && ex_art_kind_is_heard(options->kind))
        return ex_fail(error, EX_ERROR_INVALID, _("this file is a picture, and not a sound"));
    if (source->picture)
        return make_picture(art, error);
    if (!ex_art_kind_is_heard(options->kind))
        return ex_fail(error, EX_ERROR_INVALID, _("this file is a sound, and not a picture"));
    return options->kind == EX_ART_MUSIC || source->seconds <= EX_LONGEST_EFFECT_SECONDS ||
           ex_fail(error, EX_ERROR_LIMIT, _("a sound lasts at most %d seconds; this one can be music"),
                   EX_LONGEST_EFFECT_SECONDS);
}

ExArt *ex_art_new(ExArtSource *source, const ExArtOptions *options)
{
    ExArt *art = g_new(ExArt, 1);

    *art = (ExArt){ex_art_source_ref(source), ex_record_copy(&ex_art_options_record, options)};
    make(art, &art->failure);
    return art;
}

void ex_art_free(ExArt *art)
{
    if (!art)
        return;
    ex_record_free(&ex_sprite_record, art->sprite);
    g_clear_object(&art->standing_shadow);
    g_clear_object(&art->shadow);
    g_clear_object(&art->standing);
    g_clear_object(&art->sheet);
    g_clear_object(&art->keyed);
    g_free(art->cells);
    g_clear_error(&art->failure);
    ex_art_options_free(art->options);
    ex_art_source_unref(art->source);
    g_free(art);
}

static char *describe_sound(const ExArtSource *source)
{
    const char *channels = source->channels == 1 ? _("mono") : _("stereo");
    const long seconds = lround(source->seconds);

    if (seconds < SECONDS_A_MINUTE)
        return g_strdup_printf(_("%.1f seconds, %s"), source->seconds, channels);
    return g_strdup_printf(_("%ld min %ld s, %s"), seconds / SECONDS_A_MINUTE, seconds % SECONDS_A_MINUTE,
                           channels);
}

char *ex_art_describe(const ExArt *art)
{
    const ExSprite *sprite = art->sprite;
    const ExRect part = art->options->part;

    if (!art->source->picture)
        return describe_sound(art->source);
    if (!sprite)
        return g_strdup_printf(_("%d × %d tiles of %d × %d pixels"), part.width, part.height, art->box.x,
                               art->box.y);

    GString *text = g_string_new(NULL);
    if (sprite->variants > 1)
        g_string_append_printf(text, ngettext("%d variant, ", "%d variants, ", sprite->variants),
                               sprite->variants);
    if (sprite->directions > 1)
        g_string_append_printf(text, ngettext("%d direction, ", "%d directions, ", sprite->directions),
                               sprite->directions);
    g_string_append_printf(
        text, ngettext("%d frame of %d × %d pixels", "%d frames of %d × %d pixels", sprite->frames),
        sprite->frames, art->box.x, art->box.y);
    return g_string_free(text, FALSE);
}
