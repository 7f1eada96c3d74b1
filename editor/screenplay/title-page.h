/* Tells a screenplay's title page from its first speech. Private to this folder. */
#pragma once

#include "screenplay/speakers.h"

/* How many of @count lines are the title page: those above the first heading or transition, if that is
 * "FADE IN" or they have a byline, and if nobody plainly speaks in them. Otherwise 0. */
guint ex_title_page_count_lines(const ExCompany *speakers, char *const *lines, guint count);
