#include "document/list-command.h"

#include "document/command.h"

/* Both arrays are of ExListChange, in order. */
typedef struct {
    ExCommand command;
    char *owner;
    const ExField *field;
    GArray *leaving;  /* by their places now, and without items */
    GArray *entering; /* by their places afterwards */
} ListCommand;

static void list_exchange(ExCommand *command, ExCampaign *campaign, ExChange *change)
{
    ListCommand *self = (ListCommand *)command;
    GPtrArray *list = EX_SLOT(GPtrArray *, self->field,
                              ex_campaign_find_file(campaign, command->record, command->id)->data);
    GArray *leaving = self->leaving;
    GArray *entering = self->entering;
    gsize n_old = 0;
    g_autofree gpointer *old = g_ptr_array_steal(list, &n_old);

    for (guint next = 0, left = 0, entered = 0; next < n_old || entered < entering->len;) {
        if (entered < entering->len && g_array_index(entering, ExListChange, entered).index == list->len)
            g_ptr_array_add(list, g_steal_pointer(&g_array_index(entering, ExListChange, entered++).item));
        else if (left < leaving->len && g_array_index(leaving, ExListChange, left).index == next)
            g_array_index(leaving, ExListChange, left++).item = old[next++];
        else
            g_ptr_array_add(list, old[next++]);
    }
    self->leaving = entering;
    self->entering = leaving;
    change->kind = EX_CHANGE_FIELD;
    change->field = self->field;
    change->address = self->owner;
}

static void list_clear(ExCommand *command)
{
    ListCommand *self = (ListCommand *)command;

    for (guint i = 0; i < self->entering->len; i++)
        ex_record_free(self->field->to, g_array_index(self->entering, ExListChange, i).item);
    g_array_unref(self->entering);
    g_array_unref(self->leaving);
    g_free(self->owner);
}

static const ExCommandClass list_class = {.exchange = list_exchange, .clear = list_clear};

void ex_document_change_list(ExDocument *self, const ExFile *file, const ExField *field,
                             const GArray *changes)
{
    if (changes->len == 0)
        return;

    const guint length = EX_SLOT(GPtrArray *, field, file->data)->len;
    ListCommand *command = ex_command_new(&list_class, sizeof *command, file->record, file->id);
    command->command.bytes = changes->len * field->to->size;
    command->owner = ex_address_of_file(file, "");
    command->field = field;
    command->leaving = g_array_new(FALSE, FALSE, sizeof(ExListChange));
    command->entering = g_array_new(FALSE, FALSE, sizeof(ExListChange));
    for (guint i = 0; i < changes->len; i++) {
        const ExListChange change = g_array_index(changes, ExListChange, i);
        const guint place = MIN(change.index, length) - command->leaving->len + command->entering->len;

        if (change.index < length)
            g_array_append_vals(command->leaving, &(ExListChange){change.index}, 1);
        if (change.item)
            g_array_append_vals(command->entering, &(ExListChange){place, change.item}, 1);
    }
    ex_document_execute(self, &command->command);
}
