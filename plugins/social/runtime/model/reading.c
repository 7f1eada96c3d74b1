#include "social/runtime/model/model-private.h"

static bool read_trait(const ExSocialMind *mind, ExSocialQuantity quantity, int32_t *value)
{
    const ExSocialTrait *trait = ex_social_traits_find(mind->traits, quantity);

    *value = trait ? trait->value : 0;
    return trait || quantity.sort == EX_SOCIAL_BELONGING;
}

const ExSocialMind *ex_social_get_individual(ExSocialParty party)
{
    const bool is_alone = party.circle && !party.circle->is_group && party.circle->members->len == 1;

    return is_alone ? g_ptr_array_index(party.circle->members, 0) : party.mind;
}

int64_t ex_social_get_address(const ExSocialModel *model, int64_t party)
{
    const ExSocialMind *mind = ex_social_party_find(model, party).mind;
    const ExSocialCircle *circle = mind ? &model->workings->circles[mind->persona] : NULL;

    return circle && circle->members->len == 1 ? circle->id : party;
}

bool ex_social_read_attitude(const ExSocialMind *mind, int32_t attitude, ExSocialParty other, int32_t *value)
{
    const ExSocialMind *individual = ex_social_get_individual(other);

    if (read_trait(mind,
                   (ExSocialQuantity){EX_SOCIAL_ATTITUDE, attitude, individual ? individual->id : other.id},
                   value))
        return true;
    if (!individual)
        return false;
    /* Its persona's circle is the first of these. */
    EX_SOCIAL_FOREACH_TRAIT (membership, individual, EX_SOCIAL_MEMBERSHIP) {
        if (membership->value != EX_SOCIAL_NONE &&
            read_trait(mind, (ExSocialQuantity){EX_SOCIAL_ATTITUDE, attitude, membership->towards}, value))
            return true;
    }
    return false;
}

static bool read_own(const ExSocialMind *mind, ExSocialQuantity quantity, ExSocialParty towards,
                     int32_t *value)
{
    return quantity.sort == EX_SOCIAL_ATTITUDE ? ex_social_read_attitude(mind, quantity.index, towards, value)
                                               : read_trait(mind, quantity, value);
}

static bool read_towards(ExSocialParty party, ExSocialQuantity quantity, ExSocialParty towards,
                         int32_t *value)
{
    if (!party.circle)
        return party.mind && read_own(party.mind, quantity, towards, value);

    ExSocialTally tally =
        quantity.sort == EX_SOCIAL_EMOTION ? party.circle->tallies[quantity.index] : (ExSocialTally){0};
    for (guint i = 0; quantity.sort != EX_SOCIAL_EMOTION && i < party.circle->members->len; i++) {
        const ExSocialMind *member = g_ptr_array_index(party.circle->members, i);
        const int64_t weight = ex_social_mind_get_weight(member, party.id);

        /* What a member thinks of itself is not what its group thinks of it. */
        if (member != ex_social_get_individual(towards) && read_own(member, quantity, towards, value)) {
            tally.value += *value * weight;
            tally.weight += weight;
        }
    }
    *value = tally.weight > 0 ? (int32_t)(tally.value / tally.weight) : 0;
    return tally.weight > 0;
}

bool ex_social_read(const ExSocialModel *model, ExSocialParty party, ExSocialQuantity quantity,
                    int32_t *value)
{
    *value = 0;
    return read_towards(party, quantity, ex_social_party_find(model, quantity.towards), value);
}

bool ex_social_model_get(const ExSocialModel *model, int64_t party, ExSocialQuantity quantity, int32_t *value)
{
    return ex_social_read(model, ex_social_party_find(model, party), quantity, value);
}

bool ex_social_may_deal(const ExSocialModel *model, ExSocialParty party, ExSocialParty other)
{
    bool has_any = false;

    for (int32_t i = 0; (other.mind || other.circle) && i < (int32_t)model->attitudes->len; i++) {
        int32_t value = 0;

        if (!read_towards(party, (ExSocialQuantity){EX_SOCIAL_ATTITUDE, i}, other, &value))
            continue;
        if (value < model->workings->book.attitudes[i].deals_from)
            return false;
        has_any = true;
    }
    return has_any && party.id != other.id;
}

bool ex_social_model_may_deal(const ExSocialModel *model, int64_t party, int64_t other)
{
    return ex_social_may_deal(model, ex_social_party_find(model, party), ex_social_party_find(model, other));
}

bool ex_social_gauge_aim(const ExSocialModel *model, const ExSocialGauge *gauge, ExSocialParty actor,
                         ExSocialParty target, ExSocialParty *party, ExSocialQuantity *quantity)
{
    const bool is_own = gauge->party == 0 && !gauge->is_targets;

    *party = is_own ? actor : gauge->is_targets ? target : ex_social_party_find(model, gauge->party);
    *quantity = gauge->quantity;
    if (quantity->sort == EX_SOCIAL_ATTITUDE && quantity->towards == 0)
        quantity->towards = is_own ? target.id : actor.id;
    return !gauge->is_void && (party->mind || party->circle) &&
           (quantity->sort != EX_SOCIAL_ATTITUDE || quantity->towards != 0);
}

bool ex_social_tests_hold(const ExSocialModel *model, const GArray *tests, ExSocialParty actor,
                          ExSocialParty target)
{
    EX_SOCIAL_FOREACH (const ExSocialTest, test, tests) {
        ExSocialParty party;
        ExSocialQuantity quantity;
        int32_t value = 0;

        if (!ex_social_gauge_aim(model, &test->gauge, actor, target, &party, &quantity) ||
            !ex_social_read(model, party, quantity, &value) ||
            ex_social_range_get_shortfall(test->bounds, value) > 0)
            return false;
    }
    return true;
}

int32_t ex_social_get_worth(const ExSocialModel *model, const ExSocialMind *mind, int32_t item)
{
    EX_SOCIAL_FOREACH_TRAIT (weight, mind, EX_SOCIAL_WEIGHT) {
        const ExSocialGauge *gauge = &model->workings->book.needs[weight->index].gauge;

        if (gauge->quantity.sort == EX_SOCIAL_BELONGING && gauge->quantity.index == item &&
            gauge->party == 0 && !gauge->is_targets)
            return ex_social_to_points(weight->value);
    }
    return 0;
}
