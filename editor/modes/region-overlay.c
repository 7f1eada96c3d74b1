#include "modes/region-overlay.h"

#include "modes/regions.h"

#include <math.h>
#include <string.h>

/* In view pixels. */
enum {
    SMALLEST_CELL = 2,
    SMALLEST_NUMBERED = 14, /* the side of a square as large as what is in view of a region */
    SMALLEST_NUMBERED_AMONG_ARROWS = 64,
    SMALLEST_NAMED = 96,
    LABEL_ROOM = 40,
};

enum {
    FAINT_WASH_OPACITY = 0x18,
    WASH_OPACITY = 0x44,
    CHOSEN_WASH_OPACITY = 0x68,
    LABEL_OPACITY = 0xe0,
    WATER_PALLOR_PERCENT = 30,
    BORDER_DARKENING_PERCENT = 20,
    LABEL_DARKENING_PERCENT = 50,
    CHOSEN_TEXT_COLOR = 0x241f31,
};

#define CLOSED_STRIPE_COLOR UINT32_C(0x241f31a0)
#define PREFERRED_STRIPE_COLOR UINT32_C(0xffffff78)

typedef enum {
    LAND,
    WATER, /* its wash is paler, or a blue or a dark one would not show */
    WALL,  /* barely washed, so that the shape of the land still shows */
    N_SURFACES,
} Surface;

/* How one region is drawn, and how much of it is in view. */
typedef struct {
    uint32_t border, washes[N_SURFACES], stripes;
    int64_t cells, x, y; /* the last two are sums */
} Look;

typedef struct {
    uint8_t region;
    uint8_t surface;
} Cell;

/* The part of the map that is in view, as square cells of one or more tiles. */
typedef struct {
    ExEditor *editor;
    ExFrame *frame;
    int span; /* of a cell, in tiles */
    double cell_pixels;
    ExRect cells;
    Cell *grid;
    Look looks[EX_REGIONS];
} Overlay;

static ExRect tiles_of(const Overlay *self, ExRect cells)
{
    return ex_rect_intersect((ExRect){cells.x * self->span, cells.y * self->span, cells.width * self->span,
                                      cells.height * self->span},
                             ex_map_get_area(self->frame->terrain->map));
}

static Cell *cell_at(const Overlay *self, ExPoint cell)
{
    return &self->grid[(cell.y - self->cells.y) * self->cells.width + cell.x - self->cells.x];
}

static Surface surface_of(const ExTerrain *terrain, ExTile tile)
{
    const ExGround *ground = terrain->grounds[tile.ground];

    if (ground && ground->solid)
        return WALL;
    return tile.elevation <= EX_WATER_ELEVATION ? WATER : LAND;
}

static void sample(Overlay *self, ExRect tiles)
{
    const ExTerrain *terrain = self->frame->terrain;
    const double tile_pixels = self->frame->camera.zoom * EX_TILE_PIXELS;

    for (self->span = 1; self->span * tile_pixels < SMALLEST_CELL;)
        self->span *= 2;
    self->cell_pixels = self->span * tile_pixels;
    self->cells = ex_rect_between(
        (ExPoint){tiles.x / self->span, tiles.y / self->span},
        (ExPoint){(tiles.x + tiles.width - 1) / self->span, (tiles.y + tiles.height - 1) / self->span});
    self->grid = g_new(Cell, self->cells.width * self->cells.height);
    EX_FOREACH_TILE (cell, self->cells) {
        const ExTile tile = ex_terrain_get_tile(terrain, (ExPoint){cell.x * self->span, cell.y * self->span});
        Look *look = &self->looks[tile.region];

        *cell_at(self, cell) = (Cell){tile.region, surface_of(terrain, tile)};
        look->cells++;
        look->x += cell.x;
        look->y += cell.y;
    }
}

/* Until it is listed, the default region is only the absence of others. */
static bool is_background(const Overlay *self, int id)
{
    return id == EX_DEFAULT_REGION && !ex_map_find_region(self->frame->terrain->map, id);
}

static ExAccess access_of(const Overlay *self, int id)
{
    const ExRegion *region = ex_map_find_region(self->frame->terrain->map, id);

    return region ? region->access : EX_ACCESS_OPEN;
}

static void choose_looks(Overlay *self)
{
    static const uint32_t stripes[] = {
        [EX_ACCESS_PREFERRED] = PREFERRED_STRIPE_COLOR, [EX_ACCESS_CLOSED] = CLOSED_STRIPE_COLOR};

    for (int id = 0; id < EX_REGIONS; id++) {
        Look *look = &self->looks[id];
        const uint32_t color = ex_region_get_color(id);
        const uint8_t opacity = id == self->editor->region ? CHOSEN_WASH_OPACITY : WASH_OPACITY;

        if (look->cells == 0 || is_background(self, id))
            continue;
        look->border = ex_rgba(ex_color_mix(color, 0x000000, BORDER_DARKENING_PERCENT), UINT8_MAX);
        look->washes[LAND] = ex_rgba(color, opacity);
        look->washes[WATER] = ex_rgba(ex_color_mix(color, 0xffffff, WATER_PALLOR_PERCENT), opacity);
        look->washes[WALL] = ex_rgba(color, FAINT_WASH_OPACITY);
        look->stripes = stripes[access_of(self, id)];
    }
}

static void wash_row(const Overlay *self, int y)
{
    const int end = self->cells.x + self->cells.width;

    for (ExRect run = {self->cells.x, y, 1, 1}; run.x < end; run.x += run.width) {
        const Cell *first = cell_at(self, (ExPoint){run.x, y});
        const Look *look = &self->looks[first->region];

        for (run.width = 1; run.x + run.width < end && memcmp(first + run.width, first, sizeof *first) == 0;)
            run.width++;
        if (look->washes[first->surface])
            ex_frame_fill_tiles(self->frame, EX_LAYER_GROUND, tiles_of(self, run),
                                look->washes[first->surface]);
        if (look->stripes)
            ex_frame_fill_tiles(self->frame, EX_LAYER_HATCHED, tiles_of(self, run), look->stripes);
    }
}

/* A border is two lines, each within its own region and in that one's colour. */
static void line_side(const Overlay *self, ExPoint cell, ExPoint beyond)
{
    const int region = cell_at(self, cell)->region;
    const bool is_chosen = region == self->editor->region;
    const uint32_t color = is_chosen ? EX_OPAQUE_WHITE : self->looks[region].border;
    const double width = ((self->cell_pixels < 8 ? 1 : 2) + is_chosen) / self->frame->camera.zoom;
    ExVector from = ex_tile_get_corner((ExPoint){cell.x * self->span, cell.y * self->span});
    ExVector to = ex_tile_get_corner((ExPoint){(cell.x + 1) * self->span, (cell.y + 1) * self->span});

    if (beyond.x > cell.x)
        from.x = to.x - width;
    else if (beyond.x < cell.x)
        to.x = from.x + width;
    else if (beyond.y > cell.y)
        from.y = to.y - width;
    else
        to.y = from.y + width;
    if (color)
        ex_frame_fill_box(self->frame, EX_LAYER_TOP, from, to, color);
}

static void line_borders(const Overlay *self)
{
    EX_FOREACH_TILE (cell, self->cells) {
        const ExPoint before[] = {{cell.x - 1, cell.y}, {cell.x, cell.y - 1}};

        for (size_t i = 0; i < G_N_ELEMENTS(before); i++) {
            if (ex_rect_contains(self->cells, before[i]) &&
                cell_at(self, before[i])->region != cell_at(self, cell)->region) {
                line_side(self, cell, before[i]);
                line_side(self, before[i], cell);
            }
        }
    }
}

typedef struct {
    const Overlay *overlay;
    int region;
    int room; /* in cells */
} Search;

static bool has_room(ExPoint cell, gpointer data)
{
    const Search *search = data;

    for (int way = 0; way < EX_WAYS; way += 2) {
        const ExPoint step = ex_point_step((ExPoint){0}, way);
        const ExPoint far = {cell.x + step.x * search->room, cell.y + step.y * search->room};

        if (!ex_rect_contains(search->overlay->cells, far) ||
            cell_at(search->overlay, far)->region != search->region)
            return false;
    }
    return cell_at(search->overlay, cell)->region == search->region;
}

/* The region's middle or, with that out of view, a roomy spot in the part that can be seen. */
static bool place_label(const Overlay *self, int id, ExVector *at)
{
    const Look *look = &self->looks[id];
    const ExPoint centre = {(int)(look->x / look->cells), (int)(look->y / look->cells)};
    const int reach = (int)sqrt((double)look->cells);
    ExPoint found;

    if (ex_survey_find_middle(ex_regions_get_survey(self->editor), id, &found)) {
        *at = ex_tile_get_centre(found);
        if (ex_camera_shows(&self->frame->camera, *at))
            return true;
    }

    Search search = {self, id, MIN((int)(LABEL_ROOM / self->cell_pixels), reach / 4)};
    if (!ex_rect_find_nearest(
            ex_rect_intersect(ex_rect_grow(ex_rect_of_point(centre), 2 * reach), self->cells), centre,
            has_room, &search, &found))
        return false;
    *at = ex_tile_get_centre((ExPoint){found.x * self->span, found.y * self->span});
    return true;
}

static char *make_caption(const Overlay *self, int id)
{
    g_autofree char *name = ex_map_name_region(self->frame->terrain->map, id);

    if (access_of(self, id) == EX_ACCESS_CLOSED)
        return g_strdup_printf(_("%s (closed)"), name);
    if (access_of(self, id) == EX_ACCESS_PREFERRED)
        return g_strdup_printf(_("%s (preferred)"), name);
    return g_steal_pointer(&name);
}

/* Where there is little room, a number stands for the name. */
static void add_label(const Overlay *self, int id, ExNameLift lift)
{
    const bool is_chosen = id == self->editor->region;
    const double side = sqrt((double)self->looks[id].cells) * self->cell_pixels;
    const int smallest = lift ? SMALLEST_NUMBERED_AMONG_ARROWS : SMALLEST_NUMBERED;
    ExLabel label = {0};

    if (side == 0 || (!is_chosen && (side < smallest || is_background(self, id))) ||
        !place_label(self, id, &label.at))
        return;

    g_autofree char *caption = make_caption(self, id);
    g_autofree char *number = g_strdup_printf("%d", id);
    const uint32_t plate = ex_color_mix(ex_region_get_color(id), 0x000000, LABEL_DARKENING_PERCENT);
    label.text = is_chosen || side >= SMALLEST_NAMED ? caption : number;
    label.brief = number;
    label.lift = lift ? lift(self->editor, id) : 0;
    label.color = is_chosen ? ex_rgba(CHOSEN_TEXT_COLOR, UINT8_MAX) : EX_OPAQUE_WHITE;
    label.background = is_chosen ? EX_OPAQUE_WHITE : ex_rgba(plate, LABEL_OPACITY);
    ex_frame_add_label(self->frame, &label);
}

void ex_region_overlay_draw(ExEditor *editor, ExFrame *frame, ExNameLift lift)
{
    const ExRect tiles =
        ex_rect_intersect(ex_camera_get_tiles(&frame->camera), ex_map_get_area(frame->terrain->map));
    Overlay self = {editor, frame};

    if (ex_rect_is_empty(tiles))
        return;
    sample(&self, tiles);
    choose_looks(&self);
    for (int y = self.cells.y; y < self.cells.y + self.cells.height; y++)
        wash_row(&self, y);
    line_borders(&self);
    add_label(&self, editor->region, lift);
    for (int id = 0; id < EX_REGIONS; id++) {
        if (id != editor->region)
            add_label(&self, id, lift);
    }
    g_free(self.grid);
}
