/* Needs, and the social actions that meet them.
 *
 * Nothing ties the two together but what they measure: a character takes an action whose effects would bring
 * one of its needs nearer to being met. */
#pragma once

#include "social/runtime/emotion.h"

enum {
    EX_SOCIAL_MOST_URGE = 100,
    EX_SOCIAL_USUAL_PATIENCE = 50, /* the urge that is borne, unless its need says otherwise */
};

typedef enum {
    EX_SOCIAL_OF_SELF,
    EX_SOCIAL_OF_TARGET, /* in a need: whichever acquaintance is the worst off */
} ExSocialWhose;

/* Names one number of the model. Needs, conditions and effects each have these members.
 *
 * Whose it is: that of the group, or of those with the persona, if either is given; or else as `of` says.
 * Which it is: the first that is given of an emotion, an attitude, the urge of a need, and a count of an
 * item. An attitude is towards a persona or a group. Without either, one's own is towards the target, and
 * anyone else's is towards oneself. */
#define EX_SOCIAL_MEASURE_FIELDS \
    char *persona; \
    char *social_group; \
    char *emotion; \
    char *attitude; \
    char *need; \
    char *item; \
    char *towards; \
    char *towards_group; \
    int64_t of /* an ExSocialWhose, so wide that no padding parts these from the members that follow */

typedef struct {
    EX_SOCIAL_MEASURE_FIELDS;
} ExSocialMeasure;

#define EX_SOCIAL_MEASURE_MEMBERS \
    union { \
        ExSocialMeasure measure; \
        struct { \
            EX_SOCIAL_MEASURE_FIELDS; \
        }; \
    }

typedef struct {
    ExNode node;
    EX_SOCIAL_MEASURE_MEMBERS;
    int32_t at_least, at_most; /* either may be EX_UNSET */
} ExSocialCondition;

typedef struct {
    ExNode node;
    EX_SOCIAL_MEASURE_MEMBERS;
    int32_t by;
    int32_t to; /* or EX_UNSET */
} ExSocialEffect;

/* With nothing to measure, it is an urge, which rises by itself. */
typedef struct {
    EX_TYPE_MEMBERS;
    char *description;
    EX_SOCIAL_MEASURE_MEMBERS;
    int32_t at_least, at_most; /* these three may be EX_UNSET */
    int32_t span;
    int32_t mutual;
    int32_t rise;
    int32_t rise_ms;
} ExSocialNeed;

typedef enum {
    EX_SOCIAL_DONE_ALONE,
    EX_SOCIAL_DONE_TO_SOMEONE,
    EX_SOCIAL_DONE_TO_GROUP,
} ExSocialDoneTo;

typedef enum {
    EX_SOCIAL_PICKS_BEST,
    EX_SOCIAL_PICKS_HIGHEST, /* these two go by the action's attitude */
    EX_SOCIAL_PICKS_LOWEST,
    EX_SOCIAL_PICKS_ANY,
} ExSocialPicks;

typedef struct {
    EX_TYPE_MEMBERS;
    char *description;
    char *persona; /* these two narrow down whom it is done to */
    char *social_group;
    char *attitude;
    GPtrArray *conditions; /* ExSocialCondition */
    GPtrArray *effects;    /* ExSocialEffect */
    ExSocialDoneTo done_to;
    ExSocialPicks picks;
    int32_t at_least, at_most; /* of the attitude; either may be EX_UNSET */
    int32_t rest_ms;
    bool needs_consent;
    bool trades;

    /* Only the bridge reads the rest. */
    bool offered; /* to the player */
    bool from_afar;
    bool awaits_report;
    int32_t duration_ms;
    char *mark;
    char *action;
    char *target_action;
    char *spends; /* an item of the store */
} ExSocialAction;

extern const ExRecord ex_social_condition_record;
extern const ExRecord ex_social_effect_record;
extern const ExRecord ex_social_need_record;
extern const ExRecord ex_social_action_record;

static inline bool ex_social_measure_is_empty(const ExSocialMeasure *measure)
{
    return !measure->emotion && !measure->attitude && !measure->need && !measure->item;
}

static inline bool ex_social_need_is_urge(const ExSocialNeed *need)
{
    return ex_social_measure_is_empty(&need->measure);
}
