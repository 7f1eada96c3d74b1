/* Keeping sheets and their bodies on the map in step.
 *
 * A sheet gives its body a prowess (sim/prowess.h). The body's health is the sheet's for as long as the
 * ledger names it, and is written down there in each tick, so that it outlasts the body. */
#pragma once

#include "roleplay/runtime/ledger.h"

extern const ExEventType ex_roleplay_fell_event;
extern const ExEventType ex_roleplay_party_fell_event;
extern const ExOutfitter ex_roleplay_outfitter;

/* Call this after a change to someone's sheet. It sees to those of the party too, who may share in that. */
void ex_roleplay_bodies_refresh(ExWorld *world, ExRoleplayWho who);
void ex_roleplay_bodies_refresh_all(ExWorld *world);

/* Joins each cast member's sheet to whoever plays it here, and notes their health and their deaths. */
void ex_roleplay_bodies_follow(ExWorld *world);

/* Notes their health, and parts them from their sheets. */
void ex_roleplay_bodies_release(ExWorld *world);

/* Takes away those here who have fallen on another map. */
void ex_roleplay_bodies_remove_fallen(ExWorld *world);

void ex_roleplay_bodies_hear(ExWorld *world, const ExEvent *event);

/* For a member without a body, whose health has run out. */
void ex_roleplay_bodies_fall(ExWorld *world, ExRoleplayWho who);

/* Reports an event about someone, who may have no body. */
void ex_roleplay_report(ExWorld *world, const ExEventType *type, ExRoleplayWho who, const char *text,
                        int amount);

/* Loses the mission if the last who stood has left the party. Call it once a tick. */
void ex_roleplay_bodies_judge(ExWorld *world);
