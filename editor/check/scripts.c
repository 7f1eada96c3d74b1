#include "check/scripts.h"

#include "base/text.h"
#include "check/blocks.h"
#include "check/routines.h"
#include "content/action.h"
#include "content/script-file.h"
#include "document/lua-text.h"
#include "document/scripts.h"
#include "script/commands.h"
#include "script/prompt.h"
#include "script/silence.h"
#include "session/session.h"
#include "terrain/registry.h"

#include <string.h>

typedef struct {
    const ExFile *file;
    const ExWorld *world;
    ExProblems *problems;
} Checker;

/* An error that starts with "path:line: " goes there, and any other to the mission that names the file. */
static void report(const Checker *checker, const char *path, const GError *error)
{
    const char *rest = g_str_has_prefix(error->message, path) ? error->message + strlen(path) : "";
    char *end = NULL;
    const guint64 line = *rest == ':' ? g_ascii_strtoull(rest + 1, &end, 10) : 0;

    if (line > 0 && g_str_has_prefix(end, ": "))
        ex_problems_add(checker->problems, EX_SEVERITY_ERROR, path, (guint)line, "%s", end + strlen(": "));
    else
        ex_file_report(checker->file, checker->problems, EX_SEVERITY_ERROR, checker->file->data, "%s",
                       error->message);
}

/* The script is not run, so this goes by how its lines start. */
static void warn_of_handlers(const Checker *checker, const char *path, ExLines lines)
{
    static const char opening[] = "function " EX_HANDLER_PREFIX;

    for (const char *line; (line = ex_lines_next(&lines));) {
        if (g_str_has_prefix(line, opening))
            ex_problems_add(checker->problems, EX_SEVERITY_WARNING, path, lines.number, "%s",
                            _("this script runs only once; a handler belongs in the file that the mission "
                              "names as its “handlers”"));
    }
}

static void check_start_script(const Checker *checker, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = ex_campaign_read_text(checker->world->campaign, path, &error);

    if (!text || !ex_script_check_syntax(path, text, &error))
        report(checker, path, error);
    else
        warn_of_handlers(checker, path, (ExLines){text});
}

/* Only the actions of those who are in the mission from its start are known to matter. */
static void check_actions(const Checker *checker, const ExCharacterType *type)
{
    for (guint i = 0; i < type->actions->len; i++) {
        const ExAbility *ability = g_ptr_array_index(type->actions, i);
        const ExAction *action =
            ex_campaign_find(checker->world->campaign, &ex_action_record, ability->action, NULL);
        g_autoptr(GError) error = NULL;

        if (action && action->call && !ex_calls_check_function(checker->world, action->call, &error)) {
            g_prefix_error(&error, _("the action “%s”: "), ability->action);
            ex_file_report(checker->file, checker->problems, EX_SEVERITY_ERROR, checker->file->data, "%s",
                           error->message);
        }
    }
}

static void check_calls(const Checker *checker, const ExRegistry *registry, const char *path)
{
    g_autofree char *text = path ? ex_campaign_read_text(checker->world->campaign, path, NULL) : NULL;

    if (text && ex_script_check_syntax(path, text, NULL))
        ex_lua_check_calls(registry, path, text, checker->problems);
}

void ex_check_scripts(const ExFile *mission_file, ExWorld *world, ExProblems *problems)
{
    const Checker checker = {mission_file, world, problems};
    const ExMission *mission = mission_file->data;
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(ExDispatcher) dispatcher = ex_dispatcher_new(registry, world, ex_print_nothing, NULL);
    const ExProblems *strays = ex_dispatcher_get_strays(dispatcher);

    if (mission->script)
        check_start_script(&checker, mission->script);
    check_calls(&checker, registry, mission->script);
    for (guint i = 0; i < strays->len; i++)
        ex_problems_add_copy(problems, g_ptr_array_index(strays, i));
    ex_check_routines(mission_file, world, problems);
    ex_check_blocks(mission_file, registry, world, problems);
    if (world->calls.failure && !world->calls.culprit && strays->len == 0) {
        report(&checker, mission->handlers, world->calls.failure);
        return;
    }
    check_calls(&checker, registry, mission->handlers);
    for (guint i = 0; i < world->resolved_types->len; i++)
        check_actions(&checker, g_ptr_array_index(world->resolved_types, i));
}

void ex_check_commands(const ExCampaign *campaign, ExProblems *problems)
{
    g_autoptr(GPtrArray) paths = ex_campaign_list_scripts(campaign);
    g_autoptr(ExRegistry) registry = ex_editor_registry_new();

    for (guint i = 0; i < paths->len; i++) {
        const char *path = g_ptr_array_index(paths, i);
        const char *text = ex_path_is_of_commands(path) ? ex_campaign_get_script(campaign, path) : NULL;
        g_autoptr(GError) error = NULL;
        g_autoptr(ExValue) commands = text ? ex_commands_list(registry, path, text, &error) : NULL;

        if (text && !commands) {
            const char *cause = error->message;
            guint line = 0;

            g_free(ex_message_split(error->message, &line, &cause));
            ex_problems_add(problems, EX_SEVERITY_ERROR, path, line, "%s", cause);
        }
    }
}
