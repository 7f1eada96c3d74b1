#include "story/aims.h"

#include "base/limits.h"
#include "base/text.h"
#include "sim/inventory.h"
#include "sim/margin.h"
#include "story/blocks.h"
#include "story/people.h"

enum {
    LONGEST_TIME_MS = 24 * 60 * 60 * 1000
};

typedef struct {
    ExNode node;
    GArray *who; /* always empty, for a crowd is too large to list */
    char *item;
    ExRect area;
    int32_t region;
    int32_t count;
    int32_t ms;
} Arguments;

#define WHO_FIELD EX_NUMBERS(Arguments, who, N_("Who"), .required = true)
#define COUNT_FIELD \
    EX_INT(Arguments, count, N_("How many"), .min = 1, .max = EX_MAX_CHARACTERS, .optional = true, \
           .unset_label = N_("all"))
#define TIME_FIELD \
    EX_INT(Arguments, ms, N_("Time"), .min = 1, .max = LONGEST_TIME_MS, .fallback = EX_USUAL_AIM_MS, \
           .unit = EX_UNIT_MILLISECONDS, .help = N_("From the start of its phase, or of the mission."))

static const ExField reach_fields[] = {WHO_FIELD, COUNT_FIELD,
                                       EX_RECT(Arguments, area, N_("Area"), .required = true)};
static const ExField region_fields[] = {WHO_FIELD, COUNT_FIELD,
                                        EX_INT(Arguments, region, N_("Region"), .min = 0,
                                               .max = EX_REGIONS - 1, .names = &ex_region_record,
                                               .required = true)};
static const ExField gather_fields[] = {
    EX_REF(Arguments, item, N_("Item"), .to = &ex_item_record, .required = true),
    EX_INT(Arguments, count, N_("How many"), .min = 1, .max = EX_MOST_ITEMS, .fallback = 1)};
static const ExField survive_fields[] = {TIME_FIELD,
                                         EX_NUMBERS(Arguments, who, N_("Who"), .unset_label = N_("anyone"))};
static const ExField custom_fields[] = {
    EX_RECT(Arguments, area, N_("Area"),
            .help = N_("A mark to show the player. It is outlined while the objective is open."))};

static const ExRecord reach_arguments = EX_RECORD(Arguments, "reach", reach_fields, NULL);
static const ExRecord region_arguments = EX_RECORD(Arguments, "reach_region", region_fields, NULL);
static const ExRecord gather_arguments = EX_RECORD(Arguments, "gather", gather_fields, NULL);
static const ExRecord people_arguments = EX_RECORD_PART(Arguments, "defeat", reach_fields, 2);
static const ExRecord survive_arguments = EX_RECORD(Arguments, "survive", survive_fields, NULL);
static const ExRecord limit_arguments = EX_RECORD_PART(Arguments, "time_limit", survive_fields, 1);
static const ExRecord custom_arguments = EX_RECORD(Arguments, "custom", custom_fields, NULL);

static const ExFunction aims[EX_N_AIMS] = {
    [EX_AIM_REACH] =
        {"reach", EX_ROLE_AIM,
         N_("Done when so many, or all who survive, are in an area together, or have left the map "
            "from it. It fails when too few remain."),
         &reach_arguments, .sentence = N_("Bring {count} of {who} to {area}"), EX_TOPIC_MISSION},
    [EX_AIM_REACH_REGION] = {"reach_region", EX_ROLE_AIM,
                             N_("The same as reaching an area, for a region of the map."), &region_arguments,
                             .sentence = N_("Bring {count} of {who} into the region {region}"),
                             EX_TOPIC_MISSION},
    [EX_AIM_GATHER] = {"gather", EX_ROLE_AIM, N_("Done when the store has so many of an item."),
                       &gather_arguments, .sentence = N_("Gather {count} of {item}"), EX_TOPIC_MISSION},
    [EX_AIM_DEFEAT] = {"defeat", EX_ROLE_AIM,
                       N_("Done when so many, or all, have died or left the map. It waits for a set that is "
                          "still empty."),
                       &people_arguments, .sentence = N_("Defeat {count} of {who}"), EX_TOPIC_MISSION},
    [EX_AIM_PROTECT] =
        {"protect", EX_ROLE_AIM,
         N_("Fails when deaths leave fewer than so many. It is done when the other objectives are."),
         &people_arguments, .sentence = N_("Keep {count} of {who} alive"), EX_TOPIC_MISSION},
    [EX_AIM_SURVIVE] = {"survive", EX_ROLE_AIM,
                        N_("Done after a time. With characters, it fails if they all die before then."),
                        &survive_arguments, .sentence = N_("Hold out for {ms} with {who} alive"),
                        EX_TOPIC_MISSION},
    [EX_AIM_TIME_LIMIT] = {"time_limit", EX_ROLE_AIM,
                           N_("Fails after a time. It is done when the other objectives are."),
                           &limit_arguments, .sentence = N_("Finish within {ms}"), EX_TOPIC_MISSION},
    [EX_AIM_CUSTOM] =
        {"custom", EX_ROLE_AIM,
         N_("Done when all its conditions hold. With none, only a trigger or a script completes it."),
         &custom_arguments, .sentence = N_("Meet these conditions, or wait for a trigger"), EX_TOPIC_MISSION,
         .holds = EX_HOLDS_CONDITIONS},
};

ExAim ex_aim_of(const ExObjective *objective)
{
    for (ExAim aim = 0; aim < EX_AIM_CUSTOM; aim++) {
        if (ex_text_same_name(aims[aim].name, objective->aim.name))
            return aim;
    }
    return EX_AIM_CUSTOM;
}

const char *ex_aim_get_name(ExAim aim)
{
    return aims[aim].name;
}

const ExOperand *ex_aim_find_operand(const ExObjective *objective, const char *name)
{
    const ExOperand *operand = ex_operands_find(objective->aim.with, name);

    return operand && ex_operand_get_source(operand) ? operand : NULL;
}

/* NULL after a mistake, and while an operand has nothing to give. Free them as the aim's record. */
static Arguments *read_arguments(const ExScope *scope, const ExObjective *objective)
{
    const ExPhrase *phrase = ex_block_find_phrase(scope, EX_FAMILY_AIM, &objective->aim);
    g_autoptr(GPtrArray) operands = g_ptr_array_new();
    g_autoptr(GError) error = NULL;
    ExOperand *nobody = ex_record_new(&ex_operand_record);
    void *arguments = NULL;

    nobody->name = g_strdup("who");
    nobody->value = ex_value_new_int(0);
    for (guint i = 0; i < objective->aim.with->len; i++) {
        ExOperand *operand = g_ptr_array_index(objective->aim.with, i);

        if (ex_operand_get_source(operand))
            g_ptr_array_add(operands, g_str_equal(operand->name, nobody->name) ? nobody : operand);
    }
    if (phrase && !ex_phrase_read_arguments(scope, phrase, operands, &arguments, &error))
        ex_story_refuse(scope, objective, "%s: %s", phrase->name, error->message);
    ex_record_free(&ex_operand_record, nobody);
    return arguments;
}

typedef struct {
    const ExWorld *world;
    const ExOperand *who;
    const Arguments *arguments;
    ExAim aim;
    int64_t n_alive; /* on the map, or on the way in */
    int64_t n_arrived;
} Count;

static bool is_destination(const Count *count, ExPoint at)
{
    return count->aim == EX_AIM_REACH_REGION
               ? ex_terrain_get_tile(count->world->place->terrain, at).region == count->arguments->region
               : ex_rect_contains(count->arguments->area, at);
}

static void count_one(const ExCharacter *character, gpointer data)
{
    Count *count = data;

    if (ex_aim_is_travel(count->aim) &&
        !ex_aim_waits_for(count->who, ex_world_get_type(count->world, character)))
        return;
    count->n_alive++;
    count->n_arrived += is_destination(count, ex_character_get_tile(character));
}

static bool count_people(const ExScope *scope, Count *count, GError **error)
{
    const ExOperand *who = count->who;
    const ExPlace *place = scope->story->world->place;

    for (guint i = 0; i < place->convoys->len; i++) {
        int64_t latest = 0;
        const int n_coming = ex_margin_count_coming(place, i, &latest);
        bool included = false;

        if (!ex_people_include(scope, who, latest, &included, error))
            return false;
        /* One who is named brings nobody with it. */
        count->n_alive += included && !who->character && !who->cast ? n_coming : 0;
    }
    return ex_people_foreach(scope, who, count_one, count, error);
}

static ExAssessment conclude(bool is_done, bool has_failed, int64_t progress, int64_t out_of)
{
    return (ExAssessment){is_done      ? EX_STANDING_DONE
                          : has_failed ? EX_STANDING_FAILED
                                       : EX_STANDING_OPEN,
                          (int32_t)MIN(progress, out_of), (int32_t)out_of};
}

static ExAssessment assess_reach(const Count *count, const ExObjectiveState *state)
{
    const int64_t n_able = count->n_alive + state->n_through;
    const int64_t n_arrived = count->n_arrived + state->n_through;
    const int64_t n_ever = count->n_alive + state->n_dead + state->n_left;
    const int64_t wanted = count->arguments->count == EX_UNSET ? n_able : count->arguments->count;
    /* While there have never been enough, more may be on their way. */
    const bool is_hopeless = n_ever > n_able && (n_able == 0 || (n_able < wanted && n_ever >= wanted));

    return conclude(wanted > 0 && n_arrived >= wanted, is_hopeless, n_arrived, wanted);
}

static ExAssessment assess_defeat(const Count *count, const ExObjectiveState *state)
{
    const ExOperand *who = count->who;
    const int64_t n_gone = (int64_t)state->n_dead + state->n_left;
    /* The last may have changed sides, and someone who is placed may be left out on this difficulty. */
    const bool has_had_any =
        n_gone > 0 || state->out_of > 0 || (who && who->character && who->character <= EX_MAX_PLACEMENT_ID);

    if (count->arguments->count != EX_UNSET)
        return conclude(n_gone >= count->arguments->count, false, n_gone, count->arguments->count);
    return conclude(count->n_alive == 0 && has_had_any, false, n_gone, n_gone + count->n_alive);
}

static ExAssessment assess_protect(const Count *count, const ExObjectiveState *state)
{
    const int64_t n_safe = count->n_alive + state->n_left;
    const int64_t n_ever = n_safe + state->n_dead;
    const int64_t wanted = count->arguments->count == EX_UNSET ? n_ever : count->arguments->count;

    return conclude(false, state->n_dead > 0 && n_safe < wanted && (n_safe == 0 || n_ever >= wanted), n_safe,
                    n_ever);
}

static ExAssessment assess(const ExScope *scope, const ExObjective *objective, const ExObjectiveState *state,
                           const Count *count)
{
    const ExWorld *world = scope->story->world;
    const Arguments *arguments = count->arguments;
    const int64_t elapsed = (int64_t)world->plot.clock - state->since;
    const int64_t ticks = MAX(ex_ticks_from_ms(arguments->ms), 1);
    const bool have_all_died = state->n_dead > 0 && count->n_alive + state->n_left == 0;

    switch (count->aim) {
    case EX_AIM_GATHER:
        return conclude(ex_inventory_count(world, arguments->item) >= arguments->count, false,
                        ex_inventory_count(world, arguments->item), arguments->count);
    case EX_AIM_DEFEAT:
        return assess_defeat(count, state);
    case EX_AIM_PROTECT:
        return assess_protect(count, state);
    case EX_AIM_SURVIVE:
        return conclude(elapsed >= ticks && !have_all_died, have_all_died, elapsed, ticks);
    case EX_AIM_TIME_LIMIT:
        return conclude(false, elapsed > ticks, elapsed, ticks);
    default:
        return assess_reach(count, state);
    }
}

bool ex_aim_has_conditions(const ExObjective *objective)
{
    const ExBlock *aim = &objective->aim;

    for (guint i = 0; i < aim->conditions->len; i++) {
        if (!((const ExBlock *)g_ptr_array_index(aim->conditions, i))->off)
            return true;
    }
    return false;
}

ExAssessment ex_aim_assess(const ExScope *scope, const ExObjective *objective, const ExObjectiveState *state)
{
    const ExWorld *world = scope->story->world;
    const ExAim aim = ex_aim_of(objective);
    const ExOperand *who = ex_aim_find_operand(objective, "who");
    ExAssessment assessment = {state->standing, state->progress, state->out_of};

    if (aim == EX_AIM_CUSTOM) {
        if (ex_block_find_phrase(scope, EX_FAMILY_AIM, &objective->aim) && ex_aim_has_conditions(objective) &&
            ex_conditions_hold(scope, objective->aim.conditions))
            assessment.standing = EX_STANDING_DONE;
        return assessment;
    }

    Arguments *arguments = read_arguments(scope, objective);
    Count count = {world, who, arguments, aim};
    g_autoptr(GError) error = NULL;

    if (arguments && (!who || count_people(scope, &count, &error)) &&
        (!arguments->item || ex_campaign_find(world->campaign, &ex_item_record, arguments->item, &error)))
        assessment = assess(scope, objective, state, &count);
    if (error)
        ex_story_fail(scope, objective, error);
    ex_record_free(aims[aim].arguments, arguments);
    return assessment;
}

bool ex_aim_may_be_reached(const ExScope *scope, const ExObjective *objective, const ExObjectiveState *state)
{
    const ExPlace *place = scope->story->world->place;
    const ExAim aim = ex_aim_of(objective);
    const ExOperand *who = ex_aim_find_operand(objective, "who");

    if (!ex_aim_is_travel(aim) || !who)
        return false;
    /* For someone who is named, the assessment is the quicker. */
    if (who->cast || ex_place_find_character(place, who->character, NULL))
        return true;

    Arguments *arguments = read_arguments(scope, objective);
    const Count count = {scope->story->world, who, arguments, aim};
    int64_t n_missing = MAX((int64_t)state->out_of - state->n_through, 1);
    for (guint slot = 0; arguments && n_missing > 0 && slot + n_missing <= place->characters->len; slot++)
        n_missing -= is_destination(&count, ex_character_get_tile(ex_place_get_character(place, slot)));
    ex_record_free(aims[aim].arguments, arguments);
    return n_missing == 0;
}

void ex_aim_tally(const ExScope *scope, const ExObjective *objective, ExObjectiveState *state)
{
    const ExOperand *who = ex_aim_find_operand(objective, "who");
    const ExEvent *event = scope->event;
    const ExAim aim = ex_aim_of(objective);
    bool included = false;

    /* A mistake is left for the assessment to report. */
    if (!who || !ex_people_include(scope, who, event->character, &included, NULL) || !included)
        return;

    const ExCharacterType *type = ex_aim_is_travel(aim) ? ex_people_find_type(scope, event->character) : NULL;
    if (type && !ex_aim_waits_for(who, type))
        return;
    state->n_dead += event->type != &ex_left_event;
    state->n_left += event->type == &ex_left_event;
    if (event->type != &ex_left_event || !ex_aim_is_travel(aim))
        return;

    Arguments *arguments = read_arguments(scope, objective);
    state->n_through +=
        arguments && is_destination(&(Count){scope->story->world, who, arguments, aim}, event->at);
    ex_record_free(aims[aim].arguments, arguments);
}

void ex_aims_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, aims, G_N_ELEMENTS(aims));
}
