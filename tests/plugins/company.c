#include "company.h"

#include "check/check.h"
#include "roleplay/runtime/party.h"

static const char types[] =
    "{'format': 1, 'slots': [{'id': 'hand'}, {'id': 'body'}, {'id': 'neck'}],\n"
    "'attributes': [{'id': 'life', 'branch': 'vital', 'tie': 'health'},"
    " {'id': 'spirit', 'branch': 'vital', 'start': 10, 'pool': true},"
    " {'id': 'might', 'branch': 'body.arms', 'tie': 'damage'}, {'id': 'guard', 'branch': 'body', 'tie': "
    "'armour'},"
    " {'id': 'pace', 'branch': 'body.legs', 'tie': 'speed', 'least': -90}, {'id': 'wit', 'start': 5, 'most': "
    "20}],\n"
    "'items': [{'id': 'blade', 'sprite': 'item_bread', 'branch': 'gear.weapons', 'slot': 'hand',"
    "  'targets': [{'path': 'body.arms.might', 'value': 10}]},\n"
    " {'id': 'wand', 'sprite': 'item_bread', 'branch': 'gear.weapons', 'slot': 'hand',"
    "  'targets': [{'path': 'wit', 'value': 2}, {'path': 'life', 'value': -5, 'scope': 'enemy_single'}]},\n"
    " {'id': 'mail', 'sprite': 'item_bread', 'branch': 'gear', 'slot': 'body',"
    "  'targets': [{'path': 'guard', 'value': 15}, {'path': 'vital', 'value': 20}, {'path': 'pace', 'value': "
    "-50}]},\n"
    " {'id': 'charm', 'sprite': 'item_bread', 'slot': 'neck', 'targets': [{'path': 'wit', 'value': 3, "
    "'scope': 'party_all'}]},\n"
    " {'id': 'balm', 'sprite': 'item_bread', 'targets': [{'path': 'life', 'value': 10, 'scope': "
    "'party_single'}]},\n"
    " {'id': 'salts', 'sprite': 'item_bread', 'targets': [{'path': 'life', 'value': 7, 'scope': "
    "'party_single', 'revives': true}]},\n"
    " {'id': 'scroll', 'sprite': 'item_bread', 'targets': [{'tree': 'skills', 'path': 'storm', 'value': 50},"
    "  {'path': 'wit', 'value': 1, 'permanent': true}]}],\n"
    "'skills': [{'id': 'mend', 'branch': 'magic.white', 'paid_with': 'spirit', 'cost': 4,"
    "  'targets': [{'path': 'life', 'value': 10, 'scope': 'party_all'}]},\n"
    " {'id': 'spark', 'branch': 'magic.black', 'targets': [{'path': 'life', 'value': -10, 'scope': "
    "'enemy_single'}]},\n"
    " {'id': 'storm', 'branch': 'magic.black', 'targets': [{'path': 'life', 'value': -10, 'scope': "
    "'enemy_all'}]},\n"
    " {'id': 'quake', 'targets': [{'path': 'life', 'value': -1, 'scope': 'everyone'}]},\n"
    " {'id': 'forage', 'targets': [{'tree': 'items', 'path': 'balm', 'value': 2}]},\n"
    " {'id': 'fencing', 'passive': true, 'targets': [{'tree': 'items', 'path': 'gear.weapons', 'value': "
    "50}]}],\n"
    "'characters': [{'id': 'bandit', 'stand': 'item_bread', 'affiliation': 2, 'sheet': {"
    " 'attributes': [{'attribute': 'life', 'base': 40}, {'attribute': 'guard', 'base': 4}]}}],\n"
    "'cast': [{'id': 'ada', 'name': 'Ada', 'character_type': 'israelite_warrior', 'sheet': {"
    "  'attributes': [{'attribute': 'life', 'base': 60}, {'attribute': 'wit', 'base': 8}],"
    "  'profile': [{'id': 'trade', 'label': 'Trade', 'text': 'Guard'}]}},\n"
    " {'id': 'ben', 'character_type': 'israelite', 'sheet': {'attributes': [{'attribute': 'life', 'base': "
    "30}],"
    "  'skills': [{'skill': 'mend'}, {'skill': 'spark'}, {'skill': 'storm', 'power': 200}, {'skill': "
    "'quake'}],"
    "  'equipment': ['wand']}},\n"
    " {'id': 'cai', 'character_type': 'israelite'}, {'id': 'dov', 'character_type': 'elder'},"
    " {'id': 'ghost', 'sheet': {'attributes': [{'attribute': 'life', 'base': 25}]}}]}";

static const char cave[] =
    "{'format': 1, 'map': 'start', 'script': 'scripts/cave-start.lua', 'handlers': 'scripts/cave.lua',\n"
    "'variables': [{'id': 'rings', 'kind': 'number'}],\n"
    "'characters': [{'id': 1, 'type': 'sheep', 'x': 30, 'y': 20, 'wander': 4},"
    " {'id': 2, 'type': 'sheep', 'x': 32, 'y': 20}],\n"
    "'items': [{'id': 1, 'item': 'balm', 'x': 6, 'y': 4}],\n"
    "'exits': [{'id': 'out', 'x': 3, 'y': 3, 'to': 'start'}, {'id': 'down', 'x': 3, 'y': 9, 'to': 'well'}],\n"
    "'event_tiles': [{'id': 'spring', 'x': 9, 'y': 3, 'function': 'drink'}],\n"
    "'triggers': [{'id': 'bell', 'repeats': true, 'when': [{'event': 'interval', 'with': [{'name': 'ms', "
    "'value': 10000}]}],"
    " 'do': [{'do': 'add_to_variable', 'with': [{'name': 'variable', 'variable': 'rings'}, {'name': 'value', "
    "'value': 1}]}]}]}";

static const char well[] = "{'format': 1, 'map': 'start', 'shroud': true, 'characters': [{'id': 1, 'type': "
                           "'israelite', 'cast': 'ben', 'x': 20, 'y': 20}],\n"
                           "'exits': [{'id': 'up', 'x': 3, 'y': 3, 'to': 'cave'}, {'id': 'chute', 'x': 3, "
                           "'y': 9, 'to': 'start', 'arrival': 'yard'}]}";

void company_write(const char *folder, const char *path, const char *text)
{
    g_autofree char *json = g_strdelimit(g_strdup(text), "'", '"');

    ex_test_write(folder, path, json);
}

Revising *company_new(const char *start)
{
    Revising *blank = revising_new(NULL);
    char *folder = ex_test_make_folder();
    g_autofree char *map = ex_test_read(blank->folder, "maps/start.json");
    g_autofree char *mission = g_strdup_printf(
        "{'format': 1, 'map': 'start', 'marks': [{'id': 'yard', 'x': 12, 'y': 12}],\n"
        "'characters': [{'id': 1, 'type': 'israelite_warrior', 'cast': 'ada', 'x': 5, 'y': 5}],\n"
        "'exits': [{'id': 'mouth', 'x': 10, 'y': 5, 'to': 'cave'}]%s\n%s}",
        start ? "," : "", start ? start : "");

    revising_free(blank);
    ex_test_write(folder, "maps/start.json", map);
    company_write(folder, "campaign.json",
                  "{'format': 1, 'id': 'company', 'title': 'Company', 'chapters': ['start', 'second'],"
                  "'libraries': [{'id': 'desert', 'version': 1}], 'plugins': ['roleplay'], 'party': ['ada', "
                  "'ben', 'cai'],"
                  "'variables': [{'id': 'found', 'kind': 'number'}], 'rules': {'health': {'healing': 0}}}");
    company_write(folder, "types/own.json", types);
    company_write(folder, "missions/start.json", mission);
    company_write(folder, "missions/second.json",
                  "{'format': 1, 'map': 'start', 'characters': [{'id': 4, 'type': 'israelite', 'cast': "
                  "'ben', 'x': 9, 'y': 9}]}");
    company_write(folder, "missions/cave.json", cave);
    company_write(folder, "missions/well.json", well);
    ex_test_write(folder, "scripts/cave-start.lua", "vars.scripts = (vars.scripts or 0) + 1");
    ex_test_write(folder, "scripts/cave.lua",
                  "function on_started() vars.starts = (vars.starts or 0) + 1; after(20000, 'chime') end\n"
                  "function on_arrived(event) vars.came_from = event.text end\n"
                  "function chime() vars.chimed = true end\n"
                  "function drink(who) vars.drinker = who; vars.found = vars.found + 1 end\n");
    return revising_new(folder);
}

Revising *company_begin(const char *start)
{
    Revising *test = company_new(start);

    revising_begin(test);
    company_play(test, 1);
    return test;
}

void company_run(const Revising *test, const char *format, ...)
{
    g_autoptr(GString) script = g_string_new(
        "local function same(a, b) if a ~= b then error(tostring(a) .. ' is not ' .. tostring(b), 2) end end "
        "local function at(member) local c = character(cast(member)) return c.x .. ',' .. c.y end\n");
    g_autoptr(GError) error = NULL;
    va_list arguments;

    va_start(arguments, format);
    g_string_append_vprintf(script, format, arguments);
    va_end(arguments);
    ex_session_run_script(test->session, "test", script->str, &error);
    g_assert_no_error(error);
}

void company_refuse(const Revising *test, const char *script, const char *cause)
{
    g_autoptr(GError) error = NULL;

    g_assert_false(ex_session_run_script(test->session, "test", script, &error));
    if (!strstr(error->message, cause))
        g_assert_cmpstr(error->message, ==, cause);
}

void company_play(const Revising *test, int ticks)
{
    g_autoptr(GError) error = NULL;

    while (ticks-- > 0)
        ex_history_tick(test->history);
    ex_world_check_handlers(test->world, &error);
    g_assert_no_error(error);
}

static bool is_leader_walking(const ExWorld *world)
{
    g_autoptr(GPtrArray) bodies = ex_roleplay_party_list_bodies(world);

    return bodies->len > 0 && ((const ExCharacter *)bodies->pdata[0])->activity == EX_WALKING;
}

void company_walk(const Revising *test, int x, int y)
{
    const uint32_t n_transfers = test->world->transfer.n_made;

    company_run(test, "move(party_characters()[1], %d, %d)", x, y);
    for (int i = 0; i < 3000 && is_leader_walking(test->world) && test->world->transfer.n_made == n_transfers;
         i++)
        company_play(test, 1);
}

void company_revise(const Revising *test, const char *script)
{
    g_autoptr(GError) error = NULL;

    revising_edit(test, script);
    revising_revise(test, &error);
    g_assert_no_error(error);
}

char *company_check(const Revising *test)
{
    g_autoptr(ExProblems) problems = ex_check_campaign(ex_document_get_campaign(test->document));

    return ex_test_format_problems(problems);
}
