#include "player/hud.h"

#include "player/menus.h"
#include "player/summary.h"
#include "player/toolkit.h"
#include "sim/acting.h"
#include "sim/inventory.h"

#define FILL_KEY "ex-fill"
#define FUNCTION_KEY "ex-function"

enum {
    NOTICE_TICKS = 4 * EX_TICKS_A_SECOND,
    TALLEST_MENU = 520,
    CARD_CHARACTERS = 32,
};

typedef void (*Fill)(GtkBox *box, ExCommander *commander);

struct ExHud {
    ExView *view;
    ExCommander *commander;
    GtkWidget *corner;
    GtkWidget *card;
    GtkLabel *name;
    GtkLabel *figures;
    GtkLabel *states;
    GtkWidget *attack;
    GtkMenuButton *independence;
    GtkLabel *notice;
    uint32_t notice_end;
};

static void on_menu_show(GtkPopover *popover, ExHud *hud)
{
    const Fill *fill = g_object_get_data(G_OBJECT(popover), FILL_KEY);
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

    (*fill)(box, hud->commander);
    gtk_popover_set_child(popover, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy",
                                                GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                                "propagate-natural-width", TRUE, "max-content-height",
                                                TALLEST_MENU, NULL));
}

/* The keys are the game's again. */
static void on_menu_closed(GtkPopover *popover, ExHud *hud)
{
    gtk_widget_grab_focus(GTK_WIDGET(hud->view));
}

static GtkMenuButton *add_menu(ExHud *hud, GtkBox *row, const char *label, Fill fill)
{
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "label", label, "popover", popover, NULL);

    ex_widget_set_accessible_name(button, label);
    g_object_set_data_full(G_OBJECT(popover), FILL_KEY, g_memdup2(&fill, sizeof fill), g_free);
    g_signal_connect(popover, "show", G_CALLBACK(on_menu_show), hud);
    g_signal_connect_after(popover, "closed", G_CALLBACK(on_menu_closed), hud);
    gtk_box_append(row, button);
    return GTK_MENU_BUTTON(button);
}

static void on_order(GtkButton *button, ExHud *hud)
{
    const char *function = g_object_get_data(G_OBJECT(button), FUNCTION_KEY);

    if (function)
        ex_commander_order(hud->commander, function, NULL);
    else
        hud->commander->aim = EX_INTENT_ATTACK_MOVE;
}

/* Without a @function, it aims an attack. */
static GtkWidget *add_order(ExHud *hud, GtkBox *row, const char *label, const char *help,
                            const char *function)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "tooltip-text", help, "focus-on-click",
                                     FALSE, "hexpand", TRUE, NULL);

    g_object_set_data(G_OBJECT(button), FUNCTION_KEY, (gpointer)function);
    g_signal_connect(button, "clicked", G_CALLBACK(on_order), hud);
    gtk_box_append(row, button);
    return button;
}

static GtkBox *add_box(GtkWidget *parent, GtkOrientation orientation)
{
    GtkWidget *box =
        g_object_new(GTK_TYPE_BOX, "orientation", orientation, "spacing", 4, "hexpand", FALSE, NULL);

    gtk_box_append(GTK_BOX(parent), box);
    return GTK_BOX(box);
}

static GtkLabel *add_label(GtkWidget *parent, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                                    "max-width-chars", CARD_CHARACTERS, NULL);

    gtk_widget_add_css_class(label, style);
    gtk_box_append(GTK_BOX(parent), label);
    return GTK_LABEL(label);
}

static void build_card(ExHud *hud)
{
    hud->card = GTK_WIDGET(add_box(hud->corner, GTK_ORIENTATION_VERTICAL));
    gtk_widget_add_css_class(hud->card, "selection");
    gtk_widget_set_visible(hud->card, FALSE);
    hud->name = add_label(hud->card, "name");
    hud->figures = add_label(hud->card, "detail");
    hud->states = add_label(hud->card, "detail");
    gtk_label_set_width_chars(hud->figures, CARD_CHARACTERS);

    GtkBox *orders = add_box(hud->card, GTK_ORIENTATION_HORIZONTAL);
    hud->attack = add_order(hud, orders, _("Attack"),
                            _("Then click an enemy, or a place to fight their way to (A)"), NULL);
    add_order(hud, orders, _("Hold"), _("Stand still, and neither pursue nor make way (H)"), "hold");
    add_order(hud, orders, _("Stop"), _("Cancel their orders (S)"), "stop");

    GtkBox *menus = add_box(hud->card, GTK_ORIENTATION_HORIZONTAL);
    gtk_box_set_homogeneous(menus, TRUE);
    add_menu(hud, menus, _("Actions"), ex_menus_fill_actions);
    hud->independence = add_menu(hud, menus, _("Independence"), ex_menus_fill_independence);
}

ExHud *ex_hud_new(ExView *view, ExCommander *commander)
{
    ExHud *hud = g_new(ExHud, 1);

    *hud = (ExHud){view, commander,
                   g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "halign",
                                GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL)};
    gtk_widget_add_css_class(hud->corner, "hud");

    GtkBox *menus = add_box(hud->corner, GTK_ORIENTATION_HORIZONTAL);
    add_menu(hud, menus, _("Store"), ex_menus_fill_store);
    add_menu(hud, menus, _("Teams"), ex_menus_fill_teams);
    build_card(hud);
    hud->notice = add_label(hud->corner, "notice");
    g_object_set(hud->notice, "visible", FALSE, "halign", GTK_ALIGN_START, "can-target", FALSE, NULL);
    ex_view_add_overlay(view, hud->corner);
    return hud;
}

void ex_hud_free(ExHud *hud)
{
    ex_view_remove_overlay(hud->view, hud->corner);
    g_free(hud);
}

static char *describe_event(const ExWorld *world, const ExEvent *event)
{
    const bool is_of_item = event->type == &ex_took_event || event->type == &ex_used_event;
    const ExCharacter *character = is_of_item || event->type == &ex_failed_event
                                       ? ex_place_find_character(world->place, event->character, NULL)
                                       : NULL;

    if (!character || !ex_world_is_commandable(world, character))
        return NULL;

    const char *name = ex_type_get_label(ex_campaign_find(
        world->campaign, is_of_item ? &ex_item_record : &ex_action_record, event->text, NULL));
    if (event->type == &ex_took_event)
        return g_strdup_printf(_("Picked up: %s × %d"), name, event->amount);
    /* Translators: as in “Used: Balm” and “Cannot do that: Pick up”. */
    return g_strdup_printf(is_of_item ? _("Used: %s") : _("Cannot do that: %s"), name);
}

void ex_hud_hear(ExHud *hud)
{
    const ExWorld *world = hud->commander->session->world;

    for (guint i = 0; i < world->events->len; i++) {
        g_autofree char *text = describe_event(world, &g_array_index(world->events, ExEvent, i));

        if (text) {
            ex_label_set_text(hud->notice, text);
            hud->notice_end = world->tick + NOTICE_TICKS;
        }
    }
}

static void show_selection(const ExHud *hud, const ExSquad *selection)
{
    const ExWorld *world = selection->world;
    const ExCharacter *first = ex_squad_get(selection, 0);
    const guint count = selection->ids->len;
    guint sampled = 0;
    guint health = 0;
    bool agree = true;

    for (guint i = 0; i < count; i += ex_squad_get_stride(selection), sampled++) {
        const ExCharacter *character = ex_squad_get(selection, i);

        health += (guint)(character->health * 100 / ex_world_get_type(world, character)->health);
        agree &= character->independence == first->independence;
    }

    g_autofree char *many = g_strdup_printf(ngettext("%u selected", "%u selected", count), count);
    g_autofree char *figures = count == 1 ? ex_summary_dup_figures(world, first)
                                          : g_strdup_printf(_("Mean health %u%%"), health / MAX(sampled, 1));
    g_autofree char *states = count == 1 ? ex_summary_dup_states(world, first) : NULL;
    const char *independence = agree ? _(ex_independence_choices[first->independence].label) : _("Mixed");
    ex_label_set_text(hud->name, count == 1 ? ex_summary_get_name(world, first) : many);
    gtk_widget_set_sensitive(hud->attack, ex_squad_is_armed(selection));
    ex_label_set_text(hud->figures, figures);
    ex_label_set_text(hud->states,
                      hud->commander->aim != EX_INTENT_NONE ? _("Click a target, or press Esc") : states);
    if (g_strcmp0(gtk_menu_button_get_label(hud->independence), independence) != 0)
        gtk_menu_button_set_label(hud->independence, independence);
}

void ex_hud_update(ExHud *hud, bool is_shown)
{
    const ExSquad *selection = &hud->commander->selection;

    gtk_widget_set_visible(hud->corner, is_shown);
    gtk_widget_set_visible(GTK_WIDGET(hud->notice), selection->world->tick < hud->notice_end);
    gtk_widget_set_visible(hud->card, selection->ids->len > 0);
    if (selection->ids->len > 0)
        show_selection(hud, selection);
}
