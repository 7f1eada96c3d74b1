/* The rows of the `frames` part that show a nation on the march, from ever further away. */
#pragma once

#include "base/error.h"

/* Needs an open window. */
bool bench_multitude(const char *scratch, GError **error);
