/* Entering and leaving by the margin.
 *
 * No route goes through the margin. From it, the only step is to the edge of the map; the only step
 * into it is the last of someone who is leaving the world. A convoy comes in by one tile of it, each
 * member appearing there when the one before has moved on. Whoever the story removes has left
 * too, from wherever it stood. */
#pragma once

#include "sim/walker.h"

extern const ExRecord ex_convoy_record;

/* Its amount is the team, as in ExCharacter, with a further bit if the character obeyed the player. */
extern const ExEventType ex_left_event;
enum {
    EX_LEFT_COMMANDABLE = 1 << 16
};

/* For a walker in the margin. */
void ex_margin_decide(ExWorld *world, ExCharacter *character);

/* Whether a walker is leaving, and may do so from a tile. */
bool ex_margin_is_exit(const ExWalker *walker, ExPoint at);

/* Has someone who is leaving step into the margin, if its tile is an exit. */
bool ex_margin_try_leaving(const ExWalker *walker);

/* How many of one of the place's convoys have yet to appear. Sets @latest to the id of the last who has. */
int ex_margin_count_coming(const ExPlace *place, guint index, int64_t *latest);

bool ex_margin_is_at_rest(const ExWorld *world);
void ex_margin_step(ExWorld *world);
void ex_margin_register(ExRegistry *registry);
