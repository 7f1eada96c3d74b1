/* A small mission with everything that a playthrough must keep in step with.
 *
 * A cutscene and a line come first, and then a question. Its second answer spawns three camels. Moses (1)
 * must reach the mark "camp"; after Continue, two camels must reach the mark "ford". The crowd 2 obeys the
 * player, and Hur (3) and the Guard (4), who is an enemy, do not. */
#pragma once

#include "document/document.h"
#include "playthroughs/proof.h"
#include "support/support.h"

#define MISSION "missions/start.json"
#define HANDLERS "scripts/handlers.lua"

typedef struct {
    char *folder;
    ExRegistry *registry;
} Ground;

void ground_add_test(const char *path, void (*test)(Ground *ground, gconstpointer data));

/* Plays the playthrough at @path, on the files as they are now. */
ExProof *ground_prove(const Ground *ground, const char *path);

/* Fails the test, with the first difference, unless that one passes. */
void ground_assert_passes(const Ground *ground, const char *path);

/* Wins as a player does, and saves that as playthroughs/won.json. */
void ground_record_win(const Ground *ground);

#define WON "playthroughs/won.json"
