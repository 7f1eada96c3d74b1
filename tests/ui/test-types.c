/* The type editor, the plan painter, and finding, renaming and deleting. */
#include "document/console.h"
#include "document/own-types.h"
#include "modes/choice.h"
#include "modes/requests.h"
#include "ui/hands.h"

#define CHARACTER (&ex_character_type_record)
#define BUILDING (&ex_building_type_record)

static void edit(const Desk *desk, const char *script)
{
    const ExEditor *editor = desk->editor;

    g_assert_true(ex_console_run(editor->document, editor->registry, editor->chapter, "test", script, NULL,
                                 NULL, NULL));
}

static const void *find(const Desk *desk, const ExRecord *record, const char *id)
{
    return ex_campaign_find(desk->editor->campaign, record, id, NULL);
}

static ExTypeOrigin origin_of(const Desk *desk, const ExRecord *record, const char *id)
{
    return ex_type_get_origin(desk->editor->campaign, record, id);
}

static void check_window_with(const char *name)
{
    g_assert_cmpint(hands_check_names(GTK_WIDGET(gtk_widget_get_root(hands_find(name)))), >, 2);
}

static void test_changing(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    hands_do("key 4");
    AWAIT(editor->current->mode == &ex_characters_mode);
    hands_do("key ctrl+t");
    check_window_with("Next Variant");
    hands_fill_in("Speed", "123");
    AWAIT(((const ExCharacterType *)find(desk, CHARACTER, "israelite"))->speed == 123);
    hands_find("Changed");

    const guint art_revision = editor->art_revision;
    const ExTerrain *terrain = editor->terrain;
    hands_fill_in("Name", "Hebrew");
    AWAIT(g_str_equal(((const ExType *)find(desk, CHARACTER, "israelite"))->name, "Hebrew"));
    g_assert_true(editor->art_revision == art_revision && editor->terrain == terrain);

    hands_do("key ctrl+s");
    AWAIT(!ex_campaign_is_modified(editor->campaign));
    hands_click("Revert");
    AWAIT(origin_of(desk, CHARACTER, "israelite") == EX_ORIGIN_STOCK);
    hands_do("key ctrl+z");
    AWAIT(origin_of(desk, CHARACTER, "israelite") == EX_ORIGIN_CHANGED);
}

static void test_every_kind(Desk *desk, gconstpointer unused)
{
    for (size_t i = 0; i < ex_type_file_record.n_fields; i++) {
        const ExRecord *record = ex_type_file_record.fields[i].to;
        g_autoptr(GPtrArray) ids = ex_campaign_list_ids(desk->editor->campaign, record);
        g_autofree char *details =
            ids->len > 0 ? g_strconcat(ids->pdata[0], " · Stock · changes stay in this campaign", NULL)
                         : g_strdup("There are none yet. Add one below.");

        ex_editor_edit_type(desk->editor, record, NULL);
        check_window_with(details);
    }
    g_assert_null(ex_document_get_undo_label(desk->editor->document));
}

static const char *get_row(const Desk *desk, guint row)
{
    return ((const ExPlanRow *)((const ExBuildingType *)find(desk, BUILDING, "shed"))->plan->pdata[row])
        ->tiles;
}

static void test_plan(Desk *desk, gconstpointer unused)
{
    ex_editor_edit_type(desk->editor, BUILDING, "tent");
    hands_click("New…");
    check_window_with("Add");
    hands_type("Shed");
    hands_do("key Return");
    AWAIT(find(desk, BUILDING, "shed"));
    g_assert_cmpstr(get_row(desk, 1), ==, "#####");

    hands_click("Interior");

    GtkWidget *board = hands_find("Plan");
    hands_point(board, gtk_widget_get_width(board) / 2.0, gtk_widget_get_height(board) * 0.55);
    hands_do("sleep 0.1 mousedown 1 sleep 0.1");
    hands_point(board, gtk_widget_get_width(board) - 1, gtk_widget_get_height(board) * 0.55);
    hands_do("sleep 0.1 mouseup 1");
    AWAIT(g_str_equal(get_row(desk, 1), "##..."));
    hands_do("key Down space");
    AWAIT(get_row(desk, 0)[0] == '.');
    hands_click("Add a Column on the Left");
    AWAIT(g_str_equal(get_row(desk, 1), "-##..."));
    hands_do("key ctrl+z ctrl+z ctrl+z");
    AWAIT(g_str_equal(get_row(desk, 1), "#####"));
}

static void test_usages(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    edit(desk, "spawn{type = 'elder', x = 3, y = 3, name = 'Aaron <&>'}");
    ex_editor_find_usages(editor, NULL);
    check_window_with("Search for Anything");
    hands_type("character type elder");
    hands_do("key Return");
    hands_find("Used in 1 place.");

    g_autofree char *place =
        g_strconcat(ex_editor_get_mission(editor)->title, " › Character 1 “Aaron <&>” › Type", NULL);
    hands_click(place);
    AWAIT(editor->selection->len == 1);
}

static void test_renaming(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    ex_test_write(ex_store_get_root(editor->campaign->store), "scripts/go.lua", "\nmark('well')");
    edit(desk, "set('missions/start', {script = 'scripts/go.lua', marks = {{id = 'well', x = 1, y = 1}, "
               "{id = 'gate', x = 2, y = 2}}})");
    ex_editor_reveal(editor, "missions/start/marks/well");
    hands_do("key Delete");
    check_window_with("scripts/go.lua, line 2");
    hands_click("Cancel");
    hands_find("Play");
    hands_do("key F2");
    hands_find("Scripts are left as they are. Change these lines yourself, if they mean it:\nscripts/go.lua, "
               "line 2");
    hands_type("gate");
    hands_do("key Return");
    hands_find("The id “gate” is used twice");
    hands_do("key ctrl+a");
    hands_type("Spring");
    hands_do("key Return");
    AWAIT(g_strcmp0(editor->chosen, "missions/start/marks/spring") == 0);
    hands_find("Play");
    hands_do("key Delete");
    AWAIT(ex_editor_get_mission(editor)->marks->len == 1);
}

static void test_replacing(Desk *desk, gconstpointer unused)
{
    edit(desk, "duplicate_type('characters/sheep') spawn{type = 'sheep-2', x = 3, y = 3}");
    ex_editor_edit_type(desk->editor, CHARACTER, "sheep-2");
    hands_click("Delete");
    hands_click("Replace and Delete");
    AWAIT(!find(desk, CHARACTER, "sheep-2"));
    g_assert_cmpstr(ex_mission_find_placement(ex_editor_get_mission(desk->editor), 1)->type, ==, "israelite");
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/types/a-stock-type-is-changed-saved-and-reverted-without-reloading-art", test_changing);
    hands_add_test("/types/every-kind-has-a-page", test_every_kind);
    hands_add_test("/types/a-new-building-gets-a-plan-and-each-stroke-is-a-step", test_plan);
    hands_add_test("/types/a-usage-is-searched-for-and-gone-to", test_usages);
    hands_add_test("/types/a-mark-in-a-script-warns-before-it-is-renamed-or-deleted", test_renaming);
    hands_add_test("/types/one-in-use-is-replaced-as-it-is-deleted", test_replacing);
    return g_test_run();
}
