#include "app/settings-actions.h"

#include "app/resize-dialog.h"
#include "app/settings-window.h"
#include "app/window-private.h"
#include "document/chapters.h"
#include "modes/opening-view.h"
#include "modes/requests.h"

static void show_settings(ExWindow *self)
{
    ex_settings_window_present(GTK_WINDOW(self), self->editor, "mission");
}

static void show_campaign_settings(ExWindow *self)
{
    ex_settings_window_present(GTK_WINDOW(self), self->editor, "campaign");
}

static void resize_map(ExWindow *self)
{
    gtk_window_present(ex_resize_dialog_new(GTK_WINDOW(self), self->editor));
}

static void set_opening_view(ExWindow *self)
{
    ex_opening_view_take_current(self->editor);
    ex_window_tell(self, _("The mission now opens on this view"));
}

static void rename_chapter(ExWindow *self)
{
    g_autofree char *address = ex_address_of_mission(self->editor->chapter);

    ex_editor_rename(self->editor, address);
}

static void duplicate(ExEditor *editor, bool copies_map)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *id =
        ex_edit_duplicate_chapter(editor->document, editor->chapter, NULL, copies_map, &error);

    if (id)
        ex_editor_tell(editor, copies_map ? _("This is the copy, on a map of its own")
                                          : _("This is the copy. It shares its map with the original."));
    ex_editor_report(editor, error);
}

static void duplicate_chapter(ExWindow *self)
{
    duplicate(self->editor, false);
}

static void duplicate_chapter_and_map(ExWindow *self)
{
    duplicate(self->editor, true);
}

static void move(ExEditor *editor, int by)
{
    g_autoptr(GError) error = NULL;
    guint index = 0;

    if (editor->chapter && g_ptr_array_find_with_equal_func(editor->campaign->manifest->chapters,
                                                            editor->chapter, g_str_equal, &index))
        ex_edit_move_chapter(editor->document, editor->chapter, (guint)MAX((int)index + by, 0), &error);
    ex_editor_report(editor, error);
}

static void move_chapter_up(ExWindow *self)
{
    move(self->editor, -1);
}

static void move_chapter_down(ExWindow *self)
{
    move(self->editor, 1);
}

static void delete_chapter(ExWindow *self)
{
    ExEditor *editor = self->editor;
    g_autoptr(GError) error = NULL;

    if (!editor->chapter)
        return;

    g_autofree char *message =
        g_strdup_printf(ex_chapter_owns_map(editor->campaign, editor->chapter)
                            ? _("“%s” and its map are deleted. Ctrl+Z brings them back.")
                            : _("“%s” is deleted. Ctrl+Z brings it back."),
                        ex_chapter_get_label(editor->campaign, editor->chapter));
    if (ex_edit_delete_chapter(editor->document, editor->chapter, &error))
        ex_window_tell(self, message);
    ex_editor_report(editor, error);
}

#define NEEDS_CHAPTER (EX_NEEDS_MAP | EX_NEEDS_EDITING)

const ExWindowAction ex_settings_actions[] = {
    {"settings", N_("_Settings…"), EX_MENU_CAMPAIGN, show_settings, {"<Control>comma"}, EX_NEEDS_CAMPAIGN},
    {"campaign-settings",
     N_("Campai_gn Settings…"),
     EX_MENU_CAMPAIGN,
     show_campaign_settings,
     {NULL},
     EX_NEEDS_CAMPAIGN},
    {"resize-map", N_("Resi_ze Map…"), EX_MENU_MAP, resize_map, {NULL}, NEEDS_CHAPTER},
    {"set-opening-view",
     N_("_Open the Mission on This View"),
     EX_MENU_MAP,
     set_opening_view,
     {NULL},
     NEEDS_CHAPTER},
    {0},
};

const ExWindowAction ex_chapter_actions[] = {
    {"rename-chapter",
     N_("_Rename Chapter…"),
     EX_MENU_CAMPAIGN,
     rename_chapter,
     {NULL},
     NEEDS_CHAPTER,
     .submenu = N_("Chapter")},
    {"duplicate-chapter",
     N_("_Duplicate Chapter"),
     EX_MENU_CAMPAIGN,
     duplicate_chapter,
     {NULL},
     NEEDS_CHAPTER},
    {"duplicate-chapter-and-map",
     N_("Duplicate Chapter and _Map"),
     EX_MENU_CAMPAIGN,
     duplicate_chapter_and_map,
     {NULL},
     NEEDS_CHAPTER},
    {"move-chapter-up",
     N_("Move Chapter _Up"),
     EX_MENU_CAMPAIGN,
     move_chapter_up,
     {"<Control><Shift>Page_Up"},
     EX_NEEDS_EDITING},
    {"move-chapter-down",
     N_("Move Chapter Do_wn"),
     EX_MENU_CAMPAIGN,
     move_chapter_down,
     {"<Control><Shift>Page_Down"},
     EX_NEEDS_EDITING},
    {"delete-chapter", N_("De_lete Chapter"), EX_MENU_CAMPAIGN, delete_chapter, {NULL}, EX_NEEDS_EDITING},
    {0},
};
