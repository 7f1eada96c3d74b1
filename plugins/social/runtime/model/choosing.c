/* How a mind chooses. It scores its needs by its persona's rule. Then, from the highest down, it looks for an
 * action and a target that would help the need, and do more good than harm to its needs as a whole. */
#include "base/hash.h"
#include "social/runtime/model/model-private.h"

enum {
    MOST_MET_IN_A_CIRCLE = 32, /* a larger one is sampled, so that a choice costs no more in a crowd */
    FULL_URGENCY = 100,
    PARTS_OF_A_SPAN = 10000,
};

typedef struct {
    ExSocialParty party;
    bool may_deal;
} Acquaintance;

/* A need, as it is weighed. */
typedef struct {
    ExSocialWeighing weighing;
    const ExSocialNeedRule *rule;
    ExSocialParty worst_off; /* for one that is about others */
    bool is_assured;         /* it has more mutual attitudes than it wants */
} Concern;

/* The highest of these is taken: by its preference, then its worth, and then its luck. */
typedef struct {
    ExSocialTask task;
    int64_t preference, worth;
    uint32_t luck;
} Option;

typedef struct {
    const ExSocialModel *model;
    const ExSocialMind *mind;
    const ExSocialPersonaRule *persona;
    uint32_t luck;
    GArray *concerns;
    GArray *acquaintances; /* these two are NULL until they are wanted */
    GArray *outcomes;
    Concern *pursued;
    Option best;
} Thought;

static uint32_t draw(const Thought *thought, int64_t about, int32_t more)
{
    return (uint32_t)ex_hash_mix(ex_hash_mix(thought->luck, (uint64_t)about), (uint64_t)more);
}

static void meet(Thought *thought, ExSocialParty party, bool may_be_known)
{
    if (party.mind == thought->mind)
        return;
    for (guint i = 0; may_be_known && i < thought->acquaintances->len; i++) {
        if (g_array_index(thought->acquaintances, Acquaintance, i).party.id == party.id)
            return;
    }

    const Acquaintance met = {party,
                              ex_social_may_deal(thought->model, ex_social_party_of(thought->mind), party)};
    g_array_append_val(thought->acquaintances, met);
}

static void meet_circle(Thought *thought, ExSocialParty party)
{
    const GPtrArray *members = party.circle->members;
    const guint first = members->len > MOST_MET_IN_A_CIRCLE ? draw(thought, party.id, 0) % members->len : 0;

    if (party.circle->is_group)
        meet(thought, party, false);
    for (guint i = 0; i < MIN(members->len, MOST_MET_IN_A_CIRCLE); i++)
        meet(thought, ex_social_party_of(g_ptr_array_index(members, (first + i) % members->len)), true);
}

static const GArray *get_acquaintances(Thought *thought)
{
    int64_t last = 0;

    if (thought->acquaintances)
        return thought->acquaintances;
    thought->acquaintances = g_array_sized_new(FALSE, FALSE, sizeof(Acquaintance), MOST_MET_IN_A_CIRCLE);
    /* The ids of minds are lower than those of circles, so nobody has been met before its own turn. */
    EX_SOCIAL_FOREACH_TRAIT (attitude, thought->mind, EX_SOCIAL_ATTITUDE) {
        const ExSocialParty party = attitude->towards != last
                                        ? ex_social_party_find(thought->model, attitude->towards)
                                        : (ExSocialParty){0};

        last = attitude->towards;
        if (party.mind)
            meet(thought, party, false);
        else if (party.circle)
            meet_circle(thought, party);
    }
    return thought->acquaintances;
}

static int32_t get_share(int64_t part, int64_t whole)
{
    return (int32_t)((MIN(part, whole) * FULL_URGENCY + whole - 1) / whole);
}

static int32_t find_urgency(Thought *thought, Concern *concern)
{
    const ExSocialNeedRule *rule = concern->rule;
    int64_t worst = 0;
    int32_t n_met = 0;

    if (!rule->is_about_others)
        return get_share(ex_social_get_shortfall(thought->model, thought->mind, rule, (ExSocialParty){0}),
                         rule->span);

    const GArray *acquaintances = get_acquaintances(thought);
    EX_SOCIAL_FOREACH (const Acquaintance, other, acquaintances) {
        if (!other->party.mind)
            continue;

        const int64_t shortfall = ex_social_get_shortfall(thought->model, thought->mind, rule, other->party);
        n_met += shortfall == 0 && rule->mutual > 0 &&
                 ex_social_may_deal(thought->model, other->party, ex_social_party_of(thought->mind));
        if (shortfall > worst)
            concern->worst_off = other->party;
        worst = MAX(worst, shortfall);
    }
    concern->is_assured = rule->mutual > 0 && n_met > rule->mutual;
    return rule->mutual > 0 ? get_share(MAX(rule->mutual - n_met, 0), rule->mutual)
                            : get_share(worst, rule->span);
}

static int32_t find_weight(const Thought *thought, const ExSocialMotive *motive)
{
    const GArray *traits = thought->mind->traits;
    const ExSocialTrait *weight =
        ex_social_traits_find(traits, (ExSocialQuantity){EX_SOCIAL_WEIGHT, motive->need});
    const ExSocialTrait *sway =
        motive->swayed_by != EX_SOCIAL_NONE
            ? ex_social_traits_find(traits, (ExSocialQuantity){EX_SOCIAL_EMOTION, motive->swayed_by})
            : NULL;

    if (!weight || !sway)
        return weight ? ex_social_to_points(weight->value) : 0;

    const ExSocialRange range = thought->model->workings->book.emotions[sway->index].range;
    const int64_t swayed =
        2 * (int64_t)weight->value * (sway->value - range.least) / MAX(range.most - range.least, 1);
    return ex_social_to_points((int32_t)swayed + EX_SOCIAL_POINT / 2);
}

static int32_t find_score(const Thought *thought, const ExSocialWeighing *weighing)
{
    const ExSocialPersona *persona = thought->persona->type;
    const uint32_t luck = draw(thought, weighing->need, 1);
    const int32_t swing = (int32_t)(luck % (uint32_t)(2 * persona->randomness + 1)) - persona->randomness;

    if (weighing->urgency == 0)
        return 0;
    if (persona->importance == EX_SOCIAL_BY_LOT)
        return 1 + (int32_t)(luck % (uint32_t)(weighing->weight * FULL_URGENCY));

    const int32_t plain =
        weighing->weight * (persona->importance == EX_SOCIAL_BY_RANK ? FULL_URGENCY : weighing->urgency);
    return MAX(plain * (100 + swing) / 100, 1);
}

/* Those with the same score keep the persona's order. */
static void weigh_needs(Thought *thought)
{
    EX_SOCIAL_FOREACH (const ExSocialMotive, motive, thought->persona->motives) {
        Concern concern = {{motive->need, find_weight(thought, motive)},
                           &thought->model->workings->book.needs[motive->need]};
        guint place = thought->concerns->len;

        if (concern.weighing.weight == 0)
            continue;
        concern.weighing.urgency = find_urgency(thought, &concern);
        concern.weighing.score = find_score(thought, &concern.weighing);
        concern.weighing.verdict = concern.weighing.urgency > 0 ? EX_SOCIAL_OUTSCORED : EX_SOCIAL_MET;
        while (place > 0 &&
               g_array_index(thought->concerns, Concern, place - 1).weighing.score < concern.weighing.score)
            place--;
        g_array_insert_val(thought->concerns, place, concern);
    }
}

/* What the foreseen outcomes would do for a need. Below 0, it is harm. */
static int64_t find_gain(const Thought *thought, const Concern *concern, ExSocialParty target)
{
    const ExSocialNeedRule *rule = concern->rule;
    const ExSocialParty other = target.mind ? target : concern->worst_off;
    const int64_t relief =
        ex_social_get_relief(thought->model, thought->mind, rule, other, thought->outcomes);
    const int64_t gain = relief * concern->weighing.weight * PARTS_OF_A_SPAN / rule->span;

    if (concern->is_assured || (relief > 0 && concern->weighing.urgency == 0))
        return 0;
    return relief > 0 ? MAX(gain, 1) : relief < 0 ? MIN(gain, -1) : 0;
}

/* What they would do for the needs that it is not pursuing. Returns false if it would never do that. */
static bool add_side_effects(const Thought *thought, const ExSocialActionRule *action, ExSocialParty target,
                             int64_t *worth)
{
    const ExSocialPersona *persona = thought->persona->type;

    EX_SOCIAL_FOREACH (const Concern, concern, thought->concerns) {
        if (concern == thought->pursued ||
            !ex_social_bears_on(&thought->model->workings->book, action, concern->rule))
            continue;

        const int64_t gain = find_gain(thought, concern, target);
        if (gain < 0 && persona->importance == EX_SOCIAL_BY_RANK && persona->foresight > 0 &&
            concern->weighing.weight > thought->pursued->weighing.weight)
            return false;
        *worth += gain < 0 ? gain * persona->foresight / 100 : gain;
    }
    return *worth > 0;
}

static int64_t find_preference(const Thought *thought, const ExSocialActionRule *action, ExSocialParty target)
{
    const ExSocialPicks picks = action->type->picks;
    int32_t value = 0;

    if (picks == EX_SOCIAL_PICKS_ANY)
        return draw(thought, target.id, 2);
    if (picks != EX_SOCIAL_PICKS_BEST && action->attitude != EX_SOCIAL_NONE)
        ex_social_read_attitude(thought->mind, action->attitude, target, &value);
    return picks == EX_SOCIAL_PICKS_LOWEST ? -value : value;
}

static void keep_better(Option *best, const Option *option)
{
    if (best->task.action == EX_SOCIAL_NONE ||
        (option->preference != best->preference ? option->preference > best->preference
         : option->worth != best->worth         ? option->worth > best->worth
                                                : option->luck > best->luck))
        *best = *option;
}

static void try_task(Thought *thought, ExSocialTask task, ExSocialParty target, Option *best)
{
    const ExSocialActionRule *action = &thought->model->workings->book.actions[task.action];
    Option option = {task};

    if (!thought->outcomes)
        thought->outcomes = g_array_new(FALSE, FALSE, sizeof(ExSocialOutcome));
    ex_social_foresee(thought->model, thought->mind, &task, target, thought->outcomes);
    option.worth = find_gain(thought, thought->pursued, target);
    if (option.worth <= 0)
        return;
    thought->pursued->weighing.verdict = EX_SOCIAL_HARMFUL;
    if (!add_side_effects(thought, action, target, &option.worth))
        return;
    option.preference = find_preference(thought, action, target);
    /* The same help is worth as much to anyone who falls short, so the worst off wins a tie. */
    option.luck = target.mind && target.mind == thought->pursued->worst_off.mind
                      ? UINT32_MAX
                      : draw(thought, target.id, -1 - task.action);
    keep_better(best, &option);
}

static void try_target(Thought *thought, int32_t action, Acquaintance target, Option *best)
{
    const ExSocialModel *model = thought->model;
    ExSocialTask task = {target.party.id, action, thought->pursued->weighing.need, EX_SOCIAL_NONE,
                         EX_SOCIAL_NONE};

    if (ex_social_check_dealings(model, thought->mind, action, target.party, target.may_deal) !=
        EX_SOCIAL_ALLOWED)
        return;
    if (!model->workings->book.actions[action].type->trades)
        try_task(thought, task, target.party, best);
    if (!model->workings->book.actions[action].type->trades || !target.party.mind)
        return;
    EX_SOCIAL_FOREACH_TRAIT (own, thought->mind, EX_SOCIAL_BELONGING) {
        EX_SOCIAL_FOREACH_TRAIT (their, target.party.mind, EX_SOCIAL_BELONGING) {
            task.gives = own->index;
            task.gets = their->index;
            if (MIN(own->value, their->value) >= EX_SOCIAL_POINT &&
                ex_social_accepts_trade(model, target.party.mind, task.gives, task.gets))
                try_task(thought, task, target.party, best);
        }
    }
}

/* An action picks its own target. Among actions, only the worth counts. */
static void try_action(Thought *thought, int32_t action)
{
    Option best = {EX_SOCIAL_NO_TASK};

    if (thought->model->workings->book.actions[action].type->done_to == EX_SOCIAL_DONE_ALONE) {
        try_target(thought, action, (Acquaintance){0}, &best);
    } else {
        const GArray *acquaintances = get_acquaintances(thought);

        EX_SOCIAL_FOREACH (const Acquaintance, other, acquaintances)
            try_target(thought, action, *other, &best);
    }
    best.preference = 0;
    if (best.task.action != EX_SOCIAL_NONE)
        keep_better(&thought->best, &best);
}

static void pursue(Thought *thought, Concern *concern)
{
    const ExSocialRulebook *book = &thought->model->workings->book;

    thought->pursued = concern;
    concern->weighing.verdict = EX_SOCIAL_NO_ACTION;
    EX_SOCIAL_FOREACH (const int32_t, action, thought->persona->actions) {
        if (!ex_social_bears_on(book, &book->actions[*action], concern->rule))
            continue;
        concern->weighing.verdict = MIN(concern->weighing.verdict, EX_SOCIAL_NO_CHANCE);
        if (!book->actions[*action].is_barred)
            try_action(thought, *action);
    }
    if (thought->best.task.action != EX_SOCIAL_NONE)
        concern->weighing.verdict = EX_SOCIAL_CHOSEN;
}

ExSocialTask ex_social_model_consider(const ExSocialModel *model, const ExSocialMind *mind, GArray *weighings)
{
    const ExSocialPersonaRule *persona = &model->workings->book.personas[mind->persona];
    g_autoptr(GArray) concerns = g_array_sized_new(FALSE, FALSE, sizeof(Concern), persona->motives->len);
    Thought thought = {model,    mind,
                       persona,  ex_random_draw(model->workings->seed, "importance", mind->id, mind->age),
                       concerns, .best = {EX_SOCIAL_NO_TASK}};

    weigh_needs(&thought);
    EX_SOCIAL_FOREACH (Concern, concern, concerns) {
        if (concern->weighing.urgency > 0 && thought.best.task.action == EX_SOCIAL_NONE)
            pursue(&thought, concern);
        if (weighings)
            g_array_append_val(weighings, concern->weighing);
    }
    g_clear_pointer(&thought.acquaintances, g_array_unref);
    g_clear_pointer(&thought.outcomes, g_array_unref);
    return thought.best.task;
}

bool ex_social_model_poll(ExSocialModel *model, ExSocialMind *mind, GArray *weighings)
{
    if (ex_social_mind_is_busy(mind) || mind->age < mind->calm_till)
        return false;
    mind->task = ex_social_model_consider(model, mind, weighings);
    return ex_social_mind_is_busy(mind);
}
