/* Uses the real window as a person does. Input comes from the X server, and widgets are found by what
 * they say or by their accessible names. */
#pragma once

#include "app/window.h"
#include "support/folder.h"

/* Starts GTest and the application. */
void hands_init(int *argc, char ***argv);

/* @campaign is NULL for the welcome page. */
ExWindow *hands_open_window(const char *campaign);

/* Discards any changes. */
void hands_close_window(ExWindow *window);

/* A window on a new campaign, whose level map of sand is 64 × 48. */
typedef struct {
    char *folder;
    ExWindow *window;
    ExEditor *editor;
} Desk;

void hands_add_test(const char *path, void (*test)(Desk *desk, gconstpointer unused));

/* Lets the window work until something is so. The time limit only keeps a failure from hanging. */
#define AWAIT(condition) \
    for (const gint64 await_start = g_get_monotonic_time(); !(condition);) \
    hands_keep_waiting(await_start, G_STRLOC ": " #condition)
void hands_keep_waiting(gint64 start, const char *what);

/* Lets the window work for a moment. */
void hands_pause(guint ms);

/* The frontmost widget on show that has this name or text, or NULL. */
GtkWidget *hands_look_for(const char *name);
/* Waits for it. */
GtkWidget *hands_find(const char *name);

/* Runs xdotool, as in hands_do("key ctrl+z"). */
void hands_do(const char *format, ...) G_GNUC_PRINTF(1, 2);
void hands_type(const char *text);
void hands_point(GtkWidget *widget, double x, double y);
void hands_click(const char *name);
/* These two click where the pointer is. */
void hands_click_here(void);
void hands_double_click(void);

/* Replaces the contents of a text or number control, and presses Tab. */
void hands_fill_in(const char *name, const char *text);

void hands_point_at_tile(ExEditor *editor, ExPoint tile);
void hands_click_tile(ExEditor *editor, ExPoint tile);
void hands_drag_tiles(ExEditor *editor, ExPoint from, ExPoint to);

/* The colour, as 0xRRGGBB, that the window shows at a point of the map. */
uint32_t hands_look_at(ExEditor *editor, ExVector map_point);

/* How many tiles of @area have this ground, or this feature. */
int hands_count(ExEditor *editor, ExRect area, const char *id);
int hands_elevation(ExEditor *editor, ExPoint tile);

/* Fails if a control on show in @widget has no accessible name; a button may go by its text. Returns how many
 * controls there are. */
int hands_check_names(GtkWidget *widget);
