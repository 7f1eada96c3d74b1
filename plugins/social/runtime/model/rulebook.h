/* A campaign's social types as the model uses them: numbered, with their references looked up, their values
 * in parts of a point, and whatever names nothing or is for another difficulty left out. */
#pragma once

#include "social/runtime/model/model.h"

typedef struct {
    int32_t least, most;
} ExSocialRange;

/* An ExSocialMeasure. */
typedef struct {
    ExSocialQuantity quantity; /* an attitude that is towards 0 is towards the other of the two */
    int64_t party;             /* a circle; or 0 for the actor or the target */
    bool is_targets;
    bool is_void; /* it names something that there is not */
} ExSocialGauge;

typedef struct {
    ExSocialGauge gauge;
    ExSocialRange bounds;
} ExSocialTest;

typedef struct {
    ExSocialGauge gauge;
    int32_t amount;
    bool sets;
} ExSocialShift;

typedef struct {
    int32_t emotion;
    int32_t percent;
} ExSocialConflict;

typedef struct {
    const ExSocialEmotion *type;
    ExSocialRange range;
    GArray *conflicts;
} ExSocialEmotionRule;

typedef struct {
    const ExSocialAttitude *type;
    ExSocialRange range;
    int32_t start;
    int32_t deals_from;
} ExSocialAttitudeRule;

typedef struct {
    const ExSocialNeed *type;
    ExSocialGauge gauge;
    ExSocialRange bounds;
    int32_t span;
    int32_t mutual;
    bool is_about_others; /* it has a value for each acquaintance */
} ExSocialNeedRule;

typedef struct {
    const ExSocialAction *type;
    GArray *tests;
    GArray *shifts;
    int64_t persona, group; /* the circles that it is only done to, or 0 */
    int32_t attitude;
    ExSocialRange bounds;
    bool is_void;
    bool is_barred;
} ExSocialActionRule;

typedef struct {
    int32_t emotion;
    int32_t by, every_ms;
    int32_t rests_at; /* or EX_UNSET */
    GArray *tests;
} ExSocialDrift;

typedef struct {
    int64_t circle; /* or 0, along... */
    int32_t attitude;
    int32_t emotion, into;
    int32_t strength;
    ExSocialFollows follows;
} ExSocialChannel;

typedef struct {
    int32_t need;
    int32_t swayed_by;
} ExSocialMotive;

/* A value that a mind starts with. */
typedef struct {
    ExSocialQuantity quantity;
    int32_t value;
    int32_t count; /* if not 0, an attitude is towards so many members of its circle instead */
} ExSocialOutset;

typedef struct {
    const ExSocialPersona *type;
    GArray *outsets;
    GArray *drifts;
    GArray *channels;
    GArray *motives;
    GArray *actions; /* int32_t */
} ExSocialPersonaRule;

/* Each array has a rule for each of the model's ids. That of a lost type is all zeros. */
typedef struct {
    GPtrArray *types[EX_SOCIAL_N_KINDS];
    GHashTable *indexes[EX_SOCIAL_N_KINDS]; /* from an id to 1 + its index */
    ExSocialEmotionRule *emotions;
    ExSocialAttitudeRule *attitudes;
    ExSocialNeedRule *needs;
    ExSocialActionRule *actions;
    ExSocialPersonaRule *personas;
    GPtrArray *arrays; /* owns the arrays of the rules */
    ExDifficulty difficulty;
} ExSocialRulebook;

/* Adds to each list of @ids those that the campaign has gained. */
void ex_social_rulebook_init(ExSocialRulebook *book, const ExCampaign *campaign, GPtrArray *const *ids,
                             ExDifficulty difficulty);
void ex_social_rulebook_clear(ExSocialRulebook *book);

static inline int32_t ex_social_rulebook_count(const ExSocialRulebook *book, ExSocialKind kind)
{
    return (int32_t)book->types[kind]->len;
}

static inline int32_t ex_social_rulebook_find(const ExSocialRulebook *book, ExSocialKind kind, const char *id)
{
    return id ? GPOINTER_TO_INT(g_hash_table_lookup(book->indexes[kind], id)) - 1 : EX_SOCIAL_NONE;
}

ExSocialRange ex_social_rulebook_get_range(const ExSocialRulebook *book, ExSocialQuantity quantity);

/* How far @value is outside @bounds. Only whole points count as over them. */
static inline int32_t ex_social_range_get_shortfall(ExSocialRange bounds, int32_t value)
{
    if (value < bounds.least)
        return bounds.least - value;
    return value - bounds.most >= EX_SOCIAL_POINT ? value - bounds.most : 0;
}

/* For rulebook.c and rulebook-personas.c. */
GArray *ex_social_rulebook_add_array(ExSocialRulebook *book, guint element_size);
GArray *ex_social_rulebook_add_tests(ExSocialRulebook *book, const GPtrArray *conditions);
/* That of the persona or else the group; 0 if neither is given, and EX_SOCIAL_NONE if it is not there. */
int64_t ex_social_rulebook_find_circle(const ExSocialRulebook *book, const char *persona, const char *group);
void ex_social_rulebook_add_personas(ExSocialRulebook *book);

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define EX_SOCIAL_FOREACH(Type, item, array) \
    for (Type *item = (Type *)(array)->data, *item##_end = item ? item + (array)->len : NULL; \
         item != item##_end; item++)
/* NOLINTEND(bugprone-macro-parentheses) */
