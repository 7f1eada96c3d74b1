#include "story/judging.h"

#include "sim/corpses.h"
#include "sim/inventory.h"
#include "sim/margin.h"
#include "story/aims.h"
#include "story/counters.h"
#include "story/objectives.h"
#include "story/phases.h"
#include "story/status.h"
#include "story/verdict.h"

enum {
    TICKS_A_JUDGEMENT = 3,
    /* From so many characters on, objectives are judged less often, and take turns. */
    MULTITUDE = 20000,
    TICKS_A_JUDGEMENT_OF_A_MULTITUDE = EX_TICKS_A_SECOND
};

static bool is_in_session(const ExStory *story)
{
    const ExWorld *world = story->world;

    return story->file && !ex_verdict_is_given(world) && !ex_plot_is_performing(&world->plot) &&
           ex_world_is_at_home(world) && !ex_story_has_failed(story);
}

void ex_judging_join(ExStory *story)
{
    if (!story->file)
        return;
    ex_objectives_join(story->world);
    ex_phases_join(story->world);
    ex_counters_join(story->world);
}

void ex_judging_hear(ExStory *story, const ExEvent *event)
{
    ExTask task;

    if ((event->type != &ex_died_event && event->type != &ex_left_event) ||
        !ex_world_is_at_home(story->world))
        return;
    for (guint i = 0; ex_objectives_get(story->world, i, &task); i++) {
        if (task.state->standing == EX_STANDING_OPEN)
            ex_aim_tally(&(ExScope){story, story->file, event}, task.objective, task.state);
    }
}

/* Brings its progress up to date, and returns what it has come to. */
static ExObjectiveStanding measure(ExStory *story, const ExTask *task)
{
    ex_story_renew_work(story);

    const ExAssessment assessment =
        ex_aim_assess(&(ExScope){story, story->file}, task->objective, task->state);
    task->state->progress = assessment.progress;
    task->state->out_of = assessment.out_of;
    return assessment.standing;
}

void ex_judging_start(ExStory *story)
{
    ExTask task;

    ex_phases_start(story->world);
    ex_calls_deliver(story->world);
    ex_counters_follow(story->world, true);
    for (guint i = 0; is_in_session(story) && ex_objectives_get(story->world, i, &task); i++) {
        if (ex_task_is_pending(&task))
            measure(story, &task);
    }
}

static bool is_turn_of(const ExWorld *world, guint index)
{
    return world->place->characters->len < MULTITUDE
               ? world->plot.clock % TICKS_A_JUDGEMENT == 0
               : (world->plot.clock + index) % TICKS_A_JUDGEMENT_OF_A_MULTITUDE == 0;
}

/* Between its turns in a multitude, someone could cross a small place unseen. */
static bool is_being_reached(ExStory *story, const ExTask *task, guint index)
{
    const ExWorld *world = story->world;

    if (world->place->characters->len < MULTITUDE || (world->plot.clock + index) % TICKS_A_JUDGEMENT != 0)
        return false;
    ex_story_renew_work(story);
    return ex_aim_may_be_reached(&(ExScope){story, story->file}, task->objective, task->state);
}

/* Moves the timed ones on. Returns whether the time of any is up, or not yet known. */
static bool keep_time(const ExWorld *world)
{
    bool is_up = false;
    ExTask task;

    for (guint i = 0; ex_objectives_get(world, i, &task); i++) {
        if (ex_task_is_pending(&task) && task.state->is_timed) {
            task.state->progress =
                (int32_t)MIN(world->plot.clock - task.state->since, (uint32_t)task.state->out_of);
            is_up |= task.state->progress == task.state->out_of;
        }
    }
    return is_up;
}

static void judge(ExStory *story, bool all)
{
    ExTask task;

    for (guint i = 0; !ex_story_has_failed(story) && ex_objectives_get(story->world, i, &task); i++) {
        if (ex_task_is_pending(&task) &&
            (all || is_turn_of(story->world, i) || is_being_reached(story, &task, i)))
            ex_task_settle(story->world, &task, measure(story, &task));
    }
    ex_calls_deliver(story->world);
}

/* One that loses the mission, or NULL. */
static const ExObjective *find_failure(const ExWorld *world)
{
    ExTask task;

    for (guint i = 0; ex_objectives_get(world, i, &task); i++) {
        if (task.state->standing == EX_STANDING_FAILED && !task.objective->optional)
            return task.objective;
    }
    return NULL;
}

static void draw_conclusion(ExStory *story)
{
    ExWorld *world = story->world;

    /* Someone who had to be kept alive may have died since its last turn. */
    if (is_in_session(story) && ex_phases_is_complete(world))
        judge(story, true);
    if (!is_in_session(story))
        return;
    if (find_failure(world))
        ex_verdict_give(world, EX_STANDING_FAILED, find_failure(world)->text);
    else if (ex_phases_is_complete(world))
        ex_phases_end(world);
    ex_calls_deliver(world);
}

/* On another map nothing is decided, but the player sees the time pass and the store fill. */
static void keep_track(ExStory *story)
{
    ExTask task;

    keep_time(story->world);
    for (guint i = 0; is_turn_of(story->world, 0) && ex_objectives_get(story->world, i, &task); i++) {
        const ExOperand *item = ex_aim_find_operand(task.objective, "item");

        if (ex_task_is_pending(&task) && item && item->item)
            task.state->progress = MIN(ex_inventory_count(story->world, item->item), task.state->out_of);
    }
}

void ex_judging_step(ExStory *story)
{
    ExWorld *world = story->world;

    ex_status_step(world);
    if (world->plot.objectives->len > 0 && is_in_session(story)) {
        judge(story, keep_time(world));
        draw_conclusion(story);
    } else if (world->venue && !ex_verdict_is_given(world)) {
        keep_track(story);
    }
    if (!ex_world_is_abroad(world))
        ex_counters_follow(world, is_turn_of(world, world->plot.objectives->len));
    if (!ex_story_has_failed(story))
        ex_verdict_step(story);
}

/* It works on a copy of the story, and gives back any luck that a condition draws. */
static bool would_change(const ExStory *story, const ExTask *task)
{
    ExStory copy = *story;
    const uint32_t n_draws = story->world->plot.n_draws;

    ex_story_renew_work(&copy);

    const ExAssessment assessment =
        ex_aim_assess(&(ExScope){&copy, story->file}, task->objective, task->state);
    story->world->plot.n_draws = n_draws;
    return assessment.standing != EX_STANDING_OPEN || assessment.progress != task->state->progress ||
           assessment.out_of != task->state->out_of;
}

bool ex_judging_is_at_rest(const ExStory *story)
{
    const ExWorld *world = story->world;
    ExTask task;

    if (!is_in_session(story))
        return !ex_verdict_is_given(world);
    for (guint i = 0; ex_objectives_get(world, i, &task); i++) {
        if (ex_task_is_pending(&task) && task.state->is_timed)
            return false;
    }
    for (guint i = 0; ex_objectives_get(world, i, &task); i++) {
        if (ex_task_is_pending(&task) && would_change(story, &task))
            return false;
    }
    return !find_failure(world) && !ex_phases_is_complete(world) && ex_counters_are_current(world);
}
