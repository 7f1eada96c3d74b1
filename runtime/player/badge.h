/* A plate in a team's colour that tells of someone: name, health, experience, action and states. One follows
 * the pointer, and another stands for the selection. */
#pragma once

#include "player/intent.h"
#include "player/tinted.h"

typedef struct {
    GtkWidget *title;
    GtkProgressBar *bar;
    GtkLabel *figure;
} ExMeter;

typedef struct {
    ExTinted *plate;
    GtkWidget *heading; /* a row, to which its owner may add */
    GtkLabel *name;
    ExMeter health, experience;
    GtkLabel *action, *states, *hint;
} ExBadge;

ExBadge ex_badge_make(void);

/* For several it gives the means of a sample. @selection must not be empty. */
void ex_badge_show_selection(const ExBadge *badge, const ExSquad *selection);

/* Tells of the target or the pile, and what a click would do. Returns false if there is neither. */
bool ex_badge_show_intent(const ExBadge *badge, const ExWorld *world, const ExIntent *intent);
