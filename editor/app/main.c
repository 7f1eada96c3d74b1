#include "app/application.h"
#include "base/program.h"
#include "player/toolkit.h"
#include "schema/plugin.h"
#include "terrain/registry.h"

int main(int argc, char **argv)
{
    g_autofree char *campaign = NULL;

    ex_program_init();
    ex_plugins_install(ex_plugins);
    ex_toolkit_parse_arguments(argv, _("Edits a campaign’s maps and missions."), &campaign, NULL);

    g_autoptr(ExRegistry) registry = ex_editor_registry_new();
    g_autoptr(AdwApplication) application = ex_application_new(registry, campaign);
    return g_application_run(G_APPLICATION(application), 1, argv);
}
