/* Who stands where at first, and what they say. */
#include "sim/speech.h"
#include "support/support.h"

static ExWorld *start(const ExCampaign *campaign, const uint32_t *seed)
{
    g_autoptr(ExProblems) problems = ex_problems_new();
    ExWorld *world = ex_world_new(campaign, "start", seed, problems, NULL);

    g_assert_nonnull(world);
    g_assert_cmpuint(problems->len, ==, 0);
    return world;
}

static char *list_sheep(const char *folder, const uint32_t *seed)
{
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_autoptr(ExWorld) world = start(campaign, seed);
    GString *list = g_string_new(NULL);

    for (int member = 1; member <= 3; member++) {
        const ExCharacter *sheep = ex_place_find_character(world->place, 4 * EX_CROWD_IDS + member, NULL);

        g_assert_true(ex_rect_contains((ExRect){1, 4, 4, 2}, ex_character_get_tile(sheep)));
        g_assert_cmpint(ex_character_get_placement(sheep), ==, 4);
        g_string_append_printf(list, "%d,%d ", sheep->x, sheep->y);
    }
    return g_string_free(list, FALSE);
}

static void test_crowd_keeps_its_luck(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();
    g_autofree char *before = list_sheep(folder, NULL);
    g_autofree char *reseeded = list_sheep(folder, &(uint32_t){8});

    ex_test_replace(
        folder, "missions/start.json", "{\"id\": 1,",
        "{\"id\": 9, \"type\": \"camel\", \"x\": 1, \"y\": 0, \"width\": 3, \"count\": 2}, {\"id\": 1,");
    g_autofree char *after = list_sheep(folder, NULL);
    g_assert_cmpstr(after, ==, before);
    g_assert_cmpstr(reseeded, !=, before);
}

static void test_traits(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(4, 4);

    ex_test_stage_run(
        stage, "local function made(t) t.x, t.y = 1, 1 return character(spawn(t)) end\n"
               "local c = made{type = 'israelite', name = 'Moses', facing = 3}\n"
               "assert(c.team == 'israel' and c.affiliation == 1 and c.health == 100)\n"
               "assert(c.name == 'Moses' and c.facing == 3 and c.x == 1 and c.activity == 'standing')\n"
               "c = made{type = 'egyptian_spearman'}\n"
               "assert(c.team == 'egypt' and c.affiliation == 2 and c.name == nil)\n"
               "c = made{type = 'israelite', affiliation = 6, independence = 'destroy'}\n"
               "assert(c.team == 'egypt' and c.affiliation == 6 and c.independence == 'destroy')\n"
               "c = made{type = 'camel', team = 'neutral', health = 25}\n"
               "assert(c.affiliation == 7 and c.health == 50)\n"
               "assert(made{type = 'sheep', affiliation = 0, health = 1}.team == 'hostile')");
}

static void test_taken_tiles(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new_sketched(".~#..");

    ex_test_stage_run(stage, "for _, x in ipairs{3, 0, 4} do\n"
                             "  assert(character(spawn{type = 'elder', x = 2, y = 0}).x == x)\n"
                             "end");
}

static void test_mix(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(60, 60);

    ex_test_stage_run(stage,
                      "local ids = spawn_crowd{type = 'israelite', count = 2001, area = {0, 0, 60, 60},\n"
                      "  mix = {{type = 'sheep', percent = 25}, {type = 'camel', percent = 5}}}\n"
                      "local n, northern_sheep, last = {israelite = 0, sheep = 0, camel = 0}, 0, -1\n"
                      "for _, id in ipairs(ids) do\n"
                      "  local c = character(id)\n"
                      "  n[c.type] = n[c.type] + 1\n"
                      "  if c.type == 'sheep' and c.y < 30 then northern_sheep = northern_sheep + 1 end\n"
                      "  assert(c.y * 60 + c.x > last, 'out of row order')\n"
                      "  last = c.y * 60 + c.x\n"
                      "end\n"
                      "assert(n.israelite == 1401 and n.sheep == 500 and n.camel == 100)\n"
                      "assert(math.abs(northern_sheep - 250) < 40)");
}

static void test_habitats(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new_sketched("..~~\n.,~~");

    ex_test_stage_add_types(
        stage, "{\"characters\": [{\"id\": \"otter\", \"stand\": \"sheep_stand\", \"swims\": true}]}");
    ex_test_stage_run(stage, "local function crowd(otters)\n"
                             "  return spawn_crowd{type = 'elder', count = 8, area = {0, 0, 4, 2},\n"
                             "                     mix = {{type = 'otter', percent = otters}}}\n"
                             "end\n"
                             "local ok, why = pcall(crowd, 25)\n"
                             "assert(not ok and why:find('6 of “elder”, but only 4 free tiles'), why)\n"
                             "for _, id in ipairs(crowd(50)) do\n"
                             "  assert(character(id).type == (character(id).x < 2 and 'elder' or 'otter'))\n"
                             "end");
}

static void test_ledges(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new_sketched("..9^^\n..9^^\n..9^^");

    ex_test_stage_run(stage,
                      "for _, id in ipairs(spawn_crowd{type = 'elder', count = 12, area = {0, 0, 5, 3}}) do\n"
                      "  assert(character(id).x ~= 2)\n"
                      "end\n"
                      "assert(#spawn_crowd{type = 'elder', count = 3, area = {0, 0, 5, 3}} == 3)");
}

static void test_facings(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(30, 30);

    ex_test_stage_run(stage,
                      "local function count_facings(facing)\n"
                      "  local seen, n = {}, 0\n"
                      "  for _, id in ipairs(spawn_crowd{type = 'elder', count = 200, facing = facing,\n"
                      "                                  area = {0, 0, 30, 30}}) do\n"
                      "    local way = character(id).facing\n"
                      "    n, seen[way] = n + (seen[way] and 0 or 1), true\n"
                      "  end\n"
                      "  return n\n"
                      "end\n"
                      "assert(count_facings(nil) == 8 and count_facings(4) == 1)");
}

static void test_margin(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new_sketched("#...");
    ExWorld *world =
        ex_test_stage_run(stage, "assert(character(spawn{type = 'elder', x = -1, y = 0}).x == 1)\n"
                                 "local guest = spawn{type = 'elder', x = 4, y = 0}\n"
                                 "assert(character(guest).x == 4)\n"
                                 "move(guest, 2, 0)");

    while (!ex_world_is_at_rest(world))
        ex_world_tick(world);
    g_assert_cmpint(ex_place_get_character(world->place, 1)->x, ==, 2);
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"spawn{type = 'isralite', x = 0, y = 0}", "no character type “isralite”; did you mean “israelite”?"},
        {"spawn{type = 'elder', x = 5, y = 0}", "(5, 0) is off the map, which is 4 × 1 tiles"},
        {"spawn{type = 'elder', x = -1, y = -1}", "(-1, -1) is off the map"},
        {"spawn{type = 'elder', x = 0, y = 0, teem = 'egypt'}", "did you mean “team”?"},
        {"spawn{type = 'elder', x = 0, y = 0, team = 'rome'}", "there is no team “rome”"},
        {"spawn_crowd{type = 'elder', count = 3, area = {0, 0, 4, 1}}", "does not fit on the 2 free tiles"},
        {"spawn_crowd{type = 'elder', count = 1, area = {0, 0, 0, 0}}", "does not fit in 0 × 0"},
        {"spawn_crowd{type = 'elder', count = 1, area = {0, 0, 5, 1}}", "off the map"},
        {"spawn_crowd{type = 'elder', count = 2, area = {0, 0, 4, 1}, mix = {{type = 'shep', percent = 50}}}",
         "did you mean “sheep”?"},
        {"spawn_crowd{type = 'elder', count = 2, area = {0, 0, 4, 1},"
         "mix = {{type = 'sheep', percent = 60}, {type = 'camel', percent = 60}}}",
         "add up to 120%"},
        {"move(77, 0, 0)", "there is no character with the id 77"},
        {"move({characters()[1], 77}, 3, 0)", "there is no character with the id 77"},
        {"move(characters(), -1, 0)", "off the map"},
        {"say(77, 'Hello')", "there is no character with the id 77"},
        {"tile(5, 0)", "off the map"},
    };
    g_autoptr(ExTestStage) stage = ex_test_stage_new_sketched("..#.");
    const ExWorld *world = ex_test_stage_run(stage, "spawn{type = 'sheep', x = 0, y = 0}");
    const uint64_t hash = ex_world_hash(world);

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;

        g_assert_false(ex_session_run_script(stage->session, "test", cases[i][0], &error));
        ex_assert_failed(error, cases[i][1]);
        g_assert_cmphex(ex_world_hash(world), ==, hash);
    }
}

static void test_speech(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(2, 2);
    ExWorld *world = ex_test_stage_run(stage, "local moses = spawn{type = 'elder', x = 0, y = 0}\n"
                                              "say(moses, 'Stand firm.') say(moses, '') say(moses, 'שלום')");
    g_autoptr(GString) heard = g_string_new(NULL);

    while (!ex_world_is_at_rest(world)) {
        ex_world_tick(world);
        for (guint i = 0; i < world->events->len; i++)
            g_string_append_printf(heard, "%u:%s|", world->tick - 1,
                                   g_array_index(world->events, ExEvent, i).text);
    }
    g_assert_cmpstr(heard->str, ==, "0:Stand firm.|63:|108:שלום|");
    g_assert_cmpuint(world->tick, ==, 160);
    g_assert_null(ex_speech_get_line(world));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sim/spawning/crowd-keeps-ids-and-places-when-another-is-added",
                    test_crowd_keeps_its_luck);
    g_test_add_func("/sim/spawning/team-and-affiliation-imply-each-other", test_traits);
    g_test_add_func("/sim/spawning/taken-tile-gives-the-nearest-free-one", test_taken_tiles);
    g_test_add_func("/sim/spawning/mix-has-exact-shares-spread-evenly-in-row-order", test_mix);
    g_test_add_func("/sim/spawning/each-type-of-a-mix-stands-where-it-can", test_habitats);
    g_test_add_func("/sim/spawning/crowd-takes-ledges-last", test_ledges);
    g_test_add_func("/sim/spawning/crowd-looks-about-unless-told-to-face", test_facings);
    g_test_add_func("/sim/spawning/one-in-the-margin-walks-in-where-there-is-a-way", test_margin);
    g_test_add_func("/sim/functions/refused-call-changes-nothing", test_refusals);
    g_test_add_func("/sim/speech/lines-follow-each-other-by-their-length", test_speech);
    return g_test_run();
}
