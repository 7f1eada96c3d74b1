/* How far an adventure has come, and what it offers the player at present. All of this only reads the world;
 * adventure.h changes it. */
#pragma once

#include "roleplay/runtime/location.h"
#include "sim/world.h"

/* How many of an item a shop has gained by trading, or lost. */
typedef struct {
    ExNode node;
    char *item;
    int32_t change;
} ExRoleplayTrade;

/* What is remembered of one location or one dialog. Only changes are, so that it follows the author's edits.
 */
typedef struct {
    ExNode node;
    char *location, *dialog; /* it has one of these */
    uint32_t visits;
    GPtrArray *chosen;         /* ids of choices that are offered only once */
    GPtrArray *shown, *hidden; /* ids of objects */
    GPtrArray *trades;         /* ExRoleplayTrade */
} ExRoleplayMemory;

/* The part that lasts from chapter to chapter. A condition in neither list is as it was at the start. */
typedef struct {
    ExNode node;
    GPtrArray *set, *cleared;
    GPtrArray *memories; /* ExRoleplayMemory */
} ExRoleplayPast;

/* A dialog or a sequence that is on show, or waits its turn. */
typedef struct {
    ExNode node;
    char *dialog, *sequence; /* it has one of these */
    int32_t page;
} ExRoleplayTelling;

typedef struct {
    ExNode node;
    ExRoleplayPast past;
    char *location;   /* or NULL on the map */
    bool is_arriving; /* the chapter starts there, and nothing has come of that yet */
    bool is_shopping;
    GPtrArray *tellings; /* ExRoleplayTelling; the first is on show */
    bool has_music;      /* it has changed the music... */
    char *former_music;  /* ...from this piece that looped, or NULL */
    int64_t visitor;     /* who is on the way to speak with... */
    int64_t host;        /* ...whom; or 0 */
} ExRoleplayAdventure;

extern const ExRecord ex_roleplay_trade_record;
extern const ExRecord ex_roleplay_memory_record;
extern const ExRecord ex_roleplay_past_record;
extern const ExRecord ex_roleplay_telling_record;
extern const ExRecord ex_roleplay_adventure_record;

extern ExComponent ex_roleplay_adventure_state;  /* of the world: an ExRoleplayAdventure */
extern ExComponent ex_roleplay_adventure_legacy; /* of the legacy: an ExRoleplayPast */

/* It is const if @world is. */
static inline ExRoleplayAdventure *ex_roleplay_get_adventure(const ExWorld *world)
{
    return ex_component_get(&ex_roleplay_adventure_state, world);
}

/* False in a chapter that starts in a location and has nobody on its map: that is an adventure throughout. */
bool ex_roleplay_uses_map(const ExWorld *world);

/* Whether a location, a dialog or a sequence is on show. */
bool ex_roleplay_adventure_is_open(const ExWorld *world);

/* Each is NULL unless one is on show. */
const ExRoleplayLocation *ex_roleplay_get_location(const ExWorld *world);
ExRoleplayTelling *ex_roleplay_get_telling(const ExWorld *world);
const ExRoleplayDialog *ex_roleplay_get_dialog(const ExWorld *world);
const ExRoleplaySequence *ex_roleplay_get_sequence(const ExWorld *world);

/* Of the dialog or the sequence on show; at least 1. */
int ex_roleplay_count_pages(const ExWorld *world);

/* The picture or the music of a frame, or of the last one before it that has any; or NULL. */
const char *ex_roleplay_sequence_get_picture(const ExRoleplaySequence *sequence, int frame);
const char *ex_roleplay_sequence_get_music(const ExRoleplaySequence *sequence, int frame);

bool ex_roleplay_has_condition(const ExWorld *world, const char *id);
bool ex_roleplay_gate_is_open(const ExWorld *world, const ExRoleplayGate *gate);

/* That of a @location, or else of a @dialog; NULL if there is none yet. */
ExRoleplayMemory *ex_roleplay_find_memory(const ExWorld *world, const char *location, const char *dialog);

/* Each lists what is on offer, in the author's order. The arrays borrow from the campaign. */
GPtrArray *ex_roleplay_list_objects(const ExWorld *world, const ExRoleplayLocation *location);
GPtrArray *ex_roleplay_list_choices(const ExWorld *world, const ExRoleplayLocation *location);
GPtrArray *ex_roleplay_list_selections(const ExWorld *world, const ExRoleplayDialog *dialog);
/* With those that are shut but have a refusal. */
GPtrArray *ex_roleplay_list_exits(const ExWorld *world, const ExRoleplayLocation *location);

static inline bool ex_roleplay_ids_have(GPtrArray *ids, const char *id)
{
    return g_ptr_array_find_with_equal_func(ids, id, g_str_equal, NULL);
}
