/* The player's enemies pick up items that they come upon, and drop them when they die. */
#pragma once

#include "sim/world.h"

typedef struct {
    ExNode node;
    int64_t holder;
    char *item;
    int32_t count;
} ExSpoil;

extern const ExRecord ex_spoil_record;

/* Whether someone is an enemy of every team that the player commands, and so keeps what it picks up. */
bool ex_looting_is_looter(const ExWorld *world, const ExCharacter *character);

void ex_looting_keep(ExWorld *world, const ExCharacter *character, const ExItem *item, int count);
void ex_looting_drop_spoils(ExWorld *world, const ExCharacter *character);

bool ex_looting_is_at_rest(const ExWorld *world);
void ex_looting_step(ExWorld *world);
