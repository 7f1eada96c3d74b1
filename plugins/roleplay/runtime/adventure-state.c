#include "roleplay/runtime/adventure-state.h"

#include "roleplay/runtime/party.h"
#include "sim/inventory.h"
#include "sim/legacy.h"

static const ExField trade_fields[] = {
    EX_REF(ExRoleplayTrade, item, N_("Item"), .to = &ex_item_record, .required = true),
    EX_INT(ExRoleplayTrade, change, N_("Change"), .min = -EX_MOST_ITEMS, .max = EX_MOST_ITEMS),
};

const ExRecord ex_roleplay_trade_record = EX_RECORD(ExRoleplayTrade, "shop_trade", trade_fields, N_("Trade"));

static const ExField memory_fields[] = {
    EX_REF(ExRoleplayMemory, location, N_("Location"), .to = &ex_roleplay_location_record),
    EX_REF(ExRoleplayMemory, dialog, N_("Dialog"), .to = &ex_roleplay_dialog_record),
    EX_INT(ExRoleplayMemory, visits, N_("Visits"), .min = 0, .max = INT32_MAX),
    EX_IDS(ExRoleplayMemory, chosen, N_("Chosen")),
    EX_IDS(ExRoleplayMemory, shown, N_("Shown")),
    EX_IDS(ExRoleplayMemory, hidden, N_("Hidden")),
    EX_LIST(ExRoleplayMemory, trades, N_("Trade"), .to = &ex_roleplay_trade_record),
};

const ExRecord ex_roleplay_memory_record =
    EX_RECORD(ExRoleplayMemory, "adventure_memory", memory_fields, N_("Memory of a location or a dialog"));

static const ExField past_fields[] = {
    EX_IDS(ExRoleplayPast, set, N_("Conditions that hold"), .to = &ex_roleplay_condition_record),
    EX_IDS(ExRoleplayPast, cleared, N_("Cleared conditions"), .to = &ex_roleplay_condition_record),
    EX_LIST(ExRoleplayPast, memories, N_("Memories"), .to = &ex_roleplay_memory_record),
};

const ExRecord ex_roleplay_past_record =
    EX_RECORD(ExRoleplayPast, "adventure_past", past_fields, N_("What has happened"));

static const ExField telling_fields[] = {
    EX_REF(ExRoleplayTelling, dialog, N_("Dialog"), .to = &ex_roleplay_dialog_record),
    EX_REF(ExRoleplayTelling, sequence, N_("Sequence"), .to = &ex_roleplay_sequence_record),
    EX_INT(ExRoleplayTelling, page, N_("Page"), .min = 0, .max = INT32_MAX),
};

const ExRecord ex_roleplay_telling_record =
    EX_RECORD(ExRoleplayTelling, "adventure_telling", telling_fields, N_("Dialog or sequence on show"));

static const ExField adventure_fields[] = {
    EX_STRUCT(ExRoleplayAdventure, past, N_("What has happened"), .to = &ex_roleplay_past_record),
    EX_REF(ExRoleplayAdventure, location, N_("Location"), .to = &ex_roleplay_location_record),
    EX_BOOL(ExRoleplayAdventure, is_arriving, N_("Arriving")),
    EX_BOOL(ExRoleplayAdventure, is_shopping, N_("Shopping")),
    EX_LIST(ExRoleplayAdventure, tellings, N_("Dialogs"), .to = &ex_roleplay_telling_record),
    EX_BOOL(ExRoleplayAdventure, has_music, N_("Music")),
    EX_REF(ExRoleplayAdventure, former_music, N_("Former music"), .to = &ex_music_record),
    EX_INT(ExRoleplayAdventure, visitor, N_("Visitor")),
    EX_INT(ExRoleplayAdventure, host, N_("Host")),
};

const ExRecord ex_roleplay_adventure_record =
    EX_RECORD(ExRoleplayAdventure, "adventure", adventure_fields, N_("Adventure"));

typedef struct {
    ExRoleplayAdventure adventure;
} State;

typedef struct {
    ExRoleplayPast adventure;
} Legacy;

static const ExField state_fields[] = {
    EX_STRUCT(State, adventure, N_("Adventure"), .to = &ex_roleplay_adventure_record)};
static const ExField legacy_fields[] = {
    EX_STRUCT(Legacy, adventure, N_("Adventure"), .to = &ex_roleplay_past_record)};

ExComponent ex_roleplay_adventure_state = EX_COMPONENT(State, state_fields, &ex_world_record);
ExComponent ex_roleplay_adventure_legacy = EX_COMPONENT(Legacy, legacy_fields, &ex_legacy_record);

bool ex_roleplay_uses_map(const ExWorld *world)
{
    const ExMission *mission = ex_campaign_find(world->campaign, &ex_mission_record, world->here, NULL);
    const ExRoleplayAdventureStart *start =
        mission ? ex_component_get(&ex_roleplay_adventure_start, mission) : NULL;

    return !start || !start->start_location || world->place->characters->len > 0;
}

bool ex_roleplay_adventure_is_open(const ExWorld *world)
{
    return ex_roleplay_get_adventure(world)->location || ex_roleplay_get_telling(world);
}

const ExRoleplayLocation *ex_roleplay_get_location(const ExWorld *world)
{
    const char *id = ex_roleplay_get_adventure(world)->location;

    return id ? ex_campaign_find(world->campaign, &ex_roleplay_location_record, id, NULL) : NULL;
}

ExRoleplayTelling *ex_roleplay_get_telling(const ExWorld *world)
{
    const GPtrArray *tellings = ex_roleplay_get_adventure(world)->tellings;

    return tellings->len > 0 ? g_ptr_array_index(tellings, 0) : NULL;
}

const ExRoleplayDialog *ex_roleplay_get_dialog(const ExWorld *world)
{
    const ExRoleplayTelling *telling = ex_roleplay_get_telling(world);

    return telling && telling->dialog
               ? ex_campaign_find(world->campaign, &ex_roleplay_dialog_record, telling->dialog, NULL)
               : NULL;
}

const ExRoleplaySequence *ex_roleplay_get_sequence(const ExWorld *world)
{
    const ExRoleplayTelling *telling = ex_roleplay_get_telling(world);

    return telling && !telling->dialog
               ? ex_campaign_find(world->campaign, &ex_roleplay_sequence_record, telling->sequence, NULL)
               : NULL;
}

int ex_roleplay_count_pages(const ExWorld *world)
{
    const ExRoleplayDialog *dialog = ex_roleplay_get_dialog(world);
    const ExRoleplaySequence *sequence = ex_roleplay_get_sequence(world);
    const guint count = dialog ? dialog->pages->len : sequence ? sequence->frames->len : 0;

    return (int)MAX(count, 1);
}

static const char *find_lasting(const ExRoleplaySequence *sequence, int frame, size_t offset)
{
    for (int i = MIN(frame, (int)sequence->frames->len - 1); i >= 0; i--) {
        const char *text = G_STRUCT_MEMBER(char *, g_ptr_array_index(sequence->frames, i), offset);

        if (text)
            return text;
    }
    return NULL;
}

const char *ex_roleplay_sequence_get_picture(const ExRoleplaySequence *sequence, int frame)
{
    return find_lasting(sequence, frame, offsetof(ExRoleplayFrame, picture));
}

const char *ex_roleplay_sequence_get_music(const ExRoleplaySequence *sequence, int frame)
{
    return find_lasting(sequence, frame, offsetof(ExRoleplayFrame, music));
}

bool ex_roleplay_has_condition(const ExWorld *world, const char *id)
{
    const ExRoleplayPast *past = &ex_roleplay_get_adventure(world)->past;
    const ExRoleplayCondition *condition =
        ex_campaign_find(world->campaign, &ex_roleplay_condition_record, id, NULL);

    return condition && (ex_roleplay_ids_have(past->set, condition->id) ||
                         (condition->at_start && !ex_roleplay_ids_have(past->cleared, condition->id)));
}

bool ex_roleplay_gate_is_open(const ExWorld *world, const ExRoleplayGate *gate)
{
    for (guint i = 0; i < gate->conditions->len; i++) {
        if (!ex_roleplay_has_condition(world, g_ptr_array_index(gate->conditions, i)))
            return false;
    }
    for (guint i = 0; i < gate->unless->len; i++) {
        if (ex_roleplay_has_condition(world, g_ptr_array_index(gate->unless, i)))
            return false;
    }
    for (guint i = 0; i < gate->items->len; i++) {
        const ExStock *stock = g_ptr_array_index(gate->items, i);

        if (stock->item && ex_inventory_count(world, stock->item) < stock->count)
            return false;
    }
    for (guint i = 0; i < gate->party->len; i++) {
        if (ex_roleplay_party_find(world,
                                   ex_roleplay_who_of_member(world, g_ptr_array_index(gate->party, i))) < 0)
            return false;
    }
    return true;
}

ExRoleplayMemory *ex_roleplay_find_memory(const ExWorld *world, const char *location, const char *dialog)
{
    const GPtrArray *memories = ex_roleplay_get_adventure(world)->past.memories;

    for (guint i = 0; i < memories->len; i++) {
        ExRoleplayMemory *memory = g_ptr_array_index(memories, i);

        if (location ? g_strcmp0(memory->location, location) == 0 : g_strcmp0(memory->dialog, dialog) == 0)
            return memory;
    }
    return NULL;
}

GPtrArray *ex_roleplay_list_objects(const ExWorld *world, const ExRoleplayLocation *location)
{
    const ExRoleplayMemory *memory = ex_roleplay_find_memory(world, location->id, NULL);
    GPtrArray *list = g_ptr_array_new();

    for (guint i = 0; i < location->objects->len; i++) {
        ExRoleplayObject *object = g_ptr_array_index(location->objects, i);
        const bool is_shown = object->visible || (memory && ex_roleplay_ids_have(memory->shown, object->id));

        if (is_shown && !(memory && ex_roleplay_ids_have(memory->hidden, object->id)) &&
            ex_roleplay_gate_is_open(world, &object->needs))
            g_ptr_array_add(list, object);
    }
    return list;
}

static GPtrArray *list_offered(const ExWorld *world, const GPtrArray *choices, const ExRoleplayMemory *memory)
{
    GPtrArray *list = g_ptr_array_new();

    for (guint i = 0; i < choices->len; i++) {
        ExRoleplayChoice *choice = g_ptr_array_index(choices, i);

        if (!(choice->once && memory && ex_roleplay_ids_have(memory->chosen, choice->id)) &&
            ex_roleplay_gate_is_open(world, &choice->needs))
            g_ptr_array_add(list, choice);
    }
    return list;
}

GPtrArray *ex_roleplay_list_choices(const ExWorld *world, const ExRoleplayLocation *location)
{
    return list_offered(world, location->choices, ex_roleplay_find_memory(world, location->id, NULL));
}

GPtrArray *ex_roleplay_list_selections(const ExWorld *world, const ExRoleplayDialog *dialog)
{
    return list_offered(world, dialog->selections, ex_roleplay_find_memory(world, NULL, dialog->id));
}

GPtrArray *ex_roleplay_list_exits(const ExWorld *world, const ExRoleplayLocation *location)
{
    GPtrArray *list = g_ptr_array_new();

    for (guint i = 0; i < location->exits->len; i++) {
        ExRoleplayLocationExit *exit = g_ptr_array_index(location->exits, i);
        /* One location may serve in a chapter that does not use its map, too. */
        const bool leads_anywhere =
            exit->to || ex_roleplay_uses_map(world) || !ex_roleplay_outcome_is_empty(&exit->then);

        if (leads_anywhere && (exit->refusal || ex_roleplay_gate_is_open(world, &exit->needs)))
            g_ptr_array_add(list, exit);
    }
    return list;
}
