#include "document/saved-clips.h"

#include "base/text.h"
#include "document/things.h"

const char *ex_saved_clip_get_label(const ExFile *file)
{
    const ExClip *clip = file->data;

    return clip->name ? clip->name : file->id;
}

static int compare_labels(gconstpointer a, gconstpointer b)
{
    g_autofree char *left = g_utf8_casefold(ex_saved_clip_get_label(*(ExFile *const *)a), -1);
    g_autofree char *right = g_utf8_casefold(ex_saved_clip_get_label(*(ExFile *const *)b), -1);

    return g_utf8_collate(left, right);
}

GPtrArray *ex_saved_clips_list(const ExCampaign *campaign)
{
    GPtrArray *files = g_ptr_array_new();

    for (guint i = 0; i < campaign->files->len; i++) {
        ExFile *file = g_ptr_array_index(campaign->files, i);

        if (file->record == &ex_clip_record && file->data)
            g_ptr_array_add(files, file);
    }
    g_ptr_array_sort(files, compare_labels);
    return files;
}

static const ExFile *find_by_name(const ExCampaign *campaign, const char *name)
{
    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        if (file->record == &ex_clip_record && file->data &&
            ex_text_same_title(ex_saved_clip_get_label(file), name))
            return file;
    }
    return NULL;
}

const ExFile *ex_saved_clips_find(const ExCampaign *campaign, const char *name, GError **error)
{
    const ExFile *file = name ? find_by_name(campaign, name) : NULL;

    if (!file && ex_campaign_find(campaign, &ex_clip_record, name, error))
        return ex_campaign_find_file(campaign, &ex_clip_record, name);
    return file;
}

/* @owner may have it already. */
static bool check_name(const ExCampaign *campaign, const char *name, const ExFile *owner, GError **error)
{
    const ExFile *other = find_by_name(campaign, name);

    return !other || other == owner ||
           ex_fail(error, EX_ERROR_EXISTS, _("there is already a stamp called “%s”"), name);
}

bool ex_edit_save_clip(ExDocument *document, const char *name, ExClip *clip, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    g_autoptr(ExClip) owned = clip;

    g_free(clip->name);
    clip->name = g_strstrip(g_strdup(name ? name : ""));
    if (*clip->name && !check_name(campaign, clip->name, NULL, error))
        return false;
    for (guint number = 1; !*clip->name || find_by_name(campaign, clip->name); number++) {
        g_free(clip->name);
        clip->name = g_strdup_printf(_("Stamp %u"), number);
    }

    g_autofree char *id = ex_text_to_id(clip->name, "stamp");
    g_autofree char *stem = ex_thing_cut_stem(id);
    for (guint number = 2; ex_campaign_find_file(campaign, &ex_clip_record, id); number++) {
        g_free(id);
        id = g_strdup_printf("%s-%u", stem, number);
    }
    ex_document_begin(document, _("Save Stamp"));
    return ex_document_finish(
        document, ex_document_put_file(document, &ex_clip_record, id, g_steal_pointer(&owned), error));
}

bool ex_edit_rename_clip(ExDocument *document, const ExFile *file, const char *name, GError **error)
{
    g_autofree char *address = ex_address_of_file(file, "");
    g_autoptr(ExValue) value = ex_value_new_text(name);

    if (!*g_strstrip(value->text))
        return ex_fail(error, EX_ERROR_INVALID, _("a stamp needs a name"));
    if (!check_name(ex_document_get_campaign(document), value->text, file, error))
        return false;
    ex_document_begin(document, _("Rename Stamp"));
    return ex_document_finish(document, ex_document_set(document, address, "name", value, error));
}

void ex_edit_delete_clip(ExDocument *document, const ExFile *file)
{
    ex_document_begin(document, _("Delete Stamp"));
    ex_document_finish(document, ex_document_put_file(document, &ex_clip_record, file->id, NULL, NULL));
}
