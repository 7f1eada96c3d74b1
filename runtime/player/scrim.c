#include "player/scrim.h"

enum {
    QUESTION_CHARACTERS = 44,
    MOST_BODY_LINES = 5
};

GtkWidget *ex_scrim_new(GtkWidget *plate)
{
    GtkWidget *scrim =
        g_object_new(ADW_TYPE_BIN, "child", plate, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

    gtk_widget_add_css_class(scrim, "scrim");
    return scrim;
}

static GtkWidget *confine(GtkWidget *child, GtkOrientation orientation, int size)
{
    return g_object_new(ADW_TYPE_CLAMP, "child", child, "orientation", orientation, "maximum-size", size,
                        "tightening-threshold", size, NULL);
}

GtkWidget *ex_plate_confine(GtkWidget *plate, int width, int height)
{
    return confine(confine(plate, GTK_ORIENTATION_HORIZONTAL, width), GTK_ORIENTATION_VERTICAL, height);
}

GtkWidget *ex_scrim_new_confined(GtkWidget *plate, int width, int height)
{
    return ex_scrim_new(ex_plate_confine(plate, width, height));
}

static gboolean press(GtkWidget *plate, GVariant *arguments, gpointer button)
{
    return gtk_widget_activate(button);
}

void ex_scrim_escape_to(GtkWidget *plate, GtkWidget *button)
{
    GtkEventController *keys = gtk_shortcut_controller_new();

    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_callback_action_new(press, button, NULL)));
    gtk_widget_add_controller(plate, keys);
}

GtkWidget *ex_scrim_new_confirmation(const ExConfirmation *confirmation, gpointer data)
{
    GtkWidget *plate = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                                    "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_ALERT_DIALOG, "css-classes",
                                    (const char *[]){"plate", "outcome", NULL}, NULL);

    ex_widget_set_accessible_name(plate, confirmation->heading);
    g_object_set(ex_part_add_prose(plate, confirmation->heading, "name"), "xalign", 0.5F, NULL);
    g_object_set(ex_part_add_prose(plate, confirmation->body, NULL), "xalign", 0.5F, "justify",
                 GTK_JUSTIFY_CENTER, "max-width-chars", QUESTION_CHARACTERS, "lines", MOST_BODY_LINES,
                 "ellipsize", PANGO_ELLIPSIZE_END, NULL);

    GtkWidget *row = ex_part_add_box(plate, GTK_ORIENTATION_HORIZONTAL, 10, "buttons");
    GtkWidget *refuse = ex_part_add_button(row, confirmation->refuse, NULL, confirmation->refused, data);
    gtk_widget_add_css_class(ex_part_add_button(row, confirmation->agree, NULL, confirmation->agreed, data),
                             "main");
    g_object_set(row, "halign", GTK_ALIGN_CENTER, "homogeneous", TRUE, NULL);
    g_signal_connect(refuse, "map", G_CALLBACK(gtk_widget_grab_focus), NULL);
    ex_scrim_escape_to(plate, refuse);
    return ex_scrim_new(plate);
}
