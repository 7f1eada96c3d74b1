/* Guards against GTK losing a click.
 *
 * After a layout, GTK makes up a motion event from the pointer's present state. If the button has come up
 * and its release is still to be read, that event says that no button is down, and every gesture gives up its
 * click or its drag. The slower the frames, the more often it happens. */
#pragma once

/* From now on, each new window and popover drops such an event. */
void ex_click_guard_start(void);
