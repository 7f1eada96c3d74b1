#include "sim/interlude.h"

#include "sim/carrying.h"
#include "sim/errands.h"
#include "sim/orders.h"
#include "sim/performance.h"
#include "sim/troupe.h"

/* The rest of an errand stays in its character's conduct. */
typedef struct {
    int64_t character;
    int64_t subject;
    int64_t errand;
} Deferral;

static const ExField deferral_fields[] = {
    EX_INT(Deferral, character, N_("Character")),
    EX_INT(Deferral, subject, N_("Subject")),
    EX_INT(Deferral, errand, N_("Errand"), .min = 0, .max = EX_ERRAND_RIDE),
};

const ExRecord ex_deferral_record =
    EX_RECORD(Deferral, "deferral", deferral_fields, N_("Errand that waits"), .plain = true);

/* Sets @index to where it is, or would go. */
static Deferral *find(const GArray *deferrals, int64_t id, guint *index)
{
    *index = 0;
    for (guint high = deferrals->len; *index < high;) {
        const guint middle = (*index + high) / 2;

        if (g_array_index(deferrals, Deferral, middle).character < id)
            *index = middle + 1;
        else
            high = middle;
    }
    return *index < deferrals->len && g_array_index(deferrals, Deferral, *index).character == id
               ? &g_array_index(deferrals, Deferral, *index)
               : NULL;
}

static void defer(ExWorld *world, const ExCharacter *actor)
{
    GArray *deferrals = ex_performance_get_first(world)->deferrals;
    const ExConduct *conduct = ex_world_get_conduct(world, actor);
    const Deferral deferral = {actor->id, conduct->subject, conduct->errand};
    ExTroupe *troupe = ex_troupe_find(world, actor->id);
    guint index = 0;
    Deferral *earlier = find(deferrals, actor->id, &index);

    if (troupe)
        troupe->is_held = true;
    /* A return from a fight would take the place of what it was doing before its first clip. */
    if (conduct->errand == EX_ERRAND_NONE || (earlier && conduct->errand == EX_ERRAND_RETURN))
        return;
    if (earlier)
        *earlier = deferral;
    else
        g_array_insert_val(deferrals, index, deferral);
}

void ex_interlude_borrow(ExWorld *world, const GPtrArray *actors)
{
    g_autoptr(GPtrArray) borrowed = g_ptr_array_sized_new(actors->len);

    for (guint i = 0; i < actors->len; i++) {
        ExCharacter *rider = ex_carrying_get_rider(world, g_ptr_array_index(actors, i));

        g_ptr_array_add(borrowed, g_ptr_array_index(actors, i));
        if (rider)
            g_ptr_array_add(borrowed, rider);
    }
    for (guint i = 0; i < borrowed->len; i++)
        defer(world, g_ptr_array_index(borrowed, i));
    ex_orders_interrupt(world, borrowed);
}

void ex_interlude_forget(ExWorld *world, const GPtrArray *characters)
{
    const ExPerformance *performance = ex_performance_get_first(world);

    for (guint i = 0; performance && performance->deferrals->len > 0 && i < characters->len; i++) {
        Deferral *deferral = find(performance->deferrals,
                                  ((const ExCharacter *)g_ptr_array_index(characters, i))->id, &(guint){0});

        if (deferral)
            deferral->errand = EX_ERRAND_NONE;
    }
}

void ex_interlude_end(ExWorld *world)
{
    const GArray *deferrals = ex_performance_get_first(world)->deferrals;

    for (guint i = 0; i < deferrals->len; i++) {
        const Deferral *deferral = &g_array_index(deferrals, Deferral, i);
        ExCharacter *actor = ex_place_find_character(world->place, deferral->character, NULL);

        if (actor && deferral->errand != EX_ERRAND_NONE &&
            (actor->activity != EX_CARRIED || deferral->errand == EX_ERRAND_RIDE))
            ex_errands_resume(world, actor, (ExErrand)deferral->errand, deferral->subject);
    }
    for (guint i = 0; i < world->troupes->len; i++)
        ((ExTroupe *)g_ptr_array_index(world->troupes, i))->is_held = false;
}
