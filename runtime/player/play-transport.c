#include "player/play-transport.h"

#include "player/play-options.h"
#include "player/play-private.h"

enum {
    /* Most seeks end within the first, so that nothing on the way is ever seen. */
    FIRST_SLICE_US = 120000,
    SLICE_US = 50000
};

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
    self->pace = (ExPace){0};
    ex_view_redraw(self->view);
    announce(self);
}

void ex_play_step(ExPlay *self)
{
    if (self->seek.is_under_way) {
        ex_play_seek(self, self->seek.target + 1);
        return;
    }
    ex_play_set_paused(self, true);
    if (ex_play_is_stuck(self))
        return;
    /* The orders that were waiting are now carried out. */
    ex_commander_set_paused(&self->commander, true);
    ex_play_tick(self);
    ex_play_show_present(self);
    announce(self);
}

double ex_play_get_speed(const ExPlay *self)
{
    return self->speed > 0 ? self->speed : ex_play_get_usual_speed(self);
}

void ex_play_set_speed(ExPlay *self, double speed)
{
    self->speed = speed;
    self->pace = (ExPace){0};
    announce(self);
}

double ex_play_get_reached_speed(const ExPlay *self)
{
    return ex_pace_get_reached(&self->pace, ex_play_get_speed(self));
}

bool ex_play_is_in_past(const ExPlay *self)
{
    return self->history && ex_history_has_future(self->history);
}

void ex_play_note_future(ExPlay *self)
{
    const guint n_orders = ex_history_get_orders(self->history)->len;

    self->future = (ExFuture){ex_history_get_end(self->history) - self->session->world->tick,
                              n_orders - MIN(self->session->orders->len, n_orders)};
}

void ex_play_watch_future(ExPlay *self)
{
    const ExFuture former = self->future;

    if (!self->history)
        return;
    ex_play_note_future(self);
    if (ex_play_is_in_past(self) || (former.n_ticks == 0 && former.n_orders == 0))
        return;
    g_signal_emit_by_name(self, "branched", former.n_ticks, former.n_orders);
    announce(self);
}

void ex_play_take_over(ExPlay *self)
{
    g_autoptr(GPtrArray) no_orders = g_ptr_array_new();

    ex_play_cancel_seek(self);
    if (!ex_play_is_in_past(self))
        return;
    ex_history_set_future(self->history, no_orders, self->session->world->tick);
    ex_play_watch_future(self);
}

static void end_seek(ExPlay *self)
{
    if (self->seek.is_under_way)
        ex_speakers_hush(self->commander.speakers, false);
    self->seek.is_under_way = false;
}

static void seek_for(ExPlay *self, gint64 microseconds)
{
    const ExWorld *world = self->session->world;
    const uint32_t before = world->tick;

    ex_play_watch_future(self);

    const bool has_arrived =
        ex_history_approach(self->history, self->seek.target, g_get_monotonic_time() + microseconds);
    ex_play_follow_jump(self, false);
    ex_play_note_future(self);
    if (has_arrived) {
        end_seek(self);
    } else if (!self->seek.is_under_way || world->tick < before) {
        self->seek.is_under_way = true;
        self->seek.from = world->tick;
        ex_speakers_hush(self->commander.speakers, true);
    }
    announce(self);
}

static bool has_just_ordered(const ExSession *session)
{
    const GPtrArray *orders = session->orders;

    return orders->len > 0 &&
           ((const ExOrder *)g_ptr_array_index(orders, orders->len - 1))->tick == session->world->tick;
}

void ex_play_seek(ExPlay *self, uint32_t tick)
{
    g_return_if_fail(self->history);

    ex_play_set_paused(self, true);
    self->seek.target = CLAMP(tick, ex_history_get_start(self->history), ex_history_get_end(self->history));
    if (self->seek.is_under_way)
        return;
    if (self->seek.target != self->session->world->tick ||
        (tick <= self->seek.target && has_just_ordered(self->session)))
        seek_for(self, FIRST_SLICE_US);
}

void ex_play_seek_on(ExPlay *self)
{
    seek_for(self, SLICE_US);
}

bool ex_play_is_seeking(const ExPlay *self)
{
    return self->seek.is_under_way;
}

uint32_t ex_play_get_destination(const ExPlay *self)
{
    return self->seek.is_under_way ? self->seek.target : self->session->world->tick;
}

double ex_play_get_seek_fraction(const ExPlay *self)
{
    const double whole = (double)self->seek.target - self->seek.from;
    const double done = (double)self->session->world->tick - self->seek.from;

    return whole > 0 ? CLAMP(done / whole, 0, 1) : 0;
}

void ex_play_cancel_seek(ExPlay *self)
{
    if (!self->seek.is_under_way)
        return;
    end_seek(self);
    announce(self);
}

void ex_play_renew_world(ExPlay *self)
{
    ex_play_follow_jump(self, true);
    end_seek(self);
    ex_play_watch_future(self);
    announce(self);
}
