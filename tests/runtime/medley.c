#include "medley.h"

#include "content/trigger.h"
#include "theatre.h"

enum {
    SIZE = 40,
    REGION_SIZE = 10
};

#define CROWD(id, type, count, parts) \
    "{'id': " #id ", 'type': '" type "', 'count': " #count ", " parts \
    "'x': 0, 'y': 0, 'width': 40, 'height': 40}"
#define OBJECTIVE(id, kind, operands, parts) \
    "{'id': '" id "', 'text': '" id "', " parts "'aim': {'kind': '" kind "', 'with': [" operands "]}}"
#define SAY(text) STEP("say", GIVE("speaker", "value", 0) AND NAME("text", "text", text))
#define SWEEP(way) STEP(way, NAME("id", "patch", "flood") AND GIVE("ms", "value", 1500))

static const char *const people[] = {
    CROWD(1, "israelite_warrior", 12, "'groups': ['men'], 'independence': 'harass', "),
    CROWD(2, "israelite_archer", 6, "'groups': ['men'], "),
    CROWD(3, "egyptian_spearman", 6, "'groups': ['foes'], 'independence': 'destroy', "),
    CROWD(4, "sheep", 10, "'groups': ['flock'], 'wander': 4, "),
    CROWD(5, "camel", 3, ""),
    CROWD(6, "quail", 3, ""),
    CROWD(7, "wood", 4, ""),
    CROWD(8, "israelite", 4, "'routine': 'round', 'independence': 'avoid', "),
    NULL,
};

static const char *const triggers[] = {
    TRIGGER("greeting", WHEN("started", "") DO(SAY("Go") AND WAIT(3000) AND ADD("n", 1))),
    TRIGGER("tide", REPEATS WHEN("interval", GIVE("ms", "value", 9000))
                        DO(SWEEP("patch_on") AND WAIT(4000) AND SWEEP("patch_off"))),
    TRIGGER("mourning", REPEATS WHEN("died", "") DO(WAIT(700) AND ADD("n", 1))),
    TRIGGER("ford", REPEATS WHEN("entered", NAME("text", "mark", "ford")) DO(ADD("crossings", 1))),
    TRIGGER("watch", REPEATS WHEN("tick", "") IF(IS("n", "more", 4)) DO(ADD("n", -4) AND SAY("Enough"))),
    TRIGGER("patience",
            WHEN("answered", "") DO("{'do': 'wait_until', " IF(IS("n", "more", 2)) "}" AND SAY("Now"))),
    NULL,
};

static const char *const objectives[] = {
    OBJECTIVE("dawn", "survive", GIVE("ms", "value", 6000), "'phase': 'one', "),
    OBJECTIVE("foes", "defeat", NAME("who", "group", "foes"), "'phase': 'two', 'optional': true, "),
    OBJECTIVE("flock", "protect", NAME("who", "group", "flock"), "'optional': true, "),
    OBJECTIVE("dusk", "survive", GIVE("ms", "value", 600000), "'phase': 'two', "),
    NULL,
};

#define QUESTION \
    CLIP(13, "choice", "'text': 'Well?', 'variable': 'n', 'answers': [{'text': 'A'}, {'text': 'B'}]")

static const char *const cutscenes[] = {
    CUTSCENE("council", "'freezes_battle': true, 'freezes_timers': true, ",
             SCENE(1, FOR(1500) ", " ENDS("time"),
                   LINE(11, "", "Hear", 600) AND WALK(12, WHO(10000001), 9, 9)) AND SCENE(2, "", QUESTION)),
    CUTSCENE("vision", "'freezes_battle': false, 'freezes_timers': false, ",
             SCENE(1, "", VISIT(11, "away")) AND SCENE(2, "", PAUSE(12, 300))),
    NULL,
};

static const char handlers[] = "function on_started() every(1100, 'count') end\n"
                               "function count() vars.luck = math.random(1000) print('count') end\n"
                               "function on_died(event) vars.last = {event.character, event.text} end\n"
                               "function on_exited_region() vars.n = vars.n + math.random(0, 9) // 9 end\n"
                               "function on_saving() vars.saves = (vars.saves or 0) + 1 end\n";

static void add_list(GString *json, const char *key, const char *const *items)
{
    g_autofree char *joined = g_strjoinv(", ", (char **)items);

    g_string_append_printf(json, ", '%s': [%s]", key, joined);
}

static void write_missions(const ExTestStage *stage)
{
    g_autoptr(GString) json = g_string_new(
        "'handlers': 'handlers.lua', 'shroud': true, 'variables': [{'id': 'n'}, {'id': 'crossings'}],"
        "'marks': [{'id': 'ford', 'x': 15, 'y': 10, 'width': 10, 'height': 20}],"
        "'phases': [{'id': 'one'}, {'id': 'two'}],"
        "'routines': [{'id': 'round', 'repeats': 9, 'points': [{'x': 5, 'y': 5}, {'x': 12, 'y': 9},"
        "  {'action': 'pray', 'duration_ms': 900, 'call': 'count'}]}],"
        "'patches': [{'id': 'flood', 'tiles': [{'x': 18, 'y': 2, 'width': 4, 'height': 24, 'elevation': "
        "-2}]},"
        "  {'id': 'wall', 'tiles': [{'x': 4, 'y': 28, 'width': 24, 'height': 1, 'feature': 'boulder'}]}]");

    add_list(json, "characters", people);
    add_list(json, "triggers", triggers);
    add_list(json, "objectives", objectives);
    add_list(json, "cutscenes", cutscenes);
    put_mission(stage, "start", json->str);
    put_mission(
        stage, "away",
        "'characters': [" CROWD(
            1, "sheep", 9,
            "'wander': 5, ") "], 'plays': 'dream', 'cutscenes': [" CUTSCENE("dream", "",
                                                                            SCENE(
                                                                                1, "",
                                                                                LINE(11, "", "Far away", 1200)
                                                                                    AND PAUSE(12,
                                                                                              1800))) "]");
    ex_test_write(stage->folder, "handlers.lua", handlers);
}

ExTestStage *medley_new(GRand *random)
{
    ExTestStage *stage = ex_test_stage_new_rugged(random, SIZE, SIZE);

    EX_FOREACH_TILE (at, ex_map_get_area(stage->map))
        ex_test_stage_tile(stage, at.x, at.y)->region =
            (uint8_t)(1 + at.x / REGION_SIZE + at.y / REGION_SIZE * (SIZE / REGION_SIZE));
    ex_test_stage_add_building(stage, "{\"id\": \"home\", \"type\": \"tent\", \"x\": 30, \"y\": 6}");
    write_missions(stage);
    return stage;
}

static const char prelude[] =
    "local r = math.random\n"
    "local function x() return r(0, 39) end\n"
    "local function one(list) return list[r(#list)] end\n"
    "local function area(most) return {r(0, 39 - most), r(0, 39 - most), r(most), r(most)} end\n"
    "local function any(type)\n"
    "  local found = {}\n"
    "  for _, id in ipairs(characters()) do\n"
    "    if not type or character(id).type:find(type) then found[#found + 1] = id end\n"
    "  end\n"
    "  return one(found)\n"
    "end\n";

static const char *const scripts[] = {
    "move(any(), x(), x()) print('go')",
    "move(group('men'), x(), x())",
    "attack_move(group('men'), x(), x())",
    "attack(any('archer'), any('egyptian'))",
    "follow(group('flock'), any('israelite'))",
    "wander(any(), r(6)) hold(any()) stop(any())",
    "fly(any('quail'), x(), x(), {hover = r(2) == 1})",
    "burden(any('camel'), any('israelite'))",
    "act(any('israelite'), 'pick_up', any('wood'))",
    "act(any('israelite'), 'ride', any('camel'))",
    "act(any('israelite'), one{'put_down', 'dismount', 'pray', 'sleep', 'hide'})",
    "move(any('israelite'), building('home').x + 1, building('home').y + 1)",
    "local c = character(any('israelite')) fetch(c.id, place_item('bread', c.x, c.y, 3))",
    "local id = any('israelite') hurt(id, 9) give_item('bread', 2) use_item(id, 'bread')",
    "spawn_crowd{type = one{'egyptian_archer', 'lion'}, count = 3, area = {r(20), r(20), 15, 15}}",
    "add_to_group(spawn_crowd{type = 'israelite_slinger', count = 6, area = {r(20), r(20), 15, 15}}, 'men')",
    "enter({type = 'israelite', x = 0, y = x()}, 4, {x(), x()})",
    "leave(any(), 39, x())",
    "kill(any())",
    "set_condition(any(), one{'sick', 'hidden', 'torch'}, true)",
    "change_character(any(), {team = one{'israel', 'egypt'}, thirst = r(100)})",
    "set_relation('israel', 'egypt', one{'friends', 'enemies'}) set_morale('egypt', r(100))",
    "shoot('bow', {x(), x()}, {x(), x()})",
    "add_hazard{id = 'h', type = one{'falling_rocks', 'insects'}, area = area(20), count = 3}",
    "set_hazard('h', r(2) == 1)",
    "set_weather{time = one{'night', 'morning'}, sky = one{'storm', 'clear'}, temperature = 'desert'}",
    "add_animation{sprite = 'smoke', at = {x(), x()}, once = true} play_sound('lion', x(), x())",
    "(r(2) == 1 and patch_on or patch_off)(one{'flood', 'wall'}, {ms = r(0, 2) * 900, sweep = 'middle'})",
    "change_ground(area(9), {ground = one{'grass', 'marsh'}, elevation = r(-9, 3)})",
    "change_ground(area(6), {feature = one{'boulder', 'bush', 'none'}})",
    "change_access(r(16), one{'open', 'preferred', 'closed'})",
    "reveal(r(16)) cover(r(16))",
    "start_routine(any(), 'round') camera('pan', {x = r(9), y = r(9), duration_ms = 2000})",
    "say(any(), 'Look') set_status('Hm', 900) show_counter(1, {group = 'men'})",
    "ask(0, 'Which?', {'This', 'That'}, {variable = 'n'})",
    "after(r(2000), 'count') switch_trigger('ford', r(2) == 1)",
    "remove_character(any())",
    "continue_mission()",
    "play_cutscene('council')",
    "play_cutscene('vision')",
    "AddDialogue('Improvised') AddCharacterMovement(any('israelite'), x() * 32, x() * 32)",
};

guint medley_count_scripts(void)
{
    return G_N_ELEMENTS(scripts);
}

char *medley_write_script(guint index)
{
    return g_strconcat(prelude, scripts[index], NULL);
}

void medley_edit(const ExTestStage *stage, GRand *random)
{
    const bool is_of_map = g_rand_boolean(random);
    ExFile *file =
        ex_campaign_find_file(stage->campaign, is_of_map ? &ex_map_record : &ex_mission_record, "start");
    const ExPoint at = {g_rand_int_range(random, 0, SIZE - 3), g_rand_int_range(random, 0, SIZE - 3)};

    file->revision++;
    if (is_of_map) {
        ex_test_stage_set_elevation(stage, (ExRect){at.x, at.y, 3, 3}, g_rand_int_range(random, -9, 3));
        ex_test_stage_set_feature(stage, at, "boulder");
    } else {
        ExTrigger *trigger = g_ptr_array_index(((ExMission *)file->data)->triggers, at.x % 3);

        trigger->repeats = !trigger->repeats;
    }
}
