/* The one view of a map, for the editor's canvas, its play test and the player.
 *
 * It owns the camera and the ways of moving it. What is drawn, and what the pointer does, is up to
 * its driver. With nothing changing, nothing is drawn. It emits "camera-changed". */
#pragma once

#include "render/renderer.h"

#include <adwaita.h>

#define EX_TYPE_VIEW (ex_view_get_type())
G_DECLARE_FINAL_TYPE(ExView, ex_view, EX, VIEW, AdwBin)

typedef struct {
    ExVector at; /* in map pixels */
    ExPoint tile;
    guint button;
    GdkModifierType modifiers;
} ExPointer;

typedef struct {
    void (*fill)(gpointer data, ExFrame *frame);
    void (*press)(gpointer data, const ExPointer *pointer);
    /* Whenever the pointer or the map under it moves; NULL when it leaves. */
    void (*point)(gpointer data, const ExPointer *pointer);
    void (*release)(gpointer data, const ExPointer *pointer);
    bool (*key)(gpointer data, guint keyval, GdkModifierType modifiers);
    /* How far past the map's edge the view can be moved, as a share of its size. */
    double slack;
} ExViewDriver;

GtkWidget *ex_view_new(void);

void ex_view_set_driver(ExView *self, const ExViewDriver *driver, gpointer data);

/* Borrows @terrain, which may be NULL, until the next call. */
void ex_view_set_terrain(ExView *self, const ExTerrain *terrain, ExForget forget);

void ex_view_redraw(ExView *self);

/* Shows a widget over the map. */
void ex_view_add_overlay(ExView *self, GtkWidget *widget);
void ex_view_remove_overlay(ExView *self, GtkWidget *widget);

void ex_view_set_cursor(ExView *self, const char *name);

const ExCamera *ex_view_get_camera(ExView *self);
void ex_view_look_at(ExView *self, ExVector centre, double zoom);

/* Takes the centre, the zoom and the turn of @camera. While it @is_held, the player cannot pan or zoom. */
void ex_view_direct(ExView *self, const ExCamera *camera, bool is_held);

/* These two glide. A step is a third of a doubling. */
void ex_view_zoom_by(ExView *self, int steps);
void ex_view_zoom_to(ExView *self, double zoom);

void ex_view_show_whole_map(ExView *self);
