#include "social/runtime/model/model-private.h"

enum {
    WIDEST = 2 * EX_SOCIAL_MOST * EX_SOCIAL_POINT
};

static const ExField trait_fields[] = {
    EX_INT(ExSocialTrait, towards, N_("Towards")),
    EX_INT(ExSocialTrait, sort, N_("Kind"), .min = 0, .max = EX_SOCIAL_N_SORTS - 1),
    EX_INT(ExSocialTrait, index, N_("Number"), .min = 0, .max = INT32_MAX),
    EX_INT(ExSocialTrait, value, N_("Value")),
    EX_INT(ExSocialTrait, outset, N_("Starts at")),
    EX_INT(ExSocialTrait, stirred, N_("Change that has yet to spread"), .min = -WIDEST, .max = WIDEST),
    EX_INT(ExSocialTrait, shown, N_("Change that is spreading"), .min = -2 * (int64_t)WIDEST,
           .max = 2 * (int64_t)WIDEST),
};

const ExRecord ex_social_trait_record =
    EX_RECORD(ExSocialTrait, "social_trait", trait_fields, N_("Value of a mind"), .plain = true);

int ex_social_trait_compare(const ExSocialTrait *trait, ExSocialQuantity quantity)
{
    if (trait->sort != (int32_t)quantity.sort)
        return trait->sort < (int32_t)quantity.sort ? -1 : 1;
    if (trait->towards != quantity.towards)
        return trait->towards < quantity.towards ? -1 : 1;
    return (trait->index > quantity.index) - (trait->index < quantity.index);
}

/* The index of the first that is not before @quantity. */
static guint locate(const GArray *traits, ExSocialQuantity quantity)
{
    guint low = 0, high = traits->len;

    while (low < high) {
        const guint middle = (low + high) / 2;

        if (ex_social_trait_compare(&g_array_index(traits, ExSocialTrait, middle), quantity) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_at(const GArray *traits, guint index, ExSocialQuantity quantity)
{
    return index < traits->len &&
           ex_social_trait_compare(&g_array_index(traits, ExSocialTrait, index), quantity) == 0;
}

ExSocialTrait *ex_social_traits_find(const GArray *traits, ExSocialQuantity quantity)
{
    const guint index = locate(traits, quantity);

    return is_at(traits, index, quantity) ? &g_array_index(traits, ExSocialTrait, index) : NULL;
}

ExSocialTrait *ex_social_traits_make(GArray *traits, ExSocialQuantity quantity, int32_t value)
{
    const guint index = locate(traits, quantity);
    const ExSocialTrait trait = {quantity.towards, quantity.sort, quantity.index, value, EX_UNSET};

    if (!is_at(traits, index, quantity))
        g_array_insert_val(traits, index, trait);
    return &g_array_index(traits, ExSocialTrait, index);
}

ExSocialTraits ex_social_traits_of_sort(const GArray *traits, ExSocialSort sort)
{
    if (traits->len == 0)
        return (ExSocialTraits){0};
    return (ExSocialTraits){
        &g_array_index(traits, ExSocialTrait, locate(traits, (ExSocialQuantity){sort, 0, INT64_MIN})),
        &g_array_index(traits, ExSocialTrait, locate(traits, (ExSocialQuantity){sort + 1, 0, INT64_MIN}))};
}

void ex_social_mind_foreach(const ExSocialMind *mind, ExSocialSort sort, ExSocialVisit visit, gpointer data)
{
    EX_SOCIAL_FOREACH_TRAIT (trait, mind, sort)
        visit(ex_social_trait_get_quantity(trait), trait->value, data);
}

int32_t ex_social_mind_get_weight(const ExSocialMind *mind, int64_t circle)
{
    const ExSocialTrait *membership =
        ex_social_traits_find(mind->traits, (ExSocialQuantity){EX_SOCIAL_MEMBERSHIP, 0, circle});

    return membership ? membership->value : EX_SOCIAL_NONE;
}
