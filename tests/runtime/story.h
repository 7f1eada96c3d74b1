/* Tests of the rules, written as short stories of orders, waits and assertions. A line is one of:
 *
 *   wait TICKS              rest
 *   heard EVENT COUNT       heard EVENT:TEXT COUNT    since the story began
 *   outcome NAME            status [TEXT]             verdict [TEXT]            counters [VALUE...]
 *   refused PART | LUA      the script must fail with an error that has PART in it
 *   LUA                     its globals last for the story; c(id) is character(id), and at(id, x, y) is a
 * test
 *
 * Through every wait, each step must be lawful, and a restored copy of the world must keep the same hash. */
#pragma once

#include "support/support.h"

typedef struct {
    const char *path;
    const char *const lines[24];
    const char *types;   /* a type file, with ' for " */
    const char *sketch;  /* as for ex_test_stage_new_sketched(); NULL for 48 × 32 tiles of level sand */
    const char *rules;   /* the campaign's, likewise */
    const char *mission; /* members of it, likewise */
    const char *map;     /* members of it, likewise */
} Story;

void add_stories(const Story *stories, size_t count);
