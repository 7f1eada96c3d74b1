#include "player/letterbox.h"

#include "player/parts.h"

struct ExLetterbox {
    ExView *view;
    GtkWidget *bars;
    GtkWidget *skip;
    GtkWidget *curtain;
};

static GtkWidget *make_curtain(GCallback cancelled, gpointer data)
{
    GtkWidget *column = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 12, NULL);
    GtkWidget *curtain = g_object_new(ADW_TYPE_BIN, "child", column, "visible", FALSE, NULL);

    g_object_set(column, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    ex_part_add_line(column, _("Skipping…"), NULL);
    ex_part_add_button(column, _("Cancel"), _("Watch from here (Esc)"), cancelled, data);
    gtk_widget_add_css_class(curtain, "curtain");
    return curtain;
}

ExLetterbox *ex_letterbox_new(ExView *view, GCallback toggled, gpointer data)
{
    ExLetterbox *letterbox = g_new(ExLetterbox, 1);

    *letterbox = (ExLetterbox){
        view, ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 0, "letterbox"),
        ex_part_add_button(NULL, _("Skip"), _("Skip to the end, or to the next choice (Esc)"), toggled, data),
        make_curtain(toggled, data)};
    g_object_set(letterbox->bars, "can-target", FALSE, "visible", FALSE, NULL);
    gtk_widget_set_vexpand(ex_part_add_box(letterbox->bars, GTK_ORIENTATION_VERTICAL, 0, "bar"), FALSE);
    gtk_widget_set_vexpand(ex_part_add_box(letterbox->bars, GTK_ORIENTATION_VERTICAL, 0, NULL), TRUE);
    gtk_widget_set_vexpand(ex_part_add_box(letterbox->bars, GTK_ORIENTATION_VERTICAL, 0, "bar"), FALSE);
    g_object_set(letterbox->skip, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, "visible", FALSE, NULL);
    gtk_widget_add_css_class(letterbox->skip, "skip");
    ex_view_add_overlay(view, letterbox->bars);
    return letterbox;
}

void ex_letterbox_add_controls(ExLetterbox *letterbox)
{
    ex_view_add_overlay(letterbox->view, letterbox->skip);
    ex_view_add_overlay(letterbox->view, letterbox->curtain);
}

void ex_letterbox_free(ExLetterbox *letterbox)
{
    ex_view_remove_overlay(letterbox->view, letterbox->bars);
    ex_view_remove_overlay(letterbox->view, letterbox->skip);
    ex_view_remove_overlay(letterbox->view, letterbox->curtain);
    g_free(letterbox);
}

void ex_letterbox_show(ExLetterbox *letterbox, ExShowing showing)
{
    gtk_widget_set_visible(letterbox->bars, showing != EX_SHOWING_NOTHING);
    gtk_widget_set_visible(letterbox->skip, showing == EX_SHOWING_SCENE);
    gtk_widget_set_visible(letterbox->curtain, showing == EX_SHOWING_SKIP);
}
