/* The world: all the state of a game in progress.
 *
 * The next world is a pure function of this one and the orders given. It runs on one thread, in
 * integers, with no clock, file or hash-table order. Everything that matters is in a described field,
 * so saving, copying and hashing miss nothing; what is not described can be rebuilt. Language, camera
 * and selection stay outside. A world borrows its campaign, and never changes it. */
#pragma once

#include "content/context.h"
#include "content/difficulty.h"
#include "sim/calls.h"
#include "sim/director.h"
#include "sim/place.h"

enum {
    EX_TICKS_A_SECOND = 30,
    EX_LAST_TICK = INT32_MAX
};

/* The nearest number of ticks. */
static inline uint32_t ex_ticks_from_ms(int32_t ms)
{
    return (uint32_t)(((int64_t)ms * EX_TICKS_A_SECOND + 500) / 1000);
}

/* Raise this whenever the same world and orders would play out differently. */
enum {
    EX_RULES_VERSION = 2
};

typedef enum {
    EX_OUTCOME_RUNNING,
    EX_OUTCOME_WON,
    EX_OUTCOME_LOST,
    EX_OUTCOME_ENDED,
} ExOutcome;

extern const ExChoice ex_outcome_choices[];

/* Its type's help says which members it uses. */
typedef struct {
    const ExEventType *type;
    int64_t character;
    const char *text; /* a line, or an id; the world keeps a copy for as long as the event */
    int64_t other;    /* a second character, or 0 */
    ExPoint at;
    int32_t amount;
} ExEvent;

typedef struct ExWorld {
    ExNode node;
    uint32_t seed;
    uint32_t tick;
    ExOutcome outcome;
    ExDifficulty difficulty;
    uint32_t n_spawned;
    uint32_t n_lines; /* of speech, with those that are waiting */
    ExValue *vars;
    ExCalls calls;
    ExDirector director;
    GPtrArray *types; /* the ids of the character types in use */
    GPtrArray *teams;
    GPtrArray *groups; /* see groups.h */
    GPtrArray *speech;
    GPtrArray *places;
    char *here; /* the id of the place where the game is */

    /* Rebuilt by ex_world_restore(). */
    const ExCampaign *campaign;
    ExPlace *place;
    GPtrArray *resolved_types; /* const ExCharacterType */
    GPtrArray *resolved_teams; /* const ExTeam */
    /* ExEvent: those of the last tick, after those of the orders just before it, and before those of any
     * orders since. Whoever reads them after each tick sees each once. */
    GArray *events;
    guint n_old_events; /* as the last tick ended */
} ExWorld;

extern const ExRecord ex_world_record;

/* A chapter at tick 0. Whoever cannot be placed is left out and listed in @problems. @seed is NULL
 * for the chapter's own. */
ExWorld *ex_world_new(const ExCampaign *campaign, const char *chapter, const uint32_t *seed,
                      ExProblems *problems, GError **error);
void ex_world_free(ExWorld *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExWorld, ex_world_free)

/* Makes a world that was read or copied ready to run. */
bool ex_world_restore(ExWorld *world, const ExCampaign *campaign, GError **error);

/* Charts the map for each type of character in it. This changes no result, and spares the first orders. */
void ex_world_prepare(ExWorld *world);

void ex_world_tick(ExWorld *world);
uint64_t ex_world_hash(const ExWorld *world);

/* Whether nothing more will happen without an order. */
bool ex_world_is_at_rest(const ExWorld *world);

extern const ExEventType ex_sounded_event;

void ex_world_report(ExWorld *world, ExEvent event);

/* Reports a sound on a tile, unless @sound is NULL. @character is 0 if nobody makes it. */
void ex_world_sound(ExWorld *world, const char *sound, ExPoint at, int64_t character);

static inline const ExCharacterType *ex_world_get_type(const ExWorld *world, const ExCharacter *character)
{
    return g_ptr_array_index(world->resolved_types, character->type);
}

static inline const ExTeam *ex_world_get_team(const ExWorld *world, const ExCharacter *character)
{
    return character->team == EX_NO_TEAM ? NULL
                                         : g_ptr_array_index(world->resolved_teams, character->team - 1);
}

/* The characters with some int64_t ids, less those who have left or are yet to enter. NULL if an id was
 * never anyone's. The array borrows them. */
GPtrArray *ex_world_find_characters(const ExWorld *world, const GArray *ids, GError **error);

/* A character as scripts see it. */
ExValue *ex_world_describe_character(const ExWorld *world, const ExCharacter *character);

/* Adds the functions and events of every rule. */
void ex_sim_register(ExRegistry *registry);
