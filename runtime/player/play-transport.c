#include "player/play-transport.h"

#include "player/play-options.h"
#include "player/play-private.h"

static void announce(ExPlay *self)
{
    g_signal_emit_by_name(self, "moment-changed");
}

bool ex_play_is_paused(const ExPlay *self)
{
    return self->commander.is_paused;
}

void ex_play_set_paused(ExPlay *self, bool is_paused)
{
    if (is_paused == self->commander.is_paused)
        return;
    if (is_paused && self->is_skipping)
        ex_play_set_skipping(self, false);
    ex_commander_set_paused(&self->commander, is_paused);
    ex_view_redraw(self->view);
    announce(self);
}

void ex_play_step(ExPlay *self)
{
    ex_play_set_paused(self, true);
    if (ex_play_is_stuck(self))
        return;
    ex_play_tick(self);
    self->moment = self->session->world->tick;
    self->n_orders = G_MAXUINT;
    announce(self);
}

double ex_play_get_speed(const ExPlay *self)
{
    return self->speed > 0 ? self->speed : ex_play_get_usual_speed(self);
}

void ex_play_set_speed(ExPlay *self, double speed)
{
    self->speed = speed;
    announce(self);
}

void ex_play_seek(ExPlay *self, uint32_t tick)
{
    g_return_if_fail(self->history);

    ex_play_set_paused(self, true);
    ex_history_seek(self->history, MAX(tick, ex_history_get_start(self->history)), NULL, NULL);
    ex_play_renew_world(self);
}

bool ex_play_is_seeking(const ExPlay *self)
{
    return false;
}

void ex_play_renew_world(ExPlay *self)
{
    g_autoptr(GArray) selected = g_array_copy(self->commander.selection.ids);

    ex_commander_cancel(&self->commander);
    ex_squad_restore(&self->commander.selection, selected);
    g_array_unref(self->sojourns);
    ex_play_start_places(self);
    g_array_set_size(self->transcript, 0);
    ex_play_end_panels(self);
    ex_play_start_panels(self);
    self->moment = self->session->world->tick;
    self->n_orders = G_MAXUINT;
    announce(self);
}
