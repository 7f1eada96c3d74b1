/* The actions of the clipboard, the selected area and the mirror. */
#include "app/actions.h"
#include "modes/clipboard.h"
#include "modes/painting.h"
#include "modes/replace.h"
#include "modes/scene-commands.h"
#include "modes/selection.h"
#include "modes/triggers.h"

typedef void (*Command)(ExEditor *editor);

/* The widget with the keyboard may have its own use for the clipboard, as a list of blocks has. */
static void run_by_mode(ExWindow *self, const char *action, Command in_scenes, Command in_triggers,
                        Command usual)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    ExEditor *editor = ex_window_get_editor(self);
    const ExMode *mode = editor->current->mode;

    if (!focus || !gtk_widget_activate_action(focus, action, NULL))
        (mode == &ex_scenes_mode ? in_scenes : mode == &ex_triggers_mode ? in_triggers : usual)(editor);
}

static void cut(ExWindow *self)
{
    run_by_mode(self, "focused.cut", ex_scenes_cut, ex_triggers_cut, ex_clipboard_cut);
}

static void copy(ExWindow *self)
{
    run_by_mode(self, "focused.copy", ex_scenes_copy, ex_triggers_copy, ex_clipboard_copy);
}

static void paste(ExWindow *self)
{
    run_by_mode(self, "focused.paste", ex_scenes_paste, ex_triggers_paste, ex_clipboard_paste);
}

static void duplicate(ExWindow *self)
{
    run_by_mode(self, "focused.duplicate", ex_scenes_duplicate, ex_triggers_duplicate,
                ex_clipboard_duplicate);
}

static void select_all(ExWindow *self)
{
    ExEditor *editor = ex_window_get_editor(self);

    if (editor->current->mode->selects_characters)
        ex_selection_take_all(editor);
    else
        (editor->current->mode == &ex_scenes_mode ? ex_scenes_choose_all : ex_select_all)(editor);
}

static void select_none(ExWindow *self)
{
    ex_selection_clear(ex_window_get_editor(self));
    ex_select_none(ex_window_get_editor(self));
}

static void invert_selection(ExWindow *self)
{
    ex_select_invert(ex_window_get_editor(self));
}

static void save_stamp(ExWindow *self)
{
    ExEditor *editor = ex_window_get_editor(self);

    if (ex_clipboard_save_stamp(editor, ""))
        ex_editor_set_mode(editor, &ex_select_mode);
}

static void replace_ground(ExWindow *self)
{
    ex_replace_open(ex_window_get_editor(self));
}

static void next_mirror(ExWindow *self)
{
    ExEditor *editor = ex_window_get_editor(self);

    ex_painting_set_mirror(editor, (ex_painting_get_stencil(editor).mirror + 1) % EX_N_MIRRORS);
}

#define NEEDS (EX_NEEDS_MAP | EX_NEEDS_EDITING)

const ExWindowAction ex_area_actions[] = {
    {"cut", N_("Cu_t"), EX_MENU_EDIT, cut, {"<Control>x"}, NEEDS, .yields_to_text = true},
    {"copy", N_("_Copy"), EX_MENU_EDIT, copy, {"<Control>c"}, NEEDS, .yields_to_text = true},
    {"paste", N_("_Paste"), EX_MENU_EDIT, paste, {"<Control>v"}, NEEDS, .yields_to_text = true},
    {"duplicate", N_("_Duplicate"), EX_MENU_EDIT, duplicate, {"<Control>d"}, NEEDS},
    {"select-all",
     N_("Select _All"),
     EX_MENU_EDIT,
     select_all,
     {"<Control>a"},
     NEEDS,
     .yields_to_text = true},
    {"select-none",
     N_("Select _None"),
     EX_MENU_EDIT,
     select_none,
     {"<Control><Shift>a"},
     NEEDS,
     .yields_to_text = true},
    {"invert-selection", N_("_Invert Selection"), EX_MENU_EDIT, invert_selection, {"<Control><Alt>i"}, NEEDS},
    {"save-stamp", N_("Save Selection as _Stamp"), EX_MENU_EDIT, save_stamp, {NULL}, NEEDS},
    {"replace-ground", N_("Find and Re_place Ground"), EX_MENU_MAP, replace_ground, {"<Control>h"}, NEEDS},
    {"next-mirror", N_("Next _Mirror"), EX_MENU_MAP, next_mirror, {"<Control>m"}, NEEDS},
    {0},
};
