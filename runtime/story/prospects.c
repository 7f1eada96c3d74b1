#include "story/prospects.h"

#include "base/text.h"
#include "content/trigger.h"
#include "sim/troupe.h"
#include "story/aims.h"
#include "story/blocks.h"
#include "story/objectives.h"
#include "story/people.h"
#include "story/steps.h"
#include "story/triggers.h"

typedef struct {
    const ExStory *story;
    const ExMission *mission;
    GHashTable *counted;  /* the names of the variables that time may yet change */
    bool starts_routines; /* a trigger will, again and again */
} Outlook;

static bool is_one_of(const char *name, const char *const *names)
{
    while (name && *names && !ex_text_same_name(name, *names))
        names++;
    return name && *names;
}

static bool function_drifts(const char *name)
{
    return is_one_of(name, (const char *const[]){"now", "chance", "random", NULL});
}

static bool operands_drift(const Outlook *outlook, const GPtrArray *operands)
{
    for (guint i = 0; i < operands->len; i++) {
        const ExOperand *operand = g_ptr_array_index(operands, i);

        if (function_drifts(operand->ask) ||
            (operand->variable && g_hash_table_contains(outlook->counted, operand->variable)) ||
            operands_drift(outlook, operand->with))
            return true;
    }
    return false;
}

static bool conditions_drift(const Outlook *outlook, const GPtrArray *conditions)
{
    for (guint i = 0; i < conditions->len; i++) {
        const ExBlock *condition = g_ptr_array_index(conditions, i);

        if (!condition->off &&
            (function_drifts(condition->name) || operands_drift(outlook, condition->with) ||
             conditions_drift(outlook, condition->conditions)))
            return true;
    }
    return false;
}

/* A mistake counts as holding, and is left for the next tick to report. */
static bool may_hold(const Outlook *outlook, const GPtrArray *conditions, const ExEvent *event,
                     int64_t member)
{
    ExStory copy = *outlook->story;
    ExCalls *calls = &copy.world->calls;

    if (conditions_drift(outlook, conditions))
        return true;
    ex_story_renew_work(&copy);

    const bool holds =
        ex_conditions_hold(&(ExScope){&copy, copy.file, event, member}, conditions) || calls->failure;
    g_clear_error(&calls->failure);
    calls->culprit = NULL;
    return holds;
}

static bool is_decisive(const GPtrArray *steps)
{
    static const char *const decisive[] = {
        "win", "lose", "complete_objective", "fail_objective", "end_phase", "start_phase", NULL};

    for (guint i = 0; i < steps->len; i++) {
        const ExBlock *step = g_ptr_array_index(steps, i);

        if (!step->off &&
            (is_one_of(step->name, decisive) || is_decisive(step->then) || is_decisive(step->otherwise)))
            return true;
    }
    return false;
}

static void note_effects(Outlook *outlook, const GPtrArray *steps)
{
    for (guint i = 0; i < steps->len; i++) {
        const ExBlock *step = g_ptr_array_index(steps, i);
        const ExOperand *target = ex_operands_find(step->with, "variable");

        if (step->off)
            continue;
        if (target && target->variable)
            g_hash_table_add(outlook->counted, target->variable);
        if (step->into)
            g_hash_table_add(outlook->counted, step->into);
        outlook->starts_routines |=
            is_one_of(step->name, (const char *const[]){"start_routine", "camera_routine", NULL}) ||
            ex_operands_find(step->with, "routine");
        note_effects(outlook, step->then);
        note_effects(outlook, step->otherwise);
    }
}

static bool keeps_time(const ExTrigger *trigger)
{
    for (guint i = 0; i < trigger->when->len; i++) {
        const ExBlock *when = g_ptr_array_index(trigger->when, i);

        if (!when->off && is_one_of(when->name, (const char *const[]){"tick", "interval", NULL}))
            return true;
    }
    return false;
}

static bool hears_counting(const Outlook *outlook, const ExTrigger *trigger)
{
    for (guint i = 0; g_hash_table_size(outlook->counted) > 0 && i < trigger->when->len; i++) {
        const ExBlock *when = g_ptr_array_index(trigger->when, i);

        if (!when->off && ex_text_same_name(when->name, "variable_changed") &&
            (!ex_operands_find(when->with, "text") || operands_drift(outlook, when->with)))
            return true;
    }
    return false;
}

/* Whether an event's operands may let through what @troupe does. A mistake counts as doing so. */
static bool may_be_about(const Outlook *outlook, const ExBlock *when, const ExTroupe *troupe)
{
    const ExOperand *routine = ex_operands_find(when->with, "text");
    const ExOperand *who = ex_operands_find(when->with, "character");
    ExStory copy = *outlook->story;
    bool included = false;

    if (routine && routine->routine && g_strcmp0(routine->routine, troupe->routine) != 0)
        return false;
    if (!who || !ex_people_are_named(who))
        return !ex_troupe_is_camera(troupe) || ex_text_same_name(when->name, "reached");
    for (guint i = 0; !included && i < troupe->members->len; i++) {
        const int64_t id = g_array_index(troupe->members, int64_t, i);

        ex_story_renew_work(&copy);
        if (id != EX_NOBODY && !ex_people_include(&(ExScope){&copy, copy.file}, who, id, &included, NULL))
            return true;
    }
    return included;
}

static bool routines_may_cause(const Outlook *outlook, const ExBlock *when)
{
    static const char *const of_each_lap[] = {"reached", "halted",         "acted",         "entered",
                                              "exited",  "entered_region", "exited_region", NULL};
    const GPtrArray *troupes = outlook->story->world->troupes;

    if (!is_one_of(when->name, of_each_lap))
        return outlook->starts_routines && ex_text_same_name(when->name, "finished");
    for (guint i = 0; i < troupes->len; i++) {
        const ExTroupe *troupe = g_ptr_array_index(troupes, i);

        if (troupe->stage != EX_STAGE_OVER && may_be_about(outlook, when, troupe))
            return true;
    }
    return outlook->starts_routines;
}

static bool is_on(const Outlook *outlook, const ExTrigger *trigger)
{
    return ex_triggers_is_on(outlook->story->triggers, trigger);
}

static bool time_may_fire(const Outlook *outlook, const ExTrigger *trigger)
{
    return is_on(outlook, trigger) &&
           (hears_counting(outlook, trigger) ||
            (keeps_time(trigger) && may_hold(outlook, trigger->conditions, NULL, 0)));
}

static bool routines_may_fire(const Outlook *outlook, const ExTrigger *trigger)
{
    for (guint i = 0; is_on(outlook, trigger) && i < trigger->when->len; i++) {
        const ExBlock *when = g_ptr_array_index(trigger->when, i);

        if (!when->off && routines_may_cause(outlook, when))
            return true;
    }
    return false;
}

/* A routine may never come the way that a trigger waits for, so it counts only if there is more at stake. */
static bool is_trigger_coming(const Outlook *outlook, const ExTrigger *trigger)
{
    if (is_decisive(trigger->steps))
        return time_may_fire(outlook, trigger) || routines_may_fire(outlook, trigger);
    return !trigger->repeats &&
           (time_may_fire(outlook, trigger) ||
            (conditions_drift(outlook, trigger->conditions) && routines_may_fire(outlook, trigger)));
}

static bool is_run_coming(const Outlook *outlook, const ExRun *run)
{
    const ExTrigger *trigger = ex_triggers_find(outlook->story->triggers, run->trigger);
    const ExEvent event = ex_run_get_event(run);
    int64_t member = 0;
    const ExBlock *step = trigger ? ex_run_find_step(trigger->steps, run, &member) : NULL;

    /* One that comes round again is always waiting for something. */
    if (trigger && trigger->repeats && keeps_time(trigger) && is_on(outlook, trigger) &&
        !is_decisive(trigger->steps))
        return false;
    return !step || may_hold(outlook, step->conditions, &event, member);
}

static guint count_effects(const Outlook *outlook)
{
    return g_hash_table_size(outlook->counted) + outlook->starts_routines;
}

/* One trigger's count or routine may set off another, in any order of the list. */
static void find_effects(Outlook *outlook)
{
    const GPtrArray *triggers = outlook->mission->triggers;

    for (guint n_known = G_MAXUINT; n_known != count_effects(outlook);) {
        n_known = count_effects(outlook);
        for (guint i = 0; i < triggers->len; i++) {
            const ExTrigger *trigger = g_ptr_array_index(triggers, i);

            if (trigger->repeats && (time_may_fire(outlook, trigger) || routines_may_fire(outlook, trigger)))
                note_effects(outlook, trigger->steps);
        }
    }
}

bool ex_prospects_are_open(const ExStory *story)
{
    if (!story->file || ex_story_has_failed(story))
        return false;

    g_autoptr(GHashTable) counted = g_hash_table_new(g_str_hash, g_str_equal);
    Outlook outlook = {story, story->file->data, counted};
    const GPtrArray *triggers = outlook.mission->triggers;
    const GPtrArray *runs = story->world->plot.runs;
    ExTask task;

    find_effects(&outlook);
    for (guint i = 0; i < runs->len; i++) {
        if (is_run_coming(&outlook, g_ptr_array_index(runs, i)))
            return true;
    }
    for (guint i = 0; !story->world->venue && ex_objectives_get(story->world, i, &task); i++) {
        if (ex_task_is_pending(&task) && conditions_drift(&outlook, task.objective->aim.conditions))
            return true;
    }
    for (guint i = 0; i < triggers->len; i++) {
        if (is_trigger_coming(&outlook, g_ptr_array_index(triggers, i)))
            return true;
    }
    return false;
}
