/* Steps that are edited while a trigger or a clip waits among them. */
#include "content/block.h"
#include "session/revision-private.h"

/* The index that follows what has become of the step at @index, or of the nearest before it that is left. */
static uint32_t find_following(const GArray *pairing, int index)
{
    while (index >= 0 && g_array_index(pairing, int, index) == EX_UNPAIRED)
        index--;
    return index < 0 ? 0 : (uint32_t)g_array_index(pairing, int, index) + 1;
}

static void drop_levels(ExRun *run, guint n_kept)
{
    while (run->levels->len > n_kept)
        ex_record_free(&ex_level_record, g_ptr_array_steal_index(run->levels, run->levels->len - 1));
}

void ex_revision_follow_steps(ExRun *run, const GPtrArray *before, const GPtrArray *after)
{
    /* It is then past the step that it waits in. One that waits for conditions is still on it. */
    const bool is_past = run->due != 0 || run->line != 0 || run->awaits_cutscenes;

    for (guint depth = 0; depth < run->levels->len; depth++) {
        ExLevel *level = g_ptr_array_index(run->levels, depth);
        const bool is_innermost = depth + 1 == run->levels->len;
        const int index = (int)MIN(level->step, before->len) - (is_innermost && is_past);
        g_autoptr(GArray) pairing = ex_list_pair(&ex_step_record, before, after, "do");
        const ExBlock *step =
            index >= 0 && index < (int)before->len ? ex_pairing_follow(pairing, (guint)index, after) : NULL;

        if (!step) {
            /* What it waited in is deleted, so it goes on at once. */
            level->step = find_following(pairing, MIN(index, (int)before->len - 1));
            drop_levels(run, depth + 1);
            run->due = run->line = 0;
            run->awaits_cutscenes = false;
            return;
        }
        level->step = (uint32_t)g_array_index(pairing, int, index) + (is_innermost && is_past);
        if (is_innermost)
            return;

        const ExBlock *former = g_ptr_array_index(before, index);
        const bool is_otherwise = ((const ExLevel *)g_ptr_array_index(run->levels, depth + 1))->is_otherwise;
        before = is_otherwise ? former->otherwise : former->then;
        after = is_otherwise ? step->otherwise : step->then;
    }
}
