#include "player/direction.h"

#include "base/language.h"

void ex_direction_set_language(const char *code)
{
    ex_language_set(code);
    ex_direction_follow_language();
}

void ex_direction_follow_language(void)
{
    gtk_widget_set_default_direction(ex_language_is_right_to_left(ex_language_get()) ? GTK_TEXT_DIR_RTL
                                                                                     : GTK_TEXT_DIR_LTR);
}

void ex_widget_keep_left_to_right(GtkWidget *widget)
{
    gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        ex_widget_keep_left_to_right(child);
}
