#include "document/chapters.h"
#include "modes/choice.h"
#include "player/parts.h"
#include "roleplay/runtime/tiles.h"
#include "roleplay/window/exits-mode.h"

typedef struct {
    ExPanel panel;
    GtkLabel *summary;
    GtkWidget *choose, *go;
} ExitPanel;

static const ExRoleplayExit *get_chosen(ExEditor *editor)
{
    ExLocation location;

    return ex_editor_locate_chosen(editor, &location) && location.record == &ex_roleplay_exit_record
               ? location.data
               : NULL;
}

static bool find_arrival(ExEditor *editor, const ExRoleplayExit *exit, ExRect *area)
{
    return exit && exit->to &&
           ex_roleplay_find_arrival(editor->campaign, editor->chapter, exit->to, exit->arrival, area, NULL);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    const ExitPanel *self = (ExitPanel *)panel;
    ExEditor *editor = panel->editor;

    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_SELECTION | EX_CHANGED_LAYERS | EX_CHANGED_PLAYING)))
        return;

    const ExRoleplayExit *exit = get_chosen(editor);
    ExRect area = {0};
    const bool leads = find_arrival(editor, exit, &area);
    g_autofree char *summary =
        /* Translators: a chapter, and a tile of its map. */
        leads ? g_strdup_printf(_("%s, at %d, %d"), ex_chapter_get_label(editor->campaign, exit->to), area.x,
                                area.y)
              : g_strdup(exit ? _("Nowhere yet") : _("Add an exit, or select one."));
    ex_label_set_text(self->summary, summary);
    ex_part_set_style(self->choose, "suggested-action", exit && !leads);
    gtk_widget_set_sensitive(self->choose, exit && ex_editor_is_editable(editor, &ex_roleplay_exits_mode));
    gtk_widget_set_sensitive(self->go, leads && !editor->play);
}

static void on_choose_clicked(const ExitPanel *self)
{
    const ExRoleplayExit *exit = get_chosen(self->panel.editor);

    if (exit)
        ex_roleplay_exit_dialog_start(GTK_WINDOW(gtk_widget_get_root(self->panel.widget)), self->panel.editor,
                                      exit->id);
}

static void on_go_clicked(const ExitPanel *self)
{
    ExEditor *editor = self->panel.editor;
    const ExRoleplayExit *exit = get_chosen(editor);
    ExRect area;

    if (!find_arrival(editor, exit, &area))
        return;

    const ExMission *there = ex_campaign_find(editor->campaign, &ex_mission_record, exit->to, NULL);
    const GPtrArray *exits = ex_roleplay_tiles_get(there)->exits;
    g_autofree char *mission = ex_address_of_mission(exit->to);
    ex_editor_open_chapter(editor, exit->to);
    if (editor->terrain)
        ex_editor_bring_into_view(editor, area);
    for (guint i = 0; editor->terrain && i < exits->len; i++) {
        const ExRoleplayExit *back = g_ptr_array_index(exits, i);
        g_autofree char *address = g_strjoin("/", mission, "exits", back->id, NULL);

        if (ex_rect_covers(back->area, area))
            ex_editor_choose(editor, address);
    }
}

GtkWidget *ex_roleplay_exit_panel_new(ExEditor *editor)
{
    GtkWidget *section = ex_panel_make_section(_("Where It Leads"), NULL);
    ExitPanel *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update});

    self->summary = ex_part_add_line(section, NULL, "dim-label");

    GtkWidget *row = ex_part_add_box(section, GTK_ORIENTATION_HORIZONTAL, 6, NULL);
    gtk_box_set_homogeneous(GTK_BOX(row), TRUE);
    self->choose = ex_part_add_button(row, _("Choose…"), _("Pick the place on a picture of the other map"),
                                      G_CALLBACK(on_choose_clicked), self);
    self->go = ex_part_add_button(row, _("Go There"), _("Open the chapter at its other end"),
                                  G_CALLBACK(on_go_clicked), self);
    return ex_panel_start(&self->panel);
}
