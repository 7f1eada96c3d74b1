#include "modes/last-run.h"

#define RUN_KEY "ex-last-run"

static ExLastRun *last_run_new(const ExOrigin *origin, const GPtrArray *orders, uint32_t end)
{
    ExLastRun *run = g_new(ExLastRun, 1);

    *run = (ExLastRun){origin ? ex_record_copy(&ex_origin_record, origin) : NULL, ex_orders_copy(orders, 0),
                       end};
    return run;
}

void ex_last_run_free(ExLastRun *run)
{
    ex_origin_free(run->origin);
    g_ptr_array_unref(run->orders);
    g_free(run);
}

ExLastRun *ex_editor_dup_last_run(ExEditor *self)
{
    const ExLastRun *kept = g_object_get_data(G_OBJECT(self), RUN_KEY);

    if (self->history)
        return last_run_new(ex_history_get_origin(self->history), ex_history_get_orders(self->history),
                            ex_history_get_end(self->history));
    return kept ? last_run_new(kept->origin, kept->orders, kept->end) : NULL;
}

void ex_last_run_keep(ExEditor *self)
{
    g_object_set_data_full(G_OBJECT(self), RUN_KEY, ex_editor_dup_last_run(self),
                           (GDestroyNotify)ex_last_run_free);
}
