#include "app/recording-actions.h"

#include "app/places.h"
#include "app/recording-window.h"
#include "base/files.h"
#include "modes/job.h"
#include "player/toolkit.h"
#include "schema/format.h"

typedef struct {
    const char *path;
    ExRecording *recording;
} Opening;

static bool open_on_thread(gpointer data, ExProgress *progress, GError **error)
{
    Opening *opening = data;
    g_autoptr(ExRecording) recording = ex_recording_open(opening->path, error);

    if (recording && ex_progress_report(progress, 1, error))
        opening->recording = g_steal_pointer(&recording);
    return opening->recording != NULL;
}

static bool holds_campaign(const char *folder, const char *id)
{
    g_autofree char *path = g_build_filename(folder, EX_MANIFEST_FILE, NULL);
    g_autoptr(GBytes) bytes = ex_file_read(path, NULL);
    ExManifest *manifest = bytes ? ex_format_parse(&ex_manifest_record, bytes, path, NULL) : NULL;
    const bool holds = manifest && g_strcmp0(manifest->id, id) == 0;

    ex_record_free(&ex_manifest_record, manifest);
    return holds;
}

/* @error is left unset if the user has cancelled, or has been told. */
static bool open_recent_campaign(ExWindow *self, const char *id, GError **error)
{
    g_autoptr(GArray) recent = ex_places_list_recent();

    for (guint i = 0; i < recent->len; i++) {
        const char *folder = g_array_index(recent, ExRecent, i).folder;

        if (holds_campaign(folder, id)) {
            ex_window_open(self, folder);
            return ex_window_get_editor(self) != NULL;
        }
    }
    return ex_fail(error, EX_ERROR_NOT_FOUND,
                   _("this recording belongs to the campaign “%s”; open that first"), id);
}

static bool open_recording(ExWindow *self, const char *path, GError **error)
{
    Opening opening = {path};

    if (!ex_job_run(GTK_WINDOW(self), N_("Opening the Recording"), open_on_thread, &opening, error))
        return false;

    g_autoptr(ExRecording) recording = opening.recording;
    g_autofree char *name = g_filename_display_name(path);
    if ((!ex_window_get_editor(self) && !open_recent_campaign(self, recording->campaign, error)) ||
        !ex_recording_check_campaign(recording, ex_window_get_editor(self)->campaign, error)) {
        g_prefix_error(error, "%s: ", name);
        return false;
    }
    ex_recording_window_present(self, g_steal_pointer(&recording), path);
    return true;
}

void ex_window_open_recording(ExWindow *self, const char *path)
{
    g_autoptr(GError) error = NULL;

    if (!open_recording(self, path, &error) && error)
        ex_show_error(GTK_WINDOW(self), _("The Recording Cannot Be Opened"), error->message);
}

static void on_chosen(const char *path, gpointer self)
{
    ex_window_open_recording(self, path);
}

static void choose_recording(ExWindow *self)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();

    gtk_file_filter_set_name(filter, _("Recordings"));
    gtk_file_filter_add_pattern(filter, "*" EX_RECORDING_EXTENSION);
    ex_choose_file(GTK_WINDOW(self), _("Open a Recording"), filter, on_chosen, self);
}

static void save_recording(ExWindow *self)
{
    ex_play_request(ex_window_get_editor(self)->play, EX_PLAY_REQUEST_RECORDING);
}

const ExWindowAction ex_recording_actions[] = {
    {"open-recording", N_("_Open a Recording…"), EX_MENU_PLAY, choose_recording},
    {"save-recording", N_("Sa_ve a Recording…"), EX_MENU_PLAY, save_recording, {NULL}, EX_NEEDS_PLAYING},
    {0},
};
