#include "random-march.h"

enum {
    N_REGIONS = 6
};

static ExPoint random_tile(GRand *random, const ExMap *map)
{
    const int x = g_rand_int_range(random, 0, map->width);

    return (ExPoint){x, g_rand_int_range(random, 0, map->height)};
}

static void add_regions(GRand *random, const ExTestStage *stage)
{
    for (int id = 0; id < N_REGIONS; id++) {
        const ExPoint corner = random_tile(random, stage->map);
        const ExRect area = ex_rect_between(corner, random_tile(random, stage->map));
        ExRegion *region = ex_record_new(&ex_region_record);

        EX_FOREACH_TILE (at, area)
            ex_test_stage_tile(stage, at.x, at.y)->region = (uint8_t)id;
        region->id = id;
        region->access = g_rand_int_range(random, 0, 8) > 0 ? EX_ACCESS_OPEN : g_rand_int_range(random, 1, 3);
        for (int to = g_rand_int_range(random, 0, 3); to < N_REGIONS; to += 2) {
            ExOverride *override = ex_record_new(&ex_override_record);

            override->to = to;
            override->via = random_tile(random, stage->map);
            g_ptr_array_add(region->overrides, override);
        }
        g_ptr_array_add(stage->map->regions, region);
    }
}

/* One of each kind that a sweep can open or close the way with. */
static void add_patches(GRand *random, const ExTestStage *stage)
{
    static const char *const changes[] = {"\"elevation\": 0, \"bare\": true", "\"elevation\": -12",
                                          "\"elevation\": 9"};

    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        const ExPoint corner = random_tile(random, stage->map);
        const ExRect area = ex_rect_between(corner, random_tile(random, stage->map));

        ex_test_stage_add_patch(
            stage,
            "{\"id\": \"p%zu\", \"on\": %s, \"tiles\": [{\"x\": %d, \"y\": %d, \"width\": %d, "
            "\"height\": %d, %s}]}",
            i + 1, i == 1 ? "true" : "false", area.x, area.y, area.width, area.height, changes[i]);
    }
    ex_test_stage_add_building(stage, "{\"id\": \"tent\", \"type\": \"tent\", \"x\": 2, \"y\": 0}");
}

ExTestStage *random_march_new(int seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    const bool is_large = seed % 8 == 7;
    const int width = is_large ? 100 + seed % 23 : 8 + seed % 23;
    const int height = is_large ? 70 + seed % 17 : 3 + seed % 17;
    ExTestStage *stage = ex_test_stage_new_rugged(random, width, height);

    if (seed % 3 == 0)
        add_regions(random, stage);
    if (seed % 5 < 2)
        add_patches(random, stage);
    ex_test_stage_add_types(stage,
                            "{\"characters\": ["
                            "{\"id\": \"otter\", \"stand\": \"rock\", \"swims\": true, \"speed\": 960},"
                            "{\"id\": \"goat\", \"stand\": \"rock\", \"mobility\": 30, \"speed\": 30},"
                            "{\"id\": \"idol\", \"stand\": \"rock\", \"speed\": 0, \"spacing\": 32}]}");
    ex_test_stage_run(
        stage,
        "local types = {'elder', 'elder', 'sheep', 'camel', 'otter', 'goat', 'idol', 'egyptian_spearman', "
        "'boat'}\n"
        "for i = 1, %d do\n"
        "  pcall(spawn, {type = types[math.random(%d)], x = math.random(0, %d), y = math.random(0, %d),\n"
        "                experience = math.random(0, 100)})\n"
        "end",
        is_large ? 300 : width * height / (3 + seed % 7), 1 + seed % 11 * 8 / 10, width - 1, height - 1);
    return stage;
}

static bool give_march_order(ExSession *session, int number, GError **error)
{
    g_autofree char *script = g_strdup_printf(
        "local all, some, size = characters(), {}, map_size() -- %d\n"
        "local x, y = math.random(0, size.width - 1), math.random(0, size.height - 1)\n"
        "local odds, kind = ({1, 3, 3, 40})[math.random(4)], math.random(16)\n"
        "for _, id in ipairs(all) do\n"
        "  if math.random(odds) == 1 then some[#some + 1] = id end\n"
        "end\n"
        "if math.random(2) == 1 then\n"
        "  pcall(({patch_on, patch_off})[math.random(2)], 'p' .. math.random(3),\n"
        "        {ms = math.random(0, 4) * 900,\n"
        "         sweep = ({'east', 'south', 'west', 'north', 'middle'})[math.random(5)]})\n"
        "end\n"
        "if kind == 1 and #all > 0 then follow(some, all[math.random(#all)])\n"
        "elseif kind == 2 then leave(some, x, -1)\n"
        "elseif kind == 3 and odds > 1 then hold(some)\n"
        "elseif kind == 4 then stop(some)\n"
        "elseif kind == 5 then pcall(enter, {type = 'elder', x = x, y = -1}, 6, {x, y})\n"
        "elseif kind == 6 then change_ground({x, 0, 1, y + 1}, {feature = 'boulder'})\n"
        "elseif kind == 7 then change_ground({0, y, x + 1, 2}, {feature = 'none', elevation = 0})\n"
        "elseif kind == 8 then change_access(math.random(0, 5), odds == 3 and 'open' or 'closed')\n"
        "else move(some, x, y) end",
        number);

    return ex_session_run_script(session, "order", script, error);
}

void random_march_order(ExSession *session, int number)
{
    g_autoptr(GError) error = NULL;

    give_march_order(session, number, &error);
    g_assert_no_error(error);
}

ExTestStage *random_life_new(int seed)
{
    ExTestStage *stage = random_march_new(seed);

    ex_test_stage_run(stage,
                      "local types = {'israelite', 'israelite_warrior', 'israelite_archer', 'amalekite', "
                      "'egyptian_archer',\n"
                      "  'egyptian_chariot', 'quail', 'lion', 'serpent', 'wood', 'camel', 'boat', "
                      "'altar_site', 'golden_calf'}\n"
                      "local size, moods = map_size(), {'avoid', 'guard', 'harass', 'destroy'}\n"
                      "for i = 1, math.min(size.width * size.height // 8, 200) do\n"
                      "  local x, y = math.random(0, size.width - 1), math.random(0, size.height - 1)\n"
                      "  pcall(spawn, {type = types[math.random(#types)], x = x, y = y, independence = "
                      "moods[math.random(4)],\n"
                      "                health = math.random(100), facing = math.random(0, 15)})\n"
                      "  if i %% 5 == 0 then place_item(i %% 2 == 0 and 'balm' or 'gold', x, y, 2) end\n"
                      "end");
    return stage;
}

bool try_random_life_order(ExSession *session, int number, GError **error)
{
    g_autofree char *script = g_strdup_printf(
        "local all, size = characters(), map_size() -- %d\n"
        "local function any(list) return list[math.random(#list)] end\n"
        "for _ = 1, #all > 0 and 4 or 0 do\n"
        "  local x, y = math.random(0, size.width - 1), math.random(0, size.height - 1)\n"
        "  local odds, some = any{2, 3, 10}, {}\n"
        "  for _, id in ipairs(all) do if math.random(odds) == 1 then some[#some + 1] = id end end\n"
        "  any{\n"
        "    function() attack_move(some, x, y) end,\n"
        "    function() attack(some, any(all)) end,\n"
        "    function() wander(some, 4) end,\n"
        "    function() act(some, any{'sit', 'hide', 'jump', 'invisible', 'move', 'eat', 'attack', 'take', "
        "'take_off',\n"
        "                             'land', 'pick_up', 'ride', 'put_down', 'dismount', 'build', "
        "'take_and_use'}) end,\n"
        "    function() for _, id in ipairs(some) do act(id, any{'pick_up', 'ride', 'build'}, any(all)) end "
        "end,\n"
        "    function() for _, id in ipairs(some) do pcall(burden, id, any(all)) end end,\n"
        "    function() for _, pile in ipairs(piles()) do fetch(some, pile.id) end end,\n"
        "    function() for _, id in ipairs(some) do pcall(fly, id, x, y, {hover = x %% 2 == 0}) end end,\n"
        "    function() hurt(some, math.random(40)) end,\n"
        "    function() set_condition(some, any{'hidden', 'torch', 'sick', 'commandable'}, x %% 2 == 0) "
        "end,\n"
        "    function() change_character(some, {type = any{'quail', 'camel', 'amalekite', 'otter', 'wood'}}) "
        "end,\n"
        "    function() change_character(some, {team = any{'israel', 'egypt', 'hostile'}}) end,\n"
        "    function() set_independence(some, any{'avoid', 'guard', 'harass', 'destroy'}) end,\n"
        "    function() set_relation('israel', any{'egypt', 'neutral'}, any{'friends', 'enemies'}) end,\n"
        "    function() set_morale(any{'israel', 'egypt'}, math.random(0, 30)) end,\n"
        "    function() set_weather{time = any{'night', 'morning'}, temperature = any{'desert', 'normal'}} "
        "end,\n"
        "  }()\n"
        "end",
        number);

    return give_march_order(session, number, error) && ex_session_run_script(session, "order", script, error);
}

void random_life_order(ExSession *session, int number)
{
    g_autoptr(GError) error = NULL;

    try_random_life_order(session, number, &error);
    g_assert_no_error(error);
}
