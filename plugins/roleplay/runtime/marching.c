#include "roleplay/runtime/marching.h"

#include "roleplay/runtime/bodies.h"
#include "sim/corpses.h"
#include "sim/following.h"
#include "sim/movement.h"
#include "sim/orders.h"
#include "sim/troupe.h"
#include "sim/upheaval.h"

/* The first of the party who is on the map, leaving out @other; or NULL. */
static const ExCharacter *find_first(const ExWorld *world, const ExCharacter *other)
{
    g_autoptr(GPtrArray) bodies = ex_roleplay_party_list_bodies(world);

    g_ptr_array_remove(bodies, (gpointer)other);
    return bodies->len > 0 ? g_ptr_array_index(bodies, 0) : NULL;
}

/* Without anyone @beside it, it has its type's side. */
static void embody(ExWorld *world, const ExCastMember *member, const ExCharacter *beside)
{
    g_autoptr(ExPlacement) placement = ex_record_new(&ex_placement_record);

    placement->type = g_strdup(member->character_type);
    placement->cast = g_strdup(member->id);
    placement->area =
        ex_rect_of_point(beside ? ex_character_get_tile(beside) : ex_roleplay_get_company(world)->footing);
    placement->commandable =
        !beside || ex_world_is_commandable(world, beside) ? EX_OBEYS_ALWAYS : EX_OBEYS_NEVER;
    if (beside) {
        const ExTeam *team = ex_world_get_team(world, beside);

        placement->team = team ? g_strdup(team->id) : NULL;
        placement->facing = beside->facing;
        placement->affiliation = beside->affiliation;
        placement->independence = beside->independence;
    }
    /* Whoever finds no room is in the party all the same, and is tried again on the next map. */
    ex_transfer_put_down(world, placement, NULL);
}

void ex_roleplay_marching_muster(ExWorld *world)
{
    ExRoleplayCompany *company = ex_roleplay_get_company(world);
    const bool has_ground = company->is_awaited || find_first(world, NULL);

    company->is_mustered = !ex_plot_is_performing(&world->plot);
    for (guint i = 0; company->is_mustered && has_ground && i < company->party->len; i++) {
        const ExRoleplayWho who = ex_roleplay_party_get(world, i);

        if (who.member->character_type && !ex_roleplay_find_body(world, who) &&
            !ex_roleplay_has_fallen(world, who))
            embody(world, who.member, find_first(world, NULL));
    }
    ex_roleplay_bodies_follow(world);
}

void ex_roleplay_marching_gather(ExWorld *world)
{
    ex_corpses_gather(world);
    if (!ex_roleplay_get_company(world)->is_mustered)
        ex_roleplay_marching_muster(world);
}

static void release(ExWorld *world, ExCharacter *body)
{
    if (body->duty != EX_DUTY_FOLLOW)
        return;
    ex_following_release(world, &(GPtrArray){(gpointer[]){body}, 1});
    ex_movement_pause(world, body);
}

void ex_roleplay_marching_regroup(ExWorld *world)
{
    g_autoptr(GPtrArray) bodies = ex_roleplay_party_list_bodies(world);

    for (guint i = 0; i < bodies->len; i++)
        release(world, g_ptr_array_index(bodies, i));
}

void ex_roleplay_marching_enlist(ExWorld *world, ExRoleplayWho who)
{
    ExCharacter *body = ex_roleplay_find_body(world, who);
    const ExCharacter *model = body ? find_first(world, body) : NULL;

    if (!body)
        return;
    if (!ex_plot_is_performing(&world->plot))
        ex_orders_cancel(world, body);
    if (model) {
        body->affiliation = model->affiliation;
        ex_upheaval_change_team(world, body, model->team);
    }
    ex_conduct_set(ex_world_get_conduct(world, body), EX_CONDITION_COMMANDABLE,
                   !model || ex_world_is_commandable(world, model));
}

void ex_roleplay_marching_discharge(ExWorld *world, ExRoleplayWho who)
{
    ExCharacter *body = ex_roleplay_find_body(world, who);

    if (!body)
        return;
    release(world, body);
    ex_conduct_set(ex_world_get_conduct(world, body), EX_CONDITION_COMMANDABLE, false);
}

static ExPoint get_destination(const ExWorld *world, const ExCharacter *walker)
{
    return ex_goal_get_target(ex_goals_get(world->place->goals, walker->goal));
}

/* It has nothing to do, or has been sent to the same tile as the leader. */
static bool would_follow(const ExWorld *world, const ExCharacter *body, const ExCharacter *leader)
{
    const ExConduct *conduct = ex_world_get_conduct(world, body);

    if (body->duty != EX_DUTY_NONE || conduct->errand != EX_ERRAND_NONE ||
        conduct->stance != EX_STANCE_IDLE || ex_world_get_type(world, body)->speed == 0 ||
        ex_troupe_find(world, body->id))
        return false;
    return body->activity == EX_STANDING ||
           (body->activity == EX_WALKING &&
            ex_point_equal(get_destination(world, body), get_destination(world, leader)));
}

void ex_roleplay_marching_step(ExWorld *world)
{
    if (!ex_roleplay_get_company(world)->is_mustered)
        ex_roleplay_marching_muster(world);
    if (ex_roleplay_party_count(world) < 2 || ex_plot_is_performing(&world->plot))
        return;

    g_autoptr(GPtrArray) bodies = ex_roleplay_party_list_bodies(world);
    const ExCharacter *leader = bodies->len > 0 ? g_ptr_array_index(bodies, 0) : NULL;
    const ExCharacter *ahead = leader;

    for (guint i = 1; i < bodies->len; i++) {
        ExCharacter *body = g_ptr_array_index(bodies, i);

        /* A follower only stands guard, so in a fight each is left to its own judgement. */
        if (ex_world_get_conduct(world, leader)->stance != EX_STANCE_IDLE) {
            release(world, body);
        } else if (leader->activity == EX_WALKING && would_follow(world, body, leader)) {
            g_autoptr(GPtrArray) follower = g_ptr_array_new();

            g_ptr_array_add(follower, body);
            ex_following_start(world, follower, ahead->id);
        }
        if (body->duty == EX_DUTY_FOLLOW)
            ahead = body;
    }
}
