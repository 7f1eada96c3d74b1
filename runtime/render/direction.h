/* The director's camera as a viewer sees it: sim/director.h, with what only the viewer knows filled in.
 * Moments are as in scene.h. */
#pragma once

#include "render/frame.h"
#include "sim/world.h"

/* The window that a cutscene's shots are framed for, in view pixels. */
enum {
    EX_SHOT_WIDTH = 1280,
    EX_SHOT_HEIGHT = 720
};

/* What someone who watches a world remembers. It starts as zeros. */
typedef struct {
    uint32_t n_takeovers;
    ExVector home; /* where the view was as the director last took it, and its zoom */
    double home_zoom;
    bool is_directed; /* the director has the view now */
} ExViewer;

/* Moves the viewer's @camera as the director wants, and returns whether that changed it. Call it after each
 * tick and for each frame. @selected may be NULL. In a cutscene, a view that is too small for a shot zooms
 * out to hold it. */
bool ex_direction_obey(ExViewer *viewer, const ExWorld *world, double moment, const ExCharacter *selected,
                       ExCamera *camera);

/* The camera for one picture, which shows nothing that @camera does not. */
ExCamera ex_direction_shake(const ExWorld *world, double moment, ExCamera camera);

/* Gives the frame its fade and its tint. */
void ex_direction_color(ExFrame *frame, const ExWorld *world, double moment);
