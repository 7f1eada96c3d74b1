#include "player/menus.h"

#include "content/translation.h"
#include "player/parts.h"
#include "player/play-private.h"
#include "player/summary.h"
#include "player/textures.h"
#include "sim/groups.h"
#include "sim/inventory.h"
#include "sim/teams.h"

enum {
    ITEM_PIXELS = 32,
    LOG_CHARACTERS = 48
};

static const struct {
    const char *icon, *detail;
} independences[] = {
    [EX_INDEPENDENCE_AVOID] = {"ex-game-avoid-symbolic", N_("Runs from enemies, and hides")},
    [EX_INDEPENDENCE_GUARD] = {"ex-game-guard-symbolic", N_("Fights only those in range")},
    [EX_INDEPENDENCE_HARASS] = {"ex-game-harass-symbolic", N_("Pursues a short way, then comes back")},
    [EX_INDEPENDENCE_DESTROY] = {"ex-game-destroy-symbolic", N_("Pursues to the death, even on the march")},
};

/* -1 if they differ, or if there is nobody. */
static int find_shared_independence(const ExSquad *selection)
{
    const ExCharacter *first = ex_squad_get(selection, 0);

    for (guint i = 0; first && i < selection->ids->len; i += ex_squad_get_stride(selection)) {
        if (ex_squad_get(selection, i)->independence != first->independence)
            return -1;
    }
    return first ? first->independence : -1;
}

const char *ex_menus_get_independence_icon(ExPlay *play)
{
    const int shared = find_shared_independence(&play->commander.selection);

    return independences[shared >= 0 ? shared : EX_INDEPENDENCE_GUARD].icon;
}

static void set_independence(ExPlay *play, gconstpointer choice)
{
    ex_commander_order(&play->commander, "set_independence",
                       ex_value_new_text(((const ExChoice *)choice)->name));
}

void ex_menus_fill_independence(ExMenu *menu)
{
    const int shared = find_shared_independence(&menu->play->commander.selection);

    for (int i = 0; i < (int)G_N_ELEMENTS(independences); i++) {
        const ExMenuRow row = {_(ex_independence_choices[i].label), set_independence,
                               &ex_independence_choices[i], .detail = _(independences[i].detail),
                               .icon = gtk_image_new_from_icon_name(independences[i].icon)};

        ex_part_set_pressed(ex_menu_add_row(menu, menu->box, row), i == shared);
    }
}

static GtkWidget *make_icon(const ExCampaign *campaign, const ExItem *item)
{
    const ExSprite *sprite = ex_campaign_find(campaign, &ex_sprite_record, item->sprite, NULL);
    g_autoptr(GdkTexture) texture = ex_texture_new_for_sprite(campaign, sprite, EX_FACING_SOUTH, NULL);
    GtkImage *image = ex_part_add_image(NULL, ITEM_PIXELS, NULL);

    ex_part_show_image(image, texture, "image-missing");
    return GTK_WIDGET(image);
}

static void use_item(ExPlay *play, gconstpointer item)
{
    ex_commander_use(&play->commander, item);
}

void ex_menus_fill_inventory(ExMenu *menu)
{
    const ExWorld *world = menu->play->session->world;

    ex_menu_add_heading(menu, _("Inventory"));
    for (guint i = 0; i < world->store->len; i++) {
        const ExStock *stock = g_ptr_array_index(world->store, i);
        const ExItem *item = ex_campaign_find(world->campaign, &ex_item_record, stock->item, NULL);
        g_autofree char *name = ex_summary_dup_items(world->campaign, stock->item, stock->count);
        const ExMenuRow row = {name, use_item, item,
                               .detail = ex_translate(world->campaign, &ex_item_record, item->description),
                               .icon = make_icon(world->campaign, item)};

        gtk_widget_set_sensitive(ex_menu_add_row(menu, menu->box, row), ex_item_has_effect(item));
    }
    ex_menu_add_note(menu,
                     world->store->len == 0
                         ? _("It is empty. Select someone, and click an item on the map.")
                         : _("An item goes to each of the selected who needs it, or else to whoever you "
                             "click next."));
}

static void select_everyone(ExPlay *play, gconstpointer unused)
{
    ex_play_select_everyone(play);
}

static void select_group(ExPlay *play, gconstpointer number)
{
    ex_play_select_group(play, GPOINTER_TO_INT(number));
}

static void store_group(ExPlay *play, gconstpointer number)
{
    ex_commander_order(&play->commander, "set_group", ex_value_new_int(GPOINTER_TO_INT(number)));
}

static void count_member(const ExCharacter *member, gpointer count)
{
    ++*(guint *)count;
}

static void add_group(const ExMenu *menu, int number)
{
    GtkWidget *pair = ex_part_add_box(menu->box, GTK_ORIENTATION_HORIZONTAL, 4, NULL);
    g_autofree char *id = g_strdup_printf("%d", number);
    guint count = 0;

    ex_groups_foreach(menu->play->session->world, id, count_member, &count);

    /* Translators: a group's number, from 1 to 5, and how many are in it. */
    g_autofree char *name = g_strdup_printf(_("Group %d (%'u)"), number, count);
    g_autofree char *storing = g_strdup_printf(_("Make the Selection Group %d"), number);
    GtkWidget *recall = ex_menu_add_row(menu, pair, (ExMenuRow){name, select_group, GINT_TO_POINTER(number)});
    GtkWidget *store = ex_menu_add_row(
        menu, pair, (ExMenuRow){C_("a group to the selection", "Set"), store_group, GINT_TO_POINTER(number)});

    g_object_set(recall, "hexpand", TRUE, "sensitive", count > 0, NULL);
    g_object_set(store, "hexpand", FALSE, "sensitive", menu->play->commander.selection.ids->len > 0, NULL);
    gtk_widget_add_css_class(store, "aside");
    ex_widget_set_label(store, storing);
}

void ex_menus_fill_groups(ExMenu *menu)
{
    ex_menu_add_row(menu, menu->box, (ExMenuRow){_("Select All Your People"), select_everyone});
    for (int number = 1; number <= EX_PLAYER_GROUPS; number++)
        add_group(menu, number);
    ex_menu_add_note(menu, _("The keys 1 to 5 select a group, and set it with Ctrl."));
}

static void add_cell(GtkGrid *grid, int column, int row, GtkLabel *label)
{
    g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_NONE, "xalign", column > 0 ? 1.0F : 0.0F, NULL);
    gtk_grid_attach(grid, GTK_WIDGET(label), column, row, 1, 1);
}

void ex_menus_fill_teams(ExMenu *menu)
{
    const struct {
        const char *key, *title;
    } columns[] = {
        {"morale", _("Morale")},      {"alive", _("Alive")},           {"deaths", _("Dead")},
        {"mean_health", _("Health")}, {"experience", _("Experience")}, {"items", _("Items")},
        {"total", _("Total")},
    };
    const ExWorld *world = menu->play->session->world;
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 14, "row-spacing", 4, NULL);

    for (int c = 0; c < (int)G_N_ELEMENTS(columns); c++)
        add_cell(grid, 1 + c, 0, ex_part_add_line(NULL, columns[c].title, "detail"));
    for (guint number = 1; number <= world->resolved_teams->len; number++) {
        if (ex_teams_get_standing(world, number)->members == 0)
            continue;

        const ExTeam *team = g_ptr_array_index(world->resolved_teams, number - 1);
        g_autoptr(ExValue) figures = ex_teams_describe(world, number);
        g_autofree char *name =
            g_markup_printf_escaped("<span color='#%06x'>●</span> %s", team->color,
                                    ex_translate_name(world->campaign, &ex_team_record, &team->type));
        add_cell(grid, 0, (int)number, g_object_new(GTK_TYPE_LABEL, "use-markup", TRUE, "label", name, NULL));
        for (int c = 0; c < (int)G_N_ELEMENTS(columns); c++) {
            g_autofree char *text =
                g_strdup_printf("%" G_GINT64_FORMAT, ex_value_get(figures, columns[c].key)->integer);

            add_cell(grid, 1 + c, (int)number, ex_part_add_line(NULL, text, NULL));
        }
    }
    gtk_widget_add_css_class(GTK_WIDGET(grid), "standings");
    gtk_box_append(GTK_BOX(menu->box), GTK_WIDGET(grid));
}

static void add_words(GtkWidget *entry, const char *text, const char *style)
{
    if (text)
        gtk_label_set_max_width_chars(ex_part_add_prose(entry, text, style), LOG_CHARACTERS);
}

void ex_menus_fill_log(ExMenu *menu)
{
    const GArray *transcript =
        menu->play->history ? ex_history_get_transcript(menu->play->history) : menu->play->transcript;
    const ExWorld *world = menu->play->session->world;
    const ExCampaign *campaign = world->campaign;
    const guint count = ex_transcript_count_begun(transcript, world);

    ex_menu_add_heading(menu, _("Dialogue Log"));
    for (guint i = count; i-- > count - MIN(count, EX_TRANSCRIPT_LINES);) {
        const ExUtterance *utterance = &g_array_index(transcript, ExUtterance, i);
        const ExByline byline = ex_utterance_get_byline(utterance, campaign);
        const char *speaker =
            ex_translation_identify_speaker(utterance->member, utterance->name, utterance->type);
        GtkWidget *entry = ex_part_add_box(menu->box, GTK_ORIENTATION_VERTICAL, 0, "utterance");

        add_words(entry, ex_byline_get_label(&byline, campaign), "who");
        add_words(entry, ex_translate_speech(campaign, speaker, utterance->text), NULL);
        add_words(entry, ex_translate(campaign, &ex_answer_record, ex_utterance_get_answer(utterance, world)),
                  "answer");
    }
    ex_menu_add_note(menu, count > 0 ? _("The latest line is at the top.") : _("Nothing has been said yet."));
}
