/* Scripts as part of the document, their completion, the console's lines, and commands in Lua. */
#include "document/completion.h"
#include "document/lua-commands.h"
#include "document/lua-text.h"
#include "document/recovery.h"
#include "document/reload.h"
#include "document/scripts.h"
#include "document/typed-lines.h"
#include "editor/editing.h"
#include "script/prompt.h"
#include "session/session.h"
#include "support/home.h"

#define PATH "scripts/a.lua"

static const ExCampaign *reopen(Fixture *fixture)
{
    g_object_unref(fixture->document);
    fixture->document = ex_document_new(ex_test_open(fixture->folder));
    return ex_document_get_campaign(fixture->document);
}

static const ExCampaign *open_with(Fixture *fixture, const char *path, const char *text)
{
    ex_test_write(fixture->folder, path, text);
    return reopen(fixture);
}

static void check_text(const ExCampaign *campaign, const char *path, const char *expected)
{
    g_autofree char *text = ex_campaign_read_text(campaign, path, NULL);

    g_assert_cmpstr(text, ==, expected);
}

static void check_saved(const Fixture *fixture, const char *path, const char *expected)
{
    g_assert_true(ex_document_save(fixture->document, EX_SAVE_ALL, NULL));

    g_autofree char *text = ex_test_read(fixture->folder, path);
    g_assert_cmpstr(text, ==, expected);
}

static void test_editing(Fixture *fixture, gconstpointer unused)
{
    const ExCampaign *campaign = open_with(fixture, PATH, "\xef\xbb\xbfone()\r\ntwo()\r\n");

    check_saved(fixture, PATH, "\xef\xbb\xbfone()\r\ntwo()\r\n");
    ex_edit_write_script(fixture->document, PATH, "one()\n-- é\ntwo()\n");
    g_assert_true(ex_campaign_is_modified(campaign));

    g_autoptr(ExCampaign) snapshot = ex_campaign_snapshot(campaign, NULL);
    ex_document_undo(fixture->document);
    g_assert_false(ex_campaign_is_modified(campaign));
    check_text(campaign, PATH, "one()\ntwo()\n");
    check_text(snapshot, PATH, "one()\n-- é\ntwo()\n");
    ex_document_redo(fixture->document);
    check_saved(fixture, PATH, "one()\r\n-- é\r\ntwo()\r\n");
}

static void test_utf16(Fixture *fixture, gconstpointer unused)
{
    static const char bytes[] = {'\xff', '\xfe', 'f', 0, '(', 0, ')', 0};

    ex_test_write_bytes(fixture->folder, PATH, bytes, sizeof bytes);
    check_text(reopen(fixture), PATH, "f()");
    check_saved(fixture, PATH, bytes);
}

static void test_files(Fixture *fixture, gconstpointer unused)
{
    const ExCampaign *campaign = ex_document_get_campaign(fixture->document);
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, "start", NULL);
    g_autofree char *path = ex_edit_add_script(fixture->document, EX_SCRIPT_HANDLERS, "start", NULL);

    g_assert_cmpstr(mission->handlers, ==, path);
    g_assert_true(ex_document_save(fixture->document, EX_SAVE_CHANGED, NULL));
    g_assert_null(ex_edit_rename_script(fixture->document, path, "../out", NULL));

    g_autofree char *renamed = ex_edit_rename_script(fixture->document, path, "scripts/Gate", NULL);
    g_assert_cmpstr(mission->handlers, ==, "scripts/Gate.lua");
    check_text(campaign, path, NULL);
    g_assert_true(ex_edit_delete_script(fixture->document, renamed, NULL));
    g_assert_null(mission->handlers);
    ex_document_undo(fixture->document);
    g_assert_true(ex_document_save(fixture->document, EX_SAVE_CHANGED, NULL));
    g_assert_true(ex_test_exists(fixture->folder, renamed));
    g_assert_false(ex_test_exists(fixture->folder, path));
}

static void test_reloading(Fixture *fixture, gconstpointer unused)
{
    const ExCampaign *campaign = open_with(fixture, PATH, "first()");
    g_autoptr(GPtrArray) taken = g_ptr_array_new();

    ex_edit_write_script(fixture->document, PATH, "mine()");
    ex_test_write(fixture->folder, PATH, "theirs()");
    g_assert_cmpstr(ex_campaign_find_conflict(campaign), ==, PATH);

    g_autoptr(GPtrArray) arrivals = ex_campaign_find_arrivals(campaign, NULL);
    ex_document_reload(fixture->document, arrivals, EX_TAKE_THEIRS, taken);
    check_text(campaign, PATH, "theirs()");
    ex_document_undo(fixture->document);
    check_text(campaign, PATH, "mine()");
}

static void test_recovery(Fixture *fixture, gconstpointer unused)
{
    const ExCampaign *campaign = open_with(fixture, PATH, "first()");
    g_autoptr(ExRecovery) written = ex_recovery_new(fixture->folder, NULL);

    ex_edit_write_script(fixture->document, PATH, "unsaved()");
    g_assert_true(ex_recovery_write(written, campaign, NULL));
    g_clear_pointer(&written, ex_recovery_free);
    campaign = reopen(fixture);

    g_autoptr(GPtrArray) copies = ex_recovery_claim_all(fixture->folder);
    g_autoptr(GPtrArray) files = ex_recovery_read(g_ptr_array_index(copies, 0), NULL, NULL);
    g_assert_true(ex_document_restore(fixture->document, files, NULL));
    check_text(campaign, PATH, "unsaved()");
}

static void test_completion(Fixture *fixture, gconstpointer unused)
{
    static const char *const cases[][2] = {
        {"x = spawn_c", "spawn_crowd"},
        {"function on_sta", "on_started"},
        {"vars.thirst = 1 print(vars.thi", "thirst"},
        {"spawn{x = f(1, 2), type = \"came", "camel"},
        {"spawn{ty", "type"},
        {"spawn_crowd{mix = {{type = 'shee", "sheep"},
        {"move(1, mark('we", "well"},
        {"function ring() end\nafter(10, \"ri", "ring"},
        {"-- spawn_c", NULL},
        {"print('spawn_c", NULL},
        {"set_til", NULL},
    };
    const ExSurroundings around = {fixture->registry, ex_document_get_campaign(fixture->document), "start",
                                   EX_ROLE_PLAY};

    g_assert_true(attempt(fixture, "add('missions/start', 'marks', {id = 'well', x = 1, y = 1})", NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        size_t n_typed = 0;
        g_autoptr(GPtrArray) found = ex_completions_list(&around, cases[i][0], &n_typed);
        g_autofree char *common = found->len > 0 ? ex_completions_dup_common(found) : NULL;

        g_assert_cmpstr(common, ==, cases[i][1]);
    }
}

static void append_line(const char *line, gpointer text)
{
    g_string_append(text, line);
}

static void test_lines(Fixture *fixture, gconstpointer unused)
{
    static const char *const cases[][2] = {
        {"1 + 1, 'a' -- sum", "2\t\"a\""},
        {"{3, b = {true}, ['c d'] = 0.5}", "{3, b = {true}, [\"c d\"] = 0.5}"},
        {"local a = 1", ""},
        {"print('once');", "once"},
        {"help", "While editing:*set_tile*"},
        {"help set_tile", "set_tile(x, y, {…})\n*ground*"},
        {"help(move)", "move(*only while playing.\n  who: id or list of ids\n  x: integer\n*"},
        {"help on_started", "function on_started(event)*"},
        {"help spwan", "*did you mean “spawn”?"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) printed = g_string_new(NULL);
        g_autofree char *script = ex_line_to_script(cases[i][0]);

        g_assert_true(ex_console_run(fixture->document, fixture->registry, "start", "line", script,
                                     append_line, printed, NULL));
        if (!g_pattern_match_simple(cases[i][1], printed->str))
            g_test_fail_printf("“%s” prints “%s”", cases[i][0], printed->str);
    }
    g_assert_true(ex_line_is_unfinished("for i = 1, 3 do"));
    g_assert_false(ex_line_is_unfinished("vars"));
    g_assert_false(ex_line_is_unfinished("for 1"));
}

static void test_history(void)
{
    g_autoptr(GPtrArray) lines = ex_typed_lines_load();

    ex_typed_lines_add(lines, "do\n  print('50% é')\nend");
    ex_typed_lines_add(lines, "help");
    ex_typed_lines_add(lines, "help");

    g_autoptr(GPtrArray) loaded = ex_typed_lines_load();
    g_assert_cmpuint(loaded->len, ==, 2);
    g_assert_cmpstr(g_ptr_array_index(loaded, 0), ==, "do\n  print('50% é')\nend");
}

static void test_commands(Fixture *fixture, gconstpointer unused)
{
    g_autofree char *own = ex_lua_commands_dup_own_folder();
    g_autoptr(ExProblems) problems = ex_problems_new();
    g_autoptr(GArray) selection = g_array_new(FALSE, FALSE, sizeof(int32_t));
    g_autoptr(ExMask) area = ex_mask_new_rectangle((ExRect){1, 2, 3, 2});
    const ExCommandTarget target = {"start", selection, NULL, area, {4, 5}};
    g_autoptr(GString) printed = g_string_new(NULL);
    g_autoptr(GError) error = NULL;

    ex_test_write(own, "own.lua",
                  "command{label = 'Tint', run = function(at)\n"
                  "set_tile(1, 1, {tint = 3}) set_tile(2, 1, {tint = 3}) inspect(at.runs, at.pointer) end}");
    ex_test_write(fixture->folder, "commands/edits.lua", "\nset_tile(1, 1, {tint = 1})");
    ex_test_write(fixture->folder, "commands/hangs.lua", "\n\nwhile true do end");

    const ExCampaign *campaign =
        open_with(fixture, "commands/fails.lua",
                  "command{label = 'Fail', run = function()\nset_tile(3, 1, {tint = 2})\nerror('no') end}");
    g_autoptr(GPtrArray) commands = ex_lua_commands_list(fixture->registry, campaign, problems);
    g_autofree char *listed = ex_test_format_problems(problems);
    g_assert_true(
        g_pattern_match_simple("commands/edits.lua:2: *top level*commands/hangs.lua:3: *top level*", listed));
    g_assert_cmpuint(commands->len, ==, 2);
    g_assert_false(ex_lua_command_run(g_ptr_array_index(commands, 1), fixture->document, fixture->registry,
                                      &target, NULL, NULL, &error));
    g_assert_cmpstr(error->message, ==, "commands/fails.lua:3: no");
    g_assert_false(ex_campaign_is_modified(campaign));

    g_assert_true(ex_lua_command_run(g_ptr_array_index(commands, 0), fixture->document, fixture->registry,
                                     &target, append_line, printed, NULL));
    g_assert_cmpstr(printed->str, ==, "{{1, 2, 3, 1}, {1, 3, 3, 1}}\t{x = 4, y = 5}");
    g_assert_cmpuint(ex_document_count_steps(fixture->document), ==, 1);
    g_assert_cmpstr(ex_document_get_undo_label(fixture->document), ==, "Tint");
}

static void test_region_functions(Fixture *fixture, gconstpointer unused)
{
    g_autoptr(GError) error = NULL;

    g_assert_false(attempt(fixture, "\nfor i = 1, 2000 do region_table(1) end", &error));
    g_assert_true(g_pattern_match_simple("*:2: region_table: *as often as one run may*", error->message));
    g_assert_true(attempt(fixture, "region_table(1)", NULL));
}

static void add(const char *path, void (*test)(Fixture *, gconstpointer))
{
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

static void test_unknown_calls(void)
{
    static const struct {
        const char *text, *expected;
    } cases[] = {
        {"function f()\nsayy(1, 'x')\nend", "2: there is no function “sayy”; did you mean “say”?"},
        {"--[==[ ]] a()\n]==] x = 'b(\\'' .. [[c()]] .. qqqq{} -- d()", "2: there is no function “qqqq”"},
        {"local function charge() end chrage()", "1: there is no function “chrage”; did you mean “charge”?"},
        {"local g, h = 1, 2 function f(k) k() g() h'x' f{} end", NULL},
        {"if (true) then print(math.floor(1), ('x'):rep(2)) SetScene(1) return (1) end", NULL},
        {"_G['a' .. 'b'] = print ab()", NULL},
        {"x = 'unfinished \\", NULL},
    };
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ExProblems) problems = ex_problems_new();

        ex_lua_check_calls(registry, PATH, cases[i].text, problems);

        const ExProblem *first = problems->len > 0 ? problems->pdata[0] : NULL;
        g_autofree char *found = first ? g_strdup_printf("%u: %s", first->line, first->cause) : NULL;
        g_assert_cmpstr(found, ==, cases[i].expected);
        g_assert_cmpuint(problems->len, <=, 1);
    }
}

static void test_indenting(void)
{
    static const struct {
        const char *above, *line;
        int columns;
    } cases[] = {
        {"function f()", "", 4},    {"    if a then", "", 8},    {"    if a then b() end", "", 4},
        {"\telseif a then", "", 8}, {"    else", "", 8},         {"    x()", "end", 0},
        {"    x()", "endless", 4},  {"x = 'do' -- then", "", 0}, {"spawn{", "}", 0},
        {"    end)", "", 4},        {"x()", "end", 0},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpint(ex_lua_find_indent(cases[i].above, cases[i].line), ==, cases[i].columns);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add("/scripts/an-edit-is-read-undone-and-saved-with-its-line-ends", test_editing);
    add("/scripts/utf-16-opens-and-is-not-rewritten", test_utf16);
    add("/scripts/missions-follow-new-renamed-and-deleted-files", test_files);
    add("/scripts/a-change-on-disk-is-a-conflict-and-can-be-undone", test_reloading);
    add("/scripts/unsaved-text-is-recovered", test_recovery);
    add("/scripts/completion-knows-where-the-caret-is", test_completion);
    add("/scripts/a-line-shows-its-value-or-help", test_lines);
    g_test_add_func("/scripts/typed-lines-outlast-the-program", test_history);
    add("/scripts/commands-list-safely-and-run-as-one-step", test_commands);
    add("/scripts/going-over-the-map-is-charged", test_region_functions);
    g_test_add_func("/scripts/a-call-of-what-nothing-defines-is-warned-of", test_unknown_calls);
    g_test_add_func("/scripts/a-line-is-indented-by-its-block", test_indenting);
    return ex_test_run_in_own_home();
}
