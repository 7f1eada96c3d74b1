#include "roleplay/runtime/adventure.h"

#include "content/cast.h"
#include "roleplay/runtime/party.h"
#include "sim/inventory.h"
#include "story/verdict.h"

enum {
    /* Of the outcomes and dialogs that one move may lead through. */
    MOST_LINKS = 256,
    MOST_TELLINGS = 1024,
    MUSIC_FADE_MS = 1000
};

static const ExEventType arrived_event = {
    "location_entered",
    N_("The player has come to a location. The text is its id, and the amount counts the visits, from 1."),
    N_("the player comes to the location {text}"), EX_TOPIC_MAP, &ex_roleplay_location_record};
static const ExEventType left_event = {
    "location_left", N_("The player has left a location. The text is its id."),
    N_("the player leaves the location {text}"), EX_TOPIC_MAP, &ex_roleplay_location_record};
static const ExEventType chose_event = {
    "chose", N_("The player has picked a location’s choice, or a dialog’s selection. The text is its id."),
    N_("the player picks the choice {text}"), EX_TOPIC_SPEECH};
static const ExEventType examined_event = {
    "examined", N_("The player has clicked an object of a location. The text is its id."),
    N_("the player examines the object {text}"), EX_TOPIC_ITEMS};
static const ExEventType dialog_ended_event = {"dialog_ended", N_("A dialog has ended. The text is its id."),
                                               N_("the dialog {text} ends"), EX_TOPIC_SPEECH,
                                               &ex_roleplay_dialog_record};
static const ExEventType sequence_ended_event = {
    "sequence_ended", N_("A sequence has ended. The text is its id."), N_("the sequence {text} ends"),
    EX_TOPIC_SPEECH, &ex_roleplay_sequence_record};
static const ExEventType set_event = {"condition_set", N_("A condition has become set. The text is its id."),
                                      N_("the condition {text} becomes set"), EX_TOPIC_LOGIC,
                                      &ex_roleplay_condition_record};
static const ExEventType cleared_event = {
    "condition_cleared", N_("A condition is no longer set. The text is its id."),
    N_("the condition {text} is cleared"), EX_TOPIC_LOGIC, &ex_roleplay_condition_record};
static const ExEventType signalled_event = {
    "signalled", N_("An outcome in an adventure has given a signal. The text is its name."),
    N_("the adventure signals {text}"), EX_TOPIC_LOGIC};
const ExEventType ex_roleplay_received_event = {
    "received", N_("An outcome in an adventure has given an amount of an item. The text is its id."),
    N_("the player receives the item {text}"), EX_TOPIC_ITEMS, &ex_item_record};
const ExEventType ex_roleplay_handed_over_event = {
    "handed_over", N_("An outcome in an adventure has taken an amount of an item. The text is its id."),
    N_("the player hands over the item {text}"), EX_TOPIC_ITEMS, &ex_item_record};

/* One move, with all that follows from it. */
typedef struct {
    ExWorld *world;
    ExRoleplayAdventure *adventure;
    guint turn; /* where its next telling goes among those that wait */
    int n_links;
} Move;

static Move begin_move(ExWorld *world)
{
    ExRoleplayAdventure *adventure = ex_roleplay_get_adventure(world);

    return (Move){world, adventure, adventure->tellings->len};
}

static const void *find(const Move *move, const ExRecord *record, const char *id)
{
    return id ? ex_campaign_find(move->world->campaign, record, id, NULL) : NULL;
}

static void report(ExWorld *world, const ExEventType *type, const char *text, int32_t amount)
{
    ex_world_report(world, (ExEvent){type, .text = text, .amount = amount});
}

static void cue(ExWorld *world, const char *piece)
{
    ExSoundscape *scape = &world->place->soundscape;

    if (g_strcmp0(scape->piece, piece) == 0 && scape->loops == (piece != NULL))
        return;
    g_free(scape->piece);
    scape->piece = g_strdup(piece);
    scape->loops = piece != NULL;
    scape->fade_ms = MUSIC_FADE_MS;
    scape->cued = world->tick;
}

static void follow_with_music(ExWorld *world)
{
    ExRoleplayAdventure *adventure = ex_roleplay_get_adventure(world);
    const ExSoundscape *scape = &world->place->soundscape;
    const ExRoleplaySequence *sequence = ex_roleplay_get_sequence(world);
    const ExRoleplayLocation *location = ex_roleplay_get_location(world);
    const char *piece =
        sequence ? ex_roleplay_sequence_get_music(sequence, ex_roleplay_get_telling(world)->page) : NULL;

    if (!piece && location)
        piece = location->music;
    if (piece && ex_campaign_find(world->campaign, &ex_music_record, piece, NULL)) {
        if (!adventure->has_music && scape->loops)
            adventure->former_music = g_strdup(scape->piece);
        adventure->has_music = true;
        cue(world, piece);
    } else if (adventure->has_music && !ex_roleplay_adventure_is_open(world)) {
        cue(world, adventure->former_music);
        g_clear_pointer(&adventure->former_music, g_free);
        adventure->has_music = false;
    }
}

static bool end_move(const Move *move, GError **error)
{
    follow_with_music(move->world);
    return move->n_links <= MOST_LINKS ||
           ex_fail(
               error, EX_ERROR_LIMIT,
               _("one move leads through more than %d outcomes and dialogs; do they lead to each other for "
                 "ever?"),
               MOST_LINKS);
}

static bool add_link(Move *move)
{
    move->n_links += move->n_links <= MOST_LINKS;
    return move->n_links <= MOST_LINKS;
}

static void note(GPtrArray *ids, const char *id, bool is_there)
{
    guint index = 0;
    const bool was_there = g_ptr_array_find_with_equal_func(ids, id, g_str_equal, &index);

    if (is_there && !was_there)
        g_ptr_array_add(ids, g_strdup(id));
    else if (was_there && !is_there)
        g_ptr_array_remove_index(ids, index);
}

ExRoleplayMemory *ex_roleplay_need_memory(ExWorld *world, const char *location, const char *dialog)
{
    ExRoleplayMemory *memory = ex_roleplay_find_memory(world, location, dialog);

    if (memory)
        return memory;
    memory = ex_record_new(&ex_roleplay_memory_record);
    memory->location = g_strdup(location);
    memory->dialog = g_strdup(dialog);
    g_ptr_array_add(ex_roleplay_get_adventure(world)->past.memories, memory);
    return memory;
}

void ex_roleplay_set_condition(ExWorld *world, const ExRoleplayCondition *condition, bool is_set)
{
    ExRoleplayPast *past = &ex_roleplay_get_adventure(world)->past;

    if (ex_roleplay_has_condition(world, condition->id) == is_set)
        return;
    note(past->set, condition->id, is_set);
    note(past->cleared, condition->id, !is_set);
    report(world, is_set ? &set_event : &cleared_event, condition->id, 0);
}

void ex_roleplay_show_object(ExWorld *world, const ExRoleplayLocation *location, const char *id,
                             bool is_shown)
{
    ExRoleplayMemory *memory = ex_roleplay_need_memory(world, location->id, NULL);

    note(memory->shown, id, is_shown);
    note(memory->hidden, id, !is_shown);
}

static void set_conditions(const Move *move, const GPtrArray *ids, bool is_set)
{
    for (guint i = 0; i < ids->len; i++) {
        const ExRoleplayCondition *condition = find(move, &ex_roleplay_condition_record, ids->pdata[i]);

        if (condition)
            ex_roleplay_set_condition(move->world, condition, is_set);
    }
}

static void pass_items(const Move *move, const GPtrArray *stocks, bool gives)
{
    for (guint i = 0; i < stocks->len; i++) {
        const ExStock *stock = g_ptr_array_index(stocks, i);
        const ExItem *item = find(move, &ex_item_record, stock->item);
        const int count = !item   ? 0
                          : gives ? stock->count
                                  : MIN(stock->count, ex_inventory_count(move->world, item->id));

        if (count == 0)
            continue;
        ex_inventory_change(move->world, item->id, gives ? count : -count);
        report(move->world, gives ? &ex_roleplay_received_event : &ex_roleplay_handed_over_event, item->id,
               count);
    }
}

static void follow(Move *move, const ExRoleplayOutcome *outcome);

static void queue(Move *move, const ExRoleplayTelling *telling)
{
    if (move->adventure->tellings->len < MOST_TELLINGS)
        g_ptr_array_insert(move->adventure->tellings, (gint)move->turn++,
                           ex_record_copy(&ex_roleplay_telling_record, telling));
    else
        move->n_links = MOST_LINKS + 1;
}

static void end_dialog(Move *move, const ExRoleplayDialog *dialog)
{
    report(move->world, &dialog_ended_event, dialog->id, 0);
    follow(move, &dialog->then);
}

static void end_sequence(Move *move, const ExRoleplaySequence *sequence)
{
    report(move->world, &sequence_ended_event, sequence->id, 0);
    follow(move, &sequence->then);
}

/* One with nothing to show ends at once, and so serves as a branch. */
static void show_dialog(Move *move, const ExRoleplayDialog *dialog)
{
    while (dialog && !ex_roleplay_gate_is_open(move->world, &dialog->needs))
        dialog = add_link(move) ? find(move, &ex_roleplay_dialog_record, dialog->otherwise) : NULL;
    if (dialog && dialog->pages->len == 0 && dialog->selections->len == 0)
        end_dialog(move, dialog);
    else if (dialog)
        queue(move, &(ExRoleplayTelling){.dialog = dialog->id});
}

static void play_sequence(Move *move, const ExRoleplaySequence *sequence)
{
    if (sequence && sequence->frames->len == 0)
        end_sequence(move, sequence);
    else if (sequence)
        queue(move, &(ExRoleplayTelling){.sequence = sequence->id});
}

static void depart(const Move *move)
{
    g_autofree char *former = g_steal_pointer(&move->adventure->location);

    if (former && !move->adventure->is_arriving)
        report(move->world, &left_event, former, 0);
    move->adventure->is_arriving = move->adventure->is_shopping = false;
}

static void leave(const Move *move)
{
    if (ex_roleplay_uses_map(move->world))
        depart(move);
}

static void go(Move *move, const ExRoleplayLocation *location)
{
    if (!location)
        return;

    ExRoleplayMemory *memory = ex_roleplay_need_memory(move->world, location->id, NULL);
    depart(move);
    move->adventure->location = g_strdup(location->id);
    memory->visits += memory->visits < INT32_MAX;
    report(move->world, &arrived_event, location->id, (int32_t)memory->visits);
    if (memory->visits == 1)
        follow(move, &location->first_visit);
    if (ex_roleplay_get_location(move->world) == location)
        follow(move, &location->each_visit);
}

static void change_party(const Move *move, const ExRoleplayOutcome *outcome)
{
    const ExCastMember *joining = find(move, &ex_cast_member_record, outcome->joins);
    const ExCastMember *leaving = find(move, &ex_cast_member_record, outcome->leaves);

    if (joining && ex_roleplay_party_find(move->world, (ExRoleplayWho){joining}) < 0)
        ex_roleplay_party_add(move->world, joining, G_MAXUINT);
    if (leaving)
        ex_roleplay_party_remove(move->world, leaving);
}

static void follow(Move *move, const ExRoleplayOutcome *outcome)
{
    ExWorld *world = move->world;

    if (!add_link(move))
        return;
    set_conditions(move, outcome->set, true);
    set_conditions(move, outcome->clear, false);
    pass_items(move, outcome->take, false);
    pass_items(move, outcome->give, true);
    change_party(move, outcome);
    if (find(move, &ex_sound_record, outcome->sound))
        report(world, &ex_sounded_event, outcome->sound, EX_SOUNDED_EVERYWHERE);
    play_sequence(move, find(move, &ex_roleplay_sequence_record, outcome->sequence));
    show_dialog(move, find(move, &ex_roleplay_dialog_record, outcome->dialog));
    go(move, find(move, &ex_roleplay_location_record, outcome->go));
    if (outcome->shop && move->adventure->location)
        move->adventure->is_shopping = true;
    if (outcome->ends == EX_ROLEPLAY_ENDING_LEAVE)
        leave(move);
    else if (outcome->ends != EX_ROLEPLAY_ENDING_NONE)
        ex_verdict_give(
            world, outcome->ends == EX_ROLEPLAY_ENDING_WIN ? EX_STANDING_DONE : EX_STANDING_FAILED, NULL);
    for (guint i = 0; i < outcome->signals->len; i++)
        report(world, &signalled_event, g_ptr_array_index(outcome->signals, i), 0);
}

bool ex_roleplay_enter_location(ExWorld *world, const ExRoleplayLocation *location, GError **error)
{
    Move move = begin_move(world);

    go(&move, location);
    return end_move(&move, error);
}

void ex_roleplay_leave_location(ExWorld *world)
{
    const Move move = begin_move(world);

    leave(&move);
    end_move(&move, NULL);
}

void ex_roleplay_leave_for_another_map(ExWorld *world)
{
    const Move move = begin_move(world);

    depart(&move);
    end_move(&move, NULL);
}

bool ex_roleplay_show_dialog(ExWorld *world, const ExRoleplayDialog *dialog, GError **error)
{
    Move move = begin_move(world);

    show_dialog(&move, dialog);
    return end_move(&move, error);
}

bool ex_roleplay_play_sequence(ExWorld *world, const ExRoleplaySequence *sequence, GError **error)
{
    Move move = begin_move(world);

    play_sequence(&move, sequence);
    return end_move(&move, error);
}

bool ex_roleplay_choose(ExWorld *world, const ExRoleplayChoice *choice, GError **error)
{
    Move move = begin_move(world);

    if (choice->once)
        note(ex_roleplay_need_memory(world, move.adventure->location, NULL)->chosen, choice->id, true);
    report(world, &chose_event, choice->id, 0);
    follow(&move, &choice->then);
    return end_move(&move, error);
}

bool ex_roleplay_examine(ExWorld *world, const ExRoleplayObject *object, GError **error)
{
    Move move = begin_move(world);

    if (object->once)
        ex_roleplay_show_object(world, ex_roleplay_get_location(world), object->id, false);
    report(world, &examined_event, object->id, 0);
    follow(&move, &object->then);
    return end_move(&move, error);
}

bool ex_roleplay_take_exit(ExWorld *world, const ExRoleplayLocationExit *exit, GError **error)
{
    Move move = begin_move(world);

    if (!ex_roleplay_gate_is_open(world, &exit->needs)) {
        show_dialog(&move, find(&move, &ex_roleplay_dialog_record, exit->refusal));
        return end_move(&move, error);
    }
    follow(&move, &exit->then);
    if (exit->to)
        go(&move, find(&move, &ex_roleplay_location_record, exit->to));
    else if (!exit->then.go)
        leave(&move);
    return end_move(&move, error);
}

void ex_roleplay_turn_to_page(ExWorld *world, int page)
{
    const int last = ex_roleplay_count_pages(world) - 1;

    ex_roleplay_get_telling(world)->page = CLAMP(page, 0, last);
    follow_with_music(world);
}

bool ex_roleplay_end_telling(ExWorld *world, const ExRoleplayChoice *selection, GError **error)
{
    const ExRoleplayDialog *dialog = ex_roleplay_get_dialog(world);
    const ExRoleplaySequence *sequence = ex_roleplay_get_sequence(world);
    /* What it leads to goes on with the same conversation, before any other that waits. */
    Move move = {world, ex_roleplay_get_adventure(world)};

    ex_record_free(&ex_roleplay_telling_record, g_ptr_array_steal_index(move.adventure->tellings, 0));
    if (sequence)
        end_sequence(&move, sequence);
    else
        end_dialog(&move, dialog);
    if (selection && dialog) {
        if (selection->once)
            note(ex_roleplay_need_memory(world, NULL, dialog->id)->chosen, selection->id, true);
        report(world, &chose_event, selection->id, 0);
        follow(&move, &selection->then);
    }
    return end_move(&move, error);
}

void ex_roleplay_adventure_add_events(ExRegistry *registry)
{
    static const ExEventType *const events[] = {
        &arrived_event,
        &left_event,
        &chose_event,
        &examined_event,
        &dialog_ended_event,
        &sequence_ended_event,
        &set_event,
        &cleared_event,
        &signalled_event,
        &ex_roleplay_received_event,
        &ex_roleplay_handed_over_event,
    };

    for (size_t i = 0; i < G_N_ELEMENTS(events); i++)
        ex_registry_add_event(registry, events[i]);
}
