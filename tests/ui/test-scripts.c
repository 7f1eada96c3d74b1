/* The console, the script editor, commands in Lua, and errors in a play test. */
#include "app/script-actions.h"
#include "document/scripts.h"
#include "modes/failures.h"
#include "ui/hands.h"

#include <string.h>

#define HANDLERS "scripts/start-handlers.lua"

static bool has_text(const char *name, const char *part)
{
    g_autofree char *text = NULL;

    g_object_get(gtk_text_view_get_buffer(GTK_TEXT_VIEW(hands_find(name))), "text", &text, NULL);
    return strstr(text, part) != NULL;
}

static void enter(const char *line)
{
    hands_type(line);
    hands_do("key Return");
}

static guint count_placed(const Desk *desk)
{
    return ex_editor_get_mission(desk->editor)->characters->len;
}

static void test_console(Desk *desk, gconstpointer unused)
{
    hands_do("key grave");
    hands_find("edit ›");
    hands_check_names(GTK_WIDGET(desk->window));
    hands_type("spawn{x=3,y=3,type='came");
    hands_do("key Tab apostrophe Return");
    enter("}");
    AWAIT(count_placed(desk) == 1);
    hands_do("key ctrl+z");
    AWAIT(count_placed(desk) == 0);

    hands_do("key F5");
    hands_find("play ›");
    hands_do("key grave grave Up Return");
    AWAIT(ex_editor_get_world(desk->editor)->place->characters->len == 1);
    g_assert_cmpuint(ex_play_get_session(desk->editor->play)->orders->len, ==, 1);
    g_assert_cmpuint(count_placed(desk), ==, 0);
    hands_do("key grave");
    AWAIT(!hands_look_for("play ›"));
}

static const char *get_handlers(const Desk *desk)
{
    const char *text = ex_campaign_get_script(desk->editor->campaign, HANDLERS);

    return text ? text : "";
}

static void test_script_editor(Desk *desk, gconstpointer unused)
{
    hands_do("key ctrl+e");
    hands_click("New Handlers");
    AWAIT(has_text("Text of the Script", "on_started"));
    hands_check_names(GTK_WIDGET(gtk_widget_get_root(hands_find("Text of the Script"))));
    hands_do("key ctrl+a Delete Return");
    hands_type("x = )");
    hands_find("Line 2: Unexpected symbol near ')'");
    hands_do("key BackSpace");
    hands_type("spawn_cr");
    hands_find("spawn_crowd");
    hands_do("key Tab");
    AWAIT(g_str_equal(get_handlers(desk), "\nx = spawn_crowd"));
    hands_do("key ctrl+s");
    AWAIT(!ex_campaign_is_modified(desk->editor->campaign));

    g_autofree char *saved = ex_test_read(ex_store_get_root(desk->editor->campaign->store), HANDLERS);
    g_assert_cmpstr(saved, ==, "\nx = spawn_crowd");
    hands_do("key ctrl+z");
    AWAIT(!has_text("Text of the Script", "spawn_crowd"));
}

static void test_typing(Desk *desk, gconstpointer unused)
{
    hands_do("key ctrl+e");
    hands_click("New Handlers");
    AWAIT(has_text("Text of the Script", "on_started"));
    hands_do("key ctrl+a Delete");
    enter("function f()");
    enter("ends = sayy()");
    hands_type("end ");
    AWAIT(g_str_equal(get_handlers(desk), "function f()\n    ends = sayy()\nend "));
    hands_find("Line 2: There is no function “sayy”; did you mean “say”?");
}

static void add_script(const Desk *desk, ExScriptKind kind, const char *text)
{
    g_autofree char *path = ex_edit_add_script(desk->editor->document, kind, "start", NULL);

    ex_edit_write_script(desk->editor->document, path, text);
}

static void test_long_scripts(Desk *desk, gconstpointer unused)
{
    g_autoptr(GString) text = g_string_new("-- first\n");

    for (int i = 0; i < 70; i++)
        g_string_append_printf(text, "print(%0*d)\n", 2 * i + 1, i);
    add_script(desk, EX_SCRIPT_START, text->str);
    g_string_replace(text, "first", "second", 1);
    add_script(desk, EX_SCRIPT_HANDLERS, text->str);
    hands_do("key ctrl+e");
    AWAIT(has_text("Text of the Script", "second"));

    GtkAdjustment *scrolled =
        gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(hands_find("Text of the Script")));
    hands_pause(500);
    g_assert_cmpfloat(gtk_adjustment_get_value(scrolled), <, 10);
    hands_do("key ctrl+End");
    AWAIT(gtk_adjustment_get_value(scrolled) > 300);
    hands_click("start.lua");
    AWAIT(has_text("Text of the Script", "first"));
    hands_pause(500);
    g_assert_cmpfloat(gtk_adjustment_get_value(scrolled), <, 10);
}

static void test_failing_handler(Desk *desk, gconstpointer unused)
{
    add_script(desk, EX_SCRIPT_START, "print('begun')");
    add_script(desk, EX_SCRIPT_HANDLERS, "function on_tick()\nerror('the well is dry')\nend");
    hands_do("key F5");
    hands_find("Line 2: The well is dry");
    hands_do("key ctrl+w");
    AWAIT(has_text("Log", "begun") && has_text("Log", HANDLERS ":2: the well is dry"));

    ex_edit_write_script(desk->editor->document, HANDLERS, "function on_tick()\nvars.is_wet = true\nend");
    hands_click("Go On");
    AWAIT(ex_value_get(ex_editor_get_world(desk->editor)->vars, "is_wet"));
    g_assert_null(ex_editor_get_failure(desk->editor));
}

static void test_failing_start(Desk *desk, gconstpointer unused)
{
    add_script(desk, EX_SCRIPT_START, "\n\nerror('too early')");
    hands_do("key F5");
    hands_find("Line 3: Too early");
    g_assert_null(desk->editor->play);
}

static void test_command(Desk *desk, gconstpointer unused)
{
    g_free(ex_edit_add_script(desk->editor->document, EX_SCRIPT_COMMAND, NULL, NULL));
    AWAIT(ex_window_get_commands(desk->window)->len == 1);
    hands_do("key ctrl+shift+p");
    hands_find("Search the Commands");
    enter("place a camel");
    AWAIT(count_placed(desk) == 1);
    g_assert_cmpstr(ex_document_get_undo_label(desk->editor->document), ==, "Place a Camel");
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/scripts/the-console-edits-undoably-and-orders-in-play", test_console);
    hands_add_test("/scripts/the-editor-shows-an-error-completes-and-saves", test_script_editor);
    hands_add_test("/scripts/typing-is-indented-and-a-misspelt-call-is-marked", test_typing);
    hands_add_test("/scripts/a-long-script-opens-at-its-top", test_long_scripts);
    hands_add_test("/scripts/a-failing-handler-is-shown-mended-and-gone-on-from", test_failing_handler);
    hands_add_test("/scripts/a-failing-start-script-is-shown-at-its-line", test_failing_start);
    hands_add_test("/scripts/a-new-command-runs-from-the-palette", test_command);
    return g_test_run();
}
