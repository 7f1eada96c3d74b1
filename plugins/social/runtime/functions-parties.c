/* Who has which persona, and who is in which social group. */
#include "social/runtime/functions.h"

#define PERSONA_FIELD EX_SOCIAL_TYPE_FIELD(persona, N_("Persona"), ex_social_persona_record)
#define GROUP_FIELD EX_SOCIAL_TYPE_FIELD(group, N_("Social group"), ex_social_group_record)

EX_SOCIAL_ARGUMENTS(persona, PERSONA_FIELD);
EX_SOCIAL_ARGUMENTS(has_persona, EX_SOCIAL_ID_FIELD, PERSONA_FIELD);
EX_SOCIAL_ARGUMENTS(set_persona, EX_SOCIAL_WHO_FIELD,
                    EX_REF(ExSocialArguments, persona, N_("Persona"), .to = &ex_social_persona_record));
EX_SOCIAL_ARGUMENTS(social_group, GROUP_FIELD);
EX_SOCIAL_ARGUMENTS(in_social_group, EX_SOCIAL_ID_FIELD, GROUP_FIELD);
EX_SOCIAL_ARGUMENTS(join, EX_SOCIAL_WHO_FIELD, GROUP_FIELD,
                    EX_INT(ExSocialArguments, weight, N_("Weight"), .min = 0, .max = EX_SOCIAL_MOST_WEIGHT,
                           .fallback = 1));
EX_SOCIAL_ARGUMENTS(leave, EX_SOCIAL_WHO_FIELD, GROUP_FIELD);

/* That of the persona or the group which the function has a field for; or 0 on failure. */
static int64_t find_circle(const ExWorld *world, const ExSocialArguments *arguments, GError **error)
{
    const int32_t index = arguments->persona
                              ? ex_social_look_up(world, EX_SOCIAL_PERSONAS, arguments->persona, error)
                              : ex_social_look_up(world, EX_SOCIAL_GROUPS, arguments->group, error);

    if (index == EX_SOCIAL_NONE)
        return 0;
    return arguments->persona ? ex_social_persona_id(index) : ex_social_group_id(index);
}

static ExValue *call_party(const ExContext *context, const void *data, GError **error)
{
    const ExSocialArguments *arguments = data;
    const int64_t circle = find_circle(context->world, arguments, error);

    if (circle == 0)
        return NULL;
    return ex_value_new_int(
        arguments->persona ? ex_social_find_persona_party(context->world, arguments->persona) : circle);
}

static ExValue *call_members(const ExContext *context, const void *arguments, GError **error)
{
    const int64_t circle = find_circle(context->world, arguments, error);

    if (circle == 0 || !ex_social_check_party(context->world, circle, error))
        return NULL;

    const GPtrArray *members = ex_social_model_get_members(ex_social_get_model(context->world), circle);
    ExValue *ids = ex_value_new_list();
    for (guint i = 0; i < members->len; i++)
        ex_value_append(ids, ex_value_new_int(((const ExSocialMind *)g_ptr_array_index(members, i))->id));
    return ids;
}

static ExValue *call_is_member(const ExContext *context, const void *data, GError **error)
{
    const ExSocialArguments *arguments = data;
    const int64_t circle = find_circle(context->world, arguments, error);
    const ExSocialMind *mind = ex_social_model_find_mind(ex_social_get_model(context->world), arguments->id);

    return circle != 0 && ex_social_check_party(context->world, arguments->id, error)
               ? ex_value_new_bool(mind && ex_social_mind_get_weight(mind, circle) != EX_SOCIAL_NONE)
               : NULL;
}

/* The characters of @who who are on the map, with those of its circles. */
static GArray *list_individuals(const ExWorld *world, const GArray *who)
{
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(int64_t));

    for (guint i = 0; i < who->len; i++) {
        const int64_t party = g_array_index(who, int64_t, i);
        const GPtrArray *members = ex_social_model_get_members(ex_social_get_model(world), party);

        for (guint j = 0; j < (members ? members->len : 1); j++) {
            const int64_t id = members ? ((const ExSocialMind *)g_ptr_array_index(members, j))->id : party;

            if (ex_place_find_character(world->place, id, NULL))
                g_array_append_val(ids, id);
        }
    }
    return ids;
}

static ExValue *call_set_persona(const ExContext *context, const void *data, GError **error)
{
    const ExSocialArguments *arguments = data;
    ExWorld *world = context->world;
    const int32_t persona = arguments->persona
                                ? ex_social_look_up(world, EX_SOCIAL_PERSONAS, arguments->persona, error)
                                : EX_SOCIAL_NONE;

    if ((arguments->persona && persona == EX_SOCIAL_NONE) ||
        !ex_social_check_parties(world, arguments->who, error))
        return NULL;

    g_autoptr(GArray) ids = list_individuals(world, arguments->who);
    for (guint i = 0; i < ids->len; i++) {
        if (!ex_social_cast(world, g_array_index(ids, int64_t, i), persona)) {
            g_set_error(error, EX_ERROR, EX_ERROR_LIMIT,
                        _("at most %d characters can have a persona, and any others go without"),
                        EX_SOCIAL_MOST_MINDS);
            return NULL;
        }
    }
    return ex_value_new_null();
}

static ExValue *change_membership(ExWorld *world, const ExSocialArguments *arguments, bool joins,
                                  GError **error)
{
    ExSocialModel *model = &ex_social_get_society(world)->model;
    const int32_t group = ex_social_look_up(world, EX_SOCIAL_GROUPS, arguments->group, error);
    g_autoptr(GPtrArray) minds =
        group != EX_SOCIAL_NONE ? ex_social_list_minds(world, arguments->who, error) : NULL;

    if (!minds)
        return NULL;
    for (guint i = 0; i < minds->len; i++) {
        ExSocialMind *mind = g_ptr_array_index(minds, i);
        const bool was_member = ex_social_mind_get_weight(mind, ex_social_group_id(group)) != EX_SOCIAL_NONE;

        if (joins)
            ex_social_model_join(model, mind, group, arguments->weight);
        else
            ex_social_model_leave(model, mind, group);
        if (joins != was_member)
            ex_world_report(world, (ExEvent){joins ? &ex_social_joined_event : &ex_social_left_event,
                                             mind->id, arguments->group});
    }
    ex_social_report_crossings(world);
    return ex_value_new_null();
}

static ExValue *call_join(const ExContext *context, const void *arguments, GError **error)
{
    return change_membership(context->world, arguments, true, error);
}

static ExValue *call_leave(const ExContext *context, const void *arguments, GError **error)
{
    return change_membership(context->world, arguments, false, error);
}

static const ExFunction functions[] = {
    {"persona", EX_ROLE_PLAY,
     N_("Finds whoever has a persona, with or without a body. Unless exactly one has it, the id stands for "
        "all of "
        "them, as that of a social group does."),
     &persona_arguments, 1, N_("its id"), call_party, N_("the persona {persona}"), EX_TOPIC_CHARACTERS,
     EX_SORT_CHARACTER},
    {"has_persona", EX_ROLE_PLAY, N_("Says whether a character has a persona."), &has_persona_arguments, 2,
     N_("true or false"), call_is_member, N_("{id} has the persona {persona}"), EX_TOPIC_CHARACTERS,
     EX_SORT_TRUTH},
    {"set_persona", EX_ROLE_PLAY,
     N_("Gives characters another persona, or none. They keep the values that both start alike."),
     &set_persona_arguments, 2, NULL, call_set_persona, N_("Give {who} the persona {persona}"),
     EX_TOPIC_CHARACTERS},
    {"social_group", EX_ROLE_PLAY,
     N_("Gives the id of a social group. The functions of emotions and attitudes take it as they do a "
        "character’s."),
     &social_group_arguments, 1, N_("its id"), call_party, N_("the social group {group}"),
     EX_TOPIC_CHARACTERS, EX_SORT_CHARACTER},
    {"social_members", EX_ROLE_PLAY, N_("Lists the members of a social group."), &social_group_arguments, 1,
     N_("a list of ids"), call_members, N_("the members of the social group {group}"), EX_TOPIC_CHARACTERS,
     EX_SORT_WHO},
    {"in_social_group", EX_ROLE_PLAY, N_("Says whether a character is in a social group."),
     &in_social_group_arguments, 2, N_("true or false"), call_is_member,
     N_("{id} is in the social group {group}"), EX_TOPIC_CHARACTERS, EX_SORT_TRUTH},
    {"join_social_group", EX_ROLE_PLAY,
     N_("Puts characters in a social group, or changes their weight in it."), &join_arguments, 3, NULL,
     call_join, N_("Have {who} join the social group {group}"), EX_TOPIC_CHARACTERS},
    {"leave_social_group", EX_ROLE_PLAY, N_("Takes characters out of a social group."), &leave_arguments, 2,
     NULL, call_leave, N_("Have {who} leave the social group {group}"), EX_TOPIC_CHARACTERS},
};

void ex_social_register_parties(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
