/* Changing a sheet. Each change reaches the body at once, and the dead are left for ex_corpses_gather(). */
#pragma once

#include "roleplay/runtime/sheets.h"

extern const ExEventType ex_roleplay_attribute_changed_event;
extern const ExEventType ex_roleplay_revived_event;
extern const ExEventType ex_roleplay_learnt_event;

/* Adds to the current value, as far as its range allows. Health brings back a member who has fallen. @by, who
 * may be nobody, is behind any wound. */
void ex_roleplay_change(ExWorld *world, ExRoleplayWho who, const ExRoleplayAttribute *attribute, int amount,
                        ExRoleplayWho by);

/* Adds to the base, and so to the current value. */
void ex_roleplay_grow(ExWorld *world, ExRoleplayWho who, const ExRoleplayAttribute *attribute, int amount);

/* Has the current value be the base again. */
void ex_roleplay_restore(ExWorld *world, ExRoleplayWho who, const ExRoleplayAttribute *attribute);

/* 0 forgets the skill. */
void ex_roleplay_set_power(ExWorld *world, ExRoleplayWho who, const ExRoleplaySkill *skill, int64_t power);

/* Puts @item, which may be NULL, in a slot, and leaves the store alone. */
void ex_roleplay_set_equipped(ExWorld *world, ExRoleplayWho who, const char *slot, const ExItem *item);

/* Without a label, the line keeps the one that it has. Without text, it is struck out. */
void ex_roleplay_set_fact(ExWorld *world, ExRoleplayWho who, const ExRoleplayFact *fact);
