#include "sim/hazards.h"

#include "base/text.h"
#include "sim/handicap.h"
#include "sim/vitals.h"

enum {
    MOST_FALLS = 1 << 16,
    /* No warning is longer. */
    LONGEST_FALL = 60 * EX_TICKS_A_SECOND,
};

static const ExField fall_fields[] = {
    EX_INT(ExFall, x, N_("X")),
    EX_INT(ExFall, y, N_("Y")),
    EX_INT(ExFall, lands, N_("Landing")),
};

static const ExRecord fall_record =
    EX_RECORD(ExFall, "fall", fall_fields, N_("Falling thing"), .plain = true);

static const ExField danger_fields[] = {
    EX_STRUCT(ExDanger, hazard, N_("Hazard"), .to = &ex_hazard_record, .required = true),
    EX_INT(ExDanger, switched, N_("Last switched")),
    EX_BLOCK(ExDanger, falls, N_("Falling things"), .to = &fall_record, .max = MOST_FALLS),
};

const ExRecord ex_danger_record = EX_RECORD(ExDanger, "danger", danger_fields, N_("Hazard in play"));

const ExEventType ex_hazard_landed_event = {"hazard_landed",
                                            N_("Something that a hazard let fall lands on the tile x, y. The "
                                               "text is the hazard’s id, or else its type."),
                                            N_("something that the hazard {text} let fall lands"),
                                            EX_TOPIC_EFFECTS};
const ExEventType ex_hazard_struck_event = {
    "hazard_struck", N_("A hazard strikes a character. The text is the same, and the amount is the damage."),
    N_("the hazard {text} strikes {character}"), EX_TOPIC_EFFECTS};

static const char *get_name(const ExHazard *hazard)
{
    return hazard->id ? hazard->id : hazard->type;
}

/* Each area has luck of its own, whatever other areas there are. */
static uint64_t get_seed(const ExWorld *world, const ExHazard *hazard)
{
    const ExRect area = hazard->area;

    return ex_hash_mix(
        ex_hash_mix(ex_hash_text(world->seed, get_name(hazard)), ex_hash_tile(0, area.x, area.y)),
        ex_hash_tile(0, area.width, area.height));
}

static ExPoint draw_tile(uint64_t seed, ExRect area, int lane, int64_t turn)
{
    const uint32_t index =
        ex_random_draw(seed, "hazard tile", lane, turn) % (uint32_t)(area.width * area.height);

    return (ExPoint){area.x + (int)index % area.width, area.y + (int)index / area.width};
}

static uint32_t get_interval(const ExHazardType *type)
{
    return (uint32_t)(type->interval_ms * EX_TICKS_A_SECOND / 1000);
}

ExPoint ex_danger_locate_swarm(const ExWorld *world, const ExDanger *danger, int swarm, int64_t tick)
{
    const ExRect area = danger->hazard.area;
    const uint64_t seed = get_seed(world, &danger->hazard);
    /* Two tiles drawn by lot are about a quarter of the width and the height apart. */
    const int64_t leg = MAX((int64_t)(area.width + area.height) * EX_TILE_PIXELS * EX_TICKS_A_SECOND / 4 /
                                ex_danger_get_type(world, danger)->speed,
                            EX_TICKS_A_SECOND);
    const int64_t time =
        MAX(tick - world->place->lag, 0) + ex_random_draw(seed, "swarm start", swarm, 0) % leg;
    const ExPoint from = draw_tile(seed, area, swarm, time / leg);
    const ExPoint to = draw_tile(seed, area, swarm, time / leg + 1);
    const int64_t along = time % leg * EX_TILE_PIXELS;

    return (ExPoint){from.x * EX_TILE_PIXELS + EX_TILE_PIXELS / 2 + (int32_t)((to.x - from.x) * along / leg),
                     from.y * EX_TILE_PIXELS + EX_TILE_PIXELS / 2 + (int32_t)((to.y - from.y) * along / leg)};
}

static void strike(ExWorld *world, const ExHazard *hazard, const ExHazardType *type, ExPoint centre)
{
    const ExRect reach = ex_rect_grow(ex_rect_of_point(centre), type->radius);
    const uint64_t seed = ex_hash_mix(get_seed(world, hazard), ex_hash_tile(0, centre.x, centre.y));

    if (world->plot.freezes_battle)
        return;
    EX_FOREACH_TILE (at, reach) {
        ExCharacter *victim = ex_place_get_occupant(world->place, at);

        if (!victim || ex_point_distance_squared(at, centre) > (int64_t)type->radius * (type->radius + 1) ||
            ex_random_draw(seed, "hazard strike", victim->id, world->tick) % 100 >= (uint32_t)type->chance)
            continue;

        const int damage =
            ex_handicap_apply(type->damage, ex_handicap_of(world, victim->team)->hazard_damage);
        ex_world_report(world, (ExEvent){&ex_hazard_struck_event, victim->id, get_name(hazard), .at = at,
                                         .amount = damage});
        if (damage > 0)
            ex_vitals_hurt(world, victim, damage);
        if (type->sickens)
            ex_vitals_sicken(world, victim);
    }
}

static void start_falls(const ExWorld *world, ExDanger *danger, const ExHazardType *type)
{
    const uint64_t seed = get_seed(world, &danger->hazard);
    const uint32_t interval = get_interval(type);
    const uint32_t turn = world->tick / interval;

    for (int lane = 0; lane < danger->hazard.count; lane++) {
        if (ex_random_draw(seed, "hazard time", lane, turn) % interval == world->tick % interval) {
            const ExPoint at = draw_tile(seed, danger->hazard.area, lane, turn);

            g_array_append_vals(danger->falls,
                                &(ExFall){at.x, at.y, world->tick + ex_hazard_get_warning_ticks(type)}, 1);
        }
    }
}

static void land_falls(ExWorld *world, ExDanger *danger, const ExHazardType *type)
{
    guint settled = 0;

    for (guint i = 0; i < danger->falls->len; i++) {
        const ExFall fall = g_array_index(danger->falls, ExFall, i);
        const ExPoint at = {fall.x, fall.y};

        settled += settled == i && fall.lands + EX_HAZARD_SETTLING_TICKS < world->tick;
        if (fall.lands != world->tick)
            continue;
        ex_world_report(world,
                        (ExEvent){&ex_hazard_landed_event, .text = get_name(&danger->hazard), .at = at});
        ex_world_sound(world, type->sound, at, 0);
        strike(world, &danger->hazard, type, at);
    }
    if (settled > 0)
        g_array_remove_range(danger->falls, 0, settled);
}

static void bite(ExWorld *world, const ExDanger *danger, const ExHazardType *type)
{
    const uint32_t interval = get_interval(type);

    for (int swarm = 0; swarm < danger->hazard.count; swarm++) {
        if ((world->tick + (uint32_t)swarm + 1) % interval == 0) {
            const ExPoint at = ex_danger_locate_swarm(world, danger, swarm, world->tick);

            strike(world, &danger->hazard, type, (ExPoint){at.x / EX_TILE_PIXELS, at.y / EX_TILE_PIXELS});
        }
    }
}

void ex_hazards_step(ExWorld *world)
{
    for (guint i = 0; i < world->place->hazards->len; i++) {
        ExDanger *danger = g_ptr_array_index(world->place->hazards, i);
        const ExHazardType *type = ex_danger_get_type(world, danger);

        if (danger->hazard.on && type->kind == EX_HAZARD_FALL)
            start_falls(world, danger, type);
        else if (danger->hazard.on)
            bite(world, danger, type);
        land_falls(world, danger, type);
    }
}

bool ex_hazards_are_at_rest(const ExWorld *world)
{
    for (guint i = 0; i < world->place->hazards->len; i++) {
        const ExDanger *danger = g_ptr_array_index(world->place->hazards, i);

        if (!danger->hazard.on && danger->falls->len > 0)
            return false;
    }
    return true;
}

static bool check_hazard(const ExWorld *world, const ExPlace *place, const ExHazard *hazard, GError **error)
{
    if (!ex_campaign_find(world->campaign, &ex_hazard_type_record, hazard->type, error))
        return false;
    if (!place->terrain || ex_rect_is_empty(hazard->area))
        return ex_fail(error, EX_ERROR_INVALID,
                       _("a hazard’s area needs a width and a height of at least 1"));
    return ex_map_check_area(place->terrain->map, hazard->area, error);
}

static bool add(ExWorld *world, const ExHazard *hazard, GError **error)
{
    if (!ex_world_includes(world, hazard->only_on))
        return true;
    if (!check_hazard(world, world->place, hazard, error))
        return false;
    if (world->place->hazards->len >= EX_MOST_HAZARDS)
        return ex_fail(error, EX_ERROR_LIMIT, _("a mission has at most %d hazards"), EX_MOST_HAZARDS);

    ExDanger *danger = ex_record_new(&ex_danger_record);
    ex_record_copy_into(&ex_hazard_record, &danger->hazard, hazard);
    danger->switched = hazard->on ? world->tick : 0;
    g_ptr_array_add(world->place->hazards, danger);
    return true;
}

void ex_hazards_start(ExWorld *world, const ExFile *file, ExProblems *problems)
{
    const GPtrArray *hazards = ((const ExMission *)file->data)->hazards;

    for (guint i = 0; i < hazards->len; i++) {
        const ExHazard *hazard = g_ptr_array_index(hazards, i);
        g_autoptr(GError) error = NULL;

        if (!add(world, hazard, &error))
            ex_file_report(file, problems, EX_SEVERITY_ERROR, hazard, "%s", error->message);
    }
}

bool ex_hazards_check(const ExWorld *world, const ExPlace *place, GError **error)
{
    for (guint i = 0; i < place->hazards->len; i++) {
        const ExDanger *danger = g_ptr_array_index(place->hazards, i);
        bool is_sound = danger->switched <= world->tick;

        if (!check_hazard(world, place, &danger->hazard, error))
            return false;
        for (guint f = 0; f < danger->falls->len; f++) {
            const ExFall fall = g_array_index(danger->falls, ExFall, f);

            is_sound &= ex_rect_contains(danger->hazard.area, (ExPoint){fall.x, fall.y}) &&
                        fall.lands <= world->tick + LONGEST_FALL;
        }
        if (!is_sound)
            return ex_fail(error, EX_ERROR_INVALID, _("the hazard “%s” is damaged"),
                           get_name(&danger->hazard));
    }
    return true;
}

static ExValue *call_add(const ExContext *context, const void *arguments, GError **error)
{
    return add(context->world, arguments, error) ? ex_value_new_null() : NULL;
}

typedef struct {
    ExNode node;
    char *id;
    bool on;
} SwitchArguments;

static const ExField switch_fields[] = {
    EX_ID(SwitchArguments, id, N_("Id"), .required = true,
          .help = N_("The id of some hazards, or the type of those that have none.")),
    EX_BOOL(SwitchArguments, on, N_("Switched on"), .required = true),
};
static const ExRecord switch_arguments = EX_RECORD(SwitchArguments, "set_hazard", switch_fields, NULL);

static ExValue *call_switch(const ExContext *context, const void *arguments, GError **error)
{
    const SwitchArguments *given = arguments;
    const ExWorld *world = context->world;
    ExGuess guess = {.typed = given->id ? given->id : ""};
    bool found = false;

    for (guint i = 0; i < world->place->hazards->len; i++) {
        ExDanger *danger = g_ptr_array_index(world->place->hazards, i);

        ex_guess_offer(&guess, get_name(&danger->hazard));
        if (!g_str_equal(get_name(&danger->hazard), guess.typed))
            continue;
        found = true;
        if (danger->hazard.on != given->on)
            danger->switched = world->tick;
        danger->hazard.on = given->on;
    }
    if (found)
        return ex_value_new_null();

    g_autofree char *hint = ex_guess_hint(&guess);
    return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("there is no hazard “%s”%s"), guess.typed, hint);
}

static const ExFunction functions[] = {
    {"add_hazard", EX_ROLE_PLAY, N_("Gives an area a hazard."), &ex_hazard_record, 0, NULL, call_add,
     N_("Add the hazard {type} to {area}"), EX_TOPIC_EFFECTS},
    {"set_hazard", EX_ROLE_PLAY, N_("Switches a hazard on or off. What is already falling still lands."),
     /* Translators: the last blank is “on” or “off”. */
     &switch_arguments, 2, NULL, call_switch, N_("Switch the hazard {id} {on}"), EX_TOPIC_EFFECTS},
};

void ex_hazards_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &ex_hazard_landed_event);
    ex_registry_add_event(registry, &ex_hazard_struck_event);
}
