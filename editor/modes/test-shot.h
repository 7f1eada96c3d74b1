/* One use of a weapon on the canvas, by the game's own rules, which changes nothing. */
#pragma once

#include "modes/editor.h"
#include "sim/projectiles.h"

/* All zeros when there is none. */
typedef struct {
    char *report; /* what came of it */
    ExPoint from;
    ExPoint end;
    bool is_hit;

    /* While its projectile is in the air: */
    ExProjectile projectile;
    int passed; /* tiles, by its end */
    int64_t start_us;
} ExTestShot;

/* The weapon may be one for the hand too. */
void ex_test_shot_fire(ExEditor *editor, ExTestShot *test, const ExShot *shot);
void ex_test_shot_draw(ExEditor *editor, const ExTestShot *test, ExFrame *frame);
void ex_test_shot_clear(ExTestShot *test);
