#include "sim/interlude.h"

#include "sim/carrying.h"
#include "sim/errands.h"
#include "sim/following.h"
#include "sim/orders.h"
#include "sim/performance.h"
#include "sim/troupe.h"

#include <stdlib.h>

/* What one actor was doing. All but the first two are as in its conduct. */
typedef struct {
    int64_t character;
    int64_t leader; /* whom it followed, or EX_NOBODY */
    int64_t subject;
    int16_t post_x, post_y;
    uint16_t deed;
    uint8_t roam;
    uint8_t errand;
} Deferral;

static const ExField deferral_fields[] = {
    EX_INT(Deferral, character, N_("Character")),
    EX_INT(Deferral, leader, N_("Leader")),
    EX_INT(Deferral, subject, N_("Subject")),
    EX_INT(Deferral, post_x, N_("Post X")),
    EX_INT(Deferral, post_y, N_("Post Y")),
    EX_INT(Deferral, deed, N_("Action of errand")),
    EX_INT(Deferral, roam, N_("Distance")),
    EX_INT(Deferral, errand, N_("Errand"), .min = 0, .max = EX_ERRAND_RIDE),
};

const ExRecord ex_deferral_record =
    EX_RECORD(Deferral, "deferral", deferral_fields, N_("Errand that waits"), .plain = true);

static int compare_characters(gconstpointer a, gconstpointer b)
{
    const Deferral *first = a, *second = b;

    return (first->character > second->character) - (first->character < second->character);
}

static int compare_leaders(gconstpointer a, gconstpointer b)
{
    const Deferral *first = a, *second = b;

    return (first->leader > second->leader) - (first->leader < second->leader);
}

/* Among the first @count, which are in the order of their characters. */
static Deferral *find(const GArray *deferrals, guint count, int64_t id)
{
    return count > 0 ? bsearch(&(Deferral){id}, deferrals->data, count, sizeof(Deferral), compare_characters)
                     : NULL;
}

/* Going back to where a fight began is part of the fight, which a clip ends. */
static bool is_worth_resuming(ExErrand errand)
{
    return errand != EX_ERRAND_NONE && errand != EX_ERRAND_RETURN;
}

static void defer(ExWorld *world, const ExCharacter *actor, GArray *deferrals, guint n_sorted)
{
    const ExConduct *conduct = ex_world_get_conduct(world, actor);
    const Deferral deferral = {actor->id,       EX_NOBODY,     conduct->subject, conduct->post_x,
                               conduct->post_y, conduct->deed, conduct->roam,    conduct->errand};
    Deferral *earlier = find(deferrals, n_sorted, actor->id);
    ExTroupe *troupe = ex_troupe_find(world, actor->id);

    if (troupe)
        troupe->is_held = true;
    if (!is_worth_resuming(conduct->errand) && actor->duty != EX_DUTY_FOLLOW)
        return;
    if (!earlier)
        g_array_append_val(deferrals, deferral);
    /* Any order would have emptied it, so otherwise the new errand is one that it found for itself. */
    else if (earlier->errand == EX_ERRAND_NONE && earlier->leader == EX_NOBODY)
        *earlier = deferral;
}

static void note_leader(int64_t follower, int64_t leader, gpointer deferrals)
{
    Deferral *deferral = find(deferrals, ((const GArray *)deferrals)->len, follower);

    if (deferral)
        deferral->leader = leader;
}

/* Each once, though a group may have both a rider and its mount. */
static GPtrArray *list_with_riders(const ExWorld *world, const GPtrArray *actors)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GPtrArray *all = g_ptr_array_sized_new(actors->len);

    for (guint i = 0; i < actors->len; i++) {
        ExCharacter *actor = g_ptr_array_index(actors, i);
        ExCharacter *rider = ex_carrying_get_rider(world, actor);

        if (g_hash_table_add(seen, actor))
            g_ptr_array_add(all, actor);
        if (rider && g_hash_table_add(seen, rider))
            g_ptr_array_add(all, rider);
    }
    return all;
}

void ex_interlude_borrow(ExWorld *world, const GPtrArray *actors)
{
    GArray *deferrals = ex_performance_get_first(world)->deferrals;
    const guint n_sorted = deferrals->len;
    g_autoptr(GPtrArray) borrowed = list_with_riders(world, actors);
    bool any_follows = false;

    for (guint i = 0; i < borrowed->len; i++) {
        const ExCharacter *actor = g_ptr_array_index(borrowed, i);

        defer(world, actor, deferrals, n_sorted);
        any_follows |= actor->duty == EX_DUTY_FOLLOW;
    }
    if (deferrals->len > n_sorted)
        g_array_sort(deferrals, compare_characters);
    if (any_follows)
        ex_following_foreach(world, note_leader, deferrals);
    ex_orders_interrupt(world, borrowed);
}

void ex_interlude_forget(ExWorld *world, const GPtrArray *characters)
{
    const ExPerformance *performance = ex_performance_get_first(world);

    for (guint i = 0; performance && performance->deferrals->len > 0 && i < characters->len; i++) {
        const int64_t id = ((const ExCharacter *)g_ptr_array_index(characters, i))->id;
        Deferral *deferral = find(performance->deferrals, performance->deferrals->len, id);

        if (deferral)
            *deferral = (Deferral){id};
    }
}

static void resume_errand(ExWorld *world, ExCharacter *actor, const Deferral *deferral)
{
    ExConduct *conduct = ex_world_get_conduct(world, actor);

    if (!is_worth_resuming(deferral->errand) || deferral->deed > world->resolved_actions->len ||
        (actor->activity == EX_CARRIED && deferral->errand != EX_ERRAND_RIDE))
        return;
    conduct->deed = deferral->deed;
    conduct->roam = deferral->roam;
    ex_errands_resume(world, actor, deferral->errand, (ExPoint){deferral->post_x, deferral->post_y},
                      deferral->subject);
}

void ex_interlude_end(ExWorld *world)
{
    g_autoptr(GArray) deferrals = g_array_copy(ex_performance_get_first(world)->deferrals);
    g_autoptr(GPtrArray) followers = g_ptr_array_new();

    g_array_sort(deferrals, compare_leaders);
    for (guint i = 0; i < deferrals->len; i++) {
        const Deferral *deferral = &g_array_index(deferrals, Deferral, i);
        ExCharacter *actor = ex_place_find_character(world->place, deferral->character, NULL);

        if (actor && deferral->leader == EX_NOBODY)
            resume_errand(world, actor, deferral);
        else if (actor && actor->activity != EX_CARRIED)
            g_ptr_array_add(followers, actor);
        if (followers->len > 0 && (i + 1 == deferrals->len || deferral[1].leader != deferral->leader)) {
            ex_following_start(world, followers, deferral->leader);
            g_ptr_array_set_size(followers, 0);
        }
    }
    for (guint i = 0; i < world->troupes->len; i++)
        ((ExTroupe *)g_ptr_array_index(world->troupes, i))->is_held = false;
}
