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
#include "sim/plot.h"
#include "sim/profile.h"
#include "sim/transfer.h"

/* Raise this whenever the same world and orders would play out differently. */
enum {
    EX_RULES_VERSION = 4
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
    bool is_abroad; /* it happened on a visit; the world sets this */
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
    ExValue *shadowed; /* the values of the campaign's variables whose names the mission has taken */
    ExCalls calls;
    ExDirector director;
    ExPlot plot;
    GPtrArray *types; /* the ids of the character types in use */
    GPtrArray *teams; /* these three have the ids of all in the campaign */
    GPtrArray *actions;
    GPtrArray *weapons;
    GArray *standings;    /* see teams.h */
    GPtrArray *relations; /* ExRelation */
    GPtrArray *store;     /* ExStock */
    GPtrArray *groups;    /* see groups.h */
    GPtrArray *troupes;   /* see troupe.h */
    GPtrArray *speech;
    GPtrArray *places;
    char *chapter; /* that is being played */
    char *venue;   /* the mission whose triggers and handlers run, if that is not the chapter */
    char *here;    /* the id of the place where the game is: the venue's, except on a visit */
    ExTransfer transfer;
    GPtrArray *way_back; /* see travel.h for these three */
    GPtrArray *absences;
    GPtrArray *tidings;
    GPtrArray *veterans; /* see legacy.h */
    EX_ROOM(160);

    /* Rebuilt by ex_world_restore(). */
    const ExCampaign *campaign;
    ExPlace *place;
    GHashTable *troupe_index;    /* from an id to its troupe */
    GPtrArray *resolved_types;   /* const ExCharacterType */
    GPtrArray *resolved_teams;   /* const ExTeam */
    GPtrArray *resolved_actions; /* const ExAction */
    GPtrArray *resolved_weapons; /* const ExWeapon */
    GPtrArray *profiles;         /* ExProfile, beside the types */
    GPtrArray *rule_sets;        /* const ExRuleSet, of the plugins that are on */
    uint8_t *relation_grid;      /* ExAmity for each pair of teams, or NULL without relations */
    /* ExEvent: those of the last tick, after those of the orders just before it, and before those of any
     * orders since. Whoever reads them after each tick sees each once. */
    GArray *events;
    guint n_old_events; /* as the last tick ended */

    struct ExTracer *tracer; /* NULL in an ordinary game; see tracer.h */
} ExWorld;

extern ExRecord ex_world_record;

/* A chapter at tick 0. Whoever cannot be placed is left out and listed in @problems. @seed is NULL
 * for the chapter's own. */
ExWorld *ex_world_new(const ExCampaign *campaign, const char *chapter, const uint32_t *seed,
                      ExProblems *problems, GError **error);
/* The same, on another difficulty than medium. */
ExWorld *ex_world_new_on(const ExCampaign *campaign, const char *chapter, const uint32_t *seed,
                         ExDifficulty difficulty, ExProblems *problems, GError **error);
void ex_world_free(ExWorld *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExWorld, ex_world_free)

/* Makes a world that was read or copied ready to run. */
bool ex_world_restore(ExWorld *world, const ExCampaign *campaign, GError **error);

/* Fills the current place, which is empty, from its mission's file. */
void ex_world_populate(ExWorld *world, const ExFile *file, ExProblems *problems);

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

/* The chapter's, wherever the game is. NULL if the campaign has lost it. */
static inline const ExMission *ex_world_get_mission(const ExWorld *world)
{
    return ex_campaign_find(world->campaign, &ex_mission_record, world->chapter, NULL);
}

/* The id of the mission whose triggers, handlers and cutscenes are in force; see travel.h. */
static inline const char *ex_world_get_venue(const ExWorld *world)
{
    return world->venue ? world->venue : world->chapter;
}

static inline const ExMission *ex_world_get_venue_mission(const ExWorld *world)
{
    return ex_campaign_find(world->campaign, &ex_mission_record, ex_world_get_venue(world), NULL);
}

/* Whether a cutscene shows another chapter's stage. The venue's own story waits meanwhile. */
static inline bool ex_world_is_abroad(const ExWorld *world)
{
    return world->way_back->len > 0 && !g_str_equal(world->here, ex_world_get_venue(world));
}

/* Whether the game is on the chapter's own map, which is what its objectives and counters are about. */
static inline bool ex_world_is_at_home(const ExWorld *world)
{
    return !world->venue && !ex_world_is_abroad(world);
}

/* What a function works on in this game. */
static inline ExContext ex_world_get_context(ExWorld *world)
{
    return (ExContext){.campaign = world->campaign,
                       .chapter = world->here,
                       .world = world,
                       .terrain = world->place->terrain};
}

/* Whether something that a mission places belongs in this game. */
static inline bool ex_world_includes(const ExWorld *world, ExDifficulties only_on)
{
    return ex_difficulties_have(only_on, world->difficulty);
}

static inline const ExCharacterType *ex_world_get_type(const ExWorld *world, const ExCharacter *character)
{
    return g_ptr_array_index(world->resolved_types, character->type);
}

static inline const ExTeam *ex_world_get_team(const ExWorld *world, const ExCharacter *character)
{
    return character->team == EX_NO_TEAM ? NULL
                                         : g_ptr_array_index(world->resolved_teams, character->team - 1);
}

static inline const ExProfile *ex_world_get_profile(const ExWorld *world, const ExCharacter *character)
{
    return g_ptr_array_index(world->profiles, character->type);
}

static inline const ExProwess *ex_world_get_prowess(const ExWorld *world, const ExCharacter *character)
{
    const GArray *list = world->place->prowess;
    /* The ids of a crowd are above those of anyone who is placed alone. */
    const ExProwess *own =
        G_UNLIKELY(list->len > 0) && character->id <= g_array_index(list, ExProwess, list->len - 1).id
            ? ex_prowess_find(list, character->id)
            : NULL;

    return own ? own : &ex_world_get_profile(world, character)->prowess;
}

static inline int ex_world_get_full_health(const ExWorld *world, const ExCharacter *character)
{
    return ex_world_get_prowess(world, character)->health;
}

static inline ExConduct *ex_world_get_conduct(const ExWorld *world, const ExCharacter *character)
{
    return ex_place_get_conduct(world->place, character);
}

/* Whether @other is a friend of anyone with a team, as in ExCharacter, and an affiliation. */
static inline bool ex_world_are_allied(const ExWorld *world, uint16_t team, uint8_t affiliation,
                                       const ExCharacter *other)
{
    const ExAmity amity = G_UNLIKELY(world->relation_grid)
                              ? world->relation_grid[team * world->standings->len + other->team]
                              : EX_ARE_BY_AFFILIATION;

    return amity == EX_ARE_BY_AFFILIATION ? (affiliation & other->affiliation) != 0 : amity == EX_ARE_FRIENDS;
}

static inline bool ex_world_are_friends(const ExWorld *world, const ExCharacter *a, const ExCharacter *b)
{
    return ex_world_are_allied(world, a->team, a->affiliation, b);
}

static inline bool ex_world_is_wounded(const ExWorld *world, const ExCharacter *character)
{
    const int full = ex_world_get_full_health(world, character);

    return character->health < full &&
           character->health * 100 < full * world->campaign->manifest->rules.health.wounded;
}

static inline bool ex_world_is_commandable(const ExWorld *world, const ExCharacter *character)
{
    return ex_conduct_has(ex_world_get_conduct(world, character), EX_CONDITION_COMMANDABLE);
}

/* The index of a character type in the world's table, to which it is added on first use. */
uint16_t ex_world_use_type(ExWorld *world, const ExCharacterType *type);

/* The characters with some int64_t ids, less those who have died, have left or are yet to enter. NULL if an
 * id was never anyone's. The array borrows them. */
GPtrArray *ex_world_find_characters(const ExWorld *world, const GArray *ids, GError **error);

/* The same for one id. Sets @character to NULL for someone who is absent. */
bool ex_world_find_character(const ExWorld *world, int64_t id, ExCharacter **character, GError **error);

/* Adds the functions and events of every rule. */
void ex_sim_register(ExRegistry *registry);
