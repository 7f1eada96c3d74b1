#include "modes/aside.h"

#include "modes/failures.h"
#include "modes/moment.h"
#include "modes/play-test.h"
#include "modes/revising.h"
#include "player/play-aside.h"
#include "player/play-transport.h"

#define PLAY_KEY "ex-play-aside"

const ExWorld *ex_editor_get_test_world(const ExEditor *self)
{
    return self->history ? ex_history_get_session(self->history)->world : NULL;
}

bool ex_editor_is_at_test(const ExEditor *self)
{
    return self->history && g_strcmp0(self->chapter, ex_editor_get_test_world(self)->here) == 0;
}

ExPlay *ex_editor_get_test_play(ExEditor *self)
{
    return self->play ? self->play : g_object_get_data(G_OBJECT(self), PLAY_KEY);
}

/* On a visit, the game is on another chapter's stage than the one that it started from. */
static void open_place_of_test(ExEditor *self)
{
    const ExCamera camera = *ex_view_get_camera(self->view);

    if (ex_editor_is_at_test(self))
        return;
    ex_editor_open_chapter(self, ex_editor_get_test_world(self)->here);
    ex_view_look_at(self->view, camera.centre, camera.zoom);
}

void ex_editor_set_test_aside(ExEditor *self)
{
    if (!self->play)
        return;
    ex_play_set_paused(self->play, true);
    ex_play_test_leave_view(self);
    ex_play_set_aside(self->play);
    g_object_set_data_full(G_OBJECT(self), PLAY_KEY, g_steal_pointer(&self->play), g_object_unref);
    ex_play_test_show_canvas(self);
    ex_moment_renew(self);
    open_place_of_test(self);
    ex_editor_announce(self, EX_CHANGED_PLAYING | EX_CHANGED_WORLD | EX_CHANGED_MOMENT);
}

void ex_editor_set_paused_test_aside(ExEditor *self)
{
    if (self->play && (ex_play_is_paused(self->play) || ex_editor_get_failure(self)))
        ex_editor_set_test_aside(self);
}

bool ex_editor_take_test_up(ExEditor *self)
{
    if (!ex_editor_is_test_aside(self))
        return self->play != NULL;
    ex_editor_settle(self);
    if (!ex_revising_catch_up(self)) {
        ex_editor_tell(self, ex_editor_get_revision_report(self)->refusal);
        return false;
    }
    if (!ex_editor_is_at_test(self))
        ex_editor_open_chapter(self, ex_editor_get_test_world(self)->here);
    self->editing_camera = *ex_view_get_camera(self->view);
    self->play = g_object_steal_data(G_OBJECT(self), PLAY_KEY);
    ex_moment_renew(self);
    ex_play_take_up(self->play);
    ex_play_test_enter_view(self);
    return true;
}

void ex_editor_resume_test(ExEditor *self)
{
    if (!ex_editor_take_test_up(self))
        return;
    ex_play_set_paused(self->play, false);
    if (ex_editor_get_failure(self))
        ex_editor_tell(self, _("Mend the error first, or go back to before it"));
}

void ex_aside_clear(ExEditor *self)
{
    g_object_set_data(G_OBJECT(self), PLAY_KEY, NULL);
}
