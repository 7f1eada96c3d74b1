#include "app/inquiry-actions.h"

#include "app/window-private.h"
#include "modes/inquiry.h"
#include "modes/triggers.h"

static void toggle_break(ExWindow *self)
{
    ExEditor *editor = self->editor;
    ExInquiry *inquiry = ex_editor_get_inquiry(editor);
    const ExTrigger *open = editor->current->mode == &ex_triggers_mode ? ex_triggers_get_open(editor) : NULL;
    const char *trigger = open ? open->id : editor->play ? inquiry->trigger : NULL;

    if (trigger)
        ex_inquiry_set_break(inquiry, trigger, !ex_inquiry_breaks_on(inquiry, trigger));
    else
        ex_window_tell(self, _("Choose a trigger first"));
}

static void clear_breaks(ExWindow *self)
{
    ex_inquiry_clear_breaks(ex_editor_get_inquiry(self->editor));
}

const ExWindowAction ex_inquiry_actions[] = {
    {"toggle-break",
     N_("Set or Clear a Brea_k on the Trigger"),
     EX_MENU_PLAY,
     toggle_break,
     {"<Control>F9"},
     EX_NEEDS_MAP},
    {"clear-breaks", N_("Clear All Breaks"), EX_MENU_PLAY, clear_breaks, {NULL}, EX_NEEDS_CAMPAIGN},
    {0},
};
