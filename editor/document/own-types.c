#include "document/own-types.h"

#include "base/text.h"
#include "content/building.h"
#include "content/cast.h"

#include <string.h>

enum {
    LONGEST_STEM = 56
};

const ExField *ex_type_get_list(const ExRecord *record)
{
    for (size_t i = 0; i < ex_type_file_record.n_fields; i++) {
        if (ex_type_file_record.fields[i].to == record)
            return &ex_type_file_record.fields[i];
    }
    return NULL;
}

void ex_campaign_foreach_type(const ExCampaign *campaign, ExTypeVisit visit, gpointer data)
{
    for (size_t kind = 0; kind < ex_type_file_record.n_fields; kind++) {
        const ExRecord *record = ex_type_file_record.fields[kind].to;
        g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, record);

        for (guint i = 0; i < ids->len; i++)
            visit(record, ex_campaign_find(campaign, record, g_ptr_array_index(ids, i), NULL), data);
    }
}

/* The campaign's file that holds a type, or NULL. */
static const ExFile *find_home(const ExCampaign *campaign, const ExRecord *record, const char *id)
{
    const ExField *list = ex_type_get_list(record);
    const void *type = list ? ex_campaign_find(campaign, record, id, NULL) : NULL;

    for (guint i = 0; type && i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        if (file->record == &ex_type_file_record && file->data &&
            g_ptr_array_find(EX_SLOT(GPtrArray *, list, file->data), type, NULL))
            return file;
    }
    return NULL;
}

ExTypeOrigin ex_type_get_origin(const ExCampaign *campaign, const ExRecord *record, const char *id)
{
    const void *type = ex_type_get_list(record) ? ex_campaign_find(campaign, record, id, NULL) : NULL;
    const void *stock = type ? ex_campaign_find_stock(campaign, record, id) : NULL;

    if (!stock)
        return type ? EX_ORIGIN_OWN : EX_ORIGIN_NONE;
    return type == stock ? EX_ORIGIN_STOCK : EX_ORIGIN_CHANGED;
}

char *ex_address_of_type(const ExCampaign *campaign, const ExRecord *record, const char *id)
{
    const ExFile *file = find_home(campaign, record, id);
    g_autofree char *inner = file ? g_strconcat(ex_type_get_list(record)->key, "/", id, NULL) : NULL;

    return file ? ex_address_of_file(file, inner) : NULL;
}

char *ex_type_make_id(const ExCampaign *campaign, const ExRecord *record, const char *title)
{
    g_autofree char *wanted = ex_text_is_id(title) ? g_strdup(title) : ex_text_to_id(title, record->name);
    g_autofree char *stem = g_strndup(wanted, LONGEST_STEM);
    char *dash = strrchr(stem, '-');
    char *id = g_strdup(wanted);

    /* What follows "tent-2" is "tent-3". */
    if (dash && dash > stem && dash[1] && strspn(dash + 1, "0123456789") == strlen(dash + 1))
        *dash = '\0';
    for (int number = 2; ex_campaign_find(campaign, record, id, NULL); number++) {
        g_free(id);
        id = g_strdup_printf("%s-%d", stem, number);
    }
    return id;
}

/* Inserts a type whose id none of the campaign's files has. */
static bool insert(ExDocument *document, const ExRecord *record, const void *data, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    const char *key = ex_type_get_list(record)->key;

    if (!ex_campaign_find_file(campaign, &ex_type_file_record, key) &&
        !ex_document_put_file(document, &ex_type_file_record, key, ex_record_new(&ex_type_file_record),
                              error))
        return false;

    g_autofree char *owner =
        ex_address_of_file(ex_campaign_find_file(campaign, &ex_type_file_record, key), "");
    return ex_document_insert_copy(document, owner, key, data, error);
}

static bool is_empty(const ExFile *file)
{
    g_autoptr(ExValue) members = ex_record_write(file->record, file->data);

    return ex_value_length(members) == 0;
}

/* A file goes with the last of its types. */
static bool take_out(ExDocument *document, const ExRecord *record, const char *id, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    const ExFile *file = find_home(campaign, record, id);
    g_autofree char *address = ex_address_of_type(campaign, record, id);

    return ex_document_remove(document, address, error) &&
           (!is_empty(file) || ex_document_put_file(document, file->record, file->id, NULL, error));
}

char *ex_edit_add_type(ExDocument *document, const ExRecord *record, const void *data, GError **error)
{
    /* A shallow twin, which owns nothing. */
    g_autofree ExType *twin = g_memdup2(data, record->size);
    const char *title = twin->id ? twin->id : twin->name;
    g_autofree char *id = ex_type_make_id(ex_document_get_campaign(document), record, title ? title : "");

    twin->id = id;
    ex_document_begin(document, _("Add Type"));
    return ex_document_finish(document, insert(document, record, twin, error)) ? g_steal_pointer(&id) : NULL;
}

bool ex_edit_put_type(ExDocument *document, const ExRecord *record, const void *data, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    const char *id = ((const ExType *)data)->id;
    const void *stock = ex_campaign_find_stock(campaign, record, id);
    const bool is_stock = stock && ex_record_equal(record, stock, data);
    g_autofree char *address = ex_address_of_type(campaign, record, id);
    ExLocation old = {0};

    if (address && ex_address_resolve(campaign, address, &old, NULL) &&
        ex_record_equal(record, old.data, data))
        return true;
    ex_document_begin(document, _("Change Type"));
    if (is_stock || !old.file)
        return ex_document_finish(document, is_stock ? !old.file || take_out(document, record, id, error)
                                                     : insert(document, record, data, error));

    g_autofree char *owner = ex_address_of_file(old.file, "");
    return ex_document_finish(
        document, ex_document_remove(document, address, error) &&
                      ex_document_insert_copy(document, owner, old.list_field->key, data, error) &&
                      ex_document_move(document, address, old.index, error));
}

char *ex_edit_adopt_type(ExDocument *document, const ExRecord *record, const char *id, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    const void *type = ex_campaign_find(campaign, record, id, error);

    if (type && !find_home(campaign, record, id)) {
        ex_document_begin(document, _("Change Type"));
        ex_document_finish(document, insert(document, record, type, error));
    }
    return ex_address_of_type(campaign, record, id);
}

bool ex_edit_set_type(ExDocument *document, const ExRecord *record, const char *id, const char *key,
                      const ExValue *value, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    const void *before = ex_campaign_find(campaign, record, id, error);
    const void *stock = ex_campaign_find_stock(campaign, record, id);

    if (!before)
        return false;
    ex_document_begin(document, _("Change Type"));

    g_autofree char *address = ex_edit_adopt_type(document, record, id, error);
    if (!address || !ex_document_set(document, address, key, value, error))
        return ex_document_finish(document, false);
    if (!stock || !ex_record_equal(record, stock, ex_campaign_find(campaign, record, id, NULL)))
        return ex_document_finish(document, true);
    if (before != stock)
        return ex_document_finish(document, take_out(document, record, id, error));
    ex_document_cancel(document);
    return true;
}

char *ex_edit_duplicate_type(ExDocument *document, const ExRecord *record, const char *id, GError **error)
{
    const ExType *type = ex_campaign_find(ex_document_get_campaign(document), record, id, error);

    if (!type)
        return NULL;

    /* A shallow twin, which owns nothing. */
    g_autofree ExType *twin = g_memdup2(type, record->size);
    g_autofree char *name = type->name ? g_strdup_printf(_("%s (copy)"), ex_type_get_label(type)) : NULL;
    twin->name = name;
    ex_document_begin(document, _("Duplicate Type"));

    char *new_id = ex_edit_add_type(document, record, twin, error);
    ex_document_finish(document, new_id != NULL);
    return new_id;
}

bool ex_edit_revert_type(ExDocument *document, const ExRecord *record, const char *id, GError **error)
{
    if (ex_type_get_origin(ex_document_get_campaign(document), record, id) != EX_ORIGIN_CHANGED)
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” is not a stock type that has been changed"), id);
    ex_document_begin(document, _("Revert Type"));
    return ex_document_finish(document, take_out(document, record, id, error));
}

bool ex_edit_delete_type(ExDocument *document, const ExRecord *record, const char *id, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);

    if (!ex_campaign_find(campaign, record, id, error))
        return false;
    if (ex_type_get_origin(campaign, record, id) != EX_ORIGIN_OWN)
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” belongs to a library, and cannot be deleted"), id);
    ex_document_begin(document, _("Delete Type"));
    return ex_document_finish(document, take_out(document, record, id, error));
}

ExOutdated ex_change_get_outdated(const ExChange *change)
{
    const ExField *field = change->field;
    const ExRecord *kind = NULL;

    for (size_t i = 0; i < ex_type_file_record.n_fields; i++) {
        if (ex_change_is_of(change, ex_type_file_record.fields[i].key))
            kind = ex_type_file_record.fields[i].to;
    }
    if (kind && field->translatable)
        return EX_OUTDATES_LISTS;
    if (!kind || ex_record_find_field(kind, "picture", NULL))
        return EX_OUTDATES_PICTURES;
    if (field == ex_type_get_list(kind) || field->is_key || kind == &ex_feature_record ||
        kind == &ex_building_type_record)
        return EX_OUTDATES_TERRAIN;
    /* An affiliation picks the team whose colour a thumbnail has. */
    return field->to == &ex_sprite_record || field->kind == &ex_kind_color ||
                   kind == &ex_cast_member_record || g_str_equal(field->key, "affiliation")
               ? EX_OUTDATES_LISTS
               : EX_OUTDATES_RULES;
}
