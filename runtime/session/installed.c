#include "session/installed.h"

#include "base/files.h"
#include "base/package.h"
#include "base/program.h"
#include "base/staged-file.h"
#include "base/text.h"
#include "content/campaign.h"
#include "content/po-places.h"
#include "schema/format.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

enum {
    MOST_PLAYED = 8,
    BLOCK_SIZE = 1024 * 1024,
};

/* Of the time that installing takes. */
#define CHECKING_SHARE 0.5

static ExManifest *read_manifest(const char *path, GError **error)
{
    g_autoptr(ExStore) store = g_file_test(path, G_FILE_TEST_IS_DIR)
                                   ? ex_store_new(path)
                                   : ex_store_open_package(path, EX_MANIFEST_FILE, error);
    g_autoptr(GBytes) bytes = store ? ex_store_read(store, EX_MANIFEST_FILE, error) : NULL;
    ExManifest *manifest =
        bytes ? ex_format_parse(&ex_manifest_record, bytes, EX_MANIFEST_FILE, error) : NULL;

    if (store && !bytes)
        g_prefix_error(error, "%s: ", EX_MANIFEST_FILE);
    return manifest;
}

ExListing *ex_listing_read(const char *path)
{
    g_autoptr(GError) error = NULL;
    ExListing *listing = g_new0(ExListing, 1);
    ExManifest *manifest = read_manifest(path, &error);

    listing->path = g_canonicalize_filename(path, NULL);
    if (error) {
        /* A list shows which file it is. */
        g_autofree char *shown = g_filename_display_name(path);
        g_autofree char *prefix = g_strconcat(shown, ": ", NULL);

        listing->title = g_filename_display_basename(path);
        listing->trouble = ex_text_to_sentence(
            error->message + (g_str_has_prefix(error->message, prefix) ? strlen(prefix) : 0));
        return listing;
    }
    g_assert(manifest);
    listing->id = g_strdup(manifest->id);
    listing->title = g_strdup(manifest->title ? manifest->title : manifest->id);
    listing->version = g_strdup(manifest->version);
    listing->author = g_strdup(manifest->author);
    listing->description = g_strdup(manifest->front.description);
    ex_record_free(&ex_manifest_record, manifest);
    return listing;
}

void ex_listing_free(ExListing *listing)
{
    g_free(listing->path);
    g_free(listing->title);
    g_free(listing->id);
    g_free(listing->version);
    g_free(listing->author);
    g_free(listing->description);
    g_free(listing->trouble);
    g_free(listing);
}

char *ex_installed_get_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "exodus-studio", "campaigns", NULL);
}

static bool is_installed(const char *path)
{
    g_autofree char *folder = ex_installed_get_folder();
    g_autoptr(GFile) parent = g_file_new_for_path(folder);
    g_autoptr(GFile) file = g_file_new_for_path(path);

    return g_file_has_parent(file, parent) && ex_path_names_package(path);
}

static int compare_titles(gconstpointer a, gconstpointer b)
{
    const ExListing *first = *(const ExListing *const *)a;
    const ExListing *second = *(const ExListing *const *)b;
    g_autofree char *first_key = g_utf8_casefold(first->title, -1);
    g_autofree char *second_key = g_utf8_casefold(second->title, -1);
    const int order = g_utf8_collate(first_key, second_key);

    return order != 0 ? order : strcmp(first->path, second->path);
}

GPtrArray *ex_installed_list(void)
{
    GPtrArray *listings = g_ptr_array_new_with_free_func((GDestroyNotify)ex_listing_free);
    g_autofree char *folder = ex_installed_get_folder();
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);

    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);

        if (name[0] != '.' && ex_path_names_package(name))
            g_ptr_array_add(listings, ex_listing_read(path));
    }
    g_ptr_array_sort(listings, compare_titles);
    return listings;
}

GPtrArray *ex_included_list(const char *const *first)
{
    GPtrArray *listings = g_ptr_array_new_with_free_func((GDestroyNotify)ex_listing_free);
    g_autofree char *folder = ex_program_data_path("campaigns");
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);

    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *within = g_build_filename("campaigns", name, NULL);
        g_autofree char *path = ex_program_data_path(within);

        if (name[0] != '.' && !g_strv_contains(first, within) && g_file_test(path, G_FILE_TEST_IS_DIR))
            g_ptr_array_add(listings, ex_listing_read(path));
    }
    g_ptr_array_sort(listings, compare_titles);
    for (int i = 0; first[i]; i++) {
        g_autofree char *path = ex_program_data_path(first[i]);

        g_ptr_array_insert(listings, i, ex_listing_read(path));
    }
    return listings;
}

/* An id is safe as a file's name, and no manifest is read whose id is anything else. */
static char *get_place(const char *id)
{
    g_autofree char *folder = ex_installed_get_folder();

    g_assert(ex_text_is_id(id));
    return g_strconcat(folder, "/", id, EX_PACKAGE_EXTENSION, NULL);
}

ExListing *ex_installed_find(const char *id)
{
    g_autofree char *path = id && ex_text_is_id(id) ? get_place(id) : NULL;

    return path && g_file_test(path, G_FILE_TEST_EXISTS) ? ex_listing_read(path) : NULL;
}

static bool check_package(const ExCampaign *campaign, const char *path, ExProgress *progress, GError **error)
{
    const ExProblem *problem = ex_problems_find_error(campaign->problems, NULL);
    g_autofree char *shown = g_filename_display_name(path);

    if (!ex_store_get_package(campaign->store))
        return ex_fail(error, EX_ERROR_INVALID, _("%s: only a package can be installed, and not a folder"),
                       shown);
    return ex_store_verify(campaign->store, progress, CHECKING_SHARE, error) &&
           (!problem || ex_problem_to_error(problem, error));
}

static bool copy_package(const char *path, ExStagedFile *copy, ExProgress *progress, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
    g_autoptr(GFileInfo) info =
        stream ? g_file_input_stream_query_info(stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, error) : NULL;
    g_autofree char *block = g_malloc(BLOCK_SIZE);

    for (goffset done = 0; info;) {
        const gssize count = g_input_stream_read(G_INPUT_STREAM(stream), block, BLOCK_SIZE, NULL, error);

        if (count <= 0)
            return count == 0;
        done += count;

        const double fraction = (double)done / (double)MAX(g_file_info_get_size(info), 1);
        if (!ex_staged_file_write(copy, block, (size_t)count, error) ||
            !ex_progress_report(progress, CHECKING_SHARE + (1 - CHECKING_SHARE) * fraction, error))
            break;
    }
    return false;
}

/* The translations that lie beside a package come with it. The first of a language wins, so it is copied
 * last. */
static bool copy_catalogs(const char *path, const char *id, const char *place, GError **error)
{
    g_autoptr(GPtrArray) catalogs = ex_package_list_po(path, id);
    g_autofree char *stem = ex_package_dup_stem(place);

    for (guint i = catalogs->len; i > 0; i--) {
        const ExPoPlace *catalog = g_ptr_array_index(catalogs, i - 1);
        g_autofree char *copy = g_strdup_printf("%s.%s.po", stem, catalog->language);
        g_autoptr(GBytes) bytes = ex_file_read(catalog->path, NULL);

        if (bytes && !ex_file_write(copy, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error))
            return false;
    }
    return true;
}

ExInstallation *ex_installed_add(const char *path, ExProgress *progress, GError **error)
{
    g_autoptr(ExCampaign) campaign = ex_campaign_open(path, error);

    if (!campaign || !check_package(campaign, path, progress, error))
        return NULL;

    g_autofree char *place = get_place(campaign->manifest->id);
    g_autoptr(ExListing) former = ex_installed_find(campaign->manifest->id);
    g_autoptr(ExStagedFile) copy = ex_staged_file_new(place, error);
    if (!copy || !copy_package(path, copy, progress, error) ||
        !copy_catalogs(path, campaign->manifest->id, place, error) || !ex_staged_file_commit(copy, error))
        return NULL;

    ExInstallation *installation = g_new(ExInstallation, 1);
    *installation = (ExInstallation){ex_listing_read(place), g_steal_pointer(&former)};
    ex_played_forget(path);
    return installation;
}

void ex_installation_free(ExInstallation *installation)
{
    g_clear_pointer(&installation->former, ex_listing_free);
    ex_listing_free(installation->listing);
    g_free(installation);
}

char *ex_installation_describe(const ExInstallation *installation)
{
    const ExListing *now = installation->listing;
    const ExListing *former = installation->former;

    if (!former)
        return g_strdup_printf(_("“%s” is installed."), now->title);
    if (!former->version || !now->version || g_str_equal(former->version, now->version))
        return g_strdup_printf(_("“%s” is installed afresh."), now->title);
    /* Translators: the title of a campaign, and then two version numbers. */
    return g_strdup_printf(_("“%s” is updated from version %s to version %s."), now->title, former->version,
                           now->version);
}

bool ex_installed_remove(const char *path, GError **error)
{
    g_autofree char *shown = g_filename_display_name(path);

    if (!is_installed(path))
        return ex_fail(error, EX_ERROR_NOT_FOUND, _("%s: this is not an installed campaign"), shown);
    return g_unlink(path) == 0 || ex_file_fail(path, error);
}

/* It has a URI on each line. */
static char *get_played_file(void)
{
    return g_build_filename(g_get_user_state_dir(), "exodus-studio", "played", NULL);
}

/* Those that are on a disk that is away at present are kept too. */
static GPtrArray *read_played(void)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *file = get_played_file();
    g_autofree char *text = ex_file_read_text(file, NULL);
    g_auto(GStrv) uris = g_uri_list_extract_uris(text ? text : "");

    for (char **uri = uris; *uri && paths->len < MOST_PLAYED; uri++) {
        char *path = g_filename_from_uri(*uri, NULL, NULL);

        if (path)
            g_ptr_array_add(paths, path);
    }
    return paths;
}

GPtrArray *ex_played_list(void)
{
    GPtrArray *listings = g_ptr_array_new_with_free_func((GDestroyNotify)ex_listing_free);
    g_autoptr(GPtrArray) paths = read_played();

    for (guint i = 0; i < paths->len; i++) {
        if (g_file_test(g_ptr_array_index(paths, i), G_FILE_TEST_EXISTS))
            g_ptr_array_add(listings, ex_listing_read(g_ptr_array_index(paths, i)));
    }
    return listings;
}

static void change_played(const char *path, bool is_latest)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autoptr(GPtrArray) paths = read_played();
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *file = get_played_file();
    g_autofree char *folder = g_path_get_dirname(file);
    guint place = 0;

    if (g_ptr_array_find_with_equal_func(paths, absolute, g_str_equal, &place))
        g_ptr_array_remove_index(paths, place);
    else if (!is_latest)
        return;
    if (is_latest)
        g_ptr_array_insert(paths, 0, g_steal_pointer(&absolute));
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *uri = g_filename_to_uri(g_ptr_array_index(paths, i), NULL, NULL);

        g_string_append_printf(text, "%s\n", uri);
    }
    /* The list is a convenience, and not worth an error if it cannot be kept. */
    g_mkdir_with_parents(folder, 0700);
    g_file_set_contents(file, text->str, (gssize)text->len, NULL);
}

void ex_played_note(const char *path)
{
    if (!is_installed(path))
        change_played(path, true);
}

void ex_played_forget(const char *path)
{
    change_played(path, false);
}
