/* The command line as a whole, and the commands that make, change and check a campaign. */
#include "command.h"

static void test_help(Shell *shell, gconstpointer data)
{
    static const char *const commands[] = {"new",   "generate", "import",   "import-art",
                                           "check", "render",   "simulate", "replay",
                                           "route", "console",  "reference"};

    shell_run(shell, 0, "--help");
    g_autofree char *overview = g_steal_pointer(&shell->out);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *arguments = g_strconcat(commands[i], " --help", NULL);
        g_autofree char *usage = g_strconcat("exodus ", commands[i], NULL);

        ex_assert_contains(overview, commands[i]);
        shell_run(shell, 0, arguments);
        ex_assert_contains(shell->out, usage);
        g_assert_cmpstr(shell->err, ==, "");
    }
    shell_run(shell, 0, "--version");
    g_assert_true(g_regex_match_simple("^exodus \\d+\\.\\d+", shell->out, 0, 0));
}

static void assert_refusals(Shell *shell, int status, const char *const cases[][2], size_t n_cases)
{
    g_autofree char *before = ex_test_snapshot_folder(shell->folder);

    for (size_t i = 0; i < n_cases; i++)
        shell_fail(shell, status, cases[i][0], cases[i][1]);
    g_autofree char *after = ex_test_snapshot_folder(shell->folder);
    g_assert_cmpstr(after, ==, before);
}

static void test_wrong_usage(Shell *shell, gconstpointer data)
{
    static const char *const cases[][2] = {
        {"", "Usage: exodus"},
        {"simulat", "did you mean “simulate”?"},
        {"new", "expected DIR"},
        {"new a b", "“b” is one argument too many"},
        {"check sample --jsno", "--jsno"},
        {"generate sample m", "--size is needed"},
        {"generate sample m --size 64", "such as 128x96"},
        {"generate sample m --size 8x8 --water 101", "--water: 101 is outside the limits of 0 to 100"},
        {"generate sample m --size 8x8 --seed x", "--seed: expected a whole number"},
        {"render sample start", "-o is needed"},
        {"render sample start -o a.png --zoom 0", "--zoom takes"},
        {"render sample start -o a.png --at 3", "--at takes"},
        {"simulate sample", "expected CAMPAIGN CHAPTER"},
        {"simulate sample start --ticks -1", "--ticks takes"},
        {"console sample", "either -e or a Lua file"},
        {"console sample start a.lua -e x", "either -e or a Lua file"},
    };

    assert_refusals(shell, 2, cases, G_N_ELEMENTS(cases));
}

static void test_bad_input(Shell *shell, gconstpointer data)
{
    static const char *const cases[][2] = {
        {"new sample", "exists already"},
        {"new sample/campaign.json", "exists already"},
        {"check absent", "absent: there is no such folder"},
        {"check .", "it has no campaign.json"},
        {"generate sample Start --size 8x8", "maps/start.json exists already; --force replaces it"},
        {"generate sample ../m --size 8x8", "is not an id"},
        {"generate sample m --size 4097x8", "4096 × 4096"},
        {"render sample strat -o a.png", "did you mean “start”?"},
        {"render sample start -o a.png --at 8,0", "off the map"},
        {"render sample start -o a.png --size 9000x9", "limit of 8192 × 8192"},
        {"simulate sample start --script absent.lua", "absent.lua: there is no such file"},
        {"simulate sample start --load sample/campaign.json", "sample/campaign.json:1:"},
        {"simulate sample start --save absent/game.json", "absent/game.json"},
        {"console sample elim -e 'print(1)'", "there is no mission “elim”"},
        {"console sample --save -e 'set_tile(0, 0, {tint = 1})' -e 'oops('", "-e:2:"},
        {"console sample --save -e 'set_tile(0, 0, {tint = 1}) while true do end'", "limit"},
        {"reference --schema mision", "did you mean “mission”?"},
    };

    assert_refusals(shell, 1, cases, G_N_ELEMENTS(cases));
}

static void test_new(Shell *shell, gconstpointer data)
{
    shell_run(shell, 0, "new 'games/Red Sea'");
    g_assert_cmpstr(shell->out, ==, "");
    g_autofree char *made = ex_test_snapshot_folder(shell->folder);
    ex_assert_contains(made, "\"id\": \"red-sea\",\n  \"title\": \"Red Sea\"");

    shell_run(shell, 0, "check 'games/Red Sea'");
    g_assert_cmpstr(shell->out, ==, "");
    g_autoptr(ExValue) result = shell_query(shell, "simulate 'games/Red Sea' start");
    g_assert_cmpint(ex_value_get(result, "alive")->integer, >, 0);

    ex_test_write(shell->folder, "games/Red Sea/missions/start.json", "spoilt");
    shell_run(shell, 0, "new 'games/Red Sea/' --force");
    shell_run(shell, 0, "console 'games/Red Sea' -e '' --save");
    g_autofree char *remade = ex_test_snapshot_folder(shell->folder);
    g_assert_cmpstr(remade, ==, made);
}

static void test_generate(Shell *shell, gconstpointer data)
{
    shell_run(shell, 0, "generate sample one --size 40x30 --seed 5 --grain 60 --water 30");
    shell_run(shell, 0, "generate sample two --size 40x30 --seed 5 --grain 60 --water 30");
    g_autofree char *one = ex_test_read(shell->folder, "sample/maps/one.json");
    g_autofree char *two = ex_test_read(shell->folder, "sample/maps/two.json");
    g_assert_cmpstr(one, ==, two);
    ex_assert_contains(one, "\"width\": 40,\n  \"height\": 30");

    shell_run(shell, 0, "console sample two --save -e 'spawn{type = \"elder\", x = 30, y = 9}'");
    shell_run(shell, 0, "generate sample two --size 40x30 --seed 6 --grain 60 --water 30 --force");
    g_autofree char *reseeded = ex_test_read(shell->folder, "sample/maps/two.json");
    g_autofree char *all = ex_test_snapshot_folder(shell->folder);
    g_assert_cmpstr(reseeded, !=, one);
    ex_assert_contains(all, "\"chapters\": [\"start\", \"second\", \"one\", \"two\"]");
    ex_assert_contains(all, "\"type\": \"elder\", \"x\": 30");
    shell_run(shell, 0, "check sample");
}

static void test_check(Shell *shell, gconstpointer data)
{
    shell_run(shell, 0, "check sample");
    ex_assert_contains(shell->out, "missions/start.json:1: warning: this mission cannot be won");
    ex_test_make_winnable(shell->folder, "sample/missions/start.json");
    ex_test_make_winnable(shell->folder, "sample/missions/second.json");
    shell_run(shell, 0, "check sample --json");
    g_assert_cmpstr(shell->out, ==, "{\n  \"problems\": []\n}\n");

    ex_test_replace(shell->folder, "sample/missions/start.json", "\"seed\"", "\"mood\"");
    shell_run(shell, 0, "check sample");
    g_assert_cmpstr(shell->out, ==, "missions/start.json:5: warning: there is no field “mood”\n");

    ex_test_write(shell->folder, "sample/missions/second.json", "\n[]");
    shell_run(shell, 1, "check sample --json");
    ex_assert_contains(
        shell->out, "{\"file\": \"missions/second.json\", \"line\": 2, \"severity\": \"error\", \"cause\": ");
    shell_run(shell, 0, "simulate sample start");
    ex_assert_contains(shell->err, "missions/second.json:2: error:");
    shell_fail(shell, 1, "simulate sample second", "missions/second.json:2:");
    shell_fail(shell, 1, "generate sample start --size 8x8", "--force");

    ex_test_replace(shell->folder, "sample/campaign.json", "10", "1000");
    shell_run(shell, 1, "check sample");
    g_assert_cmpstr(shell->out, ==,
                    "campaign.json:9: error: rules.uphill_delay: 1000 is outside the limits of 0 to 100\n");
}

static void test_console(Shell *shell, gconstpointer data)
{
    ex_test_write(shell->folder, "edit.lua",
                  "print(tile(1, 2).ground, tile(1, 2).elevation)\n"
                  "set_tile(1, 2, {ground = \"grass\", elevation = 4})\n");
    shell_run(shell, 0, "console sample edit.lua");
    g_assert_cmpstr(shell->out, ==, "sand\t0\n");
    shell_run(shell, 0, "console sample start edit.lua --save");
    g_assert_cmpstr(shell->out, ==, "sand\t0\n");
    shell_run(shell, 0, "console sample second edit.lua");
    g_assert_cmpstr(shell->out, ==, "grass\t4\n");
    shell_run(shell, 0, "console sample -e 'print(get(\"campaign\").title, \"מים\")'");
    g_assert_cmpstr(shell->out, ==, "Café by the Sea\tמים\n");
}

static void test_reference(Shell *shell, gconstpointer data)
{
    g_autofree char *page = ex_test_read(g_test_get_dir(G_TEST_DIST), "../docs/reference.md");
    g_autoptr(ExValue) schema = shell_query(shell, "reference --schema map");

    g_assert_nonnull(ex_value_get(ex_value_get(schema, "properties"), "rows"));
    shell_run(shell, 0, "reference");
    if (!g_str_equal(shell->out, page))
        g_test_fail_printf("docs/reference.md is stale; run: ./run reference");
}

static void test_schemas(Shell *shell, gconstpointer data)
{
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();

    for (guint i = 0; i < registry->files->len; i++) {
        const char *kind = ((const ExRecord *)g_ptr_array_index(registry->files, i))->name;
        g_autofree char *path = g_strdup_printf("../docs/schemas/%s.schema.json", kind);
        g_autofree char *schema = ex_test_read(g_test_get_dir(G_TEST_DIST), path);
        g_autofree char *command = g_strconcat("reference --schema ", kind, NULL);

        shell_run(shell, 0, command);
        if (!g_str_equal(shell->out, schema))
            g_test_fail_printf("%s is stale; run: ./run reference", path);
    }
}

static void test_import(Shell *shell, gconstpointer data)
{
    ex_test_write(shell->folder, "yard.map", "type octile\nheight 1\nwidth 3\nmap\n.@.\n");
    ex_test_write(shell->folder, "torn.map", "type octile\nheight 2\nwidth 3\nmap\n.@.\n");
    ex_test_write(shell->folder, "hill.pgm", "P2 2 1 9 0 9");
    shell_run(shell, 0, "import sample yard.map --as Yard");
    shell_run(
        shell, 0,
        "console sample yard -e 'print(tile(1, 0).ground) spawn{type = \"israelite\", x = 0, y = 0}' --save");
    g_assert_cmpstr(shell->out, ==, "wall\n");

    static const char *const problems[][2] = {
        {"import sample hill.pgm --as yard", "maps/yard.json exists already; --force replaces it"},
        {"import sample torn.map --as yard --force", "torn.map:5: the file ends after 1 of its 2 rows"},
        {"import sample none.map --as other", "none.map: there is no such file"},
        {"import sample yard.map --as ../other", "is not an id"},
    };
    static const char *const misuses[][2] = {
        {"import sample yard.map", "--as is needed"},
        {"import sample yard.map --as other --lowest 0", "--lowest does not apply to this kind of file"},
        {"import sample hill.pgm --as other --highest 128", "--highest"},
    };
    assert_refusals(shell, 1, problems, G_N_ELEMENTS(problems));
    assert_refusals(shell, 2, misuses, G_N_ELEMENTS(misuses));

    /* The mission keeps its people. */
    g_autofree char *before = ex_test_read(shell->folder, "sample/missions/yard.json");
    shell_run(shell, 0, "import sample hill.pgm --as yard --force --lowest -3 --highest 5");
    g_autofree char *after = ex_test_read(shell->folder, "sample/missions/yard.json");
    g_assert_cmpstr(after, ==, before);
    shell_run(shell, 0, "console sample yard -e 'print(tile(0, 0).elevation .. tile(1, 0).elevation)'");
    g_assert_cmpstr(shell->out, ==, "-35\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    shell_add_test("/cli/every-command-has-help", test_help);
    shell_add_test("/cli/wrong-usage-ends-with-2-and-changes-nothing", test_wrong_usage);
    shell_add_test("/cli/bad-input-ends-with-1-and-changes-nothing", test_bad_input);
    shell_add_test("/cli/new/makes-a-sound-campaign-that-plays", test_new);
    shell_add_test("/cli/generate/adds-a-chapter-and-keeps-an-existing-mission", test_generate);
    shell_add_test("/cli/check/fails-on-errors-but-not-on-warnings", test_check);
    shell_add_test("/cli/console/saves-only-when-asked", test_console);
    shell_add_test("/cli/reference/is-the-page-in-docs", test_reference);
    shell_add_test("/cli/reference/schemas-are-those-in-docs", test_schemas);
    shell_add_test("/cli/import-makes-a-chapter-and-replaces-a-map-only-by-force", test_import);
    return g_test_run();
}
