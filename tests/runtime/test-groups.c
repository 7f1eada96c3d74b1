/* Groups: who is in them, and what they cost. */
#include "game.h"

#define PEOPLE \
    "\"characters\": [" \
    "{\"id\": 1, \"type\": \"elder\", \"x\": 1, \"y\": 1, \"groups\": [\"leaders\", 7]}," \
    "{\"id\": 2, \"type\": \"elder\", \"x\": 2, \"y\": 1, \"groups\": [\"leaders\"]}," \
    "{\"id\": 3, \"type\": \"sheep\", \"x\": 10, \"y\": 10, \"width\": 10, \"height\": 10, \"count\": 60," \
    " \"groups\": [\"flock\", \"7\"]}]"

static void test_placements(void)
{
    g_autoptr(ExTestStage) stage = start_game(PEOPLE, NULL);

    assert_lua(stage, "table.concat(group('leaders'), ' ') == '1 2'");
    assert_lua(stage, "#group('flock') == 60 and #group(7) == 61 and #group('nobody') == 0");
    assert_lua(stage, "in_group(1, 7) and not in_group(2, 7) and in_group(30000060, 'flock')");
    assert_lua(stage, "in_group(spawn{type = 'camel', x = 5, y = 5, groups = {'flock'}}, 'flock')");
    assert_resumes_the_same(stage, 2, 1);
}

static void test_against_sets(void)
{
    g_autoptr(ExTestStage) stage = start_game(PEOPLE, NULL);

    ex_test_stage_run(
        stage, "local all, model = characters(), {}\n"
               "for round = 1, 1500 do\n"
               "    local some, kind, first = {}, math.random(21), math.random(#all)\n"
               "    for i = first, math.min(first + math.random(0, 12), #all) do\n"
               "        if math.random(4) > 1 then table.insert(some, math.random(#some + 1), all[i]) end\n"
               "    end\n"
               "    some[#some + 1] = math.random(2) == 1 and all[math.random(#all)] or nil\n"
               "    if kind == 21 then model = {} set_group(some, 'g')\n"
               "    elseif kind > 10 then add_to_group(some, 'g')\n"
               "    else remove_from_group(some, 'g') end\n"
               "    for _, id in ipairs(some) do model[id] = kind > 10 or nil end\n"
               "    local wanted = {}\n"
               "    for id in pairs(model) do wanted[#wanted + 1] = id end\n"
               "    assert(table.concat(group('g'), ' ') == table.concat(wanted, ' '), round)\n"
               "    assert(in_group(all[first], 'g') == (model[all[first]] == true), round)\n"
               "end");
    assert_resumes_the_same(stage, 1, 1);
}

static void test_coming_and_going(void)
{
    g_autoptr(ExTestStage) stage = start_game(PEOPLE, NULL);

    ex_test_stage_run(
        stage, "leave(2, -1, 1) enter({type = 'camel', x = 30, y = -1, groups = {'train'}}, 3, {30, 5})");
    assert_lua(stage, "#group('train') == 0");
    play_to_rest(stage);
    assert_lua(stage, "#group('train') == 3 and #group('leaders') == 1 and in_group(2, 'leaders')");
}

static void test_compact(void)
{
    g_autoptr(ExTestStage) stage = start_game(NULL, NULL);
    const ExWorld *world = ex_test_stage_run(
        stage, "local host = spawn_crowd{type = 'israelite', count = 1100, area = {0, 0, 40, 30}}\n"
               "for _, id in ipairs(host) do add_to_group(id, 1) end");
    g_autoptr(ExValue) written = ex_record_write(&ex_world_record, world);
    const ExValue *ranges = ex_value_get(ex_value_item(ex_value_get(written, "groups"), 0), "ranges");

    g_assert_cmpint(ex_value_get(ranges, "count")->integer, ==, 1);
}

static void test_mistakes(void)
{
    g_autoptr(ExTestStage) stage = start_game(PEOPLE, NULL);

    assert_refused(stage, "add_to_group(99, 'leaders')", "99");
    assert_refused(stage, "set_group({1}, {})", "group");
    assert_refused(stage, "for i = 1, 1e6 do set_group(1, i) end", "limit of 1000 groups");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/groups/placement-joins-several-by-name-or-number", test_placements);
    g_test_add_func("/groups/setting-adding-and-removing-work-as-on-sets", test_against_sets);
    g_test_add_func("/groups/only-those-on-the-map-are-listed", test_coming_and_going);
    g_test_add_func("/groups/crowd-is-one-entry", test_compact);
    g_test_add_func("/groups/mistakes-are-refused", test_mistakes);
    return g_test_run();
}
