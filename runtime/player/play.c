#include "player/annexes.h"
#include "player/play-aside.h"
#include "player/play-options.h"
#include "player/play-private.h"
#include "story/performer.h"

enum {
    /* A slow machine slows the game down, rather than falling ever further behind. */
    MOST_TICKS_A_FRAME = 8,
    SKIP_MICROSECONDS_A_FRAME = 40000,
    FASTEST_HEARD = 2, /* times the usual speed */
    HURRYING_SPEED = 16
};

G_DEFINE_FINAL_TYPE(ExPlay, ex_play, G_TYPE_OBJECT)

enum {
    TICKED,
    AFTER_TICK,
    REQUESTED,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

/* A game whose handler has failed stands still. */
static void show_failure(ExPlay *self)
{
    const GError *error = self->session->world->calls.failure;

    self->moment = self->session->world->tick;
    if (self->failure)
        return;

    g_autofree char *cause = g_utf8_make_valid(error->message, -1);
    self->failure = ex_card_new_for_failure(cause, ex_play_get_recording_button(self), self);
    ex_view_add_overlay(self->view, self->failure);
    g_printerr("%s\n", cause);
}

static void obey_director(ExPlay *self, double moment)
{
    const ExWorld *world = self->session->world;
    ExCamera camera = *ex_view_get_camera(self->view);

    if (ex_direction_obey(&self->viewer, world, moment, ex_squad_get(&self->commander.selection, 0), &camera))
        ex_view_direct(self->view, &camera, self->viewer.is_directed);
}

static void tick_world(ExPlay *self)
{
    ExWorld *world = self->session->world;

    ex_transcript_hear(self->transcript, world, EX_TRANSCRIPT_LINES);
    ex_world_tick(world);
    ex_transcript_hear(self->transcript, world, EX_TRANSCRIPT_LINES);
}

static void tick_history(ExPlay *self)
{
    ex_play_watch_future(self);
    ex_history_tick(self->history);
    /* The future had a revision in it. */
    if (self->session->world->campaign != self->campaign)
        ex_play_follow_jump(self, true);
    ex_play_note_future(self);
    g_clear_pointer(&self->wanted, g_array_unref);
}

static double get_present_speed(const ExPlay *self)
{
    return ex_play_is_in_past(self) && ex_play_is_hurrying_line(self) ? HURRYING_SPEED
                                                                      : ex_play_get_speed(self);
}

void ex_play_tick(ExPlay *self)
{
    const ExWorld *world = self->session->world;
    const bool was_in_past = ex_play_is_in_past(self);

    obey_director(self, world->tick);
    if (self->history)
        tick_history(self);
    else
        tick_world(self);
    ex_play_follow_place(self);
    ex_speakers_set_racing(self->commander.speakers,
                           !self->commander.is_paused && get_present_speed(self) > FASTEST_HEARD);
    ex_speakers_hear(self->commander.speakers);
    ex_hud_hear(self->hud);
    ex_annexes_hear(self);
    g_signal_emit(self, signals[AFTER_TICK], 0);
    if (was_in_past && !ex_play_is_in_past(self))
        g_signal_emit_by_name(self, "moment-changed");
}

/* @ticks are those of the usual speed. At a higher one it is time that limits a frame's work, which keeps the
 * window answering. */
static void advance(ExPlay *self, double ticks)
{
    const ExWorld *world = self->session->world;
    const double speed = get_present_speed(self);
    const bool is_fast = speed > 1 && (self->speed > 0 || speed == HURRYING_SPEED);
    const gint64 end = is_fast ? g_get_monotonic_time() + SKIP_MICROSECONDS_A_FRAME : G_MAXINT64;
    const double before = self->moment;
    const double goal = before + MIN(ticks * speed, MOST_TICKS_A_FRAME * (is_fast ? speed : 1));

    while (world->tick < goal && !ex_play_is_waiting(self) && get_present_speed(self) == speed &&
           g_get_monotonic_time() < end)
        ex_play_tick(self);
    self->moment = MIN(goal, world->tick);
    if (!ex_play_is_waiting(self) && get_present_speed(self) == speed)
        ex_pace_note(&self->pace, ticks, self->moment - before);
}

static bool can_skip_on(const ExPlay *self)
{
    return ex_performer_can_skip(self->session->world) && !ex_play_is_waiting(self);
}

static void skip_on(ExPlay *self)
{
    const gint64 end = g_get_monotonic_time() + SKIP_MICROSECONDS_A_FRAME;

    while (can_skip_on(self) && g_get_monotonic_time() < end)
        ex_play_tick(self);
    self->moment = self->session->world->tick;
    if (can_skip_on(self))
        return;

    g_autoptr(GError) error = NULL;
    if (!ex_performer_check_skip(self->session->world, &error))
        g_printerr("%s\n", error->message);
    ex_play_set_skipping(self, false);
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    ExPlay *self = data;
    const ExWorld *world = self->session->world;
    const gint64 now = gdk_frame_clock_get_frame_time(clock);
    const double ticks =
        self->last_frame_us ? (double)(now - self->last_frame_us) * EX_TICKS_A_SECOND / G_USEC_PER_SEC : 0;
    const double moment_before = self->moment;
    const uint32_t tick_before = world->tick;

    self->last_frame_us = now;
    ex_play_follow_place(self);
    ex_play_watch_future(self);
    if (self->seek.is_under_way)
        ex_play_seek_on(self);
    else if (self->is_skipping)
        skip_on(self);
    else
        advance(self, ticks);
    if (!ex_world_check_handlers(world, NULL))
        show_failure(self);
    else if (self->failure)
        ex_view_remove_overlay(self->view, g_steal_pointer(&self->failure));
    if (!self->viewer.is_directed)
        ex_lookout_keep_up(&self->lookout, world, self->moment);
    ex_play_show_panels(self);
    if (self->is_skipping || (self->moment == moment_before && self->n_orders == self->session->orders->len))
        return G_SOURCE_CONTINUE;

    self->n_orders = self->session->orders->len;
    obey_director(self, self->moment);
    if ((!world->plot.still || self->commander.is_paused) && !ex_annexes_cover_has(self, EX_COVER_OPAQUE))
        ex_view_redraw(self->view);
    if (world->tick != tick_before)
        g_signal_emit(self, signals[TICKED], 0);
    return G_SOURCE_CONTINUE;
}

void ex_play_set_aside(ExPlay *self)
{
    ex_play_end_panels(self);
    ex_play_end_options(self);
    gtk_widget_remove_tick_callback(GTK_WIDGET(self->view), self->clock);
    if (self->failure)
        ex_view_remove_overlay(self->view, g_steal_pointer(&self->failure));
    ex_view_set_driver(self->view, NULL, NULL);
    ex_view_set_terrain(self->view, NULL, self->was_revised ? EX_FORGET_EVERYTHING : EX_FORGET_TERRAIN);
    self->clock = 0;
    self->seek.is_under_way = false;
    self->has_pointer = self->pressed = self->boxing = false;
}

void ex_play_take_up(ExPlay *self)
{
    self->last_frame_us = 0;
    self->clock = gtk_widget_add_tick_callback(GTK_WIDGET(self->view), on_frame, self, NULL);
    ex_view_set_driver(self->view, &ex_play_driver, self);
    ex_view_set_terrain(self->view, self->session->world->place->terrain, EX_FORGET_TERRAIN);
    ex_play_start_panels(self);
    ex_play_start_options(self);
    ex_play_renew_world(self);
}

static void ex_play_dispose(GObject *object)
{
    ExPlay *self = EX_PLAY(object);

    if (self->clock)
        ex_play_set_aside(self);
    g_clear_pointer(&self->speaker_marks, g_byte_array_unref);
    g_clear_pointer(&self->transcript, g_array_unref);
    g_clear_pointer(&self->sojourns, g_array_unref);
    g_clear_pointer(&self->wanted, g_array_unref);
    g_clear_pointer(&self->aids, g_array_unref);
    g_clear_object(&self->view);
    if (!self->history)
        g_clear_pointer(&self->session, ex_session_free);
    ex_commander_clear(&self->commander);
    G_OBJECT_CLASS(ex_play_parent_class)->dispose(object);
}

static void ex_play_class_init(ExPlayClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ex_play_dispose;
    signals[TICKED] =
        g_signal_new("ticked", EX_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[AFTER_TICK] =
        g_signal_new("after-tick", EX_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("moment-changed", EX_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("clicked", EX_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled, NULL, NULL,
                 G_TYPE_BOOLEAN, 1, G_TYPE_POINTER);
    g_signal_new("branched", EX_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_UINT, G_TYPE_UINT);
    signals[REQUESTED] = g_signal_new("requested", EX_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                      G_TYPE_NONE, 1, G_TYPE_INT);
}

static void ex_play_init(ExPlay *self)
{
}

ExPlay *ex_play_new(ExView *view, ExSession *session)
{
    ExPlay *self = g_object_new(EX_TYPE_PLAY, NULL);

    self->view = g_object_ref(view);
    self->session = session;
    self->campaign = session->world->campaign;
    ex_commander_init(&self->commander, session);
    self->lookout = (ExLookout){view};
    self->speaker_marks = g_byte_array_new();
    self->transcript = ex_transcript_new();
    self->moment = session->world->tick;
    self->clock = gtk_widget_add_tick_callback(GTK_WIDGET(view), on_frame, self, NULL);
    self->n_orders = G_MAXUINT;
    ex_play_start_panels(self);
    ex_play_start_places(self);
    ex_view_set_driver(view, &ex_play_driver, self);
    ex_play_start_options(self);
    return self;
}

ExPlay *ex_play_new_with_history(ExView *view, ExHistory *history)
{
    ExPlay *self = ex_play_new(view, ex_history_get_session(history));

    self->history = history;
    return self;
}

void ex_play_request(ExPlay *self, ExPlayRequest request)
{
    g_signal_emit(self, signals[REQUESTED], 0, (int)request);
}

void ex_play_set_covered(ExPlay *self, bool is_covered)
{
    self->is_covered = is_covered;
    self->pressed = self->boxing = false;
}

ExSession *ex_play_get_session(ExPlay *self)
{
    return self->session;
}

const ExWorld *ex_play_get_world(ExPlay *self)
{
    return self->session->world;
}

const GArray *ex_play_get_selection(ExPlay *self)
{
    return self->commander.selection.ids;
}

const ExPointer *ex_play_get_pointer(ExPlay *self)
{
    return self->has_pointer ? &self->pointer : NULL;
}
