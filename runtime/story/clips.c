#include "story/clips.h"

#include "sim/framing.h"
#include "sim/opening.h"
#include "sim/speech.h"
#include "sim/tracer.h"
#include "sim/troupe.h"
#include "story/actors.h"
#include "story/steps.h"

enum {
    USUAL_TICKS = EX_TICKS_A_SECOND, /* of a fade or a wait */
    SHORTEST_STILL_MS = 3000,
    LONGEST_LINE_MS = 10 * 60 * 1000,
    NAME_SIZE = 64
};

/* What the event “answered” calls a choice: "intro-12". */
static void name_choice(const ExShow *show, const ExSceneClip *clip, char name[NAME_SIZE])
{
    g_snprintf(name, NAME_SIZE, "%.52s-%d", show->cutscene->id, clip->id);
}

static bool start_line(const ExShow *show, const ExSceneClip *clip, ExTake *take, ExTrouble *trouble)
{
    ExWorld *world = show->world;
    const bool asks = clip->kind == EX_CLIP_CHOICE && clip->answers->len > 0;
    g_autoptr(GPtrArray) speakers = ex_actors_list(show, clip);
    char name[NAME_SIZE];

    /* The story may depend on an answer, so a question is put whoever has died. */
    if (!asks && show->cutscene->if_dead != EX_IF_DEAD_VOICE && ex_actors_are_dead(show, clip)) {
        *trouble = EX_TROUBLE_ABSENT;
        return true;
    }
    name_choice(show, clip, name);
    take->number = ex_speech_add(
        world,
        &(ExLine){.speaker = speakers->len > 0 ? ((const ExCharacter *)speakers->pdata[0])->id
                             : ex_actors_are_dead(show, clip) && !clip->cast ? clip->character
                                                                             : EX_NARRATOR,
                  .cast = clip->cast,
                  .text = clip->text,
                  .voice = clip->voice,
                  .mood = clip->mood,
                  .id = asks ? name : NULL,
                  .variable = asks ? clip->variable : NULL,
                  .answers = asks ? clip->answers : NULL,
                  .ms = clip->duration_ms == EX_UNSET ? 0 : CLAMP(clip->duration_ms, 1, LONGEST_LINE_MS)});
    /* It shows as this tick ends, and not in the next, so that the panel does not blink between two lines. */
    if (world->speech->len == 1) {
        ExLine *line = g_ptr_array_index(world->speech, 0);

        ex_speech_step(world);
        line->end = MAX(line->end - 1, 1);
    }
    return false;
}

static bool continue_line(const ExShow *show, const ExSceneClip *clip, const ExTake *take)
{
    const GArray *events = show->world->events;
    char name[NAME_SIZE];

    if (!ex_speech_is_over(show->world, take->number))
        return false;
    name_choice(show, clip, name);
    for (guint i = 0; i < events->len; i++) {
        const ExEvent *event = &g_array_index(events, ExEvent, i);

        if (event->type == &ex_answered_event && g_strcmp0(event->text, name) == 0 && event->amount > 0 &&
            (guint)event->amount <= clip->answers->len &&
            ((const ExReply *)clip->answers->pdata[event->amount - 1])->scene != 0)
            show->performance->chosen = ((const ExReply *)clip->answers->pdata[event->amount - 1])->scene;
    }
    return true;
}

static uint64_t find_root(uint64_t square)
{
    uint64_t root = 0;

    for (uint64_t bit = UINT64_C(1) << 31; bit != 0; bit >>= 1) {
        if ((root | bit) * (root | bit) <= square)
            root |= bit;
    }
    return root;
}

static ExPoint find_opening_view(const ExShow *show)
{
    return ex_world_find_opening_tile(show->world,
                                      &((const ExMission *)show->scope.file->data)->opening_view);
}

/* The world cannot know where the player was looking, so a first shot is timed from the opening view. */
static int32_t time_shot(const ExShow *show, const ExSceneClip *clip, ExPoint to)
{
    enum {
        PARTS_A_PIXEL = EX_CHANNEL_ONE / EX_TILE_PIXELS
    };

    if (clip->duration_ms != EX_UNSET || clip->speed == EX_UNSET)
        return MAX(clip->duration_ms, 0);

    const ExPoint from = ex_director_locate(show->world, find_opening_view(show));
    const int64_t across = to.x * EX_TILE_PIXELS + EX_TILE_PIXELS / 2 - from.x / PARTS_A_PIXEL;
    const int64_t down = to.y * EX_TILE_PIXELS + EX_TILE_PIXELS / 2 - from.y / PARTS_A_PIXEL;

    return (int32_t)MIN(find_root((uint64_t)(across * across + down * down)) * 1000 / (uint64_t)clip->speed,
                        EX_LONGEST_CLIP_MS);
}

static uint32_t start_shot(const ExShow *show, const ExSceneClip *clip)
{
    ExWorld *world = show->world;
    g_autoptr(GPtrArray) actors = ex_actors_list(show, clip);
    const ExCharacter *followed = actors->len > 0 ? g_ptr_array_index(actors, 0) : NULL;
    ExTroupe *routine = ex_troupe_find(world, EX_CAMERA_ID);
    ExRoutinePoint point = {.x = EX_UNSET, .y = EX_UNSET, .duration_ms = MAX(clip->duration_ms, 0)};

    if (routine) {
        ex_troupe_disband(world, routine);
        ex_director_set_on_routine(world, false);
    }
    if (followed) {
        point.camera = EX_CAMERA_FOLLOW;
        point.target = followed->id;
        point.duration_ms = time_shot(show, clip, ex_character_get_tile(followed));
    } else if (ex_scene_clip_has_tile(clip) && world->place->terrain) {
        const ExPoint to = ex_map_clamp_to_area(world->place->terrain->map, (ExPoint){clip->x, clip->y});

        point = (ExRoutinePoint){.x = to.x, .y = to.y, .duration_ms = time_shot(show, clip, to)};
    }
    ex_director_perform(world, &point);
    if (clip->zoom != EX_UNSET)
        ex_director_perform(world, &(ExRoutinePoint){.x = EX_UNSET,
                                                     .y = EX_UNSET,
                                                     .duration_ms = point.duration_ms,
                                                     .camera = EX_CAMERA_ZOOM,
                                                     .percent = clip->zoom});
    return ex_ticks_from_ms(point.duration_ms);
}

static uint32_t start_fade(const ExShow *show, const ExSceneClip *clip)
{
    ExWorld *world = show->world;
    const int32_t ms =
        clip->duration_ms == EX_UNSET ? USUAL_TICKS * 1000 / EX_TICKS_A_SECOND : clip->duration_ms;
    const bool is_clear =
        ex_director_read(&world->director, EX_CHANNEL_FADE, (int64_t)world->tick * EX_TICK_PARTS) == 0;
    /* A fade in with nothing to lift, as at the start, comes out of its own colour. */
    const bool comes_in = clip->percent == 0 && is_clear;

    show->performance->has_faded = true;
    ex_director_perform(world, &(ExRoutinePoint){.x = EX_UNSET,
                                                 .y = EX_UNSET,
                                                 .duration_ms = ms,
                                                 .camera = comes_in ? EX_CAMERA_FADE_IN : EX_CAMERA_FADE_OUT,
                                                 .percent = comes_in ? 100 : clip->percent,
                                                 .color = clip->color});
    return ex_ticks_from_ms(ms);
}

void ex_clips_clear_still(const ExShow *show)
{
    if (show->performance->still == 0)
        return;
    show->performance->still = 0;
    g_clear_pointer(&show->world->plot.still, g_free);
    g_clear_pointer(&show->world->plot.caption, g_free);
}

static uint32_t start_still(const ExShow *show, const ExSceneClip *clip)
{
    ExPlot *plot = &show->world->plot;

    g_free(plot->still);
    g_free(plot->caption);
    plot->still = g_strdup(clip->picture);
    plot->caption = g_strdup(clip->text);
    show->performance->still = clip->id;
    return ex_scene_clip_count_ticks(
        clip, ex_ticks_from_ms(
                  MAX(ex_speech_get_reading_ms(show->world->campaign, clip->text), SHORTEST_STILL_MS)));
}

/* Takes it from among those that wait. NULL if there is none. */
static ExRun *take_run(const ExShow *show, const ExSceneClip *clip)
{
    GPtrArray *runs = show->performance->runs;

    for (guint i = 0; i < runs->len; i++) {
        if (g_ascii_strtoll(((const ExRun *)runs->pdata[i])->trigger, NULL, 10) == clip->id)
            return g_ptr_array_steal_index(runs, i);
    }
    return NULL;
}

/* Takes @run. */
static bool follow_steps(const ExShow *show, const ExSceneClip *clip, ExRun *run)
{
    ex_tracer_credit(show->world, EX_AUTHOR_CUTSCENE, show->cutscene->id);
    for (bool goes_on = ex_run_is_due(show->world, run); goes_on;) {
        if (ex_run_continue(show->scope.story, show->scope.file, clip->steps, run)) {
            ex_record_free(&ex_run_record, run);
            return true;
        }
        /* A cutscene that these steps play comes after this one, so they cannot wait for it. */
        goes_on = run->awaits_cutscenes;
        run->awaits_cutscenes = false;
    }
    g_ptr_array_add(show->performance->runs, run);
    return false;
}

static bool start_steps(const ExShow *show, const ExSceneClip *clip)
{
    char name[NAME_SIZE];

    g_snprintf(name, sizeof name, "%d", clip->id);
    return follow_steps(show, clip, ex_run_new(name, NULL));
}

static bool continue_steps(const ExShow *show, const ExSceneClip *clip)
{
    const ExPlot *plot = &show->world->plot;
    ExRun *run = take_run(show, clip);

    /* Its waits go by the mission's clock, but must pass even while that stands. */
    if (run && plot->was_frozen && run->due > plot->clock)
        run->due--;
    return !run || follow_steps(show, clip, run);
}

static uint32_t start_timed(const ExShow *show, const ExSceneClip *clip)
{
    switch (clip->kind) {
    case EX_CLIP_SHOT:
        return start_shot(show, clip);
    case EX_CLIP_FADE:
        return start_fade(show, clip);
    case EX_CLIP_STILL:
        return start_still(show, clip);
    default:
        return ex_scene_clip_count_ticks(clip, USUAL_TICKS);
    }
}

bool ex_clips_start(const ExShow *show, const ExSceneClip *clip, ExTake *take, ExTrouble *trouble)
{
    if (ex_scene_clip_is_spoken(clip))
        return start_line(show, clip, take, trouble);
    if (clip->kind == EX_CLIP_DO)
        return start_steps(show, clip);
    if (ex_scene_clip_get_track(clip) == EX_TRACK_ACTOR)
        return ex_actors_start(show, clip, take, trouble);
    take->end = take->start + start_timed(show, clip);
    return ex_clips_continue(show, clip, take, trouble);
}

bool ex_clips_continue(const ExShow *show, const ExSceneClip *clip, ExTake *take, ExTrouble *trouble)
{
    if (ex_scene_clip_is_spoken(clip))
        return continue_line(show, clip, take);
    if (clip->kind == EX_CLIP_DO)
        return continue_steps(show, clip);
    if (ex_scene_clip_get_track(clip) == EX_TRACK_ACTOR)
        return ex_actors_continue(show, clip, take, trouble);
    if (show->world->tick < take->end)
        return false;
    /* A still without a duration stays for the rest of its scene. */
    if (show->performance->still == clip->id && (clip->duration_ms != EX_UNSET || take->is_left_over))
        ex_clips_clear_still(show);
    return true;
}

ExTrouble ex_clips_abandon(const ExShow *show, const ExSceneClip *clip)
{
    if (clip->kind == EX_CLIP_DO)
        ex_record_free(&ex_run_record, take_run(show, clip));
    if (show->performance->still == clip->id)
        ex_clips_clear_still(show);
    return clip->kind == EX_CLIP_WALK ? ex_actors_judge_walk(show, clip) : EX_TROUBLE_NONE;
}
