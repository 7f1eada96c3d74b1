#include "social/runtime/functions.h"

#include "sim/effort.h"

int32_t ex_social_look_up(const ExWorld *world, ExSocialKind kind, const char *id, GError **error)
{
    const ExType *type = ex_campaign_find(world->campaign, ex_social_kind_get_record(kind), id, error);

    return type ? ex_social_model_find(&ex_social_get_society(world)->model, kind, type->id) : EX_SOCIAL_NONE;
}

bool ex_social_check_party(ExWorld *world, int64_t id, GError **error)
{
    const ExSocialModel *model = &ex_social_get_society(world)->model;
    const GPtrArray *members = ex_social_model_get_members(model, id);
    ExSocialKind kind;
    ExCharacter *character = NULL;

    ex_effort_spend(world->place, members ? members->len : 1, EX_EFFORT_SENDING);
    return ex_social_model_identify(model, id, &kind) ||
           ex_world_find_character(world, id, &character, error);
}

bool ex_social_check_parties(ExWorld *world, const GArray *ids, GError **error)
{
    for (guint i = 0; i < ids->len; i++) {
        if (!ex_social_check_party(world, g_array_index(ids, int64_t, i), error))
            return false;
    }
    return true;
}

GPtrArray *ex_social_list_minds(ExWorld *world, const GArray *ids, GError **error)
{
    const ExSocialModel *model = &ex_social_get_society(world)->model;

    if (!ex_social_check_parties(world, ids, error))
        return NULL;

    GPtrArray *minds = g_ptr_array_new();
    for (guint i = 0; i < ids->len; i++) {
        const GPtrArray *members = ex_social_model_get_members(model, g_array_index(ids, int64_t, i));
        ExSocialMind *mind = ex_social_model_find_mind(model, g_array_index(ids, int64_t, i));

        if (mind)
            g_ptr_array_add(minds, mind);
        else if (members)
            g_ptr_array_extend(minds, (GPtrArray *)members, NULL, NULL);
    }
    return minds;
}

void ex_social_register(ExRegistry *registry)
{
    static const ExEventType *const events[] = {
        &ex_social_chosen_event, &ex_social_begun_event, &ex_social_done_event,   &ex_social_failed_event,
        &ex_social_rose_event,   &ex_social_fell_event,  &ex_social_joined_event, &ex_social_left_event,
    };

    ex_social_register_values(registry);
    ex_social_register_parties(registry);
    ex_social_register_actions(registry);
    for (size_t i = 0; i < G_N_ELEMENTS(events); i++)
        ex_registry_add_event(registry, events[i]);
}
