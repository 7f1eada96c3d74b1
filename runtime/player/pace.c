#include "player/pace.h"

#include "sim/world.h"

#define NEAR_ENOUGH 0.9

void ex_pace_note(ExPace *pace, double offered, double played)
{
    pace->offered += offered;
    pace->played += played;
    if (pace->offered >= EX_TICKS_A_SECOND)
        *pace = (ExPace){.reading = pace->played / pace->offered};
}

double ex_pace_get_reached(const ExPace *pace, double wanted)
{
    return pace->reading > 0 && pace->reading < wanted * NEAR_ENOUGH ? pace->reading : wanted;
}
