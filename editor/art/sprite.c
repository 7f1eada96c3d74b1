#include "art/sprite.h"

#include "art/directions.h"
#include "art/shadow.h"

typedef struct {
    ExArt *art;
    ExPixels pixels;
    const GPtrArray *strips;
    ExArtDirections directions;
    ExPoint size; /* of a cell of the sheet, before it is enlarged */
    int anchor_x; /* in such a cell */
} Composer;

static bool group_strips(const Composer *composer, GPtrArray *strips, GError **error)
{
    const guint wanted = (guint)composer->directions.n_strips;
    const guint length = (guint)ex_strips_count_frames(strips);

    if (composer->directions.n_sides == 1)
        ex_strips_regroup(strips, &composer->pixels, composer->art->options->cells);
    else if (wanted == 1)
        ex_strips_join(strips);
    else if (strips->len == 1 && length % wanted == 0)
        ex_strips_cut(strips, &composer->pixels, length / wanted);
    if (strips->len % wanted == 0)
        return true;
    return ex_fail(error, EX_ERROR_INVALID,
                   composer->art->options->run == EX_RUN_DOWN
                       ? _("these directions take %u columns, and the cells in use have %u")
                       : _("these directions take %u rows, and the cells in use have %u"),
                   wanted, strips->len);
}

/* Round the ink of all the cells, within their box. */
static ExRect bound_ink(const Composer *composer)
{
    const GPtrArray *strips = composer->strips;
    const int n_frames = ex_strips_count_frames(strips);
    ExRect bounds = {0};

    for (int i = 0; i < (int)strips->len * n_frames; i++) {
        const ExRect cell = ex_strips_get(strips, i / n_frames, i % n_frames);
        const ExPoint corner = ex_box_place(composer->art->box, cell);

        bounds = ex_rect_union(bounds, ex_rect_shift(ex_pixels_bound_ink(&composer->pixels, cell),
                                                     (ExPoint){corner.x - cell.x, corner.y - cell.y}));
    }
    return bounds;
}

/* An item lies on its tile, and everything else stands on it. */
static void place_anchor(Composer *composer)
{
    ExArt *art = composer->art;
    ExArtOptions *options = art->options;
    const ExRect ink = bound_ink(composer);
    const int times = options->enlarge;
    bool mirrors = false;

    /* Art that turns is drawn round the middle of its cell, whatever it holds out to one side. */
    if (!ex_art_options_is_given(options, "anchor_x"))
        options->anchor_x = composer->directions.n_sides > 1 ? art->box.x / 2 : ink.x + ink.width / 2;
    if (!ex_art_options_is_given(options, "anchor_y"))
        options->anchor_y = ink.y + (options->kind == EX_ART_ITEM ? ink.height / 2 : ink.height - 1);
    for (int i = 0; i < composer->directions.n_sides; i++)
        mirrors |= composer->directions.sides[i].mirrored;

    /* A side is mirrored about the anchor, which then needs as much room on its left as on its right. */
    composer->anchor_x = mirrors ? MAX(options->anchor_x, art->box.x - options->anchor_x) : options->anchor_x;
    composer->size = (ExPoint){mirrors ? 2 * composer->anchor_x : art->box.x, art->box.y};
    art->sprite->anchor = (ExPoint){composer->anchor_x * times, options->anchor_y * times};
    art->ink = (ExRect){(ink.x - options->anchor_x) * times, (ink.y - options->anchor_y) * times,
                        ink.width * times, ink.height * times};
}

static void copy_cell(const Composer *composer, ExRect cell, bool mirrored, const ExPixels *sheet,
                      ExPoint slot)
{
    const int times = composer->art->options->enlarge;
    const ExPoint corner = ex_box_place(composer->art->box, cell);
    const int left = corner.x + composer->anchor_x - composer->art->options->anchor_x;

    ex_pixels_copy(
        &composer->pixels, cell, sheet,
        (ExPoint){(slot.x * composer->size.x + (mirrored ? composer->size.x - left - cell.width : left)) *
                      times,
                  (slot.y * composer->size.y + corner.y) * times},
        times, mirrored);
}

/* @frames says which of a strip's cells each column shows. */
static GdkPixbuf *compose(const Composer *composer, const int *frames, int n_frames, GError **error)
{
    const ExSprite *sprite = composer->art->sprite;
    const int64_t times = composer->art->options->enlarge;
    const ExRect slots = {0, 0, n_frames, sprite->variants * sprite->directions};
    GdkPixbuf *picture = ex_picture_new(times * composer->size.x * slots.width,
                                        times * composer->size.y * slots.height, error);

    if (!picture)
        return NULL;

    const ExPixels sheet = ex_pixels_of(picture);
    EX_FOREACH_TILE (slot, slots) {
        const ExArtSide side = composer->directions.sides[slot.y % sprite->directions];
        const int strip = slot.y / sprite->directions * composer->directions.n_strips + side.strip;

        copy_cell(composer, ex_strips_get(composer->strips, strip, frames[slot.x]), side.mirrored, &sheet,
                  slot);
    }
    return picture;
}

static GArray *list_frames(const ExArtOptions *options, int n_cells)
{
    const bool skips_stand = options->kind == EX_ART_CHARACTER && !options->stand_walks && n_cells > 1;
    GArray *frames = g_array_new(FALSE, FALSE, sizeof(int));

    for (int frame = 0; frame < n_cells; frame++) {
        if (!skips_stand || frame != options->stand - 1)
            g_array_append_val(frames, frame);
    }
    for (int i = (int)frames->len - 2; options->back_and_forth && i > 0; i--) {
        const int frame = g_array_index(frames, int, i);

        g_array_append_val(frames, frame);
    }
    return frames;
}

static int find_front(const ExArtDirections *directions)
{
    const int south = directions->n_sides / 2;
    int turn = 0;

    /* It tries south, and then ever further to either side. */
    while (directions->sides[(south + turn + directions->n_sides) % directions->n_sides].mirrored)
        turn = turn < 0 ? -turn : -turn - 1;
    return (south + turn + directions->n_sides) % directions->n_sides;
}

bool ex_art_compose_sprite(ExArt *art, GPtrArray *strips, GError **error)
{
    const ExArtOptions *options = art->options;
    ExSprite *sprite = art->sprite;
    Composer composer = {art, ex_pixels_of(art->keyed), strips};

    if (!ex_directions_read(options, &composer.directions, error) || !group_strips(&composer, strips, error))
        return false;

    const int n_cells = ex_strips_count_frames(strips);
    const bool walks = options->kind == EX_ART_CHARACTER && n_cells > 1;
    g_autoptr(GArray) frames = list_frames(options, n_cells);
    sprite->variants = (int)strips->len / composer.directions.n_strips;
    sprite->directions = composer.directions.n_sides;
    sprite->frames = (int)frames->len;
    sprite->scale = options->scale;
    g_array_append_vals(sprite->frame_times, options->frame_times->data,
                        MIN(options->frame_times->len, frames->len));
    if (sprite->variants > EX_MOST_VARIANTS || sprite->frames > EX_MOST_FRAMES)
        return ex_fail(error, EX_ERROR_LIMIT,
                       _("a sprite has at most %d variants and %d frames; use fewer cells"), EX_MOST_VARIANTS,
                       EX_MOST_FRAMES);
    if (walks && options->stand > n_cells)
        return ex_fail(error, EX_ERROR_INVALID, _("the standing frame must be from 1 to %d"), n_cells);

    place_anchor(&composer);
    art->front = find_front(&composer.directions);
    art->sheet = compose(&composer, &g_array_index(frames, int, 0), sprite->frames, error);
    if (!art->sheet)
        return false;
    art->standing = walks ? compose(&composer, &(int){options->stand - 1}, 1, NULL) : NULL;

    const ExPixels sheet = ex_pixels_of(art->sheet);
    art->color = ex_pixels_measure_color(&sheet, sheet.extent);
    return !options->shadow || ex_art_add_shadow(art, error);
}
