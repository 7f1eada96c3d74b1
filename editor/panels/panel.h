/* The parts of the window. Each shows something of an editor, and brings itself up to date when the
 * editor says what has changed. */
#pragma once

#include "modes/editor.h"
#include "panels/layout.h"
#include "player/toolkit.h"

GtkWidget *ex_toolbar_new(ExEditor *editor);
GtkWidget *ex_tool_strip_new(ExEditor *editor);
GtkWidget *ex_layers_button_new(ExEditor *editor);
GtkWidget *ex_history_popover_new(ExEditor *editor);
GtkWidget *ex_chapters_new(ExEditor *editor);
GtkWidget *ex_tool_options_new(ExEditor *editor);
GtkWidget *ex_palette_new(ExEditor *editor);
GtkWidget *ex_minimap_new(ExEditor *editor);
GtkWidget *ex_inspector_new(ExEditor *editor);
GtkWidget *ex_selection_inspector_new(ExEditor *editor);
GtkWidget *ex_thing_inspector_new(ExEditor *editor);
GtkWidget *ex_problems_button_new(ExEditor *editor);
GtkWidget *ex_problems_panel_new(ExEditor *editor);
GtkWidget *ex_status_bar_new(ExEditor *editor);

typedef enum {
    EX_LEFT_SIDEBAR,
    EX_RIGHT_SIDEBAR,
    EX_UNDER_VIEW /* only a mode's own panels go there */
} ExSidebar;

/* Holds whichever of those that follow belong to the current mode. */
GtkWidget *ex_mode_panels_new(ExEditor *editor, ExSidebar side, ExLayout *layout);

GtkWidget *ex_thing_list_new(ExEditor *editor);
GtkWidget *ex_store_panel_new(ExEditor *editor);
GtkWidget *ex_weapon_panel_new(ExEditor *editor);
GtkWidget *ex_morale_panel_new(ExEditor *editor);
GtkWidget *ex_character_list_new(ExEditor *editor);
GtkWidget *ex_routine_list_new(ExEditor *editor);
GtkWidget *ex_routine_inspector_new(ExEditor *editor);
GtkWidget *ex_point_list_new(ExEditor *editor);
GtkWidget *ex_point_inspector_new(ExEditor *editor);
GtkWidget *ex_mirror_panel_new(ExEditor *editor);
GtkWidget *ex_area_buttons_new(ExEditor *editor);
GtkWidget *ex_area_parts_new(ExEditor *editor);
GtkWidget *ex_clips_new(ExEditor *editor);

GtkWidget *ex_region_list_new(ExEditor *editor);
GtkWidget *ex_region_inspector_new(ExEditor *editor);

/* For writing one. A panel's own struct starts with an ExPanel, and lives as long as its widget. */
typedef struct ExPanel ExPanel;

struct ExPanel {
    GtkWidget *widget;
    ExEditor *editor;
    void (*update)(ExPanel *panel, ExEditorChanges changes);
    void (*clear)(ExPanel *panel); /* optional */
    bool updating;                 /* its controls are being set by the program, not by the user */
};

void *ex_panel_new(size_t size, ExPanel base);

/* Shows the editor's present state and follows it from now on. Returns the widget. */
GtkWidget *ex_panel_start(ExPanel *panel);

/* A column with the margins of a sidebar, and a heading that is returned in @label if wanted. The
 * label's parent is a box, which has room for a button. */
GtkWidget *ex_panel_make_section(const char *heading, GtkLabel **label);

/* For a section that has several forms, and rows of its own, which @labels lines up as one. */
GtkWidget *ex_panel_make_row(const char *label, GtkWidget *control, GtkSizeGroup *labels);
void ex_panel_align_labels(GtkWidget *form, GtkSizeGroup *labels);

/* Makes the edit that a form has asked for, of the record at @address, and tells the user of any error. */
void ex_panel_set_field(ExEditor *editor, const char *address, const ExField *field, const ExValue *value,
                        guint64 burst);

/* Scrolls the nearest viewport round @widget so that it shows, once it has been laid out. */
void ex_panel_scroll_to(GtkWidget *widget);
