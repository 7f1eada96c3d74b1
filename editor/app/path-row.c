#include "app/path-row.h"

#include "app/places.h"
#include "player/toolkit.h"

AdwActionRow *ex_path_row_new(const char *title, const char *button_name, GCallback change, gpointer data)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Change…"), "valign", GTK_ALIGN_CENTER, NULL);
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "activatable-widget", button, NULL);

    ex_widget_set_label(button, button_name);
    g_signal_connect_swapped(button, "clicked", change, data);
    adw_action_row_add_suffix(row, button);
    return row;
}

void ex_path_row_show(AdwActionRow *row, const char *path)
{
    g_autofree char *shown = ex_places_abbreviate(path);
    g_autofree char *markup = g_markup_escape_text(shown, -1);

    adw_action_row_set_subtitle(row, markup);
}
