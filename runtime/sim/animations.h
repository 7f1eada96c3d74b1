/* The animations that are playing in a place. No other rule looks at them. */
#pragma once

#include "content/animation.h"
#include "sim/world.h"

enum {
    EX_MOST_ANIMATIONS = 10000
};

typedef struct {
    ExNode node;
    ExAnimation animation;
    uint32_t start;
} ExShowing;

extern const ExRecord ex_showing_record;
extern const ExEventType ex_animation_ended_event;

/* Starts those of a mission's file. Any that is off the map is left out, and listed in @problems. */
void ex_animations_start(ExWorld *world, const ExFile *file, ExProblems *problems);

bool ex_animations_check(const ExWorld *world, const ExPlace *place, GError **error);
void ex_animations_step(ExWorld *world);
bool ex_animations_are_at_rest(const ExWorld *world);
void ex_animations_register(ExRegistry *registry);
