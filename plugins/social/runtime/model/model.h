/* The social model: minds with emotions, attitudes and needs, the groups that they are in, and their choices.
 *
 * It stands alone. It reads a campaign's types, knows nothing of maps or of the world, and never asks the
 * game anything. The game gets and sets its values, steps it, polls whoever is due for an action, and says
 * when that is done. It is a pure function of those calls and its seed.
 *
 * A party is whatever has an id here: a mind, or a circle of minds. The circles are the groups and, for each
 * persona, all who have it. A circle's values are its members' weighted averages, and changing one changes
 * that of each member. */
#pragma once

#include "social/runtime/persona.h"

enum {
    EX_SOCIAL_POINT = 100, /* values are in these parts of a point, so that weak links still tell */
    EX_SOCIAL_STEPS_A_SECOND = 30,
    EX_SOCIAL_MOST_MINDS = 50000,
    EX_SOCIAL_NONE = -1, /* as an index */
};

/* The model numbers the types of each kind. A number lasts as long as the model does. */
typedef enum {
    EX_SOCIAL_EMOTIONS,
    EX_SOCIAL_ATTITUDES,
    EX_SOCIAL_NEEDS,
    EX_SOCIAL_ACTIONS,
    EX_SOCIAL_PERSONAS,
    EX_SOCIAL_GROUPS,
    EX_SOCIAL_ITEMS,
    EX_SOCIAL_N_KINDS
} ExSocialKind;

typedef enum {
    EX_SOCIAL_EMOTION,
    EX_SOCIAL_MEMBERSHIP, /* see ex_social_model_join(); its value is a plain weight, or EX_SOCIAL_NONE */
    EX_SOCIAL_URGE,       /* these two have the index of a need */
    EX_SOCIAL_WEIGHT,
    EX_SOCIAL_BELONGING,
    EX_SOCIAL_REST, /* private */
    EX_SOCIAL_ATTITUDE,
    EX_SOCIAL_N_SORTS
} ExSocialSort;

/* Which of a party's values is meant. */
typedef struct {
    ExSocialSort sort;
    int32_t index;
    int64_t towards; /* a party, for an attitude; otherwise 0 */
} ExSocialQuantity;

/* Something to do. Each index may be EX_SOCIAL_NONE. */
typedef struct {
    int64_t target; /* a party, or 0 */
    int32_t action;
    int32_t need;        /* that it was chosen for; none if it was an order */
    int32_t gives, gets; /* the items of a trade */
} ExSocialTask;

#define EX_SOCIAL_NO_TASK ((ExSocialTask){0, EX_SOCIAL_NONE, EX_SOCIAL_NONE, EX_SOCIAL_NONE, EX_SOCIAL_NONE})

typedef struct {
    ExNode node;
    int64_t id;
    int32_t persona;
    uint32_t age;       /* in seconds */
    uint32_t calm_till; /* the age at which it next chooses */
    union {
        ExSocialTask task; /* it is busy while this has an action */
        struct {
            int64_t target;
            int32_t action, need, gives, gets;
        };
    };
    GArray *traits; /* private */
} ExSocialMind;

typedef struct {
    ExNode node;
    uint32_t clock; /* in steps */
    union {
        GPtrArray *ids[EX_SOCIAL_N_KINDS];
        struct {
            GPtrArray *emotions, *attitudes, *needs, *actions, *personas, *groups, *items;
        };
    };
    GPtrArray *minds; /* in the order of their ids */

    struct ExSocialWorkings *workings; /* NULL until it is opened */
} ExSocialModel;

extern const ExRecord ex_social_model_record;

/* Makes a new model, or one that was read or copied, ready for use. It borrows @campaign, and forgets what it
 * had of any type that is no longer there. Its minds get what their personas have gained. It fails only if it
 * is damaged. */
bool ex_social_model_open(ExSocialModel *model, const ExCampaign *campaign, ExDifficulty difficulty,
                          uint32_t seed, GError **error);

void ex_social_model_set_seed(ExSocialModel *model, uint32_t seed);

/* Types */

/* The index of a type, or EX_SOCIAL_NONE. @id may be NULL. */
int32_t ex_social_model_find(const ExSocialModel *model, ExSocialKind kind, const char *id);
/* NULL for EX_SOCIAL_NONE, and for one that the campaign has lost. */
const void *ex_social_model_get_type(const ExSocialModel *model, ExSocialKind kind, int32_t index);
const ExRecord *ex_social_kind_get_record(ExSocialKind kind);
/* What the index of a value numbers. A membership has none. */
ExSocialKind ex_social_sort_get_kind(ExSocialSort sort);

/* Parties. The ids of those without a body are ones that no character has. */

int64_t ex_social_bodiless_id(int32_t persona);
int64_t ex_social_persona_id(int32_t persona);
int64_t ex_social_group_id(int32_t group);
/* Whether it is one of those three. */
bool ex_social_id_is_abstract(int64_t id);

ExSocialMind *ex_social_model_find_mind(const ExSocialModel *model, int64_t id);
/* The ExSocialMind of a circle, in the order of their ids; NULL for any other party. */
const GPtrArray *ex_social_model_get_members(const ExSocialModel *model, int64_t circle);
/* The group or the persona that a party is, or that it has; or NULL. It sets @kind. */
const ExType *ex_social_model_identify(const ExSocialModel *model, int64_t party, ExSocialKind *kind);

/* Gives someone a mind. If it has one, this gives it whatever the persona starts with that it did not start
 * with before, and takes what the persona no longer has. NULL if there are too many. */
ExSocialMind *ex_social_model_add(ExSocialModel *model, int64_t id, int32_t persona);
/* Does the same again for the minds from one id to another, and notes no crossing. Those whom a mind knows by
 * lot can only be drawn once they are there. */
void ex_social_model_introduce(ExSocialModel *model, int64_t first_id, int64_t last_id);
void ex_social_model_remove(ExSocialModel *model, ExSocialMind *mind);

/* Joining again changes the weight. */
void ex_social_model_join(ExSocialModel *model, ExSocialMind *mind, int32_t group, int32_t weight);
void ex_social_model_leave(ExSocialModel *model, ExSocialMind *mind, int32_t group);
/* Its weight in a circle, or EX_SOCIAL_NONE if it is no member. */
int32_t ex_social_mind_get_weight(const ExSocialMind *mind, int64_t circle);

/* Getting and setting */

/* Returns false if the party has no such value. */
bool ex_social_model_get(const ExSocialModel *model, int64_t party, ExSocialQuantity quantity,
                         int32_t *value);
/* These keep it within its range. An attitude or a belonging is made if need be; any other value that the
 * party lacks is left so. */
void ex_social_model_set(ExSocialModel *model, int64_t party, ExSocialQuantity quantity, int32_t value);
void ex_social_model_change(ExSocialModel *model, int64_t party, ExSocialQuantity quantity, int32_t by);

/* Gives a mind a value that it had before, which spreads to nobody. */
void ex_social_model_recall(ExSocialModel *model, ExSocialMind *mind, ExSocialQuantity quantity,
                            int32_t value);

/* The whole points of a value, rounded down. */
static inline int32_t ex_social_to_points(int32_t value)
{
    return value / EX_SOCIAL_POINT - (value % EX_SOCIAL_POINT < 0);
}

typedef void (*ExSocialVisit)(ExSocialQuantity quantity, int32_t value, gpointer data);

/* Visits a mind's own values of one sort. An attitude towards the only one who has a persona is kept as one
 * towards that persona's circle. */
void ex_social_mind_foreach(const ExSocialMind *mind, ExSocialSort sort, ExSocialVisit visit, gpointer data);

/* Whether it has some attitude towards @other, and none that is too low for dealings. */
bool ex_social_model_may_deal(const ExSocialModel *model, int64_t party, int64_t other);

/* An emotion has crossed the level at which one of its states begins. */
typedef struct {
    int64_t party; /* a mind or a group */
    int32_t emotion;
    int32_t level; /* in points */
    bool has_risen;
} ExSocialCrossing;

/* The ExSocialCrossing so far. They are not saved, so empty it after each call that changes the model. */
GArray *ex_social_model_get_crossings(const ExSocialModel *model);

/* Time, and actions */

/* Each mind has one step in each second, in which its emotions drift and spread and its urges rise. Returns
 * the ExSocialMind whose step this was, in an array that follows any adding or removing of minds. */
const GPtrArray *ex_social_model_step(ExSocialModel *model);

/* What became of a need when a mind chose. */
typedef enum {
    EX_SOCIAL_CHOSEN,
    EX_SOCIAL_OUTSCORED,
    EX_SOCIAL_HARMFUL,   /* whatever would help it would do more harm to other needs */
    EX_SOCIAL_NO_CHANCE, /* an action could help it, but not now, or with nobody whom it may deal with */
    EX_SOCIAL_NO_ACTION,
    EX_SOCIAL_MET,
    EX_SOCIAL_N_VERDICTS
} ExSocialVerdict;

typedef struct {
    int32_t need;
    int32_t weight;  /* as it is swayed */
    int32_t urgency; /* in percent; 0 if it is met */
    int32_t score;   /* by the persona's rule, with its luck */
    ExSocialVerdict verdict;
} ExSocialWeighing;

/* What it would choose now, or EX_SOCIAL_NO_TASK. Unless it is NULL, @weighings is given an ExSocialWeighing
 * for each need that has any weight, with the highest score first. */
ExSocialTask ex_social_model_consider(const ExSocialModel *model, const ExSocialMind *mind,
                                      GArray *weighings);

/* Has a mind choose, unless it is busy or pausing. Returns whether that gave it a task. */
bool ex_social_model_poll(ExSocialModel *model, ExSocialMind *mind, GArray *weighings);

/* Nobody chooses an action that the game has barred. That is not saved. */
void ex_social_model_bar(ExSocialModel *model, int32_t action, bool is_barred);

/* The order is that of the numbers in the event of a failure. */
typedef enum {
    EX_SOCIAL_ALLOWED,
    EX_SOCIAL_NO_DEALINGS, /* the actor's attitude does not allow it, or it is not done to such as the target
                            */
    EX_SOCIAL_NO_CONSENT,
    EX_SOCIAL_BAD_TRADE,
    EX_SOCIAL_UNMET_CONDITION,
    EX_SOCIAL_TOO_SOON,
    /* Only the game knows of these. */
    EX_SOCIAL_NO_MEANS,
    EX_SOCIAL_OUT_OF_REACH,
    EX_SOCIAL_INTERRUPTED,
} ExSocialRefusal;

/* Whether a mind could do @task now. If so, this fills in any items that a trade lacks. */
ExSocialRefusal ex_social_model_check(const ExSocialModel *model, const ExSocialMind *mind,
                                      ExSocialTask *task);

/* Its task is done: the effects apply, and it is idle. For a trade that can no longer be made, this returns
 * false and changes nothing. */
bool ex_social_model_finish(ExSocialModel *model, ExSocialMind *mind);
/* It is idle without any effect. If the task @was_vain, it does not choose the same for a while. */
void ex_social_model_abandon(ExSocialModel *model, ExSocialMind *mind, bool was_vain);

static inline bool ex_social_mind_is_busy(const ExSocialMind *mind)
{
    return mind->action != EX_SOCIAL_NONE;
}
