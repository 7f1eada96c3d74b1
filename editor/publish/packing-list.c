#include "publish/packing-list.h"

#include "base/package.h"
#include "base/zip.h"
#include "content/libraries.h"
#include "content/playthrough.h"
#include "publish/site-folder.h"

#include <string.h>

/* What editors, file managers and merges leave behind, and earlier exports. Stores list no hidden files. */
#define CLUTTER \
    "(^|/)(__MACOSX/|#[^/]*#$|Thumbs\\.db$|desktop\\.ini$|Icon\\r$)|" \
    "(~|\\.(bak|backup|old|orig|rej|swp|tmp|blend[0-9]+)|\\" EX_PACKAGE_EXTENSION ")$"

typedef struct {
    const ExCampaign *campaign;
    GHashTable *needed; /* paths */
} Search;

static void note_path(const ExTextUse *use, gpointer data)
{
    const Search *search = data;

    if (use->field->kind == &ex_kind_path && ex_store_has(search->campaign->store, use->text))
        g_hash_table_add(search->needed, (gpointer)use->text);
}

/* The set borrows its paths. */
static GHashTable *find_needed(const ExCampaign *campaign)
{
    Search search = {campaign, g_hash_table_new(g_str_hash, g_str_equal)};

    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        if (ex_file_is_playthrough(file))
            continue;
        g_hash_table_add(search.needed, file->path);
        if (file->data)
            ex_record_foreach_text(file->record, file->data, note_path, &search);
    }
    return search.needed;
}

void ex_packed_file_report(const ExPackedFile *file, const char *cause, ExProblems *problems)
{
    g_autofree char *shown = g_filename_display_name(file->name);

    if (file->is_needed)
        ex_problems_add(problems, EX_SEVERITY_ERROR, shown, 0, _("this cannot go into a package: %s"), cause);
    else
        ex_problems_add(problems, EX_SEVERITY_WARNING, shown, 0, _("this is left out of the package: %s"),
                        cause);
}

/* Why a reader would refuse this name or take it for another, or NULL. */
static const char *find_fault(const char *name)
{
    if (!g_utf8_validate(name, -1, NULL))
        return _("its name is not in UTF-8");
    if (strlen(name) > EX_MAX_PACKAGE_PATH)
        return _("its path is too long");
    if (g_regex_match_simple("^[A-Za-z]:|[\\\\\\x01-\\x1f\\x7f]", name, G_REGEX_RAW, 0))
        return _("its name has a backslash, a drive letter or a control character");
    return NULL;
}

static void add(GArray *files, const ExStore *store, const char *folder, const char *path, bool is_needed,
                ExProblems *problems)
{
    char *name = g_build_path("/", folder, path, NULL);
    const ExPackedFile file = {name, name + strlen(name) - strlen(path), store, is_needed};
    const char *fault = find_fault(name);

    if (fault) {
        ex_packed_file_report(&file, fault, problems);
        g_free(name);
        return;
    }
    g_array_append_val(files, file);
}

/* A library's files are listed with the library, and not at all if it is no longer used. */
static void add_own(GArray *files, const ExCampaign *campaign, const GRegex *clutter, ExProblems *problems)
{
    g_autoptr(GHashTable) needed = find_needed(campaign);
    g_autofree const char **named = (const char **)g_hash_table_get_keys_as_array(needed, NULL);
    g_autoptr(GPtrArray) paths = ex_store_list(campaign->store, "");
    g_autoptr(GHashTable) of_sites = ex_site_folders_find_files(campaign->store, paths);

    for (const char **path = named; *path; path++)
        add(files, campaign->store, "", *path, true, problems);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = g_ptr_array_index(paths, i);

        if (!g_hash_table_contains(needed, path) && !g_hash_table_contains(of_sites, path) &&
            !ex_path_is_in_library(path) && !ex_path_is_of_playthroughs(path) &&
            !g_regex_match(clutter, path, 0, NULL))
            add(files, campaign->store, "", path, false, problems);
    }
}

static void add_libraries(ExPackingList *list, const ExCampaign *campaign, const GRegex *clutter,
                          ExProblems *problems)
{
    const GPtrArray *uses = campaign->manifest->libraries;

    for (guint i = 0; i < uses->len; i++) {
        g_autofree char *folder = ex_library_use_get_folder(g_ptr_array_index(uses, i));
        ExStore *store = ex_library_use_open(g_ptr_array_index(uses, i), campaign->store, NULL);

        /* One that is missing is among the campaign's problems. */
        if (!store)
            continue;
        g_ptr_array_add(list->libraries, store);

        g_autoptr(GPtrArray) paths = ex_store_list(store, "");
        for (guint n = 0; n < paths->len; n++) {
            if (!g_regex_match(clutter, g_ptr_array_index(paths, n), 0, NULL))
                add(list->files, store, folder, g_ptr_array_index(paths, n), true, problems);
        }
    }
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(((const ExPackedFile *)a)->name, ((const ExPackedFile *)b)->name);
}

static void packed_file_clear(gpointer data)
{
    g_free(((ExPackedFile *)data)->name);
}

ExPackingList *ex_packing_list_new(const ExCampaign *campaign, ExProblems *problems)
{
    ExPackingList *list = g_new(ExPackingList, 1);
    GArray *files = g_array_new(FALSE, FALSE, sizeof(ExPackedFile));
    g_autoptr(GRegex) clutter = g_regex_new(CLUTTER, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);

    *list = (ExPackingList){files, g_ptr_array_new_with_free_func((GDestroyNotify)ex_store_free)};
    g_array_set_clear_func(files, packed_file_clear);
    add_own(files, campaign, clutter, problems);
    add_libraries(list, campaign, clutter, problems);
    g_array_sort(files, compare_names);
    /* A campaign may name a file in the folder of its own library. */
    for (guint i = files->len; i-- > 1;) {
        if (compare_names(&g_array_index(files, ExPackedFile, i),
                          &g_array_index(files, ExPackedFile, i - 1)) == 0)
            g_array_remove_index(files, i);
    }
    return list;
}

void ex_packing_list_free(ExPackingList *list)
{
    g_array_unref(list->files);
    g_ptr_array_unref(list->libraries);
    g_free(list);
}
