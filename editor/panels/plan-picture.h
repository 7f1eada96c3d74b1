/* How the plan painter shows a plan over its building. The plan's top left tile is tile (0, 0). */
#pragma once

#include "document/plans.h"
#include "panels/easel.h"

typedef enum {
    EX_SHOW_EXTERIOR,
    EX_SHOW_INTERIOR,
    EX_SHOW_PLAN_ALONE,
    EX_SHOW_PICTURE_ALONE,
} ExPlanShow;

typedef struct {
    const ExCampaign *campaign;
    const ExBuildingType *type;
    ExPlan *plan;
    int turns;
    ExPlanShow show;
    const ExPoint *cursor; /* or NULL */
} ExPlanPicture;

/* The plan and the exterior, in map pixels. */
ExRect ex_plan_picture_measure(const ExPlanPicture *picture, ExEasel *easel);
void ex_plan_picture_paint(const ExPlanPicture *picture, ExEasel *easel, cairo_t *cairo);

/* Such as "Wall, stamps Clay, elevation 3". */
char *ex_plan_tile_describe(const ExCampaign *campaign, const ExPlanTile *tile);
