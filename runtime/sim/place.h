/* One place in the world: a chapter's map, and everyone on it. One character holds each tile; those who fly
 * or are carried hold none. */
#pragma once

#include "content/weather.h"
#include "sim/conduct.h"
#include "sim/goals.h"
#include "sim/occupancy.h"
#include "sim/presence.h"
#include "sim/soundscape.h"
#include "sim/wheel.h"

/* What one tick may spend on finding ways, in tiles of a flow field. It is about 8 ms. */
enum {
    EX_EFFORT_A_TICK = 240000
};

struct ExWorld;

/* Someone whose health has run out in this tick. */
typedef struct {
    int64_t id;
    int64_t killer;
    const char *cause;
    uint16_t killers; /* their team */
    uint16_t action;
} ExDoom;

/* A slot that someone has been removed from, and the last one, whose character has taken it. */
typedef struct {
    guint slot;
    guint last;
} ExVacancy;

enum {
    EX_VACANCIES_KEPT = 1024
};

typedef struct {
    ExNode node;
    char *id; /* of the chapter */
    char *map;
    GArray *characters;
    GArray *conducts;    /* beside the characters */
    GArray *corpses;     /* see corpses.h */
    GArray *projectiles; /* see projectiles.h */
    GPtrArray *piles;    /* ExPile */
    GPtrArray *spoils;   /* see looting.h */
    int32_t last_pile;   /* the highest id so far */
    GArray *goal_list;
    GPtrArray *names;
    GPtrArray *roles;       /* see roles.h */
    GArray *prowess;        /* in the order of the ids; see prowess.h */
    GPtrArray *pursuits;    /* see following.h */
    GPtrArray *convoys;     /* see margin.h */
    GPtrArray *alterations; /* see groundwork.h */
    GPtrArray *patches;     /* see patches.h */
    GArray *visits;         /* see visiting.h */
    ExPoint changed_from;   /* the corners of the ground that has changed since walkers were last told; */
    ExPoint changed_to;     /* the second is just outside it */
    uint32_t lag;           /* the ticks of the world that it has not lived through; see travel.h */

    ExSoundscape soundscape;
    ExWeather weather;
    GPtrArray *weather_changes; /* see weather.h */
    GArray *shroud;             /* see shroud.h */
    GPtrArray *hazards;         /* see hazards.h */
    GPtrArray *animations;      /* see animations.h */
    EX_ROOM(64);

    /* Rebuilt from the above by ex_place_restore(). Without a map, a place has none of the first six. */
    ExTerrain *terrain;
    ExTerrain *charted; /* the one that routes are made on, if the chapter has patches */
    ExMap *own_map;     /* a copy for the terrain to use, once the ground has changed */
    ExNavigator *navigator;
    ExGoals *goals;
    ExOccupancy occupancy;
    uint8_t region_groups[EX_REGIONS]; /* see shroud.c */
    GArray *by_id;                     /* 1 + a slot in characters, in an open-addressed table */
    GArray *census;                    /* a guint for each region of each team */
    ExPresence presence;
    struct ExWatch *watch;    /* NULL unless the story listens for crossings; see watch.h */
    GHashTable *corpse_index; /* see corpses.c */
    GArray *aloft;            /* the slots of those who hold no tile, in no order */
    GArray *doomed;           /* ExDoom */
    ExWheel wheel;            /* for walking */
    ExWheel alarms;           /* for behaviour */
    ExWheel pulses;           /* for vitals */
    /* The first ticks that those three have yet to give, unless the world's tick is later. */
    uint32_t first_unwalked, first_unwoken, first_unfelt;
    guint n_removed; /* any slot may be someone else's once this has changed */
    GArray *due;     /* the slots that the wheel gave for this tick */
    GArray *roused;  /* those who were not due, but have room to go in it */
    GArray *gone;    /* the ids of those who leave the world as it ends */
    guint effort;    /* spent on routes in it */
    guint n_walking;
    guint n_bulky;
    bool has_overrides;
    bool has_roamers; /* it may have some who wander or patrol */
    bool is_deciding; /* the walkers of this tick are being woken */
    /* The latest removals, each at its number modulo the length, for whoever keeps slots of their own. */
    ExVacancy vacancies[EX_VACANCIES_KEPT];
} ExPlace;

extern ExRecord ex_place_record;

/* Builds the indexes, and fails if the described fields contradict the campaign or each other. */
bool ex_place_restore(ExPlace *place, const struct ExWorld *world, GError **error);

static inline ExCharacter *ex_place_get_character(const ExPlace *place, guint slot)
{
    return &g_array_index(place->characters, ExCharacter, slot);
}

static inline guint ex_place_get_slot(const ExPlace *place, const ExCharacter *character)
{
    return (guint)(character - ex_place_get_character(place, 0));
}

static inline ExConduct *ex_place_get_conduct(const ExPlace *place, const ExCharacter *character)
{
    return &g_array_index(place->conducts, ExConduct, ex_place_get_slot(place, character));
}

/* NULL if nobody holds it. */
static inline ExCharacter *ex_place_get_tenant(const ExPlace *place, ExTenancy tenancy)
{
    return ex_tenancy_is_held(tenancy) ? ex_place_get_character(place, tenancy & EX_TENANCY_SLOT) : NULL;
}

/* @at may be anywhere. */
static inline ExCharacter *ex_place_get_occupant(const ExPlace *place, ExPoint at)
{
    return ex_rect_contains(place->occupancy.extent, at)
               ? ex_place_get_tenant(place, *ex_occupancy_at(&place->occupancy, at))
               : NULL;
}

typedef void (*ExCharacterVisit)(const ExCharacter *character, gpointer data);

/* Visits those who hold the tiles of @area, at the cost of its tiles or of everyone, whichever is less. */
void ex_place_foreach_in(const ExPlace *place, ExRect area, ExCharacterVisit visit, gpointer data);

ExCharacter *ex_place_find_character(const ExPlace *place, int64_t id, GError **error);

/* NULL for someone without a name. */
const char *ex_place_get_name(const ExPlace *place, int64_t id);

/* Sizes the indexes for @count more at once, which is quicker than growing as they come. */
void ex_place_reserve(ExPlace *place, guint count);

/* Its tile must be free. Pointers to other characters do not survive this, or the next. */
void ex_place_add_character(ExPlace *place, const ExCharacter *character, const ExCharacterType *type,
                            uint32_t tick);

/* It must not be walking. The last character takes its slot. */
void ex_place_remove_character(ExPlace *place, ExCharacter *character, uint32_t tick);

/* Takes someone who is not walking off its tile. @activity is EX_FLYING or EX_CARRIED. */
void ex_place_lift(ExPlace *place, ExCharacter *character, ExActivity activity, uint32_t tick);

/* Moves someone who holds no tile. */
void ex_place_drift(ExPlace *place, ExCharacter *character, ExPoint to);

/* Has such a character stand on a free tile. */
void ex_place_set_down(ExPlace *place, ExCharacter *character, const ExCharacterType *type, ExPoint at,
                       uint32_t tick);

/* Call this after someone has become @type. */
void ex_place_refit(ExPlace *place, const ExCharacter *character, const ExCharacterType *type);

void ex_place_change_team(ExPlace *place, ExCharacter *character, uint16_t team);

/* Has someone's health looked at, at its first pulse from @tick on. */
static inline void ex_place_take_pulse(ExPlace *place, const ExCharacter *character, uint32_t tick)
{
    ex_wheel_set(&place->pulses, ex_place_get_slot(place, character),
                 ex_character_get_pulse(character, tick));
}

/* Puts someone on a free tile without a step. Call ex_place_retrace() afterwards. */
void ex_place_relocate(ExPlace *place, ExCharacter *character, ExPoint to, uint32_t tick);

/* Works out again when each free tile of @area is clear. */
void ex_place_retrace(ExPlace *place, ExRect area);

/* @team is as in ExCharacter. */
guint ex_place_count_in_region(const ExPlace *place, int region, guint team);

/* Keeps those counts when someone steps from one region to another. */
static inline void ex_place_note_crossing(ExPlace *place, const ExCharacter *character, int from, int to)
{
    g_array_index(place->census, guint, character->team * EX_REGIONS + from)--;
    g_array_index(place->census, guint, character->team * EX_REGIONS + to)++;
}

/* Call this after the ticks at which its characters step and decide have been changed. */
void ex_place_reschedule(ExPlace *place);

/* Has a walker decide again at the tick @wake. */
static inline void ex_place_schedule(ExPlace *place, ExCharacter *character, uint32_t wake)
{
    character->wake = wake;
    ex_wheel_set(&place->wheel, ex_place_get_slot(place, character), wake);
}

/* Call this after changing a field that a tenancy shows. */
static inline void ex_place_renew(ExPlace *place, const ExCharacter *character)
{
    ExTenancy *tenancy = ex_occupancy_at(&place->occupancy, ex_character_get_tile(character));

    *tenancy = ex_tenancy_renew(*tenancy, character);
}

/* Sets the ways in which a walker waits for someone to move. */
static inline void ex_place_set_awaits(ExPlace *place, ExCharacter *character, guint ways)
{
    character->awaits = (uint8_t)ways;
    ex_place_renew(place, character);
}

/* Wakes those who wait for whoever holds a tile, or has just left it. */
void ex_place_rouse_round(ExPlace *place, ExPoint at, uint32_t tick);
