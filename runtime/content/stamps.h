/* What buildings and patches lay over a map's tiles.
 *
 * A stamp holds only what it replaces, and is laid over its tile whenever that is read. So the map is
 * never copied, and an edit of it shows at once. Stamps are kept in chunks, and only where there are any. */
#pragma once

#include "content/campaign.h"
#include "content/patch.h"

enum {
    EX_STAMP_CHUNK = 16, /* tiles each way */
    EX_NO_PATCH = -1
};

typedef enum {
    EX_STAMP_GROUND = 1 << 0,
    EX_STAMP_ELEVATION = 1 << 1,
    EX_STAMP_FEATURE = 1 << 2,
    EX_STAMP_WALL = 1 << 3,
    EX_STAMP_PARTS_WATER = 1 << 4,
} ExStampParts;

typedef struct {
    uint32_t site; /* 1 + the index of the building that the tile is part of, or 0 */
    uint8_t parts; /* ExStampParts */
    uint8_t ground;
    int8_t elevation;
    uint8_t feature;
} ExStamp;

/* A building of the map or of a patch. */
typedef struct {
    ExBuilding *building;
    const ExBuildingType *type; /* NULL if that is missing */
    ExRect area;
    int patch; /* an index, or EX_NO_PATCH */
    bool stands;
} ExSite;

typedef struct {
    ExPatch *patch;
    ExRect bounds;
    ExRect cover; /* the part of them that is on */
} ExLaidPatch;

/* It has its own copies of the records, so no edit of a mission leaves it pointing at nothing. */
typedef struct {
    GArray *sites;   /* ExSite: the map's, and then each patch's */
    GArray *patches; /* ExLaidPatch; the later cover the earlier */

    /* Private. */
    GArray *obstacles; /* ExRect */
    ExStamp **chunks;  /* NULL until there is a stamp */
    int columns, rows;
} ExStamps;

/* @at must be within the map's extent. NULL if there is no stamp near it. */
static inline ExStamp *ex_stamps_find(const ExStamps *stamps, ExPoint at)
{
    if (!stamps->chunks)
        return NULL;

    const guint x = (guint)(at.x + EX_MAP_MARGIN);
    const guint y = (guint)(at.y + EX_MAP_MARGIN);
    ExStamp *chunk = stamps->chunks[y / EX_STAMP_CHUNK * (guint)stamps->columns + x / EX_STAMP_CHUNK];

    return chunk ? &chunk[y % EX_STAMP_CHUNK * EX_STAMP_CHUNK + x % EX_STAMP_CHUNK] : NULL;
}

/* Lays the parts of @ink over one tile, until the stamps are next renewed. The caller touches the terrain. */
void ex_stamps_overprint(ExStamps *stamps, ExPoint at, ExStamp ink);

struct ExTerrain;

/* For terrain.c. The first lays the map's buildings. */
void ex_stamps_init(struct ExTerrain *terrain);
void ex_stamps_clear(ExStamps *stamps);

/* Touches the tiles whose stamps are not as they were in @old, which was for the same map. */
void ex_stamps_touch_differences(struct ExTerrain *terrain, const ExStamps *old);

/* Adds a mission's patches, on or off as they are at its start. */
void ex_stamps_add_patches(struct ExTerrain *terrain, const GPtrArray *patches);

/* Makes some tiles solid, whatever patches do; see obstacles.h. */
void ex_stamps_add_obstacle(struct ExTerrain *terrain, ExRect area);

/* Whether those are the patches that were added. */
bool ex_stamps_have_patches(const ExStamps *stamps, const GPtrArray *patches);

/* Has just so much of a patch be on. Returns an area round the tiles that may have changed. */
ExRect ex_stamps_cover(struct ExTerrain *terrain, guint patch, ExRect cover);

/* EX_NO_PATCH if there is none. */
int ex_stamps_find_patch(const ExStamps *stamps, const char *id, GError **error);

/* Of two with one id, it prefers the one that stands. */
const ExSite *ex_stamps_find_site(const ExStamps *stamps, const char *id, GError **error);

static inline ExSite *ex_stamps_get_site(const ExStamps *stamps, guint index)
{
    return &g_array_index(stamps->sites, ExSite, index);
}

static inline ExLaidPatch *ex_stamps_get_patch(const ExStamps *stamps, guint index)
{
    return &g_array_index(stamps->patches, ExLaidPatch, index);
}
