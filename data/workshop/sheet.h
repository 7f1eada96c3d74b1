/* Sprite sheets: renders every view of a model, lays the views out, and describes them for the engine.
 *
 * Columns are frames. Rows are directions, clockwise from north, for each variant in turn. */
#pragma once

#include "render.h"

#define SCENERY_VARIANTS 4

/* The map is drawn from straight above but models from the side, so diagonal headings turn further from
 * the horizontal (53°) to look as if they follow the grid's diagonals. */
#define DIAGONAL_STRETCH 1.33f

typedef enum {
    ACTION_STAND,
    ACTION_WALK,
    ACTION_IDLE,
    ACTION_ATTACK,
    ACTION_ATTACK_MOVING,
    ACTION_DIE,
    ACTION_DEAD,
    ACTION_CARRY,
    ACTION_HOLD,
    ACTION_STOOP,
    ACTION_RIDING,
    ACTION_HIDE,
    ACTION_PRAY,
    ACTION_SIT,
    ACTION_GET_UP,
    ACTION_SLEEP,
    ACTION_EAT,
    ACTION_SACRIFICE,
    ACTION_BUILD,
    ACTION_JUMP,
    ACTION_CLIMB,
    ACTION_SWIM,
    ACTION_FLY,
    ACTION_TAKE_OFF,
    ACTION_LAND,
    ACTION_ROAR,
    ACTION_NUZZLE,
    ACTION_ROLL,
    ACTION_COUNT,
} Action;

/* Which of a sheet's models to build. */
typedef struct {
    int variant;
    Action action;
    int frame;
    float phase;        /* from 0 to 1 through the action */
    float heading;      /* anticlockwise from east; the model is already turned by it */
    const void *design; /* the sheet's */
} Moment;

typedef struct {
    const char *id;
    const char *subject; /* the character whose action it shows, if any */
    const char *folder;  /* under art/; without one, that of characters or of features */
    void (*build)(Model *model, const Moment *moment);
    const void *design; /* for a function that builds several sheets */
    const Finish *finish;
    int variants;
    gboolean character; /* faces eight ways; otherwise a feature, which faces one */
    int ways;           /* for a character that faces 1, 4 or 16 ways instead */
    gboolean team_colour;
    gboolean shadowless;
    int colours; /* in a character's palette, if fewer than 256 will do */
    int hover; /* builds it this many pixels above the ground, anchor and all, so that none of it is buried */
    Action action;
    int frames;
    int frame_ms; /* unused if it has feet, whose stride sets the pace */
} Sheet;

gboolean sheet_write(const Sheet *sheet, const char *library, GError **error);

/* Whether all of the sheet's pictures are there already. */
gboolean sheet_exists(const Sheet *sheet, const char *library);

/* Appends the sheet's record for a types file, taking the anchors from its pictures. */
gboolean sheet_describe(const Sheet *sheet, const char *library, GString *json, GError **error);
