/* Buildings: their types, and their placements on a map or in a patch.
 *
 * A type's plan has a sign for each tile, which says what the tile is to the building and what it stamps
 * on the ground. The map's tiles never change: terrain.h lays the stamps over them. */
#pragma once

#include "content/map.h"
#include "content/types.h"

enum {
    EX_LARGEST_BUILDING = 64, /* tiles each way */
    EX_QUARTER_TURN = 90,
};

typedef enum {
    EX_PART_INTERIOR,
    EX_PART_WALL,
    EX_PART_OUTSIDE,
} ExBuildingPart;

typedef struct {
    ExNode node;
    char *sign;
    char *ground;
    int32_t elevation; /* or EX_UNSET */
    ExBuildingPart part;
} ExPlanSign;

typedef struct {
    ExNode node;
    char *tiles;
} ExPlanRow;

/* How a type looks when it is turned by some angle. */
typedef struct {
    ExNode node;
    char *exterior;
    char *interior_back;
    char *interior_front;
    ExPoint offset;
    int32_t rotation;
} ExBuildingView;

typedef struct {
    EX_TYPE_MEMBERS;
    char *exterior;
    char *interior_back;
    char *interior_front;
    GPtrArray *plan;   /* ExPlanRow, from the north */
    GPtrArray *legend; /* ExPlanSign */
    GPtrArray *views;  /* ExBuildingView */
    ExPoint offset;
    uint32_t color;
} ExBuildingType;

typedef struct {
    ExNode node;
    char *id;
    char *type;
    int32_t x, y;
    int32_t rotation;
} ExBuilding;

extern const ExRecord ex_building_type_record;
extern const ExRecord ex_building_record;

/* The tiles of its plan, as it is turned. @type is NULL if that is missing, and it then has one tile. */
ExRect ex_building_get_area(const ExBuilding *building, const ExBuildingType *type);

/* What its plan says of a tile of the map, which may be anywhere. */
const ExPlanSign *ex_building_get_sign(const ExBuilding *building, const ExBuildingType *type, ExPoint at);

/* Fails if the type has no pictures for that rotation. @view borrows from @type. */
bool ex_building_type_find_view(const ExBuildingType *type, int rotation, ExBuildingView *view,
                                GError **error);

/* Fails unless it has pictures for its rotation, and is all on the map. */
bool ex_building_check(const ExBuilding *building, const ExBuildingType *type, const ExMap *map,
                       GError **error);
