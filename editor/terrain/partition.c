#include "terrain/partition.h"

#include "terrain/place-names.h"
#include "terrain/seas.h"
#include "terrain/watershed.h"

#include <math.h>

enum {
    /* Left to itself, a partition has a region for every so many tiles of the land's width... */
    WIDTH_A_REGION = 8,
    /* ...and leaves some numbers for the designer. */
    MOST_AUTOMATIC_REGIONS = 200,
    MOST_SEAS = 32,
};

/* The percentage of the work that is over after each stage. */
enum {
    PLANNED = 10,
    MEASURED = 20,
    SORTED = 35,
    FLOODED = 80,
    MERGED = 90,
    FINISHED = 100
};

static const ExField settings_fields[] = {
    EX_INT(ExPartitionSettings, count, N_("Most regions"), .min = 1, .max = EX_REGIONS, .optional = true,
           .help = N_("Left automatic, it follows the size of the map.")),
    EX_REF(ExPartitionSettings, type, N_("Walker"), .to = &ex_character_type_record, .optional = true,
           .help = N_("Whose obstacles count. Left automatic, they are those of people on foot.")),
};

const ExRecord ex_partition_settings_record =
    EX_RECORD(ExPartitionSettings, "find_regions", settings_fields, NULL);

struct ExPartition {
    ExMap *map; /* a copy, which is given the regions */
    ExTerrain *terrain;
    ExMobility mobility;
    int count;
    int percent;
};

bool ex_find_mobility(const ExCampaign *campaign, const char *type, ExMobility *mobility, GError **error)
{
    const ExCharacterType *found =
        type ? ex_campaign_find(campaign, &ex_character_type_record, type, error) : NULL;

    *mobility =
        found ? ex_mobility_of(found) : (ExMobility){.step = (uint8_t)campaign->manifest->rules.cliff_step};
    return found || !type;
}

ExPartition *ex_partition_new(const ExCampaign *campaign, const ExMap *map,
                              const ExPartitionSettings *settings, GError **error)
{
    ExMobility mobility;

    if (!ex_find_mobility(campaign, settings->type, &mobility, error))
        return NULL;

    ExPartition *self = g_new(ExPartition, 1);
    *self = (ExPartition){ex_record_copy(&ex_map_record, map), NULL, mobility, settings->count};
    /* The border of a closed region would count as an obstacle. */
    ex_map_unlist_regions(self->map);
    self->terrain = ex_terrain_new(campaign, self->map);
    return self;
}

void ex_partition_free(ExPartition *self)
{
    ex_terrain_free(self->terrain);
    ex_map_free(self->map);
    g_free(self);
}

static int choose_count(const ExPartition *self, const ExFloorPlan *plan)
{
    if (self->count != EX_UNSET)
        return self->count;
    return CLAMP((int)sqrt(plan->n_standing) / WIDTH_A_REGION, 2, MOST_AUTOMATIC_REGIONS);
}

static bool report(ExPartition *self, int percent, GCancellable *cancellable)
{
    g_atomic_int_set(&self->percent, percent);
    return !g_cancellable_is_cancelled(cancellable);
}

/* NULL if it is cancelled. */
static uint16_t *find_basins(ExPartition *self, ExFloorPlan *plan, int count, GCancellable *cancellable)
{
    if (!report(self, PLANNED, cancellable))
        return NULL;
    ex_floor_plan_measure(plan);
    if (!report(self, MEASURED, cancellable))
        return NULL;

    g_autoptr(ExWatershed) watershed = ex_watershed_new(plan, count);
    for (double share = 0; share < 1;) {
        share = ex_watershed_flood(watershed);
        if (!report(self, SORTED + (int)(share * (FLOODED - SORTED)), cancellable))
            return NULL;
    }
    return ex_watershed_finish(watershed);
}

/* They follow the basins. */
static void number_seas(const ExFloorPlan *plan, const GPtrArray *seas, uint16_t *numbers)
{
    uint16_t last = 0;

    for (uint32_t tile = 0; tile < plan->n_tiles; tile++)
        last = MAX(last, numbers[tile]);
    for (guint i = 0; i < seas->len; i++) {
        const GArray *sea = g_ptr_array_index(seas, i);

        last++;
        for (guint j = 0; j < sea->len; j++)
            numbers[g_array_index(sea, uint32_t, j)] = last;
    }
}

/* Hands a tile's number to its neighbours that have none, and queues them. */
static void pass_on(const ExFloorPlan *plan, uint16_t *numbers, uint32_t tile, GArray *queue)
{
    const int column = (int)tile % plan->area.width;
    const bool on_plan[EX_SIDES] = {(int)tile >= plan->area.width, column + 1 < plan->area.width,
                                    tile + plan->area.width<plan->n_tiles, column> 0};

    for (int side = 0; side < EX_SIDES; side++) {
        const uint32_t next = tile + plan->strides[side];

        if (on_plan[side] && numbers[next] == 0) {
            numbers[next] = numbers[tile];
            g_array_append_val(queue, next);
        }
    }
}

static void give_rest_to_nearest(const ExFloorPlan *plan, uint16_t *numbers)
{
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(uint32_t));

    /* Only the ring lacks a neighbour, and it has no numbers yet. */
    for (uint32_t tile = 0; tile < plan->n_tiles; tile++) {
        bool is_at_edge = false;

        for (int side = 0; numbers[tile] != 0 && side < EX_SIDES; side++)
            is_at_edge |= numbers[tile + plan->strides[side]] == 0;
        if (is_at_edge)
            g_array_append_val(queue, tile);
    }
    for (guint i = 0; i < queue->len; i++)
        pass_on(plan, numbers, g_array_index(queue, uint32_t, i), queue);
}

bool ex_partition_run(ExPartition *self, GCancellable *cancellable, GError **error)
{
    g_autoptr(ExFloorPlan) plan =
        ex_floor_plan_new(self->terrain, self->mobility, ex_map_get_area(self->map), EX_ANY_REGION);
    const int count = choose_count(self, plan);
    g_autoptr(GPtrArray) seas = ex_find_seas(self->map, plan, (guint)MIN(count / 2, MOST_SEAS));
    /* An automatic count is that of the land alone. */
    g_autofree uint16_t *numbers =
        find_basins(self, plan, self->count == EX_UNSET ? count : count - (int)seas->len, cancellable);

    if (!numbers || !report(self, MERGED, cancellable))
        return !g_cancellable_set_error_if_cancelled(cancellable, error);
    number_seas(plan, seas, numbers);
    give_rest_to_nearest(plan, numbers);
    /* The plan's ring is the map's margin. The default region is the last to be used. */
    for (uint32_t tile = 0; tile < plan->n_tiles; tile++)
        self->map->rows.tiles[tile].region = numbers[tile] % EX_REGIONS;
    ex_list_named_regions(self->map, plan);
    report(self, FINISHED, NULL);
    return true;
}

double ex_partition_get_progress(const ExPartition *self)
{
    return (double)g_atomic_int_get(&self->percent) / FINISHED;
}

static void copy_regions(ExMap *map, ExRect extent, gpointer data)
{
    const ExMap *source = data;

    for (size_t i = 0; i < ex_map_count_tiles(map); i++)
        map->rows.tiles[i].region = source->rows.tiles[i].region;
}

int ex_partition_apply(const ExPartition *self, ExDocument *document, const char *map)
{
    g_autofree char *address = g_strconcat("maps/", map, NULL);
    g_autoptr(ExValue) regions =
        ex_field_write(ex_record_find_field(&ex_map_record, "regions", NULL), self->map);

    ex_document_begin(document, _("Find Regions"));
    ex_document_set(document, address, "regions", regions, NULL);
    ex_document_paint(document, map, ex_map_get_extent(self->map), copy_regions, self->map);
    ex_document_end(document);
    return (int)self->map->regions->len;
}
