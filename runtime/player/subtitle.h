/* A line of speech in a strip at the bottom of the view, for one who works on the map behind it. */
#pragma once

#include "player/view.h"
#include "sim/speech.h"

typedef struct {
    GtkWidget *strip;
    GtkImage *portrait;
    GtkLabel *speaker, *line, *answers;
} ExSubtitle;

/* Adds the strip to @view, hidden. The caller shows it and removes it. */
ExSubtitle ex_subtitle_add(ExView *view);

/* @speaker and @portrait may be NULL. */
void ex_subtitle_fill(const ExSubtitle *subtitle, const ExWorld *world, const ExLine *line,
                      const char *speaker, GdkTexture *portrait);
