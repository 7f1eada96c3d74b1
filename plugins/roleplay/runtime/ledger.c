#include "roleplay/runtime/ledger.h"

#include "sim/legacy.h"

/* How each record starts that ex_roleplay_entries_find() looks for. */
typedef struct {
    ExNode node;
    char *id;
} Entry;

#define DIFFERENCE .min = -2 * EX_ROLEPLAY_MOST_VALUE, .max = 2 * EX_ROLEPLAY_MOST_VALUE

static const ExField change_fields[] = {
    EX_REF(ExRoleplayChange, attribute, N_("Attribute"), .to = &ex_roleplay_attribute_record,
           .required = true),
    EX_INT(ExRoleplayChange, growth, N_("Change of the base value"), DIFFERENCE),
    EX_INT(ExRoleplayChange, drift, N_("Change of the current value"), DIFFERENCE),
};

const ExRecord ex_roleplay_change_record =
    EX_RECORD(ExRoleplayChange, "attribute_change", change_fields, N_("Attribute"));

static const ExField worn_fields[] = {
    EX_REF(ExRoleplayWorn, slot, N_("Equipment slot"), .to = &ex_roleplay_slot_record, .required = true),
    EX_REF(ExRoleplayWorn, item, N_("Item"), .to = &ex_item_record),
};

const ExRecord ex_roleplay_worn_record = EX_RECORD(ExRoleplayWorn, "worn_item", worn_fields, N_("Equipment"));

static const ExField ledger_fields[] = {
    EX_REF(ExRoleplayLedger, member, N_("Cast member"), .to = &ex_cast_member_record),
    EX_INT(ExRoleplayLedger, character, N_("Character")),
    EX_LIST(ExRoleplayLedger, attributes, N_("Attributes"), .to = &ex_roleplay_change_record),
    EX_LIST(ExRoleplayLedger, skills, N_("Skills"), .to = &ex_roleplay_talent_record),
    EX_LIST(ExRoleplayLedger, equipment, N_("Equipment"), .to = &ex_roleplay_worn_record),
    EX_LIST(ExRoleplayLedger, profile, N_("Profile"), .to = &ex_roleplay_fact_record),
    EX_INT(ExRoleplayLedger, body, N_("Played by")),
    EX_BOOL(ExRoleplayLedger, has_fallen, N_("Fallen")),
};

const ExRecord ex_roleplay_ledger_record =
    EX_RECORD(ExRoleplayLedger, "sheet_changes", ledger_fields, N_("Changes to a character sheet"));

#define SHEETS(Type) \
    { \
        .key = "sheets", .kind = &ex_kind_list, .offset = EX_TYPED_OFFSET(Type, ledgers, GPtrArray *), \
        .size = sizeof(GPtrArray *), .label = N_("Character sheets"), .to = &ex_roleplay_ledger_record \
    }

static const ExField company_fields[] = {
    SHEETS(ExRoleplayCompany),
    EX_IDS(ExRoleplayCompany, party, N_("Party"), .to = &ex_cast_member_record),
    EX_IDS(ExRoleplayCompany, foes, N_("Foes"), .to = &ex_cast_member_record),
    EX_INT(ExRoleplayCompany, leader, N_("Leader")),
    EX_POINT(ExRoleplayCompany, footing, N_("Tile")),
    EX_BOOL(ExRoleplayCompany, has_begun, N_("Begun")),
    EX_BOOL(ExRoleplayCompany, is_awaited, N_("Arriving")),
    EX_BOOL(ExRoleplayCompany, is_mustered, N_("Mustered")),
};

static const ExRecord company_record =
    EX_RECORD(ExRoleplayCompany, "company", company_fields, N_("Character sheets and the party"),
              .derived = offsetof(ExRoleplayCompany, health));

typedef struct {
    ExRoleplayCompany company;
} CompanyHolder;

static const ExField company_holder_fields[] = {
    EX_STRUCT(CompanyHolder, company, N_("Character sheets and the party"), .to = &company_record)};

ExComponent ex_roleplay_company_component =
    EX_COMPONENT(CompanyHolder, company_holder_fields, &ex_world_record);
ExComponent ex_roleplay_company_legacy_component =
    EX_COMPONENT(CompanyHolder, company_holder_fields, &ex_legacy_record);

static const ExField venue_fields[] = {
    SHEETS(ExRoleplayVenue),
    EX_IDS(ExRoleplayVenue, opened, N_("Opened exits")),
    EX_IDS(ExRoleplayVenue, closed, N_("Closed exits")),
    EX_IDS(ExRoleplayVenue, spent, N_("Spent event tiles")),
};

static const ExRecord venue_record =
    EX_RECORD(ExRoleplayVenue, "roleplay_place", venue_fields, N_("Role-Playing"));

typedef struct {
    ExRoleplayVenue roleplay;
} VenueHolder;

static const ExField venue_holder_fields[] = {
    EX_STRUCT(VenueHolder, roleplay, N_("Role-Playing"), .to = &venue_record)};

ExComponent ex_roleplay_venue_component = EX_COMPONENT(VenueHolder, venue_holder_fields, &ex_place_record);

static GPtrArray *get_ledgers(const ExWorld *world, ExRoleplayWho who)
{
    return who.member ? ex_roleplay_get_company(world)->ledgers : ex_roleplay_get_venue(world)->ledgers;
}

ExRoleplayLedger *ex_roleplay_ledger_find(const ExWorld *world, ExRoleplayWho who)
{
    const GPtrArray *ledgers = get_ledgers(world, who);

    if (who.member)
        return ex_roleplay_entries_find(ledgers, who.member->id);
    for (guint i = 0; i < ledgers->len; i++) {
        if (((const ExRoleplayLedger *)g_ptr_array_index(ledgers, i))->character == who.character)
            return g_ptr_array_index(ledgers, i);
    }
    return NULL;
}

ExRoleplayLedger *ex_roleplay_ledger_need(ExWorld *world, ExRoleplayWho who)
{
    ExRoleplayLedger *ledger = ex_roleplay_ledger_find(world, who);

    if (!ledger) {
        ledger = ex_record_new(&ex_roleplay_ledger_record);
        ledger->member = who.member ? g_strdup(who.member->id) : NULL;
        ledger->character = who.character;
        g_ptr_array_add(get_ledgers(world, who), ledger);
    }
    return ledger;
}

static guint find_entry(const GPtrArray *entries, const char *id)
{
    guint index = 0;

    while (index < entries->len && g_strcmp0(((const Entry *)g_ptr_array_index(entries, index))->id, id) != 0)
        index++;
    return index;
}

void *ex_roleplay_entries_find(const GPtrArray *entries, const char *id)
{
    const guint index = find_entry(entries, id);

    return index < entries->len ? g_ptr_array_index(entries, index) : NULL;
}

void *ex_roleplay_entries_need(GPtrArray *entries, const ExRecord *record, const char *id)
{
    Entry *entry = ex_roleplay_entries_find(entries, id);

    if (!entry) {
        entry = ex_record_new(record);
        entry->id = g_strdup(id);
        g_ptr_array_add(entries, entry);
    }
    return entry;
}

void ex_roleplay_entries_drop(GPtrArray *entries, const ExRecord *record, const char *id)
{
    const guint index = find_entry(entries, id);

    if (index < entries->len)
        ex_record_free(record, g_ptr_array_steal_index(entries, index));
}

int ex_roleplay_ids_find(const GPtrArray *ids, const char *id)
{
    guint index = 0;

    return g_ptr_array_find_with_equal_func((GPtrArray *)ids, id, g_str_equal, &index) ? (int)index : -1;
}

void ex_roleplay_ids_set(GPtrArray *ids, const char *id, bool is_in)
{
    const int index = ex_roleplay_ids_find(ids, id);

    if (is_in && index < 0)
        g_ptr_array_add(ids, g_strdup(id));
    else if (!is_in && index >= 0)
        g_free(g_ptr_array_steal_index(ids, (guint)index));
}
