/* The music and the placed sounds that a place asks for. No rule depends on them. What is really heard, such
 * as the order of a playlist and when each piece ends, is outside the world. */
#pragma once

#include "content/mission.h"
#include "schema/registry.h"

/* The amount of a "sounded" event that comes from no tile. */
enum {
    EX_SOUNDED_EVERYWHERE = 1
};

typedef struct {
    ExNode node;
    GPtrArray *sounds;   /* ExPlacedSound */
    GPtrArray *playlist; /* the ids of music */
    char *piece;         /* it comes before the playlist; NULL for none */
    uint32_t cued;       /* the tick at which the music was last changed */
    int32_t fade_ms;
    bool loops; /* the piece does */
    bool in_order;
} ExSoundscape;

extern const ExRecord ex_soundscape_record;

struct ExWorld;

void ex_soundscape_start(struct ExWorld *world, const ExMission *mission);
void ex_soundscape_register(ExRegistry *registry);
