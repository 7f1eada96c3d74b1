#include "terrain/watershed.h"

#include <math.h>

enum {
    NO_BASIN = 0,
    NO_PASS = 0,
    TILES_AT_A_TIME = 1 << 18,
    /* A saddle that reaches this share of the lower hill is only a ripple. */
    RIPPLE_PERCENT = 92,
    /* A basin that has less than one in so many of the average's tiles is only a nook. */
    NOOK_SHARE = 10,
    SMALLEST_BASIN = 12,
};

/* How much the height sags between two posts, and how fast the price of a merge may rise. */
#define SAG 0.5F
#define PRICE_RISE 1.2

typedef struct {
    uint32_t parent; /* itself, until it is merged into another */
    uint32_t tiles;
    uint32_t last_pass; /* of those that it has to older basins */
    uint16_t peak;
    uint16_t number;
} Basin;

typedef struct {
    uint32_t older, younger;
    uint32_t previous; /* among the younger basin's passes */
    uint16_t height;
} Pass;

struct ExWatershed {
    ExFloorPlan *plan;
    uint16_t *heights;
    double tile_height; /* of a clearance of one tile */
    guint wanted;
    uint32_t *order; /* the tiles that can be stood on, from the highest down */
    uint32_t n_flooded;
    uint32_t *basin_of;
    GArray *basins; /* both start with an unused entry */
    GArray *passes; /* from the widest down */
};

/* How far a point is from the nearest of some posts, which stand 1 apart in staggered rows. */
static float distance_from_post(float x, float y)
{
    const int above = (int)(y + 0.5F) - 1;
    const float down = y - 0.5F - (float)above;
    const float across = fabsf(x - (float)(int)x - 0.5F);
    const float upper = above % 2 == 0 ? across : 0.5F - across;
    const float lower = 0.5F - upper;

    return sqrtf(MIN(upper * upper + down * down, lower * lower + (1 - down) * (1 - down)));
}

/* A plain or an even corridor has no pass, so the heights are hung like a tent from a post for each wanted
 * basin. The seams between the posts give the merging somewhere to stop. */
static void pitch_heights(ExWatershed *self)
{
    const ExRect area = self->plan->area;
    const float spacing = MAX(sqrtf((float)self->plan->n_standing / (float)self->wanted), 8);
    const float ceiling = spacing * EX_CLEARANCE_A_TILE / 4;
    const float scale = CLAMP(spacing * 16, 2048, UINT16_MAX) / ceiling;
    const float columns = MAX(roundf((float)area.width / spacing), 1) / (float)area.width;
    const float rows = MAX(roundf((float)area.height / spacing), 1) / (float)area.height;
    uint16_t *height = self->heights;

    self->tile_height = scale * EX_CLEARANCE_A_TILE;
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++, height++)
            *height = (uint16_t)(MIN(*height, ceiling) * scale *
                                 (1 - SAG * distance_from_post((float)x * columns, (float)y * rows)));
    }
}

static void sort_by_height(ExWatershed *self)
{
    const ExFloorPlan *plan = self->plan;
    g_autofree uint32_t *places = g_new0(uint32_t, UINT16_MAX + 1);
    uint32_t above = 0;

    for (uint32_t tile = 0; tile < plan->n_tiles; tile++)
        places[self->heights[tile]] += (plan->flags[tile] & EX_FLOOR_STANDS) != 0;
    for (int height = UINT16_MAX; height >= 0; height--) {
        above += places[height];
        places[height] = above - places[height];
    }
    for (uint32_t tile = 0; tile < plan->n_tiles; tile++) {
        if (plan->flags[tile] & EX_FLOOR_STANDS)
            self->order[places[self->heights[tile]]++] = tile;
    }
}

ExWatershed *ex_watershed_new(ExFloorPlan *plan, int count)
{
    ExWatershed *self = g_new(ExWatershed, 1);

    *self = (ExWatershed){
        .plan = plan,
        .heights = plan->clearance,
        .wanted = (guint)count,
        .order = g_new(uint32_t, plan->n_standing),
        .basin_of = g_new0(uint32_t, plan->n_tiles),
        .basins = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(Basin)), 1),
        .passes = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(Pass)), 1),
    };
    pitch_heights(self);
    sort_by_height(self);
    return self;
}

void ex_watershed_free(ExWatershed *self)
{
    g_array_unref(self->passes);
    g_array_unref(self->basins);
    g_free(self->basin_of);
    g_free(self->order);
    g_free(self);
}

static Basin *basin(const ExWatershed *self, uint32_t index)
{
    return &g_array_index(self->basins, Basin, index);
}

static Pass *pass(const ExWatershed *self, uint32_t index)
{
    return &g_array_index(self->passes, Pass, index);
}

static uint32_t root_of(const ExWatershed *self, uint32_t index)
{
    while (basin(self, index)->parent != index)
        index = basin(self, index)->parent = basin(self, basin(self, index)->parent)->parent;
    return index;
}

/* The older basin is the higher, and lives on. */
static void merge(ExWatershed *self, uint32_t a, uint32_t b)
{
    basin(self, MAX(a, b))->parent = MIN(a, b);
    basin(self, MIN(a, b))->tiles += basin(self, MAX(a, b))->tiles;
}

/* The first meeting of two basins is the highest, and so is their pass. */
static void meet(ExWatershed *self, uint32_t older, uint32_t younger, uint16_t height)
{
    Basin *lower = basin(self, younger);

    if (height * 100 >= lower->peak * RIPPLE_PERCENT) {
        merge(self, older, younger);
        return;
    }
    for (uint32_t known = lower->last_pass; known != NO_PASS; known = pass(self, known)->previous) {
        if (pass(self, known)->older == older)
            return;
    }
    g_array_append_vals(self->passes, &(Pass){older, younger, lower->last_pass, height}, 1);
    lower->last_pass = self->passes->len - 1;
}

static void flood_tile(ExWatershed *self, uint32_t tile)
{
    const ExFloorPlan *plan = self->plan;
    uint32_t around[EX_SIDES];
    int n_around = 0;
    int highest = -1;

    for (int side = 0; side < EX_SIDES; side++) {
        const uint32_t next = tile + plan->strides[side];

        if (!ex_floor_plan_is_open(plan, tile, side) || self->basin_of[next] == NO_BASIN)
            continue;
        around[n_around++] = self->basin_of[next];
        if (self->heights[next] > highest) {
            highest = self->heights[next];
            self->basin_of[tile] = root_of(self, self->basin_of[next]);
        }
    }
    if (n_around == 0) {
        self->basin_of[tile] = self->basins->len;
        g_array_append_vals(self->basins, &(Basin){self->basins->len, .peak = self->heights[tile]}, 1);
    }
    basin(self, self->basin_of[tile])->tiles++;
    for (int i = 0; i < n_around; i++) {
        const uint32_t ours = root_of(self, self->basin_of[tile]);
        const uint32_t theirs = root_of(self, around[i]);

        if (ours != theirs)
            meet(self, MIN(ours, theirs), MAX(ours, theirs), self->heights[tile]);
    }
}

double ex_watershed_flood(ExWatershed *self)
{
    const uint32_t total = self->plan->n_standing;
    const uint32_t end = MIN(self->n_flooded + TILES_AT_A_TIME, total);

    while (self->n_flooded < end)
        flood_tile(self, self->order[self->n_flooded++]);
    return end == total ? 1 : (double)end / total;
}

/* Afterwards, any basin with fewer than @least tiles is a whole island. */
static void merge_nooks(ExWatershed *self, uint32_t least)
{
    for (uint32_t i = 1; i < self->passes->len; i++) {
        const uint32_t a = root_of(self, pass(self, i)->older);
        const uint32_t b = root_of(self, pass(self, i)->younger);

        if (a != b && MIN(basin(self, a)->tiles, basin(self, b)->tiles) < least)
            merge(self, a, b);
    }
}

static int compare_sizes(gconstpointer a, gconstpointer b)
{
    const uint32_t first = (*(const Basin *const *)a)->tiles;
    const uint32_t second = (*(const Basin *const *)b)->tiles;

    return (first < second) - (first > second);
}

/* The unmerged basins with at least so many tiles, from the largest down. */
static GPtrArray *list_basins(const ExWatershed *self, uint32_t least)
{
    GPtrArray *list = g_ptr_array_new();

    for (uint32_t i = 1; i < self->basins->len; i++) {
        if (basin(self, i)->parent == i && basin(self, i)->tiles >= least)
            g_ptr_array_add(list, basin(self, i));
    }
    g_ptr_array_sort(list, compare_sizes);
    return list;
}

/* What is lost by merging: much where both sides are large and the pass is narrow, and narrower than they. */
static double price_of(const ExWatershed *self, const Basin *a, const Basin *b, uint16_t height)
{
    const double width = height + self->tile_height / 2;
    const double narrowing = (MIN(a->peak, b->peak) + self->tile_height / 2) / width;

    return (double)a->tiles * b->tiles * narrowing / (width * width);
}

/* In rounds, each of which takes whatever costs little more than the cheapest. */
static void merge_down(ExWatershed *self, guint count)
{
    for (double limit = 0; count > self->wanted && self->passes->len > 1;) {
        double cheapest = INFINITY;
        guint kept = 1;

        for (uint32_t i = 1; i < self->passes->len && count > self->wanted; i++) {
            const uint32_t a = root_of(self, pass(self, i)->older);
            const uint32_t b = root_of(self, pass(self, i)->younger);

            if (a == b)
                continue;

            const double price = price_of(self, basin(self, a), basin(self, b), pass(self, i)->height);
            if (price <= limit) {
                merge(self, a, b);
                count--;
            } else {
                cheapest = MIN(cheapest, price);
                *pass(self, kept++) = *pass(self, i);
            }
        }
        g_array_set_size(self->passes, kept);
        limit = cheapest * PRICE_RISE;
    }
}

static uint16_t *number_tiles(ExWatershed *self, const GPtrArray *kept)
{
    enum {
        UNNUMBERED = UINT16_MAX
    };
    uint16_t *numbers = g_new(uint16_t, self->plan->n_tiles);
    uint16_t last = 0;

    for (guint i = 0; i < MIN(kept->len, self->wanted); i++)
        ((Basin *)g_ptr_array_index(kept, i))->number = UNNUMBERED;
    for (uint32_t tile = 0; tile < self->plan->n_tiles; tile++) {
        Basin *own = basin(self, root_of(self, self->basin_of[tile]));

        if (own->number == UNNUMBERED)
            own->number = ++last;
        numbers[tile] = own->number;
    }
    return numbers;
}

uint16_t *ex_watershed_finish(ExWatershed *self)
{
    const uint32_t least = MAX(self->plan->n_standing / self->wanted / NOOK_SHARE, SMALLEST_BASIN);

    merge_nooks(self, least);

    g_autoptr(GPtrArray) unmerged = list_basins(self, least);
    merge_down(self, unmerged->len);

    g_autoptr(GPtrArray) kept = list_basins(self, least);
    return number_tiles(self, kept);
}
