/* A small role-playing campaign in a play test: a party of three, and four missions that exits join. */
#pragma once

#include "editor/revising.h"

/* In @start, which is more members for the first mission's file or NULL, ' stands for ". */
Revising *company_new(const char *start);
Revising *company_begin(const char *start);

/* Writes a file, with ' for ". */
void company_write(const char *folder, const char *path, const char *text);

/* Runs Lua in the game, which must succeed. It can call same(a, b), and at(member) for "x,y". */
void company_run(const Revising *test, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The error of some Lua must have @cause in it. */
void company_refuse(const Revising *test, const char *script, const char *cause);

void company_play(const Revising *test, int ticks);

/* Sends the leader to a tile, and plays until it has stopped or is on another map. */
void company_walk(const Revising *test, int x, int y);

/* Edits the campaign, and carries that into the game. */
void company_revise(const Revising *test, const char *script);

/* Its problems, a line for each. */
char *company_check(const Revising *test);
