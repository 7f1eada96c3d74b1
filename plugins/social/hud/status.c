#include "social/hud/status.h"

#include "content/translation.h"
#include "player/album.h"
#include "player/keypad.h"
#include "player/parts.h"
#include "player/summary.h"
#include "sim/roles.h"
#include "social/hud/bar.h"
#include "social/hud/offers.h"

#define ACTION_KEY "ex-social-action"
#define HELP_KEY "ex-social-help"

enum {
    PORTRAIT_PIXELS = 64,
    FINEST_PORTRAIT = 3 * PORTRAIT_PIXELS,
};

struct ExSocialStatus {
    ExAnnex *annex;
    const ExWorld *world;
    const ExSocialDisplay *display;
    ExAlbum *album;
    GArray *offers; /* those on show */

    GtkWidget *plate;
    GtkImage *portrait;
    GtkLabel *name, *mood, *doing;
    GHashTable *bars; /* from a type of emotion or attitude to its ExSocialBar */
    GtkLabel *towards;
    GtkLabel *need, *reason, *belongings;
    GtkWidget *buttons;
};

/* The plate is as wide as its column, whatever it has to tell. */
static GtkLabel *confine(GtkLabel *label)
{
    g_object_set(label, "max-width-chars", 1, "hexpand", TRUE, NULL);
    return label;
}

static void build_head(ExSocialStatus *status, GtkWidget *column)
{
    GtkWidget *head = ex_part_add_box(column, GTK_ORIENTATION_HORIZONTAL, 8, "head");

    status->portrait = ex_part_add_image(head, PORTRAIT_PIXELS, "portrait");
    gtk_widget_set_valign(GTK_WIDGET(status->portrait), GTK_ALIGN_START);

    GtkWidget *words = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 0, NULL);
    ex_part_add_to_row(head, words);
    gtk_widget_set_valign(words, GTK_ALIGN_CENTER);
    status->name = confine(ex_part_add_line(words, NULL, "phase"));
    status->mood = confine(ex_part_add_line(words, NULL, "mood"));
    status->doing = confine(ex_part_add_prose(words, NULL, "doing"));
    g_object_set(status->doing, "ellipsize", PANGO_ELLIPSIZE_END, "lines", 2, NULL);
}

/* Returns the next row. */
static int add_bars(ExSocialStatus *status, GtkGrid *grid, int row, ExSocialKind kind)
{
    const ExSocialModel *model = ex_social_get_model(status->world);

    for (int32_t i = 0; i < (int32_t)model->ids[kind]->len; i++) {
        const ExType *type = ex_social_model_get_type(model, kind, i);

        if (type && (kind != EX_SOCIAL_EMOTIONS || !((const ExSocialEmotion *)type)->hidden))
            g_hash_table_insert(status->bars, (gpointer)type,
                                ex_social_bar_add(grid, row++,
                                                  ex_translate_name(status->world->campaign,
                                                                    ex_social_kind_get_record(kind), type)));
    }
    return row;
}

static void build_bars(ExSocialStatus *status, GtkWidget *column)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, NULL);
    const int row = status->display->emotions ? add_bars(status, grid, 0, EX_SOCIAL_EMOTIONS) : 0;

    status->towards = confine(ex_part_add_line(NULL, NULL, "towards"));
    gtk_grid_attach(grid, GTK_WIDGET(status->towards), 0, row, 3, 1);
    if (status->display->attitudes)
        add_bars(status, grid, row + 1, EX_SOCIAL_ATTITUDES);
    gtk_box_append(GTK_BOX(column), GTK_WIDGET(grid));
}

static const ExSocialOffer *find_offer(const ExSocialStatus *status, GtkWidget *button)
{
    for (guint i = 0; i < status->offers->len; i++) {
        const ExSocialOffer *offer = &g_array_index(status->offers, ExSocialOffer, i);

        if (offer->action == g_object_get_data(G_OBJECT(button), ACTION_KEY))
            return offer;
    }
    return NULL;
}

static void on_clicked(const ExSocialStatus *status, GtkWidget *button)
{
    const ExSocialOffer *offer = find_offer(status, button);

    if (offer && ex_annex_can_command(status->annex))
        ex_social_offer_accept(offer, status->annex);
}

/* They are made once, so that none is replaced between the press and the release of a click. */
static void build_buttons(ExSocialStatus *status, GtkWidget *column)
{
    const ExSocialModel *model = ex_social_get_model(status->world);

    status->buttons = ex_part_add_box(column, GTK_ORIENTATION_VERTICAL, 2, "offers");
    for (int32_t i = 0; i < (int32_t)model->actions->len; i++) {
        const ExSocialAction *action = ex_social_model_get_type(model, EX_SOCIAL_ACTIONS, i);

        if (!action || !action->offered)
            continue;

        GtkWidget *button = ex_part_add_button(
            status->buttons,
            ex_translate_name(status->world->campaign, &ex_social_action_record, &action->type), NULL,
            G_CALLBACK(on_clicked), status);
        g_object_set(gtk_button_get_child(GTK_BUTTON(button)), "ellipsize", PANGO_ELLIPSIZE_END,
                     "max-width-chars", 1, "hexpand", TRUE, NULL);
        gtk_widget_add_css_class(button, "key");
        g_object_set_data(G_OBJECT(button), ACTION_KEY, (gpointer)action);
    }
}

ExSocialStatus *ex_social_status_new(ExAnnex *annex)
{
    const ExWorld *world = ex_play_get_world(ex_annex_get_play(annex));
    GtkWidget *column = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 0, NULL);
    ExSocialStatus *status = g_new(ExSocialStatus, 1);

    *status = (ExSocialStatus){annex,
                               world,
                               ex_social_get_display(world->campaign),
                               ex_album_new(FINEST_PORTRAIT),
                               g_array_new(FALSE, FALSE, sizeof(ExSocialOffer)),
                               ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 0, "social-status"),
                               .bars = g_hash_table_new(NULL, NULL)};
    build_head(status, status->plate);
    build_bars(status, column);
    /* Above the texts, whose length changes, so that no button moves from under the pointer. */
    build_buttons(status, column);
    status->need = confine(ex_part_add_prose(column, NULL, "need"));
    status->reason = confine(ex_part_add_prose(column, NULL, "detail"));
    status->belongings = confine(ex_part_add_prose(column, NULL, "belongings"));
    /* In a low view it scrolls, where the dashboard would otherwise leave it out. */
    ex_part_add_scroller(status->plate, column, 0, G_MAXINT);
    ex_annex_add_plate(annex, status->plate, EX_BERTH_LEAD);
    return status;
}

void ex_social_status_free(ExSocialStatus *status)
{
    ex_album_free(status->album);
    g_array_unref(status->offers);
    g_hash_table_unref(status->bars);
    g_free(status);
}

static void show_portrait(const ExSocialStatus *status, const ExCharacter *body, const ExSocialMind *mind)
{
    const ExWorld *world = status->world;
    const ExCastMember *member = ex_campaign_find(world->campaign, &ex_cast_member_record,
                                                  ex_roles_find_member(world->place, body->id), NULL);
    const char *path = member ? ex_social_find_portrait(world, mind, member) : NULL;
    GdkTexture *texture = status->display->portrait
                              ? ex_album_get(status->album, world->campaign,
                                             path ? path : ex_world_get_type(world, body)->portrait)
                              : NULL;

    gtk_widget_set_visible(GTK_WIDGET(status->portrait), texture != NULL);
    if (texture)
        ex_part_show_image(status->portrait, texture, NULL);
}

static char *describe_doing(const ExWorld *world, const ExCharacter *body, const ExSocialMind *mind)
{
    const ExSocialAction *action = ex_social_get_action(world, body->id);
    const ExCharacter *target = ex_place_find_character(world->place, mind->target, NULL);

    if (!action)
        return g_strdup(ex_summary_get_action(world, body));

    const char *name = ex_translate_name(world->campaign, &ex_social_action_record, &action->type);
    /* TRANSLATORS: a social action and whom it is done to, as in “Complain: Moses”. */
    return target ? g_strdup_printf(C_("social action", "%s: %s"), name, ex_summary_get_name(world, target))
                  : g_strdup(name);
}

static void show_head(const ExSocialStatus *status, const ExCharacter *body, const ExSocialMind *mind)
{
    const ExWorld *world = status->world;
    g_autofree char *doing = describe_doing(world, body, mind);

    show_portrait(status, body, mind);
    ex_label_set_text(status->name, ex_summary_get_name(world, body));
    ex_part_show_text(status->mood,
                      ex_social_state_translate(ex_social_find_mood(ex_social_get_model(world), mind).state,
                                                world->campaign));
    ex_part_show_text(status->doing, doing);
}

/* Returns whether any is on show. */
static bool show_bars(const ExSocialStatus *status, ExSocialKind kind, int64_t subject, int64_t towards)
{
    const ExWorld *world = status->world;
    const ExSocialModel *model = ex_social_get_model(world);
    bool has_any = false;

    for (int32_t i = 0; i < (int32_t)model->ids[kind]->len; i++) {
        const ExType *type = ex_social_model_get_type(model, kind, i);
        ExSocialBar *bar = g_hash_table_lookup(status->bars, type);
        int32_t points = 0;

        if (!bar)
            continue;

        const bool is_emotion = kind == EX_SOCIAL_EMOTIONS;
        const bool has_it =
            is_emotion ? ex_social_get_emotion(world, subject, type->id, &points)
                       : towards != 0 && ex_social_get_attitude(world, subject, type->id, towards, &points);
        const ExSocialReading reading =
            is_emotion ? ex_social_reading_of_emotion((const ExSocialEmotion *)type, points)
                       : ex_social_reading_of_attitude((const ExSocialAttitude *)type, points);
        ex_social_bar_show(bar, world->campaign, has_it ? &reading : NULL);
        has_any |= has_it;
    }
    return has_any;
}

static void show_attitudes(const ExSocialStatus *status, int64_t subject, const GArray *agents)
{
    const int64_t agent = agents->len > 0 ? g_array_index(agents, int64_t, 0) : 0;
    const bool has_any = show_bars(status, EX_SOCIAL_ATTITUDES, subject, agent != subject ? agent : 0);
    const ExCharacter *body = has_any ? ex_place_find_character(status->world->place, agent, NULL) : NULL;
    /* TRANSLATORS: over a list of someone's attitudes, as in “Towards Moses”. */
    g_autofree char *heading =
        body ? g_strdup_printf(_("Towards %s"), ex_summary_get_name(status->world, body)) : NULL;

    ex_part_show_text(status->towards, heading);
}

static void show_need(const ExSocialStatus *status, const ExSocialMind *mind)
{
    const ExCampaign *campaign = status->world->campaign;
    const ExSocialNeed *need =
        status->display->need ? ex_social_find_main_need(ex_social_get_model(status->world), mind) : NULL;
    /* TRANSLATORS: what someone wants most, as in “Needs: Water”. */
    g_autofree char *text =
        need ? g_strdup_printf(_("Needs: %s"),
                               ex_translate_name(campaign, &ex_social_need_record, &need->type))
             : NULL;

    ex_part_show_text(status->need, text);
    ex_part_show_text(status->reason,
                      need ? ex_translate(campaign, &ex_social_need_record, need->description) : NULL);
}

typedef struct {
    const ExWorld *world;
    GString *text;
} Listing;

static void list_belonging(ExSocialQuantity quantity, int32_t value, gpointer data)
{
    const Listing *listing = data;
    const ExType *item =
        ex_social_model_get_type(ex_social_get_model(listing->world), EX_SOCIAL_ITEMS, quantity.index);

    if (ex_social_to_points(value) <= 0)
        return;

    g_autofree char *items =
        ex_summary_dup_items(listing->world->campaign, item->id, ex_social_to_points(value));
    g_string_append_printf(listing->text, "%s%s", listing->text->len > 0 ? " · " : "", items);
}

static void show_belongings(const ExSocialStatus *status, const ExSocialMind *mind)
{
    g_autoptr(GString) text = g_string_new(NULL);

    if (status->display->belongings)
        ex_social_mind_foreach(mind, EX_SOCIAL_BELONGING, list_belonging, &(Listing){status->world, text});
    ex_part_show_text(status->belongings, text->str);
}

/* The button takes @help. */
static void explain(GtkWidget *button, char *help)
{
    ex_keypad_explain(button, help);
    g_object_set_data_full(G_OBJECT(button), HELP_KEY, help, g_free);
}

static void show_buttons(ExSocialStatus *status, int64_t subject, const GArray *agents)
{
    g_array_unref(status->offers);
    status->offers = ex_social_list_offers(status->world, agents, subject);
    gtk_widget_set_visible(status->buttons, status->offers->len > 0);
    for (GtkWidget *button = gtk_widget_get_first_child(status->buttons); button;
         button = gtk_widget_get_next_sibling(button)) {
        const ExSocialOffer *offer = find_offer(status, button);

        gtk_widget_set_visible(button, offer != NULL);
        if (!offer)
            continue;
        gtk_widget_set_sensitive(button,
                                 offer->refusal == EX_SOCIAL_ALLOWED && ex_annex_can_command(status->annex));
        explain(button, ex_social_offer_explain(offer, status->world->campaign));
    }
}

void ex_social_status_show(ExSocialStatus *status, int64_t subject)
{
    const ExSocialMind *mind = ex_social_model_find_mind(ex_social_get_model(status->world), subject);
    const ExCharacter *body =
        mind && status->display->status ? ex_place_find_character(status->world->place, subject, NULL) : NULL;

    gtk_widget_set_visible(status->plate, body != NULL);
    if (!body)
        return;

    g_autoptr(GArray) agents = ex_social_list_agents(ex_annex_get_play(status->annex));
    show_head(status, body, mind);
    show_bars(status, EX_SOCIAL_EMOTIONS, subject, 0);
    show_attitudes(status, subject, agents);
    show_need(status, mind);
    show_belongings(status, mind);
    show_buttons(status, subject, agents);
}
