#include "app/files.h"

#include "app/reloader.h"
#include "app/rescue.h"
#include "document/snapshots.h"
#include "modes/findings.h"
#include "modes/job.h"

enum {
    MOST_NAMED = 5
};

#define RELOADER_KEY "ex-reloader"

static void toggle_problems(ExWindow *window)
{
    ExFindings *findings = ex_editor_get_findings(ex_window_get_editor(window));
    ExFindingsView view = ex_findings_get_view(findings);

    view.is_open = !view.is_open;
    ex_findings_set_view(findings, view);
}

const ExWindowAction ex_problems_actions[] = {
    {"problems",
     N_("_Problems"),
     EX_MENU_CAMPAIGN,
     toggle_problems,
     {"<Control><Shift>m"},
     EX_NEEDS_CAMPAIGN},
    {0},
};

typedef struct {
    const char *path;
    ExCampaign *campaign;
} Opening;

static bool open_on_thread(gpointer data, ExProgress *progress, GError **error)
{
    Opening *opening = data;

    opening->campaign = ex_campaign_open_with_progress(opening->path, progress, error);
    return opening->campaign != NULL;
}

ExDocument *ex_files_open(ExWindow *window, const char *path, GError **error)
{
    Opening opening = {path};

    return ex_job_run(GTK_WINDOW(window), N_("Opening the Campaign"), open_on_thread, &opening, error)
               ? ex_document_new(opening.campaign)
               : NULL;
}

typedef struct {
    ExCampaign *snapshot;
    char **conflict;
} Saving;

static bool save_on_thread(gpointer data, ExProgress *progress, GError **error)
{
    const Saving *saving = data;

    if (saving->conflict)
        *saving->conflict = g_strdup(ex_campaign_find_conflict(saving->snapshot));
    return !(saving->conflict && *saving->conflict) &&
           ex_campaign_save_with_progress(saving->snapshot, EX_SAVE_CHANGED, progress, error);
}

bool ex_files_save(ExWindow *window, char **conflict, GError **error)
{
    g_autoptr(ExDocument) document = g_object_ref(ex_window_get_editor(window)->document);
    g_autoptr(ExCampaign) snapshot = ex_document_snapshot(document);
    const bool saved =
        ex_job_run(GTK_WINDOW(window), N_("Saving"), save_on_thread, &(Saving){snapshot, conflict}, error);

    ex_document_follow_save(document, snapshot);
    return saved;
}

void ex_files_start(ExWindow *window)
{
    g_object_set_data_full(G_OBJECT(window), RELOADER_KEY, ex_reloader_new(window),
                           (GDestroyNotify)ex_reloader_free);
    ex_rescue_start(window);
}

void ex_files_stop(ExWindow *window)
{
    g_object_set_data(G_OBJECT(window), RELOADER_KEY, NULL);
    ex_rescue_stop(window);
}

char *ex_files_name(const GPtrArray *paths)
{
    g_autoptr(GString) names = g_string_new(NULL);
    const guint more = paths->len - MIN(paths->len, MOST_NAMED);

    for (guint i = 0; i < paths->len - more; i++) {
        g_autofree char *name = g_filename_display_name(g_ptr_array_index(paths, i));

        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", name);
    }
    return more > 0 ? g_strdup_printf(ngettext("%s and %u more", "%s and %u more", more), names->str, more)
                    : g_strdup(names->str);
}
