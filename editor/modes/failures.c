#include "modes/failures.h"

#include "check/spots.h"
#include "content/script-file.h"
#include "modes/aside.h"
#include "modes/choice.h"
#include "modes/log.h"
#include "player/play-transport.h"
#include "script/prompt.h"

enum {
    WATCH_MS = 100
};

#define WATCH_KEY "ex-failure-watch"

/* It lasts for as long as the test is played. */
typedef struct {
    ExEditor *editor;
    guint timer;
    bool was_failed; /* at the last look */
    char *shown;     /* the message of the last failure that was shown, or NULL */
    uint32_t shown_at;
} Watch;

bool ex_editor_open_script(ExEditor *self, const char *path, guint line, const char *cause)
{
    return ex_campaign_get_script(self->campaign, path) &&
           gtk_widget_activate_action(GTK_WIDGET(self->view), "win.open-script", "(sus)", path, line,
                                      cause ? cause : "");
}

bool ex_failure_has_place(const ExEditor *self, const char *message, const char *address)
{
    const char *cause = NULL;
    guint line = 0;
    g_autofree char *path = ex_message_split(message, &line, &cause);

    return address || ex_campaign_get_script(self->campaign, path);
}

void ex_failure_go_to(ExEditor *self, const char *message, const char *address)
{
    const char *cause = NULL;
    guint line = 0;
    g_autofree char *path = ex_message_split(message, &line, &cause);

    if (address ? !ex_editor_reveal(self, address) : !ex_editor_open_script(self, path, line, cause))
        ex_editor_tell(self, _("That is no longer there"));
}

static char *find_address(const ExCampaign *campaign, const void *culprit)
{
    g_autoptr(ExProblems) problems = ex_problems_new();

    for (guint i = 0; culprit && i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        if (file->record != &ex_mission_record || !file->data)
            continue;

        ExProblem *problem = ex_problems_add(problems, EX_SEVERITY_ERROR, file->path, 0, "%s", "");
        problem->subject = culprit;
        ex_check_spots(campaign, file, NULL, problems);
        if (problem->address)
            return g_strdup(problem->address);
    }
    return NULL;
}

bool ex_editor_show_failure(ExEditor *self, const GError *error, const ExCampaign *campaign,
                            const void *culprit)
{
    /* Going there may revise the game that owns @error. */
    g_autofree char *message = g_utf8_make_valid(error->message, -1);
    g_autofree char *address = find_address(campaign, culprit);
    const bool has_place = ex_failure_has_place(self, message, address);

    ex_log_add(ex_editor_get_log(self), EX_LOG_ERROR, message, address);
    gtk_widget_activate_action(GTK_WIDGET(self->view), "win.show-console", NULL);
    if (has_place)
        ex_failure_go_to(self, message, address);
    return has_place;
}

const GError *ex_editor_get_failure(ExEditor *self)
{
    return self->history ? ex_editor_get_test_world(self)->calls.failure : NULL;
}

/* An order can fail between two ticks, after which the game announces nothing. */
static gboolean look(gpointer data)
{
    Watch *watch = data;
    ExEditor *editor = watch->editor;
    const GError *failure = ex_editor_get_failure(editor);
    const ExWorld *world = ex_play_get_world(editor->play);
    const bool is_news = failure && !watch->was_failed;

    /* A jump may leave one behind, and playing on may meet it again. */
    watch->was_failed = failure != NULL;
    if (!is_news)
        return G_SOURCE_CONTINUE;
    ex_editor_announce(editor, EX_CHANGED_WORLD);
    /* Otherwise its script would open over the scrubber whenever that is dragged to the end. */
    if (ex_play_is_paused(editor->play) && world->tick == watch->shown_at &&
        g_strcmp0(failure->message, watch->shown) == 0)
        return G_SOURCE_CONTINUE;
    g_free(watch->shown);
    watch->shown = g_strdup(failure->message);
    watch->shown_at = world->tick;
    ex_editor_show_failure(editor, failure, world->campaign, world->calls.culprit);
    return G_SOURCE_CONTINUE;
}

static void watch_free(gpointer data)
{
    Watch *watch = data;

    g_source_remove(watch->timer);
    g_free(watch->shown);
    g_free(watch);
}

void ex_editor_watch_for_failures(ExEditor *self)
{
    Watch *watch = g_new(Watch, 1);

    *watch = (Watch){self, g_timeout_add(WATCH_MS, look, watch)};
    g_object_set_data_full(G_OBJECT(self->play), WATCH_KEY, watch, watch_free);
}

void ex_editor_stop_watching_for_failures(ExEditor *self)
{
    g_object_set_data(G_OBJECT(self->play), WATCH_KEY, NULL);
}
