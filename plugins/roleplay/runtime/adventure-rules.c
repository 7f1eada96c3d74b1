/* An adventure's part in the life of a world. */
#include "roleplay/runtime/adventure.h"
#include "roleplay/runtime/speaking.h"

static void start_in(ExWorld *world, const ExMission *mission)
{
    ExRoleplayAdventure *adventure = ex_roleplay_get_adventure(world);
    const ExRoleplayAdventureStart *start = ex_component_get(&ex_roleplay_adventure_start, mission);
    const ExRoleplayLocation *location =
        ex_campaign_find(world->campaign, &ex_roleplay_location_record, start->start_location, NULL);

    /* A cutscene borrows only the map. */
    if (!location || ex_world_is_abroad(world))
        return;
    g_free(adventure->location);
    adventure->location = g_strdup(location->id);
    adventure->is_arriving = true;
}

/* A mission that is an adventure throughout has nothing else to show. */
static void ensure_location(ExWorld *world)
{
    if (!ex_roleplay_uses_map(world) && !ex_roleplay_get_location(world))
        start_in(world, ex_campaign_find(world->campaign, &ex_mission_record, world->here, NULL));
}

/* The arrival itself waits for the first tick, by when the world has what carries over. */
static void populate(ExWorld *world, const ExFile *file, ExProblems *problems)
{
    start_in(world, file->data);
}

static bool restore(ExWorld *world, GError **error)
{
    ExRoleplayAdventure *adventure = ex_roleplay_get_adventure(world);

    for (guint i = adventure->tellings->len; i-- > 0;) {
        const ExRoleplayTelling *telling = g_ptr_array_index(adventure->tellings, i);

        if (!(telling->dialog
                  ? ex_campaign_find(world->campaign, &ex_roleplay_dialog_record, telling->dialog, NULL)
                  : ex_campaign_find(world->campaign, &ex_roleplay_sequence_record, telling->sequence, NULL)))
            ex_record_free(&ex_roleplay_telling_record, g_ptr_array_steal_index(adventure->tellings, i));
    }

    ExRoleplayTelling *telling = ex_roleplay_get_telling(world);
    if (telling && telling->page >= ex_roleplay_count_pages(world))
        telling->page = ex_roleplay_count_pages(world) - 1;
    if (ex_roleplay_get_location(world))
        return true;

    const bool is_lost = adventure->location != NULL;
    g_clear_pointer(&adventure->location, g_free);
    adventure->is_arriving = adventure->is_shopping = false;
    if (is_lost)
        ensure_location(world);
    return true;
}

static void revise(ExWorld *world, const ExCampaign *former)
{
    ensure_location(world);
}

static void step(ExWorld *world)
{
    if (ex_roleplay_get_adventure(world)->is_arriving)
        ex_roleplay_enter_location(world, ex_roleplay_get_location(world),
                                   world->calls.failure ? NULL : &world->calls.failure);
    ex_roleplay_speaking_step(world);
}

static bool is_at_rest(const ExWorld *world)
{
    return !ex_roleplay_get_adventure(world)->is_arriving;
}

/* With nobody on the map there is nothing to hold, and the chapter's timers go on. A cutscene needs its
 * actors. */
static bool holds_place(const ExWorld *world)
{
    return ex_roleplay_adventure_is_open(world) && ex_roleplay_uses_map(world) && is_at_rest(world) &&
           !ex_plot_is_performing(&world->plot);
}

static bool has_more_to_say(const ExWorld *world)
{
    return ex_roleplay_get_telling(world) != NULL;
}

static void bequeath(const ExWorld *world, ExLegacy *legacy)
{
    ex_record_copy_into(&ex_roleplay_past_record, ex_component_get(&ex_roleplay_adventure_legacy, legacy),
                        &ex_roleplay_get_adventure(world)->past);
}

static void inherit(ExWorld *world, const ExLegacy *legacy)
{
    ExRoleplayPast *past = &ex_roleplay_get_adventure(world)->past;

    ex_record_clear(&ex_roleplay_past_record, past);
    ex_record_init(&ex_roleplay_past_record, past);
    ex_record_copy_into(&ex_roleplay_past_record, past,
                        ex_component_get(&ex_roleplay_adventure_legacy, legacy));
}

const ExRuleSet ex_roleplay_adventure_rules = {
    .restore = restore,
    .populate = populate,
    .step = step,
    .is_at_rest = is_at_rest,
    .holds_place = holds_place,
    .has_more_to_say = has_more_to_say,
    .depart = ex_roleplay_leave_for_another_map,
    .arrive = ensure_location,
    .bequeath = bequeath,
    .inherit = inherit,
    .revise = revise,
};
