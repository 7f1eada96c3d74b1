#include "document/variables.h"

#include "base/text.h"
#include "document/usages.h"

enum {
    LONGEST_STEM = 56
};

static char *address_of_owner(const char *chapter)
{
    return chapter ? ex_address_of_mission(chapter) : g_strdup(EX_MANIFEST_ADDRESS);
}

char *ex_address_of_variable(const char *chapter, const char *id)
{
    g_autofree char *owner = address_of_owner(chapter);

    return g_strconcat(owner, "/variables/", id, NULL);
}

static const ExVariable *find(const ExCampaign *campaign, const char *chapter, const char *id, GError **error)
{
    g_autofree char *address = ex_address_of_variable(chapter, id);
    ExLocation location;

    return ex_address_resolve(campaign, address, &location, error) ? location.data : NULL;
}

static bool is_taken(const ExCampaign *campaign, const char *chapter, const char *id)
{
    for (guint i = 0; !chapter && i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        if (file->record == &ex_mission_record && find(campaign, file->id, id, NULL))
            return true;
    }
    return find(campaign, NULL, id, NULL) || find(campaign, chapter, id, NULL);
}

char *ex_variable_name_to_id(const char *name)
{
    return ex_text_is_id(name) ? g_strdup(name) : g_strdelimit(ex_text_to_id(name, "variable"), "-", '_');
}

static char *make_id(const ExCampaign *campaign, const char *chapter, const char *name)
{
    g_autofree char *wanted = ex_variable_name_to_id(name);
    g_autofree char *stem = g_strndup(wanted, LONGEST_STEM);
    char *id = g_strdup(wanted);

    for (int number = 2; is_taken(campaign, chapter, id); number++) {
        g_free(id);
        id = g_strdup_printf("%s_%d", stem, number);
    }
    return id;
}

char *ex_edit_add_variable(ExDocument *document, const char *chapter, const char *name, ExVariableKind kind,
                           GError **error)
{
    g_autofree char *owner = address_of_owner(chapter);
    g_autofree char *id = make_id(ex_document_get_campaign(document), chapter, name ? name : "");

    ex_document_begin(document, _("Add Variable"));
    return ex_document_finish(document, ex_document_insert_copy(document, owner, "variables",
                                                                &(ExVariable){.id = id, .kind = kind}, error))
               ? g_steal_pointer(&id)
               : NULL;
}

bool ex_edit_set_variable_start(ExDocument *document, const char *chapter, const char *id,
                                const ExValue *value, GError **error)
{
    const ExVariable *variable = find(ex_document_get_campaign(document), chapter, id, error);
    g_autoptr(ExValue) fitted = variable ? ex_variable_fit(variable, value, error) : NULL;

    if (!fitted)
        return false;

    g_autoptr(ExValue) empty = ex_variable_fit(variable, NULL, NULL);
    g_autofree char *address = ex_address_of_variable(chapter, id);
    return ex_document_set(document, address, "start",
                           ex_value_equal(fitted, empty) ? &(ExValue){.kind = EX_VALUE_NULL} : fitted, error);
}

bool ex_edit_set_variable_kind(ExDocument *document, const char *chapter, const char *id, ExVariableKind kind,
                               GError **error)
{
    const ExVariable *variable = find(ex_document_get_campaign(document), chapter, id, error);

    if (!variable)
        return false;

    /* A count is nobody's id, and 0 is no text. */
    const bool is_kept =
        variable->start && (kind == EX_VARIABLE_CHARACTER) == (variable->kind == EX_VARIABLE_CHARACTER);
    g_autoptr(ExValue) start =
        is_kept ? ex_variable_fit(&(ExVariable){.id = variable->id, .kind = kind}, variable->start, NULL)
                : NULL;
    g_autoptr(ExValue) name = ex_value_new_text(ex_variable_kind_choices[kind].name);
    g_autofree char *address = ex_address_of_variable(chapter, id);

    ex_document_begin(document, _("Change Kind of Variable"));
    return ex_document_finish(document, ex_document_set(document, address, "kind", name, error) &&
                                            ex_edit_set_variable_start(document, chapter, id, start, error));
}

static bool move(ExDocument *document, const char *from, const char *to, const ExVariable *variable,
                 GError **error)
{
    g_autofree char *owner = address_of_owner(to);
    g_autofree char *address = ex_address_of_variable(from, variable->id);

    ex_document_begin(document, _("Move Variable"));
    return ex_document_finish(document,
                              ex_document_insert_copy(document, owner, "variables", variable, error) &&
                                  ex_document_remove(document, address, error));
}

bool ex_edit_share_variable(ExDocument *document, const char *chapter, const char *id, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    const ExVariable *variable = find(campaign, chapter, id, error);

    if (variable && find(campaign, NULL, id, NULL))
        return ex_fail(error, EX_ERROR_EXISTS, _("the campaign has a variable “%s” already"), id);
    return variable && move(document, chapter, NULL, variable, error);
}

static bool check_unused_elsewhere(const ExCampaign *campaign, const char *chapter, const char *id,
                                   GError **error)
{
    g_autofree char *address = ex_address_of_variable(NULL, id);
    g_autofree char *mission = ex_address_of_mission(chapter);
    g_autofree char *within = g_strconcat(mission, "/", NULL);
    g_auto(ExSubject) subject = {0};

    if (!ex_subject_resolve(campaign, address, &subject, error))
        return false;

    g_autoptr(GArray) uses = ex_campaign_find_uses(campaign, &subject);
    for (guint i = 0; i < uses->len; i++) {
        const ExUse *use = &g_array_index(uses, ExUse, i);

        if (use->kind == EX_USE_FIELD && !g_str_has_prefix(use->address, within))
            return ex_fail(error, EX_ERROR_INVALID, _("another chapter uses “%s”: %s"), id, use->place);
    }
    return true;
}

bool ex_edit_claim_variable(ExDocument *document, const char *chapter, const char *id, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    const ExVariable *variable = find(campaign, NULL, id, error);

    if (variable && find(campaign, chapter, id, NULL))
        return ex_fail(error, EX_ERROR_EXISTS, _("the mission has a variable “%s” already"), id);
    return variable && check_unused_elsewhere(campaign, chapter, id, error) &&
           move(document, NULL, chapter, variable, error);
}
