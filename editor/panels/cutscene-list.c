/* The mission's cutscenes, and the settings of the one that is being staged. */
#include "document/cutscenes.h"
#include "modes/choice.h"
#include "modes/play-from.h"
#include "modes/requests.h"
#include "modes/scene-commands.h"
#include "modes/scenes.h"
#include "panels/roster.h"
#include "panels/scenes.h"

static guint count_cutscenes(ExEditor *editor, gpointer data)
{
    return editor->terrain ? ex_editor_get_mission(editor)->cutscenes->len : 0;
}

static const ExCutscene *get_cutscene(ExEditor *editor, guint index)
{
    return g_ptr_array_index(ex_editor_get_mission(editor)->cutscenes, index);
}

static bool is_chapter(ExEditor *editor, const ExCutscene *cutscene)
{
    return g_strcmp0(ex_editor_get_mission(editor)->plays, cutscene->id) == 0;
}

static void fill_row(ExEditor *editor, guint index, ExRosterRow *row, gpointer data)
{
    const ExCutscene *cutscene = get_cutscene(editor, index);
    const guint count = cutscene->scenes->len;

    row->title = g_strdup(cutscene->name ? cutscene->name : cutscene->id);
    row->detail = g_strdup_printf(is_chapter(editor, cutscene)
                                      ? ngettext("This chapter · %u scene", "This chapter · %u scenes", count)
                                      : ngettext("%u scene", "%u scenes", count),
                                  count);
    row->icon = "ex-cutscene-symbolic";
}

static bool is_current(ExEditor *editor, guint index, gpointer data)
{
    return get_cutscene(editor, index) == ex_scenes_get_cutscene(editor);
}

static void select_cutscene(ExEditor *editor, const guint *indexes, guint count, gpointer data)
{
    ex_scenes_open(editor, get_cutscene(editor, *indexes)->id);
}

static void open_cutscene(ExEditor *editor, guint index, gpointer data)
{
    select_cutscene(editor, &index, 1, data);
    gtk_widget_grab_focus(GTK_WIDGET(editor->view));
}

static const ExRosterClass roster_class = {
    N_("List of Cutscenes"),
    NULL,
    N_("Add a cutscene, or drag a character to where it should walk."),
    .count = count_cutscenes,
    .fill = fill_row,
    .is_selected = is_current,
    .select = select_cutscene,
    .activate = open_cutscene,
};

static void rename_cutscene(ExEditor *editor)
{
    g_autofree char *address = ex_scenes_dup_address(editor);

    ex_editor_rename(editor, address);
}

static void duplicate_cutscene(ExEditor *editor)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *id =
        ex_edit_duplicate_cutscene(editor->document, editor->chapter, ex_scenes_get_cutscene(editor), &error);

    ex_editor_report(editor, error);
    if (id)
        ex_scenes_open(editor, id);
}

static void move_cutscene(ExEditor *editor, int by)
{
    g_autofree char *address = ex_scenes_dup_address(editor);
    guint index = 0;

    g_ptr_array_find(ex_editor_get_mission(editor)->cutscenes, ex_scenes_get_cutscene(editor), &index);
    ex_document_move(editor->document, address, (guint)MAX((int)index + by, 0), NULL);
}

static void move_up(ExEditor *editor)
{
    move_cutscene(editor, -1);
}

static void move_down(ExEditor *editor)
{
    move_cutscene(editor, 1);
}

static void delete_cutscene(ExEditor *editor)
{
    g_autofree char *address = ex_scenes_dup_address(editor);

    ex_editor_delete(editor, address);
}

static void play_from_cutscene(ExEditor *editor)
{
    ex_editor_play_from_scene(editor, ex_scenes_get_cutscene(editor)->id, 0);
}

static GtkWidget *make_menu_button(ExEditor *editor)
{
    static const struct {
        const char *label, *name;
        void (*run)(ExEditor *editor);
    } items[] = {
        {N_("_Rename Cutscene…"), "rename", rename_cutscene},
        {N_("_Duplicate Cutscene"), "duplicate", duplicate_cutscene},
        {N_("Move Cutscene _Up"), "up", move_up},
        {N_("Move Cutscene Do_wn"), "down", move_down},
        {N_("De_lete Cutscene"), "delete", delete_cutscene},
        {N_("Play the _Game from This Cutscene"), "play", play_from_cutscene},
    };
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_autoptr(GMenu) menu = g_menu_new();

    for (size_t i = 0; i < G_N_ELEMENTS(items); i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(items[i].name, NULL);
        g_autofree char *name = g_strconcat("cutscene.", items[i].name, NULL);

        g_signal_connect_object(action, "activate", G_CALLBACK(items[i].run), editor, G_CONNECT_SWAPPED);
        g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
        g_menu_append(menu, _(items[i].label), name);
    }

    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "menu-model",
                                     menu, "has-frame", FALSE, NULL);
    gtk_widget_insert_action_group(button, "cutscene", G_ACTION_GROUP(group));
    ex_widget_set_label(button, _("Cutscene Menu"));
    return button;
}

typedef struct {
    ExPanel panel;
    GtkWidget *menu;
} List;

static void update_list(ExPanel *panel, ExEditorChanges changes)
{
    ExEditor *editor = panel->editor;

    gtk_widget_set_sensitive(panel->widget, !editor->play && editor->terrain);
    gtk_widget_set_sensitive(((List *)panel)->menu, ex_scenes_get_cutscene(editor) &&
                                                        ex_editor_is_editable(editor, &ex_scenes_mode));
}

GtkWidget *ex_cutscene_list_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    GtkWidget *section = ex_panel_make_section(_("Cutscenes"), &heading);
    List *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update_list});

    g_signal_connect_swapped(
        ex_roster_add_button(heading, "list-add-symbolic", _("Add a Cutscene to This Mission")), "clicked",
        G_CALLBACK(ex_scenes_add_cutscene), editor);
    self->menu = make_menu_button(editor);
    gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(heading))), self->menu);
    gtk_box_append(GTK_BOX(section), ex_roster_get_widget(ex_roster_new(editor, &roster_class, NULL)));
    return ex_panel_start(&self->panel);
}

typedef struct {
    ExPanel panel;
    ExForm *form;
    GtkCheckButton *is_chapter;
    GtkLabel *note;
    GtkButton *cue;
} Settings;

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer editor)
{
    g_autofree char *address = ex_scenes_dup_address(editor);

    if (address)
        ex_panel_set_field(editor, address, field, value, burst);
}

static void on_chapter_toggled(Settings *self)
{
    ExEditor *editor = self->panel.editor;
    g_autoptr(GError) error = NULL;

    if (self->panel.updating)
        return;
    ex_edit_set_plays(
        editor->document, editor->chapter,
        gtk_check_button_get_active(self->is_chapter) ? ex_scenes_get_cutscene(editor)->id : NULL, &error);
    ex_editor_report(editor, error);
}

static void on_cue_clicked(ExEditor *editor)
{
    const ExCutscene *cutscene = ex_scenes_get_cutscene(editor);
    const ExTrigger *cue = ex_mission_find_cue(ex_editor_get_mission(editor), cutscene->id);
    g_autofree char *address =
        cue ? g_strdup_printf("missions/%s/triggers/%s", editor->chapter, cue->id) : NULL;
    g_autoptr(GError) error = NULL;

    if (address)
        ex_editor_reveal(editor, address);
    else
        ex_edit_cue_cutscene(editor->document, editor->book, editor->chapter, cutscene, &error);
    ex_editor_report(editor, error);
}

static void update_settings(ExPanel *panel, ExEditorChanges changes)
{
    Settings *self = (Settings *)panel;
    ExEditor *editor = panel->editor;

    gtk_widget_set_sensitive(panel->widget, ex_editor_is_editable(editor, &ex_scenes_mode));
    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_SELECTION | EX_CHANGED_TOOL)))
        return;

    const ExCutscene *cutscene = ex_scenes_get_cutscene(editor);
    gtk_widget_set_visible(panel->widget, cutscene && ex_scenes_get_chosen(editor) == 0);
    if (!cutscene)
        return;

    const ExTrigger *cue = ex_mission_find_cue(ex_editor_get_mission(editor), cutscene->id);
    g_autofree char *cued =
        cue ? g_strdup_printf(_("The trigger “%s” plays it."), cue->name ? cue->name : cue->id) : NULL;
    const char *note = cue ? cued : _("No trigger plays it yet.");
    ex_form_show(self->form, &ex_cutscene_record, cutscene, NULL);
    gtk_check_button_set_active(self->is_chapter, is_chapter(editor, cutscene));
    ex_scenes_show_note(self->note, is_chapter(editor, cutscene) ? NULL : note);
    gtk_button_set_label(self->cue, cue ? _("Go to the Trigger") : _("Play It When the Mission Starts"));
    gtk_widget_set_visible(GTK_WIDGET(self->cue), !is_chapter(editor, cutscene));
}

GtkWidget *ex_cutscene_inspector_new(ExEditor *editor)
{
    GtkWidget *section = ex_panel_make_section(_("Cutscene"), NULL);
    Settings *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update_settings});

    self->form = ex_form_new(editor->campaign, on_edited, editor);
    self->is_chapter = GTK_CHECK_BUTTON(gtk_check_button_new_with_label(_("The chapter is this cutscene")));
    self->cue = GTK_BUTTON(gtk_button_new());
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->is_chapter),
                                _("It plays as the chapter starts, and the chapter ends with it."));
    g_signal_connect_swapped(self->is_chapter, "toggled", G_CALLBACK(on_chapter_toggled), self);
    g_signal_connect_swapped(self->cue, "clicked", G_CALLBACK(on_cue_clicked), editor);
    gtk_box_append(GTK_BOX(section), GTK_WIDGET(self->is_chapter));
    self->note = ex_scenes_add_note(section, "dim-label");
    gtk_box_append(GTK_BOX(section), GTK_WIDGET(self->cue));
    gtk_box_append(GTK_BOX(section), ex_form_get_widget(self->form));
    return ex_panel_start(&self->panel);
}
