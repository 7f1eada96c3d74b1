/* What tells one lion from another, and the head that its sprites and its portraits share. */
#pragma once

#include "model.h"

typedef struct {
    float size;
    float girth; /* 1 for a male in his prime */
    Rgb fur;
    Rgb iris;
    float mane; /* 1 for the thickest, and 0 for none */
    Rgb mane_front, mane_back;
    float raggedness; /* of the mane */
    gboolean scarred;
    gboolean cub;
    float weariness; /* lowers the eyelids and the head */
} Lion;

/* All zeroes are a calm face. */
typedef struct {
    float gape;
    float smile; /* below 0, the corners of the mouth turn down */
    float frown; /* below 0, the brows rise in the middle */
    float lids;  /* 1 shuts the eyes */
    float droop; /* of the ears */
    gboolean licks;
} Expression;

Material lion_fur(const Lion *lion, gboolean close_up);
Material lion_pale_fur(const Lion *lion);

/* `frame` is at the middle of the skull. `close_up` adds what only a large picture can show. */
void lion_add_head(Model *model, Transform frame, const Lion *lion, const Expression *expression,
                   gboolean close_up);
