/* The dead. They are characters no longer, and hold no tile: a place lists them, oldest first, until they
 * decay. */
#pragma once

#include "sim/world.h"

typedef struct {
    int64_t id;
    uint32_t tick; /* of its death */
    int16_t x, y;
    uint16_t type;
    uint16_t team;
    uint16_t action; /* as in ExConduct */
    uint8_t facing;
    /* It fell in a step, so many pixels short of its tile. */
    uint8_t step_way;
    uint32_t shortfall;
    uint16_t was_aloft;
    uint16_t was_commandable;
} ExCorpse;

extern const ExRecord ex_corpse_record;
extern const ExEventType ex_died_event;

/* Takes those whose health has run out from among the characters. Pointers to characters do not survive this.
 */
void ex_corpses_gather(ExWorld *world);

const ExCorpse *ex_corpses_find(const ExPlace *place, int64_t id);

/* What a corpse shows at a moment, which is its death and then what that requires; NULL if there is no such
 * action. Sets @since to the ticks for which it has. */
const ExSkill *ex_corpse_get_skill(const ExWorld *world, const ExCorpse *corpse, double moment,
                                   double *since);

bool ex_corpses_check(const ExWorld *world, const ExPlace *place, GError **error);
void ex_corpses_step(ExWorld *world);
