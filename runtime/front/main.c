/* exodus-player: plays the chapters of a campaign, one after another. */
#include "base/program.h"
#include "config.h"
#include "player/play.h"
#include "player/toolkit.h"
#include "schema/plugin.h"

typedef struct {
    const char *path;
    ExRegistry *registry;
    ExPlayOptions options;
    ExCampaign *campaign;
    GtkWindow *window;
    ExView *view;
    ExPlay *play;
    ExWorld *previous; /* as the chapter before this one ended, for a retry; or NULL */
    int status;
} Player;

static ExSession *start_first_session(const Player *player, GError **error)
{
    const GPtrArray *chapters = player->campaign->manifest->chapters;

    if (chapters->len == 0)
        return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("%s: the campaign has no chapters"), player->path);
    return ex_session_start_on(player->registry, player->campaign,
                               player->options.chapter ? player->options.chapter
                                                       : g_ptr_array_index(chapters, 0),
                               NULL, player->options.difficulty, error);
}

static gboolean on_close_request(Player *player)
{
    g_clear_object(&player->play);
    return FALSE;
}

static void show_failure(Player *player, const GError *error)
{
    g_autofree char *valid = g_utf8_make_valid(error->message, -1);
    g_autofree char *cause = g_markup_escape_text(valid, -1);

    g_printerr("%s\n", error->message);
    player->status = EXIT_FAILURE;
    gtk_window_set_child(player->window,
                         g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "dialog-warning-symbolic", "title",
                                      _("The Campaign Cannot Be Played"), "description", cause, NULL));
}

static void on_concluded(gpointer data, ExConclusion conclusion);

static void start_chapter(Player *player, bool is_briefed)
{
    g_autoptr(GError) error = NULL;
    ExSession *session = player->previous
                             ? ex_session_start_after(player->registry, player->previous,
                                                      ex_session_find_next_chapter(player->previous), &error)
                             : start_first_session(player, &error);

    g_clear_object(&player->play);
    if (!session) {
        show_failure(player, error);
        return;
    }
    player->play = ex_play_new(player->view, session);
    ex_play_set_sequel(player->play,
                       ex_session_find_next_chapter(session->world) ? EX_SEQUEL_CHAPTER : EX_SEQUEL_NOTHING,
                       on_concluded, player);
    ex_play_show_opening_view(player->view, session->world);
    if (is_briefed)
        ex_play_show_briefing(player->play);
    gtk_widget_grab_focus(GTK_WIDGET(player->view));
}

static bool keep_world(Player *player, GError **error)
{
    g_clear_pointer(&player->previous, ex_world_free);
    player->previous = ex_record_copy(&ex_world_record, ex_play_get_world(player->play));
    return ex_world_restore(player->previous, player->campaign, error);
}

static void on_concluded(gpointer data, ExConclusion conclusion)
{
    Player *player = data;
    g_autoptr(GError) error = NULL;

    if (conclusion == EX_CONCLUSION_LEAVE) {
        gtk_window_close(player->window);
    } else if (conclusion == EX_CONCLUSION_RETRY || keep_world(player, &error)) {
        start_chapter(player, conclusion == EX_CONCLUSION_GO_ON);
    } else {
        g_clear_object(&player->play);
        show_failure(player, error);
    }
}

static void on_activate(GtkApplication *application, Player *player)
{
    g_autoptr(GError) error = NULL;

    ex_toolkit_start();
    player->window = g_object_new(GTK_TYPE_APPLICATION_WINDOW, "application", application, "title",
                                  _("Exodus"), "default-width", 1280, "default-height", 720, NULL);
    player->campaign = ex_campaign_open(player->path, &error);
    if (player->campaign) {
        player->view = EX_VIEW(ex_view_new());
        gtk_window_set_child(player->window, GTK_WIDGET(player->view));
        if (player->campaign->manifest->title)
            gtk_window_set_title(player->window, player->campaign->manifest->title);
        start_chapter(player, true);
    } else {
        show_failure(player, error);
    }
    g_signal_connect_swapped(player->window, "close-request", G_CALLBACK(on_close_request), player);
    gtk_window_present(player->window);
}

int main(int argc, char **argv)
{
    g_autofree char *path = NULL;
    ExPlayOptions options = {.difficulty = EX_DIFFICULTY_MEDIUM};

    ex_program_init();
    ex_toolkit_parse_arguments(argv, _("Plays a campaign, or the example if none is given."), &path,
                               &options);

    g_autofree char *example = ex_program_data_path(EX_EXAMPLE_CAMPAIGN);
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(AdwApplication) application =
        adw_application_new(EX_APPLICATION_ID ".Player", G_APPLICATION_NON_UNIQUE);
    Player player = {path ? path : example, registry, options};

    ex_registry_add_plugins(registry, ex_plugins);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), &player);
    const int status = g_application_run(G_APPLICATION(application), 1, argv);
    g_clear_pointer(&player.previous, ex_world_free);
    g_clear_pointer(&player.campaign, ex_campaign_free);
    g_free(options.chapter);
    return MAX(status, player.status);
}
