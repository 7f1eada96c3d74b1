/* The constant map: a tile and at most one terrain feature at each position, and a margin one tile
 * wide, at -1 and at the width or height, that is never seen in play. */
#pragma once

#include "base/hash.h"
#include "content/region.h"

enum {
    EX_MAP_MARGIN = 1,
    EX_VARIATIONS = 8,
    EX_TINTS = 16,
    EX_FIRST_SPECIAL_TINT = 13,
    EX_WATER_ELEVATION = -8, /* this and below is water; from -1 down to it, people wade */
    EX_NO_FEATURE = 0,
};

typedef struct {
    uint8_t ground; /* an index into the map's grounds */
    uint8_t variation : 3;
    uint8_t building : 1; /* only in the effective terrain */
    uint8_t tint : 4;
    int8_t elevation;
    uint8_t region;
} ExTile;

G_STATIC_ASSERT(sizeof(ExTile) == 4);

/* Row by row, margin included. */
typedef struct {
    ExTile *tiles;
    uint8_t *features; /* EX_NO_FEATURE, or 1 + an index into the map's features */
    ExValue *unknown;  /* a list of the unknown members of each row, as far as the last that has any */
} ExMapRows;

typedef struct {
    ExNode node;
    int32_t width;
    int32_t height;
    GPtrArray *grounds;
    GPtrArray *features;
    uint32_t special_tint_1, special_tint_2, special_tint_3;
    ExValue *generated_from;
    GPtrArray *regions;
    GPtrArray *buildings; /* ExBuilding */
    ExMapRows rows;
    GPtrArray *layers; /* ExPictureLayer, from the lowest */
} ExMap;

extern const ExRecord ex_map_record;
extern const ExKind ex_kind_map_rows;
extern const ExChoice ex_tint_choices[];

/* Fails unless a map may be of this size. */
bool ex_map_check_size(int width, int height, GError **error);

/* A level map of the first of @grounds. The two lists of ids are copied. */
ExMap *ex_map_new(int width, int height, const GPtrArray *grounds, const GPtrArray *features);
void ex_map_free(ExMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExMap, ex_map_free)

/* The tiles that are played on. */
static inline ExRect ex_map_get_area(const ExMap *map)
{
    return (ExRect){0, 0, map->width, map->height};
}

/* The same with the margin. */
static inline ExRect ex_map_get_extent(const ExMap *map)
{
    return ex_rect_grow(ex_map_get_area(map), EX_MAP_MARGIN);
}

static inline size_t ex_map_count_tiles(const ExMap *map)
{
    return (size_t)ex_map_get_extent(map).width * (size_t)ex_map_get_extent(map).height;
}

/* @at must be within the extent. */
static inline size_t ex_map_index(const ExMap *map, ExPoint at)
{
    return (size_t)(at.y + EX_MAP_MARGIN) * (size_t)(map->width + 2 * EX_MAP_MARGIN) +
           (size_t)(at.x + EX_MAP_MARGIN);
}

/* The nearest tile within the extent. */
static inline ExPoint ex_map_clamp(const ExMap *map, ExPoint at)
{
    return ex_rect_clamp(ex_map_get_extent(map), at);
}

/* The nearest tile that is played on. */
static inline ExPoint ex_map_clamp_to_area(const ExMap *map, ExPoint at)
{
    return ex_rect_clamp(ex_map_get_area(map), at);
}

/* Fails unless @at is in the margin or beside it. */
bool ex_map_check_edge(const ExMap *map, ExPoint at, GError **error);

/* Fails unless @at is within @rect, which is the map's area or its extent. */
bool ex_map_check_point(const ExMap *map, ExRect rect, ExPoint at, GError **error);

/* Fails unless all of @area can be played on. */
bool ex_map_check_area(const ExMap *map, ExRect area, GError **error);

/* NULL for a number that the map does not list. */
const ExRegion *ex_map_find_region(const ExMap *map, int id);

#define EX_REGIONS_HELP N_("The number or the name of a region, or the name of a group of them.")

/* Marks in @named the regions that a script means by @value. */
bool ex_map_name_regions(const ExMap *map, const ExValue *value, bool named[EX_REGIONS], GError **error);

/* The variation that a tile has unless another is painted on it. */
static inline uint8_t ex_map_natural_variation(ExPoint at)
{
    return ex_hash_tile(0, at.x, at.y) % EX_VARIATIONS;
}

/* A tint is a colour (0xRRGGBB) that is mixed into the ground by some percentage. */
typedef struct {
    uint32_t color;
    int percent;
} ExTint;

ExTint ex_map_get_tint(const ExMap *map, int tint);

#define EX_FOREACH_TILE(at, rect) \
    for (ExPoint at = {(rect).x, (rect).y}; (at).y < (rect).y + (rect).height; \
         (at).y++) /* NOLINT(bugprone-macro-parentheses) */ \
        for ((at).x = (rect).x; (at).x < (rect).x + (rect).width; (at).x++)
