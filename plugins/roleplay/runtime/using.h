/* Equipping, consuming and using skills: how targets take effect.
 *
 * The orders are equip(who, item), unequip(who, slot), consume(who, item, on) and use_skill(who, skill, on).
 * Each answers whether it was done. `on` is whom a single scope means: without it, that is the user or the
 * nearest enemy. */
#pragma once

#include "roleplay/runtime/sheets.h"
#include "sim/item-rules.h"

extern const ExEventType ex_roleplay_equipped_event, ex_roleplay_unequipped_event,
    ex_roleplay_skill_used_event;

/* The core's use_item() equips or consumes whatever has targets or a slot. */
extern const ExItemRules ex_roleplay_item_rules;

/* Why something cannot be done now. */
typedef enum {
    EX_ROLEPLAY_ALLOWED,
    EX_ROLEPLAY_LACKING,    /* the store has no such item, or the user no such skill */
    EX_ROLEPLAY_UNSUITABLE, /* it is not one to be equipped, or used */
    EX_ROLEPLAY_FALLEN,
    EX_ROLEPLAY_TOO_COSTLY,
    EX_ROLEPLAY_POINTLESS, /* it would change nothing, as a potion would not at full health */
} ExRoleplayRefusal;

/* A translated sentence; NULL if it is allowed. */
const char *ex_roleplay_refusal_explain(ExRoleplayRefusal refusal);

ExRoleplayRefusal ex_roleplay_check_equip(const ExWorld *world, ExRoleplayWho who, const ExItem *item);
ExRoleplayRefusal ex_roleplay_check_consume(const ExWorld *world, ExRoleplayWho who, const ExItem *item,
                                            ExRoleplayWho on);
ExRoleplayRefusal ex_roleplay_check_skill(const ExWorld *world, ExRoleplayWho who,
                                          const ExRoleplaySkill *skill, ExRoleplayWho on);

/* Each returns whether it was done. The dead are left for ex_corpses_gather(). */
bool ex_roleplay_equip(ExWorld *world, ExRoleplayWho who, const ExItem *item);
bool ex_roleplay_unequip(ExWorld *world, ExRoleplayWho who, const char *slot);
bool ex_roleplay_consume(ExWorld *world, ExRoleplayWho who, const ExItem *item, ExRoleplayWho on);
bool ex_roleplay_use_skill(ExWorld *world, ExRoleplayWho who, const ExRoleplaySkill *skill, ExRoleplayWho on);

/* Has a list of ExRoleplayTarget take effect once, at their own values. */
void ex_roleplay_apply_targets(ExWorld *world, ExRoleplayWho user, const GPtrArray *targets);

/* Whether any of them has @scope, so that a screen can ask for `on`. */
bool ex_roleplay_targets_have_scope(const GPtrArray *targets, ExRoleplayScope scope);
