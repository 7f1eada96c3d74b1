/* A building type's plan as a grid of what its tiles mean. Signs and the legend follow from that. */
#pragma once

#include "content/building.h"
#include "document/document.h"

typedef struct {
    ExBuildingPart part;
    const char *ground; /* interned; NULL to leave the map's */
    int32_t elevation;  /* or EX_UNSET */
} ExPlanTile;

/* Clockwise, so that a quarter turn takes each to the next. */
typedef enum {
    EX_PLAN_NORTH,
    EX_PLAN_EAST,
    EX_PLAN_SOUTH,
    EX_PLAN_WEST,
    EX_PLAN_SIDES
} ExPlanSide;

typedef struct {
    int width, height;
    ExPoint offsets[EX_PLAN_SIDES]; /* of the pictures, for each quarter turn */
    ExPlanTile tiles[EX_LARGEST_BUILDING][EX_LARGEST_BUILDING];
} ExPlan;

/* Free it with g_free(). */
ExPlan *ex_plan_new(const ExBuildingType *type);

/* Its tiles from (0, 0), and one of those, as it lies after some quarter turns. NULL beyond them. */
ExRect ex_plan_get_area(const ExPlan *plan, int turns);
ExPlanTile *ex_plan_get_tile(ExPlan *plan, int turns, ExPoint at);

/* Adds a row or a column of tiles outside, or takes one away. The pictures stay over the same tiles. */
bool ex_plan_resize(ExPlan *plan, ExPlanSide side, bool grows, GError **error);

/* Makes it about as large as the foot of the type's exterior: walls or, if the type has an interior, a room
 * with a door to the south. */
void ex_plan_suit(ExPlan *plan, const ExCampaign *campaign, const ExBuildingType *type);

/* Into a type that is in no document. Signs keep their letters, and those that it stops using are dropped. */
bool ex_plan_write(const ExPlan *plan, ExBuildingType *type, GError **error);

/* One step, for a stock type too. */
bool ex_edit_set_plan(ExDocument *document, const char *id, const ExPlan *plan, GError **error);
