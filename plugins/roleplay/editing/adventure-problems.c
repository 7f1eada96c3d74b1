#include "roleplay/editing/adventure-problems.h"

#include "roleplay/editing/adventure-reach.h"
#include "roleplay/runtime/sheet-types.h"

#define LOCATION (&ex_roleplay_location_record)
#define DIALOG (&ex_roleplay_dialog_record)
#define SEQUENCE (&ex_roleplay_sequence_record)
#define CONDITION (&ex_roleplay_condition_record)

typedef struct {
    const ExCampaign *campaign;
    const ExFile *file;
    ExProblems *problems;
    const ExRoleplayReach *reach; /* NULL while a file is broken, for that might lead anywhere */
    /* Of the ids of conditions, anywhere in the campaign's adventures: */
    GHashTable *needed, *set;
    const ExType *type; /* that is being checked */
} Checker;

#define WARN(checker, ...) \
    ex_file_report((checker)->file, (checker)->problems, EX_SEVERITY_WARNING, (checker)->type, __VA_ARGS__)

static bool is_reached(const Checker *self, const void *type)
{
    return !self->reach || ex_roleplay_reach_has(self->reach, type);
}

static void note_condition(const ExTextUse *use, gpointer data)
{
    const Checker *self = data;

    if (use->field == ex_record_find_field(&ex_roleplay_gate_record, "conditions", NULL))
        g_hash_table_add(self->needed, (gpointer)use->text);
    if (use->field == ex_record_find_field(&ex_roleplay_outcome_record, "set", NULL))
        g_hash_table_add(self->set, (gpointer)use->text);
}

static void note_conditions(Checker *self, const ExRecord *record)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(self->campaign, record);

    for (guint i = 0; i < ids->len; i++)
        ex_record_foreach_text(record,
                               ex_campaign_find(self->campaign, record, g_ptr_array_index(ids, i), NULL),
                               note_condition, self);
}

static void check_gate(const ExRoleplayGate *needs, const ExRoleplayOutcome *then, gpointer data)
{
    const Checker *self = data;

    for (guint i = 0; needs && i < needs->conditions->len; i++) {
        const char *id = g_ptr_array_index(needs->conditions, i);

        if (g_ptr_array_find_with_equal_func(needs->unless, id, g_str_equal, NULL))
            WARN(self, _("something in “%s” needs the condition “%s” to be both set and not set"),
                 self->type->id, id);
    }
}

/* A search for an outcome that takes the player out of a location. */
typedef struct {
    const ExCampaign *campaign;
    GHashTable *seen;
    bool has_found;
} Escape;

static void look_for_way_out(const ExRoleplayGate *needs, const ExRoleplayOutcome *then, gpointer data);

static void look_within(Escape *escape, const ExRecord *record, const char *id)
{
    const void *type = id ? ex_campaign_find(escape->campaign, record, id, NULL) : NULL;

    if (!type || escape->has_found || !g_hash_table_add(escape->seen, (gpointer)type))
        return;
    ex_roleplay_foreach_outcome(record, type, look_for_way_out, escape);
    if (record == DIALOG)
        look_within(escape, DIALOG, ((const ExRoleplayDialog *)type)->otherwise);
}

/* A trigger may answer a signal with anything. */
static void look_for_way_out(const ExRoleplayGate *needs, const ExRoleplayOutcome *then, gpointer data)
{
    Escape *escape = data;

    escape->has_found |= then->go || then->ends != EX_ROLEPLAY_ENDING_NONE || then->signals->len > 0;
    look_within(escape, DIALOG, then->dialog);
    look_within(escape, SEQUENCE, then->sequence);
}

static bool has_way_out(const ExCampaign *campaign, const ExRoleplayLocation *location)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    Escape escape = {campaign, seen, location->exits->len > 0};

    look_within(&escape, LOCATION, location->id);
    return escape.has_found;
}

static void check_location(const Checker *self, const ExRoleplayLocation *location)
{
    if (!is_reached(self, location))
        WARN(self,
             _("the location “%s” cannot be reached: no chapter starts there, and no way to it ever opens"),
             location->id);
    else if (!has_way_out(self->campaign, location))
        WARN(self, _("the location “%s” has no exit, and nothing in it leads on"), location->id);
    if ((location->wares->len > 0 || location->buys_at > 0) && !location->currency &&
        !ex_roleplay_location_get_currency(self->campaign, location))
        WARN(self, _("the location “%s” has wares, but neither it nor the campaign has a currency"),
             location->id);
    for (guint i = 0; i < location->wares->len; i++) {
        const ExRoleplayWare *ware = g_ptr_array_index(location->wares, i);
        const ExItem *item = ex_campaign_find(self->campaign, &ex_item_record, ware->item, NULL);
        const int price = ware->price == EX_UNSET && item ? ex_roleplay_item_get(item)->price : ware->price;

        if (price > 0 && ware->pays > price)
            WARN(self, _("the location “%s” pays more for “%s” than it asks, so money is endless"),
                 location->id, ware->item);
    }
    for (guint i = 0; i < location->objects->len; i++) {
        const ExRoleplayObject *object = g_ptr_array_index(location->objects, i);

        if (!object->picture && !object->cast && !object->item && (object->width == 0 || object->height == 0))
            WARN(self, _("the object “%s” of the location “%s” has neither a picture nor a size"), object->id,
                 location->id);
    }
}

static bool falls_back_to_itself(const ExCampaign *campaign, const ExRoleplayDialog *dialog)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    const ExRoleplayDialog *other = dialog;

    while (other && g_hash_table_add(seen, (gpointer)other))
        other = other->otherwise ? ex_campaign_find(campaign, DIALOG, other->otherwise, NULL) : NULL;
    return other == dialog;
}

static bool is_always_open(const ExRoleplayGate *gate)
{
    return gate->conditions->len + gate->unless->len + gate->items->len + gate->party->len == 0;
}

/* Whether the type that is being checked is sure to follow @then. */
static bool comes_round(const Checker *self, const ExRoleplayOutcome *then, GHashTable *seen)
{
    const ExRoleplayDialog *dialog = ex_campaign_find(self->campaign, DIALOG, then->dialog, NULL);
    const ExRoleplaySequence *sequence = ex_campaign_find(self->campaign, SEQUENCE, then->sequence, NULL);

    if (then->ends != EX_ROLEPLAY_ENDING_NONE || !g_hash_table_add(seen, (gpointer)then))
        return false;
    return (sequence && (&sequence->type == self->type || comes_round(self, &sequence->then, seen))) ||
           (dialog && is_always_open(&dialog->needs) &&
            (&dialog->type == self->type || comes_round(self, &dialog->then, seen)));
}

static void check_ending(const Checker *self, const ExRoleplayOutcome *then)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    if (comes_round(self, then, seen))
        WARN(self, _("“%s” always leads back to itself, so the player can never get past it"),
             self->type->id);
}

static void check_sequence(const Checker *self, const ExRoleplaySequence *sequence)
{
    if (!is_reached(self, sequence))
        WARN(self, _("the sequence “%s” is never shown"), sequence->id);
    check_ending(self, &sequence->then);
}

static void check_dialog(const Checker *self, const ExRoleplayDialog *dialog)
{
    if (!is_reached(self, dialog))
        WARN(self, _("the dialog “%s” is never shown"), dialog->id);
    if (falls_back_to_itself(self->campaign, dialog))
        WARN(self, _("the dialog “%s” is shown instead of itself"), dialog->id);
    check_gate(&dialog->needs, NULL, (gpointer)self);
    check_ending(self, &dialog->then);
}

static void check_condition(const Checker *self, const ExRoleplayCondition *condition)
{
    if (is_reached(self, condition) || !g_hash_table_contains(self->needed, condition->id))
        return;
    if (g_hash_table_contains(self->set, condition->id))
        WARN(self, _("the condition “%s” is needed, but the player cannot get to anything that sets it"),
             condition->id);
    else
        WARN(self, _("the condition “%s” is needed, but nothing sets it"), condition->id);
}

static void check_types(Checker *self, const ExRecord *record, const GPtrArray *types)
{
    for (guint i = 0; i < types->len; i++) {
        const void *type = g_ptr_array_index(types, i);

        self->type = type;
        /* One that another hides is never used. */
        if (ex_campaign_find(self->campaign, record, self->type->id, NULL) != type)
            continue;
        ex_roleplay_foreach_outcome(record, type, check_gate, self);
        if (record == LOCATION)
            check_location(self, type);
        else if (record == DIALOG)
            check_dialog(self, type);
        else if (record == CONDITION)
            check_condition(self, type);
        else
            check_sequence(self, type);
    }
}

static bool has_broken_file(const ExCampaign *campaign)
{
    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        if (!file->data && (file->record == &ex_mission_record || file->record == &ex_type_file_record))
            return true;
    }
    return false;
}

static void check_file(const ExCampaign *campaign, const ExFile *file, ExProblems *problems)
{
    const ExRoleplayAdventureTypes *types = file->record == &ex_type_file_record
                                                ? ex_component_get(&ex_roleplay_adventure_types, file->data)
                                                : NULL;

    if (!types ||
        types->locations->len + types->dialogs->len + types->sequences->len + types->conditions->len == 0)
        return;

    g_autoptr(ExRoleplayReach) reach =
        has_broken_file(campaign) ? NULL : ex_roleplay_reach_new(campaign, NULL);
    g_autoptr(GHashTable) needed = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) set = g_hash_table_new(g_str_hash, g_str_equal);
    Checker checker = {campaign, file, problems, reach, needed, set};
    note_conditions(&checker, LOCATION);
    note_conditions(&checker, DIALOG);
    note_conditions(&checker, SEQUENCE);
    check_types(&checker, LOCATION, types->locations);
    check_types(&checker, DIALOG, types->dialogs);
    check_types(&checker, SEQUENCE, types->sequences);
    check_types(&checker, CONDITION, types->conditions);
}

const ExCheckExtension ex_roleplay_adventure_checks = {.check_file = check_file,
                                                       .may_win = ex_roleplay_may_win};
