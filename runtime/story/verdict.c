#include "story/verdict.h"

#include "base/text.h"
#include "content/trigger.h"
#include "sim/rule-set.h"
#include "sim/runs.h"
#include "story/objectives.h"

enum {
    /* Triggers that talk for ever do not keep the player from the outcome. Cutscenes do not count. */
    LONGEST_CLOSING = 120 * EX_TICKS_A_SECOND
};

const ExEventType ex_won_event = {
    "won", N_("The mission is won. The game ends after any lines and cutscenes that this sets off."),
    N_("the mission is won"), EX_TOPIC_MISSION};
const ExEventType ex_lost_event = {
    "lost", N_("The mission is lost. The game ends after any lines and cutscenes that this sets off."),
    N_("the mission is lost"), EX_TOPIC_MISSION};

void ex_verdict_give(ExWorld *world, ExObjectiveStanding standing, const char *text)
{
    ExPlot *plot = &world->plot;

    if (!ex_verdict_is_given(world)) {
        if (standing == EX_STANDING_DONE)
            ex_objectives_complete_kept(world, NULL);
        plot->standing = standing;
        plot->may_continue = false;
        ex_world_report(world, (ExEvent){standing == EX_STANDING_DONE ? &ex_won_event : &ex_lost_event});
    }
    if (plot->standing == standing && text) {
        g_free(plot->verdict);
        plot->verdict = g_strdup(text);
    }
}

static bool is_closing_event(const ExBlock *when)
{
    static const ExEventType *const types[] = {&ex_won_event, &ex_lost_event, &ex_objective_done_event,
                                               &ex_objective_failed_event};

    for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
        if (ex_text_same_name(when->name, types[i]->name))
            return true;
    }
    return false;
}

static bool is_closing_trigger(const ExMission *mission, const char *id)
{
    for (guint i = 0; i < mission->triggers->len; i++) {
        const ExTrigger *trigger = g_ptr_array_index(mission->triggers, i);

        for (guint n = 0; g_str_equal(trigger->id, id) && n < trigger->when->len; n++) {
            if (is_closing_event(g_ptr_array_index(trigger->when, n)))
                return true;
        }
    }
    return false;
}

/* A trigger that merely waits is waited for only if the end of the mission may have set it off. */
static bool has_more_to_say(const ExStory *story)
{
    const GPtrArray *runs = story->world->plot.runs;

    for (guint i = 0; i < runs->len; i++) {
        const ExRun *run = g_ptr_array_index(runs, i);

        if (run->line != 0 || run->awaits_cutscenes ||
            (run->due != 0 && is_closing_trigger(story->file->data, run->trigger)))
            return true;
    }
    return story->world->speech->len > 0;
}

void ex_verdict_step(const ExStory *story)
{
    ExWorld *world = story->world;
    ExPlot *plot = &world->plot;

    if (!ex_verdict_is_given(world) || ex_plot_is_performing(plot) || world->outcome != EX_OUTCOME_RUNNING ||
        ex_rule_sets_have_more_to_say(world))
        return;
    if (plot->closing_ticks < LONGEST_CLOSING && has_more_to_say(story))
        plot->closing_ticks++;
    else
        world->outcome = plot->standing == EX_STANDING_DONE ? EX_OUTCOME_WON : EX_OUTCOME_LOST;
}

typedef struct {
    ExNode node;
    char *text;
} Arguments;

static const ExField fields[] = {EX_TEXT(Arguments, text, N_("Text"), .translatable = true,
                                         .unset_label = N_("nothing more"),
                                         .help = N_("What the player is told."))};
static const ExRecord verdict_arguments = EX_RECORD(Arguments, "win", fields, NULL);

static ExValue *call_win(const ExContext *context, const void *arguments, GError **error)
{
    ex_verdict_give(context->world, EX_STANDING_DONE, ((const Arguments *)arguments)->text);
    return ex_value_new_null();
}

static ExValue *call_lose(const ExContext *context, const void *arguments, GError **error)
{
    ex_verdict_give(context->world, EX_STANDING_FAILED, ((const Arguments *)arguments)->text);
    return ex_value_new_null();
}

static const ExFunction functions[] = {
    {"win", EX_ROLE_PLAY,
     N_("Wins the mission, unless it is lost already. Lines and cutscenes are played out first."),
     &verdict_arguments, 1, NULL, call_win, N_("Win the mission, and say {text}"), EX_TOPIC_MISSION},
    {"lose", EX_ROLE_PLAY,
     N_("Loses the mission, unless it is won already. Lines and cutscenes are played out first."),
     &verdict_arguments, 1, NULL, call_lose, N_("Lose the mission, and say {text}"), EX_TOPIC_MISSION},
};

void ex_verdict_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &ex_won_event);
    ex_registry_add_event(registry, &ex_lost_event);
}
