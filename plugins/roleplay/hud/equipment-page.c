#include "content/translation.h"
#include "roleplay/hud/party-pages.h"
#include "roleplay/hud/wording.h"
#include "roleplay/runtime/paths.h"
#include "roleplay/runtime/using.h"
#include "sim/inventory.h"

enum {
    SLOTS_WIDTH = 220,
    COMPARISON_WIDTH = 220,
    SLOT_PIXELS = 40,
    ICON_PIXELS = 26
};

/* With neither an @item to put on nor one that is @removed, it shows them as they are. */
static void compare(const ExRoleplayPartyPage *page, const ExItem *item, const ExItem *removed)
{
    const ExCampaign *campaign = page->world->campaign;
    g_autoptr(GPtrArray) attributes = ex_roleplay_path_list(campaign, EX_ROLEPLAY_ATTRIBUTES, NULL);

    ex_widget_remove_children(page->comparison);
    ex_roleplay_sort_by_branch(attributes, EX_ROLEPLAY_ATTRIBUTES);
    for (guint i = 0; i < attributes->len; i++) {
        const ExRoleplayAttribute *attribute = g_ptr_array_index(attributes, i);
        const ExRoleplayReading now = ex_roleplay_read(page->world, page->who, attribute);
        const int after = item ? ex_roleplay_read_with(page->world, page->who, attribute, item).full
                          : removed
                              ? ex_roleplay_read_without(page->world, page->who, attribute, removed).full
                              : now.full;
        GtkWidget *row = ex_part_add_box(page->comparison, GTK_ORIENTATION_HORIZONTAL, 6, "reading");

        ex_roleplay_add_filler(
            row, ex_translate_name(campaign, &ex_roleplay_attribute_record, &attribute->type), NULL);
        if (after != now.full)
            gtk_widget_add_css_class(
                GTK_WIDGET(ex_roleplay_add_figure(row, "amount", "%d → %d", now.full, after)),
                after > now.full ? "gain" : "loss");
        else if (ex_roleplay_attribute_is_pool(attribute))
            ex_roleplay_add_figure(row, "amount", "%d / %d", now.value, now.full);
        else
            ex_roleplay_add_figure(row, "amount", "%d", now.value);
    }
}

static void describe(const ExRoleplayPartyPage *page, const ExItem *item, const char *refusal)
{
    const ExCampaign *campaign = page->world->campaign;

    ex_roleplay_show_detail(page, item, ex_roleplay_name_item(campaign, item),
                            ex_translate(campaign, &ex_item_record, item->description),
                            ex_roleplay_item_get(item)->targets, refusal);
}

static void show_slot(const ExRoleplayPartyPage *page, const void *subject)
{
    const ExRoleplaySlot *slot = subject;
    const ExItem *item = ex_roleplay_get_equipped(page->world, page->who, slot->id);

    if (item)
        describe(page, item, NULL);
    else
        ex_roleplay_show_detail(
            page, NULL, ex_translate_name(page->world->campaign, &ex_roleplay_slot_record, &slot->type),
            _("Pick an item from the store to equip it."), NULL, NULL);
    compare(page, NULL, item);
}

static void add_slot(ExRoleplayPartyPage *page, GtkWidget *column, const ExRoleplaySlot *slot)
{
    const ExCampaign *campaign = page->world->campaign;
    const ExItem *item = ex_roleplay_get_equipped(page->world, page->who, slot->id);
    const char *place = ex_translate_name(campaign, &ex_roleplay_slot_record, &slot->type);
    g_autofree char *name =
        item ? g_strdup_printf(_("Unequip %s"), ex_roleplay_name_item(campaign, item)) : g_strdup(place);
    GtkWidget *button = ex_roleplay_add_button(
        page->kit, column, "entry", name, "unequip",
        ex_roleplay_list_of(ex_roleplay_who_write(page->who), ex_value_new_text(slot->id), NULL));
    GtkWidget *row = ex_roleplay_get_row(button);

    ex_roleplay_add_item_picture(page->kit, ex_part_add_box(row, GTK_ORIENTATION_HORIZONTAL, 0, "socket"),
                                 campaign, item, SLOT_PIXELS);

    GtkWidget *names = ex_part_add_box(row, GTK_ORIENTATION_VERTICAL, 0, NULL);
    gtk_widget_set_valign(names, GTK_ALIGN_CENTER);
    ex_roleplay_add_filler(names, place, "faint");
    ex_roleplay_add_filler(names, item ? ex_roleplay_name_item(campaign, item) : _("Nothing"), NULL);
    ex_roleplay_explain(page, button, show_slot, slot);
    if (!item)
        ex_roleplay_button_refuse(button);
}

/* The order that a click on it gives, or NULL for something that is only carried. */
static const char *choose_function(const ExItem *item)
{
    const ExRoleplayItem *extras = ex_roleplay_item_get(item);

    return extras->slot                                                               ? "equip"
           : extras->targets->len > 0 || extras->reusable || ex_item_has_effect(item) ? "consume"
                                                                                      : NULL;
}

static const char *find_refusal(const ExRoleplayPartyPage *page, const ExItem *item)
{
    if (ex_roleplay_item_get(item)->slot)
        return ex_roleplay_refusal_explain(ex_roleplay_check_equip(page->world, page->who, item));
    return choose_function(item) ? ex_roleplay_find_refusal(page, item, NULL) : NULL;
}

static void show_item(const ExRoleplayPartyPage *page, const void *subject)
{
    const ExItem *item = subject;

    describe(page, item, find_refusal(page, item));
    compare(page, ex_roleplay_item_get(item)->slot ? item : NULL, NULL);
}

static void add_item(ExRoleplayPartyPage *page, GtkWidget *column, const ExItem *item, int count, int indent)
{
    const char *name = ex_roleplay_name_item(page->world->campaign, item);
    const char *function = choose_function(item);
    const bool equips = ex_roleplay_item_get(item)->slot != NULL;
    g_autofree char *spoken =
        function ? g_strdup_printf(equips ? _("Equip %s") : _("Use %s"), name) : g_strdup(name);
    GtkWidget *button = ex_roleplay_add_button(
        page->kit, column, "entry", spoken, function,
        ex_roleplay_list_of(ex_roleplay_who_write(page->who), ex_value_new_text(item->id), NULL));
    GtkWidget *row = ex_roleplay_get_row(button);

    gtk_widget_set_margin_start(row, indent);
    ex_roleplay_add_item_picture(page->kit, row, page->world->campaign, item, ICON_PIXELS);
    ex_roleplay_add_filler(row, name, NULL);
    if (function)
        ex_part_add_line(row, equips ? C_("item", "Equip") : C_("item", "Use"), "verb");
    ex_roleplay_add_figure(row, "amount", "×%d", count);
    ex_roleplay_explain(page, button, show_item, item);
    if (find_refusal(page, item))
        ex_roleplay_button_refuse(button);
}

static void add_store(ExRoleplayPartyPage *page, GtkWidget *column)
{
    g_autoptr(GPtrArray) all = ex_roleplay_path_list(page->world->campaign, EX_ROLEPLAY_ITEMS, NULL);
    g_autoptr(GPtrArray) items = g_ptr_array_new();

    /* In the campaign's order rather than the store's, so that nothing moves when it is put back. */
    for (guint i = 0; i < all->len; i++) {
        if (ex_inventory_count(page->world, ((const ExItem *)g_ptr_array_index(all, i))->id) > 0)
            g_ptr_array_add(items, g_ptr_array_index(all, i));
    }
    ex_roleplay_sort_by_branch(items, EX_ROLEPLAY_ITEMS);
    for (guint i = 0; i < items->len; i++) {
        const ExItem *item = g_ptr_array_index(items, i);

        add_item(page, column, item, ex_inventory_count(page->world, item->id),
                 ex_roleplay_add_branches(column, page->world->campaign, items, i, EX_ROLEPLAY_ITEMS));
    }
    if (items->len == 0)
        ex_part_add_prose(column, _("The store is empty"), "faint");
}

void ex_roleplay_add_equipment_page(ExRoleplayPartyPage *page, GtkWidget *row)
{
    const ExCampaign *campaign = page->world->campaign;
    g_autoptr(GPtrArray) slots = ex_campaign_list_ids(campaign, &ex_roleplay_slot_record);
    GtkWidget *column = slots->len > 0 ? ex_roleplay_add_well(row, _("Equipment"), SLOTS_WIDTH) : NULL;

    for (guint i = 0; i < slots->len; i++)
        add_slot(page, column,
                 ex_campaign_find(campaign, &ex_roleplay_slot_record, g_ptr_array_index(slots, i), NULL));
    page->store = ex_roleplay_add_well(row, _("Inventory"), 0);
    add_store(page, page->store);
    page->comparison = ex_roleplay_add_well(row, _("Attributes"), COMPARISON_WIDTH);
    compare(page, NULL, NULL);
}
