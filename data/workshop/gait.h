/* How four-legged animals walk and fall. */
#pragma once

#include "sheet.h"

#define LEG_COUNT 4
#define BEAST_EYE_RGB 0x1c120c

/* How four legs share a stride. They are numbered hind right, fore right, hind left, fore left. */
typedef struct {
    float delays[LEG_COUNT]; /* as shares of the cycle */
    float swing, fold;       /* the widest angles at the hip and at the knee */
    float hock;              /* how far a hind leg is bent at rest */
    Vector hip;              /* of the fore left leg; the others mirror it */
    float bone_length;
} Gait;

typedef struct {
    Vector hip, knee, foot;
    gboolean fore;
} Leg;

gboolean gait_is_moving(const Moment *moment);

/* `upper` and `lower` are how far forwards the two bones swing. */
Leg gait_bend_leg(const Gait *gait, int number, float upper, float lower);
Leg gait_pose_leg(const Gait *gait, const Moment *moment, int number);

/* From -1 to 1, twice in a stride and once in a stride; 0 at rest. */
float gait_bounce(const Moment *moment);
float gait_sway(const Moment *moment);

/* Rolls a dying animal's frame on to its side, about a trunk `height` up and `half_width` thick. */
void gait_collapse(Model *model, const Moment *moment, float height, float half_width);
