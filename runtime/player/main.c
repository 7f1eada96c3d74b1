/* exodus-player: plays one chapter of a campaign. */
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
    ExPlay *play;
    int status;
} Player;

static ExSession *start_session(Player *player, GError **error)
{
    player->campaign = ex_campaign_open(player->path, error);
    if (!player->campaign)
        return NULL;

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

static void on_activate(GtkApplication *application, Player *player)
{
    g_autoptr(GError) error = NULL;
    ExSession *session = start_session(player, &error);

    ex_toolkit_start();
    GtkWindow *window = g_object_new(GTK_TYPE_APPLICATION_WINDOW, "application", application, "title",
                                     _("Exodus"), "default-width", 1280, "default-height", 720, NULL);
    if (session) {
        ExView *view = EX_VIEW(ex_view_new());

        gtk_window_set_child(window, GTK_WIDGET(view));
        if (player->campaign->manifest->title)
            gtk_window_set_title(window, player->campaign->manifest->title);
        player->play = ex_play_new(view, session);
        ex_play_show_opening_view(view, session->world);
        gtk_widget_grab_focus(GTK_WIDGET(view));
    } else {
        g_autofree char *valid = g_utf8_make_valid(error->message, -1);
        g_autofree char *cause = g_markup_escape_text(valid, -1);

        g_printerr("%s\n", error->message);
        player->status = EXIT_FAILURE;
        gtk_window_set_child(
            window, g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "dialog-warning-symbolic", "title",
                                 _("The Campaign Cannot Be Played"), "description", cause, NULL));
    }
    g_signal_connect_swapped(window, "close-request", G_CALLBACK(on_close_request), player);
    gtk_window_present(window);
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
    g_clear_pointer(&player.campaign, ex_campaign_free);
    g_free(options.chapter);
    return MAX(status, player.status);
}
