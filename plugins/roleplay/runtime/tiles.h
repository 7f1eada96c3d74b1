/* A mission's solid, exit and event tiles. Each is a rectangle with an id, like a mark. */
#pragma once

#include "content/campaign.h"
#include "schema/component.h"

#define EX_ROLEPLAY_TILE_MEMBERS \
    ExNode node; \
    char *id; \
    union { \
        ExRect area; \
        struct { \
            int32_t x, y, width, height; \
        }; \
    }

/* Nobody can walk there, whatever the ground is. It is not drawn in the game. */
typedef struct {
    EX_ROLEPLAY_TILE_MEMBERS;
} ExRoleplaySolid;

/* It takes the party to another mission's map, or to elsewhere on this one. */
typedef struct {
    EX_ROLEPLAY_TILE_MEMBERS;
    char *to;      /* a mission */
    char *arrival; /* the id of an exit or a mark there; NULL for the exit that leads back */
    char *key;     /* an item that the party must have, or NULL */
    char *refusal; /* what is said while it is shut */
    bool closed;
    bool hidden; /* it has no sign */
} ExRoleplayExit;

/* It reports the event `stepped_on`, and may do some things by itself. */
typedef struct {
    EX_ROLEPLAY_TILE_MEMBERS;
    char *text;         /* for the narrator */
    char *function;     /* of the mission's handlers */
    GPtrArray *targets; /* ExRoleplayTarget */
    bool once;
} ExRoleplayEventTile;

/* The component of an ExMission. The members' names are the keys. */
typedef struct {
    GPtrArray *solids;
    GPtrArray *exits;
    GPtrArray *event_tiles;
} ExRoleplayTiles;

extern const ExRecord ex_roleplay_solid_record;
extern const ExRecord ex_roleplay_exit_record;
extern const ExRecord ex_roleplay_event_tile_record;
extern ExComponent ex_roleplay_tiles_component;
extern ExComponent ex_roleplay_tiles_operand_component;

static inline const ExRoleplayTiles *ex_roleplay_tiles_get(const ExMission *mission)
{
    return ex_component_get(&ex_roleplay_tiles_component, mission);
}

/* Finds one in a list of any of the three. */
const void *ex_roleplay_tiles_find(const GPtrArray *tiles, const char *id, GError **error);

/* The area in the mission @to that an @arrival names, for a party that comes from the mission @from. */
bool ex_roleplay_find_arrival(const ExCampaign *campaign, const char *from, const char *to,
                              const char *arrival, ExRect *area, GError **error);
