#include "app/play-from-actions.h"

#include "app/play-from-dialog.h"
#include "app/window-private.h"
#include "modes/play-from.h"
#include "modes/tour.h"
#include "player/toolkit.h"

static void play_here(ExWindow *self)
{
    ex_editor_play_from_tile(self->editor, ex_editor_find_here(self->editor));
}

static void play_from(ExWindow *self)
{
    ex_play_from_dialog_start(GTK_WINDOW(self), self->editor);
}

static void play_again(ExWindow *self)
{
    g_autoptr(GError) error = NULL;

    if (!ex_editor_play_again(self->editor, &error) && error)
        ex_show_error(GTK_WINDOW(self), _("The Mission Cannot Be Played"), error->message);
}

static void play_campaign(ExWindow *self)
{
    ex_tour_begin(self->editor, true);
}

const ExWindowAction ex_play_from_actions[] = {
    {"play-here", N_("Play fro_m Here"), EX_MENU_PLAY, play_here, {"<Control>F5"}, EX_NEEDS_MAP},
    {"play-from", N_("Play _From…"), EX_MENU_PLAY, play_from, {"<Control>F6"}, EX_NEEDS_MAP},
    {"play-again", N_("Play _Again"), EX_MENU_PLAY, play_again, {"<Control>F7"}, EX_NEEDS_MAP},
    {"play-campaign", N_("Play the _Whole Campaign"), EX_MENU_PLAY, play_campaign,
     .needs = EX_NEEDS_CAMPAIGN},
    {0},
};
