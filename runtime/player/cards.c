#include "player/cards.h"

#include "player/briefing-view.h"
#include "player/debriefing.h"
#include "player/scrim.h"

enum {
    BRIEFING_WIDTH = 820,
    BRIEFING_HEIGHT = 660,
    FAILURE_CHARACTERS = 72
};

/* Returns the main one. */
static GtkWidget *add_buttons(GtkWidget *card, const ExCardButton *buttons, gpointer data)
{
    GtkWidget *row = ex_part_add_box(NULL, GTK_ORIENTATION_HORIZONTAL, 10, "buttons");

    gtk_box_append(GTK_BOX(card), ex_part_new_shrinker(row));
    g_object_set(row, "halign", GTK_ALIGN_CENTER, "homogeneous", TRUE, NULL);
    for (const ExCardButton *button = buttons; button->label; button++)
        ex_part_add_button(row, button->label, NULL, G_CALLBACK(button->chosen), data);
    gtk_widget_add_css_class(gtk_widget_get_first_child(row), "main");
    return gtk_widget_get_first_child(row);
}

GtkWidget *ex_card_new_for_briefing(const ExWorld *world, ExCardButton button, gpointer data)
{
    ExBriefingView *view = ex_briefing_view_new();
    GtkWidget *close = add_buttons(GTK_WIDGET(view), (ExCardButton[]){button, {0}}, data);

    ex_briefing_view_show(view, world->campaign, ex_world_get_mission(world), &world->plot);
    ex_scrim_escape_to(GTK_WIDGET(view), close);
    return ex_scrim_new_confined(GTK_WIDGET(view), BRIEFING_WIDTH, BRIEFING_HEIGHT);
}

static void add_aside(GtkWidget *card, ExCardButton aside, gpointer data)
{
    if (!aside.label)
        return;

    GtkWidget *button =
        ex_part_add_button(card, aside.label, _("For a bug report"), G_CALLBACK(aside.chosen), data);
    gtk_widget_set_halign(button, GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(button, "lesser");
}

GtkWidget *ex_card_new_for_outcome(const ExWorld *world, const ExCardButton *buttons, ExCardButton aside,
                                   gpointer data)
{
    GtkWidget *card = ex_debriefing_new(world);

    add_buttons(card, buttons, data);
    add_aside(card, aside, data);
    return ex_scrim_new(card);
}

GtkWidget *ex_card_new_for_failure(const char *cause, ExCardButton aside, gpointer data)
{
    g_autofree char *text = g_strdup_printf(_("A script has failed, so the game is paused.\n%s"), cause);
    GtkWidget *card = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 0, "script-failure");

    g_object_set(card, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(GTK_BOX(card), g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                               PANGO_WRAP_WORD_CHAR, "max-width-chars", FAILURE_CHARACTERS,
                                               "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL));
    add_aside(card, aside, data);
    return card;
}
