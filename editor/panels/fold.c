#include "panels/fold.h"

#include "panels/panel.h"

enum {
    LEAST_LIST_HEIGHT = 180
};

typedef struct {
    GtkWidget *section;
    GtkWidget *button;
    ExLayout *layout;
    char *key;
    int spacing;
    int height; /* that it asks for while it is open */
    bool expands;
    bool is_folded;
} Fold;

static void fold_free(gpointer data)
{
    g_free(((Fold *)data)->key);
    g_free(data);
}

/* A panel shows and hides its own parts, so folding leaves those alone and lays out the heading only. */
static void measure_heading(GtkWidget *section, GtkOrientation orientation, int for_size, int *minimum,
                            int *natural, int *minimum_baseline, int *natural_baseline)
{
    gtk_widget_measure(gtk_widget_get_first_child(section), orientation, for_size, minimum, natural, NULL,
                       NULL);
}

static void show_body(GtkWidget *section, bool shown)
{
    for (GtkWidget *part = gtk_widget_get_first_child(section); (part = gtk_widget_get_next_sibling(part));)
        gtk_widget_set_child_visible(part, shown);
}

static void allocate_heading(GtkWidget *section, int width, int height, int baseline)
{
    show_body(section, false);
    gtk_widget_allocate(gtk_widget_get_first_child(section), width, height, -1, NULL);
}

static void apply(const Fold *fold)
{
    gtk_widget_set_layout_manager(
        fold->section, fold->is_folded
                           ? gtk_custom_layout_new(NULL, measure_heading, allocate_heading)
                           : g_object_new(GTK_TYPE_BOX_LAYOUT, "orientation", GTK_ORIENTATION_VERTICAL,
                                          "spacing", fold->spacing, NULL));
    show_body(fold->section, !fold->is_folded);
    g_object_set(fold->section, "vexpand", fold->expands && !fold->is_folded, "height-request",
                 fold->is_folded ? -1 : fold->height, NULL);
    gtk_button_set_icon_name(GTK_BUTTON(fold->button),
                             fold->is_folded ? "pan-end-symbolic" : "pan-down-symbolic");
    ex_widget_set_label(fold->button, fold->is_folded ? _("Unfold Section") : _("Fold Section"));
}

static void toggle(Fold *fold)
{
    fold->is_folded = !fold->is_folded;
    ex_layout_set_switch(fold->layout, fold->key, fold->is_folded);
    apply(fold);
}

GtkWidget *ex_fold_section(GtkWidget *section, ExLayout *layout, const char *name)
{
    GtkWidget *header = gtk_widget_get_first_child(section);

    if (!GTK_IS_BOX(section) || !gtk_widget_has_css_class(section, "section") || !GTK_IS_BOX(header))
        return section;

    Fold *fold = g_new(Fold, 1);
    GtkGesture *click = gtk_gesture_click_new();
    *fold = (Fold){
        .section = section,
        .button = g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, "valign",
                               GTK_ALIGN_CENTER, NULL),
        .layout = layout,
        .key = g_strcanon(g_strconcat("folded-", name, NULL), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '-'),
        .spacing = gtk_box_get_spacing(GTK_BOX(section)),
        .expands = gtk_widget_compute_expand(section, GTK_ORIENTATION_VERTICAL),
    };
    gtk_widget_get_size_request(section, NULL, &fold->height);
    if (fold->expands && fold->height < 0)
        fold->height = LEAST_LIST_HEIGHT;
    fold->is_folded = ex_layout_get_switch(layout, fold->key, false);
    g_object_set_data_full(G_OBJECT(section), "ex-fold", fold, fold_free);
    g_signal_connect_swapped(click, "released", G_CALLBACK(toggle), fold);
    gtk_widget_add_controller(gtk_widget_get_first_child(header), GTK_EVENT_CONTROLLER(click));
    g_signal_connect_swapped(fold->button, "clicked", G_CALLBACK(toggle), fold);
    gtk_widget_add_css_class(fold->button, "fold");
    gtk_box_prepend(GTK_BOX(header), fold->button);
    apply(fold);
    return section;
}
