#include "document/makeup.h"

#include "base/program.h"
#include "base/text.h"
#include "document/own-types.h"
#include "schema/format.h"

#include <string.h>

static void library_free(gpointer library)
{
    ex_record_free(&ex_library_use_record, library);
}

static int compare_libraries(gconstpointer a, gconstpointer b)
{
    const ExLibraryUse *first = *(const ExLibraryUse *const *)a;
    const ExLibraryUse *second = *(const ExLibraryUse *const *)b;
    const int by_id = strcmp(first->id, second->id);

    return by_id != 0 ? by_id : first->version - second->version;
}

GPtrArray *ex_libraries_list_installed(void)
{
    const ExField *version_field = ex_record_find_field(&ex_library_use_record, "version", NULL);
    g_autofree char *path = ex_program_data_path("library");
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    GPtrArray *libraries = g_ptr_array_new_with_free_func(library_free);

    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        const char *dash = strrchr(name, '-');
        gint64 version = 0;

        if (!dash || !ex_text_is_id(name) ||
            !g_ascii_string_to_signed(dash + 1, 10, version_field->min, version_field->max, &version, NULL))
            continue;

        ExLibraryUse *library = ex_record_new(&ex_library_use_record);
        library->id = g_strndup(name, (gsize)(dash - name));
        library->version = (int32_t)version;
        g_ptr_array_add(libraries, library);
    }
    g_ptr_array_sort(libraries, compare_libraries);
    return libraries;
}

bool ex_campaign_uses_library(const ExCampaign *campaign, const ExLibraryUse *library)
{
    for (guint i = 0; i < campaign->manifest->libraries->len; i++) {
        if (compare_libraries(&campaign->manifest->libraries->pdata[i], &library) == 0)
            return true;
    }
    return false;
}

bool ex_edit_use_library(ExDocument *document, const ExLibraryUse *library, bool used, GError **error)
{
    const GPtrArray *present = ex_document_get_campaign(document)->manifest->libraries;
    g_autoptr(ExValue) wanted = ex_value_new_list();

    if (used == ex_campaign_uses_library(ex_document_get_campaign(document), library))
        return true;
    for (guint i = 0; i < present->len; i++) {
        if (!ex_record_same_key(&ex_library_use_record, g_ptr_array_index(present, i), library))
            ex_value_append(wanted, ex_record_write(&ex_library_use_record, g_ptr_array_index(present, i)));
    }
    if (used)
        ex_value_append(wanted, ex_record_write(&ex_library_use_record, library));
    ex_document_begin(document, _("Change Libraries"));
    return ex_document_finish(document,
                              ex_document_force(document, EX_MANIFEST_ADDRESS, "libraries", wanted, error));
}

bool ex_edit_list_id(ExDocument *document, const char *address, const char *key, const char *id, bool listed,
                     GError **error)
{
    ExLocation location;

    if (!ex_address_resolve(ex_document_get_campaign(document), address, &location, error))
        return false;

    const ExField *field = ex_record_find_field(location.record, key, NULL);
    const GPtrArray *present = EX_SLOT(GPtrArray *, field, location.data);
    g_autofree char *label = g_strdup_printf(_("Change %s"), _(field->label));
    g_autoptr(ExValue) wanted = ex_value_new_list();
    for (guint i = 0; i < present->len; i++) {
        if (!g_str_equal(g_ptr_array_index(present, i), id))
            ex_value_append(wanted, ex_value_new_text(g_ptr_array_index(present, i)));
    }
    if (listed)
        ex_value_append(wanted, ex_value_new_text(id));
    ex_document_begin(document, label);
    return ex_document_finish(document, ex_document_set(document, address, key, wanted, error));
}

guint ex_type_file_count(const ExTypeFile *types)
{
    guint count = 0;

    for (size_t i = 0; i < ex_type_file_record.n_fields; i++)
        count += EX_SLOT(GPtrArray *const, &ex_type_file_record.fields[i], types)->len;
    return count;
}

bool ex_edit_add_type_file(ExDocument *document, const char *name, ExTypeFile *types, GError **error)
{
    g_autofree char *stem = ex_text_to_id(name, "types");
    g_autofree char *id = g_strdup(stem);

    for (int number = 2; ex_campaign_find_file(ex_document_get_campaign(document), &ex_type_file_record, id);
         number++) {
        g_free(id);
        id = g_strdup_printf("%s-%d", stem, number);
    }
    ex_document_begin(document, _("Add Type File"));
    return ex_document_finish(
        document, ex_document_put_file(document, &ex_type_file_record, id,
                                       types ? types : ex_record_new(&ex_type_file_record), error));
}

static bool check_ids_are_free(const ExCampaign *campaign, const ExTypeFile *types, GError **error)
{
    for (size_t f = 0; f < ex_type_file_record.n_fields; f++) {
        const ExField *field = &ex_type_file_record.fields[f];
        const GPtrArray *list = EX_SLOT(GPtrArray *const, field, types);

        for (guint i = 0; i < list->len; i++) {
            const ExType *type = g_ptr_array_index(list, i);

            if (ex_type_get_origin(campaign, field->to, type->id) >= EX_ORIGIN_CHANGED)
                return ex_fail(error, EX_ERROR_EXISTS,
                               _("this campaign has its own “%s” already; rename that first"), type->id);
        }
    }
    return true;
}

typedef struct {
    const ExCampaign *campaign;
    const ExStore *source;
    GArray *changes;
    GHashTable *seen;
} Gathering;

static void change_clear(gpointer data)
{
    g_bytes_unref(((ExFileChange *)data)->contents);
}

/* A file that neither campaign has is a library's, or else a listed problem. */
static void gather(const ExTextUse *use, gpointer data)
{
    const Gathering *gathering = data;
    const bool is_wanted = use->field->kind == &ex_kind_path &&
                           !ex_store_has(gathering->campaign->store, use->text) &&
                           g_hash_table_add(gathering->seen, (gpointer)use->text);
    GBytes *contents = is_wanted ? ex_store_read(gathering->source, use->text, NULL) : NULL;

    if (contents)
        g_array_append_vals(gathering->changes, &(ExFileChange){use->text, contents}, 1);
}

static bool copy_named_files(const ExCampaign *campaign, const ExStore *source, const ExTypeFile *types,
                             GError **error)
{
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(ExFileChange));
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

    g_array_set_clear_func(changes, change_clear);
    ex_record_foreach_text(&ex_type_file_record, types, gather,
                           &(Gathering){campaign, source, changes, seen});
    return changes->len == 0 ||
           ex_store_commit(campaign->store, (const ExFileChange *)(gpointer)changes->data, changes->len,
                           error);
}

ExTypeFile *ex_type_file_fetch(const ExCampaign *campaign, const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *root = g_path_get_dirname(folder);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *shown = g_filename_display_name(name);
    g_autoptr(ExStore) beside = ex_store_new(folder);
    g_autoptr(ExStore) source = ex_store_new(root);
    g_autoptr(ExProblems) problems = ex_problems_new();
    g_autoptr(GBytes) bytes = ex_store_read(beside, name, error);
    ExTypeFile *types = bytes ? ex_format_read(&ex_type_file_record, bytes, shown, problems) : NULL;

    if (bytes && !types) {
        ex_problem_to_error(ex_problems_find_error(problems, NULL), error);
        return NULL;
    }
    if (types &&
        (ex_type_file_count(types) > 0 || ex_fail(error, EX_ERROR_INVALID, _("there are no types in it"))) &&
        check_ids_are_free(campaign, types, error) && copy_named_files(campaign, source, types, error))
        return types;
    g_prefix_error(error, "%s: ", shown);
    ex_record_free(&ex_type_file_record, types);
    return NULL;
}
