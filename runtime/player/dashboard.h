/* Lays the game's plates over a view so that none covers another, and lets the pointer through between them.
 * In a view that is too small for the size of their text, it draws them all smaller. */
#pragma once

#include <gtk/gtk.h>

#define EX_TYPE_DASHBOARD (ex_dashboard_get_type())
G_DECLARE_FINAL_TYPE(ExDashboard, ex_dashboard, EX, DASHBOARD, GtkWidget)

typedef enum {
    /* Columns from the top corners; the first is on the side where reading starts, and its plates are all as
     * wide. A plate for which no height is left is not shown, unless it heads its column, or is in the first
     * and can stand beside the head. */
    EX_BERTH_LEAD,
    EX_BERTH_TRAIL,
    EX_BERTH_FOOT,    /* along the bottom */
    EX_BERTH_BANNER,  /* high up, between the columns */
    EX_BERTH_NEWS,    /* low down, over the foot and the speech */
    EX_BERTH_POINTER, /* beside the pointer */
    EX_BERTH_POPOVER,
} ExBerth;

ExDashboard *ex_dashboard_new(void);

/* Only the columns take more than one. */
void ex_dashboard_add(ExDashboard *self, GtkWidget *plate, ExBerth berth);

/* Keeps a plate out of sight, whether or not it is visible, or no longer. */
void ex_dashboard_withhold(ExDashboard *self, GtkWidget *plate, bool withholds);

/* Keeps clear of a panel of this size in the middle of the view's bottom edge. */
void ex_dashboard_avoid(ExDashboard *self, GtkRequisition panel);

void ex_dashboard_point(ExDashboard *self, int x, int y);

/* How much of the bottom of the view the foot takes, in pixels. */
int ex_dashboard_get_foot_height(ExDashboard *self);
