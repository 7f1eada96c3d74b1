#include "player/menus.h"

#include "player/textures.h"
#include "player/toolkit.h"
#include "sim/inventory.h"
#include "sim/teams.h"

#define CHOICE_KEY "ex-choice"

enum {
    ICON_PIXELS = 32
};

static GtkWidget *make_label(const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE,
                                    "max-width-chars", 36, NULL);

    if (style)
        gtk_widget_add_css_class(label, style);
    return label;
}

static void close_menu(GtkButton *button)
{
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(GTK_WIDGET(button), GTK_TYPE_POPOVER)));
}

/* @chosen finds @choice under CHOICE_KEY. @icon and @detail may be NULL. */
static GtkWidget *add_row(GtkBox *box, GtkWidget *icon, const char *name, const char *detail,
                          gconstpointer choice, void (*chosen)(GtkButton *, ExCommander *),
                          ExCommander *commander)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 10, NULL);
    GtkBox *words =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", row, "has-frame", FALSE, NULL);

    if (icon)
        gtk_box_append(row, icon);
    gtk_box_append(row, GTK_WIDGET(words));
    gtk_box_append(words, make_label(name, NULL));
    if (detail)
        gtk_box_append(words, make_label(detail, "detail"));
    ex_widget_set_accessible_name(button, name);
    g_object_set_data(G_OBJECT(button), CHOICE_KEY, (gpointer)choice);
    g_signal_connect(button, "clicked", G_CALLBACK(chosen), commander);
    g_signal_connect(button, "clicked", G_CALLBACK(close_menu), NULL);
    gtk_box_append(box, button);
    return button;
}

static gconstpointer get_choice(GtkButton *button)
{
    return g_object_get_data(G_OBJECT(button), CHOICE_KEY);
}

static bool suits(const ExWorld *world, const ExCharacter *character, const ExSkill *skill)
{
    const ExConduct *conduct = ex_world_get_conduct(world, character);
    const ExEffect effect = skill->action->effect;

    if (!skill->ability || !skill->action->offered)
        return false;
    if (character->activity == EX_CARRIED || effect == EX_EFFECT_DISMOUNT)
        return effect == EX_EFFECT_DISMOUNT && ex_conduct_has(conduct, EX_CONDITION_RIDING);
    if (conduct->partner != EX_NOBODY || effect == EX_EFFECT_PUT_DOWN)
        return effect == EX_EFFECT_PUT_DOWN ? conduct->partner != EX_NOBODY : effect == EX_EFFECT_WANDER;
    return effect != EX_EFFECT_DROP || ex_skill_has_adjacency(skill);
}

static void on_action(GtkButton *button, ExCommander *commander)
{
    ex_commander_act(commander, get_choice(button));
}

void ex_menus_fill_actions(GtkBox *box, ExCommander *commander)
{
    const ExSquad *selection = &commander->selection;
    const ExWorld *world = selection->world;

    for (guint index = 0; index < world->resolved_actions->len; index++) {
        const ExAction *action = g_ptr_array_index(world->resolved_actions, index);
        bool is_possible = false;

        for (guint i = 0; !is_possible && i < selection->ids->len; i += ex_squad_get_stride(selection)) {
            const ExCharacter *character = ex_squad_get(selection, i);

            is_possible = suits(world, character, &ex_world_get_profile(world, character)->skills[index]);
        }
        if (!is_possible)
            continue;

        /* Translators: an action whose target is then clicked, as in “Pick up…”. */
        g_autofree char *aimed = g_strdup_printf(_("%s…"), ex_type_get_label(&action->type));
        add_row(box, NULL, ex_action_needs_target(action) ? aimed : ex_type_get_label(&action->type), NULL,
                action, on_action, commander);
    }
    if (!gtk_widget_get_first_child(GTK_WIDGET(box)))
        gtk_box_append(box, make_label(_("They have no actions."), "note"));
}

static void on_independence(GtkButton *button, ExCommander *commander)
{
    ex_commander_order(commander, "set_independence",
                       ex_value_new_text(((const ExChoice *)get_choice(button))->name));
}

void ex_menus_fill_independence(GtkBox *box, ExCommander *commander)
{
    const char *const details[] = {
        [EX_INDEPENDENCE_AVOID] = _("Runs from enemies, and hides"),
        [EX_INDEPENDENCE_GUARD] = _("Fights only those in range"),
        [EX_INDEPENDENCE_HARASS] = _("Pursues a short way, then comes back"),
        [EX_INDEPENDENCE_DESTROY] = _("Pursues to the death, even on the march"),
    };

    for (size_t i = 0; i < G_N_ELEMENTS(details); i++)
        add_row(box, NULL, _(ex_independence_choices[i].label), details[i], &ex_independence_choices[i],
                on_independence, commander);
}

static GtkWidget *make_icon(const ExCampaign *campaign, const ExItem *item)
{
    const ExSprite *sprite = ex_campaign_find(campaign, &ex_sprite_record, item->sprite, NULL);
    g_autoptr(GdkTexture) texture = ex_texture_new_for_sprite(campaign, sprite, EX_FACING_SOUTH, NULL);
    GtkWidget *image = texture ? gtk_image_new_from_paintable(GDK_PAINTABLE(texture))
                               : gtk_image_new_from_icon_name("image-missing");

    gtk_image_set_pixel_size(GTK_IMAGE(image), ICON_PIXELS);
    return image;
}

static void on_item(GtkButton *button, ExCommander *commander)
{
    ex_commander_order(commander, "use_item", ex_value_new_text(((const ExItem *)get_choice(button))->id));
}

static bool would_help_any(const ExSquad *selection, const ExItem *item)
{
    for (guint i = 0; ex_item_has_effect(item) && i < selection->ids->len; i++) {
        if (ex_inventory_would_help(selection->world, item, ex_squad_get(selection, i)))
            return true;
    }
    return false;
}

void ex_menus_fill_store(GtkBox *box, ExCommander *commander)
{
    const ExWorld *world = commander->selection.world;

    for (guint i = 0; i < world->store->len; i++) {
        const ExStock *stock = g_ptr_array_index(world->store, i);
        const ExItem *item = ex_campaign_find(world->campaign, &ex_item_record, stock->item, NULL);
        /* Translators: an item, and how many of it there are. */
        g_autofree char *name = g_strdup_printf(_("%s × %d"), ex_type_get_label(&item->type), stock->count);
        GtkWidget *row = add_row(box, make_icon(world->campaign, item), name,
                                 item->description ? _(item->description) : NULL, item, on_item, commander);

        gtk_widget_set_sensitive(row, would_help_any(&commander->selection, item));
    }
    gtk_box_append(box,
                   make_label(world->store->len == 0
                                  ? _("The store is empty. Select someone, and click an item on the map.")
                              : commander->selection.ids->len == 0
                                  ? _("Select someone to use an item on.")
                                  : _("Click an item to give one to each of the selected who needs it. Grey "
                                      "ones would do nothing for them."),
                              "note"));
}

void ex_menus_fill_teams(GtkBox *box, ExCommander *commander)
{
    const struct {
        const char *key, *title;
    } columns[] = {
        {"morale", _("Morale")},      {"alive", _("Alive")},           {"deaths", _("Dead")},
        {"mean_health", _("Health")}, {"experience", _("Experience")}, {"items", _("Items")},
        {"total", _("Total")},
    };
    const ExWorld *world = commander->selection.world;
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 14, "row-spacing", 4, NULL);

    for (size_t c = 0; c < G_N_ELEMENTS(columns); c++)
        gtk_grid_attach(grid, make_label(columns[c].title, "detail"), 1 + (int)c, 0, 1, 1);
    for (guint number = 1; number <= world->resolved_teams->len; number++) {
        if (ex_teams_get_standing(world, number)->members == 0)
            continue;

        const ExTeam *team = g_ptr_array_index(world->resolved_teams, number - 1);
        g_autoptr(ExValue) figures = ex_teams_describe(world, number);
        g_autofree char *name = g_markup_printf_escaped("<span color='#%06x'>●</span> %s", team->color,
                                                        ex_type_get_label(&team->type));
        gtk_grid_attach(grid,
                        g_object_new(GTK_TYPE_LABEL, "use-markup", TRUE, "label", name, "xalign", 0.0F, NULL),
                        0, (int)number, 1, 1);
        for (size_t c = 0; c < G_N_ELEMENTS(columns); c++) {
            g_autofree char *text =
                g_strdup_printf("%" G_GINT64_FORMAT, ex_value_get(figures, columns[c].key)->integer);

            gtk_grid_attach(grid, g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 1.0F, NULL),
                            1 + (int)c, (int)number, 1, 1);
        }
    }
    gtk_widget_add_css_class(GTK_WIDGET(grid), "standings");
    gtk_box_append(box, GTK_WIDGET(grid));
}
