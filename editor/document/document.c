/* The history: steps, undo and redo. */
#include "base/limits.h"
#include "content/disk.h"
#include "document/command.h"
#include "document/snapshots.h"

/* Past this, the oldest steps are forgotten. */
enum {
    HISTORY_BUDGET_MIB = 1024
};

#define NO_STATE G_MAXUINT64

typedef struct {
    char *label;
    GPtrArray *commands;
    bool merges;
    guint64 merge_key;
    size_t bytes;
    guint64 serial;
} Step;

struct _ExDocument { /* NOLINT(bugprone-reserved-identifier) */
    GObject parent_instance;
    ExCampaign *campaign;
    GPtrArray *done;   /* Step, the latest last */
    GPtrArray *undone; /* Step, the next to redo last */
    Step *open;
    GArray *marks; /* for each begin still open, the number of commands before it */
    guint64 last_revision;
    ExCampaign *frozen; /* the last snapshot between two steps, or NULL */

    /* A state of the campaign goes by the serial of the step that led to it. */
    guint64 last_serial;
    guint64 first_state; /* the one before the oldest step that is kept */
    guint64 saved_state;
};

G_DEFINE_FINAL_TYPE(ExDocument, ex_document, G_TYPE_OBJECT)

enum {
    CHANGED,
    SETTLED,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

static void command_free(gpointer data)
{
    ExCommand *command = data;

    command->class->clear(command);
    g_free(command->id);
    g_free(command);
}

static void step_free(gpointer data)
{
    Step *step = data;

    g_ptr_array_unref(step->commands);
    g_free(step->label);
    g_free(step);
}

static Step *last_step(const GPtrArray *steps)
{
    return steps->len > 0 ? g_ptr_array_index(steps, steps->len - 1) : NULL;
}

static const Step *get_step(const ExDocument *self, guint index)
{
    return index < self->done->len
               ? g_ptr_array_index(self->done, index)
               : g_ptr_array_index(self->undone, ex_document_count_steps(self) - 1 - index);
}

static guint64 get_state(const ExDocument *self, guint position)
{
    return position > 0 ? get_step(self, position - 1)->serial : self->first_state;
}

static void note_whether_saved(ExDocument *self)
{
    const guint64 present = get_state(self, self->done->len);

    if (!ex_campaign_is_modified(self->campaign))
        self->saved_state = present;
    else if (self->saved_state == present)
        self->saved_state = NO_STATE;
}

static void ex_document_finalize(GObject *object)
{
    ExDocument *self = EX_DOCUMENT(object);

    g_clear_pointer(&self->open, step_free);
    g_ptr_array_unref(self->done);
    g_ptr_array_unref(self->undone);
    g_array_unref(self->marks);
    g_clear_pointer(&self->frozen, ex_campaign_free);
    ex_campaign_free(self->campaign);
    G_OBJECT_CLASS(ex_document_parent_class)->finalize(object);
}

static void ex_document_class_init(ExDocumentClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ex_document_finalize;
    signals[CHANGED] = g_signal_new("changed", EX_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 1, G_TYPE_POINTER);
    signals[SETTLED] =
        g_signal_new("settled", EX_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void ex_document_init(ExDocument *self)
{
    self->done = g_ptr_array_new_with_free_func(step_free);
    self->undone = g_ptr_array_new_with_free_func(step_free);
    self->marks = g_array_new(FALSE, FALSE, sizeof(guint));
}

ExDocument *ex_document_new(ExCampaign *campaign)
{
    ExDocument *self = g_object_new(EX_TYPE_DOCUMENT, NULL);

    self->campaign = campaign;
    note_whether_saved(self);
    g_signal_connect(self, "settled", G_CALLBACK(note_whether_saved), NULL);
    return self;
}

const ExCampaign *ex_document_get_campaign(ExDocument *self)
{
    return self->campaign;
}

static void stop_merging(ExDocument *self)
{
    if (last_step(self->done))
        last_step(self->done)->merges = false;
}

bool ex_document_save(ExDocument *self, ExSaveScope scope, GError **error)
{
    g_return_val_if_fail(!self->open, false);

    const bool saved = ex_campaign_save(self->campaign, scope, error);
    stop_merging(self);
    g_signal_emit(self, signals[SETTLED], 0);
    return saved;
}

bool ex_document_is_mid_step(ExDocument *self)
{
    return self->open != NULL;
}

ExCampaign *ex_document_snapshot(ExDocument *self)
{
    ExCampaign *snapshot = ex_campaign_snapshot(self->campaign, self->frozen);

    /* Within a step, a brush goes on changing a map under one revision. */
    if (!self->open) {
        g_clear_pointer(&self->frozen, ex_campaign_free);
        self->frozen = ex_campaign_snapshot(snapshot, snapshot);
    }
    return snapshot;
}

void ex_document_follow_save(ExDocument *self, const ExCampaign *snapshot)
{
    ex_campaign_follow_save(self->campaign, snapshot);
    stop_merging(self);
    g_signal_emit(self, signals[SETTLED], 0);
}

ExCampaign *ex_document_get_own_campaign(ExDocument *self)
{
    return self->campaign;
}

guint64 ex_document_make_revision(ExDocument *self)
{
    return ++self->last_revision;
}

void *ex_command_new(const ExCommandClass *class, size_t size, const ExRecord *record, const char *id)
{
    ExCommand *command = g_malloc0(size);

    *command = (ExCommand){class, record, g_strdup(id)};
    return command;
}

void ex_document_announce(ExDocument *self, const ExChange *change)
{
    g_signal_emit(self, signals[CHANGED], 0, change);
}

void ex_document_announce_types(ExDocument *self)
{
    ex_document_announce(self, &(ExChange){EX_CHANGE_FILE, &ex_type_file_record, ""});
}

static void exchange_revision(ExDocument *self, ExCommand *command)
{
    ExFile *file = ex_campaign_find_file(self->campaign, command->record, command->id);
    const guint64 other = command->revision;

    command->revision = file->revision;
    file->revision = other;
}

static void exchange(ExDocument *self, ExCommand *command)
{
    ExChange change = {.record = command->record, .id = command->id};

    command->class->exchange(command, self->campaign, &change);
    /* A whole file takes its revision with it. */
    if (change.kind != EX_CHANGE_FILE)
        exchange_revision(self, command);
    if (command->record == &ex_type_file_record)
        ex_campaign_index_types(self->campaign, NULL);
    if (command->record == &ex_manifest_record && ex_campaign_follow_libraries(self->campaign))
        ex_document_announce_types(self);
    ex_document_announce(self, &change);
}

void ex_document_execute(ExDocument *self, ExCommand *command)
{
    ex_document_begin(self, _("Edit"));
    command->revision = ex_document_make_revision(self);
    g_ptr_array_add(self->open->commands, command);
    exchange(self, command);
    ex_document_end(self);
}

static guint innermost_mark(const ExDocument *self)
{
    return g_array_index(self->marks, guint, self->marks->len - 1);
}

ExCommand *ex_document_get_last_command(ExDocument *self)
{
    const GPtrArray *commands = self->open ? self->open->commands : NULL;

    return commands && commands->len > innermost_mark(self) ? g_ptr_array_index(commands, commands->len - 1)
                                                            : NULL;
}

void ex_document_begin(ExDocument *self, const char *label)
{
    if (!self->open) {
        self->open = g_new(Step, 1);
        *self->open = (Step){g_strdup(label), g_ptr_array_new_with_free_func(command_free),
                             .serial = ++self->last_serial};
    }
    g_array_append_val(self->marks, self->open->commands->len);
}

void ex_document_begin_merging(ExDocument *self, const char *label, guint64 key)
{
    const Step *last = last_step(self->done);
    const bool outermost = !self->open;

    if (outermost && last && last->merges && last->merge_key == key)
        self->open = g_ptr_array_steal_index(self->done, self->done->len - 1);
    ex_document_begin(self, label);
    if (outermost) {
        self->open->merges = true;
        self->open->merge_key = key;
    }
}

/* Only the last command can be compared with the campaign, which is as that one left it. */
static void trim(ExDocument *self, Step *step)
{
    while (step->commands->len > 0) {
        ExCommand *command = g_ptr_array_index(step->commands, step->commands->len - 1);

        if (!command->class->trim || command->class->trim(command, self->campaign))
            break;
        exchange_revision(self, command);
        g_ptr_array_remove_index(step->commands, step->commands->len - 1);
    }
    step->bytes = 0;
    for (guint i = 0; i < step->commands->len; i++)
        step->bytes += ((ExCommand *)g_ptr_array_index(step->commands, i))->bytes;
}

static void keep_to_budget(ExDocument *self)
{
    size_t bytes = 0;
    guint first_kept = self->done->len;

    while (first_kept > 0 && bytes <= (size_t)HISTORY_BUDGET_MIB * EX_MIB)
        bytes += ((Step *)g_ptr_array_index(self->done, --first_kept))->bytes;
    self->first_state = get_state(self, first_kept);
    g_ptr_array_remove_range(self->done, 0, first_kept);
}

void ex_document_end(ExDocument *self)
{
    g_return_if_fail(self->open);

    g_array_set_size(self->marks, self->marks->len - 1);
    if (self->marks->len > 0)
        return;

    Step *step = g_steal_pointer(&self->open);
    trim(self, step);
    if (step->commands->len > 0) {
        g_ptr_array_set_size(self->undone, 0);
        g_ptr_array_add(self->done, step);
        if (step->bytes > 0)
            keep_to_budget(self);
    } else {
        step_free(step);
    }
    g_signal_emit(self, signals[SETTLED], 0);
}

void ex_document_cancel(ExDocument *self)
{
    g_return_if_fail(self->open);

    for (ExCommand *command; (command = ex_document_get_last_command(self));) {
        exchange(self, command);
        g_ptr_array_remove_index(self->open->commands, self->open->commands->len - 1);
    }
    ex_document_end(self);
}

bool ex_document_finish(ExDocument *self, bool succeeded)
{
    (succeeded ? ex_document_end : ex_document_cancel)(self);
    return succeeded;
}

const char *ex_document_get_undo_label(ExDocument *self)
{
    return last_step(self->done) ? last_step(self->done)->label : NULL;
}

const char *ex_document_get_redo_label(ExDocument *self)
{
    return last_step(self->undone) ? last_step(self->undone)->label : NULL;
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
    Step *step = g_ptr_array_steal_index(from, from->len - 1);
    const guint count = step->commands->len;

    for (guint i = 0; i < count; i++)
        exchange(self, g_ptr_array_index(step->commands, from == self->done ? count - 1 - i : i));
    g_ptr_array_add(to, step);
    stop_merging(self);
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
    g_signal_emit(self, signals[SETTLED], 0);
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
