/* Scripts that run away. Most loops here are short enough to finish if each turn were charged as a few
 * instructions, so that a missing price fails the test rather than only slowing it. */
#include "script/script.h"

#define WORK "a.lua:2: *limit of 10000000 instructions*"
#define MEMORY "a.lua:2: *limit of 64 MiB"
#define DEPTH "a.lua:2: stack overflow*limit*"

#define LONG_TEXTS "local a, b = ('x'):rep(1e6), ('x'):rep(1e6)\n"
#define LONG_LIST "local t = {}; for i = 1, 1e5 do t[i] = 'x' end\n"
#define REPEAT(body) "for i = 1, 1e4 do " body " end"

typedef struct {
    const char *path;
    const char *text;
    const char *message;
} Runaway;

static const Runaway runaways[] = {
    {"pcall-loop-cannot-outlive-the-budget", "while true do pcall(function()\nwhile true do end\nend) end",
     WORK},
    {"xpcall-handler-cannot-outlive-the-budget",
     "xpcall(function()\ntable.move({}, 1, 1e15, 2)\nend, function() while true do end end)", WORK},
    {"closing-cannot-outlive-the-budget",
     "pcall(function() local x <close> = setmetatable({}, {__close = function() while true do end end})\n"
     "table.unpack({}, 1, 1e15) end)",
     WORK},
    {"testing-long-texts-is-charged", LONG_TEXTS REPEAT("local same = a == b"), WORK},
    {"ordering-long-texts-is-charged", LONG_TEXTS REPEAT("local before = a < b"), WORK},
    {"long-keys-are-charged", LONG_TEXTS "local t = {[a] = 1}; " REPEAT("local found = t[b]"), WORK},
    {"joining-long-texts-is-charged", LONG_TEXTS REPEAT("local both = a .. b"), WORK},
    {"reading-long-numbers-is-charged", "local n = (' '):rep(1e6) .. 1\n" REPEAT("local sum = n + 1"), WORK},
    {"changing-case-is-charged", LONG_TEXTS REPEAT("a:upper()"), WORK},
    {"repeating-nothing-is-charged", "\nstring.rep('', 1e18)", WORK},
    {"backtracking-is-charged", "\nstring.match(('a'):rep(40), ('a*'):rep(40) .. 'b')", WORK},
    {"plain-search-is-charged", LONG_TEXTS "a:find(b:sub(1, 1e5) .. 'y', 1, true)", WORK},
    {"table-concat-is-charged", LONG_LIST REPEAT("table.concat(t)"), WORK},
    {"shifting-a-list-is-charged", LONG_LIST REPEAT("table.insert(t, 1, 1)"), WORK},
    {"sort-is-charged", LONG_TEXTS "local t = {a, b, a, b}; " REPEAT("table.sort(t)"), WORK},
    {"passing-many-arguments-is-charged",
     "local function none() end\nlocal function f(...) " REPEAT(
         "none(...)") " end; f(table.unpack({}, 1, 1e5))",
     WORK},
    {"regrowing-a-large-table-is-charged",
     LONG_LIST "t[0] = 1; " REPEAT("t[-i] = 1; t[-2 * i] = 1; t[-i] = nil; t[-2 * i] = nil"), WORK},
    {"keys-that-collide-are-charged",
     "local t = {}; for i = 1, 2100 do t[-i] = 1 end\n"
     "for i = 1, 1900 do t[i * 4095 + 1e6] = 1 end; for i = 1, 1e6 do end",
     WORK},
    {"so-are-those-of-rawset",
     "local t = {}; for i = 1, 2100 do t[-i] = 1 end\n"
     "for i = 1, 1900 do rawset(t, i * 4095 + 1e6, 1) end; for i = 1, 1e6 do end",
     WORK},
    {"so-are-fractions", "local t = {}\nfor i = 1, 2e4 do t[1 + i * 2 ^ -50] = 1 end", WORK},
    {"growing-into-collisions-is-refused",
     "local t = {}\npcall(function() for i = 1, 32769 do t[i * 65535] = 1 end end)", WORK},
    {"remainder-by-a-constant-is-charged", "local x = 1e308\nfor i = 1, 1e5 do local r = x % 1e-300 end",
     WORK},
    {"remainder-by-a-variable-is-charged",
     "local x, y = 1e308, 1e-300\nfor i = 1, 1e5 do local r = x % y end", WORK},
    {"remainder-of-texts-is-charged", "\nfor i = 1, 1e5 do local r = '1e308' % '1e-300' end", WORK},
    {"fmod-is-charged", "\nfor i = 1, 1e5 do math.fmod(1e308, 1e-300) end", WORK},
    {"inspecting-a-wide-ring-is-charged", "local t = {}; for i = 1, 100 do t[i] = t end\ninspect(t)", WORK},
    {"printing-cannot-flood", "\nfor i = 1, 2e5 do print('manna') end", WORK},
    {"vast-text-is-refused", "\npcall(string.rep, 'x', 1e9)", MEMORY},
    {"doubling-text-runs-out-of-memory", "local s = 'x'\nwhile true do s = s .. s end", MEMORY},
    {"pcall-cannot-catch-running-out-of-memory",
     "local s, t = ('x'):rep(1e4), {}\npcall(function() for i = 1, 1e4 do t[i] = s .. i end end)", MEMORY},
    {"memory-can-run-out-inside-a-result", "\nlocal a = ('x'):rep(2e7); local b, c = a .. 1, a .. 2; big()",
     MEMORY},
    {"endless-recursion-is-named", "local function f()\nreturn 1 + f() end; f()", DEPTH},
    {"recursion-through-pcall-is-stopped", "local function f()\npcall(f) end; f()", DEPTH},
    {"ring-of-fallbacks-is-stopped",
     "local t = {}; setmetatable(t, {__index = t})\npcall(function() return t.x end)", DEPTH},
    {"vars-must-fit-a-saved-game", "local t = {}; for i = 2, 60 do t = {a = t} end; vars.t = t",
     "a.lua: vars.t.a.a*: *limit of 60 levels"},
    {"shared-tables-cannot-multiply",
     "local t = ('x'):rep(1000); for i = 1, 50 do t = {t, t} end; vars.t = t",
     "a.lua: vars.t[1][1]*: *limit of 64 MiB*"},
};

static const ExRecord no_arguments = {.name = "none", .size = sizeof(ExNode)};

static ExValue *big(const ExContext *context, const void *arguments, GError **error)
{
    return ex_value_new_take(EX_VALUE_TEXT, g_strnfill(20000000, 'x'));
}

static const ExFunction big_function = {"big", EX_ROLE_ASK, "", &no_arguments, .call = big};

static bool run(const char *text, GError **error)
{
    g_autoptr(ExRegistry) registry = ex_registry_new();
    g_autoptr(ExValue) vars = NULL;

    ex_registry_add_functions(registry, &big_function, 1);
    return ex_script_run(&(ExScriptHost){.registry = registry, .vars = &vars}, "a.lua", text, error);
}

static void test_runaway(gconstpointer data)
{
    const Runaway *runaway = data;
    g_autoptr(GError) error = NULL;

    g_assert_false(run(runaway->text, &error));
    g_assert_error(error, EX_ERROR, EX_ERROR_LIMIT);
    if (!g_pattern_match_simple(runaway->message, error->message))
        g_test_fail_printf("the message is “%s”", error->message);
}

static void test_within_limits(void)
{
    g_assert_true(run("for i = 1, 9900000 do end", NULL));
    g_assert_true(run("for i = 1, 2e6 do local a, b = i % 7, i % 0.5 end", NULL));
    g_assert_true(run(
        "local t = {}; for i = 1, 3e5 do t[i << 20 | i % 512] = 1; t[i + 0.5] = 1 end; for i = 1, 5e6 do end",
        NULL));
    g_assert_true(run("local function f(n) return n > 0 and 1 + f(n - 1) or 0 end; f(50000)", NULL));
    g_assert_true(run("local t = {}; for i = 2, 59 do t = {a = t} end; vars.t = t", NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(runaways); i++) {
        g_autofree char *path = g_strconcat("/script/limits/", runaways[i].path, NULL);

        g_test_add_data_func(path, &runaways[i], test_runaway);
    }
    g_test_add_func("/script/limits/script-just-within-them-finishes", test_within_limits);
    return g_test_run();
}
