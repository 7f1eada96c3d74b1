/* Triggers, objectives, phases, counters and cutscenes that are edited while the story is being told. */
#include "content/cast.h"
#include "content/trigger.h"
#include "session/revision-private.h"
#include "sim/speech.h"
#include "sim/travel.h"
#include "sim/weather.h"
#include "story/aims.h"
#include "story/counters.h"
#include "story/switches.h"
#include "story/takes.h"

/* A mission, in both contents. */
typedef struct {
    const ExRevision *revision;
    const ExMission *before, *after;
    ExPlot *plot;
} Story;

static Story get_story(const ExRevision *revision, ExWorld *world)
{
    return (Story){revision, ex_campaign_find(revision->former, &ex_mission_record, world->chapter, NULL),
                   ex_campaign_find(revision->campaign, &ex_mission_record, world->chapter, NULL),
                   &world->plot};
}

static void set_text(char **slot, const char *text)
{
    char *former = *slot;

    *slot = g_strdup(text);
    g_free(former);
}

static const char *get_title(const ExTrigger *trigger)
{
    return trigger->name ? trigger->name : trigger->id;
}

static bool is_past(const ExBlock *when, uint32_t elapsed)
{
    const ExOperand *ms = ex_operands_find(when->with, "ms");

    if (g_strcmp0(when->name, "timer") == 0 && ms && ms->value && ms->value->kind == EX_VALUE_INT)
        return ex_ticks_from_ms((int32_t)CLAMP(ms->value->integer, 0, INT32_MAX / EX_TICKS_A_SECOND)) <=
               elapsed;
    return g_strcmp0(when->name, ex_started_event.name) == 0;
}

static void note_if_past(const Story *story, const ExTrigger *trigger, const ExTriggerState *state)
{
    bool is_too_late = state->on && trigger->when->len > 0;

    for (guint i = 0; i < trigger->when->len; i++)
        is_too_late &= is_past(g_ptr_array_index(trigger->when, i), story->plot->clock - state->since);
    if (is_too_late)
        ex_revision_note(story->revision, _("The moment for the trigger “%s” has passed"),
                         get_title(trigger));
}

/* Returns whether any waits. @after is NULL if it is deleted. */
static bool mend_runs(const Story *story, const ExTrigger *before, const ExTrigger *after)
{
    GPtrArray *runs = story->plot->runs;
    bool any_waits = false;

    for (guint i = runs->len; i-- > 0;) {
        ExRun *run = g_ptr_array_index(runs, i);

        if (g_strcmp0(run->trigger, before->id) != 0)
            continue;
        any_waits = true;
        if (after) {
            set_text(&run->trigger, after->id);
            ex_revision_follow_steps(run, before->steps, after->steps);
        } else {
            ex_record_free(&ex_run_record, g_ptr_array_steal_index(runs, i));
        }
    }
    return any_waits;
}

static bool behaves_differently(const ExTrigger *before, const ExTrigger *after)
{
    return ex_record_differs_in(&ex_trigger_record, "when", before, after) ||
           ex_record_differs_in(&ex_trigger_record, "if", before, after) ||
           ex_record_differs_in(&ex_trigger_record, "do", before, after);
}

static void mend_trigger(const Story *story, const ExTrigger *before, const ExTrigger *after)
{
    ExTriggerState *state = ex_switches_find(story->plot, before->id);
    const bool waits = mend_runs(story, before, after);

    if (!state)
        return;
    if (!after) {
        g_ptr_array_remove(story->plot->triggers, state);
        ex_record_free(&ex_trigger_state_record, state);
        return;
    }
    set_text(&state->id, after->id);
    if (before->off != after->off)
        state->on = !after->off && (after->repeats || state->n_fired == 0);
    else if (before->repeats != after->repeats && state->n_fired > 0)
        state->on = after->repeats;
    if (!state->on && state->n_fired > 0 && !waits && behaves_differently(before, after))
        ex_revision_note(story->revision, _("The trigger “%s” has fired already"), get_title(after));
    else if (before->off != after->off || behaves_differently(before, after))
        note_if_past(story, after, state);
}

static void mend_triggers(const Story *story)
{
    const GPtrArray *before = story->before->triggers, *after = story->after->triggers;
    g_autoptr(GArray) pairing = ex_list_pair(&ex_trigger_record, before, after, NULL);
    g_autoptr(GPtrArray) added = ex_pairing_list_new(pairing, after);

    for (guint i = 0; i < before->len; i++) {
        const ExTrigger *edited = ex_pairing_follow(pairing, i, after);

        if (!edited || ex_record_differs(&ex_trigger_record, before->pdata[i], edited))
            mend_trigger(story, before->pdata[i], edited);
    }
    /* The timers of a new one count from the start, as they will when the mission is played again. */
    for (guint i = 0; i < added->len; i++) {
        const ExTrigger *trigger = g_ptr_array_index(added, i);
        const ExTriggerState state = {.id = trigger->id, .on = !trigger->off};

        if (!ex_switches_find(story->plot, trigger->id))
            g_ptr_array_add(story->plot->triggers, ex_record_copy(&ex_trigger_state_record, &state));
        note_if_past(story, trigger, &state);
    }
}

static void mend_objective(const Story *story, ExObjectiveState *state, const ExObjective *before,
                           const ExObjective *after)
{
    const ExOperand *old = ex_aim_find_operand(before, "who"), *new = ex_aim_find_operand(after, "who");

    set_text(&state->id, after->id);
    if (before->hidden != after->hidden)
        state->is_shown = !after->hidden && (state->is_active || state->standing != EX_STANDING_OPEN);
    if (!ex_record_differs(&ex_aim_record, &before->aim, &after->aim))
        return;
    if (!old || !new || ex_record_differs(&ex_operand_record, old, new))
        state->n_dead = state->n_left = state->n_through = 0;
    if (state->is_active && story->plot->standing == EX_STANDING_OPEN) {
        state->standing = EX_STANDING_OPEN;
        state->progress = state->out_of = 0;
    } else if (state->standing != EX_STANDING_OPEN) {
        ex_revision_note(story->revision, _("The objective “%s” is decided already"), after->id);
    }
}

/* The states are in the order of the former objectives. The story sees to those that are added or deleted. */
static void mend_objectives(const Story *story)
{
    const GPtrArray *before = story->before->objectives, *after = story->after->objectives;
    g_autoptr(GArray) pairing = ex_list_pair(&ex_objective_record, before, after, NULL);

    for (guint i = 0; i < MIN(before->len, story->plot->objectives->len); i++) {
        if (ex_pairing_follow(pairing, i, after))
            mend_objective(story, story->plot->objectives->pdata[i], before->pdata[i],
                           ex_pairing_follow(pairing, i, after));
    }
}

/* What has become of the item with an @id, of a list of those that have one; or NULL. */
static const void *follow(const ExRecord *record, const GPtrArray *before, const GPtrArray *after,
                          const char *id, const void **former)
{
    g_autoptr(GArray) pairing = ex_list_pair(record, before, after, NULL);

    *former = NULL;
    for (guint i = 0; id && i < before->len; i++) {
        if (ex_record_has_key(record, before->pdata[i], id)) {
            *former = before->pdata[i];
            return ex_pairing_follow(pairing, i, after);
        }
    }
    return NULL;
}

static void mend_phase(const Story *story)
{
    const ExPhase *before = NULL;
    const ExPhase *after = follow(&ex_phase_record, story->before->phases, story->after->phases,
                                  story->plot->phase, (const void **)&before);

    if (after)
        set_text(&story->plot->phase, after->id);
    else if (before && story->after->phases->len > 0)
        ex_revision_note(story->revision, _("The phase “%s” is deleted, so the game is in the first again"),
                         before->name ? before->name : before->id);
}

static const ExSceneClip *find_clip(const ExCutscene *cutscene, int32_t id)
{
    for (guint i = 0; i < cutscene->scenes->len; i++) {
        const ExScene *scene = ex_cutscene_get_scene(cutscene, i);

        for (guint n = 0; n < scene->clips->len; n++) {
            if (ex_scene_get_clip(scene, n)->id == id)
                return ex_scene_get_clip(scene, n);
        }
    }
    return NULL;
}

static void mend_performance(const ExRevision *revision, ExPerformance *performance)
{
    const ExMission *old = ex_campaign_find(revision->former, &ex_mission_record, performance->chapter, NULL);
    const ExMission *new =
        ex_campaign_find(revision->campaign, &ex_mission_record, performance->chapter, NULL);
    const ExCutscene *before = NULL;
    const ExCutscene *after = old && new && performance->own->len == 0
                                  ? follow(&ex_cutscene_record, old->cutscenes, new->cutscenes,
                                           performance->cutscene, (const void **)&before)
                                  : NULL;

    if (!before || (after && !ex_record_differs(&ex_cutscene_record, before, after)))
        return;
    if (performance->standing == EX_PERFORMANCE_PLAYING &&
        !(after && ex_performance_get_scene(performance, after)))
        ex_revision_note(revision, _("The scene that was playing is deleted, so the cutscene “%s” ends"),
                         before->name ? before->name : before->id);
    if (!after)
        return;
    set_text(&performance->cutscene, after->id);
    for (guint i = 0; i < performance->runs->len; i++) {
        ExRun *run = g_ptr_array_index(performance->runs, i);
        const int32_t id = (int32_t)g_ascii_strtoll(run->trigger, NULL, 10);
        const ExSceneClip *former = find_clip(before, id), *clip = find_clip(after, id);

        if (former && clip)
            ex_revision_follow_steps(run, former->steps, clip->steps);
    }
    ex_takes_follow_edit(&(ExShow){.performance = performance, .cutscene = after});
}

static void gather_text(const ExTextUse *use, gpointer texts)
{
    if (use->field->translatable)
        g_hash_table_insert(texts, g_strconcat(use->address, "/", use->field->key, NULL),
                            (gpointer)use->text);
}

/* From the address of each to the text. */
static GHashTable *gather_texts(const ExMission *mission)
{
    GHashTable *texts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    ex_record_foreach_text(&ex_mission_record, mission, gather_text, texts);
    return texts;
}

/* The first address, in their order, at which @texts has @text; or NULL. */
static const char *locate(GHashTable *texts, const char *text)
{
    const char *first = NULL;
    gpointer address = NULL, value = NULL;
    GHashTableIter iter;

    for (g_hash_table_iter_init(&iter, texts); g_hash_table_iter_next(&iter, &address, &value);) {
        if (g_str_equal(value, text) && (!first || g_strcmp0(address, first) < 0))
            first = address;
    }
    return first;
}

/* A text is reworded if it is gone from the mission, and a new one is where it was. */
static void reword(char **slot, GHashTable *before, GHashTable *after)
{
    const char *address = *slot && !locate(after, *slot) ? locate(before, *slot) : NULL;
    const char *text = address ? g_hash_table_lookup(after, address) : NULL;

    if (text && !locate(before, text))
        set_text(slot, text);
}

/* The world has copies of the words that are on show, or are waiting their turn. */
static void mend_words(const ExRevision *revision, ExWorld *copy)
{
    g_autoptr(GHashTable) before =
        gather_texts(ex_campaign_find(revision->former, &ex_mission_record, copy->here, NULL));
    g_autoptr(GHashTable) after =
        gather_texts(ex_campaign_find(revision->campaign, &ex_mission_record, copy->here, NULL));

    reword(&copy->plot.status, before, after);
    reword(&copy->plot.caption, before, after);
    reword(&copy->plot.verdict, before, after);
    for (guint i = 0; i < copy->speech->len; i++) {
        ExLine *line = g_ptr_array_index(copy->speech, i);

        reword(&line->text, before, after);
        for (guint n = 0; n < line->answers->len; n++)
            reword(&((ExReply *)g_ptr_array_index(line->answers, n))->text, before, after);
        if (line->cast)
            set_text(&line->cast, ex_revision_follow_type(revision, &ex_cast_member_record, line->cast));
    }
}

void ex_revision_mend_story(const ExRevision *revision, ExWorld *copy)
{
    const Story story = get_story(revision, copy);

    if (copy->outcome != EX_OUTCOME_RUNNING || copy->plot.standing != EX_STANDING_OPEN)
        ex_revision_note(revision, "%s", _("The game is over, and stays so: go back to before its end"));
    for (guint i = 0; i < copy->places->len; i++) {
        const char *id = ((const ExPlace *)g_ptr_array_index(copy->places, i))->id;

        if (!ex_travel_is_visiting(copy, id))
            mend_triggers(&(Story){revision, ex_campaign_find(revision->former, &ex_mission_record, id, NULL),
                                   ex_campaign_find(revision->campaign, &ex_mission_record, id, NULL),
                                   ex_travel_get_plot(copy, id)});
    }
    mend_objectives(&story);
    mend_phase(&story);
    ex_counters_follow_edit(&copy->plot, story.before->counters, story.after->counters);
    for (guint i = 0; i < copy->plot.performances->len; i++)
        mend_performance(revision, g_ptr_array_index(copy->plot.performances, i));
    mend_words(revision, copy);
}

void ex_revision_apply_story(const ExRevision *revision, ExWorld *world)
{
    const Story story = get_story(revision, world);
    const ExPhase *before = NULL;
    const ExPhase *after = follow(&ex_phase_record, story.before->phases, story.after->phases,
                                  world->plot.phase, (const void **)&before);

    if (after && ex_world_is_at_home(world) &&
        (before->time != after->time || before->temperature != after->temperature ||
         before->sky != after->sky))
        ex_weather_set(world, after->time, after->temperature, after->sky);
    if (!ex_world_is_abroad(world))
        ex_counters_follow(world, true);
}
