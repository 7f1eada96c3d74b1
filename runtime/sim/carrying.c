#include "sim/carrying.h"

#include "sim/acting.h"
#include "sim/deeds.h"
#include "sim/errands.h"
#include "sim/movement.h"
#include "sim/orders.h"
#include "sim/vitals.h"

enum {
    FARTHEST_FALL = 8
};

static const ExEventType picked_up_event = {"picked_up", N_("A character has picked up other."),
                                            N_("{character} picks up and carries {other}"),
                                            EX_TOPIC_CHARACTERS};
static const ExEventType put_down_event = {"put_down", N_("A character has put down other."),
                                           N_("{character} stops carrying {other}"), EX_TOPIC_CHARACTERS};
static const ExEventType mounted_event = {"mounted", N_("A character has got on other."),
                                          N_("{character} mounts {other}"), EX_TOPIC_CHARACTERS};
static const ExEventType dismounted_event = {"dismounted", N_("A character has got off other."),
                                             N_("{character} gets off {other}"), EX_TOPIC_CHARACTERS};

ExCharacter *ex_carrying_get_partner(const ExWorld *world, const ExCharacter *character)
{
    const int64_t partner = ex_world_get_conduct(world, character)->partner;

    return partner != EX_NOBODY ? ex_place_find_character(world->place, partner, NULL) : NULL;
}

ExCharacter *ex_carrying_get_rider(const ExWorld *world, const ExCharacter *character)
{
    ExCharacter *partner = ex_carrying_get_partner(world, character);

    return partner && ex_conduct_has(ex_world_get_conduct(world, partner), EX_CONDITION_RIDING) ? partner
                                                                                                : NULL;
}

ExCharacter *ex_carrying_get_mover(const ExWorld *world, ExCharacter *character)
{
    if (character->activity != EX_CARRIED)
        return character;
    return ex_conduct_has(ex_world_get_conduct(world, character), EX_CONDITION_RIDING)
               ? ex_carrying_get_partner(world, character)
               : NULL;
}

void ex_carrying_lift(ExWorld *world, ExCharacter *carrier, ExCharacter *load, bool rides)
{
    const ExPoint at = ex_character_get_tile(carrier);

    if (!rides) {
        ex_orders_release(world, &(GPtrArray){(gpointer[]){load}, 1});
        ex_acting_cancel(world, load);
    }
    ex_movement_stop(world, load);
    ex_place_lift(world->place, load, EX_CARRIED, world->tick);
    ex_place_drift(world->place, load, at);
    ex_world_get_conduct(world, carrier)->partner = load->id;
    ex_world_get_conduct(world, load)->partner = carrier->id;
    ex_world_get_conduct(world, load)->flight = EX_FLIGHT_NONE;
    ex_conduct_set(ex_world_get_conduct(world, load), EX_CONDITION_RIDING, rides);
    if (rides)
        ex_errands_hand_to_mount(world, load);
    ex_world_report(world, rides ? (ExEvent){&mounted_event, load->id, .other = carrier->id, .at = at}
                                 : (ExEvent){&picked_up_event, carrier->id, .other = load->id, .at = at});
}

/* A carrier that was given a gait to suit its load walks normally again. */
static void unburden(ExWorld *world, const ExCharacter *carrier)
{
    ExConduct *conduct = ex_world_get_conduct(world, carrier);
    const ExSkill *lift = ex_profile_get_listed(ex_world_get_profile(world, carrier), EX_EFFECT_LIFT);
    const ExSkill *gait = ex_acting_look_up(world, carrier, conduct->gait);

    conduct->partner = EX_NOBODY;
    for (guint i = 0; lift && gait && i < lift->ability->with->len; i++) {
        if (g_strcmp0(((const ExAdjacency *)g_ptr_array_index(lift->ability->with, i))->then,
                      gait->action->id) == 0)
            conduct->gait = EX_NO_ACTION;
    }
}

static void set_down(ExWorld *world, ExCharacter *load, ExPoint at)
{
    ExConduct *conduct = ex_world_get_conduct(world, load);
    const ExEvent event = ex_conduct_has(conduct, EX_CONDITION_RIDING)
                              ? (ExEvent){&dismounted_event, load->id, .other = conduct->partner, .at = at}
                              : (ExEvent){&put_down_event, conduct->partner, .other = load->id, .at = at};

    conduct->partner = EX_NOBODY;
    ex_conduct_set(conduct, EX_CONDITION_RIDING, false);
    ex_place_set_down(world->place, load, ex_world_get_type(world, load), at, world->tick);
    if (ex_acting_is_busy(world, load))
        load->activity = EX_ACTING;
    ex_vitals_review(world, load);
    ex_world_report(world, event);
}

typedef struct {
    const ExPlace *place;
    ExMobility mobility;
    bool may_drown;
} Landing;

static bool is_landing(ExPoint at, gpointer data)
{
    const Landing *landing = data;

    return ex_can_stand(landing->place->terrain,
                        landing->may_drown ? (ExMobility){0, EX_SWIMS} : landing->mobility, at) &&
           !ex_place_get_occupant(landing->place, at);
}

bool ex_carrying_put_down(ExWorld *world, ExCharacter *carrier)
{
    const ExTerrain *terrain = world->place->terrain;
    ExCharacter *load = ex_carrying_get_partner(world, carrier);
    Landing landing = {world->place, ex_mobility_of(ex_world_get_type(world, load))};
    const ExPoint from = ex_character_get_tile(carrier);
    const bool rides = ex_conduct_has(ex_world_get_conduct(world, load), EX_CONDITION_RIDING);
    /* A load goes in front, and a rider gets off at the side. */
    const int first = ex_way_turn(ex_facing_to_way(carrier->facing), rides ? 2 : 0);
    const ExMobility reach = {MAX(landing.mobility.step, world->campaign->manifest->rules.cliff_step),
                              EX_SWIMS};

    for (int turn = 1; turn <= EX_WAYS; turn++) {
        const ExPoint at = ex_point_step(from, ex_way_turn(first, turn % 2 ? -(turn / 2) : turn / 2));

        if (is_landing(at, &landing) && ex_can_cross(terrain, reach, from, at) &&
            !ex_is_fenced(terrain, ex_terrain_get_tile(terrain, from).region,
                          ex_terrain_get_tile(terrain, at).region)) {
            load->facing = carrier->facing;
            unburden(world, carrier);
            set_down(world, load, at);
            return true;
        }
    }
    return false;
}

void ex_carrying_bereave(ExWorld *world, int64_t id)
{
    ExCharacter *partner = id != EX_NOBODY ? ex_place_find_character(world->place, id, NULL) : NULL;

    if (partner && partner->activity != EX_CARRIED)
        unburden(world, partner);
    if (!partner || partner->activity != EX_CARRIED)
        return;

    /* It falls where its carrier was, even into deep water. */
    Landing landing = {world->place, .may_drown = true};
    ExPoint at = ex_character_get_tile(partner);
    const ExRect near = ex_rect_intersect(ex_rect_grow(ex_rect_of_point(at), FARTHEST_FALL),
                                          ex_map_get_area(world->place->terrain->map));
    if (ex_rect_find_nearest(near, at, is_landing, &landing, &at))
        set_down(world, partner, at);
    else
        ex_vitals_hurt(world, partner, partner->health);
}

bool ex_carrying_check(const ExPlace *place, GError **error)
{
    for (guint slot = 0; slot < place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(place, slot);
        const int64_t id = ex_place_get_conduct(place, character)->partner;
        const ExCharacter *partner = id != EX_NOBODY ? ex_place_find_character(place, id, NULL) : NULL;
        const bool is_sound =
            partner ? ex_place_get_conduct(place, partner)->partner == character->id &&
                          (partner->activity == EX_CARRIED) != (character->activity == EX_CARRIED)
                    : id == EX_NOBODY && character->activity != EX_CARRIED;

        if (!is_sound)
            return ex_fail(error, EX_ERROR_INVALID, _("the data of character %lld is damaged"),
                           (long long)character->id);
    }
    return true;
}

void ex_carrying_step(ExWorld *world)
{
    ExPlace *place = world->place;

    for (guint i = 0; i < place->aloft->len; i++) {
        ExCharacter *load = ex_place_get_character(place, g_array_index(place->aloft, guint, i));
        const ExCharacter *carrier =
            load->activity == EX_CARRIED ? ex_carrying_get_partner(world, load) : NULL;

        if (carrier) {
            ex_place_drift(place, load, ex_character_get_tile(carrier));
            load->facing = carrier->facing;
        }
    }
}

bool ex_carrying_load(ExWorld *world, int64_t carrier_id, int64_t load_id, GError **error)
{
    ExCharacter *carrier = ex_place_find_character(world->place, carrier_id, error);
    ExCharacter *load = carrier ? ex_place_find_character(world->place, load_id, error) : NULL;

    if (!load)
        return false;
    if (carrier == load || !ex_carrying_is_free(world, carrier) || !ex_carrying_is_free(world, load) ||
        !ex_character_holds_tile(carrier) || !ex_character_holds_tile(load))
        return ex_fail(error, EX_ERROR_INVALID,
                       _("%lld cannot carry %lld: they must be two, on the ground, and with no other load"),
                       (long long)carrier_id, (long long)load_id);

    const ExSkill *mount = ex_profile_get_listed(ex_world_get_profile(world, load), EX_EFFECT_MOUNT);
    const ExSkill *lift = ex_profile_get_listed(ex_world_get_profile(world, carrier), EX_EFFECT_LIFT);
    const bool rides = mount && ex_deeds_suit_character(world, load, mount, carrier);
    ex_carrying_lift(world, carrier, load, rides);
    if (rides || lift)
        ex_deeds_follow_list(world, rides ? load : carrier, rides ? mount : lift, rides ? carrier : load);
    return true;
}

typedef struct {
    int64_t carrier, load;
} Loading;

static const ExField loading_fields[] = {
    EX_INT(Loading, carrier, N_("Carrier"), .names = &ex_placement_record, .required = true),
    EX_INT(Loading, load, N_("Load"), .names = &ex_placement_record, .required = true),
};

static const ExRecord loading_arguments = EX_RECORD(Loading, "burden", loading_fields, NULL, .plain = true);

static ExValue *call_burden(const ExContext *context, const void *data, GError **error)
{
    const Loading *loading = data;

    return ex_carrying_load(context->world, loading->carrier, loading->load, error) ? ex_value_new_null()
                                                                                    : NULL;
}

static const ExFunction functions[] = {
    {"burden", EX_ROLE_PLAY,
     N_("Puts one character on another at once: as its rider if it can ride that type, and otherwise as its "
        "load."),
     &loading_arguments, 2, NULL, call_burden, N_("Put {load} on {carrier}"), EX_TOPIC_CHARACTERS},
};

void ex_carrying_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &picked_up_event);
    ex_registry_add_event(registry, &put_down_event);
    ex_registry_add_event(registry, &mounted_event);
    ex_registry_add_event(registry, &dismounted_event);
}
