/* The buttons of the controls in controls.h, and the popover in which their menus open. It also knows the
 * help of whatever the pointer is on. */
#pragma once

#include "player/controls.h"
#include "player/dashboard.h"

typedef struct {
    ExPlay *play;
    ExDashboard *dashboard;
    GtkWidget *buttons[EX_N_CONTROLS]; /* NULL for those that were not added */
    GtkPopover *popover;
    ExControlId opened; /* whose menu that was last */
    GtkWidget *hovered; /* one with help, or NULL */
} ExKeypad;

/* It must stay where it is, and outlast the dashboard. */
void ex_keypad_init(ExKeypad *keypad, ExPlay *play, ExDashboard *dashboard);

/* Adds the buttons from @first to @last to a box within the dashboard. */
void ex_keypad_add(ExKeypad *keypad, GtkWidget *box, ExControlId first, ExControlId last);

/* Gives a widget within the dashboard its rollover help, which must last as long. */
void ex_keypad_explain(GtkWidget *widget, const char *help);

/* NULL if the pointer is on nothing that has any. */
const char *ex_keypad_get_help(const ExKeypad *keypad);

/* Has each button show its control's state, and closes a menu that can no longer be used. */
void ex_keypad_update(ExKeypad *keypad);

/* Does nothing unless the control can be used. A menu opens at its button, or else on @at, a point of the
 * map. */
void ex_keypad_press(ExKeypad *keypad, ExControlId id, const ExVector *at);

bool ex_keypad_is_open(const ExKeypad *keypad, ExControlId id);
