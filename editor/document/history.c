#include "document/history.h"

#include "base/limits.h"

/* Past this, the oldest steps are forgotten. */
enum {
    HISTORY_BUDGET_MIB = 1024
};

#define NO_STATE G_MAXUINT64

static const ExStep *get_step(const ExDocument *self, guint index)
{
    return index < self->done->len
               ? g_ptr_array_index(self->done, index)
               : g_ptr_array_index(self->undone, ex_document_count_steps(self) - 1 - index);
}

static guint64 get_state(const ExDocument *self, guint position)
{
    return position > 0 ? get_step(self, position - 1)->serial : self->first_state;
}

void ex_history_note_whether_saved(ExDocument *self)
{
    const guint64 present = get_state(self, self->done->len);

    if (!ex_campaign_is_modified(self->campaign))
        self->saved_state = present;
    else if (self->saved_state == present)
        self->saved_state = NO_STATE;
}

void ex_history_keep_to_budget(ExDocument *self)
{
    size_t bytes = 0;
    guint first_kept = self->done->len;

    while (first_kept > 0 && bytes <= (size_t)HISTORY_BUDGET_MIB * EX_MIB)
        bytes += ((ExStep *)g_ptr_array_index(self->done, --first_kept))->bytes;
    self->first_state = get_state(self, first_kept);
    g_ptr_array_remove_range(self->done, 0, first_kept);
}

const char *ex_document_get_undo_label(ExDocument *self)
{
    return ex_steps_get_last(self->done) ? ex_steps_get_last(self->done)->label : NULL;
}

const char *ex_document_get_redo_label(ExDocument *self)
{
    return ex_steps_get_last(self->undone) ? ex_steps_get_last(self->undone)->label : NULL;
}

guint ex_document_count_steps(const ExDocument *self)
{
    return self->done->len + self->undone->len;
}

guint ex_document_get_position(const ExDocument *self)
{
    return self->done->len;
}

const char *ex_document_get_step_label(const ExDocument *self, guint index)
{
    return get_step(self, index)->label;
}

bool ex_document_is_saved_at(const ExDocument *self, guint position)
{
    return get_state(self, position) == self->saved_state;
}

static void move_step(ExDocument *self, GPtrArray *from, GPtrArray *to)
{
    ExStep *step = g_ptr_array_steal_index(from, from->len - 1);
    const guint count = step->commands->len;

    for (guint i = 0; i < count; i++)
        ex_history_exchange(self, g_ptr_array_index(step->commands, from == self->done ? count - 1 - i : i));
    g_ptr_array_add(to, step);
    ex_history_stop_merging(self);
}

bool ex_document_go_towards(ExDocument *self, guint position, gint64 microseconds)
{
    g_return_val_if_fail(!self->open, true);

    const gint64 deadline = g_get_monotonic_time() + microseconds;
    const guint goal = MIN(position, ex_document_count_steps(self));
    const bool goes_back = goal < self->done->len;

    if (goal == self->done->len)
        return true;
    do {
        move_step(self, goes_back ? self->done : self->undone, goes_back ? self->undone : self->done);
    } while (self->done->len != goal && g_get_monotonic_time() < deadline);
    g_signal_emit_by_name(self, "settled");
    return self->done->len == goal;
}

void ex_document_undo(ExDocument *self)
{
    ex_document_go_towards(self, MAX(self->done->len, 1) - 1, 0);
}

void ex_document_redo(ExDocument *self)
{
    ex_document_go_towards(self, self->done->len + 1, 0);
}
