#include "player/cards.h"

#include "player/briefing-view.h"
#include "player/objective-row.h"
#include "player/parts.h"

enum {
    BRIEFING_WIDTH = 820,
    BRIEFING_HEIGHT = 660,
    OUTCOME_WIDTH = 400,
    TALLEST_OUTCOME = 280
};

static const struct {
    const char *style, *heading;
} outcomes[] = {
    [EX_OUTCOME_WON] = {"won", N_("Mission Complete")},
    [EX_OUTCOME_LOST] = {"lost", N_("Mission Failed")},
    [EX_OUTCOME_ENDED] = {"ended", N_("The End")},
};

static GtkWidget *make_scrim(GtkWidget *card)
{
    GtkWidget *scrim =
        g_object_new(ADW_TYPE_BIN, "child", card, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

    gtk_widget_add_css_class(scrim, "scrim");
    return scrim;
}

/* Returns the main one. */
static GtkWidget *add_buttons(GtkWidget *card, const ExCardButton *buttons, gpointer data)
{
    GtkWidget *row = ex_part_add_box(card, GTK_ORIENTATION_HORIZONTAL, 10, "buttons");

    g_object_set(row, "halign", GTK_ALIGN_CENTER, "homogeneous", TRUE, NULL);
    for (const ExCardButton *button = buttons; button->label; button++)
        ex_part_add_button(row, button->label, NULL, G_CALLBACK(button->chosen), data);
    gtk_widget_add_css_class(gtk_widget_get_first_child(row), "main");
    return gtk_widget_get_first_child(row);
}

static GtkWidget *confine(GtkWidget *child, GtkOrientation orientation, int size)
{
    return g_object_new(ADW_TYPE_CLAMP, "child", child, "orientation", orientation, "maximum-size", size,
                        "tightening-threshold", size, NULL);
}

static gboolean press(GtkWidget *card, GVariant *arguments, gpointer button)
{
    return gtk_widget_activate(button);
}

GtkWidget *ex_card_new_for_briefing(const ExWorld *world, ExCardButton button, gpointer data)
{
    ExBriefingView *view = ex_briefing_view_new();
    GtkWidget *close = add_buttons(GTK_WIDGET(view), (ExCardButton[]){button, {0}}, data);
    GtkEventController *keys = gtk_shortcut_controller_new();

    ex_briefing_view_show(view, world->campaign, ex_world_get_mission(world), &world->plot);
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_callback_action_new(press, close, NULL)));
    gtk_widget_add_controller(GTK_WIDGET(view), keys);
    return make_scrim(confine(confine(GTK_WIDGET(view), GTK_ORIENTATION_HORIZONTAL, BRIEFING_WIDTH),
                              GTK_ORIENTATION_VERTICAL, BRIEFING_HEIGHT));
}

static void add_centred(GtkWidget *parent, const char *text, const char *style)
{
    if (text && *text)
        g_object_set(ex_part_add_prose(parent, text, style), "xalign", 0.5F, "justify", GTK_JUSTIFY_CENTER,
                     "max-width-chars", 1, NULL);
}

/* An objective's text alone would read as an order. */
static char *dup_verdict(const ExWorld *world, const ExMission *mission)
{
    const char *verdict = world->plot.verdict;

    for (guint i = 0; verdict && world->outcome == EX_OUTCOME_LOST && i < mission->objectives->len; i++) {
        if (g_strcmp0(((const ExObjective *)g_ptr_array_index(mission->objectives, i))->text, verdict) == 0)
            return g_strdup_printf(_("Objective failed: %s"), verdict);
    }
    return g_strdup(verdict);
}

static void add_account(GtkWidget *column, const ExWorld *world, const ExMission *mission)
{
    g_autofree char *clock = ex_clock_dup_text(world->plot.clock / EX_TICKS_A_SECOND);
    g_autofree char *time = g_strdup_printf(_("Time: %s"), clock);
    g_autofree char *verdict = dup_verdict(world, mission);

    add_centred(column, mission->title, "setting");
    add_centred(column, verdict, "verdict");
    for (guint i = 0; i < mission->objectives->len; i++) {
        const ExObjectiveState *state = ex_objective_find_state(&world->plot, i);

        if (state && state->is_shown)
            gtk_box_append(GTK_BOX(column),
                           ex_objective_row_new(g_ptr_array_index(mission->objectives, i), state));
    }
    add_centred(column, mission->plays ? NULL : time, "detail");
}

GtkWidget *ex_card_new_for_outcome(const ExWorld *world, const ExCardButton *buttons, gpointer data)
{
    GtkWidget *card = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 4, "outcome");
    GtkWidget *account = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 8, NULL);

    gtk_widget_add_css_class(card, "plate");
    gtk_widget_add_css_class(card, outcomes[world->outcome].style);
    g_object_set(card, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    add_centred(card, _(outcomes[world->outcome].heading), "name");
    add_account(account, world, ex_world_get_mission(world));
    ex_part_add_scroller(card, account, OUTCOME_WIDTH, TALLEST_OUTCOME);
    add_buttons(card, buttons, data);
    return make_scrim(card);
}
