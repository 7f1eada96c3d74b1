/* A mission on rugged ground that uses every rule, and random things to do in it. */
#pragma once

#include "support/support.h"

/* Its chapter is "start". It has no session. */
ExTestStage *medley_new(GRand *random);

guint medley_count_scripts(void);

/* Lua for an order, which draws its own people and places. It may fail. */
char *medley_write_script(guint index);

/* Changes the stage's campaign a little, as a designer might. */
void medley_edit(const ExTestStage *stage, GRand *random);
