#include "base/hash.h"
#include "social/runtime/model/model-private.h"

/* Returns false if it is there already. */
static bool add(GArray *outfit, ExSocialQuantity quantity, int32_t value)
{
    const guint before = outfit->len;
    ExSocialTrait *trait = ex_social_traits_make(outfit, quantity, value);

    trait->outset = trait->value;
    return outfit->len > before;
}

/* Those who were drawn before stay, so that an edit does not change whom it knows. */
static void draw_lots(const ExSocialModel *model, const ExSocialMind *mind, const ExSocialOutset *outset,
                      GArray *outfit)
{
    const int64_t circle = outset->quantity.towards;
    const GPtrArray *members = ex_social_circles_find(model, circle)->members;
    const uint32_t luck =
        ex_random_draw(model->workings->seed, "acquaintances", mind->id, outset->quantity.index);
    ExSocialQuantity quantity = outset->quantity;
    int32_t wanted = outset->count;

    EX_SOCIAL_FOREACH_TRAIT (known, mind, EX_SOCIAL_ATTITUDE) {
        const ExSocialMind *other = ex_social_model_find_mind(model, known->towards);

        if (wanted > 0 && known->index == quantity.index && known->outset != EX_UNSET && other &&
            ex_social_mind_get_weight(other, circle) != EX_SOCIAL_NONE)
            wanted -= add(outfit, ex_social_trait_get_quantity(known), outset->value);
    }
    /* After as many draws as it could want, it takes them in their order, so that it misses nobody. */
    for (guint i = 0; members->len > 0 && wanted > 0 && i < (guint)outset->count + members->len; i++) {
        const guint draw = i < (guint)outset->count ? ex_hash_tile(luck, (int)i, 0) : luck % members->len + i;

        quantity.towards = ((const ExSocialMind *)g_ptr_array_index(members, draw % members->len))->id;
        if (quantity.towards != mind->id)
            wanted -= add(outfit, quantity, outset->value);
    }
}

/* What has been gained in play stays, and so does the present value of what starts as it did. */
static void merge(GArray *traits, const GArray *outfit)
{
    for (guint i = traits->len; i-- > 0;) {
        const ExSocialTrait *trait = &g_array_index(traits, ExSocialTrait, i);

        if (trait->outset != EX_UNSET && !ex_social_traits_find(outfit, ex_social_trait_get_quantity(trait)))
            g_array_remove_index(traits, i);
    }
    EX_SOCIAL_FOREACH (const ExSocialTrait, given, outfit) {
        ExSocialTrait *trait =
            ex_social_traits_make(traits, ex_social_trait_get_quantity(given), given->value);

        if (trait->outset != given->outset)
            trait->value = trait->outset = given->outset;
    }
}

static void appraise(const ExSocialModel *model, const ExSocialMind *mind)
{
    EX_SOCIAL_FOREACH_TRAIT (emotion, mind, EX_SOCIAL_EMOTION) {
        const ExSocialEmotionRule *rule = &model->workings->book.emotions[emotion->index];

        if (!rule->type->is_worth)
            continue;

        const int32_t worth = ex_social_appraise(model, mind);
        emotion->value = CLAMP(worth, rule->range.least, rule->range.most);
    }
}

void ex_social_outfit(ExSocialModel *model, ExSocialMind *mind)
{
    g_autoptr(GArray) outfit = g_array_new(FALSE, FALSE, sizeof(ExSocialTrait));

    EX_SOCIAL_FOREACH (const ExSocialOutset, outset, model->workings->book.personas[mind->persona].outsets) {
        if (outset->count > 0)
            draw_lots(model, mind, outset, outfit);
        else
            add(outfit, outset->quantity, outset->value);
    }
    ex_social_circles_detach(model, mind);
    merge(mind->traits, outfit);
    appraise(model, mind);
    ex_social_circles_attach(model, mind);
    ex_social_circles_review(model);
}

void ex_social_complete(const ExSocialModel *model, ExSocialMind *mind)
{
    const guint before = mind->traits->len;

    EX_SOCIAL_FOREACH (const ExSocialOutset, outset, model->workings->book.personas[mind->persona].outsets) {
        if (outset->count == 0 && !ex_social_traits_find(mind->traits, outset->quantity))
            add(mind->traits, outset->quantity, outset->value);
    }
    if (mind->traits->len > before)
        appraise(model, mind);
}
