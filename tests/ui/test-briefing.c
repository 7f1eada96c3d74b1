/* The briefing's editor, in the real window. */
#include "support/support.h"
#include "ui/hands.h"

static const char *get_reference(const ExMission *mission, guint index)
{
    return ((const ExQuotation *)g_ptr_array_index(mission->briefing.passages, index))->reference;
}

static void test_editing(Desk *desk, gconstpointer unused)
{
    const ExMission *mission = ex_editor_get_mission(desk->editor);
    const ExBriefing *briefing = &mission->briefing;
    g_autoptr(ExValue) objectives = ex_test_parse("[{\"id\": \"rest\"}]");

    g_assert_true(ex_document_set(desk->editor->document, "missions/start", "objectives", objectives, NULL));
    hands_do("key ctrl+b");
    hands_click("The situation");
    hands_type("A&<b>");
    hands_do("key Return key x");
    hands_find("A&<b>\nx");
    g_assert_cmpstr(briefing->situation, ==, "A&<b>\nx");

    hands_fill_in("Objective 1", "Nap");
    hands_find("Nap");
    hands_click("Add a Passage");
    hands_type("Ex");
    hands_click("Add a Passage");
    hands_type("Num");
    hands_click("Move Up: Passage 2");
    AWAIT(g_strcmp0(get_reference(mission, 0), "Num") == 0);
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(hands_find("Reference 2"))), ==, "Ex");
    hands_check_names(GTK_WIDGET(gtk_widget_get_root(hands_find("Reference 2"))));
    hands_click("Remove: Passage 1");
    AWAIT(briefing->passages->len == 1);
    g_assert_cmpstr(get_reference(mission, 0), ==, "Ex");

    /* The removal, the move, and the second passage's three letters. */
    hands_do("key ctrl+z ctrl+z ctrl+z");
    AWAIT(briefing->passages->len == 2 && !get_reference(mission, 1));
    g_assert_cmpstr(get_reference(mission, 0), ==, "Ex");
    hands_do("key ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z");
    AWAIT(!briefing->situation);
    g_assert_cmpuint(mission->objectives->len, ==, 1);
    g_assert_null(hands_look_for("A&<b>\nx"));
    g_assert_cmpint(
        gtk_text_buffer_get_char_count(gtk_text_view_get_buffer(GTK_TEXT_VIEW(hands_find("The situation")))),
        ==, 0);
}

static void test_keys(Desk *desk, gconstpointer unused)
{
    hands_do("key ctrl+b");
    AWAIT(gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(hands_find("The situation")))));
    hands_do("key ctrl+shift+v");
    AWAIT(gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(hands_find("No Variables Yet")))));
    hands_do("key Escape");
    AWAIT(!hands_look_for("No Variables Yet"));
    hands_click("The situation");
    hands_type("Dry");
    hands_do("key Escape");
    AWAIT(!hands_look_for("The situation"));
    g_assert_cmpstr(ex_editor_get_mission(desk->editor)->briefing.situation, ==, "Dry");
}

static void test_picture(Desk *desk, gconstpointer unused)
{
    g_autoptr(GString) json = g_string_new("{\"picture\": \"art/portraits/elder.png\", \"situation\": \"");

    for (int i = 0; i < 30; i++)
        g_string_append(json, "The way is long and dry. ");
    g_string_append(json, "\"}");

    g_autoptr(ExValue) briefing = ex_test_parse(json->str);
    g_assert_true(ex_document_set(desk->editor->document, "missions/start", "briefing", briefing, NULL));
    hands_do("key ctrl+b");

    GtkWidget *text = hands_find("The way is long*");
    g_assert_cmpint(gtk_widget_get_width(text), <=,
                    gtk_widget_get_width(gtk_widget_get_ancestor(text, GTK_TYPE_VIEWPORT)));
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/ui/briefing/is-edited-previewed-and-undone", test_editing);
    hands_add_test("/ui/briefing/escape-closes-it-and-keeps-what-was-typed", test_keys);
    hands_add_test("/ui/briefing/a-long-text-under-a-picture-wraps", test_picture);
    return g_test_run();
}
