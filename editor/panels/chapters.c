/* The campaign's chapters, in the order of play, each with the maps that it goes on to, and the camp that
 * first follows it. */
#include "document/chapters.h"
#include "document/front.h"
#include "modes/scenes.h"
#include "panels/panel.h"

enum {
    TALLEST_LIST = 132,
    CAMP_INDENT = 14
};

typedef struct {
    ExPanel panel;
    GtkListBox *list;
    GtkMenuButton *menu;
    uint64_t shown; /* a hash of what the rows say */
} Chapters;

static bool is_cutscene(const ExCampaign *campaign, const char *id)
{
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, id, NULL);

    return mission && mission->plays;
}

static void on_row_activated(Chapters *self, GtkListBoxRow *row)
{
    ExEditor *editor = self->panel.editor;
    const char *id = gtk_widget_get_name(GTK_WIDGET(row));

    if (g_strcmp0(id, editor->chapter) != 0) {
        ex_editor_open_chapter(editor, id);
        /* Any mode but the one that the window starts in has been chosen, and stays. */
        if (editor->current->mode == &ex_tiles_mode && editor->terrain &&
            is_cutscene(editor->campaign, editor->chapter))
            ex_editor_set_mode(editor, &ex_scenes_mode);
    }
    gtk_widget_grab_focus(GTK_WIDGET(editor->view));
}

/* NULL for a chapter that cannot be opened. */
static const char *title_of(const ExCampaign *campaign, const char *id)
{
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, id, NULL);

    if (!mission || !ex_campaign_find(campaign, &ex_map_record, mission->map, NULL))
        return NULL;
    return mission->title ? mission->title : id;
}

static GdkContentProvider *on_drag_prepare(GtkDragSource *source, double x, double y, GtkListBoxRow *row)
{
    return gdk_content_provider_new_typed(GTK_TYPE_LIST_BOX_ROW, row);
}

static void on_drag_begin(GtkDragSource *source, GdkDrag *drag, GtkWidget *row)
{
    g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(row);

    gtk_drag_source_set_icon(source, picture, 0, 0);
}

static gboolean on_drop(GtkDropTarget *target, const GValue *value, double x, double y, Chapters *self)
{
    ExEditor *editor = self->panel.editor;
    GtkListBoxRow *dragged = g_value_get_object(value);
    GtkWidget *under = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(target));
    g_autoptr(GError) error = NULL;

    if (editor->play || gtk_widget_get_parent(GTK_WIDGET(dragged)) != GTK_WIDGET(self->list))
        return FALSE;

    g_autofree char *id = g_strdup(gtk_widget_get_name(GTK_WIDGET(dragged)));
    guint index = 0;
    if (g_ptr_array_find_with_equal_func(editor->campaign->manifest->chapters, gtk_widget_get_name(under),
                                         g_str_equal, &index))
        ex_edit_move_chapter(editor->document, id, index, &error);
    ex_editor_report(editor, error);
    return TRUE;
}

/* The menu's actions are on the open chapter. */
static void on_secondary_click(GtkGesture *click, int n_presses, double x, double y, Chapters *self)
{
    on_row_activated(self, GTK_LIST_BOX_ROW(gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(click))));
    gtk_menu_button_popup(self->menu);
}

static void make_draggable(Chapters *self, GtkWidget *row)
{
    GtkDragSource *source = g_object_new(GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL);
    GtkDropTarget *target = gtk_drop_target_new(GTK_TYPE_LIST_BOX_ROW, GDK_ACTION_MOVE);

    g_signal_connect(source, "prepare", G_CALLBACK(on_drag_prepare), row);
    g_signal_connect(source, "drag-begin", G_CALLBACK(on_drag_begin), row);
    g_signal_connect(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(source));
    gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(target));
}

/* A mission outside the order of play may be one that a chapter leads on to, rather than its camp. */
static const char *get_icon(const ExCampaign *campaign, const char *id)
{
    if (ex_campaign_is_camp(campaign, id) && ex_campaign_find_chapter_before(campaign, id))
        return "ex-buildings-symbolic";
    return is_cutscene(campaign, id) ? "ex-cutscene-symbolic" : "ex-mission-symbolic";
}

static GtkWidget *make_row(Chapters *self, const char *id, const char *title)
{
    GtkBox *content = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", content, "name", id, NULL);
    GtkGesture *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
    const bool is_camp = ex_campaign_is_camp(self->panel.editor->campaign, id);
    const char *icon = get_icon(self->panel.editor->campaign, id);

    gtk_box_append(content, gtk_image_new_from_icon_name(title ? icon : "dialog-warning-symbolic"));
    gtk_box_append(content, g_object_new(GTK_TYPE_LABEL, "label", title ? title : id, "ellipsize",
                                         PANGO_ELLIPSIZE_END, NULL));
    ex_widget_set_accessible_name(row, title ? title : id);
    g_signal_connect(click, "released", G_CALLBACK(on_secondary_click), self);
    gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(click));
    if (is_camp)
        gtk_widget_set_margin_start(GTK_WIDGET(content), CAMP_INDENT);
    else
        make_draggable(self, row);
    return row;
}

static void on_row_selected(GtkListBox *list, GtkWidget *row)
{
    if (row)
        ex_panel_scroll_to(row);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Chapters *self = (Chapters *)panel;
    const ExCampaign *campaign = panel->editor->campaign;
    uint64_t hash = 1;
    guint open = 0;

    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_CHAPTER)))
        return;

    g_autoptr(GPtrArray) ids = ex_campaign_list_chapters_and_camps(campaign);
    for (guint i = 0; i < ids->len; i++)
        hash = ex_hash_text(
            ex_hash_text(ex_hash_mix(hash, ex_campaign_is_camp(campaign, g_ptr_array_index(ids, i))) +
                             g_str_hash(get_icon(campaign, g_ptr_array_index(ids, i))),
                         g_ptr_array_index(ids, i)),
            title_of(campaign, g_ptr_array_index(ids, i)));
    if (hash != self->shown) {
        self->shown = hash;
        ex_widget_remove_children(GTK_WIDGET(self->list));
        for (guint i = 0; i < ids->len; i++)
            gtk_list_box_append(self->list, make_row(self, g_ptr_array_index(ids, i),
                                                     title_of(campaign, g_ptr_array_index(ids, i))));
    }
    if (panel->editor->chapter &&
        g_ptr_array_find_with_equal_func(ids, panel->editor->chapter, g_str_equal, &open))
        gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, (int)open));
    else
        gtk_list_box_select_row(self->list, NULL);
}

static GtkWidget *make_menu_button(void)
{
    static const char *const sections[][3][2] = {
        {{N_("_Rename Chapter…"), "win.rename-chapter"},
         {N_("_Duplicate Chapter"), "win.duplicate-chapter"},
         {N_("Duplicate Chapter and _Map"), "win.duplicate-chapter-and-map"}},
        {{N_("Move Chapter _Up"), "win.move-chapter-up"},
         {N_("Move Chapter Do_wn"), "win.move-chapter-down"}},
        {{N_("De_lete Chapter"), "win.delete-chapter"}},
    };
    g_autoptr(GMenu) menu = g_menu_new();

    for (size_t s = 0; s < G_N_ELEMENTS(sections); s++) {
        g_autoptr(GMenu) section = g_menu_new();

        for (size_t i = 0; i < G_N_ELEMENTS(sections[s]) && sections[s][i][0]; i++)
            g_menu_append(section, _(sections[s][i][0]), sections[s][i][1]);
        g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    }

    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "menu-model",
                                     menu, "has-frame", FALSE, NULL);
    ex_widget_set_label(button, _("Chapter Menu"));
    return button;
}

GtkWidget *ex_chapters_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    GtkWidget *section = ex_panel_make_section(_("Chapters"), &heading);
    Chapters *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update});
    GtkWidget *add = g_object_new(GTK_TYPE_BUTTON, "icon-name", "list-add-symbolic", "action-name",
                                  "win.add-mission", "has-frame", FALSE, NULL);
    GtkWidget *add_cutscene = g_object_new(GTK_TYPE_BUTTON, "icon-name", "ex-cutscene-symbolic",
                                           "action-name", "win.add-cutscene", "has-frame", FALSE, NULL);

    ex_widget_set_label(add_cutscene, _("Add Cutscene"));
    gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(heading))), add_cutscene);
    ex_widget_set_label(add, _("Add Mission"));
    gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(heading))), add);
    self->menu = GTK_MENU_BUTTON(make_menu_button());
    gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(heading))), GTK_WIDGET(self->menu));
    self->list = GTK_LIST_BOX(gtk_list_box_new());
    gtk_widget_add_css_class(GTK_WIDGET(self->list), "navigation-sidebar");
    ex_widget_set_accessible_name(GTK_WIDGET(self->list), _("Chapters"));
    g_signal_connect(self->list, "row-selected", G_CALLBACK(on_row_selected), NULL);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_row_activated), self);
    gtk_box_append(GTK_BOX(section),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height",
                                TALLEST_LIST, NULL));
    return ex_panel_start(&self->panel);
}
