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

/* The index of the first that is not before @quantity. The few that are not attitudes come first, and going
 * through them touches less memory than halving does. */
static inline guint locate(const GArray *traits, ExSocialQuantity quantity)
{
    const ExSocialTrait *all = (const ExSocialTrait *)traits->data;
    guint low = 0, high = traits->len;

    if (quantity.sort < EX_SOCIAL_REST) {
        while (low < high && ex_social_trait_is_before(&all[low], quantity))
            low++;
        return low;
    }
    while (low < high) {
        const guint middle = (low + high) / 2;

        if (ex_social_trait_is_before(&all[middle], quantity))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static inline bool is_at(const GArray *traits, guint index, ExSocialQuantity quantity)
{
    const ExSocialTrait *trait = index < traits->len ? &g_array_index(traits, ExSocialTrait, index) : NULL;

    return trait && trait->sort == (int32_t)quantity.sort && trait->towards == quantity.towards &&
           trait->index == quantity.index;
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

    ExSocialTrait *first = (ExSocialTrait *)traits->data, *last = first + traits->len;
    while (first < last && first->sort < (int32_t)sort)
        first++;

    ExSocialTrait *end = sort == EX_SOCIAL_N_SORTS - 1 ? last : first;
    while (end < last && end->sort == (int32_t)sort)
        end++;
    return (ExSocialTraits){first, end};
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
