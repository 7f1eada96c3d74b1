#include "sim/transfer.h"

#include "sim/orders.h"
#include "sim/roles.h"
#include "sim/rule-set.h"
#include "sim/spawning.h"
#include "sim/speech.h"
#include "sim/travel.h"
#include "sim/troupe.h"
#include "sim/upheaval.h"
#include "sim/vitals.h"

enum {
    KEPT_CONDITIONS = EX_CONDITION_SICK | EX_CONDITION_HIDDEN | EX_CONDITION_TORCH |
                      EX_CONDITION_COMMANDABLE | EX_CONDITION_CARRIES_OVER
};

static const ExField transfer_fields[] = {
    EX_ID(ExTransfer, to, N_("Mission")),
    EX_NUMBERS(ExTransfer, who, N_("Who")),
    EX_POINT(ExTransfer, at, N_("Tile")),
    EX_INT(ExTransfer, n_made, N_("Count")),
};

const ExRecord ex_transfer_record = EX_RECORD(ExTransfer, "transfer", transfer_fields, N_("Change of map"));

const ExEventType ex_arrived_event = {
    "arrived",
    N_("The game has come to this map by an exit. The character is the first who came, and the text is the "
       "mission that they left."),
    N_("{character} arrives from another map"), EX_TOPIC_MOVING};

/* Someone who is between two maps. */
typedef struct {
    ExPlacement *placement;
    ExProwess prowess; /* without an id, if it has none of its own */
    int16_t health;
    uint8_t conditions;
    uint8_t thirst;
} Traveller;

bool ex_transfer_check(const ExCampaign *campaign, const char *to, GError **error)
{
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, to, error);

    if (!mission)
        return false;
    if (mission->plays)
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” is a cutscene, so the game cannot go on there"), to);
    if (!mission->map)
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” has no map"), to);
    return ex_campaign_find(campaign, &ex_map_record, mission->map, error) != NULL;
}

bool ex_transfer_ask(ExWorld *world, const char *to, const GArray *who, ExPoint at, GError **error)
{
    ExTransfer *transfer = &world->transfer;

    if (!ex_transfer_check(world->campaign, to, error))
        return false;
    g_free(transfer->to);
    transfer->to = g_strdup(ex_campaign_find_file(world->campaign, &ex_mission_record, to)->id);
    transfer->at = at;
    g_array_set_size(transfer->who, 0);
    g_array_append_vals(transfer->who, who->data, who->len);
    return true;
}

/* The trigger that has asked one would never hear the answer. */
static bool has_question(const ExWorld *world)
{
    for (guint i = 0; i < world->speech->len; i++) {
        if (((const ExLine *)g_ptr_array_index(world->speech, i))->answers->len > 0)
            return true;
    }
    return false;
}

bool ex_transfer_is_due(const ExWorld *world)
{
    return world->transfer.to && world->outcome == EX_OUTCOME_RUNNING &&
           world->plot.standing == EX_STANDING_OPEN && world->way_back->len == 0 &&
           !ex_plot_is_performing(&world->plot) && !has_question(world) &&
           !ex_rule_sets_have_more_to_say(world);
}

/* Its role and its groups stay, for when it comes back. */
static void take_up(ExWorld *world, int64_t id)
{
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int64_t));
    ExCharacter *character = ex_place_find_character(world->place, id, NULL);

    if (character)
        ex_orders_cancel(world, character);
    g_array_append_val(ids, id);
    ex_troupe_dismiss(world, id);
    ex_upheaval_dismiss(world, ids);
    ex_prowess_drop(world, id);
}

static void forget_name(ExPlace *place, int64_t id)
{
    for (guint i = place->names->len; i-- > 0;) {
        if (((const ExCharacterName *)g_ptr_array_index(place->names, i))->id == id)
            ex_record_free(&ex_character_name_record, g_ptr_array_steal_index(place->names, i));
    }
}

typedef struct {
    const ExPlace *place;
    ExMobility mobility;
} Footing;

static bool is_vacant(ExPoint at, gpointer data)
{
    const Footing *footing = data;

    return ex_can_stand(footing->place->terrain, footing->mobility, at) &&
           !ex_place_get_occupant(footing->place, at);
}

/* The nearest free tile that can be walked to from @start, so that nobody comes down behind a wall. */
static bool find_within_reach(const Footing *footing, ExPoint start, ExPoint *found)
{
    enum {
        MOST_TILES = 256
    };
    const ExTerrain *terrain = footing->place->terrain;
    ExPoint reached[MOST_TILES] = {start};
    int count = 1;

    for (int next = 0; next < count; next++) {
        if (is_vacant(reached[next], (gpointer)footing)) {
            *found = reached[next];
            return true;
        }
        for (int way = 0; way < EX_WAYS && count < MOST_TILES; way += 2) {
            const ExPoint to = ex_point_step(reached[next], way);
            bool is_new = ex_rect_contains(ex_map_get_area(terrain->map), to) &&
                          ex_can_cross(terrain, footing->mobility, reached[next], to);

            for (int i = 0; is_new && i < count; i++)
                is_new = !ex_point_equal(reached[i], to);
            if (is_new)
                reached[count++] = to;
        }
    }
    return false;
}

int64_t ex_transfer_put_down(ExWorld *world, const ExPlacement *placement, GError **error)
{
    ExPlace *place = world->place;
    const ExCharacterType *type =
        ex_campaign_find(world->campaign, &ex_character_type_record, placement->type, error);
    const int64_t former = placement->cast ? ex_roles_find_player(place, placement->cast) : 0;
    const int64_t id = !type ? 0 : former ? former : ex_spawn_reserve_ids(world, 1, error);

    if (id == 0)
        return 0;
    take_up(world, id);
    forget_name(place, id);

    const ExRect area = ex_map_get_area(place->terrain->map);
    ExPlacement settled = *placement;
    ExPoint at = ex_rect_clamp(area, (ExPoint){placement->x, placement->y});
    Footing footing = {place, ex_mobility_of(type)};
    if (!find_within_reach(&footing, at, &at))
        ex_rect_find_nearest(area, at, is_vacant, &footing, &at);
    settled.area = ex_rect_of_point(at);
    return ex_spawn_placement(world, &settled, id, error) ? id : 0;
}

static Traveller describe(const ExWorld *world, const ExCharacter *character)
{
    const ExConduct *conduct = ex_world_get_conduct(world, character);
    const ExProwess *own = ex_prowess_find(world->place->prowess, character->id);
    const ExTeam *team = ex_world_get_team(world, character);
    ExPlacement *placement = ex_record_new(&ex_placement_record);

    placement->type = g_strdup(ex_world_get_type(world, character)->id);
    placement->team = team ? g_strdup(team->id) : NULL;
    placement->name = g_strdup(ex_place_get_name(world->place, character->id));
    placement->cast = g_strdup(ex_roles_find_member(world->place, character->id));
    placement->area = ex_rect_of_point(world->transfer.at);
    placement->facing = character->facing;
    placement->affiliation = character->affiliation;
    placement->experience = character->experience;
    placement->independence = character->independence;
    return (Traveller){placement, own ? *own : (ExProwess){0}, character->health,
                       conduct->conditions & KEPT_CONDITIONS, conduct->thirst};
}

static void clear_traveller(gpointer traveller)
{
    ex_placement_free(((Traveller *)traveller)->placement);
}

static GArray *gather(ExWorld *world)
{
    GArray *who = world->transfer.who;
    GArray *travellers = g_array_new(FALSE, FALSE, sizeof(Traveller));

    g_array_set_clear_func(travellers, clear_traveller);
    for (guint i = 0; i < who->len; i++) {
        const int64_t id = g_array_index(who, int64_t, i);
        const ExCharacter *character = ex_place_find_character(world->place, id, NULL);

        if (!character)
            continue;

        const Traveller traveller = describe(world, character);
        g_array_append_val(travellers, traveller);
        take_up(world, id);
    }
    g_array_set_size(who, 0);
    return travellers;
}

static bool settle(ExWorld *world, Traveller *traveller, GError **error)
{
    const int64_t id = ex_transfer_put_down(world, traveller->placement, error);

    if (id == 0)
        return false;
    if (traveller->prowess.id != 0) {
        traveller->prowess.id = id;
        ex_prowess_set(world, traveller->prowess);
    }

    ExCharacter *character = ex_place_find_character(world->place, id, NULL);
    character->health = traveller->health;
    ex_world_get_conduct(world, character)->conditions = traveller->conditions;
    ex_world_get_conduct(world, character)->thirst = traveller->thirst;
    ex_vitals_review(world, character);
    g_array_append_val(world->transfer.who, id);
    return true;
}

bool ex_transfer_make(ExWorld *world, void (*rejoin)(gpointer data), gpointer data, GError **error)
{
    ExTransfer *transfer = &world->transfer;
    g_autofree char *to = g_steal_pointer(&transfer->to);
    g_autofree char *from = g_strdup(world->here);

    if (!ex_transfer_check(world->campaign, to, error))
        return false;
    EX_RULE_SETS_CALL(world, depart, world);

    g_autoptr(GArray) travellers = gather(world);
    if (!g_str_equal(from, to)) {
        if (!ex_travel_move(world, to, error))
            return false;
        rejoin(data);
    }
    for (guint i = 0; i < travellers->len; i++) {
        if (!settle(world, &g_array_index(travellers, Traveller, i), error))
            return false;
    }
    transfer->n_made++;
    EX_RULE_SETS_CALL(world, arrive, world);
    ex_world_report(world,
                    (ExEvent){&ex_arrived_event,
                              transfer->who->len > 0 ? g_array_index(transfer->who, int64_t, 0) : 0, from});
    return true;
}
