#include "check/objectives.h"

#include "check/arrivals.h"
#include "check/extension.h"
#include "content/action.h"
#include "document/objective-facts.h"
#include "document/plugin-links.h"

/* The functions by which more may come to be in a set. */
#define RECRUITING "spawn spawn_crowd enter add_to_group set_group change_character cast"
#define SUPPLYING "give_item place_item"

typedef struct {
    const ExFile *file;
    const ExMission *mission;
    const ExWorld *world;
    const ExPowers *powers;
    ExProblems *problems;
    ExWays *ways; /* NULL without a map */
} Checker;

/* Takes @cause. */
static ExProblem *report(const Checker *checker, ExSeverity severity, const ExObjective *objective,
                         char *cause)
{
    g_autofree char *taken = cause;

    return ex_file_report(checker->file, checker->problems, severity, objective, _("the objective “%s”: %s"),
                          ex_objective_get_label(objective), taken);
}

static bool may_be_completed(const Checker *checker, const ExObjective *objective)
{
    const GArray *deeds = checker->powers->deeds;

    for (guint i = 0; i < deeds->len; i++) {
        const ExDeed *deed = &g_array_index(deeds, ExDeed, i);

        if (ex_deed_calls(deed, "complete_objective") && ex_deed_may_name(deed, "objective", objective->id))
            return true;
    }
    return ex_powers_script_calls(checker->powers, "complete_objective");
}

static bool can_produce(const ExCampaign *campaign, const ExCharacterType *type, const char *item)
{
    for (guint i = 0; i < type->actions->len; i++) {
        const ExAbility *ability = g_ptr_array_index(type->actions, i);
        const ExAction *action = ex_campaign_find(campaign, &ex_action_record, ability->action, NULL);

        for (guint n = 0; action && action->effect == EX_EFFECT_DROP && n < ability->with->len; n++) {
            if (g_strcmp0(((const ExAdjacency *)g_ptr_array_index(ability->with, n))->item, item) == 0)
                return true;
        }
    }
    return false;
}

/* EX_MOST_ITEMS if there is no telling. */
static int64_t count_supply(const Checker *checker, const char *item)
{
    const GArray *deeds = checker->powers->deeds;
    int64_t supply = ex_mission_count_item(checker->mission, item, checker->world->difficulty);
    g_autoptr(GPtrArray) onward = ex_links_list_onward(checker->world->campaign, checker->mission);

    for (guint i = 0; i < onward->len; i++)
        supply +=
            ex_mission_count_item(((const ExFile *)onward->pdata[i])->data, item, checker->world->difficulty);
    for (guint i = 0; i < checker->world->resolved_types->len; i++) {
        if (can_produce(checker->world->campaign, g_ptr_array_index(checker->world->resolved_types, i), item))
            return EX_MOST_ITEMS;
    }
    for (guint i = 0; i < deeds->len; i++) {
        const ExDeed *deed = &g_array_index(deeds, ExDeed, i);
        const ExOperand *count = ex_operands_find(deed->block->with, "count");

        if (!ex_deed_calls(deed, SUPPLYING) || !ex_deed_may_name(deed, "item", item))
            continue;
        if (deed->may_repeat || (count && !(count->value && count->value->kind == EX_VALUE_INT)))
            return EX_MOST_ITEMS;
        supply += count ? CLAMP(count->value->integer, 0, EX_MOST_ITEMS) : 1;
    }
    return ex_powers_script_calls(checker->powers, SUPPLYING) ? EX_MOST_ITEMS : MIN(supply, EX_MOST_ITEMS);
}

/* The store outlasts a chapter, so after the first a shortfall may be meant. */
static void check_gathering(const Checker *checker, const ExObjective *objective)
{
    const GPtrArray *chapters = checker->world->campaign->manifest->chapters;
    const bool is_first =
        chapters->len == 0 || g_str_equal(g_ptr_array_index(chapters, 0), checker->file->id);
    const char *item = ex_objective_get_item(objective);
    const int64_t wanted = ex_objective_get_number(objective, "count", 1);

    if (!item || !ex_campaign_find(checker->world->campaign, &ex_item_record, item, NULL))
        return;

    const int64_t supply = count_supply(checker, item);
    if (supply < wanted && wanted <= EX_MOST_ITEMS)
        report(checker, is_first ? EX_SEVERITY_WARNING : EX_SEVERITY_NOTE, objective,
               g_strdup_printf(is_first
                                   ? _("it asks for %d of “%s”, but the mission supplies only %d")
                                   : _("it asks for %d of “%s”, but the mission supplies only %d; the rest "
                                       "must be left from earlier chapters"),
                               (int)wanted, item, (int)supply));
}

static void count_one(const ExCharacter *character, gpointer count)
{
    ++*(int64_t *)count;
}

/* Returns false if there are too few. A missing character or group has a problem of its own. */
static bool check_numbers(const Checker *checker, const ExObjective *objective)
{
    const ExOperand *who = ex_aim_find_operand(objective, "who");
    const int64_t wanted = ex_objective_get_number(objective, "count", EX_UNSET);
    int64_t count = 0;

    if (!ex_objective_foreach_character(checker->world, objective, count_one, &count) ||
        count >= MAX(wanted, 1) || who->mark || who->region != EX_UNSET ||
        (!who->character && ex_powers_call(checker->powers, RECRUITING)))
        return true;
    if (count > 0)
        report(checker, EX_SEVERITY_WARNING, objective,
               g_strdup_printf(_("it asks for %lld, but is about only %lld, and nothing brings more"),
                               (long long)wanted, (long long)count));
    else if (!who->character && !(who->group && checker->powers->scripts->len == 0))
        report(checker, EX_SEVERITY_WARNING, objective,
               g_strdup(ex_aim_of(objective) == EX_AIM_DEFEAT
                            ? _("there is nobody to defeat, and nothing brings anyone")
                            : _("it is about nobody, and nothing brings anyone")));
    return false;
}

static void check_arrival(const Checker *checker, const ExObjective *objective)
{
    ExRect tiles = {0};
    char *cause =
        ex_arrivals_find_obstacle(checker->world, checker->ways, checker->powers, objective, &tiles);

    if (cause)
        report(checker, EX_SEVERITY_WARNING, objective, cause)->tiles = tiles;
}

static void check_objective(const Checker *checker, const ExObjective *objective)
{
    const ExAim aim = ex_aim_of(objective);

    if (!objective->text && !objective->hidden)
        report(checker, EX_SEVERITY_WARNING, objective, g_strdup(_("it has no text for the player")));
    if (may_be_completed(checker, objective))
        return;
    if (aim == EX_AIM_GATHER)
        check_gathering(checker, objective);
    else if (g_str_equal(objective->aim.name, "custom") && !ex_aim_has_conditions(objective))
        report(checker, EX_SEVERITY_WARNING, objective,
               g_strdup(_("it has no conditions, and no step or script completes it")));
    else if (check_numbers(checker, objective) && ex_aim_is_travel(aim))
        check_arrival(checker, objective);
}

/* Whether objectives can end a phase, which is NULL in a mission that has none. */
static bool has_a_task(const ExMission *mission, const ExPhase *phase, bool is_last)
{
    for (guint i = 0; i < mission->objectives->len; i++) {
        const ExObjective *objective = g_ptr_array_index(mission->objectives, i);

        if (!objective->optional && !ex_aim_is_kept(ex_aim_of(objective)) &&
            (objective->phase ? phase && g_str_equal(objective->phase, phase->id) : is_last))
            return true;
    }
    return false;
}

static void check_endings(const Checker *checker)
{
    const ExMission *mission = checker->mission;
    const GPtrArray *phases = mission->phases;
    const ExPhase *last = phases->len > 0 ? g_ptr_array_index(phases, phases->len - 1) : NULL;
    const bool is_chapter = g_ptr_array_find_with_equal_func(checker->world->campaign->manifest->chapters,
                                                             checker->file->id, g_str_equal, NULL);

    for (guint i = 0; i + 1 < phases->len; i++) {
        const ExPhase *phase = g_ptr_array_index(phases, i);

        if (!has_a_task(mission, phase, false) && !ex_powers_call(checker->powers, "end_phase start_phase"))
            ex_file_report(
                checker->file, checker->problems, EX_SEVERITY_WARNING, phase,
                _("nothing ends the phase “%s”: it needs a required objective that can be done, or a "
                  "step that ends it"),
                phase->name ? phase->name : phase->id);
    }
    if (!is_chapter || mission->plays || has_a_task(mission, last, true) ||
        ex_powers_call(checker->powers, "win end_phase") ||
        ex_plugins_may_win(checker->world->campaign, mission))
        return;
    if (last)
        ex_file_report(
            checker->file, checker->problems, EX_SEVERITY_WARNING, last,
            _("this mission cannot be won: its last phase, “%s”, needs a required objective that can be "
              "done, or a step that wins"),
            last->name ? last->name : last->id);
    else
        ex_file_report(
            checker->file, checker->problems, EX_SEVERITY_WARNING, mission, "%s",
            _("this mission cannot be won: it needs a required objective that can be done, or a step "
              "that wins"));
}

void ex_check_objectives(const ExFile *mission_file, const ExWorld *world, ExProblems *problems)
{
    const ExMission *mission = mission_file->data;
    g_auto(ExPowers) powers = {0};
    g_autoptr(ExWays) ways = world->place->terrain ? ex_ways_new(world, mission) : NULL;
    const Checker checker = {mission_file, mission, world, &powers, problems, ways};

    ex_powers_init(&powers, world->campaign, mission);
    for (guint i = 0; ways && i < mission->objectives->len; i++)
        check_objective(&checker, g_ptr_array_index(mission->objectives, i));
    check_endings(&checker);
}
