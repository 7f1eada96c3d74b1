#include "social/runtime/errand.h"

static const ExField errand_fields[] = {
    EX_INT(ExSocialErrand, id, N_("Character")),
    EX_INT(ExSocialErrand, wake, N_("Next decision")),
    EX_INT(ExSocialErrand, until, N_("End")),
    EX_INT(ExSocialErrand, post_x, N_("Post X")),
    EX_INT(ExSocialErrand, post_y, N_("Post Y")),
    EX_INT(ExSocialErrand, shown, N_("Action")),
    EX_INT(ExSocialErrand, roam, N_("Distance")),
    EX_INT(ExSocialErrand, stage, N_("Progress"), .min = 0, .max = EX_SOCIAL_ATTENDING),
};

const ExRecord ex_social_errand_record =
    EX_RECORD(ExSocialErrand, "social_errand", errand_fields, N_("Social action under way"), .plain = true);

guint ex_social_errand_locate(const GArray *errands, int64_t id)
{
    guint low = 0, high = errands->len;

    while (low < high) {
        const guint middle = (low + high) / 2;

        if (g_array_index(errands, ExSocialErrand, middle).id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

ExSocialErrand *ex_social_errand_find(const ExSociety *society, int64_t id)
{
    const guint index = ex_social_errand_locate(society->errands, id);

    return index < society->errands->len && g_array_index(society->errands, ExSocialErrand, index).id == id
               ? &g_array_index(society->errands, ExSocialErrand, index)
               : NULL;
}

bool ex_social_errand_check_all(const ExSociety *society, const ExWorld *world, GError **error)
{
    for (guint i = 0; i < society->errands->len; i++) {
        const ExSocialErrand *errand = &g_array_index(society->errands, ExSocialErrand, i);

        if ((i > 0 && errand[-1].id >= errand->id) || errand->shown > world->actions->len)
            return ex_fail(error, EX_ERROR_INVALID, _("the data of character %lld is damaged"),
                           (long long)errand->id);
    }
    return true;
}
