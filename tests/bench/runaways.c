/* Scripts that never end, wherever a script can run. The baseline is a plain loop. */
#include "bench/measure.h"
#include "bench/parts.h"
#include "document/console.h"
#include "document/edits.h"
#include "document/lua-commands.h"
#include "document/scripts.h"
#include "session/session.h"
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
    {"printing", "while true do print('manna') end"},
    {"find_regions", "while true do find_regions{count = 12} end", IN_CONSOLE},
    {"region_table", "find_regions{count = 12} while true do region_table(1) end", IN_CONSOLE},
    {"paint_region", "for i = 1, 1e9 do paint_region(i % 2 + 1, {0, 0, 200, 200}) end", IN_CONSOLE},
};

typedef struct {
    const ExRegistry *registry;
    ExDocument *document;
    Place place;
    const char *text;
    GError *error;
} Trial;

static void print_nothing(const char *line, gpointer user_data)
{
}

static void play(Trial *trial)
{
    g_autoptr(ExProblems) problems = ex_problems_new();
    ExWorld *world = ex_world_new_on(ex_document_get_campaign(trial->document), CHAPTER, NULL,
                                     EX_DIFFICULTY_MEDIUM, problems, &trial->error);
    g_autoptr(ExSession) session = world ? ex_session_new(trial->registry, world) : NULL;

    if (!session)
        return;
    session->print = print_nothing;
    ex_session_begin(session, problems, &trial->error);
}

static void run(gpointer data)
{
    Trial *trial = data;
    g_autoptr(GArray) selection = g_array_new(FALSE, FALSE, sizeof(int32_t));

    g_clear_error(&trial->error);
    if (trial->place == IN_CONSOLE)
        ex_console_run(trial->document, trial->registry, CHAPTER, "console", trial->text, print_nothing, NULL,
                       &trial->error);
    else if (trial->place == IN_COMMAND)
        ex_lua_command_run(&(ExLuaCommand){"Run", NULL, "commands/command.lua"}, trial->document,
                           trial->registry, &(ExCommandTarget){CHAPTER, selection}, print_nothing, NULL,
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

static bool time_chains(Trial trial, double baseline, GError **error)
{
    static const char handlers[] = "call('echo') end function echo() call('echo') call('echo')";
    static const char triggers[] =
        "add('missions/start', 'triggers', {id = 'echo', repeats = true, when = "
        "{{event = 'started'}}, ['do'] = {"
        "{['do'] = 'run_trigger', with = {{name = 'trigger', trigger = 'echo'}}}}})";

    trial.place = IN_HANDLER;
    trial.text = handlers;
    if (!print_row("handlers that call each other", time_script(trial, error), baseline))
        return false;
    trial.text = triggers;
    return ex_console_run(trial.document, trial.registry, CHAPTER, "triggers", triggers, NULL, NULL, error) &&
           print_row("a trigger that runs itself", time_trial(trial, "for ever", error), baseline);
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

        for (Place place = runaways[i].first_place; place < N_PLACES; place++) {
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
    return time_chains((Trial){registry, document}, baseline, error);
}
