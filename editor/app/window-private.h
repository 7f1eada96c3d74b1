/* What window.c shares with the files that have its actions. */
#pragma once

#include "app/actions.h"
#include "panels/layout.h"

struct _ExWindow { /* NOLINT(bugprone-reserved-identifier) */
    AdwApplicationWindow parent_instance;
    AdwWindowTitle *title;
    GtkWidget *undo_button;
    GtkWidget *redo_button;
    GtkMenuButton *history_button;
    GtkBox *menu_bar;
    GtkWidget *play_button;
    GtkMenuButton *play_menu;
    GtkDropDown *difficulty;
    AdwButtonContent *play_content;
    GtkWidget *history_buttons;
    GtkWidget *campaign_buttons;
    AdwToastOverlay *toasts;
    GtkStack *pages;
    AdwBin *workspace;
    GtkWidget *recent_group;
    GtkListBox *recent_list;

    const ExRegistry *registry;
    ExLayout *layout;
    ExEditor *editor;
    AdwToast *toast; /* the one on show */
    ExWindowStep after_asking;
};

/* Takes @document, which is NULL for the welcome page. */
void ex_window_set_document(ExWindow *self, ExDocument *document);

void ex_window_tell(ExWindow *self, const char *message);

/* Returns false if it has had to report an error, or to ask a question. */
bool ex_window_save(ExWindow *self);

/* Takes the step once any unsaved work has been saved or given up. */
void ex_window_ask_then(ExWindow *self, ExWindowStep step);

void ex_window_add_actions(ExWindow *self);
void ex_window_add_menus(ExWindow *self);
void ex_window_update_actions(ExWindow *self);
