#include "modes/typing.h"

#include "document/console.h"
#include "modes/failures.h"
#include "modes/log.h"
#include "script/prompt.h"

#define SOURCE_NAME "console"

void ex_editor_run_line(ExEditor *self, const char *line)
{
    ExLog *log = ex_editor_get_log(self);
    g_autofree char *script = ex_line_to_script(line);
    g_autofree char *chapter = g_strdup(self->chapter);
    g_autoptr(GError) error = NULL;

    ex_log_add(log, EX_LOG_TYPED, line, NULL);
    if (self->play) {
        ex_session_run_script(ex_play_get_session(self->play), SOURCE_NAME, script, &error);
        ex_editor_announce(self, EX_CHANGED_WORLD);
    } else {
        ex_editor_settle(self);
        ex_console_run(self->document, self->registry, chapter, SOURCE_NAME, script, ex_log_print, log,
                       &error);
    }

    /* An order repeats what has paused the game, which is logged once. */
    const GError *failure = ex_editor_get_failure(self);
    if (error && !(failure && g_str_equal(failure->message, error->message)))
        ex_log_add(log, EX_LOG_ERROR, error->message, NULL);
}

ExSurroundings ex_editor_get_surroundings(ExEditor *self)
{
    const ExWorld *world = self->play ? ex_play_get_world(self->play) : NULL;

    return (ExSurroundings){self->registry, self->campaign, self->chapter,
                            world ? EX_ROLE_PLAY : EX_ROLE_EDIT, world ? world->vars : NULL};
}
