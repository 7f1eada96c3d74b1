/* A list with a search, which costs only what is in view. It keeps neither the items nor which are selected:
 * it asks its owner for both, by index, and asks again whenever the editor's content or selection changes.
 * Ctrl+F goes to its search. */
#pragma once

#include "modes/editor.h"

typedef struct ExRoster ExRoster;

/* It starts as zeros. All text is plain, and the roster frees it. */
typedef struct {
    char *title;
    char *detail; /* optional */
    char *words;  /* optional: more for a search to look through */

    /* The first of these that is set is shown before the text. */
    const ExRecord *record; /* with @type, the thumbnail of a type */
    const char *type;
    const char *icon;
    uint32_t color; /* 0xRRGGBBAA */

    const char *icon_style; /* optional: a CSS class */
    int indent;             /* in pixels */
    bool has_toggle, is_toggled;
} ExRosterRow;

typedef struct {
    /* These three are marked with N_(). */
    const char *name;        /* of the list, for screen readers */
    const char *search_name; /* likewise; NULL for a list without a search */
    const char *empty;       /* what to do while there are no items */
    bool selects_many;

    guint (*count)(ExEditor *editor, gpointer data);
    /* A search calls this for every item. */
    void (*fill)(ExEditor *editor, guint index, ExRosterRow *row, gpointer data);
    /* Without these two it is a menu, in which one click activates an item. */
    bool (*is_selected)(ExEditor *editor, guint index, gpointer data);
    /* The user wants these selected, and no others. They ascend. Unless @selects_many, there is one. */
    void (*select)(ExEditor *editor, const guint *indexes, guint count, gpointer data);
    /* Optional: a double click, or Enter. The item has been selected. */
    void (*activate)(ExEditor *editor, guint index, gpointer data);
    /* Optional: a button at the end of the rows that ask for it. Its name is marked with N_(), and has %s for
     * the row's title. Its style is a CSS class. */
    void (*toggle)(ExEditor *editor, guint index, bool on, gpointer data);
    const char *toggle_name, *toggle_icon, *toggle_style;
} ExRosterClass;

/* It lives as long as its widget, which takes any spare height, and it borrows @class. */
ExRoster *ex_roster_new(ExEditor *editor, const ExRosterClass *class, gpointer data);
GtkWidget *ex_roster_get_widget(const ExRoster *roster);

/* For a change to the items, or to which are selected, that the editor does not announce. */
void ex_roster_refresh(ExRoster *roster);

/* The row at a height in the roster's widget, and its item; or NULL. */
GtkWidget *ex_roster_find_row(const ExRoster *roster, double y, guint *index);

void ex_roster_scroll_to_selection(ExRoster *roster);

/* Without its rows, only its search is left. */
void ex_roster_show_rows(ExRoster *roster, bool shown);

void ex_roster_set_search(ExRoster *roster, const char *text);

/* A popover that holds it, with room for several rows. */
GtkWidget *ex_roster_make_popover(const ExRoster *roster);

/* A flat button beside the heading of ex_panel_make_section(), as for adding and deleting. */
GtkWidget *ex_roster_add_button(GtkLabel *heading, const char *icon, const char *label);
