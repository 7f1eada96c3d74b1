#include "sim/flying.h"

#include "sim/acting.h"
#include "sim/behaviour.h"
#include "sim/movement.h"
#include "sim/orders.h"
#include "sim/stride.h"

enum {
    /* From this mobility up, it never walks. */
    ALWAYS_FLYING = 128,
    SPEED_IN_AIR = 2, /* times its speed on the ground */
    LEAST_SPEED_IN_AIR = EX_TILE_PIXELS,
    FARTHEST_LANDING = 48,
};

static const ExEventType took_off_event = {"took_off", N_("A character has left the ground."),
                                           N_("{character} takes off"), EX_TOPIC_MOVING};
static const ExEventType landed_event = {"landed", N_("A character has come down from the air."),
                                         N_("{character} lands"), EX_TOPIC_MOVING};

bool ex_flying_is_chosen(const ExWorld *world, const ExCharacter *character, ExPoint target)
{
    const ExCharacterType *type = ex_world_get_type(world, character);
    const ExPoint at = ex_character_get_tile(character);

    if (character->activity == EX_FLYING || ex_point_equal(at, target))
        return character->activity == EX_FLYING;
    if (!ex_flying_can_take_off(world, character))
        return false;

    const ExIslands *islands = ex_navigator_get_islands(world->place->navigator, ex_mobility_of(type));
    const uint32_t luck = ex_random_draw(world->seed, "flight", character->id, world->tick);
    return ex_islands_get(islands, ex_map_clamp_to_area(world->place->terrain->map, at)) !=
               ex_islands_get(islands, target) ||
           (int)(luck % (ALWAYS_FLYING - EX_MOST_WALKING_MOBILITY)) <
               type->mobility - EX_MOST_WALKING_MOBILITY;
}

static void set_course(ExConduct *conduct, ExPoint target)
{
    conduct->airway_x = (int16_t)target.x;
    conduct->airway_y = (int16_t)target.y;
}

void ex_flying_send(ExWorld *world, ExCharacter *character, ExPoint target, ExFlight flight)
{
    ExConduct *conduct = ex_world_get_conduct(world, character);
    const uint8_t duty = character->duty;

    ex_movement_stop(world, character);
    character->duty = duty;
    conduct->flight = (uint8_t)flight;
    set_course(conduct, target);
    ex_behaviour_alert(world, character, ex_acting_interrupt(world, character));
}

/* Nothing takes off through a roof. */
bool ex_flying_can_take_off(const ExWorld *world, const ExCharacter *character)
{
    return ex_flying_is_able(ex_world_get_type(world, character)) && ex_character_holds_tile(character) &&
           !ex_terrain_get_tile(world->place->terrain, ex_character_get_tile(character)).building;
}

void ex_flying_leave_ground(ExWorld *world, ExCharacter *character)
{
    ex_movement_pause(world, character);
    ex_place_lift(world->place, character, EX_FLYING, world->tick);
    ex_world_report(world, (ExEvent){&took_off_event, character->id, .at = ex_character_get_tile(character)});
}

typedef struct {
    const ExPlace *place;
    ExMobility mobility;
} Landing;

/* Only those who swim or float come down on water, however shallow. */
static bool is_landing(ExPoint at, gpointer data)
{
    const Landing *landing = data;
    const ExTerrain *terrain = landing->place->terrain;

    return ex_can_stand(terrain, landing->mobility, at) && !ex_terrain_get_tile(terrain, at).building &&
           (landing->mobility.element != EX_WADES || ex_terrain_get_tile(terrain, at).elevation >= 0) &&
           !ex_place_get_occupant(landing->place, at);
}

static void arrive(ExWorld *world, ExCharacter *character, ExConduct *conduct)
{
    conduct->flight = EX_FLIGHT_NONE;
    if (character->duty == EX_DUTY_LEAVE) {
        character->duty = EX_DUTY_GONE;
        g_array_append_val(world->place->gone, character->id);
    } else {
        ex_movement_note_arrival(world, character);
    }
}

/* Returns false if it has found somewhere else to go. With nowhere at all, it hovers. */
static bool try_landing(ExWorld *world, ExCharacter *character, ExConduct *conduct)
{
    const ExCharacterType *type = ex_world_get_type(world, character);
    const ExSkill *skill = ex_world_get_profile(world, character)->by_effect[EX_EFFECT_LAND];
    const ExPoint at = ex_character_get_tile(character);
    const ExRect near = ex_rect_intersect(ex_rect_grow(ex_rect_of_point(at), FARTHEST_LANDING),
                                          ex_map_get_area(world->place->terrain->map));
    Landing landing = {world->place, ex_mobility_of(type)};
    ExPoint found;

    if (!ex_rect_find_nearest(near, at, is_landing, &landing, &found))
        return true;
    if (!ex_point_equal(found, at)) {
        set_course(conduct, found);
        return false;
    }
    ex_place_set_down(world->place, character, type, at, world->tick);
    ex_world_report(world, (ExEvent){&landed_event, character->id, .at = at});
    if (skill)
        ex_acting_request(world, character, skill->number);
    return true;
}

static void take_off(ExWorld *world, ExCharacter *character, ExConduct *conduct)
{
    const ExSkill *skill = ex_world_get_profile(world, character)->by_effect[EX_EFFECT_TAKE_OFF];

    if (!ex_flying_can_take_off(world, character)) {
        if (character->duty == EX_DUTY_LEAVE)
            character->duty = EX_DUTY_NONE;
        arrive(world, character, conduct);
    } else if (skill && skill->special <= skill->ticks && !skill->action->motile &&
               conduct->action == EX_NO_ACTION && !ex_skill_has_adjacency(skill)) {
        ex_character_face(character, (ExPoint){conduct->airway_x, conduct->airway_y});
        ex_acting_request(world, character, skill->number);
    } else {
        ex_flying_leave_ground(world, character);
        ex_behaviour_alert(world, character, world->tick);
    }
}

void ex_flying_decide(ExWorld *world, ExCharacter *character)
{
    ExConduct *conduct = ex_world_get_conduct(world, character);
    const ExPoint at = ex_character_get_tile(character);

    if (ex_character_is_mid_step(character, world->tick)) {
        ex_behaviour_alert(world, character, character->step_end);
        return;
    }
    if (character->activity != EX_FLYING) {
        take_off(world, character, conduct);
        return;
    }
    if (ex_point_equal(at, (ExPoint){conduct->airway_x, conduct->airway_y}) &&
        (conduct->flight == EX_FLIGHT_THROUGH || character->duty == EX_DUTY_LEAVE ||
         try_landing(world, character, conduct))) {
        arrive(world, character, conduct);
        return;
    }

    /* Luck picks among the next few tiles of the line, so that a flock spreads and no course has a kink. */
    const ExPoint end =
        ex_map_clamp_to_area(world->place->terrain->map, (ExPoint){conduct->airway_x, conduct->airway_y});
    const int steps = ex_point_count_steps(at, end);
    const int step =
        (int)(ex_random_draw(world->seed, "course", character->id, world->tick) % (guint)MAX(steps, 1));
    set_course(conduct, end);
    if (steps > 0)
        ex_stride_fly(world, character,
                      ex_way_towards(ex_line_get_tile(at, end, step), ex_line_get_tile(at, end, step + 1)),
                      MAX(ex_world_get_type(world, character)->speed * SPEED_IN_AIR, LEAST_SPEED_IN_AIR));
    ex_behaviour_alert(world, character, character->step_end);
}

typedef struct {
    ExNode node;
    GArray *who;
    int32_t x, y;
    bool hover;
} Voyage;

static const ExField voyage_fields[] = {
    EX_NUMBERS(Voyage, who, N_("Who"), .required = true),
    EX_INT(Voyage, x, N_("X"), .required = true),
    EX_INT(Voyage, y, N_("Y"), .required = true),
    EX_BOOL(Voyage, hover, N_("Hover"), .help = N_("They stay in the air there.")),
};

static const ExRecord voyage_arguments = EX_RECORD(Voyage, "fly", voyage_fields, NULL);

static ExValue *call_fly(const ExContext *context, const void *arguments, GError **error)
{
    const Voyage *voyage = arguments;
    ExWorld *world = context->world;
    const ExPoint target = {voyage->x, voyage->y};
    const ExMap *map = ex_context_get_map(context, error);
    g_autoptr(GPtrArray) fliers = map && ex_map_check_point(map, ex_map_get_area(map), target, error)
                                      ? ex_orders_find_movers(world, voyage->who, error)
                                      : NULL;

    if (!fliers)
        return NULL;
    for (guint i = 0; i < fliers->len; i++) {
        const ExCharacterType *type = ex_world_get_type(world, g_ptr_array_index(fliers, i));

        if (!ex_flying_is_able(type))
            return ex_fail_null(error, EX_ERROR_INVALID, _("“%s” cannot fly: that takes a mobility above %d"),
                                type->id, EX_MOST_WALKING_MOBILITY);
    }
    ex_orders_release(world, fliers);
    for (guint i = 0; i < fliers->len; i++) {
        ex_movement_stop(world, g_ptr_array_index(fliers, i));
        ex_flying_send(world, g_ptr_array_index(fliers, i), target,
                       voyage->hover ? EX_FLIGHT_THROUGH : EX_FLIGHT_DOWN);
    }
    return ex_value_new_null();
}

static const ExFunction functions[] = {
    {"fly", EX_ROLE_PLAY, N_("Sends a character or a group to a tile by air."), &voyage_arguments, 3, NULL,
     call_fly, N_("Have {who} fly to {tile}"), EX_TOPIC_MOVING},
};

void ex_flying_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &took_off_event);
    ex_registry_add_event(registry, &landed_event);
}
