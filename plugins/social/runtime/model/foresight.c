/* How things would stand if an action were done, without doing it. */
#include "social/runtime/model/model-private.h"

/* An attitude that it lacks is as it would start. */
static bool read_or_assume(const ExSocialModel *model, ExSocialParty party, ExSocialQuantity quantity,
                           int32_t *value)
{
    if (ex_social_read(model, party, quantity, value))
        return true;
    if (quantity.sort == EX_SOCIAL_ATTITUDE)
        *value = model->workings->book.attitudes[quantity.index].start;
    return quantity.sort == EX_SOCIAL_ATTITUDE;
}

/* Returns by how much the value would change. */
static int32_t expect(const ExSocialModel *model, GArray *outcomes, ExSocialParty party,
                      ExSocialQuantity quantity, int32_t amount, bool sets)
{
    const ExSocialRange range = ex_social_rulebook_get_range(&model->workings->book, quantity);
    int32_t value = 0;

    if (!read_or_assume(model, party, quantity, &value))
        return 0;

    const int32_t wanted = sets ? amount : value + amount;
    const ExSocialOutcome outcome = {party, quantity, value, CLAMP(wanted, range.least, range.most) - value};
    g_array_append_val(outcomes, outcome);
    return outcome.by;
}

static void expect_handover(const ExSocialModel *model, GArray *outcomes, ExSocialParty from,
                            ExSocialParty to, int32_t item)
{
    expect(model, outcomes, from, (ExSocialQuantity){EX_SOCIAL_BELONGING, item}, -EX_SOCIAL_POINT, false);
    expect(model, outcomes, to, (ExSocialQuantity){EX_SOCIAL_BELONGING, item}, EX_SOCIAL_POINT, false);
}

void ex_social_foresee(const ExSocialModel *model, const ExSocialMind *mind, const ExSocialTask *task,
                       ExSocialParty target, GArray *outcomes)
{
    const ExSocialRulebook *book = &model->workings->book;
    const ExSocialParty actor = ex_social_party_of(mind);

    g_array_set_size(outcomes, 0);
    if (task->gives != EX_SOCIAL_NONE) {
        expect_handover(model, outcomes, actor, target, task->gives);
        expect_handover(model, outcomes, target, actor, task->gets);
    }
    EX_SOCIAL_FOREACH (const ExSocialShift, shift, book->actions[task->action].shifts) {
        ExSocialParty party;
        ExSocialQuantity quantity;

        if (!ex_social_gauge_aim(model, &shift->gauge, actor, target, &party, &quantity))
            continue;

        const int64_t by = expect(model, outcomes, party, quantity, shift->amount, shift->sets);
        if (quantity.sort != EX_SOCIAL_EMOTION || by <= 0)
            continue;
        EX_SOCIAL_FOREACH (const ExSocialConflict, conflict, book->emotions[quantity.index].conflicts)
            expect(model, outcomes, party, (ExSocialQuantity){EX_SOCIAL_EMOTION, conflict->emotion},
                   (int32_t)(-by * conflict->percent / 100), false);
    }
}

static bool includes(ExSocialParty party, const ExSocialMind *mind)
{
    return party.circle ? ex_social_mind_get_weight(mind, party.id) != EX_SOCIAL_NONE : party.mind == mind;
}

/* The weight in a circle of those who are also in @part. */
static int64_t weigh_overlap(const ExSocialCircle *circle, ExSocialParty part)
{
    int64_t weight = 0;

    if (part.mind)
        return MAX(ex_social_mind_get_weight(part.mind, circle->id), 0);
    for (guint i = 0; i < circle->members->len; i++) {
        if (includes(part, g_ptr_array_index(circle->members, i)))
            weight += ex_social_mind_get_weight(g_ptr_array_index(circle->members, i), circle->id);
    }
    return weight;
}

/* How much of an outcome shows in one value of a party. */
static int64_t get_share(const ExSocialModel *model, const ExSocialOutcome *outcome, ExSocialParty party,
                         ExSocialQuantity quantity)
{
    if (outcome->quantity.sort != quantity.sort || outcome->quantity.index != quantity.index)
        return 0;
    if (outcome->quantity.towards != quantity.towards &&
        ex_social_get_address(model, outcome->quantity.towards) !=
            ex_social_get_address(model, quantity.towards))
        return 0;
    if (outcome->party.id == party.id)
        return outcome->by;
    if (!party.circle)
        return includes(outcome->party, party.mind) ? outcome->by : 0;

    const int64_t whole = quantity.sort == EX_SOCIAL_EMOTION ? party.circle->tallies[quantity.index].weight
                                                             : party.circle->weight;
    return whole > 0 ? outcome->by * weigh_overlap(party.circle, outcome->party) / whole : 0;
}

static int64_t fall_short(const ExSocialModel *model, const ExSocialNeedRule *need, ExSocialParty actor,
                          ExSocialParty other)
{
    ExSocialParty party;
    ExSocialQuantity quantity;
    int32_t value = 0;

    return ex_social_gauge_aim(model, &need->gauge, actor, other, &party, &quantity) &&
                   read_or_assume(model, party, quantity, &value)
               ? ex_social_range_get_shortfall(need->bounds, value)
               : 0;
}

int64_t ex_social_get_shortfall(const ExSocialModel *model, const ExSocialMind *mind,
                                const ExSocialNeedRule *need, ExSocialParty other)
{
    const ExSocialParty self = ex_social_party_of(mind);

    return fall_short(model, need, self, other) +
           (need->mutual > 0 ? fall_short(model, need, other, self) : 0);
}

static int64_t relieve(const ExSocialModel *model, const ExSocialNeedRule *need, ExSocialParty actor,
                       ExSocialParty other, const GArray *outcomes)
{
    ExSocialParty party;
    ExSocialQuantity quantity;
    const ExSocialOutcome *direct = NULL;
    int64_t by = 0;

    if (!ex_social_gauge_aim(model, &need->gauge, actor, other, &party, &quantity))
        return 0;
    EX_SOCIAL_FOREACH (const ExSocialOutcome, outcome, outcomes) {
        const int64_t share = get_share(model, outcome, party, quantity);

        by += share;
        if (share != 0 && outcome->party.id == party.id)
            direct = outcome;
    }

    int32_t value = direct ? direct->from : 0;
    if (by == 0 || (!direct && !read_or_assume(model, party, quantity, &value)))
        return 0;

    const ExSocialRange range = ex_social_rulebook_get_range(&model->workings->book, quantity);
    return ex_social_range_get_shortfall(need->bounds, value) -
           ex_social_range_get_shortfall(need->bounds, (int32_t)CLAMP(value + by, range.least, range.most));
}

int64_t ex_social_get_relief(const ExSocialModel *model, const ExSocialMind *mind,
                             const ExSocialNeedRule *need, ExSocialParty other, const GArray *outcomes)
{
    const ExSocialParty self = ex_social_party_of(mind);

    return relieve(model, need, self, other, outcomes) +
           (need->mutual > 0 ? relieve(model, need, other, self, outcomes) : 0);
}

static bool touches(const ExSocialRulebook *book, ExSocialQuantity changed, ExSocialQuantity needed)
{
    if (changed.sort != needed.sort)
        return false;
    if (changed.sort == EX_SOCIAL_EMOTION) {
        EX_SOCIAL_FOREACH (const ExSocialConflict, conflict, book->emotions[changed.index].conflicts) {
            if (conflict->emotion == needed.index)
                return true;
        }
    }
    return changed.index == needed.index;
}

bool ex_social_bears_on(const ExSocialRulebook *book, const ExSocialActionRule *action,
                        const ExSocialNeedRule *need)
{
    EX_SOCIAL_FOREACH (const ExSocialShift, shift, action->shifts) {
        if (touches(book, shift->gauge.quantity, need->gauge.quantity))
            return true;
    }
    return action->type->trades && need->gauge.quantity.sort == EX_SOCIAL_BELONGING;
}
