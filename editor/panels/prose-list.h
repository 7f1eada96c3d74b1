/* A control for a list whose items each have a heading and a body, which it edits and follows. Items can be
 * added, removed and moved. */
#pragma once

#include "modes/editor.h"

/* The labels are marked with N_(). The names have a place for an item's number. */
typedef struct {
    const char *key, *add;
    const char *heading_key, *heading_name, *heading_hint;
    const char *body_key, *body_name;
    int body_lines;
    bool goes_by_body; /* its buttons are named after that, and not after its heading */
} ExProseListClass;

/* @address is that of the record that has the list, and is copied. */
GtkWidget *ex_prose_list_new(ExEditor *editor, const char *address, const ExProseListClass *class);

/* The index of the item that has the focus, or -1. */
int ex_prose_list_get_focus(GtkWidget *list);
void ex_prose_list_focus(GtkWidget *list, guint index);
