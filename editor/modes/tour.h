/* The whole campaign, played in the editor from its main menu. The player's own screens lie over the view,
 * and each chapter is a play test. Its progress and its saved games are kept apart from a real player's. The
 * editor announces its beginning and its end with EX_CHANGED_PLAYING. */
#pragma once

#include "modes/editor.h"

/* Ends any test. Unless it @goes_on from the last tour, no chapter has been done yet. */
void ex_tour_begin(ExEditor *editor, bool goes_on);

/* Stopping one of its tests ends it too. */
void ex_tour_end(ExEditor *editor);

bool ex_tour_is_on(ExEditor *editor);

/* Whether it is on a menu or in a camp, with no test behind that. */
bool ex_tour_is_between_tests(ExEditor *editor);

/* There must be a tour. Its test waits behind the menu. */
void ex_tour_show_menu(ExEditor *editor);
