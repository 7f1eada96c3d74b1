/* What time does to a mind.
 *
 * A change of an emotion is shown for one second, from the mind's next step on. Everyone else has exactly one
 * step in that time, and so whoever follows it feels it once. A follower feels it at the link's full
 * strength, but passes on at most half of the largest change that reached it. So whatever the strengths, what
 * goes round a cycle at least halves with each link, and ends. */
#include "social/runtime/model/model-private.h"

enum {
    SECOND_MS = 1000
};

/* How many intervals have ended in the last second of its life. */
static int64_t count_intervals(const ExSocialMind *mind, int32_t interval_ms)
{
    const int64_t now = (int64_t)mind->age * SECOND_MS;

    return now / interval_ms - (now - SECOND_MS) / interval_ms;
}

static void drift(ExSocialModel *model, ExSocialMind *mind, const ExSocialDrift *rule)
{
    int64_t by = count_intervals(mind, rule->every_ms) * rule->by;
    ExSocialTrait *emotion =
        by != 0 ? ex_social_traits_find(mind->traits, (ExSocialQuantity){EX_SOCIAL_EMOTION, rule->emotion})
                : NULL;

    if (!emotion || !ex_social_tests_hold(model, rule->tests, ex_social_party_of(mind), (ExSocialParty){0}))
        return;
    if (rule->rests_at != EX_UNSET)
        by = CLAMP((int64_t)rule->rests_at - emotion->value, -ABS(by), ABS(by));
    ex_social_feel(model, mind, emotion, by, true);
}

static int64_t get_shown(ExSocialParty party, int32_t emotion)
{
    if (party.circle) {
        const ExSocialTally *tally = &party.circle->tallies[emotion];

        return tally->weight > 0 ? tally->shown / tally->weight : 0;
    }

    const ExSocialTrait *trait =
        party.mind ? ex_social_traits_find(party.mind->traits, (ExSocialQuantity){EX_SOCIAL_EMOTION, emotion})
                   : NULL;
    return trait ? trait->shown : 0;
}

/* The average of what is shown by those whom a link follows. */
static int64_t listen(const ExSocialModel *model, const ExSocialMind *mind, const ExSocialChannel *channel)
{
    if (channel->circle != 0)
        return get_shown(ex_social_party_find(model, channel->circle), channel->emotion);

    const ExSocialRange range = model->workings->book.attitudes[channel->attitude].range;
    const int64_t utmost = MAX(ABS(range.least), ABS(range.most));
    int64_t sum = 0, count = 0;
    EX_SOCIAL_FOREACH_TRAIT (attitude, mind, EX_SOCIAL_ATTITUDE) {
        if (attitude->index != channel->attitude)
            continue;

        const ExSocialParty other = ex_social_party_find(model, attitude->towards);
        sum += get_shown(other, channel->emotion) * attitude->value / utmost;
        count += other.mind || other.circle;
    }
    return count > 0 ? sum / count : 0;
}

static void spread(ExSocialModel *model, ExSocialMind *mind, const GArray *channels, ExSocialTrait *emotion)
{
    int64_t felt = 0, loudest = 0;

    EX_SOCIAL_FOREACH (const ExSocialChannel, channel, channels) {
        const int64_t heard = channel->into == emotion->index ? listen(model, mind, channel) : 0;

        if (channel->follows == (heard > 0 ? EX_SOCIAL_FOLLOWS_FALLS : EX_SOCIAL_FOLLOWS_RISES))
            continue;
        felt += heard * channel->strength / 100;
        loudest = MAX(loudest, ABS(heard));
    }

    const int32_t change = felt != 0 ? ex_social_feel(model, mind, emotion, felt, false) : 0;
    const int32_t shown = emotion->stirred + (int32_t)CLAMP(change, -loudest / 2, loudest / 2);
    if (shown != emotion->shown)
        ex_social_circles_follow(model, mind, emotion->index, 0, shown - emotion->shown);
    emotion->shown = shown;
    emotion->stirred = 0;
}

static void end_rests(ExSocialMind *mind)
{
    const ExSocialTraits rests = ex_social_traits_of_sort(mind->traits, EX_SOCIAL_REST);

    for (const ExSocialTrait *rest = rests.end; rest != rests.first;) {
        if ((uint32_t)(--rest)->value <= mind->age)
            g_array_remove_index(mind->traits, (guint)(rest - (const ExSocialTrait *)mind->traits->data));
    }
}

static void live(ExSocialModel *model, ExSocialMind *mind)
{
    const ExSocialRulebook *book = &model->workings->book;
    const ExSocialPersonaRule *persona = &book->personas[mind->persona];

    mind->age++;
    EX_SOCIAL_FOREACH (const ExSocialDrift, rule, persona->drifts)
        drift(model, mind, rule);
    EX_SOCIAL_FOREACH_TRAIT (emotion, mind, EX_SOCIAL_EMOTION)
        spread(model, mind, persona->channels, emotion);
    EX_SOCIAL_FOREACH_TRAIT (urge, mind, EX_SOCIAL_URGE) {
        const ExSocialNeed *need = book->needs[urge->index].type;
        const int64_t risen =
            urge->value + count_intervals(mind, need->rise_ms) * need->rise * EX_SOCIAL_POINT;

        urge->value = (int32_t)MIN(risen, (int64_t)EX_SOCIAL_MOST_URGE * EX_SOCIAL_POINT);
    }
    end_rests(mind);
}

const GPtrArray *ex_social_model_step(ExSocialModel *model)
{
    const GPtrArray *shift = model->workings->shifts[model->clock++ % EX_SOCIAL_STEPS_A_SECOND];

    for (guint i = 0; i < shift->len; i++)
        live(model, g_ptr_array_index(shift, i));
    return shift;
}
