/* The overlays of a play test, and what its ticks and frames cost. They only read the world. Time is measured
 * only while it is shown. */
#pragma once

#include "modes/costs.h"
#include "modes/editor.h"

typedef enum {
    EX_PLAY_OVERLAY_ROUTES,
    EX_PLAY_OVERLAY_FLOW,
    EX_PLAY_OVERLAY_SIGHT,
    EX_PLAY_OVERLAY_SHROUD,
    EX_PLAY_OVERLAY_TRAFFIC,
    EX_PLAY_OVERLAY_DEATHS,
    EX_PLAY_OVERLAY_COSTS,
    EX_N_PLAY_OVERLAYS,
} ExPlayOverlay;

enum {
    EX_RAMP_STOPS = 4
};

/* 0xRRGGBBAA, from the least to the most. */
typedef struct {
    uint32_t stops[EX_RAMP_STOPS];
} ExRamp;

/* @share is from 0 to 1. */
uint32_t ex_ramp_get(const ExRamp *ramp, double share);

/* How to read an overlay as it was last drawn. */
typedef struct {
    ExRamp key;
    bool is_smooth; /* otherwise each stop is a colour of its own, or 0 */
    char *text;     /* translated; NULL before it is first drawn */
} ExLegend;

typedef struct {
    bool is_shown[EX_N_PLAY_OVERLAYS];
    ExLegend legends[EX_N_PLAY_OVERLAYS];
    ExCosts costs;
} ExPlayOverlays;

/* Call this once, before the editor's first test. */
void ex_play_overlays_start(ExEditor *editor);

const ExPlayOverlays *ex_play_overlays_get(ExEditor *editor);

/* The editor announces it with EX_CHANGED_LAYERS. It lasts from one test to the next. */
void ex_play_overlays_show(ExEditor *editor, ExPlayOverlay overlay, bool shown);
