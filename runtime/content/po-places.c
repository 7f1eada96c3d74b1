#include "content/po-places.h"

#include "base/files.h"
#include "base/package.h"
#include "base/program.h"

#include <string.h>

#define EXTENSION ".po"

char *ex_language_normalize(const char *code)
{
    g_autoptr(GRegex) regex = g_regex_new("^([a-z]{2,3})(?:[_-]([a-z]{4}))?(?:[_-]([a-z]{2}|[0-9]{3}))?"
                                          "(?:\\.(?:utf|iso)[a-z0-9-]+)?(@[a-z]{1,16})?\\z",
                                          G_REGEX_RAW, 0, NULL);
    g_autofree char *small = g_ascii_strdown(code, -1);
    g_autoptr(GMatchInfo) match = NULL;

    if (!g_regex_match(regex, small, 0, &match))
        return NULL;

    g_autofree char *spaced = g_match_info_expand_references(match, "\\1_\\u\\2_\\U\\3\\E", NULL);
    g_autofree char *variant = g_match_info_expand_references(match, "\\4", NULL);
    g_auto(GStrv) parts = g_strsplit(spaced, "_", -1);
    return g_strconcat(parts[0], *parts[1] ? "_" : "", parts[1], *parts[2] ? "_" : "", parts[2], variant,
                       NULL);
}

static void place_free(gpointer data)
{
    ExPoPlace *place = data;

    g_free(place->language);
    g_free(place->path);
    g_free(place);
}

/* Takes @language, and adds nothing if that is NULL. */
static void add_place(GPtrArray *places, char *language, const char *path)
{
    if (language)
        g_ptr_array_add(places, g_memdup2(&(ExPoPlace){language, g_strdup(path)}, sizeof(ExPoPlace)));
}

static int compare_places(gconstpointer a, gconstpointer b)
{
    return strcmp((*(const ExPoPlace *const *)a)->path, (*(const ExPoPlace *const *)b)->path);
}

/* The name of a catalog without its folder and extension, or NULL for another kind of file. */
static char *dup_title(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    const char *extension = strrchr(name, '.');

    return extension && g_ascii_strcasecmp(extension, EXTENSION) == 0
               ? g_strndup(name, (size_t)(extension - name))
               : NULL;
}

/* A field of the header of a catalog that may be broken further on. */
static char *peek(const char *text, const char *field)
{
    g_autofree char *pattern = g_strdup_printf("\"%s: *([\\w@.-]+)", field);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    return text && g_regex_match(regex, text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
}

/* Its name says, or else its header. */
static char *find_language(const char *name, const char *text)
{
    char *language = ex_language_normalize(name);
    g_autofree char *declared = language ? NULL : peek(text, "Language");

    return declared ? ex_language_normalize(declared) : language;
}

char *ex_package_dup_stem(const char *path)
{
    return g_strndup(path, strlen(path) - (ex_path_names_package(path) ? strlen(EX_PACKAGE_EXTENSION) : 0));
}

/* A folder of downloads may hold the catalogs of other packages too. One is this package's if its header says
 * so, if it is named after it, or if nothing says whose it is. */
static char *find_language_beside(const char *path, const char *package_name, const char *id)
{
    g_autofree char *title = dup_title(path);
    g_autoptr(GBytes) bytes = title ? ex_file_read(path, NULL) : NULL;
    g_autofree char *text = bytes ? ex_po_decode(bytes, &(guint){0}, NULL) : NULL;
    g_autofree char *owner = peek(text, EX_PO_CAMPAIGN_FIELD);

    if (!title || (owner && g_strcmp0(owner, id) != 0))
        return NULL;

    const char *rest = g_str_has_prefix(title, package_name) ? title + strlen(package_name) : NULL;
    if (rest && !*rest)
        return find_language("", text);

    char *language = ex_language_normalize(rest && strchr("._-", *rest) ? rest + 1 : title);
    return language || !owner ? language : find_language("", text);
}

static void add_places_in(GPtrArray *places, const char *folder, const char *package_name, const char *id)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(place_free);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);

    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);

        add_place(found, find_language_beside(path, package_name, id), path);
    }
    g_ptr_array_sort(found, compare_places);
    g_ptr_array_extend_and_steal(places, g_steal_pointer(&found));
}

GPtrArray *ex_package_list_po(const char *path, const char *id)
{
    GPtrArray *places = g_ptr_array_new_with_free_func(place_free);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *stem = ex_package_dup_stem(absolute);
    g_autofree char *name = g_path_get_basename(stem);
    g_autofree char *folder = g_path_get_dirname(absolute);
    g_autofree char *inner = g_build_filename(folder, EX_PO_FOLDER, NULL);

    add_places_in(places, folder, name, id);
    add_places_in(places, inner, name, id);
    return places;
}

GPtrArray *ex_campaign_list_po(const ExCampaign *campaign)
{
    const char *package = ex_store_get_package(campaign->store);
    GPtrArray *places = package ? ex_package_list_po(package, campaign->manifest->id)
                                : g_ptr_array_new_with_free_func(place_free);
    GPtrArray *own = g_ptr_array_new_with_free_func(place_free);

    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);
        g_autofree char *title = file->record == &ex_po_file_record ? dup_title(file->path) : NULL;

        if (title)
            add_place(own, find_language(title, ex_campaign_get_text(campaign, file->path)), file->path);
    }
    g_ptr_array_sort(own, compare_places);
    g_ptr_array_extend_and_steal(places, own);
    return places;
}

/* @bytes is NULL if they could not be read, for the reason @failure. */
static ExPo *read_bytes(GBytes *bytes, const GError *failure, const char *language, const char *path,
                        ExProblems *problems)
{
    g_autofree char *shown = g_filename_display_name(path);
    g_autoptr(ExProblems) found = problems ? g_ptr_array_ref(problems) : ex_problems_new();
    ExTextFile *file = bytes ? ex_contents_read(&ex_po_file_record, bytes, shown, found) : NULL;
    ExPo *po = file ? ex_po_read(file->text ? file->text : "", language, shown, found) : NULL;

    if (!bytes)
        ex_problems_add(found, EX_SEVERITY_ERROR, shown, 0, "%s", failure->message);
    ex_record_free(&ex_po_file_record, file);
    return po;
}

ExPo *ex_campaign_read_po(const ExCampaign *campaign, const ExPoPlace *place, ExProblems *problems)
{
    const char *text = ex_campaign_get_text(campaign, place->path);

    if (text)
        return ex_po_read(text, place->language, place->path, problems);

    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_path_is_absolute(place->path)
                                  ? ex_file_read(place->path, &error)
                                  : ex_store_read(campaign->store, place->path, &error);
    return read_bytes(bytes, error, place->language, place->path, problems);
}

static ExPo *read_from_store(const ExStore *store, const char *language, ExProblems *problems)
{
    g_autofree char *path = g_strconcat(EX_PO_FOLDER "/", language, EXTENSION, NULL);

    if (!ex_store_has(store, path))
        return NULL;

    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = ex_store_read(store, path, &error);
    g_autofree char *full = g_build_filename(ex_store_get_root(store), path, NULL);
    return read_bytes(bytes, error, language, full, problems);
}

static void add_catalogs_of(GPtrArray *catalogs, const ExStore *store, GStrv variants, ExProblems *problems)
{
    for (; *variants; variants++) {
        ExPo *po = read_from_store(store, *variants, problems);

        if (po)
            g_ptr_array_add(catalogs, po);
    }
}

GPtrArray *ex_campaign_read_stock_po(const ExCampaign *campaign, const char *language, ExProblems *problems)
{
    GPtrArray *catalogs = g_ptr_array_new_with_free_func((GDestroyNotify)ex_po_free);
    g_auto(GStrv) variants = g_get_locale_variants(language);

    for (guint i = campaign->library_stores->len; i > 0; i--)
        add_catalogs_of(catalogs, g_ptr_array_index(campaign->library_stores, i - 1), variants, problems);
    for (guint i = 0; i < campaign->manifest->plugins->len; i++) {
        g_autofree char *folder =
            g_strconcat("plugins/", g_ptr_array_index(campaign->manifest->plugins, i), NULL);
        g_autofree char *installed = ex_program_data_path(folder);
        g_autoptr(ExStore) own = ex_store_enter(campaign->store, folder);
        g_autoptr(ExStore) stock = ex_store_new(installed);

        add_catalogs_of(catalogs, own ? own : stock, variants, problems);
    }
    return catalogs;
}
