#include "social/runtime/model/model-private.h"

void ex_social_note_crossings(ExSocialModel *model, int64_t party, int32_t emotion, int32_t from, int32_t to)
{
    const ExSocialEmotion *type = model->workings->book.emotions[emotion].type;
    const bool rises = to > from;

    for (guint i = 0; from != to && i < type->states->len; i++) {
        const int32_t level = ex_social_emotion_get_level(type, rises ? i : type->states->len - 1 - i);
        const ExSocialCrossing crossing = {party, emotion, level, rises};

        if (level > MIN(from, to) && level <= MAX(from, to))
            g_array_append_val(model->workings->crossings, crossing);
    }
}

static int64_t round_to_points(int64_t amount)
{
    const int64_t half = amount < 0 ? -EX_SOCIAL_POINT / 2 : EX_SOCIAL_POINT / 2;

    return (amount + half) / EX_SOCIAL_POINT * EX_SOCIAL_POINT;
}

static int32_t move(ExSocialModel *model, ExSocialMind *mind, ExSocialTrait *emotion, int64_t by, bool stirs)
{
    const ExSocialEmotionRule *rule = &model->workings->book.emotions[emotion->index];
    const int32_t former = emotion->value;
    const int64_t wanted = rule->type->discrete ? round_to_points(former + by) : former + by;
    const int32_t width = rule->range.most - rule->range.least;

    emotion->value = (int32_t)CLAMP(wanted, rule->range.least, rule->range.most);

    const int32_t change = emotion->value - former;
    if (change == 0)
        return 0;
    if (stirs)
        emotion->stirred = CLAMP(emotion->stirred + change, -width, width);
    ex_social_note_crossings(model, mind->id, emotion->index, ex_social_to_points(former),
                             ex_social_to_points(emotion->value));
    ex_social_circles_follow(model, mind, emotion->index, change, 0);
    return change;
}

int32_t ex_social_feel(ExSocialModel *model, ExSocialMind *mind, ExSocialTrait *emotion, int64_t by,
                       bool stirs)
{
    const int32_t change = move(model, mind, emotion, by, stirs);

    EX_SOCIAL_FOREACH (const ExSocialConflict, conflict,
                       model->workings->book.emotions[emotion->index].conflicts) {
        ExSocialTrait *other =
            ex_social_traits_find(mind->traits, (ExSocialQuantity){EX_SOCIAL_EMOTION, conflict->emotion});

        if (other && change > 0)
            move(model, mind, other, -(int64_t)change * conflict->percent / 100, stirs);
    }
    return change;
}

int32_t ex_social_appraise(const ExSocialModel *model, const ExSocialMind *mind)
{
    int64_t worth = 0;

    EX_SOCIAL_FOREACH_TRAIT (belonging, mind, EX_SOCIAL_BELONGING)
        worth += (int64_t)belonging->value * ex_social_get_worth(model, mind, belonging->index);
    return (int32_t)MIN(worth, (int64_t)EX_SOCIAL_MOST * EX_SOCIAL_POINT);
}

static void follow_worth(ExSocialModel *model, ExSocialMind *mind)
{
    EX_SOCIAL_FOREACH_TRAIT (emotion, mind, EX_SOCIAL_EMOTION) {
        if (model->workings->book.emotions[emotion->index].type->is_worth)
            ex_social_feel(model, mind, emotion, ex_social_appraise(model, mind) - emotion->value, true);
    }
}

/* One that is new starts from what it thought of such people until now. */
static ExSocialTrait *make_attitude(const ExSocialModel *model, ExSocialMind *mind, ExSocialQuantity quantity)
{
    const ExSocialParty other = ex_social_party_find(model, quantity.towards);
    const ExSocialMind *individual = ex_social_get_individual(other);
    ExSocialTrait *known =
        ex_social_traits_find(mind->traits, (ExSocialQuantity){quantity.sort, quantity.index,
                                                               individual ? individual->id : other.id});
    int32_t value = 0;

    if (known || other.mind == mind || (!other.mind && !other.circle))
        return known;
    if (!ex_social_read_attitude(mind, quantity.index, other, &value))
        value = model->workings->book.attitudes[quantity.index].start;
    quantity.towards = ex_social_get_address(model, quantity.towards);
    return ex_social_traits_make(mind->traits, quantity, value);
}

static ExSocialTrait *find_or_make(const ExSocialModel *model, ExSocialMind *mind, ExSocialQuantity quantity)
{
    if (quantity.sort == EX_SOCIAL_ATTITUDE)
        return make_attitude(model, mind, quantity);
    return quantity.sort == EX_SOCIAL_BELONGING ? ex_social_traits_make(mind->traits, quantity, 0)
                                                : ex_social_traits_find(mind->traits, quantity);
}

static void shift_own(ExSocialModel *model, ExSocialMind *mind, ExSocialQuantity quantity, int32_t amount,
                      bool sets)
{
    ExSocialTrait *trait = find_or_make(model, mind, quantity);

    if (!trait)
        return;

    const int64_t wanted = sets ? amount : (int64_t)trait->value + amount;
    if (quantity.sort == EX_SOCIAL_EMOTION) {
        ex_social_feel(model, mind, trait, wanted - trait->value, true);
        return;
    }

    const ExSocialRange range = ex_social_rulebook_get_range(&model->workings->book, quantity);
    trait->value = (int32_t)CLAMP(wanted, range.least, range.most);
    if (quantity.sort == EX_SOCIAL_BELONGING || quantity.sort == EX_SOCIAL_WEIGHT)
        follow_worth(model, mind);
}

void ex_social_shift(ExSocialModel *model, ExSocialParty party, ExSocialQuantity quantity, int32_t amount,
                     bool sets)
{
    if (party.mind)
        shift_own(model, party.mind, quantity, amount, sets);
    for (guint i = 0; party.circle && i < party.circle->members->len; i++)
        shift_own(model, g_ptr_array_index(party.circle->members, i), quantity, amount, sets);
}

static void add_belonging(const ExSocialModel *model, ExSocialMind *mind, int32_t item, int32_t amount)
{
    const ExSocialQuantity quantity = {EX_SOCIAL_BELONGING, item};
    const ExSocialRange range = ex_social_rulebook_get_range(&model->workings->book, quantity);
    ExSocialTrait *trait = ex_social_traits_make(mind->traits, quantity, 0);

    trait->value = CLAMP(trait->value + amount, range.least, range.most);
}

void ex_social_exchange(ExSocialModel *model, ExSocialMind *mind, int32_t gives, int32_t gets)
{
    add_belonging(model, mind, gives, -EX_SOCIAL_POINT);
    add_belonging(model, mind, gets, EX_SOCIAL_POINT);
    follow_worth(model, mind);
}

void ex_social_model_set(ExSocialModel *model, int64_t party, ExSocialQuantity quantity, int32_t value)
{
    ex_social_shift(model, ex_social_party_find(model, party), quantity, value, true);
}

void ex_social_model_change(ExSocialModel *model, int64_t party, ExSocialQuantity quantity, int32_t by)
{
    ex_social_shift(model, ex_social_party_find(model, party), quantity, by, false);
}

void ex_social_model_recall(ExSocialModel *model, ExSocialMind *mind, ExSocialQuantity quantity,
                            int32_t value)
{
    const ExSocialRange range = ex_social_rulebook_get_range(&model->workings->book, quantity);
    ExSocialTrait *trait = find_or_make(model, mind, quantity);

    if (!trait)
        return;

    const int32_t former = trait->value;
    trait->value = CLAMP(value, range.least, range.most);
    if (quantity.sort == EX_SOCIAL_EMOTION)
        ex_social_circles_follow(model, mind, quantity.index, trait->value - former, 0);
}
