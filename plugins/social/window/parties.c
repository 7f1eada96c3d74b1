#include "social/window/parties.h"

#include "document/subject.h"

enum {
    MOST_SAMPLED = 32
};

int64_t ex_social_find_circle(const ExSocialModel *model, const char *address)
{
    const ExRecord *record = NULL;
    g_autofree char *id = address ? ex_address_get_type(address, &record) : NULL;
    const bool is_group = record == &ex_social_group_record;
    const int32_t index = ex_social_model_find(model, is_group ? EX_SOCIAL_GROUPS : EX_SOCIAL_PERSONAS, id);

    if (index == EX_SOCIAL_NONE)
        return 0;
    return is_group ? ex_social_group_id(index) : ex_social_persona_id(index);
}

char *ex_social_address_party(const ExSocialModel *model, int64_t party)
{
    ExSocialKind kind = EX_SOCIAL_PERSONAS;
    const ExType *type = ex_social_model_identify(model, party, &kind);

    return type ? ex_address_of_any_type(ex_social_kind_get_record(kind), type->id) : NULL;
}

typedef struct {
    const ExSocialModel *model;
    ExSocialQuantity quantity;
    int64_t sum, count;
} Poll;

static void add_opinion(ExSocialQuantity quantity, int32_t value, gpointer data)
{
    Poll *poll = data;
    const ExSocialMind *other = ex_social_model_find_mind(poll->model, quantity.towards);

    if (other && quantity.index == poll->quantity.index &&
        ex_social_mind_get_weight(other, poll->quantity.towards) != EX_SOCIAL_NONE) {
        poll->sum += value;
        poll->count++;
    }
}

bool ex_social_find_attitude(const ExSocialModel *model, int64_t circle, ExSocialQuantity quantity,
                             int32_t *value)
{
    const GPtrArray *minds = ex_social_model_get_members(model, circle);
    Poll poll = {model, quantity};

    if (!minds || quantity.index == EX_SOCIAL_NONE || quantity.towards == 0)
        return false;
    if (ex_social_model_get(model, circle, quantity, value))
        return true;
    for (guint i = 0; i < MIN(minds->len, MOST_SAMPLED); i++)
        ex_social_mind_foreach(g_ptr_array_index(minds, i), EX_SOCIAL_ATTITUDE, add_opinion, &poll);
    *value = (int32_t)(poll.sum / MAX(poll.count, 1));
    return poll.count > 0;
}
