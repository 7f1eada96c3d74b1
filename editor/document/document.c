/* Gathers commands into steps. */
#include "content/disk.h"
#include "document/history.h"
#include "document/snapshots.h"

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
    ExStep *step = data;

    g_ptr_array_unref(step->commands);
    g_free(step->label);
    g_free(step);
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
    ex_history_note_whether_saved(self);
    g_signal_connect(self, "settled", G_CALLBACK(ex_history_note_whether_saved), NULL);
    return self;
}

const ExCampaign *ex_document_get_campaign(ExDocument *self)
{
    return self->campaign;
}

void ex_history_stop_merging(ExDocument *self)
{
    if (ex_steps_get_last(self->done))
        ex_steps_get_last(self->done)->merges = false;
}

bool ex_document_save(ExDocument *self, ExSaveScope scope, GError **error)
{
    g_return_val_if_fail(!self->open, false);

    const bool saved = ex_campaign_save(self->campaign, scope, error);
    ex_history_stop_merging(self);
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
    ex_history_stop_merging(self);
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

struct ExPatchDraft *ex_document_get_draft(ExDocument *self)
{
    return self->draft;
}

void ex_document_set_draft(ExDocument *self, struct ExPatchDraft *draft)
{
    self->draft = draft;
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

void ex_history_exchange(ExDocument *self, ExCommand *command)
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
    ex_history_exchange(self, command);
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
        self->open = g_new(ExStep, 1);
        *self->open = (ExStep){g_strdup(label), g_ptr_array_new_with_free_func(command_free),
                               .serial = ++self->last_serial};
    }
    g_array_append_val(self->marks, self->open->commands->len);
}

void ex_document_begin_merging(ExDocument *self, const char *label, guint64 key)
{
    const ExStep *last = ex_steps_get_last(self->done);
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
static void trim(ExDocument *self, ExStep *step)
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

void ex_document_end(ExDocument *self)
{
    g_return_if_fail(self->open);

    g_array_set_size(self->marks, self->marks->len - 1);
    if (self->marks->len > 0)
        return;

    ExStep *step = g_steal_pointer(&self->open);
    trim(self, step);
    if (step->commands->len > 0) {
        g_ptr_array_set_size(self->undone, 0);
        g_ptr_array_add(self->done, step);
        if (step->bytes > 0)
            ex_history_keep_to_budget(self);
    } else {
        step_free(step);
    }
    g_signal_emit(self, signals[SETTLED], 0);
}

void ex_document_cancel(ExDocument *self)
{
    g_return_if_fail(self->open);

    for (ExCommand *command; (command = ex_document_get_last_command(self));) {
        ex_history_exchange(self, command);
        g_ptr_array_remove_index(self->open->commands, self->open->commands->len - 1);
    }
    ex_document_end(self);
}

bool ex_document_finish(ExDocument *self, bool succeeded)
{
    (succeeded ? ex_document_end : ex_document_cancel)(self);
    return succeeded;
}
