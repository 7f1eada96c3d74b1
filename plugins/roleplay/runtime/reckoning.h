/* Working a sheet's numbers out, from the sheet that it started as and its ledger. */
#pragma once

#include "roleplay/runtime/ledger.h"

/* Someone, with all that is known of it looked up. Any pointer but the campaign may be NULL. */
typedef struct {
    const ExCampaign *campaign;
    const ExWorld *world;
    ExRoleplayWho who;
    const ExCharacterType *type;
    const ExRoleplaySheet *start;
    const ExRoleplayLedger *ledger;
    const ExItem *trying; /* counts as being in its slot */
    const char *emptied;  /* a slot that counts as having nothing */
} ExRoleplaySubject;

ExRoleplaySubject ex_roleplay_subject_of(const ExWorld *world, ExRoleplayWho who);

/* Any character of @type, as it starts. */
ExRoleplaySubject ex_roleplay_subject_of_type(const ExCampaign *campaign, const ExCharacterType *type);

/* The item in a slot, or NULL; and the power of a skill, or 0. */
const ExItem *ex_roleplay_subject_get_item(const ExRoleplaySubject *subject, const char *slot);
int ex_roleplay_subject_get_power(const ExRoleplaySubject *subject, const char *skill);

/* Whether a target of equipment or of a passive skill is a modifier. The rest wait for it to be used. */
static inline bool ex_roleplay_target_lasts(const ExRoleplayTarget *target)
{
    return target->scope == EX_ROLEPLAY_USER || target->scope == EX_ROLEPLAY_PARTY_ALL;
}

/* What one item or skill adds. */
typedef struct {
    const ExType *source;
    ExRoleplayTree tree; /* of the source */
    int value;
} ExRoleplayModifier;

/* The ExRoleplayModifier of one @leaf of a tree, with those that others of the party lend; and their sum. */
GArray *ex_roleplay_list_modifiers(const ExRoleplaySubject *subject, ExRoleplayTree tree, const ExType *leaf);
int ex_roleplay_sum_modifiers(const ExRoleplaySubject *subject, ExRoleplayTree tree, const ExType *leaf);

/* The value of one of the targets of an item or a skill, in the subject's hands. */
int ex_roleplay_weigh(const ExRoleplaySubject *subject, ExRoleplayTree tree, const ExType *source, int value);

ExRoleplayReading ex_roleplay_reckon(const ExRoleplaySubject *subject, const ExRoleplayAttribute *attribute);

/* Changes @prowess, which starts as the type's own figures, by the attributes that are tied to them. */
void ex_roleplay_reckon_prowess(const ExRoleplaySubject *subject, ExProwess *prowess);

static inline int ex_roleplay_limit(int64_t value)
{
    return (int)CLAMP(value, -EX_ROLEPLAY_MOST_VALUE, EX_ROLEPLAY_MOST_VALUE);
}

/* Rounds to the nearest, and halves away from 0. */
static inline int ex_roleplay_take_percent(int value, int64_t percent)
{
    const int64_t product = value * percent;

    return ex_roleplay_limit((product + (product < 0 ? -50 : 50)) / 100);
}

/* Charges whoever has called a function for so many readings of an attribute; see sim/effort.h. It changes
 * the world, so nothing that a view calls may do it. */
void ex_roleplay_spend_effort(ExWorld *world, uint64_t n_readings);
