/* The Goals mode. */
#include "document/edits.h"
#include "document/objective-facts.h"
#include "modes/selection.h"
#include "ui/hands.h"

static void place(const Desk *desk, const char *type, ExPoint at)
{
    g_autoptr(ExPlacement) placement = ex_record_new(&ex_placement_record);

    placement->type = g_strdup(type);
    placement->x = at.x;
    placement->y = at.y;
    g_assert_cmpint(ex_edit_place(desk->editor->document, desk->editor->chapter, placement, NULL), >, 0);
}

static const ExObjective *await_objective(const Desk *desk, guint index)
{
    const GPtrArray *objectives = ex_editor_get_mission(desk->editor)->objectives;

    AWAIT(objectives->len == index + 1 && !desk->editor->gesture.tool);
    return g_ptr_array_index(objectives, index);
}

static void test_pointing(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;
    const ExMission *mission = ex_editor_get_mission(editor);

    place(desk, "elder", (ExPoint){28, 24});
    place(desk, "amalekite", (ExPoint){30, 24});
    place(desk, "amalekite", (ExPoint){31, 25});
    ex_editor_set_mode(editor, &ex_characters_mode);
    ex_selection_take_one(editor, 2);
    hands_do("key shift+g");
    AWAIT(editor->current->mode == &ex_goals_mode);
    g_assert_cmpuint(editor->selection->len, ==, 0);
    hands_click_tile(editor, (ExPoint){28, 24});
    hands_drag_tiles(editor, (ExPoint){33, 21}, (ExPoint){35, 23});

    const ExObjective *reach = await_objective(desk, 0);
    g_assert_cmpint(ex_aim_find_operand(reach, "who")->character, ==, 1);
    hands_find("Bring Elder 1 to goal");
    hands_do("key s");
    hands_drag_tiles(editor, (ExPoint){34, 22}, (ExPoint){34, 24});
    AWAIT(ex_objective_find_mark(mission, reach)->y == 23 && !editor->gesture.tool);

    hands_do("key k");
    hands_drag_tiles(editor, (ExPoint){27, 22}, (ExPoint){32, 26});
    g_assert_cmpstr(await_objective(desk, 1)->text, ==, "Defeat the enemies");
    g_assert_cmpuint(ex_mission_find_placement(mission, 1)->groups->len, ==, 0);
    hands_fill_in("Text", "Beat <b>them</b> & 100%s");
    AWAIT(g_str_equal(await_objective(desk, 1)->text, "Beat <b>them</b> & 100%s"));
    hands_check_names(GTK_WIDGET(desk->window));

    hands_click("Move Goal Up");
    AWAIT(g_str_equal(await_objective(desk, 1)->id, "reach"));
    hands_click("Delete Goal");
    g_assert_cmpstr(await_objective(desk, 0)->id, ==, "reach");
}

static void add_from_menu(const char *item)
{
    hands_click("Add Objective, Phase or Counter");
    hands_click(item);
    AWAIT(!hands_look_for("Phase or Day"));
}

static void test_menu(Desk *desk, gconstpointer unused)
{
    const ExMission *mission = ex_editor_get_mission(desk->editor);

    hands_click("Goals");
    add_from_menu("Phase or Day");
    hands_find("Opening words");
    add_from_menu("Survive");
    g_assert_cmpstr(await_objective(desk, 0)->phase, ==, "day-1");
    add_from_menu("Counter");
    hands_fill_in("Label", "Days");
    AWAIT(g_strcmp0(((const ExCounter *)mission->counters->pdata[0])->label, "Days") == 0);
    hands_check_names(GTK_WIDGET(desk->window));
}

static void test_toolbar(Desk *desk, gconstpointer unused)
{
    enum {
        SMALL_SCREEN = 1280
    };
    GtkWidget *bar = hands_find("Generate Terrain");
    int natural = 0;

    gtk_widget_measure(gtk_widget_get_parent(bar), GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL,
                       NULL);
    g_assert_cmpint(natural, <=, SMALL_SCREEN);
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/goals/objectives-are-made-by-pointing", test_pointing);
    hands_add_test("/goals/the-menu-adds-phases-objectives-and-counters", test_menu);
    hands_add_test("/goals/the-toolbar-has-room-for-every-caption-on-a-small-screen", test_toolbar);
    return g_test_run();
}
