/* What view.c, which draws, shares with view-input.c, which listens, and view-steering.c. */
#pragma once

#include "player/view.h"

enum {
    EX_PAN_PIXELS_A_SECOND = 900
};

/* A frame that comes later than this moves the camera no further. */
#define EX_LONGEST_GLIDE_SECONDS 0.1

struct _ExView { /* NOLINT(bugprone-reserved-identifier) */
    AdwBin parent_instance;
    GtkOverlay *overlay;
    GtkGLArea *area;
    bool failed;

    const ExViewDriver *driver;
    gpointer driver_data;
    const ExTerrain *terrain;
    ExRenderer *renderer;
    double brightness;
    ExForget forget; /* at the next frame, when there is a context */
    guint catch_up;  /* the source that draws again after a hurried frame */

    ExCamera camera;
    bool is_held; /* the player cannot move it */
    double wanted_zoom;
    ExVector zoom_point;
    double pinch_start;
    guint glide; /* the tick callback that moves the camera */
    gint64 last_glide_us;
    guint held_arrows;
    guint n_pans;
    bool has_strayed; /* the camera is where the player has steered it, and not where it was put */
    int overscroll;

    double scroll_rate; /* as a share of the usual */
    bool scrolls_at_edges;
    guint edge_scroll; /* the tick callback that does so */
    gint64 last_edge_us;

    ExVector pointer; /* in view pixels */
    GdkModifierType modifiers;
    bool has_pointer;
    guint button; /* the one that is down, or 0 */
    bool space_held;
    bool panning;
    char *cursor;
};

/* Confines the camera, and tells everyone that it has moved. */
void ex_view_camera_moved(ExView *self);

void ex_view_confine_camera(ExView *self);

/* Moves the camera by some view pixels for the player, unless it is held. */
void ex_view_pan(ExView *self, double right, double down);

/* Call this when the pointer has moved. */
void ex_view_watch_edges(ExView *self);

double ex_view_limit_zoom(const ExView *self, double zoom);
void ex_view_add_controllers(ExView *self);
void ex_view_report_pointer(ExView *self);
void ex_view_update_cursor(ExView *self);
