/* The bar under the view that moves a play test through time, and its parts. */
#pragma once

#include "panels/panel.h"

/* The keys of the window's actions that it has buttons for. A game has no use for Alt. */
#define EX_KEYS_PAUSE "<Control>p"
#define EX_KEYS_STEP_BACK "<Alt>Left"
#define EX_KEYS_STEP_ON "<Alt>Right"
#define EX_KEYS_START "<Alt>Home"
#define EX_KEYS_END "<Alt>End"
#define EX_KEYS_PREVIOUS_MARK "<Alt>Page_Up"
#define EX_KEYS_NEXT_MARK "<Alt>Page_Down"

/* It shows itself during a test. All of these borrow @layout. */
GtkWidget *ex_transport_bar_new(ExEditor *editor, ExLayout *layout);

/* The whole run so far, with its marks. Dragging it seeks. */
GtkWidget *ex_scrubber_new(ExEditor *editor, const ExLayout *layout);

/* A button for the kinds of mark that @scrubber shows, and for the history's budget, which it gives to each
 * test. */
GtkWidget *ex_transport_settings_new(ExEditor *editor, ExLayout *layout, GtkWidget *scrubber);

/* A button that shows the speed, and offers others. */
GtkWidget *ex_speed_button_new(ExEditor *editor);

/* As in “0.25×”. */
char *ex_speed_dup_text(double speed);

/* Takes the test to the next speed on offer, or to the one before if @direction is negative. */
void ex_transport_change_speed(ExEditor *editor, int direction);

/* Takes it to the next mark or the one before, and failing that to an end of the run. */
void ex_transport_go_to_mark(ExEditor *editor, const ExLayout *layout, int direction);

/* Takes it so many ticks on or back. */
void ex_transport_go_by(ExEditor *editor, int64_t ticks);
