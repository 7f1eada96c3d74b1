/* The functions for the party and its foes. */
#include "roleplay/runtime/bodies.h"
#include "roleplay/runtime/party.h"
#include "roleplay/runtime/sheet-rules.h"

typedef struct {
    ExNode node;
    char *member;
    int32_t position;
    int32_t first, second;
} Arguments;

#define POSITION(name, label) EX_INT(Arguments, name, label, .min = 1, .max = INT32_MAX, .required = true)

static const ExField joining_fields[] = {
    EX_REF(Arguments, member, N_("Cast member"), .to = &ex_cast_member_record, .required = true),
    EX_INT(Arguments, position, N_("Position"), .optional = true, .unset_label = N_("the end"),
           .help = N_("The leader’s is 1."))};
static const ExField swapping_fields[] = {POSITION(first, N_("Position")),
                                          POSITION(second, N_("Other position"))};
static const ExField position_fields[] = {POSITION(position, N_("Position"))};

static const ExRecord member_arguments = EX_RECORD_PART(Arguments, "leave_party", joining_fields, 1);
static const ExRecord joining_arguments = EX_RECORD(Arguments, "join_party", joining_fields, NULL);
static const ExRecord swapping_arguments = EX_RECORD(Arguments, "swap_party", swapping_fields, NULL);
static const ExRecord position_arguments = EX_RECORD(Arguments, "party_member", position_fields, NULL);

static const ExCastMember *find_member(const ExContext *context, const Arguments *arguments, GError **error)
{
    return ex_campaign_find(context->campaign, &ex_cast_member_record, arguments->member, error);
}

static ExValue *call_join(const ExContext *context, const void *arguments, GError **error)
{
    const ExCastMember *member = find_member(context, arguments, error);
    const int32_t position = ((const Arguments *)arguments)->position;

    if (!member)
        return NULL;
    ex_roleplay_party_add(context->world, member,
                          position == EX_UNSET ? G_MAXUINT : (guint)MAX(position, 1) - 1);
    return ex_value_new_null();
}

static ExValue *call_leave(const ExContext *context, const void *arguments, GError **error)
{
    const ExCastMember *member = find_member(context, arguments, error);

    return member ? ex_value_new_bool(ex_roleplay_party_remove(context->world, member)) : NULL;
}

static ExValue *call_swap(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;

    return ex_value_new_bool(
        ex_roleplay_party_swap(context->world, (guint)arguments->first - 1, (guint)arguments->second - 1));
}

static ExValue *write_ids(const GPtrArray *ids)
{
    ExValue *list = ex_value_new_list();

    for (guint i = 0; i < ids->len; i++)
        ex_value_append(list, ex_value_new_text(g_ptr_array_index(ids, i)));
    return list;
}

static ExValue *call_party(const ExContext *context, const void *arguments, GError **error)
{
    return write_ids(ex_roleplay_get_company(context->world)->party);
}

static ExValue *call_size(const ExContext *context, const void *arguments, GError **error)
{
    return ex_value_new_int(ex_roleplay_party_count(context->world));
}

static ExValue *call_member(const ExContext *context, const void *arguments, GError **error)
{
    return ex_roleplay_who_write(
        ex_roleplay_party_get(context->world, (guint)((const Arguments *)arguments)->position - 1));
}

static ExValue *call_is_in(const ExContext *context, const void *arguments, GError **error)
{
    const ExCastMember *member = find_member(context, arguments, error);

    return member ? ex_value_new_bool(ex_roleplay_party_find(context->world, (ExRoleplayWho){member}) >= 0)
                  : NULL;
}

static ExValue *call_bodies(const ExContext *context, const void *arguments, GError **error)
{
    g_autoptr(GPtrArray) bodies = ex_roleplay_party_list_bodies(context->world);
    ExValue *ids = ex_value_new_list();

    for (guint i = 0; i < bodies->len; i++)
        ex_value_append(ids, ex_value_new_int(((const ExCharacter *)g_ptr_array_index(bodies, i))->id));
    return ids;
}

static ExValue *call_add_foe(const ExContext *context, const void *arguments, GError **error)
{
    const ExCastMember *member = find_member(context, arguments, error);

    if (!member)
        return NULL;
    ex_roleplay_party_remove(context->world, member);
    ex_roleplay_ids_set(ex_roleplay_get_company(context->world)->foes, member->id, true);
    return ex_value_new_null();
}

static ExValue *call_remove_foe(const ExContext *context, const void *arguments, GError **error)
{
    const ExCastMember *member = find_member(context, arguments, error);

    if (!member)
        return NULL;
    ex_roleplay_ids_set(ex_roleplay_get_company(context->world)->foes, member->id, false);
    return ex_value_new_null();
}

static ExValue *call_foes(const ExContext *context, const void *arguments, GError **error)
{
    return write_ids(ex_roleplay_get_company(context->world)->foes);
}

static const ExFunction functions[] = {
    {"join_party", EX_ROLE_PLAY, N_("Adds a cast member to the party, or moves one who is in it."),
     &joining_arguments, 2, NULL, call_join, N_("Have {member} join the party at {position}"),
     EX_TOPIC_CHARACTERS},
    {"leave_party", EX_ROLE_PLAY, N_("Takes a cast member out of the party. It stays where it is."),
     &member_arguments, 1, N_("whether it was done"), call_leave, N_("Have {member} leave the party"),
     EX_TOPIC_CHARACTERS},
    {"swap_party", EX_ROLE_PLAY, N_("Has two of the party change places. The leader’s position is 1."),
     &swapping_arguments, 2, N_("whether it was done"), call_swap,
     N_("Swap the positions {first} and {second} in the party"), EX_TOPIC_CHARACTERS},
    {"party", EX_ROLE_PLAY, N_("Lists the cast members of the party, in order."), &ex_no_arguments, 0,
     N_("a list of ids"), call_party, NULL, EX_TOPIC_LUA_ONLY, EX_SORT_ANY},
    {"party_size", EX_ROLE_PLAY, N_("Counts the party, with any who have fallen."), &ex_no_arguments, 0,
     N_("a number"), call_size, N_("the size of the party"), EX_TOPIC_CHARACTERS, EX_SORT_NUMBER},
    {"party_member", EX_ROLE_PLAY, N_("Finds the cast member at a position in the party."),
     &position_arguments, 1, N_("its id, or nil"), call_member,
     N_("the cast member at position {position} in the party"), EX_TOPIC_CHARACTERS, EX_SORT_TEXT},
    {"is_in_party", EX_ROLE_PLAY, N_("Asks whether a cast member is in the party."), &member_arguments, 1,
     N_("true or false"), call_is_in, N_("{member} is in the party"), EX_TOPIC_CHARACTERS, EX_SORT_TRUTH},
    {"party_characters", EX_ROLE_PLAY, N_("Lists the party’s characters on this map, in order."),
     &ex_no_arguments, 0, N_("a list of ids"), call_bodies, N_("the party"), EX_TOPIC_CHARACTERS,
     EX_SORT_WHO},
    {"add_foe", EX_ROLE_PLAY, N_("Has the targets for enemies reach a cast member, with or without a map."),
     &member_arguments, 1, NULL, call_add_foe, N_("Make {member} a foe of the party"), EX_TOPIC_BATTLE},
    {"remove_foe", EX_ROLE_PLAY, N_("Has a cast member be a foe no longer."), &member_arguments, 1, NULL,
     call_remove_foe, N_("Have {member} be a foe no longer"), EX_TOPIC_BATTLE},
    {"foes", EX_ROLE_PLAY, N_("Lists the cast members who have been made foes."), &ex_no_arguments, 0,
     N_("a list of ids"), call_foes, NULL, EX_TOPIC_LUA_ONLY, EX_SORT_ANY},
};

void ex_roleplay_party_functions_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &ex_roleplay_joined_event);
    ex_registry_add_event(registry, &ex_roleplay_left_party_event);
    ex_registry_add_event(registry, &ex_roleplay_party_fell_event);
}
