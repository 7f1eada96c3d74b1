/* Campaigns that use the social plugin, on 48 × 32 of sand. */
#pragma once

#include "editor/revising.h"
#include "social/runtime/society.h"

/* @types and @mission are the members of types/social.json and of the mission "start", in JSON with ' for ".
 * There is a second mission, "second", like the first. */
Revising *society_new(const char *types, const char *mission);
/* The same, with its play test begun. */
Revising *society_begin(const char *types, const char *mission);

void society_play(const Revising *test, double seconds);

/* Runs Lua as an order, which must succeed. In it, is(a, b) asserts that two values are equal. */
void society_run(const Revising *test, const char *script);
