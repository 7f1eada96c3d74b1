#include "app/application.h"

#include "app/window.h"
#include "config.h"
#include "ex-editor-resources.h"
#include "player/toolkit.h"

#define CAMPAIGN_KEY "ex-campaign"

static void on_activate(GtkApplication *application, const ExRegistry *registry)
{
    const char *campaign = g_object_get_data(G_OBJECT(application), CAMPAIGN_KEY);
    ExWindow *window = ex_window_new(application, registry);

    gtk_window_present(GTK_WINDOW(window));
    if (campaign)
        ex_window_open(window, campaign);
}

AdwApplication *ex_application_new(const ExRegistry *registry, const char *campaign)
{
    AdwApplication *application = adw_application_new(EX_APPLICATION_ID, G_APPLICATION_NON_UNIQUE);

    /* Nothing else refers to the resources, and the linker would leave them out. */
    ex_editor_get_resource();
    g_set_application_name(_("Exodus Studio"));
    g_object_set_data_full(G_OBJECT(application), CAMPAIGN_KEY, g_strdup(campaign), g_free);
    g_signal_connect(application, "startup", G_CALLBACK(ex_toolkit_start), NULL);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), (gpointer)registry);
    return application;
}
