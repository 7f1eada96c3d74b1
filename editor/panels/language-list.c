#include "panels/language-list.h"

#include "base/language.h"
#include "player/toolkit.h"

GtkListBox *ex_language_list_new(void)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, NULL);

    gtk_widget_add_css_class(list, "navigation-sidebar");
    ex_widget_set_accessible_name(list, _("Languages"));
    return GTK_LIST_BOX(list);
}

static GtkWidget *make_row(void)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                               "margin-top", 6, "margin-bottom", 6, NULL);

    gtk_box_append(
        row, g_object_new(GTK_TYPE_LABEL, "halign", GTK_ALIGN_START, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    gtk_box_append(row, gtk_progress_bar_new());
    gtk_box_append(row,
                   g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "max-width-chars", 1, NULL));
    return GTK_WIDGET(row);
}

static char *summarise(const ExLanguageSheet *sheet, ExTally tally)
{
    if (!sheet->po)
        return g_strdup(_("Its file has an error"));
    if (tally.fuzzy > 0)
        return g_strdup_printf(_("%u of %u translated, %u fuzzy"), tally.translated, tally.total,
                               tally.fuzzy);
    return g_strdup_printf(_("%u of %u translated"), tally.translated, tally.total);
}

static void show_row(GtkWidget *row, const ExLanguageSheet *sheet)
{
    GtkWidget *name = gtk_widget_get_first_child(row);
    GtkWidget *bar = gtk_widget_get_next_sibling(name);
    GtkWidget *detail = gtk_widget_get_last_child(row);
    const ExTally tally = sheet->po ? ex_po_tally(sheet->po) : (ExTally){0};
    g_autofree char *language = ex_language_dup_name(sheet->language);
    g_autofree char *summary = summarise(sheet, tally);

    ex_label_set_text(GTK_LABEL(name), language);
    ex_label_set_text(GTK_LABEL(detail), summary);
    gtk_widget_set_css_classes(detail, (const char *[]){"caption", sheet->po ? "dim-label" : "error", NULL});
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(bar), (double)tally.translated / MAX(tally.total, 1));
    ex_widget_set_accessible_name(bar, summary);
    gtk_widget_set_tooltip_text(row, sheet->path);
}

void ex_language_list_show(GtkListBox *list, const ExWorksheet *worksheet)
{
    const int count = (int)worksheet->sheets->len;

    for (GtkListBoxRow *extra; (extra = gtk_list_box_get_row_at_index(list, count));)
        gtk_list_box_remove(list, GTK_WIDGET(extra));
    for (int i = 0; i < count; i++) {
        if (!gtk_list_box_get_row_at_index(list, i))
            gtk_list_box_append(list, make_row());
        show_row(gtk_list_box_row_get_child(gtk_list_box_get_row_at_index(list, i)),
                 worksheet->sheets->pdata[i]);
    }
}
