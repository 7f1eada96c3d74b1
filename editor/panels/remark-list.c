#include "modes/choice.h"
#include "panels/inquiry.h"
#include "player/play-transport.h"

enum {
    INDENT = 16,
    DEEPEST = 6
};

#define REMARKS_KEY "ex-remarks"

static const struct {
    const char *icon;
    const char *style;
    const char *meaning; /* where the words do not say it */
} looks[EX_N_REMARK_KINDS] = {
    [EX_REMARK_PLAIN] = {"ex-marks-symbolic", "dim-label"},
    [EX_REMARK_ORDER] = {"ex-select-symbolic", "accent"},
    [EX_REMARK_WAY] = {"ex-routines-symbolic", "dim-label"},
    [EX_REMARK_FIGHT] = {"ex-weapons-symbolic", "warning"},
    [EX_REMARK_HARM] = {"ex-hazard-symbolic", "error"},
    [EX_REMARK_FIRED] = {"ex-triggers-symbolic", "success"},
    [EX_REMARK_WAITING] = {"ex-time-limit-symbolic", "accent"},
    [EX_REMARK_OFF] = {"media-playback-pause-symbolic", "dim-label"},
    [EX_REMARK_REFUSED] = {"dialog-warning-symbolic", "warning"},
    [EX_REMARK_HELD] = {"object-select-symbolic", "success", N_("True")},
    [EX_REMARK_FAILED] = {"window-close-symbolic", "error", N_("False")},
    [EX_REMARK_UNTESTED] = {"list-remove-symbolic", "dim-label", N_("Not tested")},
};

const char *ex_remark_get_icon(ExRemarkKind kind)
{
    return looks[kind].icon;
}

const char *ex_remark_get_style(ExRemarkKind kind)
{
    return looks[kind].style;
}

static GtkWidget *make_line(const char *const *classes)
{
    return g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                        "max-width-chars", 10, "hexpand", TRUE, "css-classes", classes, NULL);
}

static GtkListBoxRow *add_row(GtkListBox *list)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 8, NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", grid, "focus-on-click", FALSE, NULL);

    gtk_grid_attach(grid, g_object_new(GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, "margin-top", 1, NULL), 0,
                    0, 1, 1);
    gtk_grid_attach(grid, make_line((const char *[]){NULL}), 1, 0, 1, 1);
    gtk_grid_attach(grid,
                    g_object_new(GTK_TYPE_LABEL, "valign", GTK_ALIGN_START, "css-classes",
                                 (const char *[]){"tick", "caption", "numeric", NULL}, NULL),
                    2, 0, 1, 1);
    gtk_grid_attach(grid, make_line((const char *[]){"caption", "detail", NULL}), 1, 1, 2, 1);
    gtk_list_box_append(list, row);
    return GTK_LIST_BOX_ROW(row);
}

static void set_part(GtkGrid *grid, int column, int line, const char *text)
{
    GtkWidget *label = gtk_grid_get_child_at(grid, column, line);

    ex_label_set_text(GTK_LABEL(label), text);
    gtk_widget_set_visible(label, text != NULL);
}

static void fill_row(GtkListBoxRow *row, const ExRemark *remark)
{
    GtkGrid *grid = GTK_GRID(gtk_list_box_row_get_child(row));
    GtkWidget *icon = gtk_grid_get_child_at(grid, 0, 0);
    const char *meaning =
        remark->address && looks[remark->kind].meaning ? _(looks[remark->kind].meaning) : NULL;
    g_autofree char *tick = remark->has_tick ? g_strdup_printf("%'u", remark->tick) : NULL;
    g_autofree char *tooltip = remark->has_tick  ? g_strdup_printf(_("Go to tick %'u"), remark->tick)
                               : remark->address ? g_strjoin(" · ", _("Show the block"), meaning, NULL)
                                                 : NULL;
    g_autofree char *name =
        meaning ? g_strdup_printf(_("%s: %s"), meaning, remark->text) : g_strdup(remark->text);

    if (g_strcmp0(gtk_image_get_icon_name(GTK_IMAGE(icon)), looks[remark->kind].icon) != 0) {
        gtk_image_set_from_icon_name(GTK_IMAGE(icon), looks[remark->kind].icon);
        gtk_widget_set_css_classes(icon, (const char *[]){looks[remark->kind].style, NULL});
    }
    set_part(grid, 1, 0, remark->text);
    set_part(grid, 2, 0, tick);
    set_part(grid, 1, 1, remark->detail);
    gtk_widget_set_margin_start(GTK_WIDGET(grid), MIN(remark->depth, DEEPEST) * INDENT);
    if (g_strcmp0(gtk_widget_get_tooltip_text(GTK_WIDGET(row)), tooltip) != 0)
        gtk_widget_set_tooltip_text(GTK_WIDGET(row), tooltip);
    gtk_list_box_row_set_activatable(row, tooltip != NULL);
    (remark->kind == EX_REMARK_UNTESTED ? gtk_widget_add_css_class
                                        : gtk_widget_remove_css_class)(GTK_WIDGET(grid), "dim-label");
    (remark->kind == EX_REMARK_FAILED && meaning ? gtk_widget_add_css_class
                                                 : gtk_widget_remove_css_class)(GTK_WIDGET(row), "failed");
    ex_widget_set_accessible_name(GTK_WIDGET(row), name);
}

/* Rows are used again, so that neither the pointer nor the keyboard loses its place. */
void ex_remark_list_show(GtkWidget *list, GArray *remarks)
{
    GtkListBoxRow *row = NULL;

    for (guint i = 0; (row = gtk_list_box_get_row_at_index(GTK_LIST_BOX(list), (int)i)) || i < remarks->len;
         i++) {
        if (!row)
            row = add_row(GTK_LIST_BOX(list));
        gtk_widget_set_visible(GTK_WIDGET(row), i < remarks->len);
        if (i < remarks->len)
            fill_row(row, &g_array_index(remarks, ExRemark, i));
    }
    gtk_widget_set_visible(list, remarks->len > 0);
    g_object_set_data_full(G_OBJECT(list), REMARKS_KEY, remarks, (GDestroyNotify)g_array_unref);
}

static void on_activated(GObject *list, GtkListBoxRow *row, ExEditor *editor)
{
    /* Either of these may replace them. */
    g_autoptr(GArray) remarks = g_array_ref(g_object_get_data(list, REMARKS_KEY));
    const ExRemark *remark = &g_array_index(remarks, ExRemark, gtk_list_box_row_get_index(row));

    if (remark->has_tick && editor->play && remark->tick <= ex_play_get_world(editor->play)->tick)
        ex_play_seek(editor->play, remark->tick);
    else if (remark->address && !ex_editor_reveal(editor, remark->address))
        ex_editor_tell(editor, _("That is no longer there"));
}

GtkWidget *ex_remark_list_new(ExEditor *editor, const char *name)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

    gtk_widget_add_css_class(list, "remarks");
    ex_widget_set_accessible_name(list, name);
    g_signal_connect(list, "row-activated", G_CALLBACK(on_activated), editor);
    return list;
}
