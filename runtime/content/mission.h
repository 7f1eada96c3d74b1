/* A mission: who stands where on a map at tick 0, and the story that is told with them. A cutscene that is a
 * chapter is a mission too, which is its stage. */
#pragma once

#include "content/briefing.h"
#include "content/front.h"
#include "content/item.h"
#include "content/map.h"
#include "content/routine.h"
#include "content/sound.h"
#include "content/weather.h"

enum {
    EX_MAX_PLACEMENT_ID = 4999999,
    EX_MOST_EXPERIENCE = 100,
    EX_MAX_CROWD_TYPES = 32,
    EX_MOST_OPENING_ZOOM = 400, /* percent */
    EX_FACING_SOUTH = 8
};

typedef enum {
    EX_INDEPENDENCE_AVOID,
    EX_INDEPENDENCE_GUARD,
    EX_INDEPENDENCE_HARASS,
    EX_INDEPENDENCE_DESTROY,
} ExIndependence;

typedef enum {
    EX_OBEYS_BY_TEAM,
    EX_OBEYS_ALWAYS,
    EX_OBEYS_NEVER,
} ExObedience;

typedef enum {
    EX_ARE_BY_AFFILIATION,
    EX_ARE_FRIENDS,
    EX_ARE_ENEMIES,
} ExAmity;

/* An entry of the grid of who fights whom. */
typedef struct {
    ExNode node;
    char *team;
    char *other;
    ExAmity are;
} ExRelation;

/* Part of a crowd that is not of its main type. */
typedef struct {
    ExNode node;
    char *type;
    int32_t percent;
} ExShare;

/* One character on a tile, or a crowd of them in an area. */
typedef struct {
    ExNode node;
    char *type;
    char *name;
    char *cast;
    char *team;
    char *action;
    GPtrArray *mix; /* ExShare */
    GPtrArray *groups;
    char *routine;
    int32_t id;
    union {
        ExRect area;
        struct {
            int32_t x, y, width, height;
        };
    };
    int32_t count;
    int32_t facing;
    int32_t affiliation;
    int32_t health;
    int32_t experience;
    int32_t wander;
    int32_t carried_by;
    ExIndependence independence;
    ExObedience commandable;
    bool sick;
    bool hidden;
    bool torch;
    bool carries_over;
    ExDifficulties only_on;
    EX_ROOM(8);
} ExPlacement;

typedef struct {
    ExNode node;
    int32_t x, y;
    int32_t zoom;
} ExOpeningView;

typedef struct {
    ExNode node;
    char *script;
    char *handlers;
    char *camera; /* the id of one of the... */
    GPtrArray *routines;
    GPtrArray *playlist;
    GPtrArray *sounds;  /* ExPlacedSound */
    GPtrArray *patches; /* ExPatch */
    GPtrArray *characters;
    GPtrArray *items;     /* ExPile */
    GPtrArray *store;     /* ExStock */
    GPtrArray *shots;     /* ExShot */
    GPtrArray *relations; /* ExRelation */
    ExWeather weather;
    ExOpeningView opening_view;
    GPtrArray *animations; /* ExAnimation */
    GPtrArray *hazards;    /* ExHazard */
    GPtrArray *marks;      /* ExMark */
    bool shroud;
    uint32_t seed;
    EX_ROOM(48);
    /* These come last, for a clip does without them. */
    char *title;
    char *map;
    char *plays; /* the id of one of the... */
    GPtrArray *cutscenes;
    ExBriefing briefing;
    ExStation station;
    GPtrArray *phases;
    GPtrArray *objectives;
    GPtrArray *counters;
    GPtrArray *variables;
    GPtrArray *triggers;
} ExMission;

extern const ExChoice ex_independence_choices[];
extern const ExRecord ex_relation_record;
extern const ExRecord ex_group_name_record; /* has no fields, for a group is only a name */
extern const ExRecord ex_share_record;
extern ExRecord ex_placement_record;
extern const ExRecord ex_opening_view_record;
extern ExRecord ex_mission_record;

/* A mission without its title, its map and its story, for a clip. */
extern ExRecord ex_mission_contents_record;

/* The arguments of spawn{} and spawn_crowd{}, which are placements without an id. */
extern const ExRecord ex_spawn_record;
extern const ExRecord ex_spawn_crowd_record;

/* A placement with the defaults for whatever the arguments of spawn{} or spawn_crowd{} lack. */
ExPlacement *ex_placement_from_arguments(const ExRecord *record, const ExPlacement *arguments);
void ex_placement_free(ExPlacement *placement);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExPlacement, ex_placement_free)

static inline bool ex_placement_is_crowd(const ExPlacement *placement)
{
    return placement->width > 1 || placement->height > 1;
}

/* Fails unless it is on the map. Someone alone may also wait in the margin, though not in its corners. */
bool ex_placement_check_area(const ExPlacement *placement, const ExMap *map, GError **error);
bool ex_placement_check_mix(const ExPlacement *crowd, GError **error);

/* The types of a crowd are numbered from 0, which is the main one; those of its mix follow. */
static inline int ex_placement_count_types(const ExPlacement *placement)
{
    return 1 + (int)placement->mix->len;
}

const char *ex_placement_get_type(const ExPlacement *placement, int index);

/* How many of @count are of one type. Each number is within one of its exact share, and they add up. */
int ex_placement_share_out(const ExPlacement *placement, int index, int count);

const ExPlacement *ex_mission_find_placement(const ExMission *mission, int32_t id);
