/* The plugin's annex: whom the player is looking at, and the clicks, keys and menus that go with that. */
#include "content/translation.h"
#include "ex-social-resources.h"
#include "player/play-transport.h"
#include "player/summary.h"
#include "sim/shroud.h"
#include "social/hud/meters.h"
#include "social/hud/offers.h"
#include "social/hud/signs.h"
#include "social/hud/status.h"
#include "social/runtime/display.h"

enum {
    REFRESH_TICKS = 5
};

/* What the panels depend on. */
typedef struct {
    int64_t subject, first_selected;
    uint32_t tick;
    guint n_selected, n_orders;
    gboolean can_command;
} Occasion;

typedef struct {
    ExAnnex *annex;
    ExPlay *play;
    const ExWorld *world;
    ExSocialMeters *meters;
    ExSocialStatus *status;
    int64_t watched; /* someone who has been picked out without being selected, or 0 */
    bool has_offers; /* for the subject, as it was last shown */
    Occasion shown;
    bool is_stale;
} Hud;

static const ExAnnexTable annex_table;

static Hud *find_hud(const ExPlay *play)
{
    return ex_annex_find_data(play, &annex_table);
}

static bool has_mind(const Hud *hud, int64_t id)
{
    return ex_social_model_find_mind(ex_social_get_model(hud->world), id) != NULL;
}

/* NULL unless it is here, has a mind and can be seen. */
static const ExCharacter *find_seen(const Hud *hud, int64_t id)
{
    const ExCharacter *body = has_mind(hud, id) ? ex_place_find_character(hud->world->place, id, NULL) : NULL;

    return body && !ex_shroud_hides(hud->world, ex_character_get_tile(body)) &&
                   !ex_conduct_has(ex_world_get_conduct(hud->world, body), EX_CONDITION_INVISIBLE)
               ? body
               : NULL;
}

/* Whom the status tells of, or 0. */
static int64_t get_subject(const Hud *hud)
{
    const GArray *selection = ex_play_get_selection(hud->play);

    if (find_seen(hud, hud->watched))
        return hud->watched;
    return selection->len == 1 ? g_array_index(selection, int64_t, 0) : 0;
}

static GArray *list_offers(const Hud *hud, int64_t subject)
{
    g_autoptr(GArray) agents = ex_social_list_agents(hud->play);

    return ex_social_list_offers(hud->world, agents, subject);
}

static bool has_offers(const Hud *hud, int64_t subject)
{
    g_autoptr(GArray) offers = list_offers(hud, subject);

    return offers->len > 0;
}

static void accept_offer(ExPlay *play, gconstpointer offer)
{
    ex_social_offer_accept(offer, find_hud(play)->annex);
}

static void add_offers(const Hud *hud, const ExMenu *menu, int64_t subject)
{
    const ExCampaign *campaign = hud->world->campaign;
    const ExCharacter *body = ex_place_find_character(hud->world->place, subject, NULL);
    g_autoptr(GArray) offers = list_offers(hud, subject);

    if (body && offers->len > 0)
        ex_menu_add_heading(menu, ex_summary_get_name(hud->world, body));
    for (guint i = 0; i < offers->len; i++) {
        const ExSocialOffer *offer = &g_array_index(offers, ExSocialOffer, i);
        g_autofree char *help = ex_social_offer_explain(offer, campaign);
        const ExMenuRow row = {ex_translate_name(campaign, &ex_social_action_record, &offer->action->type),
                               accept_offer, offer, sizeof *offer, help};

        gtk_widget_set_sensitive(ex_menu_add_row(menu, menu->box, row), offer->refusal == EX_SOCIAL_ALLOWED);
    }
}

static void fill_actions(gpointer data, ExMenu *menu, const ExIntent *spot)
{
    const Hud *hud = data;

    if (!menu->at)
        add_offers(hud, menu, get_subject(hud));
    else
        add_offers(hud, menu, spot->target && has_mind(hud, spot->target->id) ? spot->target->id : 0);
}

static void fill_menu(ExMenu *menu)
{
    const Hud *hud = find_hud(menu->play);

    add_offers(hud, menu, get_subject(hud));
}

static ExControlState for_menu(const ExPlay *play)
{
    const Hud *hud = find_hud(play);

    if (ex_social_get_model(hud->world)->minds->len == 0)
        return EX_CONTROL_ABSENT;
    return hud->has_offers && ex_annex_can_command(hud->annex) ? EX_CONTROL_READY : EX_CONTROL_DISABLED;
}

static ExControlState for_next(const ExPlay *play)
{
    const Hud *hud = find_hud(play);

    if (ex_social_get_model(hud->world)->minds->len == 0)
        return EX_CONTROL_ABSENT;
    return ex_annex_can_command(hud->annex) ? EX_CONTROL_READY : EX_CONTROL_DISABLED;
}

static void update(gpointer data)
{
    Hud *hud = data;
    const GArray *selection = ex_play_get_selection(hud->play);
    const int64_t first_selected = selection->len > 0 ? g_array_index(selection, int64_t, 0) : 0;
    const uint32_t tick = hud->world->tick;
    const Occasion now = {get_subject(hud),
                          first_selected,
                          ex_play_is_paused(hud->play) ? tick : tick - tick % REFRESH_TICKS,
                          selection->len,
                          ex_play_get_session(hud->play)->orders->len,
                          ex_annex_can_command(hud->annex)};

    if (!hud->is_stale && memcmp(&now, &hud->shown, sizeof now) == 0)
        return;
    hud->shown = now;
    hud->is_stale = false;
    hud->has_offers = has_offers(hud, now.subject);
    ex_social_meters_show(hud->meters, hud->world);
    ex_social_status_show(hud->status, now.subject);
}

/* The next key may come before the next frame. */
static void watch(Hud *hud, int64_t id)
{
    hud->watched = id;
    update(hud);
}

static void turn_to(ExPlay *play, int64_t id)
{
    Hud *hud = find_hud(play);
    const ExCharacter *body = find_seen(hud, id);

    if (!body || !ex_annex_can_command(hud->annex))
        return;
    watch(hud, id);
    ex_annex_bring_into_view(hud->annex, ex_character_get_tile(body));
    ex_annex_redraw(hud->annex);
}

static void watch_next(ExPlay *play)
{
    const Hud *hud = find_hud(play);
    const GPtrArray *minds = ex_social_get_model(hud->world)->minds;
    const int64_t present = get_subject(hud);
    const ExCharacter *next = NULL;

    for (guint i = 0; i < minds->len && (!next || next->id <= present); i++) {
        const ExCharacter *body = find_seen(hud, ((const ExSocialMind *)g_ptr_array_index(minds, i))->id);

        if (body && (!next || body->id > present))
            next = body;
    }
    if (next)
        turn_to(play, next->id);
}

static const ExControl next_control = {"ex-social-next-symbolic",
                                       N_("Next Character"),
                                       N_("See how the next character feels. A click on someone does so too"),
                                       {{GDK_KEY_n}},
                                       for_next,
                                       watch_next};

static const ExControl menu_control = {
    "ex-social-actions-symbolic",
    N_("Social Actions"),
    N_("Choose something to do with the character whom you are looking at"),
    {{GDK_KEY_v}},
    for_menu,
    .menu = fill_menu};

static bool would_watch(const Hud *hud, const ExIntent *intent)
{
    return intent->target && (intent->kind == EX_INTENT_NONE || intent->kind == EX_INTENT_MOVE) &&
           has_mind(hud, intent->target->id) && !ex_world_is_commandable(hud->world, intent->target);
}

static bool has_business(const Hud *hud, int64_t subject)
{
    g_autoptr(GArray) offers = list_offers(hud, subject);

    for (guint i = 0; i < offers->len; i++) {
        if (g_array_index(offers, ExSocialOffer, i).refusal == EX_SOCIAL_ALLOWED)
            return true;
    }
    return false;
}

/* The selection goes there all the same unless it has business with them, for a crowd must not swallow
 * orders. */
static bool click(gpointer data, const ExIntent *intent)
{
    Hud *hud = data;

    watch(hud, would_watch(hud, intent) ? intent->target->id : 0);
    return hud->watched != 0 && has_business(hud, hud->watched);
}

static const char *prompt(gpointer data, const ExIntent *hovering)
{
    const Hud *hud = data;

    return would_watch(hud, hovering) && ex_social_get_display(hud->world->campaign)->status &&
                   ex_annex_can_command(hud->annex)
               ? _("Click to see how this one feels.")
               : NULL;
}

static bool key(gpointer data, guint keyval, GdkModifierType modifiers)
{
    Hud *hud = data;

    if (keyval != GDK_KEY_Escape || !find_seen(hud, hud->watched) || !ex_annex_can_command(hud->annex))
        return false;
    watch(hud, 0);
    ex_annex_redraw(hud->annex);
    return true;
}

static void hear(gpointer data)
{
    const Hud *hud = data;
    const ExWorld *world = hud->world;

    for (guint i = 0; i < world->events->len; i++) {
        const ExEvent *event = &g_array_index(world->events, ExEvent, i);
        const ExCharacter *actor =
            event->type == &ex_social_failed_event && event->amount != EX_SOCIAL_INTERRUPTED
                ? ex_place_find_character(world->place, event->character, NULL)
                : NULL;

        if (actor && ex_world_is_commandable(world, actor))
            ex_annex_tell(hud->annex, ex_social_refusal_get_label((ExSocialRefusal)event->amount));
    }
}

static void forget(gpointer data)
{
    ((Hud *)data)->is_stale = true;
}

static void draw(gpointer data, ExFrame *frame, const ExWorld *world, double moment)
{
    const Hud *hud = data;
    const ExCharacter *watched = find_seen(hud, hud->watched);

    if (ex_plot_is_performing(&world->plot) || ex_world_get_mission(world)->plays)
        return;
    ex_social_signs_add(frame, world, moment);
    if (watched)
        ex_social_signs_add_ring(frame, world, moment, watched);
}

static bool offers_any(const ExSocialModel *model)
{
    for (int32_t i = 0; i < (int32_t)model->actions->len; i++) {
        const ExSocialAction *action = ex_social_model_get_type(model, EX_SOCIAL_ACTIONS, i);

        if (action && action->offered)
            return true;
    }
    return false;
}

static gpointer make(ExAnnex *annex)
{
    ExPlay *play = ex_annex_get_play(annex);
    const ExWorld *world = ex_play_get_world(play);
    const bool has_actions = offers_any(ex_social_get_model(world));
    Hud *hud = g_new(Hud, 1);

    *hud =
        (Hud){annex,           play, world, ex_social_meters_new(annex, turn_to), ex_social_status_new(annex),
              .is_stale = true};
    if (has_actions || ex_social_get_display(world->campaign)->status)
        ex_annex_add_control(annex, &next_control, NULL);
    if (has_actions)
        ex_annex_add_control(annex, &menu_control, NULL);
    return hud;
}

static void hud_free(gpointer data)
{
    Hud *hud = data;

    ex_social_meters_free(hud->meters);
    ex_social_status_free(hud->status);
    g_free(hud);
}

static const ExAnnexTable annex_table = {
    .sheet = "social.css",
    .resources = ex_social_get_resource,
    .make = make,
    .free = hud_free,
    .update = update,
    .hear = hear,
    .forget = forget,
    .draw = draw,
    .click = click,
    .key = key,
    .prompt = prompt,
    .fill_actions = fill_actions,
};

const ExPlugin ex_plugin_social_hud = {
    .name = EX_SOCIAL_PLUGIN,
    .extensions = (const ExExtension[]){{&ex_annex_point, &annex_table}, {0}},
};
