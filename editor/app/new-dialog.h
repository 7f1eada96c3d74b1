/* Asks for the title and the map size of a new campaign or a new mission. */
#pragma once

#include "content/campaign.h"

#include <adwaita.h>

#define EX_TYPE_NEW_DIALOG (ex_new_dialog_get_type())
G_DECLARE_FINAL_TYPE(ExNewDialog, ex_new_dialog, EX, NEW_DIALOG, AdwWindow)

typedef struct {
    const char *title;
    const char *folder; /* of a campaign */
    int width, height;
    const char *map; /* for a mission to share; NULL for a new one */
} ExNewRequest;

/* On failure, the dialog stays open and shows the error. */
typedef bool (*ExNewCreate)(const ExNewRequest *request, gpointer data, GError **error);

GtkWindow *ex_new_dialog_for_campaign(GtkWindow *parent, ExNewCreate create, gpointer data);
GtkWindow *ex_new_dialog_for_mission(GtkWindow *parent, const ExCampaign *campaign, bool is_cutscene,
                                     ExNewCreate create, gpointer data);
