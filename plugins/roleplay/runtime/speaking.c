#include "roleplay/runtime/speaking.h"

#include "roleplay/runtime/adventure.h"
#include "sim/following.h"
#include "sim/orders.h"

enum {
    /* In tiles. It reaches across a counter, and as far as a follower keeps from its leader. */
    REACH = 3
};

static const ExEventType spoke_event = {
    "spoke_with", N_("A character has come up to other, whose location or dialog then opens."),
    N_("{character} speaks with {other}"), EX_TOPIC_SPEECH};

const ExRoleplayOpening *ex_roleplay_find_opening(const ExWorld *world, const ExCharacter *character)
{
    const ExMission *mission = ex_campaign_find(world->campaign, &ex_mission_record, world->here, NULL);
    const int64_t id = character->id < EX_CROWD_IDS ? character->id : character->id / EX_CROWD_IDS;
    const ExPlacement *placement =
        mission && id <= EX_MAX_PLACEMENT_ID ? ex_mission_find_placement(mission, (int32_t)id) : NULL;
    const ExRoleplayOpening *opening = placement ? ex_component_get(&ex_roleplay_opening, placement) : NULL;

    return opening && (opening->opens_location || opening->opens_dialog) ? opening : NULL;
}

static bool open_up(ExWorld *world, const ExRoleplayOpening *opening, GError **error)
{
    const ExRoleplayLocation *location =
        ex_campaign_find(world->campaign, &ex_roleplay_location_record, opening->opens_location, NULL);
    const ExRoleplayDialog *dialog =
        ex_campaign_find(world->campaign, &ex_roleplay_dialog_record, opening->opens_dialog, NULL);

    return (!location || ex_roleplay_enter_location(world, location, error)) &&
           (!dialog || ex_roleplay_show_dialog(world, dialog, error));
}

typedef struct {
    const ExRoleplayAdventure *adventure;
    bool is_on_the_way;
} Search;

static void look_for_visitor(int64_t follower, int64_t leader, gpointer data)
{
    Search *search = data;

    search->is_on_the_way |= follower == search->adventure->visitor && leader == search->adventure->host;
}

/* The visitor follows its host, so any other order calls the visit off. */
void ex_roleplay_speaking_step(ExWorld *world)
{
    ExRoleplayAdventure *adventure = ex_roleplay_get_adventure(world);
    Search search = {adventure};

    if (adventure->host == 0)
        return;
    ex_following_foreach(world, look_for_visitor, &search);

    ExCharacter *visitor = ex_place_find_character(world->place, adventure->visitor, NULL);
    const ExCharacter *host = ex_place_find_character(world->place, adventure->host, NULL);
    const ExRoleplayOpening *opening =
        search.is_on_the_way && visitor && host ? ex_roleplay_find_opening(world, host) : NULL;
    if (opening && ex_point_distance_squared(ex_character_get_tile(visitor), ex_character_get_tile(host)) >
                       (int64_t)REACH * REACH)
        return;
    adventure->visitor = adventure->host = 0;
    if (!opening)
        return;
    ex_orders_cancel(world, visitor);
    ex_world_report(
        world, (ExEvent){&spoke_event, visitor->id, .other = host->id, .at = ex_character_get_tile(host)});
    open_up(world, opening, world->calls.failure ? NULL : &world->calls.failure);
}

typedef struct {
    ExNode node;
    int64_t character;
    int64_t other;
} Arguments;

static const ExField fields[] = {
    EX_INT(Arguments, character, N_("Character"), .names = &ex_placement_record, .required = true),
    EX_INT(Arguments, other, N_("Other"), .names = &ex_placement_record, .required = true),
};
static const ExRecord arguments_record = EX_RECORD(Arguments, "speak_with", fields, NULL);

static ExValue *call_speak_with(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;
    ExWorld *world = context->world;
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int64_t));
    ExCharacter *host = NULL;

    g_array_append_val(ids, arguments->character);

    g_autoptr(GPtrArray) movers = ex_orders_find_movers(world, ids, error);
    if (!movers || !ex_world_find_character(world, arguments->other, &host, error))
        return NULL;
    if (host && !ex_roleplay_find_opening(world, host))
        return ex_fail_null(error, EX_ERROR_INVALID, _("character %lld opens no location or dialog"),
                            (long long)host->id);
    if (host && movers->len > 0) {
        ex_roleplay_get_adventure(world)->visitor = ((const ExCharacter *)g_ptr_array_index(movers, 0))->id;
        ex_roleplay_get_adventure(world)->host = host->id;
        ex_orders_release(world, movers);
        ex_following_start(world, movers, host->id);
    }
    return ex_value_new_null();
}

static const ExFunction functions[] = {
    {"speak_with", EX_ROLE_PLAY,
     N_("Has a character walk up to another, whose location or dialog then opens."), &arguments_record, 2,
     NULL, call_speak_with, N_("Have {character} speak with {other}"), EX_TOPIC_SPEECH},
};

void ex_roleplay_speaking_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &spoke_event);
}
