#include "roleplay/hud/annex.h"

#include "content/translation.h"
#include "roleplay-resources.h"
#include "roleplay/hud/adventure-view.h"
#include "roleplay/hud/dress.h"
#include "roleplay/hud/exit-signs.h"
#include "roleplay/hud/party-screen.h"
#include "roleplay/hud/party-strip.h"
#include "roleplay/hud/wording.h"
#include "roleplay/runtime/adventure.h"
#include "roleplay/runtime/party.h"
#include "roleplay/runtime/speaking.h"
#include "sim/speech.h"

enum {
    STRIP_PIXELS = 36,
    IN_A_ROW = 4
};

typedef struct {
    ExAnnex *annex;
    ExPlay *play;
    const ExWorld *world;
    ExRoleplayAdventureView *view;
    ExRoleplayPartyScreen *party;
    ExRoleplayKit kit; /* of the strip */
    GtkWidget *strip;
    uint64_t strip_hash;
    uint64_t moment;   /* the tick and the count of orders, as the party's screen last saw them */
    char *line;        /* of the view, that last had the keyboard... */
    guint line_orders; /* ...and the count of orders then */
    char *prompt;
    uint32_t status_end; /* of the last status that was passed on */
} Hud;

static Hud *find_hud(const ExPlay *play)
{
    return ex_annex_find_data(play, &ex_roleplay_annex);
}

static uint64_t get_moment(const Hud *self)
{
    return (uint64_t)self->world->tick << 32U | ex_play_get_session(self->play)->orders->len;
}

/* A pause or a screen in between leaves the same line selected. */
static void take_keyboard(const Hud *self)
{
    if (self->line_orders != ex_play_get_session(self->play)->orders->len ||
        !ex_roleplay_restore_focus(GTK_WIDGET(self->view), self->line))
        ex_roleplay_adventure_view_take_focus(self->view);
}

static void note_line(Hud *self)
{
    if (!gtk_widget_get_focus_child(GTK_WIDGET(self->view)))
        return;
    g_free(self->line);
    self->line = ex_roleplay_dup_focus(GTK_WIDGET(self->view));
    self->line_orders = ex_play_get_session(self->play)->orders->len;
}

/* The view takes the keyboard from the map, so that one of its lines is selected, but never from a screen in
 * front of it or from the editor. */
static void follow_with_keyboard(const Hud *self)
{
    GtkWidget *view = GTK_WIDGET(self->view);
    GtkWidget *map = gtk_widget_get_ancestor(view, EX_TYPE_VIEW);
    const bool wants = gtk_widget_get_mapped(view) && ex_annex_can_act(self->annex) &&
                       !ex_roleplay_party_screen_is_open(self->party) && !ex_speech_get_line(self->world);
    GtkWidget *focus = wants ? gtk_root_get_focus(gtk_widget_get_root(view)) : NULL;

    gtk_widget_set_can_focus(view, wants);
    if (wants && (!focus || focus == map || (GTK_IS_GL_AREA(focus) && gtk_widget_is_ancestor(focus, map))))
        take_keyboard(self);
    else if (!wants && gtk_widget_get_focus_child(view))
        gtk_widget_grab_focus(map);
}

static void show_strip(Hud *self)
{
    const uint64_t hash = ex_roleplay_party_strip_hash(self->world);

    if (hash == self->strip_hash)
        return;
    self->strip_hash = hash;
    ex_widget_remove_children(self->strip);
    ex_roleplay_add_party_strip(&self->kit, self->strip, self->world, STRIP_PIXELS, IN_A_ROW);
    gtk_widget_set_visible(self->strip, ex_roleplay_party_count(self->world) > 0);
}

static void update(gpointer data)
{
    Hud *self = data;
    const bool is_open = ex_roleplay_adventure_is_open(self->world);

    if (is_open)
        ex_roleplay_adventure_view_show(self->view, self->world);
    gtk_widget_set_visible(GTK_WIDGET(self->view), is_open);
    if (!ex_annex_can_act(self->annex))
        ex_roleplay_party_screen_close(self->party);
    else if (self->moment != get_moment(self))
        ex_roleplay_party_screen_renew(self->party);
    self->moment = get_moment(self);
    show_strip(self);
    follow_with_keyboard(self);
    note_line(self);
}

static void order(gpointer data, const char *function, const ExValue *arguments)
{
    Hud *self = data;

    if (!ex_annex_can_act(self->annex))
        return;
    if (g_str_equal(function, EX_ROLEPLAY_OPEN_PARTY))
        ex_roleplay_party_screen_open(
            self->party, ex_roleplay_party_get(self->world, (guint)ex_value_item(arguments, 0)->integer));
    else
        ex_annex_order(self->annex, function, ex_value_copy(arguments));
    self->moment = get_moment(self);
}

/* The next click or key may come before the next frame, and must find what is on offer by then. */
static void on_ordered(Hud *self, const char *function, const ExValue *arguments)
{
    order(self, function, arguments);
    update(self);
}

/* The first of the selection, or else the party's leader. */
static ExRoleplayWho find_subject(const ExPlay *play)
{
    const ExWorld *world = ex_play_get_world((ExPlay *)play);
    const GArray *selection = ex_play_get_selection((ExPlay *)play);
    const ExCharacter *first =
        selection->len > 0 ? ex_place_find_character(world->place, g_array_index(selection, int64_t, 0), NULL)
                           : NULL;
    const ExRoleplayWho who = first ? ex_roleplay_who_of_character(world, first->id) : (ExRoleplayWho){0};

    return first && (ex_roleplay_party_find(world, who) >= 0 ||
                     ex_roleplay_sheet_find(who.member, ex_world_get_type(world, first)))
               ? who
               : ex_roleplay_party_get(world, 0);
}

static ExControlState rate_party(const ExPlay *play)
{
    const Hud *self = find_hud(play);

    if (!self || !ex_roleplay_who_is_anyone(find_subject(play)))
        return EX_CONTROL_ABSENT;
    if (ex_roleplay_party_screen_is_open(self->party))
        return EX_CONTROL_ON;
    return ex_annex_can_act(self->annex) && !ex_plot_locks_input(&self->world->plot) ? EX_CONTROL_READY
                                                                                     : EX_CONTROL_DISABLED;
}

static void toggle_party(ExPlay *play)
{
    Hud *self = find_hud(play);

    if (ex_roleplay_party_screen_is_open(self->party))
        ex_roleplay_party_screen_close(self->party);
    else
        ex_roleplay_party_screen_open(self->party, find_subject(play));
}

static const ExControl party_control = {"ex-roleplay-party-symbolic",
                                        N_("Party"),
                                        N_("See each one’s character sheet and equipment"),
                                        {{GDK_KEY_c}},
                                        rate_party,
                                        toggle_party};

static gpointer make(ExAnnex *annex)
{
    Hud *self = g_new0(Hud, 1);

    self->annex = annex;
    self->play = ex_annex_get_play(annex);
    self->world = ex_play_get_world(self->play);
    self->kit = (ExRoleplayKit){order, self, ex_album_new(2 * STRIP_PIXELS), .is_passive = true};
    self->view = EX_ROLEPLAY_ADVENTURE_VIEW(ex_roleplay_adventure_view_new());
    self->party = ex_roleplay_party_screen_new(self->world, order, self);
    self->strip = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 0, "plate");
    ex_roleplay_dress(self->strip, self->world->campaign, NULL);
    gtk_widget_set_visible(self->strip, FALSE);
    gtk_widget_set_visible(GTK_WIDGET(self->view), FALSE);
    g_signal_connect_swapped(self->view, "ordered", G_CALLBACK(on_ordered), self);
    ex_annex_add_cover(annex, GTK_WIDGET(self->view), EX_COVER_OPAQUE);
    ex_annex_add_cover(annex, ex_roleplay_party_screen_get_widget(self->party), EX_COVER_PLAIN);
    ex_annex_add_plate(annex, self->strip, EX_BERTH_LEAD);
    ex_annex_add_control(annex, &party_control, NULL);
    return self;
}

static void hud_free(gpointer data)
{
    Hud *self = data;

    ex_roleplay_party_screen_free(self->party);
    ex_album_free(self->kit.album);
    g_free(self->line);
    g_free(self->prompt);
    g_free(self);
}

static void tell(const Hud *self, const ExItem *item, const char *news)
{
    if (ex_roleplay_adventure_is_open(self->world))
        ex_roleplay_adventure_view_tell(self->view, self->world->campaign, item, news);
    else
        ex_annex_tell(self->annex, news);
}

static void hear_event(const Hud *self, const ExEvent *event)
{
    const ExCampaign *campaign = self->world->campaign;
    const bool is_gain = event->type == &ex_roleplay_received_event;
    const bool is_joining = event->type == &ex_roleplay_joined_event;
    const ExItem *item = is_gain || event->type == &ex_roleplay_handed_over_event
                             ? ex_campaign_find(campaign, &ex_item_record, event->text, NULL)
                             : NULL;
    const ExCastMember *member = is_joining || event->type == &ex_roleplay_left_party_event
                                     ? ex_campaign_find(campaign, &ex_cast_member_record, event->text, NULL)
                                     : NULL;
    g_autofree char *news = NULL;

    if (item)
        /* Translators: an item, and how many of it. */
        news = g_strdup_printf(is_gain ? _("Received: %s ×%d") : _("Handed over: %s ×%d"),
                               ex_roleplay_name_item(campaign, item), event->amount);
    else if (member)
        news = g_strdup_printf(is_joining ? _("%s joins the party") : _("%s leaves the party"),
                               ex_roleplay_name_who(self->world, (ExRoleplayWho){member}));
    if (news)
        tell(self, item, news);
}

static void hear(gpointer data)
{
    Hud *self = data;
    const ExPlot *plot = &self->world->plot;

    for (guint i = 0; i < self->world->events->len; i++)
        hear_event(self, &g_array_index(self->world->events, ExEvent, i));
    /* The bar that would say it is out of sight. */
    if (plot->status && plot->status_end != self->status_end && plot->news == EX_NEWS_PLAIN &&
        ex_roleplay_adventure_is_open(self->world))
        tell(self, NULL, ex_translate(self->world->campaign, &ex_plot_record, plot->status));
    self->status_end = plot->status_end;
}

static void forget(gpointer data)
{
    ex_roleplay_party_screen_renew(((Hud *)data)->party);
}

static void draw(gpointer data, ExFrame *frame, const ExWorld *world, double moment)
{
    ex_roleplay_exit_signs_add(frame, world);
}

static void chart(gpointer data, cairo_t *cr, double pixel)
{
    ex_roleplay_exit_signs_chart(cr, ((const Hud *)data)->world, pixel);
}

/* Who would go to speak with whoever is pointed at, or EX_NOBODY. */
static int64_t find_visitor(const Hud *self, const ExIntent *intent)
{
    const GArray *selection = ex_play_get_selection(self->play);

    if (!intent->target || ex_world_is_commandable(self->world, intent->target) ||
        !ex_annex_can_command(self->annex) || !ex_roleplay_find_opening(self->world, intent->target))
        return EX_NOBODY;

    const ExCharacter *leader = ex_roleplay_find_body(self->world, ex_roleplay_party_get(self->world, 0));
    for (guint i = 0; leader && i < selection->len; i++) {
        if (g_array_index(selection, int64_t, i) == leader->id)
            return leader->id;
    }
    if (selection->len > 0)
        return g_array_index(selection, int64_t, 0);
    return leader && ex_world_is_commandable(self->world, leader) ? leader->id : EX_NOBODY;
}

/* An attack, or whatever the player has chosen to do first, goes before speaking. */
static bool would_speak(const Hud *self, const ExIntent *intent)
{
    return (intent->kind == EX_INTENT_NONE || intent->kind == EX_INTENT_SELECT ||
            intent->kind == EX_INTENT_MOVE || intent->kind == EX_INTENT_FOLLOW) &&
           find_visitor(self, intent) != EX_NOBODY;
}

static void speak(ExPlay *play, gconstpointer choice)
{
    const int64_t *pair = choice;

    ex_annex_order(find_hud(play)->annex, "speak_with",
                   ex_roleplay_list_of(ex_value_new_int(pair[0]), ex_value_new_int(pair[1]), NULL));
}

static bool click(gpointer data, const ExIntent *intent)
{
    const Hud *self = data;

    if (!would_speak(self, intent))
        return false;
    speak(self->play, (int64_t[]){find_visitor(self, intent), intent->target->id});
    return true;
}

static char *offer_to_speak(const Hud *self, const ExCharacter *host)
{
    return g_strdup_printf(_("Speak with %s"), ex_roleplay_name_who(self->world, ex_roleplay_who_of_character(
                                                                                     self->world, host->id)));
}

static const char *prompt(gpointer data, const ExIntent *hovering)
{
    Hud *self = data;

    g_free(self->prompt);
    self->prompt = would_speak(self, hovering) ? offer_to_speak(self, hovering->target) : NULL;
    return self->prompt;
}

static void fill_actions(gpointer data, ExMenu *menu, const ExIntent *spot)
{
    const Hud *self = data;
    const int64_t visitor = spot ? find_visitor(self, spot) : EX_NOBODY;

    if (visitor == EX_NOBODY)
        return;

    const int64_t pair[] = {visitor, spot->target->id};
    g_autofree char *name = offer_to_speak(self, spot->target);
    ex_menu_add_row(menu, menu->box, (ExMenuRow){name, speak, pair, sizeof pair});
}

static bool key(gpointer data, guint keyval, GdkModifierType modifiers)
{
    Hud *self = data;

    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK) || !ex_annex_can_act(self->annex))
        return false;
    if (ex_roleplay_party_screen_is_open(self->party))
        return ex_roleplay_party_screen_take_key(self->party, keyval);
    update(self);
    return ex_roleplay_adventure_is_open(self->world) &&
           ex_roleplay_adventure_view_take_key(self->view, keyval);
}

static bool holds_back(gconstpointer data)
{
    return ex_roleplay_party_screen_is_open(((const Hud *)data)->party);
}

const ExAnnexTable ex_roleplay_annex = {
    .resources = ex_roleplay_get_resource,
    .make = make,
    .free = hud_free,
    .update = update,
    .hear = hear,
    .forget = forget,
    .draw = draw,
    .chart = chart,
    .click = click,
    .key = key,
    .prompt = prompt,
    .fill_actions = fill_actions,
    .holds_back = holds_back,
};
