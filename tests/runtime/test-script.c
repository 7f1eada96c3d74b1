/* What a script can say to the game, what it keeps, and how its mistakes read. */
#include "script/script.h"

#include <locale.h>

typedef struct {
    ExNode node;
    ExValue *what;
    int32_t count;
} Arguments;

static const ExField argument_fields[] = {
    EX_VALUE(Arguments, what, "What"),
    EX_INT(Arguments, count, "Count", .min = 0, .max = 1000000),
};
static const ExRecord arguments_record = EX_RECORD(Arguments, "arguments", argument_fields, "Arguments");

typedef struct {
    ExNode node;
    int32_t x, y, elevation;
    char *ground;
} Tile;

static const ExField tile_fields[] = {
    EX_INT(Tile, x, "X"),
    EX_INT(Tile, y, "Y"),
    EX_INT(Tile, elevation, "Elevation"),
    EX_ID(Tile, ground, "Ground"),
};
static const ExRecord tile_record = EX_RECORD(Tile, "tile", tile_fields, "Tile");

static ExValue *echo(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;

    return arguments->what ? ex_value_copy(arguments->what) : ex_value_new_null();
}

static ExValue *spawn_crowd(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;

    if (arguments->count == 0)
        return ex_fail_null(error, EX_ERROR_INVALID, "a crowd needs people");

    ExValue *crowd = ex_value_new_list();
    for (int i = 1; i <= arguments->count; i++)
        ex_value_append(crowd, ex_value_new_int(i));
    return crowd;
}

static ExValue *move(const ExContext *context, const void *data, GError **error)
{
    return ex_value_new_int(ex_value_length(((const Arguments *)data)->what));
}

static ExValue *get_tile(const ExContext *context, const void *data, GError **error)
{
    return ex_record_write_all(&tile_record, data);
}

static ExValue *set_tile(const ExContext *context, const void *data, GError **error)
{
    return ex_value_new_null();
}

static ExValue *say_editing(const ExContext *context, const void *data, GError **error)
{
    return ex_value_new_text("editing");
}

static ExValue *say_playing(const ExContext *context, const void *data, GError **error)
{
    return ex_value_new_text("playing");
}

static bool is_user_locale(void)
{
    return uselocale((locale_t)0) == LC_GLOBAL_LOCALE;
}

static ExValue *in_user_locale(const ExContext *context, const void *data, GError **error)
{
    return ex_value_new_bool(is_user_locale());
}

static const ExFunction functions[] = {
    {"echo", EX_ROLE_ASK, "", &arguments_record, 1, .call = echo},
    {"spawn_crowd", EX_ROLE_PLAY, "", &arguments_record, 0, .call = spawn_crowd},
    {"move", EX_ROLE_PLAY, "", &arguments_record, 1, .call = move},
    {"tile", EX_ROLE_ASK, "", &tile_record, 2, .call = get_tile},
    {"set_tile", EX_ROLE_ASK, "", &tile_record, 2, .call = set_tile},
    {"mode", EX_ROLE_EDIT, "", &arguments_record, 0, .call = say_editing},
    {"mode", EX_ROLE_PLAY, "", &arguments_record, 0, .call = say_playing},
    {"in_user_locale", EX_ROLE_ASK, "", &arguments_record, 0, .call = in_user_locale},
};

static void gather_line(const char *line, gpointer user_data)
{
    g_assert_true(is_user_locale());
    g_assert_true(g_utf8_validate(line, -1, NULL));
    g_string_append_printf(user_data, "%s\n", line);
}

/* Returns what the script prints, and then its error. */
static char *run_as(ExScriptHost host, const char *name, const char *text)
{
    g_autoptr(ExRegistry) registry = ex_registry_new();
    g_autoptr(GError) error = NULL;
    GString *output = g_string_new(NULL);

    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    host.registry = registry;
    host.print = gather_line;
    host.print_data = output;
    if (!ex_script_run(&host, name, text, &error)) {
        g_assert_error(error, EX_ERROR, EX_ERROR_SCRIPT);
        g_string_append(output, error->message);
    }
    g_assert_true(is_user_locale());
    return g_strchomp(g_string_free(output, FALSE));
}

static void assert_run(ExScriptHost host, const char *text, const char *expected)
{
    g_autofree char *output = run_as(host, "a.lua", text);

    g_assert_cmpstr(output, ==, expected);
}

typedef struct {
    const char *path;
    const char *text;
    const char *output;
} Example;

static const Example examples[] = {
    {"text/first-line-may-name-an-interpreter", "#!/usr/bin/env exodus\nerror('here')", "a.lua:2: here"},
    {"text/compiled-code-is-refused", "\x1bLua", "a.lua: attempt to load a binary chunk (mode is 't')"},
    {"errors/syntax-error-has-its-line", "print(1)\nx = = 2", "a.lua:2: unexpected symbol near '='"},
    {"errors/bare-message-gains-its-line", "\nassert(false, 'no water')", "a.lua:2: no water"},
    {"errors/object-speaks-through-tostring",
     "error(setmetatable({}, {__tostring = function() return 'plague' end}))", "a.lua:1: plague"},
    {"errors/own-stack-overflow-is-no-limit", "error('stack overflow')", "a.lua:1: stack overflow"},
    {"errors/misspelt-function-gets-a-hint", "print(spawn_crwod)\nspawn_crwod{}",
     "nil\na.lua:2: attempt to call a nil value (global 'spawn_crwod'); did you mean “spawn_crowd”?"},
    {"print/joins-with-tabs", "print(1, 2.5, nil, true, 'a')", "1\t2.5\tnil\ttrue\ta"},
    {"print/mends-broken-text", "print('a\\xff\\0b')", "a\uFFFD\uFFFDb"},
    {"calls/values-go-there-and-back",
     "local t = echo{n = 1, f = 0.1, w = 2.0, s = 'é', list = {true, {}}}\n"
     "print(t.n, t.f == 0.1, t.w, t.s, t.list[1], #t.list[2])",
     "1\ttrue\t2.0\té\ttrue\t0"},
    {"calls/nil-gives-no-result", "print(select('#', echo(nil)))", "0"},
    {"calls/run-in-the-locale-of-the-user", "print(in_user_locale())", "true"},
    {"calls/failure-names-line-and-function", "\nspawn_crowd{}",
     "a.lua:2: spawn_crowd: a crowd needs people"},
    {"calls/failure-can-be-caught", "print(pcall(function() spawn_crowd{} end))",
     "false\ta.lua:1: spawn_crowd: a crowd needs people"},
    {"calls/bad-argument-names-its-place", "echo(1, {route = {1, print}})",
     "a.lua:1: echo: argument 2.route[2]: a function is not data; use numbers, text, booleans and tables"},
    {"calls/a-million-characters-fit", "print(move(spawn_crowd{count = 1000000}))", "1000000"},
    {"calls/every-tile-of-a-large-map-fits",
     "for y = 0, 511 do for x = 0, 511 do\n"
     "  set_tile(x, y, {ground = 'grass', elevation = tile(x, y).elevation + 1})\n"
     "end end",
     ""},
    {"vars/gap-is-refused", "vars.hero = {path = {1, nil, 3}}",
     "a.lua: vars.hero.path: the list has a gap at item 2"},
    {"vars/mixed-table-is-refused", "vars.t = {1, a = 2}",
     "a.lua: vars.t: a table must be a list or have named members, not both"},
    {"vars/odd-key-is-refused", "vars.t = {[0] = 1}",
     "a.lua: vars.t: keys must be text, or the numbers 1, 2, 3 and so on"},
    {"vars/cycle-is-refused", "vars.t = {}; vars.t.back = vars",
     "a.lua: vars.t.back: the table contains itself"},
    {"vars/infinity-is-refused", "vars.n = math.huge",
     "a.lua: vars.n: a number must be finite, and this one is infinite or not a number"},
    {"vars/zero-byte-is-refused", "vars.s = 'a\\0'", "a.lua: vars.s: text must be UTF-8 with no zero byte"},
    {"vars/broken-key-is-refused", "vars['\\xff'] = 1", "a.lua: vars: a key must be UTF-8 with no zero byte"},
    {"vars/must-stay-a-table", "vars = 3", "a.lua: vars: it must stay a table"},
    {"vars/cannot-be-a-list", "vars = {1}", "a.lua: vars: it must have named members, as in vars.count = 1"},
};

static void test_example(gconstpointer data)
{
    const Example *example = data;
    g_autoptr(ExValue) vars = NULL;

    assert_run((ExScriptHost){.role = EX_ROLE_PLAY, .vars = &vars}, example->text, example->output);
}

static void test_role(void)
{
    assert_run((ExScriptHost){.role = EX_ROLE_EDIT}, "print(mode()) move(1)",
               "editing\na.lua:1: move: this works only while playing");
    assert_run((ExScriptHost){.role = EX_ROLE_PLAY}, "print(mode())", "playing");
}

static void test_only_vars_is_kept(void)
{
    g_autoptr(ExValue) vars = NULL;
    const ExScriptHost host = {.vars = &vars};

    assert_run(host, "stray = 1; string.extra = 1; vars.b = {1, 2}; vars.a = 0.5; vars.B = 'x'", "");
    g_assert_cmpstr(ex_value_item(vars, 0)->key, ==, "B");
    g_assert_cmpstr(ex_value_item(vars, 1)->key, ==, "a");
    g_assert_cmpint(ex_value_get(vars, "b")->kind, ==, EX_VALUE_LIST);
    assert_run(host, "print(stray, string.extra, vars.b[2], vars.a)", "nil\tnil\t2\t0.5");
    assert_run(host, "vars = {}", "");
    g_assert_null(vars);
}

static void test_failure_keeps_vars(void)
{
    g_autoptr(ExValue) vars = NULL;
    const ExScriptHost host = {.vars = &vars};

    assert_run(host, "vars.count = 1", "");
    assert_run(host, "vars.count = 2; error('no')", "a.lua:1: no");
    assert_run(host, "vars.count = 3; vars.z = 0/0",
               "a.lua: vars.z: a number must be finite, and this one is infinite or not a number");
    assert_run(host, "print(vars.count)", "1");
}

static void test_no_vars(void)
{
    assert_run((ExScriptHost){0}, "print(next(vars)); vars.anything = print", "nil");
}

static void test_long_name(void)
{
    g_autofree char *name = g_strnfill(100, 'n');
    g_autofree char *expected = g_strconcat(name, ":2: here", NULL);
    g_autofree char *output = run_as((ExScriptHost){0}, name, "\nerror('here')");

    g_assert_cmpstr(output, ==, expected);
}

static void test_seed(void)
{
    const char *text = "print(math.random(), math.random(1000000), math.random(0))";
    g_autofree char *first = run_as((ExScriptHost){.seed = 1}, "a.lua", text);
    g_autofree char *other = run_as((ExScriptHost){.seed = 2}, "a.lua", text);

    assert_run((ExScriptHost){.seed = 1}, text, first);
    g_assert_cmpstr(first, !=, other);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(examples); i++) {
        g_autofree char *path = g_strconcat("/script/", examples[i].path, NULL);

        g_test_add_data_func(path, &examples[i], test_example);
    }
    g_test_add_func("/script/calls/role-picks-between-namesakes", test_role);
    g_test_add_func("/script/vars/alone-outlives-a-run", test_only_vars_is_kept);
    g_test_add_func("/script/vars/failed-run-changes-nothing", test_failure_keeps_vars);
    g_test_add_func("/script/vars/is-dropped-when-the-host-has-none", test_no_vars);
    g_test_add_func("/script/errors/long-name-is-given-whole", test_long_name);
    g_test_add_func("/script/random/follows-the-seed-of-the-host", test_seed);
    return g_test_run();
}
