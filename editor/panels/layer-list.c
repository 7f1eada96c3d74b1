/* The map's picture layers, the highest first, and the fields of the chosen one. */
#include "modes/pictures.h"
#include "panels/form.h"
#include "panels/panel.h"
#include "panels/pictures.h"
#include "panels/roster.h"

enum {
    TALLEST_LIST = 180
};

/* There is one for each layer that a map has had. It is hidden when it is spare, so that the focus stays. */
typedef struct {
    GtkWidget *widget;
    GtkCheckButton *visible;
    GtkLabel *name;
    GtkLabel *detail;
} Row;

typedef struct {
    ExPanel panel;
    GtkListBox *list;
    GtkWidget *scroller, *empty;
    GtkWidget *raise, *lower, *delete;
    ExForm *form;
    Row rows[EX_MOST_PICTURE_LAYERS];
} LayerList;

static const ExPictureLayer *get_layer(const LayerList *self, GtkWidget *row)
{
    const GPtrArray *layers = self->panel.editor->terrain->map->layers;

    return g_ptr_array_index(layers,
                             layers->len - 1 - (guint)gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row)));
}

static void set_field(ExEditor *editor, const ExPictureLayer *layer, const ExField *field,
                      const ExValue *value, guint64 burst)
{
    g_autofree char *address = ex_address_of_layer(editor->map, layer->id);

    if (ex_editor_may_edit(editor, &ex_pictures_mode))
        ex_panel_set_field(editor, address, field, value, burst);
    else
        ex_editor_announce(editor, EX_CHANGED_OPTIONS);
}

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer editor)
{
    if (ex_pictures_get_layer(editor))
        set_field(editor, ex_pictures_get_layer(editor), field, value, burst);
}

static void on_visible_toggled(GtkCheckButton *button, LayerList *self)
{
    if (!self->panel.updating)
        set_field(self->panel.editor,
                  get_layer(self, gtk_widget_get_ancestor(GTK_WIDGET(button), GTK_TYPE_LIST_BOX_ROW)),
                  ex_record_find_field(&ex_picture_layer_record, "visible", NULL),
                  &(ExValue){.kind = EX_VALUE_BOOL, .integer = gtk_check_button_get_active(button)},
                  (guint64)g_get_monotonic_time());
}

static void on_row_selected(LayerList *self, GtkWidget *row)
{
    if (row && !self->panel.updating)
        ex_pictures_choose_layer(self->panel.editor, get_layer(self, row)->id);
}

static void on_row_activated(ExEditor *editor)
{
    gtk_widget_grab_focus(GTK_WIDGET(editor->view));
}

static void make_row(LayerList *self, Row *row)
{
    GtkBox *content = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);

    row->visible = g_object_new(GTK_TYPE_CHECK_BUTTON, "focus-on-click", FALSE, NULL);
    row->name =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    row->detail = GTK_LABEL(gtk_label_new(NULL));
    row->widget = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", content, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(row->detail), "caption");
    g_signal_connect(row->visible, "toggled", G_CALLBACK(on_visible_toggled), self);
    gtk_box_append(content, GTK_WIDGET(row->visible));
    gtk_box_append(content, GTK_WIDGET(row->name));
    gtk_box_append(content, GTK_WIDGET(row->detail));
    gtk_list_box_append(self->list, row->widget);
}

static void fill_row(const Row *row, const ExPictureLayer *layer)
{
    g_autofree char *show = g_strdup_printf(_("Show %s"), ex_picture_layer_get_label(layer));

    ex_label_set_text(row->name, ex_picture_layer_get_label(layer));
    ex_label_set_text(row->detail, layer->over ? _("over characters") : NULL);
    ex_widget_set_accessible_name(row->widget, ex_picture_layer_get_label(layer));
    ex_widget_set_label(GTK_WIDGET(row->visible), show);
    gtk_check_button_set_active(row->visible, layer->visible);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    LayerList *self = (LayerList *)panel;
    ExEditor *editor = panel->editor;

    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_OPTIONS | EX_CHANGED_TERRAIN | EX_CHANGED_PLAYING)))
        return;

    const ExPictureLayer *chosen = ex_pictures_get_layer(editor);
    const guint count = chosen ? editor->terrain->map->layers->len : 0;
    guint position = 0;
    for (guint i = 0; i < EX_MOST_PICTURE_LAYERS; i++) {
        Row *row = &self->rows[i];

        if (i < count && !row->widget)
            make_row(self, row);
        if (row->widget)
            gtk_widget_set_visible(row->widget, i < count);
        if (i < count)
            fill_row(row, get_layer(self, row->widget));
        if (i < count && get_layer(self, row->widget) == chosen)
            position = i;
    }
    gtk_list_box_select_row(self->list, chosen ? GTK_LIST_BOX_ROW(self->rows[position].widget) : NULL);
    gtk_widget_set_sensitive(panel->widget, editor->terrain && !editor->play);
    gtk_widget_set_sensitive(self->raise, position > 0);
    gtk_widget_set_sensitive(self->lower, position + 1 < count);
    gtk_widget_set_sensitive(self->delete, chosen != NULL);
    gtk_widget_set_visible(self->scroller, chosen != NULL);
    gtk_widget_set_visible(self->empty, !chosen);
    gtk_widget_set_visible(ex_form_get_widget(self->form), chosen != NULL);
    if (chosen)
        ex_form_show(self->form, &ex_picture_layer_record, chosen, "name opacity over");
}

static void raise_layer(ExEditor *editor)
{
    ex_pictures_move_layer(editor, 1);
}

static void lower_layer(ExEditor *editor)
{
    ex_pictures_move_layer(editor, -1);
}

static GtkWidget *add_button(GtkLabel *heading, const char *icon, const char *label,
                             void (*clicked)(ExEditor *editor), ExEditor *editor)
{
    GtkWidget *button = ex_roster_add_button(heading, icon, label);

    g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), editor);
    return button;
}

GtkWidget *ex_layer_list_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    GtkWidget *section = ex_panel_make_section(_("Picture Layers"), &heading);
    LayerList *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update});

    self->raise = add_button(heading, "go-up-symbolic", _("Raise Layer"), raise_layer, editor);
    self->lower = add_button(heading, "go-down-symbolic", _("Lower Layer"), lower_layer, editor);
    self->delete =
        add_button(heading, "list-remove-symbolic", _("Delete Layer"), ex_pictures_delete_layer, editor);
    add_button(heading, "list-add-symbolic", _("Add Layer"), ex_pictures_add_layer, editor);
    self->list = GTK_LIST_BOX(gtk_list_box_new());
    self->scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-height", TRUE, "max-content-height", TALLEST_LIST, NULL);
    self->empty = g_object_new(GTK_TYPE_LABEL, "label",
                               _("This map has none yet. Add one with +, or just start stamping."), "xalign",
                               0.0F, "wrap", TRUE, "max-width-chars", 20, NULL);
    self->form = ex_form_new(editor->campaign, on_edited, editor);
    gtk_widget_add_css_class(self->empty, "dim-label");
    gtk_widget_add_css_class(GTK_WIDGET(self->list), "navigation-sidebar");
    ex_widget_set_accessible_name(GTK_WIDGET(self->list), _("List of Picture Layers"));
    g_signal_connect_swapped(self->list, "row-selected", G_CALLBACK(on_row_selected), self);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_row_activated), editor);
    gtk_box_append(GTK_BOX(section), self->scroller);
    gtk_box_append(GTK_BOX(section), self->empty);
    gtk_box_append(GTK_BOX(section), ex_form_get_widget(self->form));
    return ex_panel_start(&self->panel);
}
