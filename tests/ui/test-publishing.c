/* File › Export, and opening a package. */
#include "app/places.h"
#include "document/edits.h"
#include "publish/export.h"
#include "terrain/registry.h"
#include "ui/hands.h"

#include <glib/gstdio.h>

/* A folder that holds the sample campaign as "sample". */
static char *make_workplace(void)
{
    g_autofree char *campaign = ex_test_make_campaign();
    char *folder = ex_test_make_folder();
    g_autofree char *sample = g_build_filename(folder, "sample", NULL);

    g_assert_cmpint(g_rename(campaign, sample), ==, 0);
    return folder;
}

static ExWindow *open_within(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);

    return hands_open_window(path);
}

static void choose_path(const char *accept, const char *path)
{
    hands_find(accept);
    hands_do("key ctrl+l");
    hands_type(path);
    /* The chooser looks at what is typed only after a pause. */
    AWAIT(gtk_widget_is_sensitive(hands_find(accept)));
    hands_do("key Return");
}

static void test_exporting_saves_and_writes_package_and_page(void)
{
    g_autoptr(ExTestFolder) folder = make_workplace();
    g_autofree char *path = g_build_filename(folder, "sample.exodus", NULL);
    ExWindow *window = open_within(folder, "sample");
    ExEditor *editor = ex_window_get_editor(window);

    ex_test_write(folder, "sample.exodus", "someone's download");
    g_assert_true(ex_edit_set_int(editor->document, "missions/start", "seed", 8, NULL));
    hands_do("key ctrl+shift+e");
    hands_click("Also write a web page");
    hands_check_names(GTK_WIDGET(gtk_widget_get_root(hands_find("Save and Export"))));
    hands_click("Save and Export");
    hands_click("Replace");
    hands_check_names(GTK_WIDGET(gtk_widget_get_root(hands_find("Open in the Player"))));
    hands_find("*/sample-site/index.html");
    hands_find("This mission cannot be won*");
    g_assert_false(ex_campaign_is_modified(editor->campaign));
    g_assert_true(ex_test_exists(folder, "sample-site/pictures/1-start.jpg"));

    g_autoptr(ExCampaign) package = ex_campaign_open(path, NULL);
    g_assert_cmpuint(((const ExMission *)ex_campaign_find(package, &ex_mission_record, "start", NULL))->seed,
                     ==, 8);
    hands_close_window(window);
}

static void test_an_error_stops_the_export_and_leads_to_its_spot(void)
{
    g_autoptr(ExTestFolder) folder = make_workplace();

    ex_test_write(folder, "sample/missions/second.json",
                  "{\"format\": 1, \"map\": \"start\", \"characters\": [{\"id\": 7, \"type\": \"shep\", "
                  "\"x\": 1, \"y\": 4}]}");

    ExWindow *window = open_within(folder, "sample");
    ExEditor *editor = ex_window_get_editor(window);
    /* It does not ask whether to replace this. */
    ex_test_write(folder, "sample.exodus", "the last one");
    hands_do("key ctrl+shift+e");
    hands_find("Folder of the web page");
    hands_do("key Return");
    hands_find("Nothing was exported, for the campaign has 1 error");
    hands_click("*did you mean “sheep”*");
    AWAIT(g_str_equal(editor->chapter, "second"));
    g_assert_cmpint(g_array_index(editor->selection, int32_t, 0), ==, 7);
    g_assert_null(hands_look_for("Folder of the web page"));

    g_autofree char *package = ex_test_read(folder, "sample.exodus");
    g_assert_cmpstr(package, ==, "the last one");
    hands_close_window(window);
}

/* The export runs the main loop until it is over, so the test itself cannot act meanwhile. */
static gboolean cancel_when_exporting(gpointer cancelled)
{
    if (!hands_look_for("Exporting"))
        return G_SOURCE_CONTINUE;
    hands_click("Cancel");
    *(bool *)cancelled = true;
    return G_SOURCE_REMOVE;
}

static void test_a_cancelled_export_leaves_nothing(void)
{
    g_autoptr(ExTestFolder) folder = make_workplace();
    g_autoptr(GString) chapters = g_string_new("\"second\"");
    bool cancelled = false;

    /* Their pictures would take minutes. */
    for (int i = 0; i < 2000; i++)
        g_string_append(chapters, ", \"second\"");
    ex_test_replace(folder, "sample/campaign.json", "\"second\"", chapters->str);

    ExWindow *window = open_within(folder, "sample");
    g_autofree char *before = ex_test_snapshot_folder(folder);
    hands_do("key ctrl+shift+e");
    hands_click("Also write a web page");
    g_timeout_add(20, cancel_when_exporting, &cancelled);
    hands_do("key alt+e");
    AWAIT(cancelled);
    hands_find("Folder of the web page");

    g_autofree char *after = ex_test_snapshot_folder(folder);
    g_assert_cmpstr(after, ==, before);
    hands_close_window(window);
}

static char *export_sample(const char *folder)
{
    g_autoptr(ExRegistry) registry = ex_editor_registry_new();
    g_autofree char *sample = g_build_filename(folder, "sample", NULL);
    g_autoptr(ExCampaign) campaign = ex_campaign_open(sample, NULL);
    g_autoptr(ExProblems) problems = ex_problems_new();
    char *package = g_build_filename(folder, "R&D.exodus", NULL);

    g_assert_true(ex_export(registry, campaign, &(ExDestination){package}, problems, NULL, NULL));
    return package;
}

static void test_a_package_opens_as_a_copy_in_a_new_folder(void)
{
    g_autoptr(ExTestFolder) folder = make_workplace();
    g_autofree char *package = export_sample(folder);
    g_autofree char *copy = g_build_filename(folder, "sample-2", NULL);
    ExWindow *window = hands_open_window(package);

    hands_check_names(GTK_WIDGET(gtk_widget_get_root(hands_find("“Café by the Sea” is a package*"))));
    hands_click("Cancel");
    g_assert_null(ex_window_get_editor(window));

    hands_click("Open a Package…");
    hands_find("Packages");
    choose_path("Open", package);
    hands_click("Choose where to keep the copy");
    choose_path("Select", folder);
    hands_find("*/sample-2");
    hands_click("Unpack");
    AWAIT(ex_window_get_editor(window));
    g_assert_cmpstr(ex_store_get_root(ex_window_get_editor(window)->campaign->store), ==, copy);

    g_autoptr(GArray) recent = ex_places_list_recent();
    g_assert_cmpstr(g_array_index(recent, ExRecent, 0).folder, ==, copy);

    ex_test_write(folder, "R&D.exodus", "PK\3\4");
    ex_window_open(window, package);
    hands_find("*R&D.exodus: the package is truncated*");
    hands_close_window(window);
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    g_test_add_func("/publishing/exporting-saves-and-writes-package-and-page",
                    test_exporting_saves_and_writes_package_and_page);
    g_test_add_func("/publishing/an-error-stops-the-export-and-leads-to-its-spot",
                    test_an_error_stops_the_export_and_leads_to_its_spot);
    g_test_add_func("/publishing/a-cancelled-export-leaves-nothing", test_a_cancelled_export_leaves_nothing);
    g_test_add_func("/publishing/a-package-opens-as-a-copy-in-a-new-folder",
                    test_a_package_opens_as_a_copy_in_a_new_folder);
    return g_test_run();
}
