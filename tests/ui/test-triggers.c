/* The Triggers mode. */
#include "document/edits.h"
#include "modes/choice.h"
#include "modes/picking.h"
#include "modes/selection.h"
#include "modes/triggers.h"
#include "ui/hands.h"

static const ExMission *get_mission(const Desk *desk)
{
    return ex_editor_get_mission(desk->editor);
}

static const ExTrigger *get_trigger(const Desk *desk, guint index)
{
    return get_mission(desk)->triggers->pdata[index];
}

static bool does(const Desk *desk, const char *expected)
{
    const ExWording wording = ex_editor_get_wording(desk->editor);
    g_autofree char *text =
        ex_blocks_describe(&wording, EX_FAMILY_STEP, ex_triggers_get_open(desk->editor)->steps);

    return g_str_equal(text, expected);
}

static void add_block(const char *button, const char *name)
{
    hands_click(button);
    hands_find("Search the Blocks");
    hands_type(name);
    hands_do("key Return");
}

static void test_making(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;
    g_autoptr(ExPlacement) moses = ex_record_new(&ex_placement_record);

    moses->type = g_strdup("israelite");
    moses->name = g_strdup("<b>Moses & %s");
    moses->area = (ExRect){28, 24, 1, 1};

    const int32_t id = ex_edit_place(editor->document, editor->chapter, moses, NULL);
    hands_do("key shift+l");
    hands_find("New Trigger");
    hands_drag_tiles(editor, (ExPoint){29, 23}, (ExPoint){31, 25});
    hands_find("Who: one of the player’s people");
    hands_click("Every Time");
    add_block("Add Event", "started");
    add_block("Add Step", "move");
    hands_click("Who: who?");
    hands_find("Pick on Map");
    hands_check_names(GTK_WIDGET(desk->window));
    hands_click("Pick on Map");
    hands_click_tile(editor, (ExPoint){28, 24});
    hands_click("Tile: tile?");
    hands_click("Pick on Map");
    hands_do("key Escape");
    AWAIT(!ex_editor_is_picking(editor));
    hands_click("Tile: tile?");
    hands_click("Pick on Map");
    hands_drag_tiles(editor, (ExPoint){34, 24}, (ExPoint){35, 25});
    AWAIT(does(desk, "Move <b>Moses & %s to area-2"));
    hands_do("key ctrl+z");
    AWAIT(does(desk, "Move <b>Moses & %s to tile?") && get_mission(desk)->marks->len == 1);
    ex_document_redo(editor->document);

    ex_editor_set_mode(editor, &ex_characters_mode);
    ex_selection_take_one(editor, id);
    hands_find("In 1 trigger");
    hands_click("Entering area-1");
    AWAIT(editor->current->mode == &ex_triggers_mode);
    hands_click("Play");
    /* The start sends him off, and his way leads through the first mark. */
    hands_find("On · fired 2 times");
}

static void test_arranging(Desk *desk, gconstpointer unused)
{
    hands_do("key shift+l");
    hands_click("Add Trigger");
    hands_type("Dawn");
    hands_do("key Return");
    AWAIT(g_str_equal(get_trigger(desk, 0)->id, "dawn"));
    add_block("Add Step", "wait");
    hands_click("Duration: 1 second");
    hands_find("Value");
    hands_type("2.5");
    hands_do("key Return");
    AWAIT(does(desk, "Wait 2.5 seconds"));
    hands_do("key ctrl+c");
    add_block("Add Step", "set_variable");
    hands_click("Variable: variable?");
    hands_find("New Variable…");
    hands_type("days");
    hands_do("key Return");
    hands_find("Create Variable");
    hands_do("key Return");
    hands_find("Variable: days");
    hands_do("key ctrl+v");
    AWAIT(does(desk, "Wait 2.5 seconds · Set days to value? · Wait 2.5 seconds"));
    hands_do("key alt+Up");
    AWAIT(does(desk, "Wait 2.5 seconds · Wait 2.5 seconds · Set days to value?"));
    hands_do("key Delete");
    AWAIT(does(desk, "Wait 2.5 seconds · Set days to value?"));
    hands_point(hands_find("Drag to Move"), 4, 4);
    hands_do("mousedown 1 sleep 0.1 mousemove_relative 0 30 sleep 0.1 mousemove_relative 0 22 sleep 0.1 "
             "mouseup 1");
    AWAIT(does(desk, "Set days to value? · Wait 2.5 seconds"));

    hands_click("More Options");
    hands_click("Comment…");
    hands_find("Value");
    hands_type("Counts");
    hands_do("key Return");
    hands_find("Comment: Counts");

    hands_click("Trigger Commands");
    hands_click("Duplicate");
    hands_find("Dawn (copy)");
    hands_click("Trigger Commands");
    hands_click("Move to Folder");
    hands_click("New Folder…");
    hands_find("Name of the Folder");
    hands_type("Days");
    hands_do("key Return");
    hands_find("Days (1)");
    hands_point(hands_find("Dawn"), 40, 10);
    hands_do("mousedown 1 sleep 0.1 mousemove_relative 0 30 sleep 0.1 mousemove_relative 0 52 sleep 0.1 "
             "mouseup 1");
    hands_click("Days (2)");
    AWAIT(!hands_look_for("Dawn (copy)"));

    g_autofree char *address = ex_address_of_trigger(desk->editor->chapter, "dawn-2/do/1/with/ms");
    ex_editor_reveal(desk->editor, address);
    AWAIT(gtk_widget_is_focus(hands_find("Wait 2.5 seconds")));
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/ui/triggers/one-that-is-made-by-pointing-fires-in-play", test_making);
    hands_add_test("/ui/triggers/blocks-and-triggers-are-typed-copied-and-dragged", test_arranging);
    return g_test_run();
}
