/* Making a clip of a haul, and turning one. Neither changes the campaign, and so any thread may do them. */
#pragma once

#include "content/clip.h"
#include "document/haul.h"

/* The haul's frame must not be empty. It becomes the clip's map. */
ExClip *ex_clip_new(const ExHaul *haul);

/* The same with only its ground and its pictures. */
ExClip *ex_clip_new_bare(const ExHaul *haul);

/* The tiles that are part of it, or NULL. */
ExMask *ex_clip_make_mask(const ExClip *clip);

/* What a clip's source is, if it comes from this chapter. */
char *ex_clip_name_source(const ExCampaign *campaign, const char *chapter);

/* One of the eight ways in which a clip can lie. */
typedef struct {
    bool is_flipped; /* left to right, before it is turned */
    int turns;       /* quarters, clockwise, from 0 to 3 */
} ExOrientation;

typedef enum {
    EX_FLIP_ACROSS,
    EX_FLIP_DOWN,
    EX_TURN_RIGHT,
    EX_TURN_LEFT,
} ExReorienting;

ExOrientation ex_orientation_change(ExOrientation orientation, ExReorienting change);

/* A copy that lies so. Facings turn too, and so do buildings whose types have the view. */
ExClip *ex_clip_orient(const ExCampaign *campaign, const ExClip *clip, ExOrientation orientation);
