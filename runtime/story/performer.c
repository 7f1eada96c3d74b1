#include "story/performer.h"

#include "sim/framing.h"
#include "sim/interlude.h"
#include "sim/travel.h"
#include "story/actors.h"
#include "story/scenes.h"
#include "story/skipping.h"
#include "story/takes.h"

enum {
    HANDING_BACK_TICKS = EX_TICKS_A_SECOND / 2
};

const ExEventType ex_cutscene_started_event = {
    "cutscene_started",
    N_("A cutscene starts. The text is its id, which is “script” for one that Lua wrote."),
    N_("the cutscene {text} starts"), EX_TOPIC_SPEECH, &ex_cutscene_record};
const ExEventType ex_scene_started_event = {"scene_started",
                                            N_("A scene starts. The text is its cutscene’s id. The amount is "
                                               "its own id, or the number that SetScene() "
                                               "gave it."),
                                            N_("scene {amount} of the cutscene {text} starts"),
                                            EX_TOPIC_SPEECH, &ex_cutscene_record};
const ExEventType ex_cutscene_ended_event = {
    "cutscene_ended", N_("A cutscene has ended, or has been skipped. The text is its id."),
    N_("the cutscene {text} has ended"), EX_TOPIC_SPEECH, &ex_cutscene_record};

/* Its cutscene is NULL if the campaign has lost that. */
static ExShow get_show(ExStory *story, guint index)
{
    ExWorld *world = story->world;
    ExPerformance *performance = g_ptr_array_index(world->plot.performances, index);
    const ExFile *file = ex_campaign_find_file(world->campaign, &ex_mission_record, performance->chapter);

    return (ExShow){{story, file},
                    world,
                    performance,
                    file && file->data ? ex_performance_get_cutscene(world, performance) : NULL};
}

static bool is_playing(const ExStory *story)
{
    const ExPerformance *first = ex_performance_get_first(story->world);

    return first && first->standing >= EX_PERFORMANCE_PLAYING;
}

static bool can_go_on(const ExWorld *world)
{
    return world->outcome == EX_OUTCOME_RUNNING && !world->calls.failure;
}

static bool is_chapter(const ExStory *story)
{
    return story->file && story->file->data && ((const ExMission *)story->file->data)->plays;
}

static void take_stage(const ExShow *show)
{
    show->world->plot.freezes_battle = show->cutscene->freezes_battle;
    /* The chapter's timers are not the visited stage's to start. */
    if (!show->performance->is_visit)
        show->world->plot.freezes_timers = show->cutscene->freezes_timers;
    ex_director_take_view(show->world);
}

static void begin(const ExShow *show)
{
    take_stage(show);
    ex_world_report(show->world, (ExEvent){&ex_cutscene_started_event, .text = show->cutscene->id});
    ex_scenes_begin(show);
}

static void drop_first(ExWorld *world)
{
    ex_record_free(&ex_performance_record, g_ptr_array_steal_index(world->plot.performances, 0));
}

/* The cutscene that a visit plays. */
static const ExCutscene *find_visited(const ExWorld *world, const char *chapter, GError **error)
{
    const ExMission *mission = ex_campaign_find(world->campaign, &ex_mission_record, chapter, error);

    if (!mission)
        return NULL;
    if (!mission->plays)
        return ex_fail_null(error, EX_ERROR_INVALID,
                            _("“%s” is not a cutscene, so the map cannot change to it"), chapter);
    for (guint i = 0; i < world->places->len; i++) {
        if (g_ascii_strcasecmp(((const ExPlace *)world->places->pdata[i])->id, chapter) == 0)
            return ex_fail_null(error, EX_ERROR_INVALID, _("the changes of map go in a circle, back to “%s”"),
                                chapter);
    }
    return ex_cutscene_find(mission->cutscenes, mission->plays, error);
}

static void pay_visit(const ExShow *show, const ExSceneClip *clip)
{
    ExWorld *world = show->world;
    g_autoptr(GError) error = NULL;
    const ExCutscene *cutscene = find_visited(world, clip->chapter, &error);

    if (!cutscene || !ex_travel_visit(world, clip->chapter, &error)) {
        ex_story_fail(&show->scope, clip, error);
        return;
    }

    ExPerformance *visit = ex_record_new(&ex_performance_record);
    visit->chapter = g_strdup(world->here);
    visit->cutscene = g_strdup(cutscene->id);
    visit->is_visit = true;
    visit->strain = show->performance->strain;
    /* All of a visit is a repeat, if the scene that pays it is. */
    visit->n_reached = show->performance->is_repeating ? UINT32_MAX : 0;
    g_ptr_array_insert(world->plot.performances, 0, visit);

    const ExShow visited = get_show(show->scope.story, 0);
    g_assert(visited.cutscene);
    ex_skipping_add_visit(&visited);
    begin(&visited);
}

/* Whether the chapter has nothing to come back for. Its triggers and handlers hear nothing while it is away.
 */
static bool ends_away(ExStory *story)
{
    for (guint i = 0; i < story->world->plot.performances->len; i++) {
        const ExShow show = get_show(story, i);

        if (show.performance->standing != EX_PERFORMANCE_PLAYING || !show.cutscene ||
            !ex_scenes_end_with_visit(&show))
            return false;
    }
    return is_chapter(story) && !ex_story_listens(story, &ex_cutscene_ended_event) &&
           !((const ExMission *)story->file->data)->handlers;
}

static void leave_stage(ExStory *story, bool has_faded)
{
    ExWorld *world = story->world;

    world->plot.freezes_battle = world->plot.freezes_timers = false;
    if (!is_chapter(story))
        ex_director_hand_back(world, has_faded, HANDING_BACK_TICKS);
    if (story->prompter && story->prompter->finished)
        story->prompter->finished(story->prompter->data);
}

static void end(const ExShow *show)
{
    ExStory *story = show->scope.story;
    const ExPerformance ended = *show->performance;

    if (show->cutscene) {
        ex_takes_abandon_all(show);
        ex_world_report(show->world, (ExEvent){&ex_cutscene_ended_event, .text = show->cutscene->id});
    } else {
        g_clear_pointer(&show->world->plot.still, g_free);
        g_clear_pointer(&show->world->plot.caption, g_free);
    }
    ex_interlude_end(show->world);
    drop_first(show->world);
    if (!ended.is_visit || !is_playing(story)) {
        leave_stage(story, ended.has_faded);
        return;
    }

    const ExShow host = get_show(story, 0);
    host.performance->strain = ended.strain;
    host.performance->has_faded |= ended.has_faded;
    if (ends_away(story))
        return;
    ex_travel_return(show->world);
    if (host.cutscene)
        take_stage(&host);
}

/* A visit starts, and its host goes on, within one tick. Returns the strain of a cutscene that has ended. */
static ExStrain play(ExStory *story)
{
    ExStrain strain = {0};

    while (is_playing(story) && can_go_on(story->world)) {
        const ExShow show = get_show(story, 0);
        const ExSceneClip *visit = show.cutscene ? ex_scenes_step(&show) : NULL;

        if (visit) {
            pay_visit(&show, visit);
        } else if (show.cutscene && !ex_scenes_are_over(&show)) {
            ex_skipping_add_strain(&show);
            break;
        } else {
            strain = (ExStrain){show.performance->strain.work, show.performance->strain.n_before + 1};
            end(&show);
        }
    }
    return is_playing(story) ? (ExStrain){0} : strain;
}

ExStrain ex_performer_step(ExStory *story)
{
    if (!is_playing(story))
        return (ExStrain){0};

    const ExStrain strain = play(story);
    ex_calls_deliver(story->world);
    return strain;
}

static bool misses_an_actor(const ExShow *show)
{
    for (guint i = 0; i < show->cutscene->scenes->len; i++) {
        const ExScene *scene = ex_cutscene_get_scene(show->cutscene, i);

        for (guint n = 0; n < scene->clips->len; n++) {
            if (ex_actors_are_dead(show, ex_scene_get_clip(scene, n)))
                return true;
        }
    }
    return false;
}

static void start_first(ExStory *story, ExStrain strain)
{
    const ExShow show = get_show(story, 0);
    g_autoptr(GError) error = NULL;

    if (!show.cutscene && story->world->tick == 0 && is_chapter(story) &&
        !ex_cutscene_find(((const ExMission *)story->file->data)->cutscenes, show.performance->cutscene,
                          &error))
        ex_story_fail(&(ExScope){story, story->file}, story->file->data, error);
    if (!show.cutscene ||
        (!is_chapter(story) && show.cutscene->if_dead == EX_IF_DEAD_CANCEL && misses_an_actor(&show))) {
        drop_first(story->world);
        leave_stage(story, false);
        return;
    }
    show.performance->strain = strain;
    if (!is_chapter(story))
        ex_actors_gather(&show);
    begin(&show);
    play(story);
}

void ex_performer_call_next(ExStory *story, ExStrain strain)
{
    ExWorld *world = story->world;

    /* What the triggers have spent depends on which of them sleep. That is not saved, and the strain is. */
    ex_story_renew_work(story);
    if (ex_plot_is_performing(&world->plot) && strain.n_before == 0)
        strain = ex_performance_get_first(world)->strain;
    /* Any that these queue in their turn wait for the next tick, or an empty one could play itself for ever.
     */
    for (guint n = world->plot.performances->len;
         n > 0 && ex_plot_is_performing(&world->plot) && !is_playing(story) && can_go_on(world); n--) {
        start_first(story, strain);
        ex_calls_deliver(world);
        if (ex_plot_is_performing(&world->plot) && !is_playing(story))
            strain = ex_skipping_pass_over(strain);
    }
    if (ex_plot_is_performing(&world->plot) && !is_playing(story))
        ex_performance_get_first(world)->strain = strain;
    if (is_chapter(story) && !ex_plot_is_performing(&world->plot) && can_go_on(world))
        world->outcome = EX_OUTCOME_ENDED;
}

void ex_performer_open(ExWorld *world)
{
    const ExMission *mission = ex_world_get_mission(world);

    if (mission && mission->plays && !ex_plot_is_performing(&world->plot))
        ex_performance_queue(world, mission->plays, NULL);
}

typedef struct {
    ExNode node;
    char *cutscene;
} Arguments;

static const ExField play_fields[] = {
    EX_ID(Arguments, cutscene, N_("Cutscene"), .names = &ex_cutscene_record, .required = true)};
static const ExRecord play_arguments = EX_RECORD(Arguments, "play_cutscene", play_fields, NULL);

static ExValue *call_play(const ExContext *context, const void *arguments, GError **error)
{
    const ExMission *mission =
        ex_campaign_find(context->campaign, &ex_mission_record, ex_world_get_venue(context->world), error);
    const ExCutscene *cutscene =
        mission ? ex_cutscene_find(mission->cutscenes, ((const Arguments *)arguments)->cutscene, error)
                : NULL;

    return cutscene && ex_performance_queue(context->world, cutscene->id, error) ? ex_value_new_null() : NULL;
}

static ExValue *call_is_in_cutscene(const ExContext *context, const void *arguments, GError **error)
{
    return ex_value_new_bool(ex_plot_is_performing(&context->world->plot));
}

static const ExFunction functions[] = {
    {"play_cutscene", EX_ROLE_PLAY,
     N_("Plays one of the mission’s cutscenes, after any that are playing or waiting."), &play_arguments, 1,
     NULL, call_play, N_("Play the cutscene {cutscene}"), EX_TOPIC_SPEECH, .takes_time = true},
    {"is_in_cutscene", EX_ROLE_PLAY, N_("Asks whether a cutscene is playing, or is about to."),
     &ex_no_arguments, 0, N_("true or false"), call_is_in_cutscene, N_("a cutscene is playing"),
     EX_TOPIC_SPEECH, EX_SORT_TRUTH},
};

void ex_performer_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &ex_cutscene_started_event);
    ex_registry_add_event(registry, &ex_scene_started_event);
    ex_registry_add_event(registry, &ex_cutscene_ended_event);
}
