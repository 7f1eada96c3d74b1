/* What frames a cutscene: the bars above and below it, the button that skips it, and the curtain that hides a
 * skip. */
#pragma once

#include "player/view.h"

typedef struct ExLetterbox ExLetterbox;

typedef enum {
    EX_SHOWING_NOTHING,
    EX_SHOWING_SCENE,
    EX_SHOWING_CHOICE, /* which cannot be skipped */
    EX_SHOWING_SKIP,
} ExShowing;

/* Borrows @view. @toggled is called with @data to start a skip, and to cancel it. */
ExLetterbox *ex_letterbox_new(ExView *view, GCallback toggled, gpointer data);
void ex_letterbox_free(ExLetterbox *letterbox);

/* Adds the button and the curtain, over whatever has been added to the view since the bars. */
void ex_letterbox_add_controls(ExLetterbox *letterbox);

void ex_letterbox_show(ExLetterbox *letterbox, ExShowing showing);
