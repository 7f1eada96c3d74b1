/* exodus-player: lists campaigns, and plays them. */
#include "base/program.h"
#include "config.h"
#include "front/player-window.h"
#include "schema/plugin.h"
#include "session/session.h"

typedef struct {
    char *path;
    ExPlayOptions options;
    ExRegistry *registry;
    int status;
} Launch;

static void on_refused(Launch *launch)
{
    launch->status = EXIT_FAILURE;
}

static void on_activate(GtkApplication *application, Launch *launch)
{
    ex_toolkit_start();

    ExPlayerWindow *window =
        ex_player_window_new(application, launch->registry, launch->path, &launch->options);
    g_signal_connect_swapped(window, "refused", G_CALLBACK(on_refused), launch);
    ex_player_window_present(window);
}

int main(int argc, char **argv)
{
    Launch launch = {.options.difficulty = EX_N_DIFFICULTIES};

    ex_program_init();
    ex_plugins_install(ex_plugins);
    ex_toolkit_parse_arguments(argv, _("Plays a campaign, or lists those that you have if none is given."),
                               &launch.path, &launch.options);
    if (launch.options.chapter && !launch.path)
        launch.path = ex_program_data_path(EX_GAME_CAMPAIGN);

    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(AdwApplication) application =
        adw_application_new(EX_APPLICATION_ID ".Player", G_APPLICATION_NON_UNIQUE);

    launch.registry = registry;
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), &launch);
    const int status = g_application_run(G_APPLICATION(application), 1, argv);
    g_free(launch.options.chapter);
    g_free(launch.path);
    return MAX(status, launch.status);
}
