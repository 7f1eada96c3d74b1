#include "roleplay/runtime/bodies.h"

#include "roleplay/runtime/party.h"
#include "roleplay/runtime/reckoning.h"
#include "sim/corpses.h"
#include "sim/margin.h"
#include "sim/roles.h"
#include "sim/upheaval.h"
#include "sim/vitals.h"
#include "story/verdict.h"

#include <string.h>

enum {
    N_TIES = 4 /* the figures of a prowess */
};

const ExEventType ex_roleplay_fell_event = {
    "fell", N_("A cast member’s health has run out, with or without a body. The text is its id."),
    N_("the cast member {text} falls"), EX_TOPIC_BATTLE, &ex_cast_member_record};
const ExEventType ex_roleplay_party_fell_event = {
    "party_fell", N_("The last of the party has fallen. The mission is lost, unless the campaign allows it."),
    N_("the whole party has fallen"), EX_TOPIC_BATTLE};

static void outfit(const ExCampaign *campaign, const ExCharacterType *type, ExProwess *prowess)
{
    const ExRoleplaySubject subject = ex_roleplay_subject_of_type(campaign, type);

    if (subject.start)
        ex_roleplay_reckon_prowess(&subject, prowess);
}

const ExOutfitter ex_roleplay_outfitter = {outfit};

void ex_roleplay_report(ExWorld *world, const ExEventType *type, ExRoleplayWho who, const char *text,
                        int amount)
{
    const ExCharacter *body = ex_roleplay_find_body(world, who);

    ex_world_report(world, (ExEvent){type, body ? body->id : who.character, text, .amount = amount,
                                     .at = body ? ex_character_get_tile(body) : (ExPoint){0}});
}

static void arm(ExWorld *world, ExRoleplayWho who)
{
    const ExCharacter *body = ex_roleplay_find_body(world, who);

    if (!body)
        return;

    const ExRoleplaySubject subject = ex_roleplay_subject_of(world, who);
    ExProwess prowess = {.health = ex_world_get_type(world, body)->health};
    ex_roleplay_reckon_prowess(&subject, &prowess);
    prowess = ex_prowess_limit(prowess);
    if (memcmp(&prowess, &ex_world_get_profile(world, body)->prowess, sizeof prowess) == 0 && !who.member) {
        ex_prowess_drop(world, body->id);
        return;
    }
    prowess.id = body->id;
    if (memcmp(&prowess, ex_world_get_prowess(world, body), sizeof prowess) != 0)
        ex_prowess_set(world, prowess);
}

static void note_health(ExWorld *world, ExRoleplayLedger *ledger, const ExCharacter *body)
{
    const ExRoleplayAttribute *health = ex_roleplay_get_company(world)->health;
    const int drift = MIN(body->health - ex_world_get_full_health(world, body), 0);

    if (!health || (drift == 0 && !ex_roleplay_entries_find(ledger->attributes, health->id)))
        return;

    ExRoleplayChange *change =
        ex_roleplay_entries_need(ledger->attributes, &ex_roleplay_change_record, health->id);
    change->drift = drift;
}

/* A member who is new to the game is as healthy as it was placed. */
static void join(ExWorld *world, ExRoleplayWho who, ExCharacter *body)
{
    const ExRoleplayAttribute *health = ex_roleplay_get_company(world)->health;
    const bool is_new = !ex_roleplay_ledger_find(world, who);
    const int had = body->health, out_of = ex_world_get_full_health(world, body);
    ExRoleplayLedger *ledger = ex_roleplay_ledger_need(world, who);

    /* The story has put someone who had fallen on the map again. */
    if (ledger->has_fallen && health)
        ((ExRoleplayChange *)ex_roleplay_entries_need(ledger->attributes, &ex_roleplay_change_record,
                                                      health->id))
            ->drift = 0;
    ledger->has_fallen = false;
    ledger->body = EX_NOBODY;
    arm(world, who);
    if (health)
        body->health = (int16_t)(is_new ? MAX(had * ex_world_get_full_health(world, body) / out_of, 1)
                                        : ex_roleplay_read(world, who, health).value);
    ledger->body = body->id;
    ex_vitals_review(world, body);
}

static void forget_bodies(ExWorld *world)
{
    const GPtrArray *ledgers = ex_roleplay_get_company(world)->ledgers;

    for (guint i = 0; i < ledgers->len; i++)
        ((ExRoleplayLedger *)g_ptr_array_index(ledgers, i))->body = EX_NOBODY;
}

void ex_roleplay_bodies_refresh(ExWorld *world, ExRoleplayWho who)
{
    /* The bodies are out of reach, and take up their sheets afresh when the cutscene comes back. */
    if (ex_world_is_abroad(world))
        forget_bodies(world);
    ex_roleplay_spend_effort(world,
                             (uint64_t)N_TIES * (1 + (who.member ? ex_roleplay_party_count(world) : 0)));
    arm(world, who);
    for (guint i = 0; who.member && i < ex_roleplay_party_count(world); i++)
        arm(world, ex_roleplay_party_get(world, i));
}

void ex_roleplay_bodies_refresh_all(ExWorld *world)
{
    const GPtrArray *of_cast = ex_roleplay_get_company(world)->ledgers;
    const GPtrArray *of_others = ex_roleplay_get_venue(world)->ledgers;

    for (guint i = 0; i < of_cast->len; i++)
        arm(world, ex_roleplay_who_of_member(world, ((const ExRoleplayLedger *)of_cast->pdata[i])->member));
    for (guint i = 0; i < of_others->len; i++)
        arm(world, (ExRoleplayWho){.character = ((const ExRoleplayLedger *)of_others->pdata[i])->character});
}

static bool has_party_fallen(const ExWorld *world)
{
    for (guint i = 0; i < ex_roleplay_party_count(world); i++) {
        const ExRoleplayLedger *ledger = ex_roleplay_ledger_find(world, ex_roleplay_party_get(world, i));

        if (!ledger || !ledger->has_fallen || ledger->body != EX_NOBODY)
            return false;
    }
    return ex_roleplay_party_count(world) > 0;
}

static void mourn_party(ExWorld *world)
{
    ex_world_report(world, (ExEvent){&ex_roleplay_party_fell_event});
    if (!ex_roleplay_get_settings(world->campaign)->party_may_fall)
        ex_verdict_give(world, EX_STANDING_FAILED, NULL);
}

void ex_roleplay_bodies_judge(ExWorld *world)
{
    if (world->plot.standing == EX_STANDING_OPEN &&
        !ex_roleplay_get_settings(world->campaign)->party_may_fall && has_party_fallen(world))
        mourn_party(world);
}

void ex_roleplay_bodies_fall(ExWorld *world, ExRoleplayWho who)
{
    ExRoleplayLedger *ledger = ex_roleplay_ledger_need(world, who);
    const bool is_of_party = ex_roleplay_party_find(world, who) >= 0;

    ledger->has_fallen = true;
    ex_world_report(world, (ExEvent){&ex_roleplay_fell_event, ledger->body, who.member->id});
    if (is_of_party && ledger->body != EX_NOBODY)
        ex_roleplay_get_company(world)->is_awaited = true;
    ledger->body = EX_NOBODY;
    ex_roleplay_bodies_refresh(world, who);
    if (is_of_party && has_party_fallen(world))
        mourn_party(world);
}

void ex_roleplay_bodies_follow(ExWorld *world)
{
    const GPtrArray *ledgers = ex_roleplay_get_company(world)->ledgers;

    if (ex_world_is_abroad(world) || world->place->roles->len == 0)
        return;

    g_autoptr(GArray) players = ex_roles_list_players(world->place);
    for (guint i = 0; i < players->len; i++) {
        ExCharacter *body = ex_place_find_character(world->place, g_array_index(players, int64_t, i), NULL);
        const ExRoleplayWho who = body ? ex_roleplay_who_of_character(world, body->id) : (ExRoleplayWho){0};
        const ExRoleplayLedger *ledger = who.member ? ex_roleplay_ledger_find(world, who) : NULL;

        if (!who.member || body->health <= 0)
            continue;
        if (!ledger || ledger->body != body->id || ledger->has_fallen)
            join(world, who, body);
        note_health(world, ex_roleplay_ledger_find(world, who), body);
    }
    for (guint i = 0; i < ledgers->len; i++) {
        const ExRoleplayLedger *ledger = g_ptr_array_index(ledgers, i);
        const ExRoleplayWho who = ledger->has_fallen && ledger->body != EX_NOBODY
                                      ? ex_roleplay_who_of_member(world, ledger->member)
                                      : (ExRoleplayWho){0};

        if (who.member)
            ex_roleplay_bodies_fall(world, who);
    }
}

void ex_roleplay_bodies_release(ExWorld *world)
{
    ex_roleplay_bodies_follow(world);
    forget_bodies(world);
}

void ex_roleplay_bodies_remove_fallen(ExWorld *world)
{
    const GPtrArray *ledgers = ex_roleplay_get_company(world)->ledgers;
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int64_t));

    for (guint i = 0; i < ledgers->len; i++) {
        const ExRoleplayLedger *ledger = g_ptr_array_index(ledgers, i);
        const ExCharacter *body =
            ex_roleplay_find_body(world, ex_roleplay_who_of_member(world, ledger->member));

        if (body && ledger->has_fallen)
            g_array_append_val(ids, body->id);
    }
    ex_upheaval_dismiss(world, ids);
}

void ex_roleplay_bodies_hear(ExWorld *world, const ExEvent *event)
{
    if ((event->type != &ex_died_event && event->type != &ex_left_event) || event->is_abroad)
        return;

    const ExRoleplayWho who = ex_roleplay_who_of_character(world, event->character);
    ExRoleplayLedger *ledger = ex_roleplay_ledger_find(world, who);
    if (who.member && event->type == &ex_died_event) {
        ledger = ex_roleplay_ledger_need(world, who);
        ledger->has_fallen = true;
        ledger->body = event->character;
    } else if (who.member && ledger && ledger->body == event->character) {
        note_health(world, ledger, ex_roleplay_find_body(world, who));
        ledger->body = EX_NOBODY;
    } else if (!who.member && ledger) {
        g_ptr_array_remove(ex_roleplay_get_venue(world)->ledgers, ledger);
        ex_record_free(&ex_roleplay_ledger_record, ledger);
    }
}
