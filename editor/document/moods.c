#include "document/moods.h"

#include "base/text.h"
#include "content/cutscene.h"
#include "document/own-types.h"

enum {
    LONGEST_STEM = 56
};

static bool has_mood(const ExCastMember *member, const char *mood)
{
    for (guint i = 0; i < member->moods->len; i++) {
        if (g_str_equal(((const ExPortrait *)g_ptr_array_index(member->moods, i))->id, mood))
            return true;
    }
    return false;
}

char *ex_mood_make_id(const ExCastMember *member, const char *name)
{
    char *id = ex_text_to_id(name, "mood");
    g_autofree char *stem = g_strndup(id, LONGEST_STEM);

    for (int number = 2; has_mood(member, id); number++) {
        g_free(id);
        id = g_strdup_printf("%s-%d", stem, number);
    }
    return id;
}

static char *adopt(ExDocument *document, const char *member, const char *mood, GError **error)
{
    g_autofree char *owner = ex_edit_adopt_type(document, &ex_cast_member_record, member, error);

    return owner && mood ? g_strconcat(owner, "/moods/", mood, NULL) : g_steal_pointer(&owner);
}

static bool set_text(ExDocument *document, const char *address, const char *key, const char *text,
                     GError **error)
{
    g_autoptr(ExValue) value = text ? ex_value_new_text(text) : ex_value_new_null();

    return address && ex_document_set(document, address, key, value, error);
}

static bool set_portrait(ExDocument *document, const char *member, const char *mood, const char *path,
                         GError **error)
{
    const ExCastMember *known =
        ex_campaign_find(ex_document_get_campaign(document), &ex_cast_member_record, member, error);

    if (!known)
        return false;

    const bool is_new = mood && !has_mood(known, mood);
    g_autofree char *address = adopt(document, member, is_new ? NULL : mood, error);
    if (!is_new)
        return set_text(document, address, mood ? "picture" : "portrait", path, error);

    g_autoptr(ExValue) item =
        ex_record_write(&ex_portrait_record, &(ExPortrait){.id = (char *)mood, .picture = (char *)path});
    return address && ex_document_insert(document, address, "moods", item, error);
}

bool ex_edit_set_portrait(ExDocument *document, const char *member, const char *mood, const char *path,
                          GError **error)
{
    ex_document_begin(document, _("Change Portrait"));
    return ex_document_finish(document, set_portrait(document, member, mood, path, error));
}

typedef struct {
    const ExCampaign *campaign;
    const ExFile *file;
    const char *member;
    const char *mood;
    GPtrArray *addresses;
} Search;

static void note_line(const ExTextUse *use, gpointer data)
{
    const Search *search = data;

    if (!g_str_equal(use->field->key, "mood") || !g_str_equal(use->text, search->mood))
        return;

    g_autofree char *address = ex_address_of_file(search->file, use->address);
    ExLocation location;
    if (ex_address_resolve(search->campaign, address, &location, NULL) &&
        location.record == &ex_scene_clip_record &&
        g_strcmp0(((const ExSceneClip *)location.data)->cast, search->member) == 0)
        g_ptr_array_add(search->addresses, g_steal_pointer(&address));
}

static bool rename_mood(ExDocument *document, const char *member, const char *mood, const char *id,
                        GError **error)
{
    g_autoptr(GPtrArray) addresses = g_ptr_array_new_with_free_func(g_free);
    Search search = {ex_document_get_campaign(document), NULL, member, mood, addresses};

    for (guint i = 0; i < search.campaign->files->len; i++) {
        search.file = g_ptr_array_index(search.campaign->files, i);
        if (search.file->record == &ex_mission_record && search.file->data)
            ex_record_foreach_text(search.file->record, search.file->data, note_line, &search);
    }
    for (guint i = 0; i < addresses->len; i++) {
        if (!set_text(document, g_ptr_array_index(addresses, i), "mood", id, error))
            return false;
    }

    g_autofree char *address = adopt(document, member, mood, error);
    return set_text(document, address, "id", id, error);
}

bool ex_edit_rename_mood(ExDocument *document, const char *member, const char *mood, const char *name,
                         GError **error)
{
    g_autofree char *old = g_strdup(mood);
    g_autofree char *id = ex_text_is_id(name) ? g_strdup(name) : ex_text_to_id(name, mood);

    if (g_str_equal(id, old))
        return true;
    ex_document_begin(document, _("Rename Mood"));
    return ex_document_finish(document, rename_mood(document, member, old, id, error));
}

bool ex_edit_remove_mood(ExDocument *document, const char *member, const char *mood, GError **error)
{
    ex_document_begin(document, _("Remove Mood"));

    g_autofree char *address = adopt(document, member, mood, error);
    return ex_document_finish(document, address && ex_document_remove(document, address, error));
}
