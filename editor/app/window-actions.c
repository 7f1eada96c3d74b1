#include "app/art-actions.h"
#include "app/files.h"
#include "app/generate-dialog.h"
#include "app/import-dialog.h"
#include "app/new-dialog.h"
#include "app/partition-dialog.h"
#include "app/places.h"
#include "app/window-private.h"
#include "config.h"
#include "panels/form.h"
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

static void on_folder_chosen(const char *path, gpointer self)
{
    ex_window_open(self, path);
}

static void open_campaign(ExWindow *self)
{
    g_autofree char *folder = ex_places_get_campaigns_folder();

    ex_choose_folder(GTK_WINDOW(self), _("Open a Campaign’s Folder"), folder, on_folder_chosen, self);
}

static void open_example(ExWindow *self)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = ex_places_get_example(&error);

    if (!folder) {
        ex_show_error(GTK_WINDOW(self), _("The Example Cannot Be Copied"), error->message);
        return;
    }
    ex_window_open(self, folder);
    ex_window_tell(self, _("This is your own copy of the example. Press F5 to play it."));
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
    ex_document_undo(self->editor->document);
}

static void redo(ExWindow *self)
{
    ex_document_redo(self->editor->document);
}

static void play(ExWindow *self)
{
    g_autoptr(GError) error = NULL;

    self->editor->difficulty = gtk_drop_down_get_selected(self->difficulty);
    if (self->editor->play)
        ex_editor_stop_playing(self->editor);
    else if (!ex_editor_start_playing(self->editor, &error))
        ex_show_error(GTK_WINDOW(self), _("The Mission Cannot Be Played"), error->message);
    else if (ex_editor_get_world(self->editor)->place->characters->len == 0)
        ex_window_tell(self, _("Nobody is here yet. Stop, and place someone in the Characters mode."));
}

static void generate(ExWindow *self)
{
    gtk_window_present(ex_generate_dialog_new(GTK_WINDOW(self), self->editor));
}

static void find_regions(ExWindow *self)
{
    ex_editor_set_mode(self->editor, &ex_regions_mode);
    gtk_window_present(ex_partition_dialog_new(GTK_WINDOW(self), self->editor));
}

static bool create_mission(const ExNewRequest *request, gpointer data, GError **error)
{
    ExEditor *editor = ((ExWindow *)data)->editor;
    g_autofree char *id =
        ex_starter_add_chapter(editor->document, request->title, request->width, request->height, error);

    if (id)
        ex_editor_open_chapter(editor, id);
    return id != NULL;
}

static void add_mission(ExWindow *self)
{
    gtk_window_present(ex_new_dialog_for_mission(GTK_WINDOW(self), create_mission, self));
}

static void import_map(ExWindow *self)
{
    ex_import_dialog_start(GTK_WINDOW(self), self->editor);
}

static void zoom_in(ExWindow *self)
{
    ex_view_zoom_by(self->editor->view, 1);
}

static void zoom_out(ExWindow *self)
{
    ex_view_zoom_by(self->editor->view, -1);
}

static void zoom_actual(ExWindow *self)
{
    ex_view_zoom_to(self->editor->view, 1);
}

static void zoom_whole(ExWindow *self)
{
    ex_view_show_whole_map(self->editor->view);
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

static bool is_on(ExWindow *self, const char *name)
{
    g_autoptr(GVariant) state = g_action_group_get_action_state(G_ACTION_GROUP(self), name);

    return g_variant_get_boolean(state);
}

void ex_window_apply_overlays(ExWindow *self)
{
    ex_editor_set_overlays(self->editor, (is_on(self, "contours") ? EX_OVERLAY_CONTOURS : 0) |
                                             (is_on(self, "passability") ? EX_OVERLAY_PASSABILITY : 0));
    ex_editor_set_animated(self->editor, is_on(self, "animate"));
    ex_editor_show_weather(self->editor, is_on(self, "weather"));
}

#define NEEDS_MAP_TO_EDIT (EX_NEEDS_MAP | EX_NEEDS_EDITING)

static const ExWindowAction window_actions[] = {
    {"new", N_("_New Campaign…"), EX_MENU_FILE, new_campaign, {"<Control>n"}, .leaves_campaign = true},
    {"open", N_("_Open…"), EX_MENU_FILE, open_campaign, {"<Control>o"}, .leaves_campaign = true},
    {"open-example", N_("Open the _Example"), EX_MENU_FILE, open_example, .leaves_campaign = true},
    {"save", N_("_Save"), EX_MENU_FILE, save, {"<Control>s"}, EX_NEEDS_CAMPAIGN},
    {"close-campaign",
     N_("_Close Campaign"),
     EX_MENU_FILE,
     close_campaign,
     {"<Control>w"},
     EX_NEEDS_CAMPAIGN,
     .leaves_campaign = true},
    {"quit", N_("_Quit"), EX_MENU_FILE, quit, {"<Control>q"}},
    {"undo", N_("_Undo"), EX_MENU_EDIT, undo, {"<Control>z"}, EX_NEEDS_UNDO},
    {"redo", N_("_Redo"), EX_MENU_EDIT, redo, {"<Control><Shift>z", "<Control>y"}, EX_NEEDS_REDO},
    {"play", N_("_Play or Stop"), EX_MENU_CAMPAIGN, play, {"F5"}, EX_NEEDS_MAP},
    {"add-mission", N_("Add _Mission…"), EX_MENU_CAMPAIGN, add_mission, {NULL}, EX_NEEDS_EDITING},
    {"import", N_("_Import Map…"), EX_MENU_CAMPAIGN, import_map, {"<Control>i"}, EX_NEEDS_EDITING},
    {"generate", N_("_Generate Terrain…"), EX_MENU_MAP, generate, {"<Control>g"}, NEEDS_MAP_TO_EDIT},
    {"find-regions", N_("Find _Regions…"), EX_MENU_MAP, find_regions, {"<Control>r"}, NEEDS_MAP_TO_EDIT},
    {"zoom-in", N_("Zoom _In"), EX_MENU_VIEW, zoom_in, {"<Control>plus", "<Control>equal"}, EX_NEEDS_MAP},
    {"zoom-out", N_("Zoom _Out"), EX_MENU_VIEW, zoom_out, {"<Control>minus"}, EX_NEEDS_MAP},
    {"zoom-actual", N_("_Actual Size"), EX_MENU_VIEW, zoom_actual, {"<Control>0"}, EX_NEEDS_MAP},
    {"zoom-whole", N_("Whole _Map"), EX_MENU_VIEW, zoom_whole, {"<Control>9"}, EX_NEEDS_MAP},
    {"contours",
     N_("Con_tours"),
     EX_MENU_VIEW,
     ex_window_apply_overlays,
     {"F6"},
     NEEDS_MAP_TO_EDIT,
     .is_switch = true},
    {"passability",
     N_("What _Blocks Walking"),
     EX_MENU_VIEW,
     ex_window_apply_overlays,
     {"F7"},
     NEEDS_MAP_TO_EDIT,
     .is_switch = true},
    {"animate",
     N_("Animate _Water and Ground"),
     EX_MENU_VIEW,
     ex_window_apply_overlays,
     {"F8"},
     NEEDS_MAP_TO_EDIT,
     .is_switch = true},
    {"weather",
     N_("Weather and _Light"),
     EX_MENU_VIEW,
     ex_window_apply_overlays,
     {"F9"},
     NEEDS_MAP_TO_EDIT,
     .is_switch = true,
     .starts_on = true},
    {"about", N_("_About Exodus Studio"), EX_MENU_HELP, about},
    {0},
};

const ExWindowAction *const ex_action_tables[] = {
    window_actions,
    ex_problems_actions,
    ex_art_actions,
    NULL,
};

#define ACTION_KEY "ex-action"

static void on_activate(GSimpleAction *simple, GVariant *parameter, ExWindow *self)
{
    const ExWindowAction *action = g_object_get_data(G_OBJECT(simple), ACTION_KEY);

    /* What is being typed or dragged becomes a step of its own first. */
    if (self->editor) {
        ex_form_commit_typing(GTK_WINDOW(self));
        ex_editor_settle(self->editor);
    }
    if (action->is_switch)
        g_simple_action_set_state(simple, g_variant_new_boolean(!is_on(self, action->name)));
    if (action->leaves_campaign)
        ex_window_ask_then(self, action->run);
    else
        action->run(self);
}

static void on_open_recent(GSimpleAction *action, GVariant *folder, gpointer self)
{
    ex_window_open(self, g_variant_get_bytestring(folder));
}

void ex_window_add_actions(ExWindow *self)
{
    GtkApplication *application = GTK_APPLICATION(g_application_get_default());

    g_action_map_add_action_entries(G_ACTION_MAP(self), &(GActionEntry){"open-recent", on_open_recent, "ay"},
                                    1, self);
    EX_FOREACH_ACTION (action) {
        g_autoptr(GSimpleAction) simple = g_simple_action_new_stateful(
            action->name, NULL, action->is_switch ? g_variant_new_boolean(action->starts_on) : NULL);
        g_autofree char *detailed = g_strconcat("win.", action->name, NULL);

        g_object_set_data(G_OBJECT(simple), ACTION_KEY, (gpointer)action);
        g_signal_connect(simple, "activate", G_CALLBACK(on_activate), self);
        g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(simple));
        gtk_application_set_accels_for_action(application, detailed, action->keys);
    }
}

void ex_window_update_actions(ExWindow *self)
{
    const ExEditor *editor = self->editor;
    const bool editing = editor && !editor->play;
    const ExNeeds met = (editor ? EX_NEEDS_CAMPAIGN : 0) | (editor && editor->terrain ? EX_NEEDS_MAP : 0) |
                        (editing ? EX_NEEDS_EDITING : 0) |
                        (editing && ex_document_get_undo_label(editor->document) ? EX_NEEDS_UNDO : 0) |
                        (editing && ex_document_get_redo_label(editor->document) ? EX_NEEDS_REDO : 0);

    EX_FOREACH_ACTION (action)
        g_simple_action_set_enabled(
            G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), action->name)),
            (action->needs & ~met) == 0);
}
