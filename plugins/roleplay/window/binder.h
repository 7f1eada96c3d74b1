/* A binder: a window beside the main one, with a page for each of some kinds of type. It steps out of the way
 * for as long as a play test has the view. */
#pragma once

#include "panels/panel.h"

/* A table of them ends with {0}. */
typedef struct {
    const ExRecord *record;
    const char *label; /* marked with N_() */
    GtkWidget *(*make)(ExEditor *editor, const ExRecord *record);
    void (*pick)(GtkWidget *page, const char *id);
} ExRoleplayBinderPage;

typedef struct {
    const char *title; /* marked with N_() */
    int width, height;
    const ExRoleplayBinderPage *pages;
} ExRoleplayBinder;

void ex_roleplay_binder_present(const ExRoleplayBinder *binder, GtkWindow *main_window, ExEditor *editor);

/* Turns the binder that holds @widget to a type. Outside any binder that has such a page, it opens the type
 * editor. */
void ex_roleplay_binder_turn_to(GtkWidget *widget, ExEditor *editor, const ExRecord *record, const char *id);

/* Asks what to call a new type. @named adds it, or fails and keeps the question open. It is not called once
 * @widget has gone. */
typedef bool (*ExRoleplayNamed)(GtkWidget *widget, const char *name, GError **error);
void ex_roleplay_ask_name(GtkWidget *widget, ExEditor *editor, const ExRecord *record, const char *suggestion,
                          ExRoleplayNamed named);

/* A line with the name of a type, and buttons that find its usages, rename it and delete it. */
GtkWidget *ex_roleplay_heading_new(ExEditor *editor, const ExRecord *record);
void ex_roleplay_heading_show(GtkWidget *heading, const char *id);

/* As ex_editor_delete(), but a location takes the exits that lead to it along, if nothing else names it. */
void ex_roleplay_delete_type(ExEditor *editor, const ExRecord *record, const char *id);
