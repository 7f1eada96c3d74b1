#include "player/play-outlook.h"

#include "player/play-private.h"
#include "player/view-picture.h"
#include "session/placard.h"

#include <math.h>

#define ZOOM_PARTS 1000.0

void ex_play_note_outlook(ExPlay *self, ExOutlook *outlook)
{
    const ExCamera *camera = ex_view_get_camera(self->view);
    const GArray *selection = ex_play_get_selection(self);

    outlook->x = (int32_t)lround(camera->centre.x);
    outlook->y = (int32_t)lround(camera->centre.y);
    outlook->zoom = (int32_t)MAX(lround(camera->zoom * ZOOM_PARTS), 1);
    if (self->viewer.is_directed) {
        outlook->home_x = (int32_t)lround(self->viewer.home.x);
        outlook->home_y = (int32_t)lround(self->viewer.home.y);
        outlook->home_zoom = (int32_t)MAX(lround(self->viewer.home_zoom * ZOOM_PARTS), 1);
    }
    g_array_append_vals(outlook->selection, selection->data, selection->len);
    outlook->paused = self->commander.is_paused;
}

void ex_play_restore_outlook(ExPlay *self, const ExOutlook *outlook)
{
    const ExWorld *world = self->session->world;

    if (outlook->zoom > 0)
        ex_view_look_at(self->view, (ExVector){outlook->x, outlook->y}, outlook->zoom / ZOOM_PARTS);
    else
        ex_play_show_opening_view(self->view, world);

    const ExCamera *camera = ex_view_get_camera(self->view);
    self->viewer =
        (ExViewer){world->director.n_takeovers, camera->centre, camera->zoom, world->director.has_view};
    if (outlook->home_zoom > 0) {
        self->viewer.home = (ExVector){outlook->home_x, outlook->home_y};
        self->viewer.home_zoom = outlook->home_zoom / ZOOM_PARTS;
    }
    ex_squad_restore(&self->commander.selection, outlook->selection);
    ex_commander_set_paused(&self->commander, outlook->paused);
}

void ex_play_select_lone_hero(ExPlay *self)
{
    ExSquad *selection = &self->commander.selection;

    ex_squad_add_everyone(selection);
    if (selection->ids->len > 1)
        ex_squad_empty(selection);
}

GdkPixbuf *ex_play_photograph(ExPlay *self)
{
    GdkPixbuf *placard = ex_placard_paint(self->session->world);

    return placard ? placard : ex_view_photograph(self->view);
}
