#include "roleplay/runtime/sheet-rules.h"

#include "roleplay/runtime/adventure-state.h"
#include "roleplay/runtime/bodies.h"
#include "roleplay/runtime/marching.h"
#include "roleplay/runtime/stepping.h"
#include "sim/inventory.h"

/* Those whom the campaign has lost go, and so does a second mention of anyone. */
static void keep_known(const ExWorld *world, GPtrArray *ids)
{
    for (guint i = ids->len; i-- > 0;) {
        const char *id = g_ptr_array_index(ids, i);

        if (!ex_roleplay_who_of_member(world, id).member || ex_roleplay_ids_find(ids, id) != (int)i)
            g_free(g_ptr_array_steal_index(ids, i));
    }
}

static bool restore(ExWorld *world, GError **error)
{
    ExRoleplayCompany *company = ex_roleplay_get_company(world);

    for (guint i = 0; i < company->ledgers->len; i++) {
        const ExRoleplayLedger *ledger = g_ptr_array_index(company->ledgers, i);

        if (!ledger->member || ex_roleplay_entries_find(company->ledgers, ledger->member) != ledger)
            return ex_fail(error, EX_ERROR_INVALID, _("the character sheets are damaged"));
    }
    keep_known(world, company->party);
    keep_known(world, company->foes);
    company->health = ex_roleplay_find_health(world->campaign);
    company->is_current = false;
    return true;
}

/* An item that no longer fits its slot goes back to the store. */
static void mend_equipment(ExWorld *world, const GPtrArray *ledgers)
{
    for (guint i = 0; i < ledgers->len; i++) {
        const GPtrArray *equipment = ((const ExRoleplayLedger *)g_ptr_array_index(ledgers, i))->equipment;

        for (guint n = 0; n < equipment->len; n++) {
            ExRoleplayWorn *worn = g_ptr_array_index(equipment, n);
            const ExItem *item = ex_campaign_find(world->campaign, &ex_item_record, worn->item, NULL);

            if (item && g_strcmp0(ex_roleplay_item_get(item)->slot, worn->slot) != 0) {
                ex_inventory_change(world, item->id, 1);
                g_clear_pointer(&worn->item, g_free);
            }
        }
    }
}

/* This changes nothing unless the campaign has changed, so a loaded game goes on as the original does. */
static void catch_up(ExWorld *world)
{
    ExRoleplayCompany *company = ex_roleplay_get_company(world);

    mend_equipment(world, company->ledgers);
    mend_equipment(world, ex_roleplay_get_venue(world)->ledgers);
    ex_roleplay_bodies_follow(world);
    ex_roleplay_bodies_refresh_all(world);
    company->is_current = true;
}

static void begin(ExWorld *world)
{
    ExRoleplayCompany *company = ex_roleplay_get_company(world);
    const GPtrArray *first = ex_roleplay_get_first_party(world->campaign);

    for (guint i = 0; i < first->len; i++)
        g_ptr_array_add(company->party, g_strdup(g_ptr_array_index(first, i)));
    keep_known(world, company->party);
    company->has_begun = true;
    catch_up(world);
    ex_roleplay_stepping_settle(world);
}

static void populate(ExWorld *world, const ExFile *file, ExProblems *problems)
{
    if (!ex_roleplay_get_company(world)->has_begun)
        begin(world);
}

static void step(ExWorld *world)
{
    if (ex_world_is_abroad(world))
        return;
    if (!ex_roleplay_get_company(world)->is_current)
        catch_up(world);
    ex_roleplay_marching_step(world);
    ex_roleplay_stepping_step(world);
    ex_roleplay_bodies_follow(world);
    ex_roleplay_bodies_judge(world);
}

static bool is_at_rest(const ExWorld *world)
{
    const ExRoleplayCompany *company = ex_roleplay_get_company(world);

    for (guint i = 0; i < company->ledgers->len; i++) {
        const ExRoleplayLedger *ledger = g_ptr_array_index(company->ledgers, i);

        if (ledger->has_fallen && ledger->body != EX_NOBODY &&
            ex_roleplay_who_of_member(world, ledger->member).member)
            return false;
    }
    return company->is_mustered || company->party->len == 0;
}

static void depart(ExWorld *world)
{
    ex_roleplay_marching_gather(world);
    ex_roleplay_stepping_depart(world);
    ex_roleplay_bodies_release(world);
}

static void arrive(ExWorld *world)
{
    ExRoleplayCompany *company = ex_roleplay_get_company(world);

    company->footing = world->transfer.at;
    company->is_awaited = ex_roleplay_uses_map(world);
    ex_roleplay_bodies_remove_fallen(world);
    ex_roleplay_marching_muster(world);
    catch_up(world);
    ex_roleplay_stepping_settle(world);
}

/* As in the core, whoever has fallen is whole again in the next chapter. */
static ExRoleplayLedger *bequeath_ledger(const ExWorld *world, ExRoleplayWho who,
                                         const ExRoleplayLedger *ledger)
{
    const ExRoleplayAttribute *health = ex_roleplay_get_company(world)->health;
    ExRoleplayLedger *copy = ex_record_copy(&ex_roleplay_ledger_record, ledger);

    if (health) {
        const ExRoleplayReading reading = ex_roleplay_read(world, who, health);
        ExRoleplayChange *change =
            ex_roleplay_entries_need(copy->attributes, &ex_roleplay_change_record, health->id);

        change->drift = reading.value > 0 ? reading.value - reading.full : 0;
    }
    copy->body = EX_NOBODY;
    copy->has_fallen = false;
    return copy;
}

static void copy_ids(GPtrArray *to, const GPtrArray *from)
{
    while (to->len > 0)
        g_free(g_ptr_array_steal_index(to, to->len - 1));
    for (guint i = 0; i < from->len; i++)
        g_ptr_array_add(to, g_strdup(g_ptr_array_index(from, i)));
}

static void bequeath(const ExWorld *world, ExLegacy *legacy)
{
    const ExRoleplayCompany *company = ex_roleplay_get_company(world);
    ExRoleplayCompany *left = ex_component_get(&ex_roleplay_company_legacy_component, legacy);

    for (guint i = 0; i < company->ledgers->len; i++) {
        const ExRoleplayLedger *ledger = g_ptr_array_index(company->ledgers, i);
        const ExRoleplayWho who = ex_roleplay_who_of_member(world, ledger->member);

        if (who.member && who.member->carries_over)
            g_ptr_array_add(left->ledgers, bequeath_ledger(world, who, ledger));
    }
    copy_ids(left->party, company->party);
    left->has_begun = true;
}

static void inherit(ExWorld *world, const ExLegacy *legacy)
{
    const ExRoleplayCompany *left = ex_component_get(&ex_roleplay_company_legacy_component, legacy);
    ExRoleplayCompany *company = ex_roleplay_get_company(world);

    if (!left->has_begun)
        return;
    for (guint i = 0; i < left->ledgers->len; i++) {
        const ExRoleplayLedger *ledger = g_ptr_array_index(left->ledgers, i);

        if (!ex_roleplay_who_of_member(world, ledger->member).member)
            continue;
        ex_roleplay_entries_drop(company->ledgers, &ex_roleplay_ledger_record, ledger->member);
        g_ptr_array_add(company->ledgers, ex_record_copy(&ex_roleplay_ledger_record, ledger));
    }
    copy_ids(company->party, left->party);
    keep_known(world, company->party);
    catch_up(world);
    ex_roleplay_stepping_settle(world);
}

/* A member who has only been renamed is in both lists, as far as this can tell. */
static void follow_first_party(ExWorld *world, const ExCampaign *former)
{
    const GPtrArray *before = ex_roleplay_get_first_party(former);
    const GPtrArray *after = ex_roleplay_get_first_party(world->campaign);

    for (guint i = 0; i < before->len; i++) {
        const ExRoleplayWho who = ex_roleplay_who_of_member(world, g_ptr_array_index(before, i));

        if (who.member && ex_roleplay_ids_find(after, who.member->id) < 0)
            ex_roleplay_party_remove(world, who.member);
    }
    for (guint i = 0; i < after->len; i++) {
        const ExRoleplayWho who = ex_roleplay_who_of_member(world, g_ptr_array_index(after, i));

        if (who.member && ex_roleplay_ids_find(before, who.member->id) < 0 &&
            ex_roleplay_party_find(world, who) < 0)
            ex_roleplay_party_add(world, who.member, i);
    }
}

static void revise(ExWorld *world, const ExCampaign *former)
{
    if (!ex_roleplay_get_company(world)->has_begun) {
        begin(world);
        return;
    }
    follow_first_party(world, former);
    catch_up(world);
    if (!ex_world_is_abroad(world))
        ex_roleplay_stepping_settle(world);
}

const ExRuleSet ex_roleplay_sheet_rules = {
    .restore = restore,
    .populate = populate,
    .step = step,
    .hear = ex_roleplay_bodies_hear,
    .is_at_rest = is_at_rest,
    .depart = depart,
    .arrive = arrive,
    .bequeath = bequeath,
    .inherit = inherit,
    .revise = revise,
};

const ExPlayerOrder ex_roleplay_sheet_orders[] = {
    {"equip"}, {"unequip"}, {"consume"}, {"use_skill"}, {"swap_party"}, {0},
};

void ex_roleplay_sheets_register(ExRegistry *registry)
{
    ex_roleplay_attribute_functions_register(registry);
    ex_roleplay_using_functions_register(registry);
    ex_roleplay_party_functions_register(registry);
    ex_roleplay_stepping_register(registry);
}
