/* Exporting a package, and unpacking one. */
#include "audio/decoder.h"
#include "base/files.h"
#include "base/package.h"
#include "base/zip.h"
#include "command.h"
#include "config.h"
#include "content/picture.h"
#include "content/translation.h"
#include "publish/export.h"
#include "publish/unpack.h"
#include "support/art.h"
#include "terrain/registry.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

static char *locate(const Shell *shell, const char *path)
{
    return g_build_filename(shell->folder, path, NULL);
}

static ExCampaign *open_at(const Shell *shell, const char *name)
{
    g_autofree char *path = locate(shell, name);
    g_autoptr(GError) error = NULL;
    ExCampaign *campaign = ex_campaign_open(path, &error);

    g_assert_no_error(error);
    return campaign;
}

static bool are_same(const Shell *shell, const char *one, const char *other)
{
    g_autoptr(ExStore) store = ex_store_new(shell->folder);
    g_autoptr(GBytes) first = ex_store_read(store, one, NULL);
    g_autoptr(GBytes) second = ex_store_read(store, other, NULL);

    return g_bytes_equal(first, second);
}

static void make_link(const Shell *shell, const char *name, const char *target)
{
    g_autofree char *path = locate(shell, name);

    g_assert_cmpint(symlink(target, path), ==, 0);
}

/* A campaign in @name that has a library of its own, and so makes a small package. */
static void write_small(const Shell *shell, const char *name, bool backwards)
{
    static const char *const files[][2] = {
        {"campaign.json", "{\"format\": 1, \"id\": \"small\", \"chapters\": [\"start\"],\n"
                          "\"libraries\": [{\"id\": \"desert\", \"version\": 1}]}"},
        {"libraries/desert-1/po/es.po", ""},
        {"libraries/desert-1/types/own.json", "{\"format\": 1, \"grounds\": [{\"id\": \"tar\"}]}"},
        {"maps/start.json", "{\"format\": 1, \"width\": 1, \"height\": 1, \"grounds\": [\"tar\"],\n"
                            "\"rows\": [{\"y\": -1}, {\"y\": 0}, {\"y\": 1}]}"},
        {"missions/start.json", "{\"format\": 1, \"map\": \"start\"}"},
        {"Ñandú סיני.txt", "A name in two alphabets."},
    };
    g_autofree char *folder = locate(shell, name);

    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        const char *const *file = files[backwards ? G_N_ELEMENTS(files) - 1 - i : i];

        ex_test_write(folder, file[0], file[1]);
    }
}

#define SMALL_FILES \
    "campaign.json libraries/desert-1/po/es.po libraries/desert-1/types/own.json maps/start.json " \
    "missions/start.json "

static void assert_entries(const Shell *shell, const char *name, const char *expected)
{
    g_autofree char *path = locate(shell, name);
    g_autoptr(ExZip) zip = ex_zip_open(path, NULL);
    g_autoptr(GString) names = g_string_new(NULL);
    guint count = 0;
    const ExZipEntry *entries = ex_zip_list(zip, "", &count);

    for (guint i = 0; i < count; i++)
        g_string_append_printf(names, "%s ", entries[i].stored_name);
    g_assert_cmpstr(names->str, ==, expected);
}

static void test_errors_stop_it_and_are_listed(Shell *shell, gconstpointer unused)
{
    ex_test_write(shell->folder, "out.exodus", "the last release");
    ex_test_replace(shell->folder, "sample/missions/start.json", "\"scout\"", "\"scoot\"");
    ex_test_replace(shell->folder, "sample/types/own.json", "reeds.png", "weeds.png");

    g_autofree char *before = ex_test_snapshot_folder(shell->folder);
    shell_fail(shell, 1, "export sample -o out.exodus --site site", "the campaign has 2 errors");
    ex_assert_contains(shell->err, "missions/start.json:8: error: ");
    ex_assert_contains(shell->err, "weeds.png");
    shell_fail(shell, 1, "export sample -o sample/campaign.json", "must end in .exodus");
    shell_fail(shell, 1, "export nowhere -o out.exodus", "nowhere: there is no such folder");
    shell_fail(shell, 2, "export sample", "-o is needed");

    g_autofree char *after = ex_test_snapshot_folder(shell->folder);
    g_assert_cmpstr(after, ==, before);
    ex_test_write(shell->folder, "bare/campaign.json", "{\"format\": 1, \"id\": \"bare\"}");
    shell_fail(shell, 1, "export bare -o out.exodus", "nothing to play");
}

static void test_the_same_files_give_the_same_bytes(Shell *shell, gconstpointer unused)
{
    g_autofree char *manifest = locate(shell, "Other Name/campaign.json");

    write_small(shell, "small", false);
    shell_run(shell, 0, "export small -o one.exodus");

    const mode_t mask = umask(0077);
    write_small(shell, "Other Name", true);
    g_assert_cmpint(g_utime(manifest, &(struct utimbuf){1000000000, 1000000000}), ==, 0);
    g_assert_cmpint(g_chmod(manifest, 0700), ==, 0);
    g_setenv("TZ", "FAR-13", TRUE);
    g_setenv("LC_ALL", "C", TRUE);
    shell_run(shell, 0, "export 'Other Name/' -o new/folder/two.exodus");
    g_setenv("LC_ALL", "C.UTF-8", TRUE);
    g_unsetenv("TZ");
    umask(mask);
    g_assert_true(are_same(shell, "one.exodus", "new/folder/two.exodus"));

    shell_run(shell, 0, "export one.exodus -o again.exodus");
    g_assert_true(are_same(shell, "one.exodus", "again.exodus"));
    ex_test_write(shell->folder, "small/more.txt", "");
    shell_run(shell, 0, "export small -o one.exodus");
    g_assert_false(are_same(shell, "one.exodus", "again.exodus"));
}

/* No test can wait for another year, so this one reads the dates. */
static void test_entries_are_undated_and_marked_as_utf8(Shell *shell, gconstpointer unused)
{
    g_autofree char *path = locate(shell, "one.exodus");

    write_small(shell, "small", false);
    shell_run(shell, 0, "export small -o one.exodus");

    g_autoptr(ExZip) zip = ex_zip_open(path, NULL);
    g_autoptr(GBytes) bytes = ex_file_read(path, NULL);
    const uint8_t *header =
        (const uint8_t *)g_bytes_get_data(bytes, NULL) + ex_zip_find(zip, "Ñandú סיני.txt")->offset;
    g_assert_cmpint(header[7] & 0x08, !=, 0);
    g_assert_cmpmem(header + 10, 4, "\0\0\x21\0", 4);
}

static void test_clutter_stays_behind(Shell *shell, gconstpointer unused)
{
    static const char *const clutter[] = {
        ".git/config",
        ".saving/0",
        "campaign.json~",
        "maps/start.json.BAK",
        "maps/.start.json.swp",
        "art/Thumbs.db",
        "art/.DS_Store",
        "notes/#plan.txt#",
        "old.exodus",
        "missions/start.json.orig",
        "art/tent.blend1",
        "libraries/unused-1/types/own.json",
        "libraries/desert-1/types/own.json~",
    };
    g_autofree char *folder = locate(shell, "small");

    write_small(shell, "small", false);
    for (size_t i = 0; i < G_N_ELEMENTS(clutter); i++)
        ex_test_write(folder, clutter[i], "clutter");
    ex_test_write(folder, "notes/README", "kept");
    shell_run(shell, 0, "export small -o small/out.exodus --site small/web");
    shell_run(shell, 0, "export small -o small/out.exodus");
    assert_entries(shell, "small/out.exodus", SMALL_FILES "notes/README Ñandú סיני.txt ");
}

static void test_what_cannot_be_packed_is_reported(Shell *shell, gconstpointer unused)
{
    write_small(shell, "small", false);
    ex_test_write(shell->folder, "private.txt", "not for players");
    make_link(shell, "small/outside.txt", "../private.txt");
    make_link(shell, "small/same.json", "campaign.json");
    ex_test_write(shell->folder, "small/back\\slash", "");
    ex_test_write(shell->folder, "small/caf\xe9", "");
    shell_run(shell, 0, "export small -o out.exodus");
    ex_assert_contains(shell->err,
                       "outside.txt:1: warning: this is left out of the package: the path leads out");
    ex_assert_contains(shell->err, "back\\slash:1: warning: this is left out");
    ex_assert_contains(shell->err, "its name is not in UTF-8");
    assert_entries(shell, "out.exodus", SMALL_FILES "same.json Ñandú סיני.txt ");

    ex_test_write(shell->folder, "small/types/caf\xe9.json", "{\"format\": 1}");
    shell_fail(shell, 1, "export small -o out.exodus", "error: this cannot go into a package");
}

static void test_its_pictures_sounds_and_scripts_load(Shell *shell, gconstpointer unused)
{
    g_autofree char *folder = locate(shell, "sample");
    g_autoptr(GdkPixbuf) red = ex_test_picture_new(4, 4, 0xff0000);

    ex_test_write(folder, ".drafts/notes.txt", "");
    ex_test_write(folder, "voices/es/notes.txt", "");
    g_free(ex_test_write_picture(folder, ".drafts/title.png", red, "png"));
    g_free(ex_test_write_sound(folder, "voices/es/firm.wav", 100));
    make_link(shell, "sample/art", ".drafts");
    ex_test_write(folder, "scripts/start.lua", "say(1, 'Stand firm.')");
    ex_test_replace(folder, "missions/start.json", "\"seed\"", "\"script\": \"scripts/start.lua\", \"seed\"");
    ex_test_replace(folder, "campaign.json", "\"rules\"",
                    "\"front\": {\"title_picture\": \"art/title.png\"}, \"rules\"");
    shell_run(shell, 0, "export sample -o out.exodus");
    g_assert_true(ex_file_remove_tree(folder, NULL));

    g_autoptr(ExCampaign) package = open_at(shell, "out.exodus");
    g_autoptr(GdkPixbuf) title = ex_picture_load(package, "art/title.png", NULL);
    g_autoptr(ExDecoder) voice = ex_decoder_open(package, "voices/es/firm.wav", 1, false, NULL);
    g_assert_cmphex(ex_test_picture_get(title, 1, 1), ==, 0xff0000);
    g_assert_cmpint(ex_decoder_get_format(voice)->frames, ==, ex_decoder_get_format(voice)->rate / 10);
    shell_run(shell, 0, "simulate out.exodus start --ticks 5");
    ex_assert_contains(shell->out, "Stand firm.");
    shell_fail(shell, 1, "console out.exodus -e '' --save", "a package cannot be changed");
}

#define CATALOG_HEADER "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n"

static void test_its_translations_and_its_librarys_load(Shell *shell, gconstpointer unused)
{
    g_autofree char *folder = locate(shell, "small");
    g_autofree char *names =
        g_strdup_printf(CATALOG_HEADER "msgctxt \"%s\"\nmsgid \"Tar\"\nmsgstr \"Brea\"\n",
                        ex_translation_get_context(&ex_ground_record));

    write_small(shell, "small", false);
    ex_test_replace(folder, "libraries/desert-1/types/own.json", "\"tar\"", "\"tar\", \"name\": \"Tar\"");
    ex_test_replace(folder, "missions/start.json", "\"map\"", "\"title\": \"The Start\", \"map\"");
    ex_test_write(folder, "libraries/desert-1/po/es.po", names);
    ex_test_write(folder, "po/es.po", CATALOG_HEADER "msgid \"The Start\"\nmsgstr \"El comienzo\"\n");
    ex_test_write(folder, "voices/es/firm.ogg", "");
    shell_run(shell, 0, "export small -o out.exodus");
    g_assert_true(ex_file_remove_tree(folder, NULL));

    g_autoptr(ExCampaign) package = open_at(shell, "out.exodus");
    ex_campaign_choose_language(package, "es", NULL);

    g_autofree char *voice = ex_translate_voice(package, "voices/firm.ogg");
    g_assert_cmpstr(voice, ==, "voices/es/firm.ogg");
    g_assert_cmpstr(ex_translate(package, &ex_mission_record, "The Start"), ==, "El comienzo");
    g_assert_cmpstr(ex_translate(package, &ex_ground_record, "Tar"), ==, "Brea");
}

/* A copy of the program looks for its data where it would be installed. */
static void run_without_data(Shell *shell, int status, const char *arguments)
{
    g_autofree char *program = g_test_build_filename(G_TEST_BUILT, "exodus", NULL);
    g_autofree char *copy = locate(shell, "exodus");
    g_autoptr(GFile) from = g_file_new_for_path(program);
    g_autoptr(GFile) to = g_file_new_for_path(copy);

    if (!g_file_query_exists(to, NULL))
        g_assert_true(g_file_copy(from, to, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
    shell_run_program(shell, copy, status, arguments);
}

static void test_every_command_reads_it_without_the_stock_library(Shell *shell, gconstpointer unused)
{
    if (g_file_test(EX_DATA_DIR, G_FILE_TEST_EXISTS)) {
        g_test_skip("The stock library is installed on this machine");
        return;
    }
    ex_test_write(shell->folder, "trip.scen", "version 1\n0\tstart.map\t8\t6\t0\t3\t3\t3\t3\n");
    shell_run(shell, 0, "export sample -o out.exodus");
    shell_run(shell, 0, "render sample start -o folder.png --tick 10");

    g_autoptr(ExValue) played = shell_query(shell, "simulate sample start --ticks 60");
    run_without_data(shell, 1, "check sample");
    ex_assert_contains(shell->out, "is not installed");
    run_without_data(shell, 0, "check out.exodus");
    run_without_data(shell, 0, "simulate out.exodus start --ticks 60");
    ex_assert_contains(shell->out, ex_value_get(played, "hash")->text);
    run_without_data(shell, 0, "render out.exodus start -o package.png --tick 10");
    g_assert_true(are_same(shell, "folder.png", "package.png"));
    run_without_data(shell, 0, "route out.exodus start trip.scen");
    ex_assert_contains(shell->out, "\"lengths\": [3");
}

static void test_stopping_keeps_the_former_package(Shell *shell, gconstpointer unused)
{
    g_autoptr(ExRegistry) registry = ex_editor_registry_new();
    g_autoptr(ExCampaign) campaign = open_at(shell, "sample");
    g_autoptr(ExProblems) problems = ex_problems_new();
    g_autofree char *path = locate(shell, "out.exodus");
    g_autoptr(GError) error = NULL;
    struct rlimit usual;

    ex_test_write(shell->folder, "out.exodus", "the last release");
    g_autofree char *before = ex_test_snapshot_folder(shell->folder);
    g_assert_false(ex_export(registry, campaign, &(ExDestination){path}, problems,
                             &(ExProgress){.is_cancelled = true}, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_clear_error(&error);

    /* As good as a full disk. */
    g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR && getrlimit(RLIMIT_FSIZE, &usual) == 0);
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100000, usual.rlim_max}), ==, 0);
    const bool exported = ex_export(registry, campaign, &(ExDestination){path}, problems, NULL, &error);
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &usual), ==, 0);
    g_assert_false(exported);
    ex_assert_failed(error, "out.exodus: File too large");

    g_autofree char *after = ex_test_snapshot_folder(shell->folder);
    g_assert_cmpstr(after, ==, before);
}

static bool has_hidden_file(const char *folder)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    const char *name = NULL;

    while ((name = g_dir_read_name(entries)) && *name != '.')
        continue;
    return name != NULL;
}

/* A test that runs in the background inherits an order to ignore it. */
static void heed_interruption(gpointer unused)
{
    (void)signal(SIGINT, SIG_DFL);
}

static void test_interrupting_leaves_nothing(Shell *shell, gconstpointer unused)
{
    const char *argv[] = {
        g_test_get_filename(G_TEST_BUILT, "exodus", NULL), "export", "small", "-o", "out.exodus", NULL};
    GPid child = 0;
    int ending = 0;

    /* They take no room on the disk, and many seconds to pack. */
    write_small(shell, "small", false);
    for (int i = 0; i < 100; i++) {
        g_autofree char *name = g_strdup_printf("small/%d.bin", i);
        g_autofree char *path = locate(shell, name);

        ex_test_write(shell->folder, name, "");
        g_assert_cmpint(truncate(path, 10000000), ==, 0);
    }
    g_assert_true(g_spawn_async(shell->folder, (char **)argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD,
                                heed_interruption, NULL, &child, NULL));
    while (!has_hidden_file(shell->folder)) {
        g_assert_cmpint(waitpid(child, NULL, WNOHANG), ==, 0);
        g_usleep(G_TIME_SPAN_MILLISECOND);
    }
    g_assert_cmpint(kill(child, SIGINT), ==, 0);
    g_assert_cmpint(waitpid(child, &ending, 0), ==, child);
    g_assert_true(WIFSIGNALED(ending) && WTERMSIG(ending) == SIGINT);
    g_assert_false(has_hidden_file(shell->folder));

    g_autofree char *package = locate(shell, "out.exodus");
    g_assert_false(g_file_test(package, G_FILE_TEST_EXISTS));
}

static void assert_unpacks_as_it_was(Shell *shell, const char *name)
{
    g_autofree char *arguments = g_strdup_printf("export %s -o out.exodus", name);
    g_autofree char *original = locate(shell, name);
    g_autofree char *copy = g_build_filename(shell->folder, "copies", name, NULL);
    g_autoptr(GError) error = NULL;

    shell_run(shell, 0, arguments);
    g_autoptr(ExCampaign) package = open_at(shell, "out.exodus");
    ex_unpack(package, copy, NULL, &error);
    g_assert_no_error(error);

    g_autofree char *before = ex_test_snapshot_folder(original);
    g_autofree char *after = ex_test_snapshot_folder(copy);
    g_assert_cmpstr(after, ==, before);
}

static void test_unpacking_keeps_a_library_only_if_it_differs(Shell *shell, gconstpointer unused)
{
    write_small(shell, "small", false);
    assert_unpacks_as_it_was(shell, "sample");
    assert_unpacks_as_it_was(shell, "small");
}

static void test_unpacking_never_overwrites(Shell *shell, gconstpointer unused)
{
    g_autofree char *taken = locate(shell, "sample");
    g_autofree char *vacant = locate(shell, "copy");
    g_autoptr(GError) error = NULL;

    write_small(shell, "small", false);
    shell_run(shell, 0, "export small -o out.exodus");

    g_autoptr(ExCampaign) package = open_at(shell, "out.exodus");
    g_autofree char *before = ex_test_snapshot_folder(shell->folder);
    g_assert_false(ex_unpack(package, taken, NULL, &error));
    ex_assert_failed(error, "sample exists already");
    g_assert_false(ex_unpack(package, vacant, &(ExProgress){.is_cancelled = true}, NULL));

    g_autofree char *after = ex_test_snapshot_folder(shell->folder);
    g_assert_cmpstr(after, ==, before);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    shell_add_test("/export/errors-stop-it-and-are-listed", test_errors_stop_it_and_are_listed);
    shell_add_test("/export/the-same-files-give-the-same-bytes", test_the_same_files_give_the_same_bytes);
    shell_add_test("/export/entries-are-undated-and-marked-as-utf8",
                   test_entries_are_undated_and_marked_as_utf8);
    shell_add_test("/export/clutter-stays-behind", test_clutter_stays_behind);
    shell_add_test("/export/what-cannot-be-packed-is-reported", test_what_cannot_be_packed_is_reported);
    shell_add_test("/export/its-pictures-sounds-and-scripts-load", test_its_pictures_sounds_and_scripts_load);
    shell_add_test("/export/its-translations-and-its-librarys-load",
                   test_its_translations_and_its_librarys_load);
    shell_add_test("/export/every-command-reads-it-without-the-stock-library",
                   test_every_command_reads_it_without_the_stock_library);
    shell_add_test("/export/stopping-keeps-the-former-package", test_stopping_keeps_the_former_package);
    shell_add_test("/export/interrupting-it-leaves-nothing", test_interrupting_leaves_nothing);
    shell_add_test("/export/unpacking-keeps-a-library-only-if-it-differs",
                   test_unpacking_keeps_a_library_only_if_it_differs);
    shell_add_test("/export/unpacking-never-overwrites", test_unpacking_never_overwrites);
    return g_test_run();
}
