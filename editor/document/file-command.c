/* The command that adds, replaces or removes a whole file. */
#include "base/text.h"
#include "document/command.h"

typedef struct {
    ExCommand command;
    ExFile *file; /* NULL for none */
    guint index;  /* in the campaign's files */
} FileCommand;

static void file_exchange(ExCommand *command, ExCampaign *campaign, ExChange *change)
{
    FileCommand *put = (FileCommand *)command;
    ExFile *present = ex_campaign_find_file(campaign, command->record, command->id);

    if (present) {
        g_ptr_array_find(campaign->files, present, &put->index);
        g_ptr_array_steal_index(campaign->files, put->index);
    }
    /* A new file gets its first revision from the command. */
    if (put->file && command->revision != 0)
        put->file->revision = command->revision;
    if (put->file)
        g_ptr_array_insert(campaign->files, (int)MIN(put->index, campaign->files->len), put->file);
    if (put->file && command->record == &ex_manifest_record)
        campaign->manifest = put->file->data;

    put->file = present;
    command->revision = 0;
    command->bytes = present && command->record == &ex_map_record
                         ? ex_map_count_tiles(present->data) * (sizeof(ExTile) + 1)
                         : 0;
    change->kind = EX_CHANGE_FILE;
}

static void file_clear(ExCommand *command)
{
    ex_file_free(((FileCommand *)command)->file);
}

static const ExCommandClass file_class = {.exchange = file_exchange, .clear = file_clear};

void ex_document_swap_file(ExDocument *self, const ExRecord *record, const char *id, ExFile *file)
{
    FileCommand *put = ex_command_new(&file_class, sizeof *put, record, id);

    put->file = file;
    put->index = ex_document_get_campaign(self)->files->len;
    ex_document_execute(self, &put->command);
}

bool ex_document_put_file(ExDocument *self, const ExRecord *record, const char *id, void *data,
                          GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(self);
    const ExFile *present = ex_campaign_find_file(campaign, record, id);

    g_return_val_if_fail(record != &ex_manifest_record, false);

    if (!present && !ex_text_is_id(id)) {
        ex_record_free(record, data);
        return ex_fail(error, EX_ERROR_INVALID,
                       _("“%s” is not an id: use up to 64 small letters, digits, “_” and “-”"), id);
    }
    if (present && !present->data) {
        ex_record_free(record, data);
        return ex_fail(error, EX_ERROR_EXISTS,
                       _("%s has errors, and so is left as it is; repair or delete it first"), present->path);
    }
    if (!present && !data)
        return true;

    ExFile *file = data ? ex_file_new(record, present ? present->id : id, data) : NULL;
    if (file && present) {
        g_free(file->path);
        file->path = g_strdup(present->path);
    }
    ex_document_swap_file(self, record, present ? present->id : id, file);
    return true;
}
