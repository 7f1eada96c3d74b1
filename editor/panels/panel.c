#include "panels/panel.h"

#define PANEL_KEY "ex-panel"

static void panel_free(gpointer data)
{
    ExPanel *panel = data;

    if (panel->clear)
        panel->clear(panel);
    g_object_unref(panel->editor);
    g_free(panel);
}

void *ex_panel_new(size_t size, ExPanel base)
{
    ExPanel *panel = g_malloc0(size);

    *panel = base;
    g_object_ref(panel->editor);
    g_object_set_data_full(G_OBJECT(panel->widget), PANEL_KEY, panel, panel_free);
    return panel;
}

static void on_changed(GObject *widget, ExEditorChanges changes)
{
    ExPanel *panel = g_object_get_data(widget, PANEL_KEY);
    const bool was_updating = panel->updating;

    panel->updating = true;
    panel->update(panel, changes);
    panel->updating = was_updating;
}

GtkWidget *ex_panel_start(ExPanel *panel)
{
    g_signal_connect_object(panel->editor, "changed", G_CALLBACK(on_changed), panel->widget,
                            G_CONNECT_SWAPPED);
    on_changed(G_OBJECT(panel->widget), EX_CHANGED_EVERYTHING);
    return panel->widget;
}

GtkWidget *ex_panel_make_section(const char *heading, GtkLabel **label)
{
    GtkWidget *section = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    GtkWidget *header = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *title = g_object_new(GTK_TYPE_LABEL, "label", heading, "xalign", 0.0F, "hexpand", TRUE,
                                    "ellipsize", PANGO_ELLIPSIZE_END, NULL);

    gtk_widget_add_css_class(section, "section");
    gtk_widget_add_css_class(title, "heading");
    gtk_box_append(GTK_BOX(header), title);
    gtk_box_append(GTK_BOX(section), header);
    if (label)
        *label = GTK_LABEL(title);
    return section;
}

GtkWidget *ex_panel_make_row(const char *label, GtkWidget *control, GtkSizeGroup *labels)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 10, NULL);

    gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0F, NULL));
    gtk_box_append(GTK_BOX(row), control);
    ex_panel_align_labels(row, labels);
    return row;
}

void ex_panel_align_labels(GtkWidget *form, GtkSizeGroup *labels)
{
    for (GtkWidget *child = gtk_widget_get_first_child(form); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (GTK_IS_LABEL(child) && !g_slist_find(gtk_size_group_get_widgets(labels), child))
            gtk_size_group_add_widget(labels, child);
    }
}

void ex_panel_set_field(ExEditor *editor, const char *address, const ExField *field, const ExValue *value,
                        guint64 burst)
{
    g_autofree char *label = g_strdup_printf(_("Change %s"), _(field->label));
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);
    ex_document_begin_merging(editor->document, label, ex_hash_text(burst, address));
    ex_document_finish(editor->document,
                       ex_document_set(editor->document, address, field->key, value, &error));
    ex_editor_report(editor, error);
}

static gboolean scroll_when_laid_out(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    GtkViewport *viewport = GTK_VIEWPORT(gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT));
    graphene_rect_t bounds;

    if (gtk_widget_get_height(widget) == 0 ||
        !gtk_widget_compute_bounds(widget, gtk_viewport_get_child(viewport), &bounds))
        return gtk_widget_get_mapped(widget);
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)), bounds.origin.y,
                              bounds.origin.y + bounds.size.height);
    return G_SOURCE_REMOVE;
}

void ex_panel_scroll_to(GtkWidget *widget)
{
    gtk_widget_add_tick_callback(widget, scroll_when_laid_out, NULL, NULL);
}
