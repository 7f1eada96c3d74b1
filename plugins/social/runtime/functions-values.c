/* Getting and setting emotions, attitudes, needs and belongings. */
#include "social/runtime/functions.h"

#define EMOTION_FIELD EX_SOCIAL_TYPE_FIELD(emotion, N_("Emotion"), ex_social_emotion_record)
#define ATTITUDE_FIELD EX_SOCIAL_TYPE_FIELD(attitude, N_("Attitude"), ex_social_attitude_record)
#define NEED_FIELD EX_SOCIAL_TYPE_FIELD(need, N_("Need"), ex_social_need_record)
#define ITEM_FIELD EX_SOCIAL_TYPE_FIELD(item, N_("Item"), ex_item_record)
#define OTHER_FIELD EX_SOCIAL_OTHER_FIELD(.required = true)
#define VALUE_FIELD EX_SOCIAL_VALUE(ExSocialArguments, value, N_("Value"), .required = true)
#define BY_FIELD EX_SOCIAL_VALUE(ExSocialArguments, by, N_("Changes by"), .required = true)

EX_SOCIAL_ARGUMENTS(emotion, EX_SOCIAL_ID_FIELD, EMOTION_FIELD);
EX_SOCIAL_ARGUMENTS(set_emotion, EX_SOCIAL_WHO_FIELD, EMOTION_FIELD, VALUE_FIELD);
EX_SOCIAL_ARGUMENTS(change_emotion, EX_SOCIAL_WHO_FIELD, EMOTION_FIELD, BY_FIELD);
EX_SOCIAL_ARGUMENTS(attitude, EX_SOCIAL_ID_FIELD, ATTITUDE_FIELD, OTHER_FIELD);
EX_SOCIAL_ARGUMENTS(set_attitude, EX_SOCIAL_WHO_FIELD, ATTITUDE_FIELD, OTHER_FIELD, VALUE_FIELD);
EX_SOCIAL_ARGUMENTS(change_attitude, EX_SOCIAL_WHO_FIELD, ATTITUDE_FIELD, OTHER_FIELD, BY_FIELD);
EX_SOCIAL_ARGUMENTS(may_deal, EX_SOCIAL_ID_FIELD, OTHER_FIELD);
EX_SOCIAL_ARGUMENTS(need, EX_SOCIAL_ID_FIELD, NEED_FIELD);
EX_SOCIAL_ARGUMENTS(set_need, EX_SOCIAL_WHO_FIELD, NEED_FIELD, VALUE_FIELD);
EX_SOCIAL_ARGUMENTS(belongings, EX_SOCIAL_ID_FIELD, ITEM_FIELD);
EX_SOCIAL_ARGUMENTS(change_belongings, EX_SOCIAL_WHO_FIELD, ITEM_FIELD, BY_FIELD);

static ExSocialModel *get_model(const ExContext *context)
{
    return &ex_social_get_society(context->world)->model;
}

/* It is whichever of them the function has a field for. Its index is EX_SOCIAL_NONE on failure. */
static ExSocialQuantity find_quantity(ExWorld *world, const ExSocialArguments *arguments, GError **error)
{
    if (arguments->emotion)
        return (ExSocialQuantity){EX_SOCIAL_EMOTION,
                                  ex_social_look_up(world, EX_SOCIAL_EMOTIONS, arguments->emotion, error)};
    if (arguments->need)
        return (ExSocialQuantity){EX_SOCIAL_URGE,
                                  ex_social_look_up(world, EX_SOCIAL_NEEDS, arguments->need, error)};
    if (!arguments->attitude)
        return (ExSocialQuantity){EX_SOCIAL_BELONGING,
                                  ex_social_look_up(world, EX_SOCIAL_ITEMS, arguments->item, error)};
    return (ExSocialQuantity){EX_SOCIAL_ATTITUDE,
                              ex_social_check_party(world, arguments->other, error)
                                  ? ex_social_look_up(world, EX_SOCIAL_ATTITUDES, arguments->attitude, error)
                                  : EX_SOCIAL_NONE,
                              arguments->other};
}

static ExValue *call_get(const ExContext *context, const void *data, GError **error)
{
    const ExSocialArguments *arguments = data;
    const ExSocialQuantity quantity = find_quantity(context->world, arguments, error);
    int32_t value = 0;

    if (quantity.index == EX_SOCIAL_NONE || !ex_social_check_party(context->world, arguments->id, error))
        return NULL;
    return ex_social_model_get(get_model(context), arguments->id, quantity, &value)
               ? ex_value_new_int(ex_social_to_points(value))
               : ex_value_new_null();
}

typedef void (*Write)(ExSocialModel *model, int64_t party, ExSocialQuantity quantity, int32_t amount);

static ExValue *write_all(const ExContext *context, const GArray *who, ExSocialQuantity quantity, Write write,
                          int32_t points, GError **error)
{
    if (quantity.index == EX_SOCIAL_NONE || !ex_social_check_parties(context->world, who, error))
        return NULL;
    for (guint i = 0; i < who->len; i++)
        write(get_model(context), g_array_index(who, int64_t, i), quantity, points * EX_SOCIAL_POINT);
    ex_social_report_crossings(context->world);
    return ex_value_new_null();
}

static ExValue *call_set(const ExContext *context, const void *data, GError **error)
{
    const ExSocialArguments *arguments = data;

    return write_all(context, arguments->who, find_quantity(context->world, arguments, error),
                     ex_social_model_set, arguments->value, error);
}

static ExValue *call_change(const ExContext *context, const void *data, GError **error)
{
    const ExSocialArguments *arguments = data;

    return write_all(context, arguments->who, find_quantity(context->world, arguments, error),
                     ex_social_model_change, arguments->by, error);
}

static ExValue *call_set_weight(const ExContext *context, const void *data, GError **error)
{
    const ExSocialArguments *arguments = data;
    const ExSocialQuantity weight = {EX_SOCIAL_WEIGHT, find_quantity(context->world, arguments, error).index};

    return write_all(context, arguments->who, weight, ex_social_model_set, arguments->value, error);
}

static ExValue *call_state(const ExContext *context, const void *data, GError **error)
{
    const ExSocialArguments *arguments = data;
    g_autoptr(ExValue) points = call_get(context, data, error);

    if (!points || points->kind == EX_VALUE_NULL)
        return g_steal_pointer(&points);

    const ExSocialState *state = ex_social_emotion_find_state(
        ex_campaign_find(context->campaign, &ex_social_emotion_record, arguments->emotion, NULL),
        (int32_t)points->integer);
    return state ? ex_value_new_text(state->id) : ex_value_new_null();
}

static ExValue *call_may_deal(const ExContext *context, const void *data, GError **error)
{
    const ExSocialArguments *arguments = data;

    return ex_social_check_party(context->world, arguments->id, error) &&
                   ex_social_check_party(context->world, arguments->other, error)
               ? ex_value_new_bool(
                     ex_social_model_may_deal(get_model(context), arguments->id, arguments->other))
               : NULL;
}

static ExValue *call_urgency(const ExContext *context, const void *data, GError **error)
{
    const ExSocialArguments *arguments = data;
    const int32_t need = find_quantity(context->world, arguments, error).index;
    const ExSocialMind *mind = ex_social_model_find_mind(get_model(context), arguments->id);
    g_autoptr(GArray) weighings = g_array_new(FALSE, FALSE, sizeof(ExSocialWeighing));

    if (need == EX_SOCIAL_NONE || !ex_social_check_party(context->world, arguments->id, error))
        return NULL;
    if (mind)
        ex_social_model_consider(get_model(context), mind, weighings);
    for (guint i = 0; i < weighings->len; i++) {
        if (g_array_index(weighings, ExSocialWeighing, i).need == need)
            return ex_value_new_int(g_array_index(weighings, ExSocialWeighing, i).urgency);
    }
    return ex_value_new_int(0);
}

static const ExFunction functions[] = {
    {"emotion", EX_ROLE_PLAY,
     N_("Gives an emotion of a character, or the weighted average of a social group."), &emotion_arguments, 2,
     N_("a number, or nil if it has none"), call_get, N_("the {emotion} of {id}"), EX_TOPIC_CHARACTERS,
     EX_SORT_NUMBER},
    {"emotion_state", EX_ROLE_PLAY, N_("Gives the state that an emotion is in."), &emotion_arguments, 2,
     N_("its id, or nil"), call_state, N_("the state of the {emotion} of {id}"), EX_TOPIC_CHARACTERS,
     EX_SORT_TEXT},
    {"set_emotion", EX_ROLE_PLAY, N_("Sets an emotion of those who have it. The change spreads along links."),
     &set_emotion_arguments, 3, NULL, call_set, N_("Set the {emotion} of {who} to {value}"),
     EX_TOPIC_CHARACTERS},
    {"change_emotion", EX_ROLE_PLAY,
     N_("Raises or lowers an emotion of those who have it. The change spreads along links."),
     &change_emotion_arguments, 3, NULL, call_change, N_("Change the {emotion} of {who} by {by}"),
     EX_TOPIC_CHARACTERS},
    {"attitude", EX_ROLE_PLAY, N_("Gives an attitude of one character or social group towards another."),
     &attitude_arguments, 3, N_("a number, or nil if it has none"), call_get,
     N_("the {attitude} of {id} towards {other}"), EX_TOPIC_CHARACTERS, EX_SORT_NUMBER},
    {"set_attitude", EX_ROLE_PLAY,
     N_("Sets an attitude towards a character or a social group, even a stranger."), &set_attitude_arguments,
     4, NULL, call_set, N_("Set the {attitude} of {who} towards {other} to {value}"), EX_TOPIC_CHARACTERS},
    {"change_attitude", EX_ROLE_PLAY,
     N_("Raises or lowers an attitude towards a character or a social group, even a stranger."),
     &change_attitude_arguments, 4, NULL, call_change,
     N_("Change the {attitude} of {who} towards {other} by {by}"), EX_TOPIC_CHARACTERS},
    {"may_deal_with", EX_ROLE_PLAY,
     N_("Says whether one has some attitude towards another, and none that is too low for dealings."),
     &may_deal_arguments, 2, N_("true or false"), call_may_deal, N_("{id} may deal with {other}"),
     EX_TOPIC_CHARACTERS, EX_SORT_TRUTH},
    {"urgency", EX_ROLE_PLAY,
     N_("Says how urgent a need of a character is, from 0 while it is met up to 100."), &need_arguments, 2,
     N_("a number"), call_urgency, N_("the urgency of the need {need} of {id}"), EX_TOPIC_CHARACTERS,
     EX_SORT_NUMBER},
    {"set_urge", EX_ROLE_PLAY, N_("Sets a need that is an urge, from 0 to 100."), &set_need_arguments, 3,
     NULL, call_set, N_("Set the urge {need} of {who} to {value}"), EX_TOPIC_CHARACTERS},
    {"set_need_weight", EX_ROLE_PLAY,
     N_("Sets how much a need matters to those who have it. With 0, they ignore it."), &set_need_arguments, 3,
     NULL, call_set_weight, N_("Set the weight of the need {need} of {who} to {value}"), EX_TOPIC_CHARACTERS},
    {"belongings", EX_ROLE_PLAY, N_("Counts an item among a character’s own belongings."),
     &belongings_arguments, 2, N_("a number, or nil without a persona"), call_get,
     N_("the amount of {item} that belongs to {id}"), EX_TOPIC_CHARACTERS, EX_SORT_NUMBER},
    {"change_belongings", EX_ROLE_PLAY, N_("Gives characters some of an item for their own, or takes some."),
     &change_belongings_arguments, 3, NULL, call_change,
     N_("Change the amount of {item} that belongs to {who} by {by}"), EX_TOPIC_CHARACTERS},
};

void ex_social_register_values(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
