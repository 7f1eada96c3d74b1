/* Paints a face and its expression. The easel's origin is between the eyes; the chin is 38 below it, and the
 * cheeks are 24 to each side. */
#pragma once

#include "easel.h"

typedef struct {
    Rgb skin, hair, iris;
    Rgb lips;      /* or 0 for a shade of the skin */
    float jaw;     /* half its width */
    float nose;    /* its size, about 1 */
    float brows;   /* their thickness */
    float beard;   /* how far it falls below the chin, or 0 for none */
    float age;     /* from 0 to 1 */
    float kohl;    /* how far the lash line is drawn out */
    float frown;   /* lowers the brows' inner ends; below 0 it lifts them */
    float doubt;   /* lifts one brow */
    float open;    /* of the eyes, about 1 */
    float smile;   /* from -1 to 1 */
    float parting; /* of the lips */
} Face;

void face_paint(Easel *easel, const Face *face);
