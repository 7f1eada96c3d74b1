#include "document/subject.h"

#include "base/text.h"
#include "content/building.h"
#include "content/cutscene.h"
#include "content/playthrough.h"
#include "content/variable.h"
#include "document/own-types.h"
#include "document/variables.h"

#include <string.h>

#define GROUPS_KEY "groups"

void ex_subject_clear(ExSubject *subject)
{
    g_free(subject->id);
    g_free(subject->address);
    *subject = (ExSubject){0};
}

char *ex_address_of_any_type(const ExRecord *record, const char *id)
{
    return g_strconcat(ex_type_get_list(record)->key, "/", id, NULL);
}

char *ex_address_get_type(const char *address, const ExRecord **record)
{
    g_auto(GStrv) parts = g_strsplit(address, "/", -1);
    const guint first = g_strcmp0(parts[0], "types") == 0 ? 2 : 0;
    const ExField *list = g_strv_length(parts) >= first + 2 && !strchr(parts[first + 1], '.')
                              ? ex_record_find_field(&ex_type_file_record, parts[first], NULL)
                              : NULL;

    *record = list ? list->to : NULL;
    return list ? g_strdup(parts[first + 1]) : NULL;
}

bool ex_subject_reaches(const ExSubject *subject, const ExFile *file)
{
    const ExFile *scope = subject->scope;
    const ExMission *mission = file->record == &ex_mission_record ? file->data : NULL;

    if (!scope || file == scope)
        return true;
    if (file->record == &ex_playthrough_record && file->data && subject->campaign) {
        const ExFile *played = ex_campaign_find_file(subject->campaign, &ex_mission_record,
                                                     ((const ExPlaythrough *)file->data)->chapter);

        return played && ex_subject_reaches(subject, played);
    }
    if (mission && scope->record == &ex_map_record)
        return (subject->record == &ex_building_record || subject->record == &ex_region_record) &&
               g_ascii_strcasecmp(mission->map, scope->id) == 0;
    return mission && scope->record == &ex_manifest_record && subject->record == &ex_variable_record &&
           subject->id && ex_variable_find(subject->campaign, mission, subject->id, NULL) == subject->data;
}

bool ex_file_check_name(const ExCampaign *campaign, const ExFile *file, const ExField *field, const char *id,
                        GError **error)
{
    const GPtrArray *items = NULL;
    ExGuess guess = {.typed = id};

    if (field->names == &ex_variable_record && file->record == &ex_mission_record)
        return ex_variable_find(campaign, file->data, id, error) != NULL;
    for (size_t i = 0; i < file->record->n_fields; i++) {
        if (file->record->fields[i].kind == &ex_kind_list && file->record->fields[i].to == field->names)
            items = EX_SLOT(GPtrArray *, &file->record->fields[i], file->data);
    }
    if (!items)
        return true;
    for (guint i = 0; i < items->len; i++) {
        if (ex_record_has_key(field->names, g_ptr_array_index(items, i), id))
            return true;
    }
    for (guint i = 0; i < items->len; i++)
        ex_guess_offer(&guess, EX_SLOT(char *, &field->names->fields[0], g_ptr_array_index(items, i)));

    g_autofree char *hint = ex_guess_hint(&guess);
    g_autofree char *kind = g_utf8_strdown(_(field->names->label), -1);
    return ex_fail(error, EX_ERROR_NOT_FOUND, _("there is no %s “%s”%s"), kind, id, hint);
}

static bool is_block(const ExRecord *record)
{
    return record == &ex_when_record || record == &ex_test_record || record == &ex_step_record ||
           record == &ex_aim_record;
}

const ExField *ex_record_get_id_field(const ExRecord *record)
{
    /* Their names are those of functions and parameters. */
    if (is_block(record) || record == &ex_operand_record)
        return NULL;
    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        if ((field->is_key || field->kind == &ex_kind_id) && !field->to && !field->names)
            return field;
    }
    return NULL;
}

const ExField *ex_record_get_name_field(const ExRecord *record)
{
    const ExField *field =
        ex_record_find_field(record, record == &ex_mission_record ? "title" : "name", NULL);

    return field && field->kind == &ex_kind_text ? field : NULL;
}

static char *dup_id(const ExRecord *record, const void *data)
{
    const ExField *field = ex_record_get_id_field(record);

    if (!field && record == &ex_operand_record)
        return NULL;
    return field && !field->is_key ? g_strdup(EX_SLOT(char *const, field, data))
                                   : ex_record_dup_key(record, data);
}

static bool resolve_type(const ExCampaign *campaign, const ExRecord *record, const char *id,
                         ExSubject *subject, GError **error)
{
    const void *type = ex_campaign_find(campaign, record, id, error);

    if (type)
        *subject = (ExSubject){record, g_strdup(id), NULL, type, ex_address_of_type(campaign, record, id)};
    return type != NULL;
}

/* A group, or a region that is not listed. */
static bool resolve_name(const ExCampaign *campaign, char **parts, ExSubject *subject)
{
    const bool is_group = g_str_equal(parts[0], "missions") && g_str_equal(parts[2], GROUPS_KEY);
    const bool is_region = g_str_equal(parts[0], "maps") && g_str_equal(parts[2], "regions") &&
                           g_ascii_string_to_unsigned(parts[3], 10, 0, EX_REGIONS - 1, NULL, NULL);
    const ExFile *file =
        ex_campaign_find_file(campaign, is_group ? &ex_mission_record : &ex_map_record, parts[1]);

    if (!file || !file->data || !(is_group || is_region))
        return false;
    *subject = (ExSubject){is_group ? &ex_group_name_record : &ex_region_record,
                           g_ascii_strdown(parts[3], -1), file};
    return true;
}

bool ex_subject_resolve(const ExCampaign *campaign, const char *address, ExSubject *subject, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(address, "/", -1);
    const guint depth = g_strv_length(parts);
    const ExRecord *kind = NULL;
    g_autofree char *type = ex_address_get_type(address, &kind);
    g_autoptr(GError) failure = NULL;
    ExLocation location;

    if (type && depth == 2)
        return resolve_type(campaign, kind, type, subject, error);
    if (ex_address_resolve(campaign, address, &location, &failure)) {
        const bool is_file = location.data == location.file->data;

        *subject = (ExSubject){location.record,
                               is_file ? g_strdup(location.file->id) : dup_id(location.record, location.data),
                               is_file || ex_type_get_list(location.record) ? NULL : location.file,
                               location.data,
                               g_strdup(address),
                               campaign};
        return true;
    }
    if (depth == 4 && resolve_name(campaign, parts, subject))
        return true;
    if (depth > 0 && strchr(parts[depth - 1], '.') && !g_str_has_suffix(address, ".json")) {
        subject->id = g_strdup(address);
        return true;
    }
    g_propagate_error(error, g_steal_pointer(&failure));
    return false;
}

static char *describe(const char *kind, const char *number, const char *name)
{
    if (number && name)
        /* Translators: as in: Character 12 “Aaron”. */
        return g_strdup_printf(_("%s %s “%s”"), kind, number, name);
    /* Translators: as in: Routine “patrol”. */
    return name ? g_strdup_printf(_("%s “%s”"), kind, name) : g_strjoin(" ", kind, number, NULL);
}

static char *describe_block(const ExRecord *record, const ExBlock *block, guint index)
{
    g_autofree char *number = g_strdup_printf("%u", index + 1);
    g_autofree char *words = g_strdelimit(g_strdup(block->name), "_", ' ');

    return describe(_(record->label), number, words);
}

static char *describe_clip(const ExSceneClip *clip)
{
    enum {
        MOST_CHARACTERS = 30
    };
    const bool is_long = clip->text && g_utf8_strlen(clip->text, -1) > MOST_CHARACTERS;
    g_autofree char *start =
        is_long ? g_utf8_substring(clip->text, 0, MOST_CHARACTERS) : g_strdup(clip->text);
    g_autofree char *words = start ? g_strconcat(start, is_long ? "…" : "", NULL) : NULL;
    g_autofree char *number = g_strdup_printf("%d", clip->id);

    return describe(_(ex_clip_kind_choices[clip->kind].label), number, words);
}

char *ex_record_describe(const ExRecord *record, const void *data, guint index)
{
    if (is_block(record))
        return describe_block(record, data, index);
    if (record == &ex_scene_clip_record)
        return describe_clip(data);

    const ExField *name_field = ex_record_get_name_field(record);
    const char *own_name = name_field ? EX_SLOT(char *const, name_field, data) : NULL;
    const char *name =
        !own_name && record == &ex_placement_record ? ((const ExPlacement *)data)->cast : own_name;
    g_autofree char *id = dup_id(record, data);
    g_autofree char *place = id ? NULL : g_strdup_printf("%u", index + 1);

    if (ex_type_get_list(record))
        return describe(_(record->label), NULL, ex_type_get_label(data));
    if (!id || (record->fields[0].is_key && record->fields[0].kind == &ex_kind_int))
        return describe(_(record->label), id ? id : place, name);
    return describe(_(record->label), NULL, name ? name : id);
}

char *ex_file_describe(const ExFile *file)
{
    const char *title = file->record == &ex_mission_record ? ((const ExMission *)file->data)->title : NULL;

    if (title || file->record == &ex_manifest_record)
        return g_strdup(title ? title : _(file->record->label));
    return describe(_(file->record->label), NULL, file->id);
}

char *ex_subject_describe(const ExSubject *subject)
{
    const ExRecord *record = subject->record;

    if (!record)
        return g_strdup(subject->id);
    if (!subject->data || record == &ex_map_record || record == &ex_mission_record)
        return describe(_(record->label), NULL, subject->id);
    return subject->id ? ex_record_describe(record, subject->data, 0) : g_strdup(_(record->label));
}

typedef struct {
    GPtrArray *addresses;
    GHashTable *listed;
    const ExFile *file; /* NULL within a type */
} Listing;

/* Takes @address. */
static void list_once(Listing *listing, char *address)
{
    if (g_hash_table_contains(listing->listed, address)) {
        g_free(address);
        return;
    }
    g_hash_table_add(listing->listed, address);
    g_ptr_array_add(listing->addresses, address);
}

static void list_named(const ExTextUse *use, gpointer data)
{
    Listing *listing = data;
    const ExField *field = use->field;
    const bool is_name = g_str_equal(field->key, "name") && field->kind == &ex_kind_text;
    /* Other fields of this kind name functions, parameters or moods. */
    const bool is_id =
        field->kind == &ex_kind_id &&
        (g_str_equal(field->key, "id") || field == ex_record_get_id_field(&ex_placed_sound_record));

    if (field->kind == &ex_kind_path) {
        list_once(listing, g_strdup(use->text));
    } else if (field->names == &ex_group_name_record) {
        g_autofree char *inner = g_strconcat(GROUPS_KEY "/", use->text, NULL);

        list_once(listing, ex_address_of_file(listing->file, inner));
    } else if (listing->file && (is_name || is_id)) {
        list_once(listing, ex_address_of_file(listing->file, use->address));
    }
}

static void list_type(const ExRecord *record, const ExType *type, gpointer listing)
{
    list_once(listing, ex_address_of_any_type(record, type->id));
}

static void list_files_of_type(const ExRecord *record, const ExType *type, gpointer listing)
{
    ex_record_foreach_text(record, type, list_named, listing);
}

GPtrArray *ex_campaign_list_subjects(const ExCampaign *campaign)
{
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) paths = ex_store_list(campaign->store, "");
    Listing listing = {g_ptr_array_new_with_free_func(g_free), listed, NULL};

    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = listing.file = g_ptr_array_index(campaign->files, i);

        if (file->data && (file->record == &ex_mission_record || file->record == &ex_map_record)) {
            list_once(&listing, ex_address_of_file(file, ""));
            ex_record_foreach_text(file->record, file->data, list_named, &listing);
        }
    }
    for (guint i = 0; i < campaign->manifest->variables->len; i++)
        list_once(&listing, ex_address_of_variable(
                                NULL, ((const ExVariable *)campaign->manifest->variables->pdata[i])->id));
    listing.file = NULL;
    ex_campaign_foreach_type(campaign, list_type, &listing);
    ex_campaign_foreach_type(campaign, list_files_of_type, &listing);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = g_ptr_array_index(paths, i);

        if (g_utf8_validate(path, -1, NULL) && strchr(path, '.') && !g_str_has_suffix(path, ".json"))
            list_once(&listing, g_strdup(path));
    }
    return listing.addresses;
}
