/* The Exits mode, and the windows of locations and of character sheets. */
#include "content/trigger.h"
#include "document/chapters.h"
#include "document/own-types.h"
#include "panels/graph-view.h"
#include "roleplay/runtime/adventure-state.h"
#include "roleplay/runtime/sheet-types.h"
#include "roleplay/runtime/tiles.h"
#include "roleplay/window/binder.h"
#include "roleplay/window/exits-mode.h"
#include "support/stage.h"
#include "ui/hands.h"

enum {
    SMALLEST_SCREEN_HEIGHT = 720
};

static void set(const Desk *desk, const char *address, const char *key, const char *json)
{
    g_autoptr(ExValue) value = ex_test_parse(json);

    g_assert_true(ex_document_set(desk->editor->document, address, key, value, NULL));
}

static void switch_on(const Desk *desk)
{
    set(desk, "campaign", "plugins", "[\"roleplay\"]");
}

static void run(const Desk *desk, const char *action)
{
    g_action_group_activate_action(G_ACTION_GROUP(desk->window), action, NULL);
}

static const ExRoleplayTiles *get_tiles(const Desk *desk, const char *chapter)
{
    return ex_roleplay_tiles_get(ex_campaign_find(desk->editor->campaign, &ex_mission_record, chapter, NULL));
}

static void test_exits_mode(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;
    g_autofree char *second = ex_edit_duplicate_chapter(editor->document, "start", "Cellar", true, NULL);

    ex_editor_open_chapter(editor, "start");
    hands_find("Marks");
    g_assert_null(hands_look_for("Exits"));
    switch_on(desk);
    hands_click("Exits");
    hands_drag_tiles(editor, (ExPoint){30, 20}, (ExPoint){32, 20});
    AWAIT(get_tiles(desk, "start")->exits->len == 1 && !editor->gesture.tool);
    g_assert_cmpint(hands_check_names(GTK_WIDGET(desk->window)), >, 20);

    hands_click("Choose…");
    hands_click("The Other Map");
    hands_click("Lead It There");
    AWAIT(get_tiles(desk, second)->exits->len == 1 && !hands_look_for("The Other Map"));

    const ExRoleplayExit *back = g_ptr_array_index(get_tiles(desk, second)->exits, 0);
    g_assert_cmpstr(back->to, ==, "start");
    g_assert_cmpint(back->width, ==, 3);
    g_assert_cmpuint(editor->campaign->manifest->chapters->len, ==, 1);
    hands_find("Cellar");
    hands_click("Go There");
    AWAIT(g_str_equal(editor->chapter, second) && editor->chosen);

    set(desk, "campaign", "plugins", "[]");
    g_assert_true(editor->current->mode != &ex_roleplay_exits_mode);
    AWAIT(!hands_look_for("Exits"));
    g_assert_cmpuint(get_tiles(desk, second)->exits->len, ==, 1);
}

static void test_event_tile_gets_a_trigger(Desk *desk, gconstpointer unused)
{
    const GPtrArray *triggers = NULL;

    switch_on(desk);
    hands_click("Exits");
    hands_click("Add Event Tile");
    hands_click_tile(desk->editor, (ExPoint){30, 20});
    AWAIT(get_tiles(desk, "start")->event_tiles->len == 1 && !desk->editor->gesture.tool);
    hands_click("New Trigger");
    AWAIT((triggers = ex_editor_get_mission(desk->editor)->triggers)->len == 1);

    const ExTrigger *trigger = g_ptr_array_index(triggers, 0);
    const ExBlock *when = g_ptr_array_index(trigger->when, 0);
    g_assert_cmpstr(when->name, ==, "stepped_on");
    g_assert_cmpuint(when->with->len, ==, 1);
    hands_find("Add Step");
}

static const ExRoleplayLocation *find_location(const Desk *desk, const char *id)
{
    return ex_campaign_find(desk->editor->campaign, &ex_roleplay_location_record, id, NULL);
}

static void draw_exit(const char *from, const char *to)
{
    GtkWidget *graph = hands_find("Graph of Exits");
    graphene_point_t handle;
    graphene_point_t target;

    AWAIT(gtk_widget_get_width(graph) > 0);
    ex_graph_view_fit(EX_GRAPH_VIEW(graph));
    ex_graph_view_select(EX_GRAPH_VIEW(graph), from);
    g_assert_true(ex_graph_view_locate_handle(EX_GRAPH_VIEW(graph), from, &handle));
    g_assert_true(ex_graph_view_locate(EX_GRAPH_VIEW(graph), to, &target));
    hands_point(graph, handle.x, handle.y);
    hands_do("mousedown 1");
    hands_point(graph, target.x, target.y);
    hands_do("mouseup 1");
}

static void test_newcomer(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    switch_on(desk);
    run(desk, "locations");
    hands_click("Start an Adventure");
    AWAIT(find_location(desk, "the-well"));

    hands_click("Add Location…");
    hands_find("Add");
    hands_fill_in("Name", "The Dunes");
    hands_click("Add");
    AWAIT(find_location(desk, "the-dunes") && !hands_look_for("Cancel"));
    g_assert_cmpint(find_location(desk, "the-dunes")->graph_y, >, find_location(desk, "the-well")->graph_y);
    draw_exit("the-well", "the-dunes");
    AWAIT(find_location(desk, "the-dunes")->exits->len == 1);
    g_assert_cmpint(hands_check_names(GTK_WIDGET(gtk_widget_get_root(hands_find("Graph of Exits")))), >, 15);

    const ExRoleplayLocation *dunes = find_location(desk, "the-dunes");
    hands_click("Choices");
    hands_click("Add");
    AWAIT(dunes->choices->len == 1);
    hands_click("Write a Dialog…");
    hands_find("Cancel");
    hands_click("Add");
    hands_find("Page 1 of 1");
    g_assert_cmpstr(((const ExRoleplayChoice *)g_ptr_array_index(dunes->choices, 0))->then.dialog, ==,
                    "look-around");
    ex_roleplay_binder_turn_to(hands_find("Page 1 of 1"), editor, &ex_roleplay_location_record, "the-dunes");

    hands_click("Play from Here");
    AWAIT(editor->play && !hands_look_for("Graph of Exits"));
    g_assert_cmpstr(ex_roleplay_get_location(ex_editor_get_world(editor))->id, ==, "the-dunes");
    ex_editor_stop_playing(editor);
    hands_find("Graph of Exits");
}

static void test_sheets(Desk *desk, gconstpointer unused)
{
    static const struct {
        const ExRecord *record;
        const char *json;
    } types[] = {
        {&ex_roleplay_attribute_record,
         "{\"id\": \"might\", \"name\": \"Might\", \"branch\": \"body\", \"start\": 40}"},
        {&ex_roleplay_slot_record, "{\"id\": \"hand\"}"},
        {&ex_item_record,
         "{\"id\": \"club\", \"name\": \"Club\", \"sprite\": \"item_torch\", \"slot\": \"hand\", "
         "\"targets\": [{\"path\": \"body\", \"value\": 7}]}"},
        {&ex_cast_member_record,
         "{\"id\": \"samson\", \"name\": \"Samson\", \"sheet\": {\"equipment\": [\"club\"]}}"},
    };

    switch_on(desk);
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
        g_autoptr(ExValue) value = ex_test_parse(types[i].json);
        void *type = ex_record_parse(types[i].record, value, NULL);

        g_assert_true(ex_edit_put_type(desk->editor->document, types[i].record, type, NULL));
        ex_record_free(types[i].record, type);
    }
    run(desk, "character-sheets");
    hands_find("body.might");
    hands_find("+7");
    hands_find("47");
    hands_fill_in("Usual value", "50");
    hands_find("57");
}

/* With every plugin on, and the window at the top of the screen. */
static void test_menu_fits(Desk *desk, gconstpointer unused)
{
    GtkWidget *button = hands_find("Campaign Menu");
    GtkWidget *menu = GTK_WIDGET(gtk_menu_button_get_popover(GTK_MENU_BUTTON(button)));
    graphene_rect_t bounds;
    int height = 0;

    set(desk, "campaign", "plugins", "[\"roleplay\", \"social\"]");
    hands_click("Campaign Menu");
    hands_find("Character Sheets…");
    hands_find("Relationships…");
    gtk_widget_measure(gtk_widget_get_first_child(menu), GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL,
                       NULL);
    g_assert_true(gtk_widget_compute_bounds(button, GTK_WIDGET(desk->window), &bounds));
    g_assert_cmpfloat(bounds.origin.y + bounds.size.height + (float)height, <=, SMALLEST_SCREEN_HEIGHT);
    gtk_menu_button_popdown(GTK_MENU_BUTTON(button));
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/roleplay/an-exit-is-placed-and-led-while-the-plugin-is-on", test_exits_mode);
    hands_add_test("/roleplay/an-event-tile-gets-a-trigger", test_event_tile_gets_a_trigger);
    hands_add_test("/roleplay/a-newcomer-starts-extends-and-plays-an-adventure", test_newcomer);
    hands_add_test("/roleplay/sheets-show-net-values-as-they-are-edited", test_sheets);
    hands_add_test("/roleplay/the-campaign-menu-fits-a-small-screen", test_menu_fits);
    return g_test_run();
}
