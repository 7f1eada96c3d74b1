/* The party's portraits in a row, each with its health, for the adventure view and a mission's panels. */
#pragma once

#include "roleplay/hud/kit.h"

/* A click on a portrait gives the kit this, with the member's position from 0. It is for no world to obey. */
#define EX_ROLEPLAY_OPEN_PARTY "open_party"

/* Changes whenever the strip would. */
uint64_t ex_roleplay_party_strip_hash(const ExWorld *world);

/* Adds it to a column. Portraits are @pixels wide, with so many in a row. */
void ex_roleplay_add_party_strip(const ExRoleplayKit *kit, GtkWidget *column, const ExWorld *world,
                                 int pixels, guint in_a_row);
