#include "playthroughs/edits.h"

#include "base/text.h"
#include "document/scripts.h"
#include "document/things.h"

const ExFile *ex_campaign_find_playthrough(const ExCampaign *campaign, const char *name)
{
    g_autofree char *script = g_strconcat(EX_PLAYTHROUGHS_FOLDER "/", name, EX_SCRIPT_EXTENSION, NULL);
    const ExFile *file = ex_campaign_find_file(campaign, &ex_playthrough_record, name);

    return file ? file : ex_campaign_find_file(campaign, &ex_script_file_record, script);
}

char *ex_playthrough_suggest_name(const ExCampaign *campaign, const char *stem)
{
    g_autofree char *cut = ex_thing_cut_stem(stem);
    char *name = g_strdup(stem);

    for (guint number = 2; ex_campaign_find_playthrough(campaign, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s-%u", cut, number);
    }
    return name;
}

char *ex_playthrough_make_name(const ExCampaign *campaign, const char *typed, const char *own, GError **error)
{
    g_autofree char *name = ex_text_is_id(typed) ? g_strdup(typed) : ex_text_to_id(typed, "");
    const ExFile *other = ex_campaign_find_playthrough(campaign, name);

    if (!*name)
        return ex_fail_null(error, EX_ERROR_INVALID,
                            _("“%s” is not an id: use up to 64 small letters, digits, “_” and “-”"), typed);
    if (other && g_strcmp0(other->path, own) != 0)
        return ex_fail_null(error, EX_ERROR_EXISTS, _("there is already a file “%s”"), other->path);
    return g_steal_pointer(&name);
}

static char *put(ExDocument *document, const char *name, const ExPlaythrough *playthrough, GError **error)
{
    const ExRecord *record = &ex_playthrough_record;

    return ex_document_put_file(document, record, name, ex_record_copy(record, playthrough), error)
               ? g_strdup(ex_campaign_find_file(ex_document_get_campaign(document), record, name)->path)
               : NULL;
}

/* Takes @path, which is NULL if the step has failed. */
static char *finish(ExDocument *document, char *path)
{
    ex_document_finish(document, path != NULL);
    return path;
}

char *ex_edit_add_playthrough(ExDocument *document, const char *name, const ExPlaythrough *playthrough,
                              GError **error)
{
    g_autofree char *id = ex_playthrough_make_name(ex_document_get_campaign(document), name, NULL, error);

    if (!id)
        return NULL;
    ex_document_begin(document, _("Save Playthrough"));
    return finish(document, put(document, id, playthrough, error));
}

static char *make_template(const char *chapter)
{
    return g_strdup_printf(
        "-- %s\n\nplaythrough{chapter = \"%s\", outcome = \"won\", within = 300}\n\n"
        "local size = map_size()\n\n"
        "move(own_people(), size.width // 2, size.height // 2)\nwait(10)\n"
        "attack_move(own_people(), size.width - 2, size.height // 2)\n"
        "wait_until(function() return #enemies() == 0 end, 120)\n",
        _("This gives a player’s orders, from top to bottom. The game then runs to its end."), chapter);
}

char *ex_edit_add_lua_playthrough(ExDocument *document, const char *chapter, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);

    if (!ex_campaign_find(campaign, &ex_mission_record, chapter, error))
        return NULL;

    g_autofree char *name = ex_playthrough_suggest_name(campaign, chapter);
    g_autofree char *template = make_template(chapter);
    char *path = g_strconcat(EX_PLAYTHROUGHS_FOLDER "/", name, EX_SCRIPT_EXTENSION, NULL);
    ex_edit_put_script(document, path, template);
    return path;
}

static const ExFile *find(const ExCampaign *campaign, const char *path, GError **error)
{
    const ExFile *file = ex_campaign_find_path(campaign, path);

    if (!file || !ex_file_is_playthrough(file))
        return ex_fail_null(error, EX_ERROR_NOT_FOUND, "%s: %s", path, _("there is no such file"));
    if (!file->data)
        return ex_fail_null(error, EX_ERROR_EXISTS,
                            _("%s has errors, and so is left as it is; repair or delete it first"), path);
    return file;
}

static char *replace(ExDocument *document, const ExFile *file, const char *name,
                     const ExPlaythrough *playthrough, GError **error)
{
    g_autofree char *former = g_strdup(file->id);
    g_autofree char *path = put(document, name, playthrough, error);

    return path && (g_str_equal(former, name) ||
                    ex_document_put_file(document, &ex_playthrough_record, former, NULL, error))
               ? g_steal_pointer(&path)
               : NULL;
}

char *ex_edit_change_playthrough(ExDocument *document, const char *path, const char *name,
                                 const ExPlaythrough *playthrough, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    const ExFile *file = find(campaign, path, error);
    g_autofree char *id = file ? ex_playthrough_make_name(campaign, name, path, error) : NULL;

    if (!id)
        return NULL;
    if (g_str_equal(id, file->id) && ex_record_equal(&ex_playthrough_record, file->data, playthrough))
        return g_strdup(path);
    ex_document_begin(document, _("Edit Playthrough"));
    return finish(document, replace(document, file, id, playthrough, error));
}

char *ex_edit_rename_playthrough(ExDocument *document, const char *path, const char *name, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    const ExFile *file = find(campaign, path, error);
    g_autofree char *id = file ? ex_playthrough_make_name(campaign, name, path, error) : NULL;

    if (!id)
        return NULL;
    if (g_str_equal(id, file->id))
        return g_strdup(path);

    g_autofree char *script = g_strconcat(EX_PLAYTHROUGHS_FOLDER "/", id, NULL);
    ex_document_begin(document, _("Rename Playthrough"));
    return finish(document, ex_file_is_script(file) ? ex_edit_rename_script(document, path, script, error)
                                                    : replace(document, file, id, file->data, error));
}

bool ex_edit_delete_playthrough(ExDocument *document, const char *path, GError **error)
{
    const ExFile *file = find(ex_document_get_campaign(document), path, error);

    if (!file)
        return false;

    g_autofree char *id = g_strdup(file->id);
    ex_document_begin(document, _("Delete Playthrough"));
    return ex_document_finish(document, ex_file_is_script(file)
                                            ? ex_edit_delete_script(document, path, error)
                                            : ex_document_put_file(document, file->record, id, NULL, error));
}
