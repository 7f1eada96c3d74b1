#include "story/story.h"

#include "sim/tidings.h"
#include "story/aims.h"
#include "story/counters.h"
#include "story/counting.h"
#include "story/judging.h"
#include "story/logic.h"
#include "story/objectives.h"
#include "story/performer.h"
#include "story/phases.h"
#include "story/playwright.h"
#include "story/prospects.h"
#include "story/status.h"
#include "story/steps.h"
#include "story/switches.h"
#include "story/triggers.h"
#include "story/verdict.h"

ExStory *ex_story_new(const ExRegistry *registry, ExWorld *world)
{
    ExStory *story = g_new(ExStory, 1);

    *story = (ExStory){world, ex_phrasebook_new(registry),
                       ex_campaign_find_file(world->campaign, &ex_mission_record, ex_world_get_venue(world))};
    ex_story_renew_work(story);
    story->triggers = ex_triggers_new(story);
    ex_judging_join(story);
    return story;
}

void ex_story_free(ExStory *story)
{
    ex_triggers_free(story->triggers);
    ex_phrasebook_free(story->book);
    g_free(story);
}

void ex_story_follow_venue(ExStory *story)
{
    const ExWorld *world = story->world;

    ex_triggers_free(story->triggers);
    story->file = ex_campaign_find_file(world->campaign, &ex_mission_record, ex_world_get_venue(world));
    story->triggers = ex_triggers_new(story);
}

bool ex_story_listens(const ExStory *story, const ExEventType *type)
{
    return ex_triggers_listen(story->triggers, type);
}

void ex_story_watch_all(ExStory *story, bool marks, bool regions)
{
    ex_triggers_watch_all(story->triggers, marks, regions);
}

void ex_story_renew_work(ExStory *story)
{
    story->work_left = EX_WORK_A_TICK;
}

void ex_story_hear(ExStory *story, guint first, guint end, int round)
{
    for (guint i = first; i < end && !ex_story_has_failed(story); i++) {
        /* The array may move as more are reported, though the text does not. */
        const ExEvent event = g_array_index(story->world->events, ExEvent, i);

        if (!ex_tidings_admit(story->world, &event))
            continue;
        if (round == 0)
            story->work_left = MIN(story->work_left + EX_WORK_AN_EVENT, EX_WORK_A_TICK);
        ex_judging_hear(story, &event);
        ex_triggers_hear(story->triggers, &event, round);
    }
}

void ex_story_start(ExStory *story)
{
    ex_judging_start(story);
    ex_calls_deliver(story->world);
    if (story->prompter && story->prompter->opening)
        story->prompter->opening(story->prompter->data);
    ex_performer_call_next(story, (ExStrain){0});
}

void ex_story_step(ExStory *story)
{
    if (story->world->outcome != EX_OUTCOME_RUNNING)
        return;
    ex_story_renew_work(story);

    const ExStrain strain = ex_performer_step(story);
    if (!ex_world_is_abroad(story->world))
        ex_triggers_step(story->triggers, story->world->plot.was_frozen);
    ex_calls_deliver(story->world);
    ex_performer_call_next(story, strain);
    ex_judging_step(story);
}

bool ex_story_is_at_rest(const ExStory *story)
{
    if (story->world->outcome != EX_OUTCOME_RUNNING)
        return true;
    return !ex_plot_is_performing(&story->world->plot) && ex_triggers_are_at_rest(story->triggers) &&
           ex_judging_is_at_rest(story) && !ex_prospects_are_open(story);
}

bool ex_story_fail(const ExScope *scope, const void *record, const GError *error)
{
    ExCalls *calls = &scope->story->world->calls;
    const ExProblem problem = {.file = scope->file->path,
                               .line = ((const ExNode *)record)->line,
                               .cause = error->message,
                               .subject = record};

    if (!calls->failure) {
        ex_problem_to_error(&problem, &calls->failure);
        calls->culprit = record;
    }
    return false;
}

bool ex_story_refuse(const ExScope *scope, const void *record, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autoptr(GError) error = g_error_new_valist(EX_ERROR, EX_ERROR_INVALID, format, arguments);
    va_end(arguments);
    return ex_story_fail(scope, record, error);
}

bool ex_story_charge(const ExScope *scope, const void *record, int64_t work)
{
    scope->story->work_left -= work;
    return scope->story->work_left >= 0 ||
           ex_story_refuse(
               scope, record,
               _("this passes the limit of %d blocks in one tick; do triggers set each other off for ever?"),
               EX_WORK_A_TICK / EX_WORK_A_BLOCK);
}

void ex_story_register(ExRegistry *registry)
{
    ex_steps_register(registry);
    ex_logic_register(registry);
    ex_counting_register(registry);
    ex_switches_register(registry);
    ex_performer_register(registry);
    ex_playwright_register(registry);
    ex_verdict_register(registry);
    ex_aims_register(registry);
    ex_objectives_register(registry);
    ex_phases_register(registry);
    ex_counters_register(registry);
    ex_status_register(registry);
}
