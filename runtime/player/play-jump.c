/* Bringing all that shows a game to a world that is not the next after the last one. */
#include "player/annexes.h"
#include "player/play-private.h"

void ex_play_show_present(ExPlay *self)
{
    self->moment = self->session->world->tick;
    self->n_orders = G_MAXUINT;
}

/* Whoever is dead at one moment is selected again at an earlier one, so scrubbing loses nobody. */
static void restore_selection(ExPlay *self, bool has_stayed)
{
    ExSquad *selection = &self->commander.selection;

    if (!has_stayed)
        g_clear_pointer(&self->wanted, g_array_unref);
    else if (self->wanted)
        ex_squad_restore(selection, self->wanted);
}

/* The view is the player's again where the director has yet to take it, or has given it back. */
static void settle_camera(ExPlay *self)
{
    const ExDirector *director = &self->session->world->director;
    ExCamera camera = *ex_view_get_camera(self->view);

    if (self->viewer.is_directed) {
        camera.centre = self->viewer.home;
        camera.zoom = self->viewer.home_zoom;
    }
    self->viewer = (ExViewer){director->n_takeovers, camera.centre, camera.zoom, director->has_view};
    ex_direction_obey(&self->viewer, self->session->world, self->moment,
                      ex_squad_get(&self->commander.selection, 0), &camera);
    ex_view_direct(self->view, &camera, self->viewer.is_directed);
}

static void forget_gestures(ExPlay *self)
{
    ex_commander_cancel(&self->commander);
    ex_commander_set_paused(&self->commander, self->commander.is_paused);
    g_byte_array_set_size(self->speaker_marks, 0);
    self->pressed = self->boxing = false;
    self->marker_end = 0;
    self->dismissed_line = self->busy_line = self->lingering_line = 0;
}

void ex_play_follow_jump(ExPlay *self, bool is_revised)
{
    const ExWorld *world = self->session->world;

    is_revised |= world->campaign != self->campaign;
    self->campaign = world->campaign;
    self->was_revised |= is_revised;
    if (!self->wanted)
        self->wanted = g_array_copy(self->commander.selection.ids);
    forget_gestures(self);
    ex_play_show_present(self);
    restore_selection(self, ex_play_find_places_again(self, is_revised));
    settle_camera(self);
    ex_speakers_jump(self->commander.speakers, is_revised);
    ex_play_end_story(self);
    if (self->failure)
        ex_view_remove_overlay(self->view, g_steal_pointer(&self->failure));
    if (is_revised) {
        ex_play_remake_panels(self);
    } else {
        ex_hud_forget(self->hud);
        ex_annexes_forget(self);
    }
}
