#include "story/triggers.h"

#include "base/limits.h"
#include "sim/tracer.h"
#include "story/blocks.h"
#include "story/steps.h"
#include "story/switches.h"

#include <string.h>

enum {
    MOST_RUNS = 100000
};

struct ExTriggers {
    ExStory *story;
    GHashTable *by_id;  /* ExTrigger */
    GHashTable *states; /* ExTriggerState, likewise */
    ExEars ears;
    uint32_t next_alarm; /* by the clock, for the switches as they were when the plot had counted... */
    guint n_switches;
    bool all_sleep; /* of those that run in each tick, when it had counted so many switches and... */
    guint n_assignments;
    guint n_firings;
};

static ExScope get_scope(const ExTriggers *self, const ExEvent *event)
{
    return (ExScope){self->story, self->story->file, event};
}

static void watch(const ExTriggers *self)
{
    const ExWorld *world = self->story->world;

    for (guint i = 0; self->story->file && i < world->places->len; i++) {
        ExPlace *place = g_ptr_array_index(world->places, i);

        if (g_str_equal(place->id, ex_world_get_venue(world)))
            ex_ears_watch(&self->ears, self->story->file->data, place);
    }
}

ExTriggers *ex_triggers_new(ExStory *story)
{
    ExTriggers *self = g_new(ExTriggers, 1);
    const ExMission *mission = story->file ? story->file->data : NULL;
    ExPlot *plot = &story->world->plot;
    GHashTable *states = g_hash_table_new(g_str_hash, g_str_equal);

    *self = (ExTriggers){story, g_hash_table_new(g_str_hash, g_str_equal), states};
    ex_ears_init(&self->ears);
    for (guint i = 0; i < plot->triggers->len; i++)
        g_hash_table_insert(states, ((ExTriggerState *)plot->triggers->pdata[i])->id,
                            plot->triggers->pdata[i]);

    const ExScope scope = get_scope(self, NULL);
    for (guint i = 0; mission && i < mission->triggers->len; i++) {
        ExTrigger *trigger = g_ptr_array_index(mission->triggers, i);
        ExTriggerState *state = g_hash_table_lookup(states, trigger->id);

        if (!state) {
            state = ex_record_copy(
                &ex_trigger_state_record,
                &(ExTriggerState){.id = trigger->id, .since = plot->clock, .on = !trigger->off});
            g_ptr_array_add(plot->triggers, state);
            g_hash_table_insert(states, state->id, state);
        }
        g_hash_table_insert(self->by_id, trigger->id, trigger);
        ex_ears_add(&self->ears, &scope, trigger, state);
    }
    if (mission)
        watch(self);
    return self;
}

void ex_triggers_free(ExTriggers *triggers)
{
    ex_ears_clear(&triggers->ears);
    g_hash_table_unref(triggers->by_id);
    g_hash_table_unref(triggers->states);
    g_free(triggers);
}

const ExTrigger *ex_triggers_find(const ExTriggers *triggers, const char *id)
{
    return id ? g_hash_table_lookup(triggers->by_id, id) : NULL;
}

bool ex_triggers_is_on(const ExTriggers *triggers, const ExTrigger *trigger)
{
    return ((const ExTriggerState *)g_hash_table_lookup(triggers->states, trigger->id))->on;
}

guint ex_triggers_count_firings(const ExTriggers *triggers)
{
    return triggers->n_firings;
}

bool ex_triggers_listen(const ExTriggers *triggers, const ExEventType *type)
{
    return ex_ears_want(&triggers->ears, type);
}

void ex_triggers_watch_all(ExTriggers *triggers, bool marks, bool regions)
{
    if (!marks && !regions)
        return;
    triggers->ears.wants_crossings = true;
    triggers->ears.wants_all_marks |= marks;
    if (regions)
        memset(triggers->ears.regions, true, sizeof triggers->ears.regions);
    watch(triggers);
}

static bool continue_run(ExStory *story, const ExTrigger *trigger, ExRun *run)
{
    ex_tracer_credit(story->world, EX_AUTHOR_TRIGGER, trigger->id);
    return ex_run_continue(story, story->file, trigger->steps, run);
}

static void start_run(const ExScope *scope, const ExTrigger *trigger)
{
    GPtrArray *runs = scope->story->world->plot.runs;
    ExRun *run = ex_run_new(trigger->id, scope->event);

    if (continue_run(scope->story, trigger, run))
        ex_record_free(&ex_run_record, run);
    else
        g_ptr_array_add(runs, run);
    if (runs->len > MOST_RUNS)
        ex_story_refuse(scope, trigger, _("this would pass the limit of %d triggers that wait"), MOST_RUNS);
}

static void tell_tracer(const ExAttempt *attempt)
{
    ExTracer *tracer = attempt->scope->story->world->tracer;

    if (G_UNLIKELY(tracer) && !ex_story_has_failed(attempt->scope->story))
        tracer->hear_attempt(tracer, attempt);
}

/* Returns whether its conditions held. @ear may be NULL. */
static bool fire(const ExScope *scope, const ExTrigger *trigger, ExTriggerState *state, const ExEar *ear,
                 int round)
{
    const uint32_t n_draws = scope->story->world->plot.n_draws;
    const bool holds =
        ex_story_charge(scope, trigger, EX_WORK_A_BLOCK) && ex_conditions_hold(scope, trigger->conditions);

    tell_tracer(
        &(ExAttempt){holds ? EX_ATTEMPT_FIRED : EX_ATTEMPT_REFUSED, scope, trigger, state, ear, n_draws});
    if (!holds)
        return false;
    if (round >= EX_MAX_EVENT_ROUNDS)
        return ex_story_refuse(scope, trigger,
                               _("the trigger “%s” is still firing after %d rounds of events; do triggers "
                                 "set each other off for "
                                 "ever?"),
                               trigger->name ? trigger->name : trigger->id, EX_MAX_EVENT_ROUNDS);
    state->n_fired += state->n_fired < UINT32_MAX;
    scope->story->triggers->n_firings++;
    if (!trigger->repeats)
        ex_switches_set(&scope->story->world->plot, state, false);
    start_run(scope, trigger);
    return true;
}

void ex_triggers_hear(ExTriggers *triggers, const ExEvent *event, int round)
{
    const ExScope scope = get_scope(triggers, event);
    g_autoptr(GPtrArray) ears = ex_ears_find(&triggers->ears, event);
    const ExTrigger *fired = NULL;

    if (triggers->story->world->tracer && ex_ears_want(&triggers->ears, event->type))
        tell_tracer(&(ExAttempt){EX_ATTEMPT_HEARD, &scope});
    if (event->type == &ex_run_event && ex_triggers_find(triggers, event->text))
        fire(&scope, ex_triggers_find(triggers, event->text),
             g_hash_table_lookup(triggers->states, event->text), NULL, round);
    for (guint i = 0; ears && i < ears->len && !ex_story_has_failed(triggers->story); i++) {
        const ExEar *ear = g_ptr_array_index(ears, i);

        /* One event fires a trigger once, however many of its own match. */
        if (ear->state->on && ear->trigger != fired && ex_ear_matches(ear, &scope)) {
            fired = ear->trigger;
            fire(&scope, ear->trigger, ear->state, ear, round);
        } else if (!ear->state->on && ear->trigger != fired) {
            tell_tracer(&(ExAttempt){EX_ATTEMPT_WAS_OFF, &scope, ear->trigger, ear->state, ear});
        }
    }
}

/* The first time from @clock on at which a timer rings, or UINT32_MAX. */
static uint32_t find_alarm(const ExEar *timer, uint32_t clock)
{
    const uint64_t first = (uint64_t)timer->state->since + timer->ticks;

    if (!timer->state->on || (first < clock && !timer->repeats))
        return UINT32_MAX;
    return (uint32_t)MIN(
        first >= clock ? first : first + (clock - first + timer->ticks - 1) / timer->ticks * timer->ticks,
        UINT32_MAX);
}

uint32_t ex_triggers_find_alarm(const ExTriggers *triggers, const ExBlock *when)
{
    for (guint i = 0; i < triggers->ears.timers->len; i++) {
        const ExEar *timer = &g_array_index(triggers->ears.timers, ExEar, i);

        if (timer->when == when)
            return find_alarm(timer, triggers->story->world->plot.clock + 1);
    }
    return UINT32_MAX;
}

static void ring(ExTriggers *self, const ExScope *scope)
{
    const uint32_t clock = self->story->world->plot.clock;
    const GArray *timers = self->ears.timers;

    if (clock < self->next_alarm)
        return;
    self->next_alarm = UINT32_MAX;
    for (guint i = 0; i < timers->len && !ex_story_has_failed(self->story); i++) {
        const ExEar *timer = &g_array_index(timers, ExEar, i);

        if (find_alarm(timer, clock) == clock)
            fire(scope, timer->trigger, timer->state, timer, 0);
        self->next_alarm = MIN(self->next_alarm, find_alarm(timer, clock + 1));
    }
}

static void run_each_tick(ExTriggers *self, const ExScope *scope)
{
    const ExPlot *plot = &self->story->world->plot;

    if (self->all_sleep && self->n_assignments == plot->n_assignments && self->n_switches == plot->n_switches)
        return;
    self->all_sleep = true;
    self->n_assignments = plot->n_assignments;
    for (guint i = 0; i < self->ears.each_tick->len && !ex_story_has_failed(self->story); i++) {
        ExEar *ear = &g_array_index(self->ears.each_tick, ExEar, i);

        if (!ear->state->on || (ear->is_asleep && ear->slept_at == plot->n_assignments))
            continue;
        ear->slept_at = plot->n_assignments;
        ear->is_asleep = !fire(scope, ear->trigger, ear->state, ear, 0) && ear->may_sleep;
        self->all_sleep &= ear->is_asleep;
    }
}

static void continue_runs(const ExTriggers *self)
{
    ExStory *story = self->story;
    GPtrArray *runs = story->world->plot.runs;
    guint n_kept = 0;

    for (guint i = 0; i < runs->len; i++) {
        ExRun *run = g_ptr_array_index(runs, i);
        const bool is_due = !ex_story_has_failed(story) && ex_run_is_due(story->world, run);
        const ExTrigger *trigger = is_due ? ex_triggers_find(self, run->trigger) : NULL;

        if (is_due && (!trigger || continue_run(story, trigger, run)))
            ex_record_free(&ex_run_record, run);
        else
            runs->pdata[n_kept++] = run;
    }
    g_ptr_array_set_size(runs, (gint)n_kept);
}

void ex_triggers_step(ExTriggers *triggers, bool is_frozen)
{
    const ExPlot *plot = &triggers->story->world->plot;
    const ExScope scope = get_scope(triggers, NULL);

    continue_runs(triggers);
    if (triggers->n_switches != plot->n_switches) {
        triggers->n_switches = plot->n_switches;
        triggers->next_alarm = 0;
        triggers->all_sleep = false;
    }
    if (is_frozen)
        return;
    ring(triggers, &scope);
    run_each_tick(triggers, &scope);
}

bool ex_triggers_are_at_rest(const ExTriggers *triggers)
{
    const ExPlot *plot = &triggers->story->world->plot;

    for (guint i = 0; i < plot->runs->len; i++) {
        const ExRun *run = g_ptr_array_index(plot->runs, i);

        /* One that waits for conditions may wait for ever; prospects.h tells. */
        if (run->due != 0 || run->line != 0 || run->awaits_cutscenes)
            return false;
    }
    for (guint i = 0; i < triggers->ears.timers->len; i++) {
        const ExEar *timer = &g_array_index(triggers->ears.timers, ExEar, i);

        if (!(timer->repeats && timer->trigger->repeats) &&
            find_alarm(timer, plot->clock + 1) != UINT32_MAX &&
            (!timer->repeats || timer->trigger->conditions->len == 0))
            return false;
    }
    return true;
}
