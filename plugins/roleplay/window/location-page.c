#include "roleplay/window/location-page.h"

#include "document/chapters.h"
#include "document/own-types.h"
#include "modes/play-from.h"
#include "panels/field-aids.h"
#include "player/parts.h"
#include "roleplay/editing/adventure-edits.h"
#include "roleplay/editing/adventure-reach.h"
#include "roleplay/hud/adventure-view.h"
#include "roleplay/window/binder.h"
#include "roleplay/window/exit-graph.h"
#include "roleplay/window/part-list.h"
#include "roleplay/window/viewers.h"

#define LOCATION (&ex_roleplay_location_record)
#define PAGE_KEY "ex-roleplay-location-page"
#define PLACE_KEYS "name description background overlay music theme currency buys_at first_visit each_visit"

enum {
    SIDE_WIDTH = 430,
    GRAPH_HEIGHT = 250
};

typedef enum {
    OBJECTS,
    EXITS,
    CHOICES,
    WARES,
    N_LISTS
} List;

static const char *const list_keys[N_LISTS] = {"objects", "exits", "choices", "wares"};

typedef struct {
    ExPanel panel;
    char *current;
    GtkWidget *welcome, *work, *graph, *heading;
    ExRoleplayAdventureView *view;
    GtkStack *tabs;
    ExForm *form;
    GtkCheckButton *starts;
    ExRoleplayPartList *lists[N_LISTS];
} LocationPage;

static const ExRoleplayLocation *get_current(const LocationPage *self)
{
    return ex_campaign_find(self->panel.editor->campaign, LOCATION, self->current, NULL);
}

static void outline_object(gpointer data)
{
    const LocationPage *self = data;
    const bool is_shown = g_strcmp0(gtk_stack_get_visible_child_name(self->tabs), list_keys[OBJECTS]) == 0;
    g_autofree char *object = is_shown ? ex_roleplay_part_list_dup_chosen(self->lists[OBJECTS]) : NULL;

    ex_roleplay_adventure_view_select_object(self->view, object);
}

static void show_start(const LocationPage *self)
{
    ExEditor *editor = self->panel.editor;
    const ExMission *mission = ex_editor_get_mission(editor);
    const ExRoleplayAdventureStart *start =
        mission ? ex_component_get(&ex_roleplay_adventure_start, mission) : NULL;

    gtk_widget_set_visible(GTK_WIDGET(self->starts), start != NULL);
    if (!start)
        return;

    g_autofree char *label = g_strdup_printf(_("The chapter “%s” starts here"),
                                             ex_chapter_get_label(editor->campaign, editor->chapter));
    ex_label_set_text(GTK_LABEL(gtk_check_button_get_child(self->starts)), label);
    ex_widget_set_accessible_name(GTK_WIDGET(self->starts), label);
    gtk_check_button_set_active(self->starts, g_strcmp0(start->start_location, self->current) == 0);
}

static void pick(LocationPage *self, const char *id)
{
    char *copy = g_strdup(id);
    const bool was_updating = self->panel.updating;

    g_free(self->current);
    self->current = copy;

    const ExRoleplayLocation *location = get_current(self);
    gtk_widget_set_visible(self->welcome, location == NULL);
    gtk_widget_set_visible(self->work, location != NULL);
    if (!location)
        return;
    self->panel.updating = true;
    ex_roleplay_exit_graph_select(self->graph, location->id);
    ex_roleplay_heading_show(self->heading, location->id);
    ex_form_show(self->form, LOCATION, location, PLACE_KEYS);
    show_start(self);
    for (List list = 0; list < N_LISTS; list++)
        ex_roleplay_part_list_show(self->lists[list], location->id);
    ex_roleplay_adventure_view_preview(self->view, self->panel.editor->campaign, location, NULL, NULL, 0);
    outline_object(self);
    self->panel.updating = was_updating;
}

void ex_roleplay_location_page_pick(GtkWidget *page, const char *id)
{
    pick(g_object_get_data(G_OBJECT(page), PAGE_KEY), id);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    LocationPage *self = (LocationPage *)panel;

    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_CHAPTER)))
        return;

    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(panel->editor->campaign, LOCATION);
    pick(self, get_current(self) || ids->len == 0 ? self->current : g_ptr_array_index(ids, 0));
}

static void show_item(LocationPage *self, List list, const char *id)
{
    gtk_stack_set_visible_child_name(self->tabs, list_keys[list]);
    ex_roleplay_part_list_choose(self->lists[list], id);
}

static void on_chosen_in_graph(gpointer data, const char *location, const char *exit)
{
    LocationPage *self = data;

    ex_form_commit_typing(GTK_WINDOW(gtk_widget_get_root(self->panel.widget)));
    pick(self, location);
    if (exit)
        show_item(self, EXITS, exit);
}

/* What would be a move in the game goes to the form of whatever was clicked. */
static void on_ordered(LocationPage *self, const char *function, const ExValue *arguments)
{
    static const char *const moves[N_LISTS] = {"examine", "take_exit", "choose", "open_shop"};
    const ExValue *first = ex_value_length(arguments) > 0 ? ex_value_item(arguments, 0) : NULL;

    for (List list = 0; list < N_LISTS; list++) {
        if (g_str_equal(function, moves[list]))
            show_item(self, list, first && first->kind == EX_VALUE_TEXT ? first->text : "");
    }
}

static void on_object_moved(LocationPage *self, const char *object, int x, int y)
{
    g_autofree char *id = g_strdup(object);

    ex_roleplay_move_object(self->panel.editor, self->current, id, (ExPoint){x, y});
    show_item(self, OBJECTS, id);
}

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    const LocationPage *self = data;
    ExEditor *editor = self->panel.editor;
    g_autofree char *label = g_strdup_printf(_("Change %s"), _(field->label));
    g_autofree char *id = g_strdup(self->current);
    g_autoptr(GError) error = NULL;

    if (!editor->view)
        return;
    ex_document_begin_merging(editor->document, label, ex_hash_text(burst, id));
    ex_document_finish(editor->document,
                       ex_edit_set_type(editor->document, LOCATION, id, field->key, value, &error));
    ex_editor_report(editor, error);
}

static void on_starts_toggled(LocationPage *self)
{
    ExEditor *editor = self->panel.editor;

    if (self->panel.updating)
        return;

    g_autofree char *address = ex_address_of_mission(editor->chapter);
    g_autoptr(ExValue) value =
        gtk_check_button_get_active(self->starts) ? ex_value_new_text(self->current) : ex_value_new_null();
    ex_panel_set_field(editor, address, ex_record_find_field(&ex_mission_record, "start_location", NULL),
                       value, (guint64)g_get_monotonic_time());
    pick(self, self->current);
}

static void on_play_clicked(const LocationPage *self)
{
    ExEditor *editor = self->panel.editor;
    g_autoptr(GError) error = NULL;

    ex_form_commit_typing(GTK_WINDOW(gtk_widget_get_root(self->panel.widget)));

    g_autoptr(ExOrigin) origin = ex_roleplay_origin_new_at(editor->campaign, get_current(self),
                                                           editor->chapter, editor->difficulty, &error);
    if (origin)
        ex_editor_play_from(editor, origin, &error);
    ex_editor_report(editor, error);
}

static void on_add_clicked(const LocationPage *self)
{
    ex_roleplay_exit_graph_add(self->graph);
}

static void on_start_clicked(const LocationPage *self)
{
    ExEditor *editor = self->panel.editor;
    g_autoptr(GError) error = NULL;
    g_autofree char *chapter = ex_roleplay_edit_start_adventure(editor->document, &error);

    if (chapter)
        ex_editor_open_chapter(editor, chapter);
    ex_editor_report(editor, error);
}

static GtkWidget *add_button(LocationPage *self, GtkWidget *box, const char *label, GCallback clicked)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "use-underline", TRUE, NULL);

    g_signal_connect_swapped(button, "clicked", clicked, self);
    gtk_box_append(GTK_BOX(box), button);
    return button;
}

static GtkWidget *make_welcome(LocationPage *self)
{
    GtkWidget *buttons = g_object_new(GTK_TYPE_BOX, "spacing", 12, "halign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *start = add_button(self, buttons, _("_Start an Adventure"), G_CALLBACK(on_start_clicked));

    gtk_widget_add_css_class(start, "pill");
    gtk_widget_add_css_class(start, "suggested-action");
    gtk_widget_add_css_class(add_button(self, buttons, _("Add _One Location…"), G_CALLBACK(on_add_clicked)),
                             "pill");
    return g_object_new(
        ADW_TYPE_STATUS_PAGE, "icon-name", "ex-exits-symbolic", "title", _("No Locations Yet"), "description",
        _("A location is a picture with a menu. Start with a chapter of two, which can be played at "
          "once, or add one as a shop for a map."),
        "child", buttons, "hexpand", TRUE, NULL);
}

static GtkWidget *make_middle(LocationPage *self)
{
    GtkWidget *middle =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
    GtkWidget *bar = ex_part_add_box(middle, GTK_ORIENTATION_HORIZONTAL, 12, "toolbar");

    add_button(self, bar, _("_Add Location…"), G_CALLBACK(on_add_clicked));
    gtk_widget_set_hexpand(
        GTK_WIDGET(ex_part_add_line(bar, _("Drag from the handle of a location to another for an exit."),
                                    "dim-label")),
        TRUE);
    gtk_widget_add_css_class(add_button(self, bar, _("_Play from Here"), G_CALLBACK(on_play_clicked)),
                             "suggested-action");
    self->graph = ex_roleplay_exit_graph_new(self->panel.editor, on_chosen_in_graph, self);
    self->view = EX_ROLEPLAY_ADVENTURE_VIEW(ex_roleplay_adventure_view_new());
    g_signal_connect_swapped(self->view, "ordered", G_CALLBACK(on_ordered), self);
    g_signal_connect_swapped(self->view, "object-moved", G_CALLBACK(on_object_moved), self);
    gtk_box_append(GTK_BOX(middle),
                   g_object_new(GTK_TYPE_PANED, "orientation", GTK_ORIENTATION_VERTICAL, "start-child",
                                self->graph, "end-child", self->view, "position", GRAPH_HEIGHT, "wide-handle",
                                TRUE, "shrink-start-child", FALSE, "shrink-end-child", FALSE, "vexpand", TRUE,
                                NULL));
    return middle;
}

static void add_tab(const LocationPage *self, const char *name, const char *label, GtkWidget *content)
{
    GtkWidget *section = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 0, "section");
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", section, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);

    /* The buttons of a section's first box are those of a sidebar's heading. */
    gtk_box_append(GTK_BOX(section), g_object_new(ADW_TYPE_BIN, "child", content, NULL));
    g_object_set(gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(scroller)), "scroll-to-focus", TRUE, NULL);
    gtk_stack_add_titled(self->tabs, scroller, name, label);
}

static GtkWidget *make_side(LocationPage *self)
{
    ExEditor *editor = self->panel.editor;
    GtkWidget *side = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "width-request",
                                   SIDE_WIDTH, "hexpand", FALSE, NULL);
    GtkWidget *place = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);

    self->heading = ex_roleplay_heading_new(editor, LOCATION);
    self->tabs = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, NULL);
    self->form = ex_form_new(editor->campaign, on_edited, self);
    self->starts = g_object_new(GTK_TYPE_CHECK_BUTTON, "child", ex_part_add_line(NULL, NULL, NULL), NULL);
    ex_form_set_editor(self->form, editor);
    gtk_box_append(GTK_BOX(place), ex_form_get_widget(self->form));
    gtk_box_append(GTK_BOX(place), GTK_WIDGET(self->starts));
    add_tab(self, "place", _("Place"), place);
    for (List list = 0; list < N_LISTS; list++) {
        self->lists[list] = ex_roleplay_part_list_new(editor, list_keys[list], outline_object, self);
        add_tab(self, list_keys[list], _(ex_record_find_field(LOCATION, list_keys[list], NULL)->label),
                ex_roleplay_part_list_get_widget(self->lists[list]));
    }

    GtkWidget *switcher = g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->tabs, "margin-start", 10,
                                       "margin-end", 10, NULL);
    gtk_widget_add_css_class(switcher, "narrow-tabs");
    gtk_box_append(GTK_BOX(side), self->heading);
    gtk_box_append(GTK_BOX(side), switcher);
    gtk_box_append(GTK_BOX(side), GTK_WIDGET(self->tabs));
    g_signal_connect_swapped(self->starts, "toggled", G_CALLBACK(on_starts_toggled), self);
    g_signal_connect_swapped(self->tabs, "notify::visible-child-name", G_CALLBACK(outline_object), self);
    return side;
}

static void clear(ExPanel *panel)
{
    g_free(((LocationPage *)panel)->current);
}

GtkWidget *ex_roleplay_location_page_new(ExEditor *editor, const ExRecord *record)
{
    GtkWidget *whole = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    LocationPage *self = ex_panel_new(sizeof *self, (ExPanel){whole, editor, update, clear});

    self->welcome = make_welcome(self);
    self->work = ex_part_add_box(whole, GTK_ORIENTATION_HORIZONTAL, 0, NULL);
    gtk_box_append(GTK_BOX(self->work), make_middle(self));
    gtk_box_append(GTK_BOX(self->work), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(GTK_BOX(self->work), make_side(self));
    gtk_box_append(GTK_BOX(whole), self->welcome);
    g_object_set_data(G_OBJECT(whole), PAGE_KEY, self);
    return ex_panel_start(&self->panel);
}
