/* The map cut into small squares, each of which knows the best way across itself.
 *
 * Neighbouring sectors share the line of tiles between them. A few tiles of each line are gates, at
 * least one in each stretch that can be walked along, so whatever crosses a line can do so at a
 * gate. A sector holds the cost between each two of its gates, and the first step from each of its
 * tiles to each gate. It is worked out when first wanted, from its own cells alone. */
#pragma once

#include "nav/passage.h"

enum {
    EX_SECTOR_STRIDE = 16,
    EX_SECTOR_SIZE = EX_SECTOR_STRIDE + 1,
    EX_SECTOR_SIDES = 4, /* side n is the one that way 2n leads to */
    EX_GATES_A_SIDE = EX_SECTOR_SIZE,
    /* A sector counts costs in this unit, and no route across it costs as much as the next. */
    EX_SECTOR_UNIT = 4,
    EX_SECTOR_FAR = 16000,
    /* Gates are worked out in batches, and one byte holds a step to each of two. */
    EX_GATE_BATCH = 16,
};

typedef struct {
    uint32_t id; /* the same in both its sectors */
    int16_t x, y;
} ExGate;

typedef struct {
    ExRect area;
    guint n_gates;
    uint8_t first_gate[EX_SECTOR_SIDES];
    ExGate *gates;
    int16_t *costs; /* a row for each gate, of its cost to each */

    /* Private. */
    uint8_t *steps;
} ExSector;

typedef struct {
    const ExPassage *passage;
    int across, down;
    ExSector **sectors; /* private */
} ExSectors;

/* Borrows @passage. */
ExSectors *ex_sectors_new(const ExPassage *passage);
void ex_sectors_free(ExSectors *sectors);

/* Follows a change of the cells in @area. */
void ex_sectors_forget(ExSectors *sectors, ExRect area);

const ExSector *ex_sectors_build(ExSectors *sectors, guint index);

static inline const ExSector *ex_sectors_get(ExSectors *sectors, guint index)
{
    return G_LIKELY(sectors->sectors[index]) ? sectors->sectors[index] : ex_sectors_build(sectors, index);
}

static inline guint ex_sectors_count(const ExSectors *sectors)
{
    return (guint)(sectors->across * sectors->down);
}

/* One of the sectors that hold a tile. */
static inline guint ex_sectors_locate(const ExSectors *sectors, ExPoint at)
{
    return (guint)(MIN(at.y / EX_SECTOR_STRIDE, sectors->down - 1) * sectors->across +
                   MIN(at.x / EX_SECTOR_STRIDE, sectors->across - 1));
}

/* Every gate's id is less than this. */
static inline guint ex_sectors_count_ids(const ExSectors *sectors)
{
    return ex_sectors_count(sectors) * 2 * EX_GATES_A_SIDE;
}

/* A gate as one of its two sectors counts it. */
typedef struct {
    guint sector;
    guint gate;
} ExDoorway;

/* The gate @id as it is seen from the sector that is not @here. A line belongs to the sector south or
 * east of it. */
static inline ExDoorway ex_sectors_pass(ExSectors *sectors, uint32_t id, guint here)
{
    const guint line = id / EX_GATES_A_SIDE;
    const bool upright = line % 2;
    const bool from_owner = line / 2 == here;
    const guint sector = from_owner ? here - (upright ? 1 : (guint)sectors->across) : line / 2;
    const int way = upright ? (from_owner ? EX_EAST : EX_WEST) : (from_owner ? EX_SOUTH : EX_NORTH);

    return (ExDoorway){sector, ex_sectors_get(sectors, sector)->first_gate[way / 2] + id % EX_GATES_A_SIDE};
}

/* The first step from a tile of the sector to one of its gates; EX_NO_WAY there, or if there is none. */
static inline int ex_sector_get_way(const ExSector *sector, guint gate, ExPoint from)
{
    const guint tile = (guint)((from.y - sector->area.y) * EX_SECTOR_SIZE + from.x - sector->area.x);
    const guint half = EX_GATE_BATCH / 2;
    const guint pair =
        sector->steps[(gate / EX_GATE_BATCH * EX_SECTOR_SIZE * EX_SECTOR_SIZE + tile) * half + gate % half];

    return (int)(pair >> (gate & half ? 4 : 0) & 0xf) - 1;
}
