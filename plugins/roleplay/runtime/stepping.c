#include "roleplay/runtime/stepping.h"

#include "roleplay/runtime/ledger.h"
#include "roleplay/runtime/party.h"
#include "roleplay/runtime/tiles.h"
#include "roleplay/runtime/using.h"
#include "sim/inventory.h"
#include "sim/shroud.h"
#include "sim/speech.h"

static const ExEventType stepped_event = {
    "stepped_on", N_("The party’s leader has stepped on an event tile. The text is its id."),
    N_("{character} steps on the event tile {text}"), EX_TOPIC_MOVING, &ex_roleplay_event_tile_record};
static const ExEventType leaving_event = {
    "exit_taken", N_("The party is about to leave by an exit. The text is its id."),
    N_("the party takes the exit {text}"), EX_TOPIC_MOVING, &ex_roleplay_exit_record};
static const ExEventType refused_event = {
    "exit_refused", N_("The party’s leader has stepped on an exit that is shut. The text is its id."),
    N_("the party finds the exit {text} shut"), EX_TOPIC_MOVING, &ex_roleplay_exit_record};

static void list_solids(const ExCampaign *campaign, const ExMission *mission, GArray *areas)
{
    const GPtrArray *solids = ex_roleplay_tiles_get(mission)->solids;

    for (guint i = 0; i < solids->len; i++)
        g_array_append_val(areas, ((const ExRoleplaySolid *)g_ptr_array_index(solids, i))->area);
}

const ExObstacles ex_roleplay_obstacles = {list_solids};

/* NULL if the campaign has lost the mission. */
static const ExRoleplayTiles *get_tiles(const ExWorld *world, GError **error)
{
    const ExMission *mission = ex_campaign_find(world->campaign, &ex_mission_record, world->here, error);

    return mission ? ex_roleplay_tiles_get(mission) : NULL;
}

static bool has_key(const ExWorld *world, const char *id)
{
    const ExItem *key = ex_campaign_find(world->campaign, &ex_item_record, id, NULL);

    for (guint i = 0; key && i < ex_roleplay_party_count(world); i++) {
        if (ex_roleplay_get_equipped(world, ex_roleplay_party_get(world, i),
                                     ex_roleplay_item_get(key)->slot) == key)
            return true;
    }
    return ex_inventory_count(world, id) > 0;
}

static bool is_open(const ExWorld *world, const ExRoleplayExit *door)
{
    const ExRoleplayVenue *venue = ex_roleplay_get_venue(world);

    return (door->closed ? ex_roleplay_ids_find(venue->opened, door->id) >= 0
                         : ex_roleplay_ids_find(venue->closed, door->id) < 0) &&
           (!door->key || has_key(world, door->key));
}

/* The middle of @area or, while the shroud lies there, that of a side, or a corner. */
static bool find_seen_tile(const ExWorld *world, ExRect area, ExPoint *tile)
{
    const int columns[] = {area.width / 2, 0, area.width - 1};
    const int rows[] = {area.height / 2, 0, area.height - 1};

    for (size_t row = 0; row < G_N_ELEMENTS(rows); row++) {
        for (size_t column = 0; column < G_N_ELEMENTS(columns); column++) {
            *tile = (ExPoint){area.x + columns[column], area.y + rows[row]};
            if (!ex_shroud_hides(world, *tile))
                return true;
        }
    }
    return false;
}

static ExPoint find_heading(const ExMap *map, ExRect area)
{
    /* The middle, in half tiles. */
    const int x = 2 * area.x + area.width;
    const int y = 2 * area.y + area.height;

    if (MIN(x, 2 * map->width - x) <= MIN(y, 2 * map->height - y))
        return (ExPoint){x < map->width ? -1 : 1, 0};
    return (ExPoint){0, y < map->height ? -1 : 1};
}

GArray *ex_roleplay_list_signs(const ExWorld *world)
{
    const ExRoleplayTiles *tiles = ex_plot_is_performing(&world->plot) ? NULL : get_tiles(world, NULL);
    GArray *signs = g_array_new(FALSE, FALSE, sizeof(ExRoleplaySign));

    for (guint i = 0; tiles && i < tiles->exits->len; i++) {
        const ExRoleplayExit *door = g_ptr_array_index(tiles->exits, i);
        ExRoleplaySign sign = {.heading = find_heading(world->place->terrain->map, door->area)};

        if (door->to && !door->hidden && is_open(world, door) &&
            find_seen_tile(world, door->area, &sign.tile))
            g_array_append_val(signs, sign);
    }
    return signs;
}

void ex_roleplay_stepping_depart(ExWorld *world)
{
    g_autoptr(GPtrArray) bodies = ex_roleplay_party_list_bodies(world);

    g_array_set_size(world->transfer.who, 0);
    for (guint i = 0; i < bodies->len; i++)
        g_array_append_val(world->transfer.who, ((const ExCharacter *)g_ptr_array_index(bodies, i))->id);
}

/* Who goes is left open until they depart, since the story may change the party meanwhile. */
static bool set_out(ExWorld *world, const char *to, const char *arrival, GError **error)
{
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int64_t));
    ExRect area;

    if (!ex_roleplay_find_arrival(world->campaign, ex_world_get_venue(world), to, arrival, &area, error))
        return false;
    return ex_transfer_ask(world, to, ids, (ExPoint){area.x + area.width / 2, area.y + area.height / 2},
                           error);
}

/* One that leads nowhere is among the problems, and in the game it is as one that is shut. */
static void take(ExWorld *world, const ExRoleplayExit *door, ExEvent event)
{
    const bool goes = door->to && is_open(world, door) && set_out(world, door->to, door->arrival, NULL);

    event.type = goes ? &leaving_event : &refused_event;
    event.text = door->id;
    ex_world_report(world, event);
    if (!goes && door->refusal)
        ex_speech_say(world, EX_NARRATOR, door->refusal, NULL);
}

static void set_off(ExWorld *world, const ExRoleplayEventTile *tile, ExEvent event)
{
    GPtrArray *spent = ex_roleplay_get_venue(world)->spent;

    if (tile->once && ex_roleplay_ids_find(spent, tile->id) >= 0)
        return;
    ex_roleplay_ids_set(spent, tile->id, tile->once);
    event.type = &stepped_event;
    event.text = tile->id;
    ex_world_report(world, event);
    if (tile->text)
        ex_speech_say(world, EX_NARRATOR, tile->text, NULL);
    ex_roleplay_apply_targets(world, ex_roleplay_who_of_character(world, event.character), tile->targets);
    ex_world_call(world, tile->function, event.character);
}

/* A companion who stands on the tile that the leader was sent to would keep it off an exit for ever. */
static ExPoint find_footing(const ExWorld *world, GPtrArray *bodies)
{
    const ExCharacter *leader = g_ptr_array_index(bodies, 0);
    const ExPoint at = ex_character_get_tile(leader);
    const ExPoint target =
        leader->goal == EX_NO_GOAL ? at : ex_goal_get_target(ex_goals_get(world->place->goals, leader->goal));

    return ex_rect_contains(ex_rect_grow(ex_rect_of_point(at), 1), target) &&
                   g_ptr_array_find(bodies, ex_place_get_occupant(world->place, target), NULL)
               ? target
               : at;
}

void ex_roleplay_stepping_settle(ExWorld *world)
{
    ExRoleplayCompany *company = ex_roleplay_get_company(world);
    g_autoptr(GPtrArray) bodies = ex_roleplay_party_list_bodies(world);
    const ExCharacter *leader = bodies->len > 0 ? g_ptr_array_index(bodies, 0) : NULL;

    company->leader = leader ? leader->id : EX_NOBODY;
    if (!leader)
        return;
    company->footing = find_footing(world, bodies);
    company->is_awaited = false;
}

void ex_roleplay_stepping_step(ExWorld *world)
{
    const ExRoleplayCompany *company = ex_roleplay_get_company(world);
    const int64_t former = company->leader;
    const ExPoint from = company->footing;

    ex_roleplay_stepping_settle(world);

    const ExEvent event = {.character = company->leader, .at = company->footing};
    if (event.character != former || ex_point_equal(from, event.at) || ex_plot_is_performing(&world->plot))
        return;

    const ExRoleplayTiles *tiles = get_tiles(world, NULL);
    for (guint i = 0; tiles && i < tiles->event_tiles->len; i++) {
        const ExRoleplayEventTile *tile = g_ptr_array_index(tiles->event_tiles, i);

        if (ex_rect_contains(tile->area, event.at) && !ex_rect_contains(tile->area, from))
            set_off(world, tile, event);
    }
    for (guint i = 0; tiles && !world->transfer.to && i < tiles->exits->len; i++) {
        const ExRoleplayExit *door = g_ptr_array_index(tiles->exits, i);

        if (ex_rect_contains(door->area, event.at) && !ex_rect_contains(door->area, from))
            take(world, door, event);
    }
}

typedef struct {
    ExNode node;
    char *exit;
    char *mission;
    char *arrival;
} Arguments;

static const ExField exit_fields[] = {
    EX_ID(Arguments, exit, N_("Map exit"), .names = &ex_roleplay_exit_record, .required = true)};
static const ExField going_fields[] = {
    EX_REF(Arguments, mission, N_("Mission"), .to = &ex_mission_record, .required = true),
    EX_ID(Arguments, arrival, N_("Arrives at"), .unset_label = N_("the exit that leads back"),
          .help = N_("The id of an exit or a mark there. Without one, it is the exit that leads back.")),
};

static const ExRecord exit_arguments = EX_RECORD(Arguments, "open_exit", exit_fields, NULL);
static const ExRecord going_arguments = EX_RECORD(Arguments, "go_to_map", going_fields, NULL);

static const ExRoleplayExit *find_exit(const ExContext *context, const Arguments *arguments, GError **error)
{
    const ExRoleplayTiles *tiles = get_tiles(context->world, error);

    return tiles ? ex_roleplay_tiles_find(tiles->exits, arguments->exit, error) : NULL;
}

static ExValue *switch_exit(const ExContext *context, const Arguments *arguments, bool opens, GError **error)
{
    const ExRoleplayExit *door = find_exit(context, arguments, error);

    if (!door)
        return NULL;
    ex_roleplay_ids_set(ex_roleplay_get_venue(context->world)->opened, door->id, opens);
    ex_roleplay_ids_set(ex_roleplay_get_venue(context->world)->closed, door->id, !opens);
    return ex_value_new_null();
}

static ExValue *call_open(const ExContext *context, const void *arguments, GError **error)
{
    return switch_exit(context, arguments, true, error);
}

static ExValue *call_close(const ExContext *context, const void *arguments, GError **error)
{
    return switch_exit(context, arguments, false, error);
}

static ExValue *call_is_open(const ExContext *context, const void *arguments, GError **error)
{
    const ExRoleplayExit *door = find_exit(context, arguments, error);

    return door ? ex_value_new_bool(is_open(context->world, door)) : NULL;
}

static ExValue *call_go(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;

    if (ex_world_is_abroad(context->world))
        return ex_fail_null(error, EX_ERROR_INVALID,
                            _("the party cannot set out while a cutscene shows another map"));
    return set_out(context->world, arguments->mission, arguments->arrival, error) ? ex_value_new_null()
                                                                                  : NULL;
}

static ExValue *call_current(const ExContext *context, const void *arguments, GError **error)
{
    return ex_value_new_text(ex_world_get_venue(context->world));
}

static const ExFunction functions[] = {
    {"open_exit", EX_ROLE_PLAY, N_("Opens one of this map’s exits. It still needs any item that it names."),
     &exit_arguments, 1, NULL, call_open, N_("Open the exit {exit}"), EX_TOPIC_MAP},
    {"close_exit", EX_ROLE_PLAY, N_("Closes one of this map’s exits."), &exit_arguments, 1, NULL, call_close,
     N_("Close the exit {exit}"), EX_TOPIC_MAP},
    {"is_exit_open", EX_ROLE_PLAY, N_("Asks whether the party could go through an exit now."),
     &exit_arguments, 1, N_("true or false"), call_is_open, N_("the exit {exit} is open"), EX_TOPIC_MAP,
     EX_SORT_TRUTH},
    {"go_to_map", EX_ROLE_PLAY,
     N_("Takes the party to a mission’s map as an exit does, when the tick and any cutscene or question are "
        "over."),
     &going_arguments, 2, NULL, call_go, N_("Take the party to {mission}, at {arrival}"), EX_TOPIC_MOVING},
    {"current_map", EX_ROLE_PLAY, N_("Tells which mission’s map the party is on."), &ex_no_arguments, 0,
     N_("its id"), call_current, N_("the mission that the party is in"), EX_TOPIC_MAP, EX_SORT_TEXT},
};

void ex_roleplay_stepping_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &stepped_event);
    ex_registry_add_event(registry, &leaving_event);
    ex_registry_add_event(registry, &refused_event);
}
