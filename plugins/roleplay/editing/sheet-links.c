/* Where exits lead, and keeping paths and arrivals right when what they name is renamed. */
#include "content/block.h"
#include "document/mentions.h"
#include "roleplay/editing/sheet-editing.h"
#include "roleplay/runtime/paths.h"
#include "roleplay/runtime/tiles.h"

#include "content/mark.h"

#include <string.h>

const void *ex_roleplay_find_holder(const ExCampaign *campaign, const ExFile *file, const ExTextUse *use)
{
    g_autofree char *address = ex_address_of_file(file, use->address);
    ExLocation location;

    return ex_address_resolve(campaign, address, &location, NULL) ? location.data : NULL;
}

static void note_mission(const ExTextUse *use, gpointer ids)
{
    if (ex_roleplay_is_field(use->field, &ex_roleplay_exit_record, "to") ||
        ex_roleplay_is_field(use->field, &ex_operand_record, "mission"))
        g_ptr_array_add(ids, (gpointer)use->text);
}

/* A script that goes anywhere may go to any mission whose id it has. */
static void note_scripted(const ExCampaign *campaign, const char *path, GPtrArray *ids)
{
    g_autofree char *text = path ? ex_campaign_read_text(campaign, path, NULL) : NULL;

    for (guint i = 0; text && ex_script_has_name(text, "go_to_map") && i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        if (file->record == &ex_mission_record && strstr(text, file->id))
            g_ptr_array_add(ids, file->id);
    }
}

static void list_onward(const ExCampaign *campaign, const ExMission *mission, GPtrArray *ids)
{
    ex_record_foreach_text(&ex_mission_record, mission, note_mission, ids);
    note_scripted(campaign, mission->script, ids);
    note_scripted(campaign, mission->handlers, ids);
}

typedef struct {
    char *address;
    const char *key;
    char *text;
} Edit;

typedef struct {
    const ExCampaign *campaign;
    const ExSubject *subject;
    const char *id;
    const ExFile *file;
    GArray *edits;
} Renaming;

static void clear_edit(gpointer data)
{
    g_free(((Edit *)data)->address);
    g_free(((Edit *)data)->text);
}

/* What @use is to say instead, or NULL. */
static char *reword(const Renaming *renaming, const ExTextUse *use)
{
    const ExSubject *subject = renaming->subject;

    if (ex_roleplay_is_field(use->field, &ex_roleplay_target_record, "path")) {
        const ExRoleplayTarget *target = ex_roleplay_find_holder(renaming->campaign, renaming->file, use);
        const ExType *leaf = target && ex_roleplay_tree_get_record(target->tree) == subject->record
                                 ? ex_roleplay_path_find(renaming->campaign, target->tree, use->text, NULL)
                                 : NULL;

        return leaf && g_str_equal(leaf->id, subject->id)
                   ? g_strdup_printf("%.*s%s", (int)(strlen(use->text) - strlen(leaf->id)), use->text,
                                     renaming->id)
                   : NULL;
    }
    if (!ex_roleplay_is_field(use->field, &ex_roleplay_exit_record, "arrival") || !subject->scope ||
        g_strcmp0(use->text, subject->id) != 0)
        return NULL;

    const ExRoleplayExit *door = ex_roleplay_find_holder(renaming->campaign, renaming->file, use);
    /* An exit comes before a mark with the same id. */
    const bool is_meant =
        subject->record == &ex_roleplay_exit_record ||
        (subject->record == &ex_mark_record &&
         !ex_roleplay_tiles_find(ex_roleplay_tiles_get(subject->scope->data)->exits, subject->id, NULL));
    return is_meant && door && g_strcmp0(door->to, subject->scope->id) == 0 ? g_strdup(renaming->id) : NULL;
}

static void note_edit(const ExTextUse *use, gpointer data)
{
    const Renaming *renaming = data;
    char *text = reword(renaming, use);

    if (text)
        g_array_append_vals(renaming->edits,
                            &(Edit){ex_address_of_file(renaming->file, use->address), use->field->key, text},
                            1);
}

static bool follow_renaming(ExDocument *document, const ExSubject *subject, const char *id, GError **error)
{
    g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(Edit));
    Renaming renaming = {ex_document_get_campaign(document), subject, id, .edits = edits};

    g_array_set_clear_func(edits, clear_edit);
    for (guint i = 0; i < renaming.campaign->files->len; i++) {
        renaming.file = g_ptr_array_index(renaming.campaign->files, i);
        if (renaming.file->data &&
            (renaming.file->record == &ex_type_file_record || renaming.file->record == &ex_mission_record))
            ex_record_foreach_text(renaming.file->record, renaming.file->data, note_edit, &renaming);
    }
    for (guint i = 0; i < edits->len; i++) {
        const Edit *edit = &g_array_index(edits, Edit, i);
        g_autoptr(ExValue) value = ex_value_new_text(edit->text);

        if (!ex_document_force(document, edit->address, edit->key, value, error))
            return false;
    }
    return true;
}

const ExLinks ex_roleplay_sheet_links = {list_onward, follow_renaming};
