#include "session/retracing.h"

#include "script/silence.h"
#include "session/recorder.h"

bool ex_retracing_check(ExHistory *history, GError **error)
{
    const GArray *milestones = ex_history_get_milestones(history);

    for (guint i = 0; i < milestones->len; i++) {
        if (g_array_index(milestones, ExMilestone, i).kind == EX_MILESTONE_REVISION)
            return ex_fail(
                error, EX_ERROR_UNSUPPORTED,
                _("this run has taken edits on the way, which a recording cannot hold; replay it from "
                  "the start first"));
    }
    return true;
}

static ExSession *begin(const ExHistory *history, GError **error)
{
    const ExSession *original = ex_history_get_session(history);
    const ExCampaign *campaign = original->world->campaign;
    const ExOrigin *origin = ex_history_get_origin(history);

    /* A run that has given up its start may have taken edits before the one that it has now. */
    if (origin && origin->tick == ex_history_get_start(history))
        return ex_origin_start(origin, original->registry, campaign, &(ExOriginWitness){ex_print_nothing},
                               error);

    g_autoptr(ExWorld) world = ex_history_copy_opening(history);
    if (!ex_world_restore(world, campaign, error))
        return NULL;

    ExSession *session = ex_session_new(original->registry, g_steal_pointer(&world));
    session->print = ex_print_nothing;
    return session;
}

ExRecording *ex_retracing_record(ExHistory *history, const char *note, ExProgress *progress, GError **error)
{
    const GPtrArray *orders = ex_history_get_orders(history);
    const uint32_t end = ex_history_get_end(history);
    g_autoptr(ExSession) session = begin(history, error);

    if (!session)
        return NULL;

    ExWorld *world = session->world;
    const uint32_t start = world->tick;
    g_autoptr(ExRecorder) recorder = ex_recorder_new(session);
    guint next = 0;

    /* A run that has given up its start still has the orders of that. */
    while (next < orders->len && ((const ExOrder *)orders->pdata[next])->tick < start)
        next++;
    for (;; ex_recorder_note_tick(recorder)) {
        for (; next < orders->len && ((const ExOrder *)orders->pdata[next])->tick <= world->tick; next++)
            ex_session_obey(session, orders->pdata[next], NULL);
        if (world->tick >= end || !ex_world_check_handlers(world, NULL))
            return ex_recorder_take(recorder, note, error);
        if (!ex_progress_report(progress, 1.0 * (world->tick - start) / (end - start), error))
            return NULL;
        ex_world_tick(world);
    }
}
