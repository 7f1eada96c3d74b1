/* Takes the clock out of GTK's reading of clicks.
 *
 * A list ignores a press that lasts longer than a double click may, and two presses are a double click or not
 * by how busy the machine is. So that time is endless while a click is made, and is over when it ends. */
#pragma once

typedef enum {
    CLICK_COMING,   /* before each press */
    CLICK_IS_FIRST, /* between the press and the release of a single click, or of the first of two */
    CLICK_OVER,
} ClickStage;

void click_clock_set(ClickStage stage);
