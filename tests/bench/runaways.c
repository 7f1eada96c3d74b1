/* Scripts that never end, wherever a script can run. The baseline is a plain loop. */
#include "bench/measure.h"
#include "bench/parts.h"
#include "document/console.h"
#include "document/edits.h"
#include "document/lua-commands.h"
#include "document/scripts.h"
#include "script/silence.h"
#include "session/session.h"
#include "story/performer.h"
#include "terrain/registry.h"

#include <string.h>

enum {
    MAP_SIZE = 256,
    LIMIT_MS = 2000
};

#define CHAPTER "start"

typedef enum {
    IN_START_SCRIPT,
    IN_HANDLER,
    IN_CONSOLE,
    IN_COMMAND,
    N_PLACES
} Place;

typedef struct {
    const char *name;
    const char *text;
    Place first_place;
    bool only_plays;
} Runaway;

/* What Lua lacks here, or ignores, is followed by a loop. */
static const Runaway runaways[] = {
    {"a plain loop", "while true do end"},
    {"backtracking", "string.match(('a'):rep(40), ('a*'):rep(40) .. 'b')"},
    {"string.rep", "string.rep('', 1e18)"},
    {"table.move", "table.move({}, 1, 1e15, 2)"},
    {"a pcall loop", "while true do pcall(function() while true do end end) end"},
    {"an xpcall handler", "xpcall(error, function() while true do end end)"},
    {"__gc", "while true do setmetatable({}, {__gc = function() while true do end end}) end"},
    {"__close", "local x <close> = setmetatable({}, {__close = function() while true do end end})"},
    {"coroutine.wrap", "coroutine.wrap(function() while true do end end)()"},
    {"a huge __len", "local t = setmetatable({}, {__len = function() return 1e15 end}) while true do "
                     "table.insert(t, 1, 1) end"},
    {"recursion", "local function f() return 1 + f() end f()"},
    {"memory", "local t = {} while true do t[#t + 1] = {} end"},
    {"remainders", "local x = 1e308 while true do local r = x % 3e-308 end"},
    {"colliding keys", "local t = {} for i = 1, 1e9 do t[i * 1048575] = 1 end"},
    {"colliding fractions", "local t = {} for i = 1, 1e9 do t[1 + i * 2 ^ -50] = 1 end"},
    {"printing", "while true do print('manna') end"},
    {"find_regions", "while true do find_regions{count = 12} end", IN_CONSOLE},
    {"region_table", "find_regions{count = 12} while true do region_table(1) end", IN_CONSOLE},
    {"paint_region", "for i = 1, 1e9 do paint_region(i % 2 + 1, {0, 0, 200, 200}) end", IN_CONSOLE},
    {"replace_ground", "while true do replace_ground('sand', 'grass') replace_ground('grass', 'sand') end",
     IN_CONSOLE},
    {"place_stamp", "save_stamp('all', {0, 0, 256, 256}) while true do place_stamp('all', 0, 0) end",
     IN_CONSOLE},
    {"resize_map", "for i = 1, 1e9 do resize_map(256 + i % 2, 256) end", IN_CONSOLE},
    {"now", "while true do now() end", .only_plays = true},
    {"change_ground", "while true do change_ground({0, 0, 256, 256}, {ground = 'grass'}) end",
     .only_plays = true},
    {"spawn", "while true do spawn{type = 'sheep', x = 128, y = 128} end", .only_plays = true},
    {"orders to 10,000",
     "local first = spawn_crowd{type = 'sheep', count = 1e4, area = {0, 0, 128, 128}}[1] while true do "
     "start_routine({{from = first, to = first + 9999}}, {{x = 200, y = 200}}) end",
     .only_plays = true},
};

typedef struct {
    const ExRegistry *registry;
    ExDocument *document;
    Place place;
    const char *text;
    GError *error;
} Trial;

static void play(Trial *trial)
{
    g_autoptr(ExProblems) problems = ex_problems_new();
    ExWorld *world = ex_world_new_on(ex_document_get_campaign(trial->document), CHAPTER, NULL,
                                     EX_DIFFICULTY_MEDIUM, problems, &trial->error);
    g_autoptr(ExSession) session = world ? ex_session_new(trial->registry, world) : NULL;

    if (!session)
        return;
    session->print = ex_print_nothing;
    if (!ex_session_begin(session, problems, &trial->error))
        return;
    while (ex_performer_can_skip(world))
        ex_world_tick(world);
    ex_performer_check_skip(world, &trial->error);
}

static void run(gpointer data)
{
    Trial *trial = data;
    g_autoptr(GArray) selection = g_array_new(FALSE, FALSE, sizeof(int32_t));

    g_clear_error(&trial->error);
    if (trial->place == IN_CONSOLE)
        ex_console_run(trial->document, trial->registry, CHAPTER, "console", trial->text, ex_print_nothing,
                       NULL, &trial->error);
    else if (trial->place == IN_COMMAND)
        ex_lua_command_run(&(ExLuaCommand){"Run", NULL, "commands/command.lua"}, trial->document,
                           trial->registry, &(ExCommandTarget){CHAPTER, selection}, ex_print_nothing, NULL,
                           &trial->error);
    else
        play(trial);
}

/* Returns the time, or a negative one if the run does not end with an error that has @place in it. */
static double time_trial(Trial trial, const char *place, GError **error)
{
    BenchRunner runner = {run, &trial};

    bench_race(&runner, 1, 1, 1);

    g_autoptr(GError) failure = trial.error;
    if (failure && strstr(failure->message, place))
        return runner.median_ms;
    g_set_error(error, EX_ERROR, EX_ERROR_INVALID, "“%s” ends with “%s”", trial.text,
                failure ? failure->message : "");
    return -1;
}

static double time_script(Trial trial, GError **error)
{
    static const struct {
        ExScriptKind kind;
        const char *before, *after;
    } wrappers[N_PLACES] = {
        [IN_START_SCRIPT] = {EX_SCRIPT_START, "", ""},
        [IN_HANDLER] = {EX_SCRIPT_HANDLERS, "function on_started() ", " end"},
        [IN_CONSOLE] = {EX_SCRIPT_START, "", ""},
        [IN_COMMAND] = {EX_SCRIPT_COMMAND, "command{label = 'Run', run = function() ", " end}"},
    };
    g_autofree char *text =
        g_strconcat(wrappers[trial.place].before, trial.text, wrappers[trial.place].after, NULL);

    ex_document_begin(trial.document, "Trial");

    g_autofree char *path = ex_edit_add_script(trial.document, wrappers[trial.place].kind, CHAPTER, NULL);
    g_autofree char *place = g_strconcat(trial.place == IN_CONSOLE ? "console" : path, ":1: ", NULL);
    ex_edit_write_script(trial.document, path, text);

    const double ms = time_trial(trial, place, error);
    ex_document_cancel(trial.document);
    return ms;
}

static bool print_row(const char *name, double ms, double baseline)
{
    g_autofree char *what = g_strconcat("Stopping ", name, NULL);

    if (ms >= 0)
        bench_print_row(what, ms, "a plain loop", baseline, "ms", LIMIT_MS / baseline);
    return ms >= 0;
}

#define HOST "spawn_crowd{type = 'israelite', count = 1e4, area = {0, 0, 128, 128}, groups = {'host'}} "
#define FOR_HOST(steps) \
    "{{['do'] = 'for_each', with = {{name = 'who', group = 'host'}}, ['then'] = " steps "}}"
#define ON_START(steps) \
    "add('missions/start', 'triggers', {id = 'echo', repeats = true, when = {{event = 'started'}}, ['do'] " \
    "= " steps "})"

/* Each is a script that writes it into the mission. */
static const Runaway stories[] = {
    {"a trigger that runs itself",
     ON_START("{{['do'] = 'run_trigger', with = {{name = 'trigger', trigger = 'echo'}}}}")},
    {"steps that order 10,000",
     HOST ON_START(FOR_HOST(
         "{{['do'] = 'move', with = {{name = 'who', group = 'host'}, {name = 'tile', x = 200, y = 200}}}}"))},
    {"steps that are switched off",
     HOST "local off = {} for i = 1, 1000 do off[i] = {['do'] = 'win', off = true} end " ON_START(
         FOR_HOST(FOR_HOST("off")))},
    {"steps that spawn", HOST ON_START(FOR_HOST(FOR_HOST("{{['do'] = 'spawn', with = {{name = 'type', type = "
                                                         "'sheep'}, {name = 'tile', x = 128, y = 128}}}}")))},
    {"a skip with 10,000 walkers",
     HOST "add('missions/start', 'cutscenes', {id = 'loop', if_far = 'walk', scenes = {{id = 1, branches = "
          "{{scene = 1}}, clips = {"
          "{id = 2, kind = 'walk', group = 'host', x = 200, y = 200, duration_ms = 3000}, {id = 3, kind = "
          "'walk', group = 'host', x = 20, y = 20, duration_ms = 3000}}}}}) " ON_START(
              "{{['do'] = 'play_cutscene', with = {{name = 'cutscene', cutscene = 'loop'}}}}")},
};

static bool time_stories(Trial trial, double baseline, GError **error)
{
    trial.place = IN_HANDLER;
    trial.text = "call('echo') end function echo() call('echo') call('echo')";
    if (!print_row("handlers that call each other", time_script(trial, error), baseline))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(stories); i++) {
        trial.text = stories[i].text;
        if (!ex_console_run(trial.document, trial.registry, CHAPTER, "story", trial.text, NULL, NULL,
                            error) ||
            !print_row(stories[i].name, time_trial(trial, "for ever", error), baseline))
            return false;
        ex_document_undo(trial.document);
    }
    return true;
}

bool bench_runaways(const BenchSetting *setting, GError **error)
{
    g_autoptr(ExRegistry) registry = ex_editor_registry_new();
    ExCampaign *campaign = ex_campaign_new(setting->scratch, "Runaways", error);
    g_autoptr(ExDocument) document = campaign ? ex_document_new(campaign) : NULL;
    ExMap *map = campaign ? ex_edit_make_blank_map(campaign, MAP_SIZE, MAP_SIZE, error) : NULL;
    double baseline = 0;

    if (!map || !ex_document_put_file(document, &ex_map_record, CHAPTER, map, error) ||
        !ex_edit_add_mission(document, CHAPTER, "Start", CHAPTER, error))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(runaways); i++) {
        double slowest = 0;

        for (Place place = runaways[i].first_place; place < (runaways[i].only_plays ? IN_CONSOLE : N_PLACES);
             place++) {
            const double ms = time_script((Trial){registry, document, place, runaways[i].text}, error);

            if (ms < 0)
                return false;
            slowest = MAX(slowest, ms);
        }
        baseline = i == 0 ? slowest : baseline;
        print_row(runaways[i].name, slowest, baseline);
    }
    bench_print_note(
        "each is the slowest of a start script, a handler, the console and a command; the target is %d ms",
        LIMIT_MS);
    return time_stories((Trial){registry, document}, baseline, error);
}
