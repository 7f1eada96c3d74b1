/* Whether an action can be done, and what comes of it. */
#include "social/runtime/model/model-private.h"

enum {
    SECONDS_AFTER_FAILING = 10
};

static bool is_in(const ExSocialMind *mind, int64_t circle)
{
    return circle == 0 || ex_social_mind_get_weight(mind, circle) != EX_SOCIAL_NONE;
}

static bool suits(const ExSocialActionRule *rule, const ExSocialMind *mind, ExSocialParty target)
{
    if (rule->type->done_to == EX_SOCIAL_DONE_TO_SOMEONE)
        return target.mind && target.mind != mind && is_in(target.mind, rule->persona) &&
               is_in(target.mind, rule->group);
    return target.circle && target.circle->is_group && (rule->group == 0 || rule->group == target.id);
}

static bool is_willing(const ExSocialActionRule *rule, const ExSocialMind *mind, ExSocialParty target,
                       bool may_deal)
{
    int32_t value = 0;

    if (rule->attitude == EX_SOCIAL_NONE)
        return may_deal;
    return ex_social_read_attitude(mind, rule->attitude, target, &value) &&
           ex_social_range_get_shortfall(rule->bounds, value) == 0;
}

ExSocialRefusal ex_social_check_dealings(const ExSocialModel *model, const ExSocialMind *mind, int32_t action,
                                         ExSocialParty target, bool may_deal)
{
    const ExSocialActionRule *rule = &model->workings->book.actions[action];
    const ExSocialParty actor = ex_social_party_of(mind);

    if (rule->is_void)
        return EX_SOCIAL_UNMET_CONDITION;
    if (rule->type->done_to != EX_SOCIAL_DONE_ALONE) {
        if (!suits(rule, mind, target) || !is_willing(rule, mind, target, may_deal))
            return EX_SOCIAL_NO_DEALINGS;
        if ((rule->type->needs_consent || rule->type->trades) && !ex_social_may_deal(model, target, actor))
            return EX_SOCIAL_NO_CONSENT;
    }
    if (!ex_social_tests_hold(model, rule->tests, actor, target))
        return EX_SOCIAL_UNMET_CONDITION;
    return ex_social_traits_find(mind->traits, (ExSocialQuantity){EX_SOCIAL_REST, action, target.id})
               ? EX_SOCIAL_TOO_SOON
               : EX_SOCIAL_ALLOWED;
}

bool ex_social_accepts_trade(const ExSocialModel *model, const ExSocialMind *mind, int32_t offered,
                             int32_t asked)
{
    return ex_social_get_worth(model, mind, offered) > ex_social_get_worth(model, mind, asked);
}

static bool is_on_offer(const ExSocialTrait *belonging, int32_t item)
{
    return belonging->value >= EX_SOCIAL_POINT && (item == EX_SOCIAL_NONE || item == belonging->index);
}

static bool strike_bargain(const ExSocialModel *model, const ExSocialMind *mind, ExSocialTask *task)
{
    const ExSocialMind *other = ex_social_model_find_mind(model, task->target);

    if (!other)
        return false;
    EX_SOCIAL_FOREACH_TRAIT (own, mind, EX_SOCIAL_BELONGING) {
        EX_SOCIAL_FOREACH_TRAIT (their, other, EX_SOCIAL_BELONGING) {
            if (is_on_offer(own, task->gives) && is_on_offer(their, task->gets) &&
                ex_social_accepts_trade(model, other, own->index, their->index)) {
                task->gives = own->index;
                task->gets = their->index;
                return true;
            }
        }
    }
    return false;
}

ExSocialRefusal ex_social_model_check(const ExSocialModel *model, const ExSocialMind *mind,
                                      ExSocialTask *task)
{
    const ExSocialParty target = ex_social_party_find(model, task->target);
    const ExSocialRefusal refusal = ex_social_check_dealings(
        model, mind, task->action, target, ex_social_may_deal(model, ex_social_party_of(mind), target));

    if (refusal == EX_SOCIAL_ALLOWED && model->workings->book.actions[task->action].type->trades &&
        !strike_bargain(model, mind, task))
        return EX_SOCIAL_BAD_TRADE;
    return refusal;
}

static uint32_t get_age_after(const ExSocialMind *mind, int32_t ms)
{
    return mind->age + (uint32_t)(ms + 999) / 1000;
}

static void rest(ExSocialMind *mind, int32_t ms)
{
    const ExSocialQuantity quantity = {EX_SOCIAL_REST, mind->action, mind->target};

    if (ms > 0)
        ex_social_traits_make(mind->traits, quantity, (int32_t)get_age_after(mind, ms));
}

bool ex_social_model_finish(ExSocialModel *model, ExSocialMind *mind)
{
    const ExSocialActionRule *rule = &model->workings->book.actions[mind->action];
    const ExSocialParty target = ex_social_party_find(model, mind->target);

    if (rule->type->trades) {
        if (!strike_bargain(model, mind, &mind->task))
            return false;
        ex_social_exchange(model, mind, mind->gives, mind->gets);
        ex_social_exchange(model, target.mind, mind->gets, mind->gives);
    }
    EX_SOCIAL_FOREACH (const ExSocialShift, shift, rule->shifts) {
        ExSocialParty party;
        ExSocialQuantity quantity;

        if (ex_social_gauge_aim(model, &shift->gauge, ex_social_party_of(mind), target, &party, &quantity))
            ex_social_shift(model, party, quantity, shift->amount, shift->sets);
    }
    rest(mind, rule->type->rest_ms);
    ex_social_model_abandon(model, mind, false);
    return true;
}

void ex_social_model_abandon(ExSocialModel *model, ExSocialMind *mind, bool was_vain)
{
    if (was_vain)
        rest(mind, SECONDS_AFTER_FAILING * 1000);
    mind->calm_till = get_age_after(mind, model->workings->book.personas[mind->persona].type->pause_ms);
    mind->task = EX_SOCIAL_NO_TASK;
}
