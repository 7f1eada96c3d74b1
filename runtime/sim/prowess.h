/* What a character is worth in a fight, where a plugin has a say in that.
 *
 * Each type has a prowess, which is in its profile. The few characters who differ from their type have their
 * own, in a list of the place. So a crowd pays one comparison for it. */
#pragma once

#include "content/campaign.h"
#include "schema/plugin.h"

struct ExWorld;

enum {
    EX_LEAST_HASTE = -90,
    EX_MOST_HASTE = 400
};

typedef struct {
    int64_t id;     /* of the character, or 0 for a type */
    int32_t health; /* when it is full */
    int32_t damage; /* added to each blow that it lands */
    int32_t armour; /* taken off each blow that it takes, though one point always gets through */
    int32_t haste;  /* a percentage added to its speed */
} ExProwess;

extern const ExRecord ex_prowess_record;

typedef struct {
    /* Changes what all of @type start with. It may depend on nothing but the campaign. */
    void (*outfit)(const ExCampaign *campaign, const ExCharacterType *type, ExProwess *prowess);
} ExOutfitter;

/* Takes an ExOutfitter. */
extern const ExExtensionPoint ex_outfitter_point;

ExProwess ex_prowess_of_type(const ExCampaign *campaign, const ExCharacterType *type);

/* Brings each figure into its range. */
ExProwess ex_prowess_limit(ExProwess prowess);

/* A character's own, in a place's list; or NULL. */
const ExProwess *ex_prowess_find(const GArray *list, int64_t id);

/* Gives the character with the id of @prowess its own, if it is here. It has lost as much health as before,
 * but is left alive. */
void ex_prowess_set(struct ExWorld *world, ExProwess prowess);

/* Has it be as its type is again. */
void ex_prowess_drop(struct ExWorld *world, int64_t id);

bool ex_prowess_check(const GArray *list, GError **error);

static inline int ex_prowess_get_speed(const ExProwess *prowess, const ExCharacterType *type)
{
    return type->speed + type->speed * prowess->haste / 100;
}
