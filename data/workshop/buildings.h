/* Buildings. Each stands with the centre of its top left tile on the origin, and follows its plan in
 * types/buildings.json. */
#pragma once

#include "sheet.h"

/* The camera halves depth, so a tile that looks square is twice as deep as it is wide. */
#define TILE_WIDTH 32.0f
#define TILE_DEPTH 64.0f

#define BOARD_HEIGHT 60.0f /* of the Tabernacle's walls */

typedef enum {
    LAYER_EXTERIOR,
    LAYER_BACK,
    LAYER_FRONT,
} Layer;

typedef enum {
    CLOTH_BLACK,
    CLOTH_BROWN,
    CLOTH_STRIPED,
} Cloth;

/* The design of a building's sheet. All but the layer is for tents. */
typedef struct {
    Layer layer;
    int columns, rows;
    int door_column, door_row;
    Cloth cloth;
} Building;

/* A point over the plan, where whole numbers are the centres of tiles. */
static inline Vector on_plan(float column, float row, float height)
{
    return vector(column * TILE_WIDTH, -row * TILE_DEPTH, height);
}

static inline Shape box_between(Vector from, Vector to)
{
    const Vector low = vector_lesser(from, to);
    const Vector high = vector_greater(from, to);

    return shape_box(vector_mix(low, high, 0.5f), vector_scale(vector_subtract(high, low), 0.5f));
}

static inline Shape upright(Vector foot, float height, float radius)
{
    return shape_limb(foot, vector_offset(foot, 0, 0, height), radius, radius);
}

void build_tent(Model *model, const Moment *moment);
void build_well(Model *model, const Moment *moment);
void build_tabernacle(Model *model, const Moment *moment);
void build_court(Model *model, const Moment *moment);

/* The Tabernacle without its furnishings, and each of those by itself. */
void build_empty_tabernacle(Model *model, const Moment *moment);
void build_ark_of_testimony(Model *model, const Moment *moment);
void build_table_of_bread(Model *model, const Moment *moment);
void build_lampstand(Model *model, const Moment *moment);
void build_incense_altar(Model *model, const Moment *moment);

/* A wall of the Tabernacle on the ground between two corners: upright boards in silver sockets, held by bars.
 */
void tabernacle_add_boards(Model *model, Vector from, Vector to, float height);
