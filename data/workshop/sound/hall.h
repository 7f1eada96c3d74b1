/* Reverberation: eight delays that feed each other. */
#pragma once

#include "clip.h"

/* @seconds is the time in which an echo falls by 60 dB, and @wetness its loudness beside the sound's own. */
void hall_apply(Clip *clip, double seconds, double wetness);
