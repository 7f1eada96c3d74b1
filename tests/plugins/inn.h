/* A small adventure, for the tests of the rules and of the window.
 *
 * The inn has a keeper to talk to, a purse to take, wares, and a cellar that needs a key. The yard is north
 * of it. Ada is the party, and Bo can join. */
#pragma once

#include "base/geometry.h"

/* Of the inn's picture. */
#define INN_WALL 0x204080U
#define INN_KEEPER 0xc02020U
#define INN_SIZE ((ExPoint){320, 180})
#define INN_KEEPER_AT ((ExPoint){160, 140})

/* Writes types/inn.json and its pictures. */
void inn_write(const char *folder);
