#include "session/playback.h"

#include "base/text.h"
#include "session/save-parts.h"

const ExChoice ex_likeness_choices[] = {{"exact"}, {"outward"}, {"divergent"}, {"none"}, {0}};

static ExSession *restore(const ExRecording *recording, guint index, const ExRegistry *registry,
                          const ExCampaign *campaign, const ExOriginWitness *witness, GError **error)
{
    const ExSave save = {.campaign = recording->campaign,
                         .version = recording->version,
                         .content = recording->content,
                         .rules = recording->rules,
                         .world = ex_recording_get_keyframe(recording, index)->world,
                         .parts = recording->parts};
    g_autoptr(ExProblems) warnings = ex_problems_new();
    ExWorld *world = ex_save_restore(&save, campaign, NULL, warnings, error);
    ExSession *session = world ? ex_session_new(registry, world) : NULL;

    if (session && witness && witness->make_tracer)
        world->tracer = witness->make_tracer();
    if (session && witness && witness->print) {
        session->print = witness->print;
        session->print_data = witness->print_data;
    }
    return session;
}

/* Those from the tick @first up to the tick @end, which is left out. The array borrows them. */
static GPtrArray *list_orders(const ExRecording *recording, uint32_t first, uint32_t end)
{
    GPtrArray *orders = g_ptr_array_new();

    for (guint i = 0; i < recording->orders->len; i++) {
        ExOrder *order = g_ptr_array_index(recording->orders, i);

        if (order->tick >= first && order->tick < end)
            g_ptr_array_add(orders, order);
    }
    return orders;
}

ExHistory *ex_playback_resume(const ExRecording *recording, guint keyframe, const ExRegistry *registry,
                              ExCampaign *campaign, const ExOriginWitness *witness, GError **error)
{
    ExSession *session = restore(recording, keyframe, registry, campaign, witness, error);

    if (!session) {
        ex_campaign_free(campaign);
        return NULL;
    }

    g_autoptr(GPtrArray) later = list_orders(recording, session->world->tick, recording->end + 1);
    ExHistory *history = ex_history_new(session, campaign);
    if (keyframe + 1 < recording->keyframes->len)
        ex_history_set_future(history, later, recording->end);
    return history;
}

typedef struct {
    const ExRecording *recording;
    ExPlayback *playback;
    const ExWorld *world;
    guint next_keyframe;
} Comparison;

static void diverge(Comparison *self)
{
    if (self->playback->likeness == EX_LIKENESS_DIVERGENT)
        return;
    self->playback->likeness = EX_LIKENESS_DIVERGENT;
    self->playback->divergence = self->world->tick;
}

static void compare_whole(Comparison *self, const ExKeyframe *keyframe)
{
    if (self->playback->likeness == EX_LIKENESS_EXACT &&
        ex_world_hash(&keyframe->world) != ex_world_hash(self->world))
        self->playback->likeness = EX_LIKENESS_OUTWARD;
}

static void compare_tick(Comparison *self)
{
    const ExRecording *recording = self->recording;
    const uint32_t index = self->world->tick - recording->start;

    if (index >= recording->digests->len ||
        g_array_index(recording->digests, uint16_t, index) != ex_recording_digest(self->world))
        diverge(self);
    for (; self->next_keyframe + 1 < recording->keyframes->len; self->next_keyframe++) {
        const ExKeyframe *keyframe = ex_recording_get_keyframe(recording, self->next_keyframe);

        if (keyframe->world.tick > self->world->tick)
            break;
        compare_whole(self, keyframe);
    }
}

/* No tick follows the last orders, which may be what ended or stopped the game. */
static void finish(Comparison *self, ExSession *session)
{
    const ExRecording *recording = self->recording;
    const ExKeyframe *last = ex_recording_get_last_keyframe(recording);
    g_autoptr(GPtrArray) orders = list_orders(recording, recording->end, recording->end + 1);

    for (guint i = 0; i < orders->len; i++)
        ex_session_obey(session, g_ptr_array_index(orders, i), NULL);
    if (self->world->outcome != last->world.outcome || !self->world->calls.failure != !recording->failure)
        diverge(self);
    compare_whole(self, last);
}

static bool play_through(const ExRecording *recording, ExPlayback *playback, ExProgress *progress,
                         GError **error)
{
    ExSession *session = ex_history_get_session(playback->history);
    const ExWorld *world = session->world;
    Comparison comparison = {recording, playback, world};
    const uint32_t start = world->tick;
    const uint32_t end = start + (recording->end - recording->start);
    g_autoptr(GPtrArray) recorded = list_orders(recording, recording->start, recording->end);
    g_autoptr(GPtrArray) orders = ex_orders_copy(recorded, (int64_t)start - recording->start);
    g_autoptr(GPtrArray) none = g_ptr_array_new();

    if (start != recording->start)
        diverge(&comparison);
    ex_history_set_future(playback->history, orders, end);
    for (compare_tick(&comparison); world->tick < end; compare_tick(&comparison)) {
        if (world->outcome != EX_OUTCOME_RUNNING || !ex_world_check_handlers(world, NULL)) {
            diverge(&comparison);
            ex_history_set_future(playback->history, none, world->tick);
            return true;
        }
        if (!ex_progress_report(progress, 1.0 * (world->tick - start) / recording->digests->len, error))
            return false;
        ex_history_tick(playback->history);
    }
    finish(&comparison, session);
    return true;
}

static char *dup_verdict(const ExPlayback *playback)
{
    if (playback->likeness == EX_LIKENESS_DIVERGENT)
        return g_strdup_printf(_("It goes differently from tick %u on."), playback->divergence);
    return g_strdup(playback->likeness == EX_LIKENESS_EXACT
                        ? _("It plays exactly as it did for the player.")
                        : _("Everyone does what the player saw, but what does not show may differ."));
}

ExPlayback *ex_playback_run(const ExRecording *recording, const ExRegistry *registry, ExCampaign *campaign,
                            ExOriginWitness *witness, ExProgress *progress, GError **error)
{
    g_autoptr(ExCampaign) owned = campaign;

    if (!ex_recording_check_campaign(recording, campaign, error))
        return NULL;

    g_autoptr(GError) refusal = NULL;
    g_autoptr(ExPlayback) playback = g_new0(ExPlayback, 1);
    ExSession *session = recording->resumes
                             ? restore(recording, 0, registry, campaign, witness, &refusal)
                             : ex_origin_start_with_progress(&recording->origin, registry, campaign, witness,
                                                             progress, &refusal);
    if (!session && !ex_progress_report(progress, 0, error))
        return NULL;
    if (!session) {
        g_autofree char *cause = g_utf8_make_valid(refusal->message, -1);

        playback->likeness = EX_LIKENESS_NONE;
        playback->verdict = g_strdup_printf(_("It can no longer be played: %s"), cause);
        return g_steal_pointer(&playback);
    }
    playback->history = ex_history_new(session, g_steal_pointer(&owned));
    playback->likeness = recording->rules == EX_RULES_VERSION ? EX_LIKENESS_EXACT : EX_LIKENESS_OUTWARD;
    if (!play_through(recording, playback, progress, error))
        return NULL;
    playback->verdict = dup_verdict(playback);
    return g_steal_pointer(&playback);
}

void ex_playback_free(ExPlayback *playback)
{
    g_clear_pointer(&playback->history, ex_history_free);
    g_free(playback->verdict);
    g_free(playback);
}

GStrv ex_playback_list_changes(const ExRecording *recording, const ExCampaign *campaign)
{
    const char *version = campaign->manifest->version;
    g_autofree char *content = ex_save_parts_dup_content_hash(campaign);
    g_autofree char *parts = ex_save_parts_compare(recording->parts, campaign);
    GPtrArray *changes = g_ptr_array_new();

    if (recording->is_altered)
        g_ptr_array_add(changes,
                        ex_text_to_sentence(_("the file has been edited or damaged since it was saved")));
    if (recording->rules != EX_RULES_VERSION)
        g_ptr_array_add(changes, g_strdup_printf(_("The rules were at version %d, and are now at version %d"),
                                                 recording->rules, EX_RULES_VERSION));
    if (recording->version && version && !g_str_equal(recording->version, version))
        g_ptr_array_add(changes,
                        g_strdup_printf(_("The campaign was at version %s, and is now at version %s"),
                                        recording->version, version));
    if (parts)
        g_ptr_array_add(changes, g_strdup_printf(_("The campaign is not as it was (%s)"), parts));
    else if (g_strcmp0(recording->content, content) != 0)
        g_ptr_array_add(changes,
                        g_strdup(_("The campaign has changed outside this chapter, its map and its types")));
    g_ptr_array_add(changes, NULL);
    return (GStrv)g_ptr_array_free(changes, FALSE);
}
