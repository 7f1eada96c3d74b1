/* What the preview of a type shows. It goes by the fields that name sprites and pictures, so it has something
 * to show for a kind that it does not know. */
#pragma once

#include "panels/easel.h"

/* One of the things that a type can be shown as. With neither a sprite nor a picture, it is a patch of
 * ground. */
typedef struct {
    char *label;
    char *sprite;
    char *picture;
} ExLook;

/* An array of ExLook, which may be empty. */
GArray *ex_type_list_looks(const ExCampaign *campaign, const ExRecord *record, const ExType *type);

/* It lasts until the next edit. */
typedef struct {
    ExLikeness likeness;
    const ExGround *ground;
    const char *picture;
    ExVector shift; /* of the sprite, while it is dragged */
    bool flies;
    int frames;
    int frame_ms;
} ExTypeScene;

/* Facing south, in the type's own team's colour. */
ExTypeScene ex_type_scene_make(const ExCampaign *campaign, const ExRecord *record, const ExType *type,
                               const ExLook *look);

/* How long the frame on show lasts. */
int ex_type_scene_get_frame_ms(const ExTypeScene *scene);

/* In map pixels. A sprite's anchor is at (0, 0). */
ExRect ex_type_scene_measure(const ExTypeScene *scene, ExEasel *easel);
void ex_type_scene_paint(const ExTypeScene *scene, ExEasel *easel, cairo_t *cairo);
