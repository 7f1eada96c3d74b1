/* Whom the targets of an item, a skill or a tile reach, and what they do there when that is used. */
#pragma once

#include "roleplay/runtime/sheets.h"

typedef struct {
    ExRoleplayWho user;
    ExRoleplayWho on; /* whom a single scope means; it may be nobody */
    const GPtrArray *targets;
    const ExType *source; /* the item or the skill, or NULL */
    ExRoleplayTree tree;  /* of that */
    bool is_worn;         /* the targets that are modifiers are left out */
} ExRoleplayUse;

bool ex_roleplay_use_would_change(const ExWorld *world, const ExRoleplayUse *use);
void ex_roleplay_use_apply(ExWorld *world, const ExRoleplayUse *use);

/* Charges a script for finding out whom it reaches, whether or not anything comes of it. */
void ex_roleplay_use_spend_effort(ExWorld *world, const ExRoleplayUse *use);
