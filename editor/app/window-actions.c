#include "app/art-actions.h"
#include "app/aside-actions.h"
#include "app/briefing-window.h"
#include "app/command-palette.h"
#include "app/examples.h"
#include "app/export-dialog.h"
#include "app/files.h"
#include "app/generate-dialog.h"
#include "app/import-dialog.h"
#include "app/inquiry-actions.h"
#include "app/menus-window.h"
#include "app/new-dialog.h"
#include "app/overlay-actions.h"
#include "app/partition-dialog.h"
#include "app/places.h"
#include "app/play-actions.h"
#include "app/play-from-actions.h"
#include "app/playthroughs-window.h"
#include "app/recording-actions.h"
#include "app/screenplay-actions.h"
#include "app/script-actions.h"
#include "app/settings-actions.h"
#include "app/shortcuts-window.h"
#include "app/translations-window.h"
#include "app/type-actions.h"
#include "app/view-actions.h"
#include "app/window-private.h"
#include "base/package.h"
#include "base/program.h"
#include "config.h"
#include "document/chapters.h"
#include "document/cutscenes.h"
#include "modes/aside.h"
#include "modes/job.h"
#include "modes/patches.h"
#include "player/toolkit.h"
#include "terrain/starter.h"

static bool create_campaign(const ExNewRequest *request, gpointer self, GError **error)
{
    ExDocument *document =
        ex_starter_create_blank(request->folder, request->title, request->width, request->height, error);

    if (document)
        ex_window_set_document(self, document);
    return document != NULL;
}

static void new_campaign(ExWindow *self)
{
    gtk_window_present(ex_new_dialog_for_campaign(GTK_WINDOW(self), create_campaign, self));
}

static void on_campaign_chosen(const char *path, gpointer self)
{
    ex_window_open(self, path);
}

static void open_campaign(ExWindow *self)
{
    g_autofree char *folder = ex_places_get_campaigns_folder();

    ex_choose_folder(GTK_WINDOW(self), _("Open a Campaign’s Folder"), folder, on_campaign_chosen, self);
}

static void open_package(ExWindow *self)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();

    gtk_file_filter_set_name(filter, _("Packages"));
    gtk_file_filter_add_pattern(filter, "*" EX_PACKAGE_EXTENSION);
    ex_choose_file(GTK_WINDOW(self), _("Open a Package"), filter, on_campaign_chosen, self);
}

static void open_game(ExWindow *self)
{
    g_autofree char *folder = ex_program_data_path(EX_GAME_CAMPAIGN);

    ex_window_open_copy(self, folder);
}

static void open_example(ExWindow *self)
{
    g_autofree char *folder = ex_program_data_path(EX_EXAMPLE_CAMPAIGN);

    ex_window_open_copy(self, folder);
}

static void close_campaign(ExWindow *self)
{
    ex_window_set_document(self, NULL);
}

static void save(ExWindow *self)
{
    ex_window_save(self);
}

static void undo(ExWindow *self)
{
    ex_editor_set_test_aside(self->editor);
    ex_document_undo(self->editor->document);
}

static void redo(ExWindow *self)
{
    ex_editor_set_test_aside(self->editor);
    ex_document_redo(self->editor->document);
}

static void show_history(ExWindow *self)
{
    gtk_menu_button_popup(self->history_button);
}

static void generate(ExWindow *self)
{
    ExEditor *editor = self->editor;

    /* Generating the whole map also removes its regions. */
    if (ex_patches_may_edit_map(editor) && ex_editor_may_edit(editor, &ex_tiles_mode) &&
        ex_editor_may_edit(editor, &ex_elevation_mode) && ex_editor_may_edit(editor, &ex_features_mode) &&
        (editor->area || ex_editor_may_edit(editor, &ex_regions_mode)))
        gtk_window_present(ex_generate_dialog_new(GTK_WINDOW(self), editor));
}

static void find_regions(ExWindow *self)
{
    ex_editor_set_mode(self->editor, &ex_regions_mode);
    if (ex_editor_may_edit(self->editor, &ex_regions_mode))
        gtk_window_present(ex_partition_dialog_new(GTK_WINDOW(self), self->editor));
}

static char *add_chapter(ExDocument *document, const ExNewRequest *request, GError **error)
{
    return request->map
               ? ex_edit_add_chapter(document, request->title, request->map, error)
               : ex_starter_add_chapter(document, request->title, request->width, request->height, error);
}

static bool create_mission(const ExNewRequest *request, gpointer data, GError **error)
{
    ExEditor *editor = ((ExWindow *)data)->editor;
    g_autofree char *id = add_chapter(editor->document, request, error);

    if (id)
        ex_editor_open_chapter(editor, id);
    return id != NULL;
}

static void add_mission(ExWindow *self)
{
    gtk_window_present(
        ex_new_dialog_for_mission(GTK_WINDOW(self), self->editor->campaign, false, create_mission, self));
}

static bool create_cutscene(const ExNewRequest *request, gpointer data, GError **error)
{
    ExEditor *editor = ((ExWindow *)data)->editor;

    ex_document_begin(editor->document, _("Add Cutscene"));

    g_autofree char *id = add_chapter(editor->document, request, error);
    g_autofree char *cutscene = id ? ex_edit_add_cutscene(editor->document, id, request->title, error) : NULL;
    if (!ex_document_finish(editor->document,
                            cutscene && ex_edit_set_plays(editor->document, id, cutscene, error)))
        return false;
    ex_editor_open_chapter(editor, id);
    ex_editor_set_mode(editor, &ex_scenes_mode);
    return true;
}

static void add_cutscene(ExWindow *self)
{
    gtk_window_present(
        ex_new_dialog_for_mission(GTK_WINDOW(self), self->editor->campaign, true, create_cutscene, self));
}

static void import_map(ExWindow *self)
{
    ex_import_dialog_start(GTK_WINDOW(self), self->editor);
}

static void show_commands(ExWindow *self)
{
    gtk_window_present(ex_command_palette_new(self));
}

static void show_shortcuts(ExWindow *self)
{
    gtk_window_present(ex_shortcuts_window_new(self));
}

static void about(ExWindow *self)
{
    adw_show_about_window(GTK_WINDOW(self), "application-name", _("Exodus Studio"), "application-icon",
                          EX_APPLICATION_ID, "version", EX_VERSION, "comments",
                          _("A map and mission editor with the game inside it."), "license-type",
                          GTK_LICENSE_GPL_3_0, NULL);
}

static void quit(ExWindow *self)
{
    gtk_window_close(GTK_WINDOW(self));
}

#define NEEDS_MAP_TO_EDIT (EX_NEEDS_MAP | EX_NEEDS_EDITING)

static const ExWindowAction window_actions[] = {
    {"new", N_("_New Campaign…"), EX_MENU_FILE, new_campaign, {"<Control>n"}, .leaves_campaign = true},
    {"open", N_("_Open…"), EX_MENU_FILE, open_campaign, {"<Control>o"}, .leaves_campaign = true},
    {"open-package",
     N_("Open a _Package…"),
     EX_MENU_FILE,
     open_package,
     {"<Control><Shift>o"},
     .leaves_campaign = true},
    {"open-game", N_("Open the _Game"), EX_MENU_FILE, open_game, .leaves_campaign = true},
    {"open-example", N_("Open the _Example"), EX_MENU_FILE, open_example, .leaves_campaign = true},
    {"more-examples", N_("More Ex_amples…"), EX_MENU_FILE, ex_examples_dialog_present,
     .leaves_campaign = true},
    {"save", N_("_Save"), EX_MENU_FILE, save, {"<Control>s"}, EX_NEEDS_CAMPAIGN, .starts_section = true},
    {"export",
     N_("Expor_t…"),
     EX_MENU_FILE,
     ex_export_dialog_present,
     {"<Control><Shift>e"},
     EX_NEEDS_EDITING},
    {"close-campaign",
     N_("_Close Campaign"),
     EX_MENU_FILE,
     close_campaign,
     {"<Control>w"},
     EX_NEEDS_CAMPAIGN,
     .leaves_campaign = true},
    {"undo", N_("_Undo"), EX_MENU_EDIT, undo, {"<Control>z"}, EX_NEEDS_UNDO},
    {"redo", N_("_Redo"), EX_MENU_EDIT, redo, {"<Control><Shift>z", "<Control>y"}, EX_NEEDS_REDO},
    {"history", N_("Undo _History"), EX_MENU_EDIT, show_history, {"<Control><Shift>h"}, EX_NEEDS_EDITING},
    {"add-mission",
     N_("Add _Mission…"),
     EX_MENU_CAMPAIGN,
     add_mission,
     {NULL},
     EX_NEEDS_EDITING,
     .starts_section = true},
    {"add-cutscene", N_("Add C_utscene…"), EX_MENU_CAMPAIGN, add_cutscene, {NULL}, EX_NEEDS_EDITING},
    {"import", N_("_Import Map…"), EX_MENU_CAMPAIGN, import_map, {"<Control>i"}, EX_NEEDS_EDITING},
    {"generate", N_("_Generate Terrain…"), EX_MENU_MAP, generate, {"<Control>g"}, NEEDS_MAP_TO_EDIT},
    {"find-regions", N_("Find _Regions…"), EX_MENU_MAP, find_regions, {"<Control>r"}, NEEDS_MAP_TO_EDIT},
    {0},
};

/* These end their menus. */
static const ExWindowAction last_actions[] = {
    {"quit", N_("_Quit"), EX_MENU_FILE, quit, {"<Control>q"}},
    {"command-palette", N_("Command _Palette…"), EX_MENU_HELP, show_commands, {"<Control><Shift>p"}},
    {"shortcuts", N_("_Keyboard Shortcuts"), EX_MENU_HELP, show_shortcuts, {"<Control>question"}},
    {"about", N_("_About Exodus Studio"), EX_MENU_HELP, about, .starts_section = true},
    {0},
};

/* clang-format off */
const ExWindowAction *const ex_core_action_tables[] = {
    window_actions,
    ex_play_actions,
    ex_play_from_actions,
    ex_aside_actions,
    ex_inquiry_actions,
    ex_overlay_actions,
    ex_playthrough_actions,
    ex_recording_actions,
    ex_area_actions,
    ex_chapter_actions,
    ex_settings_actions,
    ex_briefing_actions,
    ex_menus_actions,
    ex_problems_actions,
    ex_type_actions,
    ex_art_actions,
    ex_screenplay_actions,
    ex_script_actions,
    ex_translation_actions,
    ex_view_actions,
    last_actions,
    NULL,
};
/* clang-format on */
