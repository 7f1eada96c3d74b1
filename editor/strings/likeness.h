/* How alike two texts are, by the runs of three bytes that they share. */
#pragma once

#include <glib.h>

/* What ex_likeness_measure() needs of a text. */
GArray *ex_likeness_profile(const char *text);

/* From 0 to 1, which is for texts that differ at most in letter case. */
double ex_likeness_measure(const GArray *profile, const GArray *other);
