/* The buttons of the controls in controls.h, and the popover in which their menus open. It also knows the
 * help of whatever the pointer is on. */
#pragma once

#include "player/controls.h"
#include "player/dashboard.h"

typedef struct {
    ExPlay *play;
    ExDashboard *dashboard;
    GArray *keys; /* the controls that have been added, with their buttons */
    GtkPopover *popover;
    const ExControl *opened; /* whose menu that was last, or NULL */
    GtkWidget *hovered;      /* one with help, or NULL */
} ExKeypad;

/* It must stay where it is, and outlast the dashboard. */
void ex_keypad_init(ExKeypad *keypad, ExPlay *play, ExDashboard *dashboard);
void ex_keypad_clear(ExKeypad *keypad);

/* Adds the buttons from @first to @last to a box within the dashboard. */
void ex_keypad_add(ExKeypad *keypad, GtkWidget *box, ExControlId first, ExControlId last);

/* The same for any control. With a @box of NULL it has only its keys. */
void ex_keypad_add_control(ExKeypad *keypad, GtkWidget *box, const ExControl *control);

/* One that is on show, if the control has several; NULL if it has none. */
GtkWidget *ex_keypad_get_button(const ExKeypad *keypad, const ExControl *control);

/* The control that a key stands for at present, or NULL. The game's own come first. */
const ExControl *ex_keypad_find(const ExKeypad *keypad, guint keyval, GdkModifierType modifiers);

/* Gives a widget within the dashboard its rollover help, which must last as long. */
void ex_keypad_explain(GtkWidget *widget, const char *help);

/* NULL if the pointer is on nothing that has any. */
const char *ex_keypad_get_help(const ExKeypad *keypad);

/* Has each button show its control's state, and closes a menu that can no longer be used. */
void ex_keypad_update(ExKeypad *keypad);

/* Does nothing unless the control can be used. A menu opens at its button, or else on @at, a point of the
 * map. */
void ex_keypad_press(ExKeypad *keypad, const ExControl *control, const ExVector *at);

bool ex_keypad_is_open(const ExKeypad *keypad, const ExControl *control);
