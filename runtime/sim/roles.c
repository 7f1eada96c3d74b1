#include "sim/roles.h"

typedef struct {
    ExNode node;
    char *member;
    int64_t character;
} Role;

static const ExField role_fields[] = {
    EX_REF(Role, member, N_("Cast member"), .to = &ex_cast_member_record, .required = true),
    EX_INT(Role, character, N_("Character")),
};

const ExRecord ex_role_record = EX_RECORD(Role, "role", role_fields, N_("Role"));

static Role *find_role(const ExPlace *place, const char *member)
{
    for (guint i = 0; i < place->roles->len; i++) {
        Role *role = g_ptr_array_index(place->roles, i);

        if (g_strcmp0(role->member, member) == 0)
            return role;
    }
    return NULL;
}

void ex_roles_give(ExPlace *place, const char *member, int64_t character)
{
    Role *role = find_role(place, member);

    if (role)
        role->character = character;
    else
        g_ptr_array_add(place->roles, ex_record_copy(&ex_role_record, &(Role){.member = (char *)member,
                                                                              .character = character}));
}

void ex_roles_take(ExPlace *place, int64_t character)
{
    for (guint i = place->roles->len; i-- > 0;) {
        if (((const Role *)g_ptr_array_index(place->roles, i))->character == character)
            ex_record_free(&ex_role_record, g_ptr_array_steal_index(place->roles, i));
    }
}

int64_t ex_roles_find_player(const ExPlace *place, const char *member)
{
    const Role *role = find_role(place, member);

    return role ? role->character : 0;
}

const char *ex_roles_find_member(const ExPlace *place, int64_t character)
{
    for (guint i = 0; i < place->roles->len; i++) {
        const Role *role = g_ptr_array_index(place->roles, i);

        if (role->character == character)
            return role->member;
    }
    return NULL;
}

GArray *ex_roles_list_players(const ExPlace *place)
{
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(int64_t));

    for (guint i = 0; i < place->roles->len; i++)
        g_array_append_val(ids, ((const Role *)g_ptr_array_index(place->roles, i))->character);
    return ids;
}

static ExValue *call_cast(const ExContext *context, const void *arguments, GError **error)
{
    const char *member = ((const Role *)arguments)->member;
    const int64_t id = ex_roles_find_player(context->world->place, member);

    if (!ex_campaign_find(context->campaign, &ex_cast_member_record, member, error))
        return NULL;
    return id ? ex_value_new_int(id) : ex_value_new_null();
}

static const ExRecord cast_arguments = EX_RECORD_PART(Role, "cast", role_fields, 1);

static const ExFunction functions[] = {
    {"cast", EX_ROLE_PLAY, N_("Finds the character who plays a member of the cast here."), &cast_arguments, 1,
     N_("its id, or nil"), call_cast, NULL, EX_TOPIC_LUA_ONLY, EX_SORT_CHARACTER},
};

void ex_roles_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
