#include "terrain/survey.h"

#include "terrain/floor-plan.h"

#include <math.h>

enum {
    BLOCK_SIZE = 32,
    SEARCH_RADIUS = 32, /* of the square in which a middle is looked for */
    ENOUGH_ROOM = 12 * EX_CLEARANCE_A_TILE,
};

/* Some tiles of one region. */
typedef struct {
    int32_t region;
    int32_t tiles;
    int32_t standing;
    int64_t x, y; /* sums over those that can be stood on */
} Share;

struct ExSurvey {
    const ExTerrain *terrain;
    ExMobility mobility;
    guint64 revision;
    ExRect blocks;
    GArray **shares; /* for each block, a Share for each region in it */
    Share totals[EX_REGIONS];
    ExPoint middles[EX_REGIONS];
    bool knows_middle[EX_REGIONS];
};

static void add_to_totals(ExSurvey *self, const GArray *shares, int sign)
{
    for (guint i = 0; i < shares->len; i++) {
        const Share *share = &g_array_index(shares, Share, i);
        Share *total = &self->totals[share->region];

        total->tiles += sign * share->tiles;
        total->standing += sign * share->standing;
        total->x += sign * share->x;
        total->y += sign * share->y;
        self->knows_middle[share->region] = false;
    }
}

static Share *find_share(const GArray *shares, int region)
{
    for (guint i = 0; i < shares->len; i++) {
        if (g_array_index(shares, Share, i).region == region)
            return &g_array_index(shares, Share, i);
    }
    return NULL;
}

static void count_block(ExSurvey *self, ExPoint block)
{
    const ExRect area =
        ex_rect_intersect((ExRect){block.x * BLOCK_SIZE, block.y * BLOCK_SIZE, BLOCK_SIZE, BLOCK_SIZE},
                          ex_map_get_area(self->terrain->map));
    GArray *shares = self->shares[block.y * self->blocks.width + block.x];
    Share *share = NULL;

    add_to_totals(self, shares, -1);
    g_array_set_size(shares, 0);
    EX_FOREACH_TILE (at, area) {
        const int region = ex_terrain_get_tile(self->terrain, at).region;

        if (!share || share->region != region)
            share = find_share(shares, region);
        if (!share)
            share = find_share(g_array_append_vals(shares, &(Share){region}, 1), region);
        share->tiles++;
        if (ex_can_stand(self->terrain, self->mobility, at)) {
            share->standing++;
            share->x += at.x;
            share->y += at.y;
        }
    }
    add_to_totals(self, shares, 1);
}

static ExRect blocks_of(ExRect tiles)
{
    return ex_rect_between(
        (ExPoint){tiles.x / BLOCK_SIZE, tiles.y / BLOCK_SIZE},
        (ExPoint){(tiles.x + tiles.width - 1) / BLOCK_SIZE, (tiles.y + tiles.height - 1) / BLOCK_SIZE});
}

static void count(ExSurvey *self, ExRect tiles)
{
    tiles = ex_rect_intersect(tiles, ex_map_get_area(self->terrain->map));
    if (ex_rect_is_empty(tiles))
        return;

    const ExRect blocks = blocks_of(tiles);
    EX_FOREACH_TILE (block, blocks)
        count_block(self, block);
}

static void catch_up(ExSurvey *self)
{
    count(self, ex_terrain_take_changes(self->terrain, &self->revision));
}

static int count_blocks(const ExSurvey *self)
{
    return self->blocks.width * self->blocks.height;
}

ExSurvey *ex_survey_new(const ExTerrain *terrain, ExMobility mobility)
{
    ExSurvey *self = g_new(ExSurvey, 1);

    *self = (ExSurvey){terrain, mobility, terrain->revision, blocks_of(ex_map_get_area(terrain->map))};
    self->shares = g_new(GArray *, count_blocks(self));
    for (int i = 0; i < count_blocks(self); i++)
        self->shares[i] = g_array_new(FALSE, FALSE, sizeof(Share));
    count(self, ex_map_get_area(terrain->map));
    return self;
}

void ex_survey_free(ExSurvey *self)
{
    for (int i = 0; i < count_blocks(self); i++)
        g_array_unref(self->shares[i]);
    g_free(self->shares);
    g_free(self);
}

const ExTerrain *ex_survey_get_terrain(const ExSurvey *self)
{
    return self->terrain;
}

ExMobility ex_survey_get_mobility(const ExSurvey *self)
{
    return self->mobility;
}

guint ex_survey_count_tiles(ExSurvey *self, int region)
{
    catch_up(self);
    return (guint)self->totals[region].tiles;
}

static ExPoint centre_of(const Share *share)
{
    return (ExPoint){(int)(share->x / share->standing), (int)(share->y / share->standing)};
}

static double distance_between(ExPoint a, ExPoint b)
{
    return sqrt((double)ex_point_distance_squared(a, b));
}

/* The centre of a ring or a crescent lies outside it, so this is a well filled block near the centre. */
static ExPoint find_heartland(const ExSurvey *self, int region, ExPoint centre)
{
    ExPoint best = centre;
    double best_score = 0;

    for (int i = 0; i < count_blocks(self); i++) {
        const Share *share = find_share(self->shares[i], region);

        if (!share || share->standing == 0)
            continue;

        const double score = (double)share->standing * share->standing /
                             (BLOCK_SIZE + distance_between(centre_of(share), centre));
        if (score > best_score) {
            best_score = score;
            best = centre_of(share);
        }
    }
    return best;
}

static ExPoint choose_middle(const ExSurvey *self, int region)
{
    const ExPoint centre = centre_of(&self->totals[region]);
    const ExRect near = ex_rect_grow(ex_rect_of_point(find_heartland(self, region, centre)), SEARCH_RADIUS);
    g_autoptr(ExFloorPlan) plan = ex_floor_plan_new(
        self->terrain, self->mobility, ex_rect_intersect(near, ex_map_get_area(self->terrain->map)), region);
    g_autoptr(GArray) mainland = ex_floor_plan_find_mainland(plan);
    ExPoint best = centre;
    double best_score = -INFINITY;

    ex_floor_plan_measure(plan);
    for (guint i = 0; i < mainland->len; i++) {
        const uint32_t tile = g_array_index(mainland, uint32_t, i);
        const ExPoint at = ex_floor_plan_locate(plan, tile);
        const double score = MIN(plan->clearance[tile], ENOUGH_ROOM) - distance_between(at, centre);

        if (score > best_score) {
            best_score = score;
            best = at;
        }
    }
    return best;
}

bool ex_survey_find_middle(ExSurvey *self, int region, ExPoint *middle)
{
    catch_up(self);
    if (self->totals[region].standing == 0)
        return false;
    if (!self->knows_middle[region])
        self->middles[region] = choose_middle(self, region);
    self->knows_middle[region] = true;
    *middle = self->middles[region];
    return true;
}
