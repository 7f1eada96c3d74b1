#include "document/things.h"

#include "document/story-links.h"
#include "document/subject.h"

#include <string.h>

enum {
    LONGEST_STEM = 48
};

ExRect ex_thing_get_area(const ExCampaign *campaign, const ExRecord *record, const void *data)
{
    const ExBuilding *building = data;

    if (record != &ex_building_record)
        return ex_record_get_bounds(record, data);
    return ex_building_get_area(building,
                                ex_campaign_find(campaign, &ex_building_type_record, building->type, NULL));
}

static void number_afresh(const ExField *key, const GPtrArray *list, GHashTable *named, void *data)
{
    const int64_t wanted = ex_field_get_int(key, data);
    bool is_free = wanted >= key->min;
    int64_t highest = 0;

    for (guint i = 0; i < list->len; i++) {
        const int64_t other = ex_field_get_int(key, g_ptr_array_index(list, i));

        is_free &= other != wanted;
        highest = MAX(highest, other);
    }
    if (!is_free)
        ex_field_set_int(key, data, ex_story_skip_named(named, highest + 1));
}

char *ex_thing_cut_stem(const char *id)
{
    const char *dash = strrchr(id, '-');
    const bool is_numbered =
        dash && dash > id && dash[1] && strspn(dash + 1, "0123456789") == strlen(dash + 1);

    return g_strndup(id, MIN(is_numbered ? (size_t)(dash - id) : strlen(id), LONGEST_STEM));
}

static void name_afresh(const ExField *key, const GPtrArray *list, GHashTable *named, void *data,
                        const char *fallback)
{
    char **id = &EX_SLOT(char *, key, data);
    g_autofree char *stem = ex_thing_cut_stem(*id ? *id : fallback);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < list->len; i++)
        g_hash_table_add(taken, EX_SLOT(char *, key, g_ptr_array_index(list, i)));
    if (*id && !g_hash_table_contains(taken, *id))
        return;
    for (guint number = *id ? 2 : 1;
         !*id || g_hash_table_contains(taken, *id) || g_hash_table_contains(named, *id); number++) {
        g_free(*id);
        *id = g_strdup_printf("%s-%u", stem, number);
    }
}

/* The ids that the story of any mission within reach of @owner gives for @record. */
static GHashTable *list_named(const ExCampaign *campaign, const ExFile *owner, const ExRecord *record)
{
    GHashTable *all = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        if (file->record != &ex_mission_record || !file->data ||
            !ex_subject_reaches(&(ExSubject){record, .scope = owner}, file))
            continue;

        g_autoptr(GHashTable) named = ex_story_list_named(file->data, record);
        g_autofree const char **ids = (const char **)g_hash_table_get_keys_as_array(named, NULL);
        for (const char **id = ids; *id; id++)
            g_hash_table_add(all, g_strdup(*id));
    }
    return all;
}

char *ex_edit_add_thing(ExDocument *document, const char *owner, const char *key, const void *data,
                        const char *stem, GError **error)
{
    ExLocation location;

    if (!ex_address_resolve(ex_document_get_campaign(document), owner, &location, error))
        return NULL;

    const ExField *field = ex_record_find_field(location.record, key, NULL);
    const ExRecord *record = field->to;
    const GPtrArray *list = EX_SLOT(GPtrArray *, field, location.data);
    g_autoptr(GHashTable) named = list_named(ex_document_get_campaign(document), location.file, record);
    void *copy = ex_record_copy(record, data);
    if (record->fields[0].is_key && record->fields[0].kind == &ex_kind_int)
        number_afresh(&record->fields[0], list, named, copy);
    else if (record->fields[0].is_key)
        name_afresh(&record->fields[0], list, named, copy, stem ? stem : record->name);

    g_autofree char *id =
        record->fields[0].is_key ? ex_record_dup_key(record, copy) : g_strdup_printf("%u", list->len);
    g_autoptr(ExValue) item = ex_record_write(record, copy);
    ex_record_free(record, copy);
    return ex_document_insert(document, owner, key, item, error) ? g_strjoin("/", owner, key, id, NULL)
                                                                 : NULL;
}

bool ex_edit_set_area(ExDocument *document, const char *address, ExRect area, GError **error)
{
    ExLocation location;

    if (!ex_address_resolve(ex_document_get_campaign(document), address, &location, error))
        return false;

    const ExRecord *record = location.record;
    /* A shallow twin, which owns nothing. */
    g_autofree void *twin = g_memdup2(location.data, record->size);
    bool valid = true;
    ex_record_set_area(record, twin, area);
    ex_document_begin(document, _("Move"));
    for (const ExField *field = record->fields; valid && field < record->fields + record->n_fields; field++) {
        g_autoptr(ExValue) value = field->position != EX_POSITION_NONE ? ex_field_write(field, twin) : NULL;

        valid = !value || ex_document_set(document, address, field->key, value, error);
    }
    return ex_document_finish(document, valid);
}
