/* How the user has arranged the window, which is kept from one run to the next. It is a convenience, so a
 * file that is missing, damaged or cannot be written is no error: the usual values apply. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct ExLayout ExLayout;

ExLayout *ex_layout_load(void);
void ex_layout_save(const ExLayout *layout);
void ex_layout_free(ExLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExLayout, ex_layout_free)

bool ex_layout_get_switch(const ExLayout *layout, const char *key, bool usual);
void ex_layout_set_switch(ExLayout *layout, const char *key, bool on);

/* A number that is not between @least and @most counts as damage. */
int ex_layout_get_number(const ExLayout *layout, const char *key, int usual, int least, int most);
void ex_layout_set_number(ExLayout *layout, const char *key, int number);
