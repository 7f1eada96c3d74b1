#include "roleplay/runtime/party.h"

#include "roleplay/runtime/bodies.h"
#include "roleplay/runtime/marching.h"

const ExEventType ex_roleplay_joined_event = {
    "joined_party", N_("A cast member has joined the party. The text is its id."),
    N_("the cast member {text} joins the party"), EX_TOPIC_CHARACTERS, &ex_cast_member_record};
const ExEventType ex_roleplay_left_party_event = {
    "left_party", N_("A cast member has left the party. The text is its id."),
    N_("the cast member {text} leaves the party"), EX_TOPIC_CHARACTERS, &ex_cast_member_record};

static GPtrArray *get_ids(const ExWorld *world)
{
    return ex_roleplay_get_company(world)->party;
}

guint ex_roleplay_party_count(const ExWorld *world)
{
    return get_ids(world)->len;
}

ExRoleplayWho ex_roleplay_party_get(const ExWorld *world, guint index)
{
    return ex_roleplay_who_of_member(
        world, index < get_ids(world)->len ? g_ptr_array_index(get_ids(world), index) : NULL);
}

int ex_roleplay_party_find(const ExWorld *world, ExRoleplayWho who)
{
    return who.member ? ex_roleplay_ids_find(get_ids(world), who.member->id) : -1;
}

void ex_roleplay_party_add(ExWorld *world, const ExCastMember *member, guint index)
{
    const ExRoleplayWho who = {member};
    const bool is_new = ex_roleplay_party_find(world, who) < 0;
    GPtrArray *ids = get_ids(world);

    ex_roleplay_ids_set(ids, member->id, false);
    ex_roleplay_ids_set(ex_roleplay_get_company(world)->foes, member->id, false);
    g_ptr_array_insert(ids, (gint)MIN(index, ids->len), g_strdup(member->id));
    ex_roleplay_marching_regroup(world);
    if (!is_new)
        return;
    ex_roleplay_marching_enlist(world, who);
    ex_roleplay_marching_muster(world);
    ex_roleplay_bodies_refresh(world, who);
    ex_roleplay_report(world, &ex_roleplay_joined_event, who, member->id, 0);
}

bool ex_roleplay_party_remove(ExWorld *world, const ExCastMember *member)
{
    const ExRoleplayWho who = {member};

    if (ex_roleplay_party_find(world, who) < 0)
        return false;
    ex_roleplay_ids_set(get_ids(world), member->id, false);
    ex_roleplay_marching_discharge(world, who);
    ex_roleplay_marching_regroup(world);
    ex_roleplay_bodies_refresh(world, who);
    ex_roleplay_report(world, &ex_roleplay_left_party_event, who, member->id, 0);
    return true;
}

bool ex_roleplay_party_swap(ExWorld *world, guint first, guint second)
{
    GPtrArray *ids = get_ids(world);

    if (first >= ids->len || second >= ids->len)
        return false;

    gpointer former = ids->pdata[first];
    ids->pdata[first] = ids->pdata[second];
    ids->pdata[second] = former;
    ex_roleplay_marching_regroup(world);
    return true;
}

GPtrArray *ex_roleplay_party_list_bodies(const ExWorld *world)
{
    GPtrArray *bodies = g_ptr_array_new();

    for (guint i = 0; i < ex_roleplay_party_count(world); i++) {
        ExCharacter *body = ex_roleplay_find_body(world, ex_roleplay_party_get(world, i));

        if (body && body->health > 0)
            g_ptr_array_add(bodies, body);
    }
    return bodies;
}
