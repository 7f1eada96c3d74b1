/* Import Map, from the file chooser to the new chapter. */
#include "ui/hands.h"

static void choose(Desk *desk, const char *name, const char *contents)
{
    g_autofree char *path = g_build_filename(desk->folder, name, NULL);

    ex_test_write(desk->folder, name, contents);
    hands_do("key ctrl+i");
    hands_find("Maps and Pictures");
    hands_do("key ctrl+l");
    hands_type(path);
    /* The chooser looks at what is typed only after a pause. */
    AWAIT(gtk_widget_is_sensitive(hands_find("Open")));
    hands_do("key Return");
}

static void test_importing_opens_a_new_chapter_in_one_step(Desk *desk, gconstpointer unused)
{
    choose(desk, "R&D <hill>.PGM", "P2 3 2 2 0 1 2 0 1 2");
    hands_find("Height map, 3 × 2 tiles");
    hands_fill_in("Lowest elevation", "0");
    hands_fill_in("Highest elevation", "10");
    hands_click("Import");
    AWAIT(g_str_equal(desk->editor->chapter, "r-d-hill"));
    g_assert_cmpstr(ex_editor_get_mission(desk->editor)->title, ==, "R&D <hill>");
    g_assert_cmpint(hands_elevation(desk->editor, (ExPoint){1, 1}), ==, 5);
    g_assert_cmpstr(ex_document_get_undo_label(desk->editor->document), ==, "Import Map");

    hands_do("key ctrl+z");
    g_assert_false(ex_campaign_is_modified(desk->editor->campaign));
    g_assert_cmpstr(desk->editor->chapter, ==, "start");
}

static void test_a_bad_file_says_why_and_changes_nothing(Desk *desk, gconstpointer unused)
{
    choose(desk, "torn.map", "height 2\nwidth 2\nmap\n..\n.");
    hands_find("*torn.map:5: this row is 1 long*");
    g_assert_false(gtk_widget_is_sensitive(hands_find("Import")));
    hands_click("Cancel");

    choose(desk, "notes.txt", "hello");
    hands_find("The File Cannot Be Imported");
    hands_click("Close");
    g_assert_false(ex_campaign_is_modified(desk->editor->campaign));
}

static void test_a_large_file_can_be_cancelled(Desk *desk, gconstpointer unused)
{
    g_autofree char *pixels = g_strnfill((size_t)4096 * 4096, 'x');
    g_autofree char *picture = g_strconcat("P5 4096 4096 255\n", pixels, NULL);

    choose(desk, "large.pgm", picture);

    GtkWidget *dialog = GTK_WIDGET(gtk_widget_get_root(hands_find("Mission title")));
    g_object_add_weak_pointer(G_OBJECT(dialog), (gpointer *)&dialog);
    hands_do("key Escape");
    /* The dialog lives until its work has stopped. */
    AWAIT(!dialog);
    g_assert_false(ex_campaign_is_modified(desk->editor->campaign));
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/import/importing-opens-a-new-chapter-in-one-step",
                   test_importing_opens_a_new_chapter_in_one_step);
    hands_add_test("/import/a-bad-file-says-why-and-changes-nothing",
                   test_a_bad_file_says_why_and_changes_nothing);
    hands_add_test("/import/a-large-file-can-be-cancelled", test_a_large_file_can_be_cancelled);
    return g_test_run();
}
