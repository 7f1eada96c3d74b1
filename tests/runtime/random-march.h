/* Seeded games in which every kind of mover gets every kind of order, on rugged ground with regions. */
#pragma once

#include "support/support.h"

/* One seed in eight gives a map large enough for routes of one's own, and for large camps. */
ExTestStage *random_march_new(int seed);

/* Gives some order to some of those in the game. The same @number gives the same in the same world. */
/* The same, with armies, animals, loads and items too. */
ExTestStage *random_life_new(int seed);

/* Any order at all, as below. */
void random_life_order(ExSession *session, int number);

/* The same in a game whose content may lack what the order names. */
bool try_random_life_order(ExSession *session, int number, GError **error);

void random_march_order(ExSession *session, int number);
