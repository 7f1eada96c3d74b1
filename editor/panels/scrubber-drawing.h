/* How the scrubber looks: a lane for each kind of mark, over a ruler of the run's time. */
#pragma once

#include "panels/milestones.h"

#include <gtk/gtk.h>

enum {
    EX_SCRUBBER_HEIGHT = 52
};

typedef struct {
    uint32_t start, present, end;
    uint32_t span; /* the ticks that fit, which leave the run room to grow */
    double width;
    const GArray *milestones;
    bool is_shown[EX_N_MILESTONE_KINDS];
} ExScrubberScale;

/* It changes only now and then as a run grows, so that the marks stand still. */
uint32_t ex_scrubber_choose_span(uint32_t length);

/* The seconds from one label of the time to the next. */
uint32_t ex_scrubber_choose_interval(const ExScrubberScale *scale);

double ex_scrubber_get_x(const ExScrubberScale *scale, uint32_t tick);

/* The nearest of the run. */
uint32_t ex_scrubber_get_tick(const ExScrubberScale *scale, double x);

/* Whether a milestone is drawn at a point, or close to it. */
bool ex_scrubber_hits(const ExScrubberScale *scale, const ExMilestone *milestone, double x, double y);

void ex_scrubber_draw(const ExScrubberScale *scale, GtkWidget *widget, cairo_t *cr);
