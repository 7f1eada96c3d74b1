/* Renaming and deleting. A file that refers to the subject is replaced whole, for there may be thousands of
 * references in it. */
#include "base/text.h"
#include "content/patch.h"
#include "content/variable.h"
#include "document/own-types.h"
#include "document/placements.h"
#include "document/plugin-links.h"
#include "document/references.h"
#include "document/regions.h"
#include "document/usages.h"

static bool is_file(const ExSubject *subject)
{
    return subject->record == &ex_mission_record || subject->record == &ex_map_record;
}

/* A relation means nothing without both its teams, and has no cell in the grid from which to remove it. */
static void drop_relations(ExMission *mission, const char *team)
{
    for (guint i = mission->relations->len; i > 0; i--) {
        const ExRelation *relation = g_ptr_array_index(mission->relations, i - 1);

        if (g_str_equal(relation->team, team) || g_str_equal(relation->other, team))
            ex_record_free(&ex_relation_record, g_ptr_array_steal_index(mission->relations, i - 1));
    }
}

static bool redirect_file(ExDocument *document, const ExSubject *subject, const ExFile *file, const char *id,
                          GError **error)
{
    if (!file->data || !ex_references_exist(subject, file->record, file->data))
        return true;

    void *copy = ex_record_copy(file->record, file->data);
    if (!id && subject->record == &ex_team_record && file->record == &ex_mission_record)
        drop_relations(copy, subject->id);
    ex_references_redirect(subject, file->record, copy, id);
    if (file->record != &ex_manifest_record)
        return ex_document_put_file(document, file->record, file->id, copy, error);

    /* The manifest is never replaced. */
    bool is_done = true;
    for (size_t i = 0; is_done && i < file->record->n_fields; i++) {
        const ExField *field = &file->record->fields[i];
        g_autoptr(ExValue) before = ex_field_write(field, file->data);
        g_autoptr(ExValue) after = ex_field_write(field, copy);

        is_done = ex_value_equal(before, after) ||
                  ex_document_force(document, EX_MANIFEST_ADDRESS, field->key, after, error);
    }
    ex_record_free(file->record, copy);
    return is_done;
}

static bool adopt_stock_users(ExDocument *document, const ExSubject *subject, GError **error)
{
    g_autoptr(GArray) uses = ex_campaign_find_uses(ex_document_get_campaign(document), subject);

    for (guint i = 0; i < uses->len; i++) {
        const ExUse *use = &g_array_index(uses, ExUse, i);
        const ExRecord *record = NULL;
        g_autofree char *id = use->kind == EX_USE_FIELD ? ex_address_get_type(use->address, &record) : NULL;
        g_autofree char *adopted = id ? ex_edit_adopt_type(document, record, id, error) : NULL;

        if (id && !adopted)
            return false;
    }
    return true;
}

/* After this, only the subject's record, id and address are good. */
static bool redirect(ExDocument *document, const ExSubject *subject, const char *id, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    g_autoptr(GPtrArray) files = g_ptr_array_new();

    if (!subject->scope && ex_campaign_find_stock(campaign, subject->record, subject->id) &&
        !adopt_stock_users(document, subject, error))
        return false;
    for (guint i = 0; i < campaign->files->len; i++) {
        if (ex_subject_reaches(subject, g_ptr_array_index(campaign->files, i)))
            g_ptr_array_add(files, g_ptr_array_index(campaign->files, i));
    }
    for (guint i = 0; i < files->len; i++) {
        if (!redirect_file(document, subject, g_ptr_array_index(files, i), id, error))
            return false;
    }
    return true;
}

bool ex_subject_check_renaming(const ExSubject *subject, GError **error)
{
    const ExRecord *record = subject->record;

    if (!record)
        return ex_fail(error, EX_ERROR_INVALID,
                       _("pictures, sounds and scripts are not renamed in the editor"));
    if (ex_type_get_list(record) && !subject->address)
        return ex_fail(
            error, EX_ERROR_INVALID,
            _("“%s” belongs to a library, which all campaigns share; duplicate it to have another id"),
            subject->id);
    if (record == &ex_region_record)
        return ex_fail(error, EX_ERROR_INVALID, _("a region keeps its number; give it a name instead"));
    return is_file(subject) || record == &ex_group_name_record ||
           (record != &ex_manifest_record && ex_record_get_id_field(record)) ||
           ex_fail(error, EX_ERROR_INVALID, _("this has no id to change"));
}

/* The id as it would be stored. What has no key of its own takes an id as a type does. */
static char *parse_id(const ExSubject *subject, const char *text, GError **error)
{
    const ExField *own = is_file(subject) ? NULL : ex_record_get_id_field(subject->record);
    const ExRecord *record = own && own->is_key ? subject->record : &ex_ground_record;
    void *blank = ex_record_new(record);
    g_autoptr(ExValue) value = ex_value_new_text(text);
    char *id =
        ex_field_set(&record->fields[0], blank, value, error) ? ex_record_dup_key(record, blank) : NULL;

    ex_record_free(record, blank);
    return id;
}

/* The address that it would have. What has no key stays where it is. */
static char *address_under(const ExSubject *subject, const char *address, const char *id)
{
    const ExField *field = is_file(subject) ? NULL : ex_record_get_id_field(subject->record);
    g_autofree char *parent = g_path_get_dirname(address);

    return field && !field->is_key ? g_strdup(address) : g_strconcat(parent, "/", id, NULL);
}

static bool has_key(const GPtrArray *list, const ExRecord *record, const char *id)
{
    for (guint i = 0; i < list->len; i++) {
        if (ex_record_has_key(record, g_ptr_array_index(list, i), id))
            return true;
    }
    return false;
}

/* Whether a mission that can name the subject means something else by @id, which another file may hold. */
static bool means_another(const ExCampaign *campaign, const ExSubject *subject, const ExMission *mission,
                          const char *id)
{
    if (subject->record == &ex_variable_record)
        return ex_variable_find(campaign, mission, id, NULL) != NULL;
    if (subject->record != &ex_building_record)
        return false;

    const ExMap *map = ex_campaign_find(campaign, &ex_map_record, mission->map, NULL);
    for (guint i = 0; i < mission->patches->len; i++) {
        if (has_key(((const ExPatch *)g_ptr_array_index(mission->patches, i))->buildings, subject->record,
                    id))
            return true;
    }
    return map && has_key(map->buildings, subject->record, id);
}

static bool is_taken(const ExCampaign *campaign, const ExSubject *subject, const char *id)
{
    if (subject->record == &ex_group_name_record)
        return ex_references_exist(&(ExSubject){subject->record, (char *)id, subject->scope},
                                   subject->scope->record, subject->scope->data);
    if (!subject->scope)
        return ex_campaign_find_file(campaign, subject->record, id) ||
               ex_campaign_find(campaign, subject->record, id, NULL);
    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        if (file->record == &ex_mission_record && file->data && ex_subject_reaches(subject, file) &&
            means_another(campaign, subject, file->data, id))
            return true;
    }

    g_autofree char *rival = address_under(subject, subject->address, id);
    return !g_str_equal(rival, subject->address) &&
           ex_address_resolve(campaign, rival, &(ExLocation){0}, NULL);
}

static bool rename_subject(ExDocument *document, const ExSubject *subject, const char *id, GError **error)
{
    const ExRecord *record = subject->record;
    g_autoptr(ExValue) value = ex_value_new_text(id);

    if (is_file(subject))
        return ex_document_put_file(document, record, id, ex_record_copy(record, subject->data), error) &&
               redirect(document, subject, id, error) &&
               ex_document_put_file(document, record, subject->id, NULL, error);
    return redirect(document, subject, id, error) &&
           (!subject->address ||
            ex_document_force(document, subject->address, ex_record_get_id_field(record)->key, value, error));
}

bool ex_edit_rename_to(ExDocument *document, const char *address, const char *new_id, char **renamed,
                       GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    g_auto(ExSubject) subject = {0};

    if (!ex_subject_resolve(campaign, address, &subject, error) ||
        !ex_subject_check_renaming(&subject, error))
        return false;

    g_autofree char *id = parse_id(&subject, new_id, error);
    if (!id)
        return false;

    g_autofree char *new_address = address_under(&subject, address, id);
    if (g_strcmp0(id, subject.id) != 0) {
        if (is_taken(campaign, &subject, id))
            return ex_fail(error, EX_ERROR_EXISTS, _("the id “%s” is used twice"), id);
        ex_document_begin(document, _("Rename"));
        if (!ex_document_finish(document, ex_links_follow_renaming(document, &subject, id, error) &&
                                              rename_subject(document, &subject, id, error)))
            return false;
    }
    if (renamed)
        *renamed = g_steal_pointer(&new_address);
    return true;
}

static bool delete_subject(ExDocument *document, const ExSubject *subject, const char *heir, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    const ExRecord *record = subject->record;

    if (ex_type_get_list(record)) {
        /* It goes first, so that it is not found as its own heir. */
        return ex_edit_delete_type(document, record, subject->id, error) &&
               (!heir || ex_campaign_find(campaign, record, heir, error)) &&
               redirect(document, subject, heir, error);
    }
    if (record == &ex_placement_record) {
        g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int32_t));

        g_array_append_val(ids, ((const ExPlacement *)subject->data)->id);
        return ex_edit_remove_placements(document, subject->scope->id, ids, &(ExMending){0}, error);
    }
    if (record == &ex_region_record) {
        ex_edit_remove_region(document, subject->scope->id, (int)g_ascii_strtoll(subject->id, NULL, 10));
        return true;
    }
    if (!redirect(document, subject, NULL, error))
        return false;
    if (is_file(subject))
        return ex_document_put_file(document, record, subject->id, NULL, error);
    return !subject->address || ex_document_remove(document, subject->address, error);
}

bool ex_edit_delete(ExDocument *document, const char *address, const char *heir, GError **error)
{
    g_auto(ExSubject) subject = {0};

    if (!ex_subject_resolve(ex_document_get_campaign(document), address, &subject, error))
        return false;
    if (!subject.record)
        return ex_fail(error, EX_ERROR_INVALID,
                       _("pictures, sounds and scripts are not deleted in the editor"));
    if (heir && !ex_type_get_list(subject.record))
        return ex_fail(error, EX_ERROR_INVALID, _("only a type can be replaced by another"));

    g_autofree char *what = ex_subject_describe(&subject);
    g_autofree char *label = g_strdup_printf(_("Delete %s"), what);
    ex_document_begin(document, label);
    return ex_document_finish(document, delete_subject(document, &subject, heir, error));
}
