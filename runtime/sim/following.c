#include "sim/following.h"

#include "sim/effort.h"
#include "sim/groundwork.h"
#include "sim/movement.h"
#include "sim/orders.h"

enum {
    /* A leader may get a tile further ahead for each so many followers, squared, before they are sent again.
     */
    FOLLOWERS_A_TILE = 16
};

typedef struct {
    ExNode node;
    GArray *who;
    int64_t leader;
    ExPoint mark;   /* where they were last sent */
    bool under_way; /* the leader was walking, when last seen */
} Pursuit;

static const ExField pursuit_fields[] = {
    EX_NUMBERS(Pursuit, who, N_("Who"), .required = true),
    EX_INT(Pursuit, leader, N_("Leader"), .names = &ex_placement_record, .required = true,
           .help = N_("The id of a character.")),
    EX_POINT(Pursuit, mark, N_("Mark")),
    EX_BOOL(Pursuit, under_way, N_("Under way")),
};

const ExRecord ex_pursuit_record = EX_RECORD(Pursuit, "pursuit", pursuit_fields, N_("Pursuit"));

static const ExRecord follow_arguments = {
    .name = "follow", .size = sizeof(Pursuit), .fields = pursuit_fields, .n_fields = 2};

/* Drops from a pursuit those who are gone or follow no longer, and returns the rest. */
static GPtrArray *muster(const ExPlace *place, Pursuit *pursuit)
{
    GPtrArray *followers = g_ptr_array_sized_new(pursuit->who->len);

    for (guint i = 0; i < pursuit->who->len; i++) {
        ExCharacter *character =
            ex_place_find_character(place, g_array_index(pursuit->who, int64_t, i), NULL);

        if (character && character->duty == EX_DUTY_FOLLOW) {
            g_array_index(pursuit->who, int64_t, followers->len) = character->id;
            g_ptr_array_add(followers, character);
        }
    }
    g_array_set_size(pursuit->who, followers->len);
    return followers;
}

static void end_pursuit(ExPlace *place, guint index)
{
    ex_record_free(&ex_pursuit_record, g_ptr_array_steal_index(place->pursuits, index));
}

void ex_following_release(ExWorld *world, const GPtrArray *characters)
{
    ExPlace *place = world->place;
    bool any = false;

    for (guint i = 0; place->pursuits->len > 0 && i < characters->len; i++) {
        ExCharacter *character = g_ptr_array_index(characters, i);

        if (character->duty == EX_DUTY_FOLLOW) {
            character->duty = EX_DUTY_NONE;
            any = true;
        }
    }
    for (guint i = place->pursuits->len; any && i-- > 0;) {
        g_autoptr(GPtrArray) followers = muster(place, g_ptr_array_index(place->pursuits, i));

        ex_effort_spend(place, 8 + followers->len, EX_EFFORT_CHANGING);
        if (followers->len == 0)
            end_pursuit(place, i);
    }
}

/* Whoever carries the leader leads in its place. */
static const ExCharacter *find_leader(const ExPlace *place, int64_t id)
{
    const ExCharacter *leader = ex_place_find_character(place, id, NULL);

    return leader && leader->activity == EX_CARRIED
               ? ex_place_find_character(place, ex_place_get_conduct(place, leader)->partner, NULL)
               : leader;
}

static bool is_moving(const ExCharacter *leader)
{
    return leader->activity == EX_WALKING || leader->activity == EX_FLYING;
}

static ExPoint locate_leader(const ExPlace *place, const ExCharacter *leader)
{
    return ex_map_clamp_to_area(place->terrain->map, ex_character_get_tile(leader));
}

/* They are sent once more as the leader stops, to make camp. After that it may be jostled without drawing
 * everyone after it, or they would never rest. */
static bool has_moved_on(const ExPlace *place, const Pursuit *pursuit, const ExCharacter *leader)
{
    const int64_t distance = ex_point_distance_squared(locate_leader(place, leader), pursuit->mark);

    if (is_moving(leader))
        return distance > pursuit->who->len / FOLLOWERS_A_TILE;
    return pursuit->under_way && (distance > 0 || leader->duty != EX_DUTY_FOLLOW);
}

static void send_after(ExWorld *world, Pursuit *pursuit, const ExCharacter *leader,
                       const GPtrArray *followers)
{
    pursuit->mark = locate_leader(world->place, leader);
    pursuit->under_way = is_moving(leader);
    ex_movement_send(world, followers, pursuit->mark, EX_DUTY_FOLLOW);
}

bool ex_following_has_roaming_leader(const ExWorld *world)
{
    for (guint i = 0; i < world->place->pursuits->len; i++) {
        const Pursuit *pursuit = g_ptr_array_index(world->place->pursuits, i);
        const ExCharacter *leader = find_leader(world->place, pursuit->leader);

        if (leader && ex_conduct_roams(ex_world_get_conduct(world, leader)))
            return true;
    }
    return false;
}

bool ex_following_is_at_rest(const ExWorld *world)
{
    for (guint i = 0; i < world->place->pursuits->len; i++) {
        const Pursuit *pursuit = g_ptr_array_index(world->place->pursuits, i);
        const ExCharacter *leader = find_leader(world->place, pursuit->leader);

        if (!leader || has_moved_on(world->place, pursuit, leader) || ex_groundwork_has_changes(world->place))
            return false;
    }
    return true;
}

void ex_following_step(ExWorld *world)
{
    ExPlace *place = world->place;

    for (guint i = place->pursuits->len; i-- > 0;) {
        Pursuit *pursuit = g_ptr_array_index(place->pursuits, i);
        const ExCharacter *leader = find_leader(place, pursuit->leader);

        if (leader && !has_moved_on(place, pursuit, leader) && !ex_groundwork_has_changes(place)) {
            pursuit->under_way = is_moving(leader);
            continue;
        }

        g_autoptr(GPtrArray) followers = muster(place, pursuit);
        if (leader) {
            send_after(world, pursuit, leader, followers);
            continue;
        }
        for (guint f = 0; f < followers->len; f++)
            ((ExCharacter *)g_ptr_array_index(followers, f))->duty = EX_DUTY_NONE;
        end_pursuit(place, i);
    }
}

static Pursuit *find_pursuit(ExPlace *place, int64_t leader)
{
    for (guint i = 0; i < place->pursuits->len; i++) {
        if (((Pursuit *)g_ptr_array_index(place->pursuits, i))->leader == leader)
            return g_ptr_array_index(place->pursuits, i);
    }

    Pursuit *pursuit = ex_record_new(&ex_pursuit_record);
    pursuit->leader = leader;
    g_ptr_array_add(place->pursuits, pursuit);
    return pursuit;
}

void ex_following_start(ExWorld *world, GPtrArray *characters, int64_t leader_id)
{
    const ExCharacter *leader = find_leader(world->place, leader_id);

    /* A group may be told to follow one of its own. */
    while (g_ptr_array_remove(characters, (gpointer)leader))
        continue;
    if (!leader || characters->len == 0)
        return;

    ex_orders_release(world, characters);
    Pursuit *pursuit = find_pursuit(world->place, leader_id);
    for (guint i = 0; i < characters->len; i++) {
        ExCharacter *character = g_ptr_array_index(characters, i);

        if (character->duty != EX_DUTY_FOLLOW)
            g_array_append_val(pursuit->who, character->id);
        character->duty = EX_DUTY_FOLLOW;
    }

    g_autoptr(GPtrArray) followers = muster(world->place, pursuit);
    ex_effort_spend(world->place, followers->len - MIN(characters->len, followers->len), EX_EFFORT_SENDING);
    send_after(world, pursuit, leader, followers);
}

void ex_following_foreach(const ExWorld *world, ExFollowerVisit visit, gpointer data)
{
    for (guint i = 0; i < world->place->pursuits->len; i++) {
        const Pursuit *pursuit = g_ptr_array_index(world->place->pursuits, i);

        for (guint n = 0; n < pursuit->who->len; n++) {
            const ExCharacter *follower =
                ex_place_find_character(world->place, g_array_index(pursuit->who, int64_t, n), NULL);

            if (follower && follower->duty == EX_DUTY_FOLLOW)
                visit(follower->id, pursuit->leader, data);
        }
    }
}

static ExValue *call_follow(const ExContext *context, const void *data, GError **error)
{
    const Pursuit *arguments = data;
    ExWorld *world = context->world;
    ExCharacter *named = NULL;
    const bool is_known = ex_world_find_character(world, arguments->leader, &named, error);
    g_autoptr(GPtrArray) characters = is_known ? ex_orders_find_movers(world, arguments->who, error) : NULL;

    if (!characters)
        return NULL;
    ex_following_start(world, characters, arguments->leader);
    return ex_value_new_null();
}

static const ExFunction functions[] = {
    {"follow", EX_ROLE_PLAY, N_("Has a character or a group keep close to a leader, until its next order."),
     &follow_arguments, 2, NULL, call_follow, N_("Have {who} follow {leader}"), EX_TOPIC_MOVING},
};

void ex_following_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
