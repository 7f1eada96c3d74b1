/* Installing, updating and removing packages, and the list of what was played lately. */
#include "base/files.h"
#include "content/translation.h"
#include "session/installed.h"
#include "support/home.h"
#include "zipper.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

typedef struct {
    char *downloads;
    char *installed;
} Machine;

static void set_up(Machine *machine, gconstpointer unused)
{
    *machine = (Machine){ex_test_make_folder(), ex_installed_get_folder()};
}

static void tear_down(Machine *machine, gconstpointer unused)
{
    ex_file_remove_tree(g_get_user_data_dir(), NULL);
    ex_file_remove_tree(g_get_user_state_dir(), NULL);
    ex_test_remove_folder(machine->downloads);
    g_free(machine->installed);
}

static char *download(const Machine *machine, const char *id, const char *title, const char *version)
{
    g_autofree char *name = g_strconcat(title, " (", version, ").exodus", NULL);
    g_autofree char *manifest = g_strdup_printf(
        ZIPPED_MANIFEST("%s", ", \"title\": \"%s\", \"version\": \"%s\""), id, title, version);

    return zipper_write(machine->downloads, name,
                        (Zipped[]){{"campaign.json", manifest}, {"version.txt", version}, {0}});
}

static void install(const Machine *machine, const char *id, const char *title, const char *version,
                    const char *news)
{
    g_autofree char *path = download(machine, id, title, version);
    g_autoptr(GError) error = NULL;
    g_autoptr(ExInstallation) installation = ex_installed_add(path, NULL, &error);

    g_assert_no_error(error);
    g_autofree char *sentence = ex_installation_describe(installation);
    g_assert_cmpstr(sentence, ==, news);
    g_assert_cmpint(g_unlink(path), ==, 0);
}

/* Takes @listings. */
static void assert_lists(GPtrArray *listings, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < listings->len; i++) {
        const ExListing *listing = g_ptr_array_index(listings, i);

        g_string_append_printf(text, "%s %s; ", listing->title,
                               listing->trouble ? listing->trouble : listing->version);
    }
    g_assert_cmpstr(text->str, ==, expected);
    g_ptr_array_unref(listings);
}

static void test_an_update_replaces_by_id_and_spares_a_running_game(Machine *machine, gconstpointer unused)
{
    assert_lists(ex_installed_list(), "");
    install(machine, "a", "Zin", "1", "“Zin” is installed.");
    install(machine, "b", "marah", "1", "“marah” is installed.");
    assert_lists(ex_installed_list(), "marah 1; Zin 1; ");

    g_autoptr(ExListing) listing = ex_installed_find("a");
    g_autoptr(ExCampaign) running = ex_campaign_open(listing->path, NULL);
    install(machine, "a", "Sin", "2", "“Sin” is updated from version 1 to version 2.");
    install(machine, "a", "Sin", "2", "“Sin” is installed afresh.");
    assert_lists(ex_installed_list(), "marah 1; Sin 2; ");

    g_autofree char *version = ex_campaign_read_text(running, "version.txt", NULL);
    g_assert_cmpstr(version, ==, "1");

    g_autoptr(ExInstallation) itself = ex_installed_add(listing->path, NULL, NULL);
    g_assert_null(itself->listing->trouble);
}

static void test_a_failed_update_changes_nothing(Machine *machine, gconstpointer unused)
{
    static const struct {
        Zipped entries[3];
        const char *cause;
    } cases[] = {
        {{{"campaign.json", ZIPPED_MANIFEST("a", "")}, {"art.png", "picture", .false_size = 6}}, "damaged"},
        {{{"campaign.json", ZIPPED_MANIFEST("a", "")}, {"maps/start.json", "{"}}, "maps/start.json:1"},
        {{{"campaign.json", ZIPPED_MANIFEST("../a", "")}}, "expected an id"},
        {{{"campaign.json", "{\"format\": 1}"}}, "id"},
        {{{"campaign.json", "{\"format\": 999, \"id\": \"a\"}"}}, "999"},
    };
    g_autofree char *newer = download(machine, "a", "Zin", "2");
    g_autoptr(GError) error = NULL;

    install(machine, "a", "Zin", "1", "“Zin” is installed.");
    g_autofree char *before = ex_test_snapshot_folder(g_get_user_data_dir());
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = zipper_write(machine->downloads, "update.exodus", cases[i].entries);

        g_assert_null(ex_installed_add(path, NULL, &error));
        ex_assert_failed(error, cases[i].cause);
    }
    g_assert_null(ex_installed_add(newer, &(ExProgress){.is_cancelled = true}, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

    g_autofree char *after = ex_test_snapshot_folder(g_get_user_data_dir());
    g_assert_cmpstr(after, ==, before);
}

static void test_a_damaged_one_is_listed_and_can_be_removed(Machine *machine, gconstpointer unused)
{
    g_autofree char *torn = g_build_filename(machine->installed, "torn.exodus", NULL);

    install(machine, "a", "Zin", "1", "“Zin” is installed.");
    ex_test_write(machine->installed, "torn.exodus", "");
    ex_test_write(machine->installed, "notes.txt", "");
    assert_lists(ex_installed_list(), "torn.exodus This is not a package, for the file is empty; Zin 1; ");
    g_assert_true(ex_installed_remove(torn, NULL));
    assert_lists(ex_installed_list(), "Zin 1; ");
}

static void test_only_what_is_installed_can_be_removed(Machine *machine, gconstpointer unused)
{
    g_autofree char *elsewhere = download(machine, "b", "Marah", "1");
    g_autofree char *above = g_build_filename(machine->installed, "..", "mine.exodus", NULL);
    g_autoptr(GError) error = NULL;

    install(machine, "a", "Zin", "1", "“Zin” is installed.");
    ex_test_write(machine->installed, "../mine.exodus", "mine");
    g_assert_false(ex_installed_remove(elsewhere, &error));
    ex_assert_failed(error, "not an installed campaign");
    g_assert_false(ex_installed_remove(above, &error));
    ex_assert_failed(error, "not an installed campaign");
    g_assert_null(ex_installed_find("../mine"));

    g_autoptr(ExListing) listing = ex_installed_find("a");
    g_assert_true(ex_installed_remove(listing->path, NULL));
    g_assert_null(ex_installed_find("a"));
    g_assert_true(g_file_test(elsewhere, G_FILE_TEST_EXISTS) && g_file_test(above, G_FILE_TEST_EXISTS));
}

static void test_the_latest_played_comes_first(Machine *machine, gconstpointer unused)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();
    g_autofree char *zin = download(machine, "a", "Zin #1 100%", "1");
    g_autofree char *marah = download(machine, "b", "Marah", "1");

    ex_played_note(zin);
    ex_played_note(marah);
    ex_played_note(folder);
    ex_played_note(zin);
    assert_lists(ex_played_list(), "Zin #1 100% 1; Café by the Sea 1; Marah 1; ");
    ex_played_forget(marah);
    assert_lists(ex_played_list(), "Zin #1 100% 1; Café by the Sea 1; ");
    ex_played_note(marah);
    ex_played_forget(folder);
    g_assert_cmpint(g_unlink(marah), ==, 0);
    assert_lists(ex_played_list(), "Zin #1 100% 1; ");

    g_autoptr(ExInstallation) installation = ex_installed_add(zin, NULL, NULL);
    ex_played_note(installation->listing->path);
    assert_lists(ex_played_list(), "");
}

static void test_the_played_list_stays_short_and_survives_damage(Machine *machine, gconstpointer unused)
{
    ex_test_write(g_get_user_state_dir(), "exodus-studio/played", "nonsense\n\xff\xfe\n");
    assert_lists(ex_played_list(), "");
    for (char version[] = "0"; *version <= '9'; (*version)++) {
        g_autofree char *path = download(machine, "a", "Zin", version);

        ex_played_note(path);
    }
    assert_lists(ex_played_list(), "Zin 9; Zin 8; Zin 7; Zin 6; Zin 5; Zin 4; Zin 3; Zin 2; ");
}

static void test_catalogs_come_along(Machine *machine, gconstpointer unused)
{
    ex_test_write(machine->downloads, "Trip (1).fr.po", "msgid \"Trip\"\nmsgstr \"Voyage\"\n");
    install(machine, "trip", "Trip", "1", "“Trip” is installed.");

    g_autoptr(ExListing) listing = ex_installed_find("trip");
    g_autoptr(ExCampaign) campaign = ex_campaign_open(listing->path, NULL);
    ex_campaign_choose_language(campaign, "fr", NULL);
    g_assert_cmpstr(ex_translate(campaign, &ex_manifest_record, campaign->manifest->title), ==, "Voyage");
    assert_lists(ex_installed_list(), "Trip 1; ");
}

static void add_test(const char *path, void (*test)(Machine *machine, gconstpointer unused))
{
    g_test_add(path, Machine, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_test("/installed/an-update-replaces-by-id-and-spares-a-running-game",
             test_an_update_replaces_by_id_and_spares_a_running_game);
    add_test("/installed/a-failed-update-changes-nothing", test_a_failed_update_changes_nothing);
    add_test("/installed/a-damaged-one-is-listed-and-can-be-removed",
             test_a_damaged_one_is_listed_and_can_be_removed);
    add_test("/installed/only-what-is-installed-can-be-removed", test_only_what_is_installed_can_be_removed);
    add_test("/installed/catalogs-beside-a-package-come-with-it", test_catalogs_come_along);
    add_test("/installed/the-latest-played-comes-first", test_the_latest_played_comes_first);
    add_test("/installed/the-played-list-stays-short-and-survives-damage",
             test_the_played_list_stays_short_and_survives_damage);
    return ex_test_run_in_own_home();
}
