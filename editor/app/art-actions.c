#include "app/art-actions.h"

#include "app/window-private.h"

#include "panels/art-dialog.h"

static void import_art(ExWindow *self)
{
    ex_art_dialog_start(ex_window_get_editor(self), GTK_WIDGET(self), NULL, NULL);
}

const ExWindowAction ex_art_actions[] = {
    {"import-art", N_("Import _Art…"), EX_MENU_CAMPAIGN, import_art, {"<Control><Shift>i"}, EX_NEEDS_EDITING},
    {0},
};

static ExEditor *find_editor(GtkWidget *window)
{
    ExEditor *editor = ex_window_get_editor(EX_WINDOW(window));

    if (!editor)
        ex_window_tell(EX_WINDOW(window),
                       _("Open a campaign first, and then drop pictures and sounds on it"));
    return editor;
}

void ex_window_take_drops(ExWindow *self)
{
    ex_art_dialog_take_drops(GTK_WIDGET(self), find_editor);
}
