/* Whether the player has dialogue go on by itself, which is remembered from one run to the next. */
#pragma once

#include <stdbool.h>

bool ex_pace_load_automatic(void);

/* A home that cannot be written costs only the memory of it. */
void ex_pace_save_automatic(bool is_automatic);
