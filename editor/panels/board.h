/* A board: a drawing area that shows something in its middle, as large as fits or at a zoom of the user's.
 * With it go the controls that the type editor's previews share. */
#pragma once

#include "panels/panel.h"

typedef void (*ExBoardRefresh)(gpointer data);

/* It is a member of a panel, which outlives its widgets. */
typedef struct {
    GtkWidget *area;
    double zoom; /* 0 for what fits */
    /* As last drawn: */
    double shown_zoom;
    ExVector origin; /* where (0, 0) is in the widget */

    /* Private. */
    ExBoardRefresh refresh;
    gpointer data;
    guint pending;
} ExBoard;

void ex_board_init(ExBoard *board, const char *name, GtkDrawingAreaDrawFunc draw, ExBoardRefresh refresh,
                   gpointer data);

/* Has its owner refresh before the next frame in which it is on show. */
void ex_board_refresh_soon(ExBoard *board);

/* Call this to start drawing: it has @cairo work in map pixels, with @bounds in the middle. */
void ex_board_frame(ExBoard *board, ExRect bounds, cairo_t *cairo);

/* The map pixel at a point of the widget. */
ExVector ex_board_locate(const ExBoard *board, double x, double y);

/* These add to a GtkBox. The first puts its buttons at the far end, and a choice in the second refreshes. */
void ex_board_add_zoom(ExBoard *board, GtkWidget *bar);
GtkDropDown *ex_board_add_drop_down(ExBoard *board, GtkWidget *bar, const char *name);
GtkWidget *ex_bar_add_group(GtkWidget *bar);
/* Without an icon it shows its label, which has a mnemonic. */
GtkWidget *ex_bar_add_button(GtkWidget *bar, const char *icon, const char *label, GCallback clicked,
                             gpointer data);

/* Gives it these texts, unless it has them. What was selected stays so if it can. */
void ex_drop_down_offer(GtkDropDown *drop_down, const GPtrArray *labels);
