/* How fast a game's time really passes. */
#pragma once

#include <glib.h>

/* It starts as zeros. */
typedef struct {
    double offered; /* the ticks of the usual speed, since the last reading... */
    double played;  /* ...and those that came of them */
    double reading; /* or 0 before the first */
} ExPace;

/* Call this for each frame in which nothing but the machine held the game back. */
void ex_pace_note(ExPace *pace, double offered, double played);

/* @wanted, unless the last reading was well short of that. */
double ex_pace_get_reached(const ExPace *pace, double wanted);
