#include "story/steps.h"

#include "sim/rule-set.h"
#include "sim/speech.h"
#include "story/blocks.h"

enum {
    LONGEST_WAIT_MS = 24 * 60 * 60 * 1000
};

typedef struct {
    ExNode node;
    GArray *who;
    int32_t ms;
} Arguments;

static const ExField wait_fields[] = {EX_INT(Arguments, ms, N_("Duration"), .min = 0, .max = LONGEST_WAIT_MS,
                                             .fallback = 1000, .unit = EX_UNIT_MILLISECONDS)};
static const ExField loop_fields[] = {EX_NUMBERS(Arguments, who, N_("Who"), .required = true)};
static const ExRecord wait_arguments = EX_RECORD(Arguments, "wait", wait_fields, NULL);
static const ExRecord loop_arguments = EX_RECORD(Arguments, "for_each", loop_fields, NULL);

typedef enum {
    WAIT,
    WAIT_UNTIL,
    IF,
    FOR_EACH,
    END,
} Flow;

static const ExFunction flows[] = {
    [WAIT] = {"wait", EX_ROLE_LOGIC, N_("Goes on with the next step after a time, of at least one tick."),
              &wait_arguments, 1, .sentence = N_("Wait {ms}"), EX_TOPIC_TIME},
    [WAIT_UNTIL] = {"wait_until", EX_ROLE_LOGIC, N_("Goes on once all its conditions hold."),
                    &ex_no_arguments, .sentence = N_("Wait until"), EX_TOPIC_TIME,
                    .holds = EX_HOLDS_CONDITIONS},
    [IF] = {"if", EX_ROLE_LOGIC, N_("Does some steps if all its conditions hold, and others if not."),
            &ex_no_arguments, .sentence = N_("If"), EX_TOPIC_LOGIC,
            .holds = EX_HOLDS_CONDITIONS | EX_HOLDS_THEN | EX_HOLDS_OTHERWISE},
    [FOR_EACH] = {"for_each", EX_ROLE_LOGIC,
                  N_("Does its steps once for each of some characters, who is then “that member”."),
                  &loop_arguments, 1, .sentence = N_("For each of {who}"), EX_TOPIC_LOGIC,
                  .holds = EX_HOLDS_THEN},
    [END] = {"end", EX_ROLE_LOGIC, N_("Leaves out all the steps that follow."), &ex_no_arguments,
             .sentence = N_("Skip the remaining steps"), EX_TOPIC_LOGIC},
};

static ExLevel *descend(ExRun *run, bool is_otherwise)
{
    ExLevel *level = ex_record_new(&ex_level_record);

    level->is_otherwise = is_otherwise;
    g_ptr_array_add(run->levels, level);
    return level;
}

static ExLevel *get_level(const ExRun *run, guint depth)
{
    return g_ptr_array_index(run->levels, depth);
}

static void ascend(ExRun *run)
{
    ex_record_free(&ex_level_record, g_ptr_array_steal_index(run->levels, run->levels->len - 1));
    if (run->levels->len > 0)
        get_level(run, run->levels->len - 1)->step++;
}

ExRun *ex_run_new(const char *trigger, const ExEvent *event)
{
    ExRun *run = ex_record_new(&ex_run_record);

    run->trigger = g_strdup(trigger);
    descend(run, false);
    if (event) {
        run->character = event->character;
        run->other = event->other;
        run->text = event->text && *event->text ? g_strdup(event->text) : NULL;
        run->at = event->at;
        run->amount = event->amount;
    }
    return run;
}

bool ex_run_is_due(const ExWorld *world, const ExRun *run)
{
    return run->due <= world->plot.clock && ex_speech_is_over(world, run->line) &&
           !(run->awaits_cutscenes && ex_plot_is_performing(&world->plot));
}

ExEvent ex_run_get_event(const ExRun *run)
{
    return (ExEvent){NULL, run->character, run->text, run->other, run->at, run->amount};
}

const ExBlock *ex_run_find_step(const GPtrArray *steps, const ExRun *run, int64_t *member)
{
    const ExBlock *step = NULL;

    *member = 0;
    for (guint depth = 0; depth < run->levels->len; depth++) {
        const ExLevel *level = get_level(run, depth);

        if (step)
            steps = level->is_otherwise ? step->otherwise : step->then;
        if (level->step >= steps->len)
            return NULL;
        step = g_ptr_array_index(steps, level->step);
        if (level->member < level->members->len)
            *member = g_array_index(level->members, int64_t, level->member);
    }
    return step;
}

/* Returns whether the run goes straight on. */
static bool follow_flow(const ExScope *scope, const ExPhrase *phrase, const ExBlock *step, ExRun *run)
{
    ExLevel *level = get_level(run, run->levels->len - 1);
    g_autoptr(GError) error = NULL;
    Arguments *arguments = NULL;
    bool goes_on = true;

    if (!ex_phrase_read_arguments(scope, phrase, step->with, (void **)&arguments, &error))
        return ex_story_fail(scope, step, error);

    const Flow flow = (Flow)(phrase->function - flows);
    if (!arguments || (flow == FOR_EACH && arguments->who->len == 0)) {
        level->step++;
    } else if (flow == WAIT) {
        run->due = scope->story->world->plot.clock + MAX(ex_ticks_from_ms(arguments->ms), 1);
        level->step++;
        goes_on = false;
    } else if (flow == WAIT_UNTIL) {
        goes_on = ex_conditions_hold(scope, step->conditions);
        level->step += goes_on;
    } else if (flow == IF) {
        descend(run, !ex_conditions_hold(scope, step->conditions));
    } else if (flow == FOR_EACH) {
        g_array_append_vals(descend(run, false)->members, arguments->who->data, arguments->who->len);
    } else {
        while (run->levels->len > 0)
            ascend(run);
    }
    ex_record_free(phrase->function->arguments, arguments);
    return goes_on;
}

static bool call(const ExScope *scope, const ExPhrase *phrase, const ExBlock *step, ExRun *run)
{
    const ExWorld *world = scope->story->world;
    const uint32_t n_lines = world->n_lines;
    const guint n_performances = world->plot.performances->len;
    const bool was_held = ex_rule_sets_hold_place(world);

    get_level(run, run->levels->len - 1)->step++;
    if (!ex_block_call(scope, phrase, step))
        return false;
    if (!phrase->function->takes_time || step->at_once)
        return true;
    run->line = world->n_lines != n_lines ? world->n_lines : 0;
    run->awaits_cutscenes = world->plot.performances->len > n_performances;
    /* The clock stands for as long as the place does. */
    if (!was_held && ex_rule_sets_hold_place(world))
        run->due = world->plot.clock + 1;
    return ex_run_is_due(world, run);
}

bool ex_run_continue(ExStory *story, const ExFile *file, const GPtrArray *steps, ExRun *run)
{
    const ExEvent event = ex_run_get_event(run);
    ExScope scope = {story, file, &event};

    run->due = run->line = 0;
    run->awaits_cutscenes = false;
    while (run->levels->len > 0 && !ex_story_has_failed(story)) {
        ExLevel *level = get_level(run, run->levels->len - 1);
        const ExBlock *step = ex_run_find_step(steps, run, &scope.member);
        const ExPhrase *phrase =
            step && !step->off ? ex_block_find_phrase(&scope, EX_FAMILY_STEP, step) : NULL;

        if (!step && ++level->member < level->members->len)
            level->step = 0;
        else if (!step)
            ascend(run);
        else if (!phrase)
            /* Even a step that is switched off takes time to pass, in a loop. */
            level->step += ex_story_charge(&scope, step, 1);
        else if (!ex_story_charge(&scope, step, phrase->function->call ? 0 : EX_WORK_A_BLOCK) ||
                 !(phrase->function->call ? call : follow_flow)(&scope, phrase, step, run))
            return ex_story_has_failed(story);
    }
    return true;
}

void ex_steps_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, flows, G_N_ELEMENTS(flows));
}
