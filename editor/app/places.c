#include "app/places.h"

#include "base/program.h"
#include "base/store.h"
#include "base/text.h"
#include "content/manifest.h"

#include <string.h>

enum {
    MOST_RECENT = 8
};

char *ex_places_get_campaigns_folder(void)
{
    const char *documents = g_get_user_special_dir(G_USER_DIRECTORY_DOCUMENTS);

    return g_build_filename(documents ? documents : g_get_home_dir(), _("Campaigns"), NULL);
}

char *ex_places_find_free_folder(const char *parent, const char *title)
{
    g_autofree char *id = ex_text_to_id(title, "campaign");

    for (int number = 1;; number++) {
        g_autofree char *name = number == 1 ? g_strdup(id) : g_strdup_printf("%s-%d", id, number);
        g_autofree char *folder = g_build_filename(parent, name, NULL);

        if (!g_file_test(folder, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&folder);
    }
}

char *ex_places_abbreviate(const char *path)
{
    const char *home = g_get_home_dir();
    const bool at_home = g_str_has_prefix(path, home) && path[strlen(home)] == '/';
    g_autofree char *rest = g_filename_display_name(at_home ? path + strlen(home) : path);

    return g_strconcat(at_home ? "~" : "", rest, NULL);
}

/* A group for each campaign, named by the URI of its folder. */
static char *recent_path(void)
{
    return g_build_filename(g_get_user_state_dir(), "exodus-studio", "recent.ini", NULL);
}

static void recent_clear(gpointer data)
{
    g_free(((ExRecent *)data)->folder);
    g_free(((ExRecent *)data)->title);
}

GArray *ex_places_list_recent(void)
{
    g_autofree char *path = recent_path();
    g_autoptr(GKeyFile) file = g_key_file_new();
    GArray *list = g_array_new(FALSE, FALSE, sizeof(ExRecent));

    g_array_set_clear_func(list, recent_clear);
    g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL);

    g_auto(GStrv) uris = g_key_file_get_groups(file, NULL);
    for (char **uri = uris; *uri; uri++) {
        ExRecent recent = {g_filename_from_uri(*uri, NULL, NULL),
                           g_key_file_get_string(file, *uri, "title", NULL)};

        if (recent.folder && recent.title && g_file_test(recent.folder, G_FILE_TEST_IS_DIR))
            g_array_append_val(list, recent);
        else
            recent_clear(&recent);
    }
    return list;
}

static void add_recent(GKeyFile *file, const char *folder, const char *title)
{
    g_autofree char *uri = g_filename_to_uri(folder, NULL, NULL);

    if (uri && !g_key_file_has_group(file, uri))
        g_key_file_set_string(file, uri, "title", title);
}

void ex_places_note_recent(const char *folder, const char *title)
{
    g_autoptr(GArray) older = ex_places_list_recent();
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autofree char *path = recent_path();
    g_autofree char *parent = g_path_get_dirname(path);

    add_recent(file, folder, title);
    for (guint i = 0; i < MIN(older->len, MOST_RECENT - 1); i++)
        add_recent(file, g_array_index(older, ExRecent, i).folder, g_array_index(older, ExRecent, i).title);
    /* The list is a convenience, and not worth an error if it cannot be kept. */
    g_mkdir_with_parents(parent, 0700);
    g_key_file_save_to_file(file, path, NULL);
}

static bool copy_store(const ExStore *from, ExStore *to, ExProgress *progress, GError **error)
{
    g_autoptr(GPtrArray) paths = ex_store_list(from, "");
    g_autoptr(GPtrArray) contents = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autofree ExFileChange *changes = g_new(ExFileChange, paths->len);

    if (paths->len == 0)
        return ex_fail(error, EX_ERROR_NOT_FOUND, _("%s: there is no such folder"), ex_store_get_root(from));
    for (guint i = 0; i < paths->len; i++) {
        changes[i] = (ExFileChange){g_ptr_array_index(paths, i),
                                    ex_store_read(from, g_ptr_array_index(paths, i), error)};
        if (!changes[i].contents)
            return false;
        g_ptr_array_add(contents, changes[i].contents);
        if (!ex_progress_report(progress, 0.5 * i / paths->len, error))
            return false;
    }
    return ex_store_commit(to, changes, paths->len, error);
}

char *ex_places_get_copy(const char *original, ExProgress *progress, GError **error)
{
    g_autofree char *parent = ex_places_get_campaigns_folder();
    g_autofree char *name = g_path_get_basename(original);
    g_autofree char *usual = g_build_filename(parent, name, NULL);
    g_autoptr(ExStore) earlier = ex_store_new(usual);

    if (ex_store_has(earlier, EX_MANIFEST_FILE))
        return g_steal_pointer(&usual);

    g_autofree char *folder = ex_places_find_free_folder(parent, name);
    g_autoptr(ExStore) from = ex_store_new(original);
    g_autoptr(ExStore) to = ex_store_new(folder);
    return copy_store(from, to, progress, error) ? g_steal_pointer(&folder) : NULL;
}
