#include "render/buildings.h"

#include "base/limits.h"

enum {
    OVERHANG = 16, /* how far, in tiles, a building's pictures may reach beyond its plan */
    FAR_PIXELS = 2 * EX_MAX_PICTURE_SIZE,
    NO_TEAM_COLOR = 0xffffff,
};

typedef enum {
    SORT_ROW_BY_ROW, /* like a solid of the picture's height, which a taller tree beside it overhangs */
    SORT_BEHIND,     /* whoever is on its tiles */
    SORT_IN_FRONT,
} Sorting;

/* One picture of a building. Its measures are in map pixels. */
typedef struct {
    ExFrame *frame;
    const ExSite *site;
    ExFigure figure;
    Sorting sorting;
    int height;
    int left, right; /* of the strip that is being cut */
    int top;         /* of what is left of that strip */
} Cutting;

static bool is_built_on(const ExSite *site, int x, int y)
{
    return ex_building_get_sign(site->building, site->type, (ExPoint){x, y})->part != EX_PART_OUTSIDE;
}

/* A bit for each row in which a column of the map is part of the building. */
static uint64_t get_column(const ExSite *site, int x)
{
    uint64_t rows = 0;

    G_STATIC_ASSERT(EX_LARGEST_BUILDING <= 64);
    for (int row = 0; row < site->area.height; row++)
        rows |= (uint64_t)is_built_on(site, x, site->area.y + row) << row;
    return rows;
}

static void cut_slice(Cutting *cutting, int bottom, int depth)
{
    ExFigure *figure = &cutting->figure;
    const ExPoint anchor = {(int)figure->at.x, (int)figure->at.y};

    if (bottom <= cutting->top)
        return;
    figure->slice = (ExRect){cutting->left - anchor.x, cutting->top - anchor.y,
                             cutting->right - cutting->left, bottom - cutting->top};
    figure->depth = depth - anchor.y;
    ex_frame_add_figure(cutting->frame, figure);
    /* The first slice casts the whole shadow. */
    figure->is_shadowless = true;
    cutting->top = bottom;
}

/* What rises from a run of tiles is shown between its foot and the foot of the run before. */
static void cut_strip(Cutting *cutting, uint64_t rows)
{
    const int north = cutting->site->area.y * EX_TILE_PIXELS;
    int run_top = north;

    cutting->top = north - FAR_PIXELS;
    if (rows == 0)
        cut_slice(cutting, north + FAR_PIXELS, north);
    for (int foot = north + EX_TILE_PIXELS; rows != 0; rows >>= 1, foot += EX_TILE_PIXELS) {
        const bool ends_run = (rows & 3) == 1;

        if (!(rows & 1))
            run_top = foot;
        else if (ends_run)
            cut_slice(cutting, rows == 1 ? north + FAR_PIXELS : foot,
                      cutting->sorting == SORT_BEHIND ? run_top : foot);
        else if (cutting->sorting == SORT_ROW_BY_ROW)
            cut_slice(cutting, foot - cutting->height, foot);
    }
}

static ExFigure make_figure(const ExCampaign *campaign, ExPoint corner, const char *id, ExPoint offset)
{
    const ExSprite *sprite = ex_campaign_find(campaign, &ex_sprite_record, id, NULL);
    const ExVector centre = ex_tile_get_centre(corner);

    return (ExFigure){
        .sprite = sprite,
        .at = {centre.x + CLAMP(offset.x, -FAR_PIXELS, FAR_PIXELS),
               centre.y + CLAMP(offset.y, -FAR_PIXELS, FAR_PIXELS)},
        .row = sprite ? ex_sprite_get_row(sprite, ex_hash_tile(1, corner.x, corner.y) & 0xff, EX_FACING_SOUTH)
                      : 0,
        .team = NO_TEAM_COLOR,
        .opacity = UINT8_MAX};
}

static ExBuildingView find_view(const ExBuildingType *type, int rotation)
{
    ExBuildingView view = {0};

    return type && ex_building_type_find_view(type, rotation, &view, NULL) ? view : (ExBuildingView){0};
}

ExFigure ex_scene_get_building_figure(const ExCampaign *campaign, const ExBuilding *building)
{
    const ExBuildingView view = find_view(
        ex_campaign_find(campaign, &ex_building_type_record, building->type, NULL), building->rotation);

    return make_figure(campaign, (ExPoint){building->x, building->y}, view.exterior, view.offset);
}

static void add_picture(ExFrame *frame, const ExSite *site, const char *id, ExPoint offset, Sorting sorting)
{
    const ExRect area = site->area;
    const uint32_t luck = ex_hash_tile(1, area.x, area.y);
    Cutting cutting = {frame, site,
                       make_figure(frame->terrain->campaign, (ExPoint){area.x, area.y}, id, offset), sorting,
                       .left = area.x * EX_TILE_PIXELS - FAR_PIXELS};
    const ExSprite *sprite = cutting.figure.sprite;

    if (!sprite || !site->type) {
        ex_frame_add_figure(frame, &cutting.figure);
        return;
    }
    cutting.figure.frame = ex_sprite_get_frame(sprite, frame->time_ms, luck);
    cutting.height =
        (int)CLAMP(area.y * EX_TILE_PIXELS - (cutting.figure.at.y - (double)sprite->anchor.y / sprite->scale),
                   0, FAR_PIXELS);

    /* Columns that are alike make one strip. */
    uint64_t rows = get_column(site, area.x);
    for (int x = area.x + 1; x <= area.x + area.width; x++) {
        const bool is_last = x == area.x + area.width;
        const uint64_t next = get_column(site, x);

        if (next == rows && !is_last)
            continue;
        cutting.right = x * EX_TILE_PIXELS + (is_last ? FAR_PIXELS : 0);
        cut_strip(&cutting, rows);
        cutting.left = cutting.right;
        rows = next;
    }
}

/* Someone who is stepping out holds a tile outside, but is still in the doorway. */
static bool is_visited(const ExTerrain *terrain, const ExSite *site, const ExPlace *place, double moment)
{
    const ExRect extent = ex_map_get_extent(terrain->map);
    const ExRect near = ex_rect_intersect(ex_rect_grow(site->area, 1), extent);

    EX_FOREACH_TILE (at, near) {
        const ExCharacter *character = ex_place_get_occupant(place, at);
        const bool is_stepping =
            character && character->step_start < character->step_end && character->step_end > moment;

        if ((character && ex_terrain_get_site(terrain, at) == site) ||
            (is_stepping &&
             ex_terrain_get_site(terrain, ex_rect_clamp(extent, ex_character_get_origin(character))) == site))
            return true;
    }
    return false;
}

static void add_site(ExFrame *frame, const ExSite *site, bool has_visitors)
{
    const ExBuildingView view = find_view(site->type, site->building->rotation);

    if (!has_visitors || !view.interior_back) {
        add_picture(frame, site, view.exterior, view.offset, has_visitors ? SORT_IN_FRONT : SORT_ROW_BY_ROW);
        return;
    }
    add_picture(frame, site, view.interior_back, view.offset, SORT_BEHIND);
    if (view.interior_front)
        add_picture(frame, site, view.interior_front, view.offset, SORT_IN_FRONT);
}

static void add_sites(ExFrame *frame, const ExWorld *world, double moment, bool all_open)
{
    const ExTerrain *terrain = frame->terrain;
    const ExRect in_reach = ex_rect_grow(ex_camera_get_tiles(&frame->camera), OVERHANG);

    /* From afar, they are colours of the ground. */
    if (ex_camera_is_far(&frame->camera))
        return;
    for (guint i = 0; i < terrain->stamps.sites->len; i++) {
        const ExSite *site = ex_stamps_get_site(&terrain->stamps, i);

        if (site->stands && !ex_rect_is_empty(ex_rect_intersect(site->area, in_reach)))
            add_site(frame, site, all_open || (world && is_visited(terrain, site, world->place, moment)));
    }
}

void ex_scene_add_buildings(ExFrame *frame, const ExWorld *world, double moment)
{
    add_sites(frame, world, moment, false);
}

void ex_scene_add_interiors(ExFrame *frame)
{
    add_sites(frame, NULL, 0, true);
}
