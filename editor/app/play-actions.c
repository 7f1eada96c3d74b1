#include "app/play-actions.h"

#include "app/window-private.h"
#include "modes/aside.h"
#include "player/toolkit.h"

static void play(ExWindow *self)
{
    g_autoptr(GError) error = NULL;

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

const ExWindowAction ex_play_actions[] = {
    {"play", N_("_Play or Stop"), EX_MENU_PLAY, play, {"F5"}, EX_NEEDS_MAP},
    {0},
};
