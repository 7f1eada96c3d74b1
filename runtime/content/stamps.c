#include "content/stamps.h"

#include "base/text.h"
#include "content/terrain.h"

#include <string.h>

static ExStamp *make_stamp(ExStamps *stamps, ExPoint at)
{
    if (!stamps->chunks)
        stamps->chunks = g_new0(ExStamp *, (size_t)stamps->columns * stamps->rows);

    ExStamp **chunk = &stamps->chunks[(at.y + EX_MAP_MARGIN) / EX_STAMP_CHUNK * stamps->columns +
                                      (at.x + EX_MAP_MARGIN) / EX_STAMP_CHUNK];
    if (!*chunk)
        *chunk = g_new0(ExStamp, EX_STAMP_CHUNK * EX_STAMP_CHUNK);
    return ex_stamps_find(stamps, at);
}

static inline void overprint(ExStamp *stamp, ExStamp ink)
{
    if (ink.parts & EX_STAMP_GROUND)
        stamp->ground = ink.ground;
    if (ink.parts & EX_STAMP_ELEVATION) {
        stamp->elevation = ink.elevation;
        stamp->parts &= ~EX_STAMP_PARTS_WATER;
    }
    /* Nothing grows in a building. */
    if ((ink.parts & EX_STAMP_FEATURE) && stamp->site == 0)
        stamp->feature = ink.feature;
    if (ink.site != 0)
        stamp->site = ink.site;
    stamp->parts |= ink.parts;
}

void ex_stamps_overprint(ExStamps *stamps, ExPoint at, ExStamp ink)
{
    overprint(make_stamp(stamps, at), ink);
}

static ExStamp mix_ink(ExTerrain *terrain, const char *ground, int32_t elevation)
{
    ExStamp ink = {0};

    if (ex_terrain_number_ground(terrain, ground, &ink.ground))
        ink.parts |= EX_STAMP_GROUND;
    if (elevation != EX_UNSET) {
        ink.elevation = (int8_t)elevation;
        ink.parts |= EX_STAMP_ELEVATION;
    }
    return ink;
}

static ExStamp mix_patch_ink(ExTerrain *terrain, const ExPatch *patch, const ExPatchTiles *tiles)
{
    ExStamp ink = mix_ink(terrain, tiles->ground, tiles->elevation);

    if (ex_terrain_number_feature(terrain, tiles->feature, &ink.feature) || tiles->bare)
        ink.parts |= EX_STAMP_FEATURE;
    if (patch->parts_water && (ink.parts & EX_STAMP_ELEVATION))
        ink.parts |= EX_STAMP_PARTS_WATER;
    return ink;
}

static void stamp_site(ExTerrain *terrain, guint index, ExRect area)
{
    const ExSite *site = ex_stamps_get_site(&terrain->stamps, index);

    area = ex_rect_intersect(area, site->area);
    EX_FOREACH_TILE (at, area) {
        const ExPlanSign *sign = ex_building_get_sign(site->building, site->type, at);
        ExStamp ink = mix_ink(terrain, sign->ground, sign->elevation);

        ink.site = sign->part != EX_PART_OUTSIDE ? 1 + index : 0;
        if (ink.site == 0 && ink.parts == 0)
            continue;
        ink.parts |= EX_STAMP_FEATURE | (sign->part == EX_PART_WALL ? EX_STAMP_WALL : 0);
        overprint(make_stamp(&terrain->stamps, at), ink);
    }
}

/* How many of @length tiles, east from @at, are side by side in its chunk. */
static int measure_run(ExPoint at, int length)
{
    return MIN(length, EX_STAMP_CHUNK - (at.x + EX_MAP_MARGIN) % EX_STAMP_CHUNK);
}

static void stamp_row(ExStamps *stamps, ExPoint at, int length, ExStamp ink)
{
    for (int run = 0; length > 0; at.x += run, length -= run) {
        ExStamp *first = make_stamp(stamps, at);

        run = measure_run(at, length);
        for (int i = 0; i < run; i++)
            overprint(first + i, ink);
    }
}

static void clear_row(const ExStamps *stamps, ExPoint at, int length)
{
    for (int run = 0; length > 0; at.x += run, length -= run) {
        ExStamp *first = ex_stamps_find(stamps, at);

        run = measure_run(at, length);
        if (first)
            memset(first, 0, (size_t)run * sizeof *first);
    }
}

static void stamp_patch(ExTerrain *terrain, const ExLaidPatch *laid, ExRect area)
{
    area = ex_rect_intersect(area, laid->cover);
    for (guint i = 0; !ex_rect_is_empty(area) && i < laid->patch->tiles->len; i++) {
        const ExPatchTiles *tiles = g_ptr_array_index(laid->patch->tiles, i);
        const ExRect within = ex_rect_intersect(area, tiles->area);

        if (ex_rect_is_empty(within))
            continue;

        const ExStamp ink = mix_patch_ink(terrain, laid->patch, tiles);
        for (int y = within.y; y < within.y + within.height; y++)
            stamp_row(&terrain->stamps, (ExPoint){within.x, y}, within.width, ink);
    }
}

static void stamp_obstacle(ExStamps *stamps, ExRect area)
{
    for (int y = area.y; y < area.y + area.height; y++)
        stamp_row(stamps, (ExPoint){area.x, y}, area.width, (ExStamp){.parts = EX_STAMP_WALL});
}

/* Lays the map's buildings, and then each patch with its own, over whatever is in @area. */
static void stamp_all(ExTerrain *terrain, ExRect area)
{
    const ExStamps *stamps = &terrain->stamps;
    guint site = 0;

    for (int patch = EX_NO_PATCH; patch < (int)stamps->patches->len; patch++) {
        if (patch != EX_NO_PATCH)
            stamp_patch(terrain, ex_stamps_get_patch(stamps, (guint)patch), area);
        for (; site < stamps->sites->len && ex_stamps_get_site(stamps, site)->patch == patch; site++) {
            if (ex_stamps_get_site(stamps, site)->stands)
                stamp_site(terrain, site, area);
        }
    }
    for (guint i = 0; i < stamps->obstacles->len; i++)
        stamp_obstacle(&terrain->stamps,
                       ex_rect_intersect(area, g_array_index(stamps->obstacles, ExRect, i)));
}

/* Adds @area to @changed. */
static void restamp(ExTerrain *terrain, ExRect area, ExRect *changed)
{
    area = ex_rect_intersect(area, ex_map_get_extent(terrain->map));
    if (ex_rect_is_empty(area))
        return;
    for (int y = area.y; y < area.y + area.height; y++)
        clear_row(&terrain->stamps, (ExPoint){area.x, y}, area.width);
    stamp_all(terrain, area);
    *changed = ex_rect_union(*changed, area);
}

/* The part of @area that is outside @hole. Each side is a change of its own, so that what lies between them
 * is not drawn again. */
static void restamp_round(ExTerrain *terrain, ExRect area, ExRect hole, ExRect *changed)
{
    hole = ex_rect_intersect(area, hole);
    if (ex_rect_is_empty(hole))
        hole = (ExRect){area.x, area.y};

    const ExPoint after = {hole.x + hole.width, hole.y + hole.height};
    const ExRect sides[] = {
        {area.x, area.y, area.width, hole.y - area.y},
        {area.x, hole.y, hole.x - area.x, hole.height},
        {after.x, hole.y, area.x + area.width - after.x, hole.height},
        {area.x, after.y, area.width, area.y + area.height - after.y},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        if (!ex_rect_is_empty(sides[i])) {
            restamp(terrain, sides[i], changed);
            ex_terrain_touch(terrain, sides[i]);
        }
    }
}

/* Returns an area round them all. Their grounds get numbers now, whether or not they stand. */
static ExRect add_sites(ExTerrain *terrain, const GPtrArray *buildings, int patch)
{
    ExRect bounds = {0};

    for (guint i = 0; i < buildings->len; i++) {
        ExSite site = {ex_record_copy(&ex_building_record, g_ptr_array_index(buildings, i)), .patch = patch,
                       .stands = patch == EX_NO_PATCH};

        site.type = ex_campaign_find(terrain->campaign, &ex_building_type_record, site.building->type, NULL);
        site.area = ex_building_get_area(site.building, site.type);
        for (guint s = 0; site.type && s < site.type->legend->len; s++)
            mix_ink(terrain, ((const ExPlanSign *)g_ptr_array_index(site.type->legend, s))->ground, EX_UNSET);
        g_array_append_val(terrain->stamps.sites, site);
        bounds = ex_rect_union(bounds, site.area);
    }
    return bounds;
}

static void clear_site(gpointer site)
{
    ex_record_free(&ex_building_record, ((ExSite *)site)->building);
}

static void clear_patch(gpointer laid)
{
    ex_record_free(&ex_patch_record, ((ExLaidPatch *)laid)->patch);
}

void ex_stamps_init(ExTerrain *terrain)
{
    const ExRect extent = ex_map_get_extent(terrain->map);

    terrain->stamps =
        (ExStamps){g_array_new(FALSE, FALSE, sizeof(ExSite)), g_array_new(FALSE, FALSE, sizeof(ExLaidPatch)),
                   g_array_new(FALSE, FALSE, sizeof(ExRect)), .columns = extent.width / EX_STAMP_CHUNK + 1,
                   .rows = extent.height / EX_STAMP_CHUNK + 1};
    g_array_set_clear_func(terrain->stamps.sites, clear_site);
    g_array_set_clear_func(terrain->stamps.patches, clear_patch);
    add_sites(terrain, terrain->map->buildings, EX_NO_PATCH);
    stamp_all(terrain, extent);
}

void ex_stamps_clear(ExStamps *stamps)
{
    for (int i = 0; stamps->chunks && i < stamps->columns * stamps->rows; i++)
        g_free(stamps->chunks[i]);
    g_free((gpointer)stamps->chunks);
    g_array_unref(stamps->obstacles);
    g_array_unref(stamps->patches);
    g_array_unref(stamps->sites);
}

/* A building's number changes when an earlier one goes, but its type gives the tile a colour. */
static bool is_same_stamp(const ExStamps *ours, const ExStamps *theirs, ExPoint at)
{
    const ExStamp *found[] = {ex_stamps_find(ours, at), ex_stamps_find(theirs, at)};
    const ExStamp a = found[0] ? *found[0] : (ExStamp){0};
    const ExStamp b = found[1] ? *found[1] : (ExStamp){0};

    return a.parts == b.parts && a.ground == b.ground && a.elevation == b.elevation &&
           a.feature == b.feature &&
           (a.site ? ex_stamps_get_site(ours, a.site - 1)->type : NULL) ==
               (b.site ? ex_stamps_get_site(theirs, b.site - 1)->type : NULL);
}

/* Whether two chunks are missing, or are the same and hold no building. */
static bool is_same_bare_chunk(const ExStamp *ours, const ExStamp *theirs)
{
    uint32_t sites = 0;

    if (!ours || !theirs)
        return ours == theirs;
    for (int i = 0; i < EX_STAMP_CHUNK * EX_STAMP_CHUNK; i++)
        sites |= ours[i].site;
    return sites == 0 && memcmp(ours, theirs, sizeof *ours * EX_STAMP_CHUNK * EX_STAMP_CHUNK) == 0;
}

void ex_stamps_touch_differences(ExTerrain *terrain, const ExStamps *old)
{
    const ExStamps *new = &terrain->stamps;
    const ExRect chunks = {0, 0, new->columns, new->rows};
    ExRect changed = {0};

    EX_FOREACH_TILE (chunk, chunks) {
        const ExPoint corner = {chunk.x * EX_STAMP_CHUNK - EX_MAP_MARGIN,
                                chunk.y * EX_STAMP_CHUNK - EX_MAP_MARGIN};
        const ExRect area = ex_rect_intersect((ExRect){corner.x, corner.y, EX_STAMP_CHUNK, EX_STAMP_CHUNK},
                                              ex_map_get_extent(terrain->map));

        if (ex_rect_is_empty(area) || ex_rect_covers(changed, area) ||
            is_same_bare_chunk(ex_stamps_find(old, corner), ex_stamps_find(new, corner)))
            continue;
        EX_FOREACH_TILE (at, area) {
            if (!is_same_stamp(old, new, at))
                changed = ex_rect_union(changed, ex_rect_of_point(at));
        }
    }
    if (!ex_rect_is_empty(changed))
        ex_terrain_touch(terrain, changed);
}

void ex_stamps_add_patches(ExTerrain *terrain, const GPtrArray *patches)
{
    for (guint i = 0; i < patches->len; i++) {
        const guint index = terrain->stamps.patches->len;
        ExLaidPatch laid = {ex_record_copy(&ex_patch_record, g_ptr_array_index(patches, i))};

        laid.bounds = add_sites(terrain, laid.patch->buildings, (int)index);
        for (guint t = 0; t < laid.patch->tiles->len; t++) {
            const ExPatchTiles *tiles = g_ptr_array_index(laid.patch->tiles, t);

            mix_patch_ink(terrain, laid.patch, tiles);
            laid.bounds = ex_rect_union(laid.bounds, tiles->area);
        }
        laid.bounds = ex_rect_intersect(laid.bounds, ex_map_get_extent(terrain->map));
        g_array_append_val(terrain->stamps.patches, laid);
        if (laid.patch->on)
            ex_stamps_cover(terrain, index, laid.bounds);
    }
}

void ex_stamps_add_obstacle(ExTerrain *terrain, ExRect area)
{
    area = ex_rect_intersect(area, ex_map_get_area(terrain->map));
    g_array_append_val(terrain->stamps.obstacles, area);
    stamp_obstacle(&terrain->stamps, area);
}

bool ex_stamps_have_patches(const ExStamps *stamps, const GPtrArray *patches)
{
    bool same = stamps->patches->len == patches->len;

    for (guint i = 0; same && i < patches->len; i++)
        same = ex_record_equal(&ex_patch_record, ex_stamps_get_patch(stamps, i)->patch,
                               g_ptr_array_index(patches, i));
    return same;
}

ExRect ex_stamps_cover(ExTerrain *terrain, guint patch, ExRect cover)
{
    ExLaidPatch *laid = ex_stamps_get_patch(&terrain->stamps, patch);
    const ExRect before = laid->cover;
    ExRect changed = {0};
    ExRect rebuilt = {0};

    cover = ex_rect_intersect(cover, laid->bounds);
    laid->cover = cover = ex_rect_is_empty(cover) ? (ExRect){0} : cover;
    restamp_round(terrain, before, cover, &changed);
    restamp_round(terrain, cover, before, &changed);

    /* A building comes and goes whole, as a sweep passes its middle. */
    for (guint i = 0; i < terrain->stamps.sites->len; i++) {
        ExSite *site = ex_stamps_get_site(&terrain->stamps, i);
        const ExPoint middle = {site->area.x + site->area.width / 2, site->area.y + site->area.height / 2};

        if (site->patch == (int)patch &&
            site->stands != ex_rect_contains(cover, ex_map_clamp(terrain->map, middle))) {
            site->stands = !site->stands;
            restamp(terrain, site->area, &rebuilt);
        }
    }
    if (!ex_rect_is_empty(rebuilt))
        ex_terrain_touch(terrain, rebuilt);
    return ex_rect_union(changed, rebuilt);
}

int ex_stamps_find_patch(const ExStamps *stamps, const char *id, GError **error)
{
    ExGuess guess = {.typed = id};

    for (guint i = 0; i < stamps->patches->len; i++) {
        if (g_str_equal(ex_stamps_get_patch(stamps, i)->patch->id, id))
            return (int)i;
    }
    for (guint i = 0; i < stamps->patches->len; i++)
        ex_guess_offer(&guess, ex_stamps_get_patch(stamps, i)->patch->id);

    g_autofree char *hint = ex_guess_hint(&guess);
    g_set_error(error, EX_ERROR, EX_ERROR_NOT_FOUND, _("there is no patch “%s”%s"), id, hint);
    return EX_NO_PATCH;
}

const ExSite *ex_stamps_find_site(const ExStamps *stamps, const char *id, GError **error)
{
    ExGuess guess = {.typed = id};
    const ExSite *found = NULL;

    for (guint i = 0; i < stamps->sites->len && !(found && found->stands); i++) {
        if (g_str_equal(ex_stamps_get_site(stamps, i)->building->id, id))
            found = ex_stamps_get_site(stamps, i);
    }
    if (found || !error)
        return found;
    for (guint i = 0; i < stamps->sites->len; i++)
        ex_guess_offer(&guess, ex_stamps_get_site(stamps, i)->building->id);

    g_autofree char *hint = ex_guess_hint(&guess);
    return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("there is no building “%s”%s"), id, hint);
}
