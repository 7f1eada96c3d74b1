#include "content/translation.h"
#include "roleplay/hud/adventure-panels.h"
#include "roleplay/hud/wording.h"
#include "roleplay/runtime/party.h"
#include "roleplay/runtime/shop.h"
#include "sim/inventory.h"

#define DETAIL_KEY "ex-roleplay-detail"

enum {
    ICON_PIXELS = 32,
    PICTURE_PIXELS = 84,
    COIN_PIXELS = 20,
    BUTTON_WIDTH = 70,
    COUNT_WIDTH = 44
};

void ex_roleplay_add_purse(GtkWidget *row, const ExRoleplayScene *scene)
{
    const ExItem *currency = ex_roleplay_location_get_currency(scene->campaign, scene->location);

    if (!currency)
        return;
    ex_roleplay_add_item_picture(scene->kit, row, scene->campaign, currency, COIN_PIXELS);
    ex_roleplay_add_figure(row, "amount", "%d", ex_inventory_count(scene->world, currency->id));
    ex_part_add_line(row, ex_roleplay_name_item(scene->campaign, currency), "faint");
}

static void add_comparison(GtkWidget *column, const ExWorld *world, const ExItem *item)
{
    for (guint i = 0; i < ex_roleplay_party_count(world); i++) {
        const ExRoleplayWho who = ex_roleplay_party_get(world, i);
        g_autofree char *change = ex_roleplay_describe_change(world, who, item);
        /* Translators: a name, and what an item would change for that person. */
        g_autofree char *text =
            g_strdup_printf(C_("equipment", "%s: %s"), ex_roleplay_name_who(world, who), change);

        if (*change)
            ex_part_add_prose(column, text, "faint");
    }
}

static GtkWidget *make_detail(const ExRoleplayScene *scene, const ExItem *item)
{
    GtkWidget *row = ex_part_add_box(NULL, GTK_ORIENTATION_HORIZONTAL, 14, NULL);
    GtkWidget *holder = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *column = ex_roleplay_add_scrolling(holder, 2);
    g_autofree char *effects =
        ex_roleplay_describe_targets(scene->campaign, ex_roleplay_item_get(item)->targets);

    ex_roleplay_add_item_picture(scene->kit, row, scene->campaign, item, PICTURE_PIXELS);
    ex_part_add_to_row(row, holder);
    ex_part_add_line(column, ex_roleplay_name_item(scene->campaign, item), "name");
    if (item->description)
        ex_part_add_prose(column, ex_translate(scene->campaign, &ex_item_record, item->description), "brief");
    if (*effects)
        gtk_widget_add_css_class(GTK_WIDGET(ex_part_add_prose(column, effects, "brief")), "effects");
    if (ex_roleplay_item_get(item)->slot)
        add_comparison(column, scene->world, item);
    return row;
}

static void show_detail(GtkWidget *text, GtkEventController *focus)
{
    GtkWidget *row = gtk_widget_get_parent(gtk_event_controller_get_widget(focus));
    GtkWidget *detail = g_object_get_data(G_OBJECT(row), DETAIL_KEY);

    if (gtk_widget_get_parent(detail))
        return;
    ex_widget_remove_children(text);
    gtk_box_append(GTK_BOX(text), detail);
}

static void add_cell(GtkLabel *label, int width)
{
    gtk_widget_set_size_request(GTK_WIDGET(label), width, -1);
    gtk_label_set_xalign(label, 0.5F);
    gtk_label_set_max_width_chars(label, 1);
}

/* @count is 1 to buy, or -1 to sell. */
static void add_deal(GtkWidget *row, GtkWidget *text, const ExRoleplayScene *scene,
                     const ExRoleplayOffer *offer, int count)
{
    const int price = count > 0 ? offer->price : offer->pays;
    const char *item = ex_roleplay_name_item(scene->campaign, offer->item);
    g_autofree char *label = price == EX_UNSET ? g_strdup("–") : g_strdup_printf("%d", price);
    /* Translators: an item, and its price. */
    g_autofree char *name =
        g_strdup_printf(count > 0 ? _("Buy %s for %s") : _("Sell %s for %s"), item, label);
    GtkWidget *button =
        ex_roleplay_add_text_button(scene->kit, row, label, count > 0 ? "buy" : "sell",
                                    ex_roleplay_list_of(ex_value_new_text(offer->item->id), NULL));

    ex_widget_set_accessible_name(button, name);
    gtk_widget_set_size_request(button, BUTTON_WIDTH, -1);
    ex_roleplay_button_watch(button, G_CALLBACK(show_detail), text);
    if (!ex_roleplay_check_trade(scene->world, offer, count, NULL))
        ex_roleplay_button_refuse(button);
}

static void on_row_entered(GtkWidget *row)
{
    if (!gtk_widget_get_focus_child(row))
        ex_roleplay_focus_first(row);
}

static void add_offer(GtkWidget *column, GtkWidget *text, const ExRoleplayScene *scene,
                      const ExRoleplayOffer *offer)
{
    GtkWidget *row = ex_part_add_box(column, GTK_ORIENTATION_HORIZONTAL, 6, "ware");
    GtkGesture *click = gtk_gesture_click_new();

    g_object_set_data_full(G_OBJECT(row), DETAIL_KEY, g_object_ref_sink(make_detail(scene, offer->item)),
                           g_object_unref);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_row_entered), row);
    gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(click));
    ex_roleplay_add_item_picture(scene->kit, row, scene->campaign, offer->item, ICON_PIXELS);

    GtkWidget *names = ex_part_add_box(row, GTK_ORIENTATION_VERTICAL, 0, NULL);
    gtk_widget_set_valign(names, GTK_ALIGN_CENTER);
    ex_roleplay_add_filler(names, ex_roleplay_name_item(scene->campaign, offer->item), NULL);
    if (offer->stock != EX_UNSET && offer->price != EX_UNSET) {
        g_autofree char *left = g_strdup_printf(ngettext("%d left", "%d left", offer->stock), offer->stock);

        ex_roleplay_add_filler(names, offer->stock > 0 ? left : _("Sold out"), "faint");
    }
    add_cell(ex_roleplay_add_figure(row, "amount", "%d", ex_inventory_count(scene->world, offer->item->id)),
             COUNT_WIDTH);
    add_deal(row, text, scene, offer, 1);
    add_deal(row, text, scene, offer, -1);
}

void ex_roleplay_fill_shop(GtkWidget *column, GtkWidget *text, const ExRoleplayScene *scene)
{
    g_autoptr(GArray) offers = ex_roleplay_list_offers(scene->world, scene->location);

    ex_widget_remove_children(column);
    gtk_widget_set_sensitive(column, TRUE);

    GtkWidget *heading = ex_part_add_box(column, GTK_ORIENTATION_HORIZONTAL, 6, "section");
    gtk_widget_add_css_class(heading, "ware");
    ex_roleplay_add_filler(heading, _("Wares"), NULL);
    /* Translators: the heading of how many of an item the player has. */
    add_cell(ex_part_add_line(heading, C_("shop", "Yours"), NULL), COUNT_WIDTH + 16);
    add_cell(ex_part_add_line(heading, C_("shop", "Buy"), NULL), BUTTON_WIDTH - 8);
    add_cell(ex_part_add_line(heading, C_("shop", "Sell"), NULL), BUTTON_WIDTH);
    for (guint i = 0; i < offers->len; i++)
        add_offer(column, text, scene, &g_array_index(offers, ExRoleplayOffer, i));
}
