#include "player/menu.h"

#include "player/cursors.h"
#include "player/parts.h"
#include "player/play-private.h"
#include "player/tinted.h"

enum {
    WIDEST_CHARACTERS = 36
};

typedef struct {
    ExPlay *play;
    void (*chosen)(ExPlay *play, gconstpointer choice);
    gconstpointer choice;
    gpointer copy;
} Choice;

static void choice_free(gpointer data, GClosure *closure)
{
    g_free(((Choice *)data)->copy);
    g_free(data);
}

static void on_clicked(GtkWidget *button, const Choice *choice)
{
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(button, GTK_TYPE_POPOVER)));
    choice->chosen(choice->play, choice->copy ? choice->copy : choice->choice);
    ex_play_note_command(choice->play);
}

static void add_text(GtkWidget *parent, const char *text, const char *style)
{
    g_object_set(ex_part_add_prose(parent, text, style), "max-width-chars", WIDEST_CHARACTERS, "wrap-mode",
                 PANGO_WRAP_WORD, NULL);
}

GtkWidget *ex_menu_add_row(const ExMenu *menu, GtkWidget *parent, ExMenuRow row)
{
    const Choice choice = {menu->play, row.chosen, row.choice,
                           row.size ? g_memdup2(row.choice, row.size) : NULL};
    GtkWidget *content = ex_part_add_box(NULL, GTK_ORIENTATION_HORIZONTAL, 10, NULL);
    GtkWidget *words = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, "cursor",
                                     ex_cursor_get(EX_CURSOR_HAND), NULL);

    if (row.icon)
        gtk_box_append(GTK_BOX(content), row.icon);
    gtk_widget_set_valign(words, GTK_ALIGN_CENTER);
    ex_part_add_to_row(content, words);
    add_text(words, row.name, NULL);
    if (row.detail)
        add_text(words, row.detail, "detail");
    ex_widget_set_accessible_name(button, row.name);
    g_signal_connect_data(button, "clicked", G_CALLBACK(on_clicked), g_memdup2(&choice, sizeof choice),
                          choice_free, 0);
    gtk_box_append(GTK_BOX(parent), button);
    return button;
}

void ex_menu_add_heading(const ExMenu *menu, const char *text)
{
    add_text(menu->box, text, "title");
}

void ex_menu_add_note(const ExMenu *menu, const char *text)
{
    add_text(menu->box, text, "note");
}

void ex_menu_fill(GtkPopover *popover, ExMenu menu, ExMenuFill fill, int tallest)
{
    int width = 0;

    menu.box = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 0, "rows");

    /* It has its style, and so its size, only once it is in the popover. */
    ExTinted *plate = ex_tinted_new(ex_part_add_scroller(NULL, menu.box, 0, tallest));
    gtk_popover_set_child(popover, GTK_WIDGET(plate));
    fill(&menu);
    ex_tinted_set_team(plate, menu.team);
    gtk_widget_measure(menu.box, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
    gtk_widget_set_size_request(menu.box, width, -1);
}
