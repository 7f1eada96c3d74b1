/* What the files of the model share. */
#pragma once

#include "social/runtime/model/rulebook.h"

/* traits.c */

/* One value of a mind. A mind keeps them by their sorts, then whom they are towards, and then their indexes.
 *
 * A membership is towards its circle, and holds a weight; or EX_SOCIAL_NONE, once the mind has left. A rest
 * is towards a target, and holds the age at which the action can be done with it again. */
typedef struct {
    int64_t towards;
    int32_t sort;
    int32_t index;
    int32_t value;
    int32_t outset;  /* what its persona made it, so that an edit of that shows; or EX_UNSET */
    int32_t stirred; /* of an emotion: how it has changed since the mind's last step... */
    int32_t shown;   /* ...and what that step gave those who follow it */
} ExSocialTrait;

typedef struct {
    ExSocialTrait *first, *end;
} ExSocialTraits;

extern const ExRecord ex_social_trait_record;

static inline ExSocialQuantity ex_social_trait_get_quantity(const ExSocialTrait *trait)
{
    return (ExSocialQuantity){trait->sort, trait->index, trait->towards};
}

static inline bool ex_social_trait_is_before(const ExSocialTrait *trait, ExSocialQuantity quantity)
{
    if (trait->sort != (int32_t)quantity.sort)
        return trait->sort < (int32_t)quantity.sort;
    return trait->towards != quantity.towards ? trait->towards < quantity.towards
                                              : trait->index < quantity.index;
}

ExSocialTrait *ex_social_traits_find(const GArray *traits, ExSocialQuantity quantity);
/* Finds it, or adds it with @value. Pointers to other traits do not survive this. */
ExSocialTrait *ex_social_traits_make(GArray *traits, ExSocialQuantity quantity, int32_t value);
ExSocialTraits ex_social_traits_of_sort(const GArray *traits, ExSocialSort sort);

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define EX_SOCIAL_FOREACH_TRAIT(trait, mind, sort) \
    for (ExSocialTraits trait##s = ex_social_traits_of_sort((mind)->traits, sort); trait##s.end; \
         trait##s.end = NULL) \
        for (ExSocialTrait *trait = trait##s.first; trait != trait##s.end; trait++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* circles.c */

/* One emotion, summed over the members of a circle who have it. Each term is times a weight. */
typedef struct {
    int64_t value, shown, weight;
    int32_t points; /* its average when it was last reviewed, or EX_UNSET */
} ExSocialTally;

typedef struct {
    int64_t id;
    GPtrArray *members;
    ExSocialTally *tallies;
    int64_t weight;
    bool is_group;
} ExSocialCircle;

typedef struct ExSocialWorkings {
    ExSocialRulebook book;
    ExSocialCircle *circles; /* those of the personas, and then the groups */
    guint n_circles;
    GHashTable *minds;                           /* by their ids */
    GPtrArray *shifts[EX_SOCIAL_STEPS_A_SECOND]; /* the minds that have each step of a second */
    GArray *crossings;
    uint32_t seed;
} ExSocialWorkings;

/* At most one of its pointers is set. */
typedef struct {
    int64_t id;
    ExSocialMind *mind;
    ExSocialCircle *circle;
} ExSocialParty;

void ex_social_circles_open(ExSocialWorkings *workings);
void ex_social_circles_close(ExSocialWorkings *workings);
ExSocialCircle *ex_social_circles_find(const ExSocialModel *model, int64_t id);
ExSocialParty ex_social_party_find(const ExSocialModel *model, int64_t id);

static inline ExSocialParty ex_social_party_of(const ExSocialMind *mind)
{
    return (ExSocialParty){mind->id, (ExSocialMind *)mind};
}

/* For arrays of minds that are in the order of their ids. */
guint ex_social_minds_locate(const GPtrArray *minds, int64_t id);
void ex_social_minds_insert(GPtrArray *minds, ExSocialMind *mind);
void ex_social_minds_steal(GPtrArray *minds, const ExSocialMind *mind);

/* Counts a mind in all its circles, or takes it out of their counts, round a change of its traits. */
void ex_social_circles_attach(ExSocialModel *model, ExSocialMind *mind);
void ex_social_circles_detach(ExSocialModel *model, const ExSocialMind *mind);
/* Follows a change of one emotion's value, or of what it shows. */
void ex_social_circles_follow(ExSocialModel *model, const ExSocialMind *mind, int32_t emotion,
                              int32_t value_by, int32_t shown_by);
/* Notes the crossings of all groups since they were last reviewed. */
void ex_social_circles_review(ExSocialModel *model);

/* reading.c */

bool ex_social_read(const ExSocialModel *model, ExSocialParty party, ExSocialQuantity quantity,
                    int32_t *value);
bool ex_social_read_attitude(const ExSocialMind *mind, int32_t attitude, ExSocialParty other, int32_t *value);
bool ex_social_may_deal(const ExSocialModel *model, ExSocialParty party, ExSocialParty other);

/* A mind, or the only one who has a persona; otherwise NULL. */
const ExSocialMind *ex_social_get_individual(ExSocialParty party);
/* The id under which a new attitude towards a party is kept. */
int64_t ex_social_get_address(const ExSocialModel *model, int64_t party);

/* Whose value a gauge reads between two, and which. Returns false if it needs a target, and there is none. */
bool ex_social_gauge_aim(const ExSocialModel *model, const ExSocialGauge *gauge, ExSocialParty actor,
                         ExSocialParty target, ExSocialParty *party, ExSocialQuantity *quantity);
bool ex_social_tests_hold(const ExSocialModel *model, const GArray *tests, ExSocialParty actor,
                          ExSocialParty target);

/* The weight of its need for an item, in points. */
int32_t ex_social_get_worth(const ExSocialModel *model, const ExSocialMind *mind, int32_t item);

/* changing.c */

void ex_social_note_crossings(ExSocialModel *model, int64_t party, int32_t emotion, int32_t from, int32_t to);
/* Changes an emotion, and lowers those that conflict with it. Returns by how much it changed. Only what
 * @stirs spreads in full. */
int32_t ex_social_feel(ExSocialModel *model, ExSocialMind *mind, ExSocialTrait *emotion, int64_t by,
                       bool stirs);
void ex_social_shift(ExSocialModel *model, ExSocialParty party, ExSocialQuantity quantity, int32_t amount,
                     bool sets);

/* One item for another, which is felt as one change. */
void ex_social_exchange(ExSocialModel *model, ExSocialMind *mind, int32_t gives, int32_t gets);
/* What all its belongings are worth to it. */
int32_t ex_social_appraise(const ExSocialModel *model, const ExSocialMind *mind);

/* outfitting.c */

/* Brings the traits of a mind that is in its circles into line with its persona. */
void ex_social_outfit(ExSocialModel *model, ExSocialMind *mind);
/* Gives a mind that is not yet in its circles whatever its persona starts with and it lacks, but for
 * acquaintances by lot. It changes nothing unless the persona has been edited. */
void ex_social_complete(const ExSocialModel *model, ExSocialMind *mind);

/* dealing.c */

/* All of ex_social_model_check() but the items of a trade. @may_deal is the actor's, with the target. */
ExSocialRefusal ex_social_check_dealings(const ExSocialModel *model, const ExSocialMind *mind, int32_t action,
                                         ExSocialParty target, bool may_deal);
bool ex_social_accepts_trade(const ExSocialModel *model, const ExSocialMind *mind, int32_t offered,
                             int32_t asked);

/* foresight.c */

typedef struct {
    ExSocialParty party;
    ExSocialQuantity quantity;
    int32_t from, by;
} ExSocialOutcome;

/* Fills @outcomes with the ExSocialOutcome that a mind expects of a task. It does not foresee what spreads.
 */
void ex_social_foresee(const ExSocialModel *model, const ExSocialMind *mind, const ExSocialTask *task,
                       ExSocialParty target, GArray *outcomes);
/* How far a need is from being met, and how much nearer @outcomes would bring it. @other is for one that is
 * about others. */
int64_t ex_social_get_shortfall(const ExSocialModel *model, const ExSocialMind *mind,
                                const ExSocialNeedRule *need, ExSocialParty other);
int64_t ex_social_get_relief(const ExSocialModel *model, const ExSocialMind *mind,
                             const ExSocialNeedRule *need, ExSocialParty other, const GArray *outcomes);
/* Whether an action changes the kind of thing that a need is about. */
bool ex_social_bears_on(const ExSocialRulebook *book, const ExSocialActionRule *action,
                        const ExSocialNeedRule *need);
