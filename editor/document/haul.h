/* A haul: all that a copy, a move or a deletion takes from one chapter. That is some tiles, and the items of
 * any list of the map or the mission whose records have a position. It borrows those, and so lasts until the
 * next edit. */
#pragma once

#include "content/campaign.h"
#include "document/mask.h"

/* One of those lists. Start with {0}. */
typedef struct {
    const ExRecord *owner;
    const ExField *field;
} ExPlacedList;

/* Moves on to the next, and returns false after the last. */
bool ex_placed_list_next(ExPlacedList *list);

static inline GPtrArray *ex_placed_list_get(ExPlacedList list, const ExMap *map, const ExMission *mission)
{
    return EX_SLOT(GPtrArray *, list.field, list.owner == &ex_map_record ? (const void *)map : mission);
}

/* What is taken or put down. */
typedef struct {
    bool ground; /* with its variation and its tint */
    bool elevation;
    bool features;
    uint64_t lists; /* as ex_parts_get_list_bit() numbers them */
} ExParts;

#define EX_ALL_PARTS ((ExParts){true, true, true, UINT64_MAX})

/* For the key of a list of maps or of missions; 0 for any other. */
uint64_t ex_parts_get_list_bit(const char *key);

static inline bool ex_parts_have_list(ExParts parts, const char *key)
{
    return parts.lists & ex_parts_get_list_bit(key);
}

typedef struct {
    const ExCampaign *campaign;
    const ExFile *map_file, *mission_file;
    const ExMap *map;
    const ExMission *mission;
    ExParts parts;
    ExMask *area;       /* NULL if it is only of things */
    ExRect frame;       /* round its area and its things, but for the routines that go with them */
    GHashTable *things; /* a set of items */
    GHashTable *shared; /* the routines that its characters share with others: they are copied, and stay */
} ExHaul;

/* In these two, @chapter has a map. The first takes what is at least half in @area. */
ExHaul *ex_haul_new(const ExCampaign *campaign, const char *chapter, const ExMask *area, ExParts parts);

/* Some items of the lists, with whom they carry and the routines that they follow. */
ExHaul *ex_haul_new_of_things(const ExCampaign *campaign, const char *chapter, const GPtrArray *things,
                              ExParts parts);
void ex_haul_free(ExHaul *haul);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExHaul, ex_haul_free)

static inline const ExFile *ex_haul_get_file(const ExHaul *haul, ExPlacedList list)
{
    return list.owner == &ex_map_record ? haul->map_file : haul->mission_file;
}

/* As much of an offset as keeps it all on the map. */
ExPoint ex_haul_limit_offset(const ExHaul *haul, ExPoint by);
