#include "social/runtime/errands.h"

#include "content/mark.h"
#include "sim/inventory.h"

static const ExField society_fields[] = {
    EX_STRUCT(ExSociety, model, N_("Social model"), .to = &ex_social_model_record),
    EX_BLOCK(ExSociety, errands, N_("Social actions under way"), .to = &ex_social_errand_record,
             .max = EX_SOCIAL_MOST_MINDS),
    EX_BOOL(ExSociety, is_paused, N_("Paused")),
};

static void clear_derived(void *data)
{
    g_clear_pointer(&((ExSociety *)data)->travellers, g_array_unref);
}

static const ExRecord society_record =
    EX_RECORD(ExSociety, "society", society_fields, N_("Society"), .derived = offsetof(ExSociety, travellers),
              .clear_derived = clear_derived);

typedef struct {
    ExSociety society;
} PlaceComponent;

static const ExField place_fields[] = {
    EX_STRUCT(PlaceComponent, society, N_("Society"), .to = &society_record),
};

ExComponent ex_social_place_component = EX_COMPONENT(PlaceComponent, place_fields, &ex_place_record);

ExSociety *ex_social_place_get_society(const ExPlace *place)
{
    return ex_component_get(&ex_social_place_component, place);
}

ExSociety *ex_social_get_society(const ExWorld *world)
{
    ExSociety *society = ex_social_place_get_society(world->place);

    /* A place that is first visited is not restored, and there is nothing in it that could be damaged. */
    if (!society->model.workings)
        ex_social_model_open(&society->model, world->campaign, world->difficulty, world->seed, NULL);
    /* Such a place is filled with its mission's seed, but goes on with the game's, as it does once loaded. */
    ex_social_model_set_seed(&society->model, world->seed);
    return society;
}

const ExSocialModel *ex_social_get_model(const ExWorld *world)
{
    return ex_campaign_uses_plugin(world->campaign, EX_SOCIAL_PLUGIN) ? &ex_social_get_society(world)->model
                                                                      : NULL;
}

static int32_t find(const ExSocialModel *model, ExSocialKind kind, const char *id)
{
    return model ? ex_social_model_find(model, kind, id) : EX_SOCIAL_NONE;
}

int64_t ex_social_find_persona_party(const ExWorld *world, const char *persona)
{
    const ExSocialModel *model = ex_social_get_model(world);
    const int32_t index = find(model, EX_SOCIAL_PERSONAS, persona);

    if (index == EX_SOCIAL_NONE)
        return 0;

    const GPtrArray *members = ex_social_model_get_members(model, ex_social_persona_id(index));
    return members->len == 1 ? ((const ExSocialMind *)members->pdata[0])->id : ex_social_persona_id(index);
}

int64_t ex_social_find_group_party(const ExWorld *world, const char *group)
{
    const int32_t index = find(ex_social_get_model(world), EX_SOCIAL_GROUPS, group);

    return index == EX_SOCIAL_NONE ? 0 : ex_social_group_id(index);
}

const ExSocialPersona *ex_social_get_persona(const ExWorld *world, int64_t id)
{
    const ExSocialModel *model = ex_social_get_model(world);
    const ExSocialMind *mind = model ? ex_social_model_find_mind(model, id) : NULL;

    return mind ? ex_social_model_get_type(model, EX_SOCIAL_PERSONAS, mind->persona) : NULL;
}

static bool get_points(const ExSocialModel *model, int64_t party, ExSocialQuantity quantity, int32_t *points)
{
    int32_t value = 0;
    const bool has_it =
        quantity.index != EX_SOCIAL_NONE && ex_social_model_get(model, party, quantity, &value);

    *points = ex_social_to_points(value);
    return has_it;
}

bool ex_social_get_emotion(const ExWorld *world, int64_t party, const char *emotion, int32_t *points)
{
    const ExSocialModel *model = ex_social_get_model(world);

    return get_points(model, party,
                      (ExSocialQuantity){EX_SOCIAL_EMOTION, find(model, EX_SOCIAL_EMOTIONS, emotion)},
                      points);
}

bool ex_social_get_attitude(const ExWorld *world, int64_t party, const char *attitude, int64_t towards,
                            int32_t *points)
{
    const ExSocialModel *model = ex_social_get_model(world);

    return get_points(
        model, party,
        (ExSocialQuantity){EX_SOCIAL_ATTITUDE, find(model, EX_SOCIAL_ATTITUDES, attitude), towards}, points);
}

const ExSocialAction *ex_social_get_action(const ExWorld *world, int64_t id)
{
    const ExSocialModel *model = ex_social_get_model(world);
    const ExSocialMind *mind = model ? ex_social_model_find_mind(model, id) : NULL;

    return mind ? ex_social_model_get_type(model, EX_SOCIAL_ACTIONS, mind->action) : NULL;
}

const ExMark *ex_social_find_mark(const ExWorld *world, const ExSocialAction *action)
{
    const ExMission *mission =
        action->mark ? ex_campaign_find(world->campaign, &ex_mission_record, world->here, NULL) : NULL;

    return mission ? ex_mark_find(mission->marks, action->mark, NULL) : NULL;
}

bool ex_social_has_means(const ExWorld *world, const ExSocialAction *action)
{
    return (!action->spends || ex_inventory_count(world, action->spends) > 0) &&
           (!action->mark || ex_social_find_mark(world, action));
}

ExSocialRefusal ex_social_check_action(const ExWorld *world, int64_t id, const char *action, int64_t target)
{
    const ExSocialModel *model = ex_social_get_model(world);
    const ExSocialMind *mind = model ? ex_social_model_find_mind(model, id) : NULL;
    ExSocialTask task = EX_SOCIAL_NO_TASK;

    task.action = find(model, EX_SOCIAL_ACTIONS, action);
    if (!mind || task.action == EX_SOCIAL_NONE)
        return EX_SOCIAL_NO_DEALINGS;

    const ExSocialAction *type = ex_social_model_get_type(model, EX_SOCIAL_ACTIONS, task.action);
    task.target = ex_social_aim(world, type, target);

    const ExSocialRefusal refusal = ex_social_model_check(model, mind, &task);
    return refusal != EX_SOCIAL_ALLOWED || ex_social_has_means(world, type) ? refusal : EX_SOCIAL_NO_MEANS;
}

int64_t ex_social_aim(const ExWorld *world, const ExSocialAction *action, int64_t target)
{
    if (action->done_to == EX_SOCIAL_DONE_ALONE)
        return 0;
    if (action->done_to == EX_SOCIAL_DONE_TO_GROUP && action->social_group)
        return ex_social_find_group_party(world, action->social_group);
    return target != 0 ? target : ex_social_find_persona_party(world, action->persona);
}

const char *ex_social_refusal_get_label(ExSocialRefusal refusal)
{
    static const char *const labels[] = {
        [EX_SOCIAL_NO_DEALINGS] = N_("It cannot be done with this one"),
        [EX_SOCIAL_NO_CONSENT] = N_("The other will have no dealings"),
        [EX_SOCIAL_BAD_TRADE] = N_("The trade is not worth it to the other"),
        [EX_SOCIAL_UNMET_CONDITION] = N_("There is no call for it now"),
        [EX_SOCIAL_TOO_SOON] = N_("It is too soon to do it again"),
        [EX_SOCIAL_NO_MEANS] = N_("Something that it takes is missing"),
        [EX_SOCIAL_OUT_OF_REACH] = N_("There is no way to get there"),
        [EX_SOCIAL_INTERRUPTED] = N_("It was interrupted"),
    };

    return refusal > EX_SOCIAL_ALLOWED && refusal < G_N_ELEMENTS(labels) ? _(labels[refusal]) : NULL;
}

void ex_social_report_crossings(ExWorld *world)
{
    const ExSocialModel *model = &ex_social_get_society(world)->model;
    GArray *crossings = ex_social_model_get_crossings(model);

    for (guint i = 0; i < crossings->len; i++) {
        const ExSocialCrossing *crossing = &g_array_index(crossings, ExSocialCrossing, i);
        const ExType *emotion = ex_social_model_get_type(model, EX_SOCIAL_EMOTIONS, crossing->emotion);

        ex_world_report(world, (ExEvent){crossing->has_risen ? &ex_social_rose_event : &ex_social_fell_event,
                                         crossing->party, emotion->id, .amount = crossing->level});
    }
    g_array_set_size(crossings, 0);
}
