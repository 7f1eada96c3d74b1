#include "app/aside-actions.h"

#include "modes/aside.h"
#include "modes/replaying.h"

static void edit_or_resume(ExWindow *self)
{
    ExEditor *editor = ex_window_get_editor(self);

    if (editor->play)
        ex_editor_set_test_aside(editor);
    else
        ex_editor_resume_test(editor);
}

static void replay(ExWindow *self)
{
    ex_editor_replay(ex_window_get_editor(self));
}

static void stop(ExWindow *self)
{
    ex_editor_stop_playing(ex_window_get_editor(self));
}

const ExWindowAction ex_aside_actions[] = {
    {"edit-or-resume", N_("_Edit or Resume"), EX_MENU_PLAY, edit_or_resume, {"<Shift>F5"}, EX_NEEDS_TEST},
    {"replay", N_("_Replay from the Start"), EX_MENU_PLAY, replay, {"<Control><Shift>F5"}, EX_NEEDS_TEST},
    {"stop", N_("_Stop the Test"), EX_MENU_PLAY, stop, {NULL}, EX_NEEDS_TEST},
    {0},
};
