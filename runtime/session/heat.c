#include "session/heat.h"

#include "sim/corpses.h"

enum {
    /* Everyone is looked at this often, which is twice in a usual step, unless there are too many. */
    SHORTEST_ROUND = 6,
    LOOKS_A_TICK = 32,
    LONGEST_ROUND = 1024,
    MOST_HALVINGS = 24
};

typedef struct {
    uint32_t tick;
    int16_t x, y;
    uint16_t weight;
    uint16_t lives; /* the halvings that it outlasts */
} Sample;

typedef struct {
    GArray *samples;
    guint n_halvings;
    ExHeatMap map;   /* it has no sums until it is wanted, or when they are out of date */
    guint n_counted; /* the samples in those */
} Log;

struct ExHeat {
    Log logs[EX_N_HEATS];
    guint most_samples;
};

ExHeat *ex_heat_new(guint most_samples)
{
    ExHeat *self = g_new0(ExHeat, 1);

    self->most_samples = most_samples;
    for (ExHeatKind kind = 0; kind < EX_N_HEATS; kind++)
        self->logs[kind].samples = g_array_new(FALSE, FALSE, sizeof(Sample));
    return self;
}

static void drop_map(Log *log)
{
    g_clear_pointer(&log->map.sums, g_free);
    log->n_counted = 0;
}

void ex_heat_free(ExHeat *heat)
{
    for (ExHeatKind kind = 0; kind < EX_N_HEATS; kind++) {
        drop_map(&heat->logs[kind]);
        g_array_unref(heat->logs[kind].samples);
    }
    g_free(heat);
}

static Sample *get_sample(const Log *log, guint index)
{
    return &g_array_index(log->samples, Sample, index);
}

static void halve(Log *log)
{
    guint kept = 0;

    log->n_halvings++;
    for (guint i = 0; i < log->samples->len; i++) {
        if (get_sample(log, i)->lives >= log->n_halvings)
            *get_sample(log, kept++) = *get_sample(log, i);
    }
    g_array_set_size(log->samples, kept);
    drop_map(log);
}

/* Half of all samples have no life to spare, a quarter one, and so on. */
static void add(ExHeat *self, ExHeatKind kind, uint32_t tick, ExPoint at, guint weight)
{
    Log *log = &self->logs[kind];
    const int lives = g_bit_nth_lsf(ex_hash_tile(tick, at.x, at.y) | 1U << MOST_HALVINGS, -1);
    const Sample sample = {tick, (int16_t)at.x, (int16_t)at.y, (uint16_t)weight, (uint16_t)lives};

    while (log->samples->len >= self->most_samples)
        halve(log);
    if (sample.lives >= log->n_halvings)
        g_array_append_val(log->samples, sample);
}

static void observe_traffic(ExHeat *self, const ExWorld *world)
{
    const ExPlace *place = world->place;
    const guint round = CLAMP(place->characters->len / LOOKS_A_TICK, SHORTEST_ROUND, LONGEST_ROUND);

    for (guint slot = world->tick % round; slot < place->characters->len; slot += round) {
        const ExCharacter *character = ex_place_get_character(place, slot);

        if (character->activity == EX_WALKING ||
            (character->activity != EX_CARRIED && ex_character_is_mid_step(character, world->tick)))
            add(self, EX_HEAT_TRAFFIC, world->tick, ex_character_get_tile(character), round);
    }
}

void ex_heat_observe(ExHeat *heat, const ExWorld *world)
{
    if (ex_world_is_at_home(world))
        observe_traffic(heat, world);
    for (guint i = 0; i < world->events->len; i++) {
        const ExEvent *event = &g_array_index(world->events, ExEvent, i);

        if (event->type == &ex_died_event && !event->is_abroad && !world->venue)
            add(heat, EX_HEAT_DEATHS, world->tick, event->at, 1);
    }
}

void ex_heat_forget_after(ExHeat *heat, uint32_t tick)
{
    for (ExHeatKind kind = 0; kind < EX_N_HEATS; kind++) {
        Log *log = &heat->logs[kind];
        guint count = log->samples->len;

        while (count > 0 && get_sample(log, count - 1)->tick > tick)
            count--;
        g_array_set_size(log->samples, count);
        if (log->n_counted > count)
            drop_map(log);
    }
}

static ExHeatMap plan_map(const ExMap *map)
{
    int side = 1;

    while (MAX(map->width, map->height) > side * EX_HEAT_MOST_CELLS_ACROSS)
        side *= 2;
    return (ExHeatMap){side, {0, 0, (map->width + side - 1) / side, (map->height + side - 1) / side}};
}

static void count_up_to(Log *log, uint32_t tick)
{
    ExHeatMap *map = &log->map;

    for (; log->n_counted < log->samples->len && get_sample(log, log->n_counted)->tick <= tick;
         log->n_counted++) {
        const Sample *sample = get_sample(log, log->n_counted);
        const ExPoint cell = {sample->x / map->side, sample->y / map->side};
        const float weight = (float)sample->weight * (float)(1U << log->n_halvings);

        if (sample->x < 0 || sample->y < 0 || !ex_rect_contains(map->cells, cell))
            continue;

        float *sum = &map->sums[cell.y * map->cells.width + cell.x];
        *sum += weight;
        map->peak = MAX(map->peak, *sum);
        map->total += weight;
    }
}

const ExHeatMap *ex_heat_get_map(ExHeat *heat, ExHeatKind kind, const ExWorld *world)
{
    Log *log = &heat->logs[kind];

    if (!world->place->terrain || !ex_world_is_at_home(world))
        return NULL;

    const ExHeatMap blank = plan_map(world->place->terrain->map);
    if (blank.side != log->map.side || blank.cells.width != log->map.cells.width ||
        blank.cells.height != log->map.cells.height ||
        (log->n_counted > 0 && get_sample(log, log->n_counted - 1)->tick > world->tick))
        drop_map(log);
    if (!log->map.sums) {
        log->map = blank;
        log->map.sums = g_new0(float, (size_t)blank.cells.width *(size_t)blank.cells.height);
    }
    count_up_to(log, world->tick);
    return &log->map;
}
