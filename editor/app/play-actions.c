#include "app/play-actions.h"

#include "app/window-private.h"
#include "modes/aside.h"
#include "modes/tour.h"
#include "panels/transport.h"
#include "player/play-transport.h"

static void play(ExWindow *self)
{
    g_autoptr(GError) error = NULL;

    if (ex_tour_is_on(self->editor) && !ex_editor_is_test_aside(self->editor)) {
        ex_tour_end(self->editor);
        return;
    }
    if (self->editor->play) {
        ex_editor_stop_playing(self->editor);
        return;
    }
    if (ex_editor_is_at_test(self->editor)) {
        ex_editor_resume_test(self->editor);
        return;
    }
    if (!ex_editor_start_playing(self->editor, &error) && error)
        ex_show_error(GTK_WINDOW(self), _("The Mission Cannot Be Played"), error->message);
    else if (self->editor->play && ex_editor_get_world(self->editor)->place->characters->len == 0)
        ex_window_tell(self, _("Nobody is here yet. Stop, and place someone in the Characters mode."));
}

static void toggle_pause(ExWindow *self)
{
    ex_play_set_paused(self->editor->play, !ex_play_is_paused(self->editor->play));
}

static void step_back(ExWindow *self)
{
    ex_transport_go_by(self->editor, -1);
}

static void step_on(ExWindow *self)
{
    ex_play_step(self->editor->play);
}

static void go_to_start(ExWindow *self)
{
    ex_play_seek(self->editor->play, 0);
}

static void go_to_end(ExWindow *self)
{
    ex_play_seek(self->editor->play, UINT32_MAX);
}

static void go_to_previous_mark(ExWindow *self)
{
    ex_transport_go_to_mark(self->editor, self->layout, -1);
}

static void go_to_next_mark(ExWindow *self)
{
    ex_transport_go_to_mark(self->editor, self->layout, 1);
}

static void slow_down(ExWindow *self)
{
    ex_transport_change_speed(self->editor, -1);
}

static void speed_up(ExWindow *self)
{
    ex_transport_change_speed(self->editor, 1);
}

static void take_over(ExWindow *self)
{
    ex_play_take_over(self->editor->play);
}

#define MOVE(name, label, run, ...) \
    { \
        name, label, EX_MENU_PLAY, run, __VA_ARGS__, .needs = EX_NEEDS_PLAYING \
    }

const ExWindowAction ex_play_actions[] = {
    {"play", N_("_Play or Stop"), EX_MENU_PLAY, play, {"F5"}, EX_NEEDS_MAP},
    {"pause", N_("Pause or Resume"), EX_MENU_PLAY, toggle_pause, {EX_KEYS_PAUSE}, EX_NEEDS_PLAYING},
    {"take-over", N_("Take Over from Here"), EX_MENU_PLAY, take_over, {"<Alt>Return"}, EX_NEEDS_PAST},
    MOVE("step-back", N_("One Tick Back"), step_back, {EX_KEYS_STEP_BACK}, .starts_section = true,
         .submenu = N_("Move in Time")),
    MOVE("step-on", N_("One Tick Forward"), step_on, {EX_KEYS_STEP_ON}),
    MOVE("previous-mark", N_("Previous Mark"), go_to_previous_mark, {EX_KEYS_PREVIOUS_MARK}),
    MOVE("next-mark", N_("Next Mark"), go_to_next_mark, {EX_KEYS_NEXT_MARK}),
    MOVE("go-to-start", N_("Go to the Start"), go_to_start, {EX_KEYS_START}),
    MOVE("go-to-end", N_("Go to the End"), go_to_end, {EX_KEYS_END}),
    MOVE("slower", N_("Slower"), slow_down, {"<Alt>minus", "<Alt>KP_Subtract"}),
    MOVE("faster", N_("Faster"), speed_up, {"<Alt>plus", "<Alt>equal", "<Alt>KP_Add"}),
    {0},
};
