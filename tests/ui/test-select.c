/* The Select mode, the clipboard, stamps, the mirror and Find and Replace. The view starts on tile (32, 24).
 */
#include "content/clip.h"
#include "ui/hands.h"

#define WHOLE ((ExRect){0, 0, 64, 48})

static bool is_putting_down(const ExEditor *editor)
{
    return g_str_equal(editor->current->tool->label, "Put Down");
}

static const ExPlacement *get_placement(ExEditor *editor, guint index)
{
    return g_ptr_array_index(ex_editor_get_mission(editor)->characters, index);
}

static void test_selecting_and_painting(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    hands_do("key 0");
    hands_drag_tiles(editor, (ExPoint){26, 20}, (ExPoint){29, 23});
    hands_do("keydown ctrl");
    hands_click_tile(editor, (ExPoint){26, 20});
    hands_do("keyup ctrl keydown shift");
    hands_click_tile(editor, (ExPoint){30, 20});
    hands_do("keyup shift");
    hands_find("16 tiles selected, in 5 × 4");
    hands_check_names(GTK_WIDGET(desk->window));

    hands_do("key 1 f");
    hands_click_tile(editor, (ExPoint){27, 21});
    g_assert_cmpint(hands_count(editor, WHOLE, "grass"), ==, 16);

    hands_do("key Escape p");
    hands_click("Mirror Left and Right");
    hands_click_tile(editor, (ExPoint){28, 27});
    g_assert_cmpint(hands_count(editor, (ExRect){35, 27, 1, 1}, "grass"), ==, 1);

    hands_do("key ctrl+h");
    hands_find("18 tiles found");
    hands_click("Replace All");
    AWAIT(hands_count(editor, WHOLE, "grass") == 0);
}

static void test_clipboard_and_stamps(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    hands_do("key p");
    hands_click_tile(editor, (ExPoint){26, 20});
    hands_do("key 4");
    hands_click_tile(editor, (ExPoint){27, 21});
    hands_do("key 0");
    hands_drag_tiles(editor, (ExPoint){26, 20}, (ExPoint){28, 22});
    hands_drag_tiles(editor, (ExPoint){27, 21}, (ExPoint){28, 21});
    g_assert_cmpint(get_placement(editor, 0)->x, ==, 28);
    g_assert_cmpstr(ex_document_get_undo_label(editor->document), ==, "Move");

    hands_do("key ctrl+x");
    AWAIT(hands_count(editor, WHOLE, "grass") == 0);
    hands_do("key ctrl+v");
    AWAIT(is_putting_down(editor));
    hands_do("key x");
    hands_click_tile(editor, (ExPoint){34, 26});
    g_assert_cmpint(hands_count(editor, (ExRect){35, 25, 1, 1}, "grass"), ==, 1);
    g_assert_false(is_putting_down(editor));

    hands_click("Name of the Stamp");
    hands_type("Lookout <1>");
    hands_do("key Return");
    hands_click("Lookout <1>");
    hands_click_tile(editor, (ExPoint){27, 26});
    hands_click_tile(editor, (ExPoint){27, 21});
    g_assert_cmpint(hands_count(editor, WHOLE, "grass"), ==, 3);
    hands_click("Delete Stamp");
    g_assert_null(ex_campaign_find_file(editor->campaign, &ex_clip_record, "lookout-1"));

    hands_do("key Escape 4 ctrl+a ctrl+d");
    AWAIT(is_putting_down(editor));
    hands_click_tile(editor, (ExPoint){33, 23});
    g_assert_cmpuint(ex_editor_get_mission(editor)->characters->len, ==, 6);
    g_assert_cmpint(hands_count(editor, WHOLE, "grass"), ==, 3);
    g_assert_true(editor->current->mode == &ex_characters_mode);
    g_assert_cmpint(g_array_index(editor->selection, int32_t, 0), ==, 4);

    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(editor->view)), "A shopping list");
    hands_do("key ctrl+v");
    hands_find("The clipboard holds nothing that was copied from a map.");
}

static void test_locked_layer(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    hands_do("key 3");
    hands_click_tile(editor, (ExPoint){30, 22});
    ex_editor_set_layer(editor, &ex_features_mode, true, true);
    hands_do("key 0 ctrl+a Delete");
    g_assert_cmpint(hands_count(editor, WHOLE, "palm"), ==, 1);
    ex_editor_set_layer(editor, &ex_features_mode, true, false);
    hands_do("key Delete");
    g_assert_cmpint(hands_count(editor, WHOLE, "palm"), ==, 0);
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/select/painting-keeps-within-it-and-is-mirrored-and-replaced",
                   test_selecting_and_painting);
    hands_add_test("/select/ground-and-people-are-moved-pasted-and-stamped", test_clipboard_and_stamps);
    hands_add_test("/select/deleting-spares-a-locked-layer", test_locked_layer);
    return g_test_run();
}
