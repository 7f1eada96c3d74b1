#include "session/rehearsal.h"

#include "script/silence.h"
#include "session/snapshots.h"
#include "sim/runs.h"
#include "sim/speech.h"
#include "story/performer.h"

enum {
    TICKS_A_REPORT = 16,
    MOST_REPEATED_QUESTIONS = 8,
    LONGEST_REHEARSAL = 6 * 60 * 60 * EX_TICKS_A_SECOND
};

struct ExRehearsal {
    ExSession *session;
    ExSnapshots *snapshots; /* NULL if it is only to be checked */
    GArray *arrivals;       /* the uint32_t ticks at which it first comes to each other map */
    GArray *presumptions;
    GHashTable *timings; /* by their ids */
    GHashTable *open;    /* those of them that have yet to end */
    GError *failure;
    uint32_t length;
    guint n_repeated; /* questions */
    bool has_finished;
};

static const char *describe(ExTrouble trouble)
{
    static const char *const texts[] = {
        [EX_TROUBLE_ABSENT] = N_("the actor is dead, or is not on the stage"),
        [EX_TROUBLE_CARRIED] = N_("the actor cannot arrive, for it is being carried"),
        [EX_TROUBLE_IMMOBILE] = N_("the actor cannot arrive, for its speed is 0"),
        [EX_TROUBLE_NO_WAY] = N_("the actor cannot arrive, for no way leads there"),
        [EX_TROUBLE_BLOCKED] = N_("the actor cannot arrive, for others are in the way"),
        [EX_TROUBLE_NO_ROOM] = N_("the actor cannot arrive, for there is no room to stand"),
        [EX_TROUBLE_UNABLE] = N_("the actor cannot do this action here"),
        [EX_TROUBLE_LEFT_BEHIND] = N_("the actor is too far away, and is left there"),
    };

    return trouble == EX_TROUBLE_NONE ? NULL : _(texts[trouble]);
}

static void timing_free(gpointer timing)
{
    g_free(((ExTiming *)timing)->trouble);
    g_free(timing);
}

static void note_start(gpointer data, int32_t id)
{
    const ExRehearsal *self = data;
    const uint32_t tick = self->session->world->tick;

    if (self->has_finished || ex_rehearsal_find_timing(self, id))
        return;

    ExTiming *timing = g_memdup2(&(ExTiming){id, tick, tick}, sizeof(ExTiming));
    g_hash_table_insert(self->timings, GINT_TO_POINTER(id), timing);
    g_hash_table_insert(self->open, GINT_TO_POINTER(id), timing);
}

static void note_end(gpointer data, int32_t id, ExTrouble trouble)
{
    const ExRehearsal *self = data;
    ExTiming *timing = g_hash_table_lookup(self->open, GINT_TO_POINTER(id));

    if (!timing)
        return;
    timing->end = self->session->world->tick;
    timing->trouble = g_strdup(describe(trouble));
    timing->is_of_the_moment =
        trouble != EX_TROUBLE_NO_WAY && trouble != EX_TROUBLE_IMMOBILE && trouble != EX_TROUBLE_NO_ROOM;
    g_hash_table_remove(self->open, GINT_TO_POINTER(id));
}

static void note_finish(gpointer data)
{
    ((ExRehearsal *)data)->has_finished = true;
}

static void empty(GPtrArray *list, const ExRecord *record)
{
    while (list->len > 0)
        ex_record_free(record, g_ptr_array_steal_index(list, list->len - 1));
}

/* A mission's cutscene plays at some later time, when its opening words and their triggers are long over. */
static void clear_stage(gpointer data)
{
    const ExWorld *world = ((const ExRehearsal *)data)->session->world;

    if (ex_world_get_mission(world)->plays)
        return;
    empty(world->speech, &ex_line_record);
    empty(world->plot.runs, &ex_run_record);
}

/* A presumption is about a clip of the rehearsed cutscene, and not of one that it visits. */
static int presume(const ExRehearsal *self, const ExLine *question)
{
    const ExWorld *world = self->session->world;
    const ExPerformance *performance = ex_performance_get_first(world);

    for (guint i = 0; performance && !performance->is_visit && i < performance->takes->len; i++) {
        const ExTake *take = ex_performance_get_take(performance, i);

        if (take->kind != EX_CLIP_CHOICE || take->standing != EX_TAKE_PLAYING ||
            take->number != ex_speech_count_ended(world) + 1)
            continue;
        for (guint n = 0; n < self->presumptions->len; n++) {
            const ExPresumption *presumption = &g_array_index(self->presumptions, ExPresumption, n);

            if (presumption->clip == take->clip)
                return CLAMP(presumption->answer, 1, (int)question->answers->len);
        }
    }
    return 1;
}

static void advance(const ExRehearsal *self)
{
    const ExLine *question = ex_speech_get_question(self->session->world);

    if (question)
        ex_session_answer_when_read(self->session, presume(self, question));
    ex_world_tick(self->session->world);
}

static bool goes_on(ExRehearsal *self)
{
    const ExWorld *world = self->session->world;

    if (!ex_world_check_handlers(world, &self->failure) || self->has_finished ||
        world->outcome != EX_OUTCOME_RUNNING || !ex_performer_check_skip(world, &self->failure))
        return false;
    if (ex_rehearsal_is_going_round(self))
        return ex_fail(&self->failure, EX_ERROR_LIMIT,
                       _("with these answers, the cutscene goes round for ever"));
    return world->tick < LONGEST_REHEARSAL ||
           ex_fail(&self->failure, EX_ERROR_LIMIT, _("the cutscene has not ended after six hours"));
}

/* Nothing tells how long it will be, so this goes by the scenes, and never comes to 1. */
static double estimate_progress(const ExWorld *world, const ExCutscene *cutscene)
{
    const GPtrArray *performances = world->plot.performances;
    guint index = 0;

    while (index < performances->len && ((const ExPerformance *)performances->pdata[index])->is_visit)
        index++;
    return index < performances->len ? ((const ExPerformance *)performances->pdata[index])->n_reached /
                                           (cutscene->scenes->len + 1.0)
                                     : 0;
}

/* With the same answer each time, a question that leads back to itself would be asked for ever. */
static bool is_asked_again(const ExWorld *world)
{
    const ExPerformance *performance = ex_performance_get_first(world);
    const ExLine *question = ex_speech_get_question(world);

    return performance && performance->is_repeating && question && question->end <= world->tick;
}

/* The first tick has the start's events, and a change of map would make its ground anew. So a seek restores
 * those ticks, rather than playing to them. */
static void advance_and_keep(ExRehearsal *self, GHashTable *seen)
{
    const ExWorld *world = self->session->world;
    g_autofree char *former = g_strdup(world->here);
    const gint64 began = g_get_monotonic_time();

    advance(self);
    if (world->tick == 1 || !g_str_equal(former, world->here))
        ex_snapshots_pin(self->snapshots, world);
    else
        ex_snapshots_offer(self->snapshots, world, g_get_monotonic_time() - began);
    if (!g_str_equal(world->here, world->chapter) && g_hash_table_add(seen, g_strdup(world->here)))
        g_array_append_val(self->arrivals, world->tick);
}

static bool play_through(ExRehearsal *self, const ExCutscene *cutscene, ExProgress *progress, GError **error)
{
    const ExWorld *world = self->session->world;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    if (self->snapshots)
        ex_snapshots_pin(self->snapshots, world);
    for (;;) {
        self->n_repeated += is_asked_again(world);
        if (self->failure || !goes_on(self))
            return true;
        if (world->tick % TICKS_A_REPORT == 0 &&
            !ex_progress_report(progress, estimate_progress(world, cutscene), error))
            return false;
        if (self->snapshots)
            advance_and_keep(self, seen);
        else
            advance(self);
    }
}

/* A mission's opening cutscene would otherwise start in the last tick of this one. */
static void drop_waiting(const ExWorld *world)
{
    GPtrArray *performances = world->plot.performances;

    for (guint i = performances->len; i-- > 0;) {
        if (((const ExPerformance *)performances->pdata[i])->standing == EX_PERFORMANCE_QUEUED)
            ex_record_free(&ex_performance_record, g_ptr_array_steal_index(performances, i));
    }
}

static bool perform(ExRehearsal *self, const ExCutscene *cutscene, ExProgress *progress, GError **error)
{
    /* Someone who cannot be placed is a problem of the stage, and no reason to show nothing of the cutscene.
     */
    g_autoptr(ExProblems) none = ex_problems_new();
    const ExPrompter prompter = {clear_stage, note_start, note_end, note_finish, self};
    ExStory *story = ex_dispatcher_get_story(self->session->dispatcher);

    self->session->print = ex_print_nothing;
    story->prompter = &prompter;
    ex_performance_queue(story->world, cutscene->id, NULL);
    ex_session_begin(self->session, none, &self->failure);
    if (g_strcmp0(ex_world_get_mission(story->world)->plays, cutscene->id) != 0)
        drop_waiting(story->world);

    const bool succeeded = play_through(self, cutscene, progress, error);
    story->prompter = NULL;
    self->length = story->world->tick;

    g_autoptr(GList) unfinished = g_hash_table_get_values(self->open);
    for (const GList *link = unfinished; link; link = link->next)
        ((ExTiming *)link->data)->end = self->length;
    return succeeded;
}

static ExRehearsal *rehearse(const ExRegistry *registry, const ExCampaign *campaign, const char *chapter,
                             const char *cutscene, const GArray *presumptions, bool can_seek,
                             ExProgress *progress, GError **error)
{
    g_autoptr(ExProblems) problems = ex_problems_new();
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, chapter, error);
    const ExCutscene *found = mission ? ex_cutscene_find(mission->cutscenes, cutscene, error) : NULL;
    ExWorld *world = found ? ex_world_new(campaign, chapter, NULL, problems, error) : NULL;

    if (!world)
        return NULL;

    g_autoptr(ExRehearsal) self = g_new(ExRehearsal, 1);
    *self = (ExRehearsal){ex_session_new(registry, world),
                          can_seek ? ex_snapshots_new() : NULL,
                          g_array_new(FALSE, FALSE, sizeof(uint32_t)),
                          g_array_new(FALSE, FALSE, sizeof(ExPresumption)),
                          g_hash_table_new_full(NULL, NULL, NULL, timing_free),
                          g_hash_table_new(NULL, NULL)};
    if (presumptions)
        g_array_append_vals(self->presumptions, presumptions->data, presumptions->len);
    if (!perform(self, found, progress, error))
        return NULL;
    /* So that no seek has a map to chart. */
    for (guint i = 0; i < self->arrivals->len; i++)
        ex_snapshots_restore(self->snapshots, self->session, g_array_index(self->arrivals, uint32_t, i));
    return g_steal_pointer(&self);
}

ExRehearsal *ex_rehearsal_new(const ExRegistry *registry, const ExCampaign *campaign, const char *chapter,
                              const char *cutscene, const GArray *presumptions, ExProgress *progress,
                              GError **error)
{
    return rehearse(registry, campaign, chapter, cutscene, presumptions, true, progress, error);
}

ExRehearsal *ex_rehearsal_new_to_check(const ExRegistry *registry, const ExCampaign *campaign,
                                       const char *chapter, const char *cutscene, const GArray *presumptions,
                                       ExProgress *progress)
{
    return rehearse(registry, campaign, chapter, cutscene, presumptions, false, progress, NULL);
}

void ex_rehearsal_free(ExRehearsal *rehearsal)
{
    ex_session_free(rehearsal->session);
    g_clear_pointer(&rehearsal->snapshots, ex_snapshots_free);
    g_array_unref(rehearsal->arrivals);
    g_array_unref(rehearsal->presumptions);
    g_hash_table_unref(rehearsal->open);
    g_hash_table_unref(rehearsal->timings);
    g_clear_error(&rehearsal->failure);
    g_free(rehearsal);
}

uint32_t ex_rehearsal_get_length(const ExRehearsal *rehearsal)
{
    return rehearsal->length;
}

const GError *ex_rehearsal_get_failure(const ExRehearsal *rehearsal)
{
    return rehearsal->failure;
}

bool ex_rehearsal_is_going_round(const ExRehearsal *rehearsal)
{
    return rehearsal->n_repeated > MOST_REPEATED_QUESTIONS;
}

const ExTiming *ex_rehearsal_find_timing(const ExRehearsal *rehearsal, int32_t id)
{
    return g_hash_table_lookup(rehearsal->timings, GINT_TO_POINTER(id));
}

const ExWorld *ex_rehearsal_seek(ExRehearsal *rehearsal, uint32_t tick)
{
    const uint32_t target = MIN(tick, rehearsal->length);
    const uint32_t now = rehearsal->session->world->tick;
    const bool is_next = target == now + 1;

    if (is_next ? ex_snapshots_is_pinned(rehearsal->snapshots, target)
                : target < now || ex_snapshots_find(rehearsal->snapshots, target) > now)
        ex_snapshots_restore(rehearsal->snapshots, rehearsal->session, target);

    ExWorld *world = rehearsal->session->world;
    while (world->tick < target)
        advance(rehearsal);
    if (!is_next) {
        g_array_set_size(world->events, 0);
        world->n_old_events = world->calls.n_delivered = 0;
    }
    return world;
}
