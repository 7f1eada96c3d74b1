/* Sprite sheets: renders every view of a model, lays the views out, and describes them for the engine.
 *
 * Columns are frames. Rows are directions, clockwise from north, for each variant in turn. */
#pragma once

#include "render.h"

#define SCENERY_VARIANTS 4

typedef enum {
    ACTION_STAND,
    ACTION_WALK,
} Action;

/* Which of a sheet's models to build. */
typedef struct {
    int variant;
    Action action;
    float phase;   /* from 0 to 1 through the action */
    float heading; /* anticlockwise from east; the model is already turned by it */
} Moment;

typedef struct {
    const char *id;
    const char *folder; /* under art/; without one, that of characters or of features */
    void (*build)(Model *model, const Moment *moment);
    const Finish *finish;
    int variants;
    gboolean character; /* faces eight ways; otherwise a feature, which faces one */
    gboolean team_colour;
    Action action;
    int frames;
    int frame_ms; /* unused if it has feet, whose stride sets the pace */
} Sheet;

gboolean sheet_write(const Sheet *sheet, const char *library, GError **error);

/* Whether all of the sheet's pictures are there already. */
gboolean sheet_exists(const Sheet *sheet, const char *library);

/* Appends the sheet's record for sprites.json, taking the anchors from its pictures. */
gboolean sheet_describe(const Sheet *sheet, const char *library, GString *json, GError **error);
