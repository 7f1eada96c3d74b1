/* The Cast and Variables windows. */
#include "document/cast.h"
#include "document/console.h"
#include "document/variables.h"
#include "modes/choice.h"
#include "ui/hands.h"

static void edit(const Desk *desk, const char *script)
{
    const ExEditor *editor = desk->editor;

    g_assert_true(ex_console_run(editor->document, editor->registry, editor->chapter, "test", script, NULL,
                                 NULL, NULL));
}

static const ExCastMember *find_member(const Desk *desk, const char *id)
{
    return ex_campaign_find(desk->editor->campaign, &ex_cast_member_record, id, NULL);
}

static void test_cast(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;
    g_autofree char *address = ex_address_of_placement(editor->chapter, 1);

    edit(desk, "spawn{type = 'elder', x = 30, y = 22, name = 'Aaron'}");
    ex_editor_reveal(editor, address);
    hands_click("Add to Cast");
    AWAIT(find_member(desk, "aaron"));
    g_assert_cmpstr(gtk_entry_get_placeholder_text(GTK_ENTRY(hands_find("Name"))), ==, "Aaron");
    hands_do("key ctrl+shift+c");
    hands_click("Add Mood");
    AWAIT(find_member(desk, "aaron")->moods->len == 1);
    hands_type("Very glad");
    hands_do("key Return");
    AWAIT(g_str_equal(((const ExPortrait *)find_member(desk, "aaron")->moods->pdata[0])->id, "very-glad"));
    g_assert_cmpint(hands_check_names(GTK_WIDGET(gtk_widget_get_root(hands_find("Add Mood")))), >, 8);

    hands_do("key ctrl+n");
    hands_find("New Member of the Cast");
    hands_type("<b>Miriam & %s");
    hands_do("key Return");
    hands_find("A voice off the stage");
    edit(desk, "set('types/cast/cast/b-miriam-s', {character_type = 'israelite'})");
    hands_click("Place on the Map");
    AWAIT(!hands_look_for("Add Mood"));
    hands_drag_tiles(editor, (ExPoint){33, 24}, (ExPoint){35, 24});
    AWAIT(ex_cast_find_player(ex_editor_get_mission(editor), "b-miriam-s") &&
          ex_cast_find_player(ex_editor_get_mission(editor), "b-miriam-s")->x == 35);
    g_assert_cmpuint(ex_editor_get_mission(editor)->characters->len, ==, 2);
}

static void test_variables(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    hands_do("key ctrl+shift+v");
    hands_click("Add Variable");
    hands_find("variable = 0");
    hands_type("Water found");
    hands_do("key Return");
    hands_find("water_found = 0");
    hands_fill_in("Starts as", "12");
    hands_find("water_found = 12");
    g_assert_cmpint(hands_check_names(GTK_WIDGET(gtk_widget_get_root(hands_find("Belongs to")))), >, 6);
    hands_click("Belongs to");
    hands_click("The whole campaign");
    AWAIT(editor->campaign->manifest->variables->len == 1);

    g_assert_true(ex_editor_start_playing(editor, NULL));
    g_assert_true(
        ex_session_run_script(ex_play_get_session(editor->play), "test", "vars.water_found = 13", NULL));
    hands_find("water_found = 13");
    ex_editor_stop_playing(editor);
    hands_find("water_found = 12");
    hands_click("Delete");
    hands_find("No Variables Yet");
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/ui/cast/members-are-added-given-moods-and-placed", test_cast);
    hands_add_test("/ui/variables/one-is-added-shared-watched-in-play-and-deleted", test_variables);
    return g_test_run();
}
