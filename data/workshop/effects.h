/* The sheets of fire, smoke and the like, which are painted rather than modelled, and cast no shadow. They
 * are kept in art/effects/. */
#pragma once

#include "sheet.h"

typedef struct {
    const char *id;
    Picture *(*paint)(float phase);
    int frames;
    int frame_ms;
    int colours;   /* of a palette that it is cut down to, or 0 for none */
    gboolean vast; /* it is painted at the screen's own scale */
} Effect;

gboolean effect_write(const Effect *effect, const char *library, GError **error);
gboolean effect_exists(const Effect *effect, const char *library);

/* Appends the effect's record for a types file, taking the anchor from its picture. */
gboolean effect_describe(const Effect *effect, const char *library, GString *json, GError **error);
