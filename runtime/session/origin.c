#include "session/origin.h"

#include "session/head-start.h"
#include "session/passage.h"
#include "sim/tracer.h"

static const ExField origin_fields[] = {
    EX_REF(ExOrigin, chapter, N_("Chapter"), .to = &ex_mission_record, .required = true),
    EX_INT(ExOrigin, seed, N_("Seed"), .min = 0, .max = UINT32_MAX, .optional = true),
    EX_ENUM(ExOrigin, difficulty, N_("Difficulty"), .choices = ex_difficulty_choices,
            .fallback = EX_DIFFICULTY_MEDIUM),
    EX_STRUCT(ExOrigin, legacy, N_("What earlier chapters have left"), .to = &ex_legacy_record),
    EX_BOOL(ExOrigin, carries_over, N_("Carries over")),
    EX_STRUCT(ExOrigin, head_start, N_("Start From"), .to = &ex_head_start_record),
    EX_INT(ExOrigin, tick, N_("First tick"), .min = 0, .max = EX_LAST_TICK),
};

const ExRecord ex_origin_record = EX_RECORD(ExOrigin, "origin", origin_fields, N_("Start"));

ExOrigin *ex_origin_new(const char *chapter, ExDifficulty difficulty)
{
    ExOrigin *origin = ex_record_new(&ex_origin_record);

    origin->chapter = g_strdup(chapter);
    origin->difficulty = difficulty;
    return origin;
}

void ex_origin_free(ExOrigin *origin)
{
    ex_record_free(&ex_origin_record, origin);
}

static void order_free(gpointer order)
{
    ex_record_free(&ex_order_record, order);
}

GPtrArray *ex_orders_copy(const GPtrArray *orders, int64_t delay)
{
    GPtrArray *copies = g_ptr_array_new_full(orders->len, order_free);

    for (guint i = 0; i < orders->len; i++) {
        ExOrder *copy = ex_record_copy(&ex_order_record, g_ptr_array_index(orders, i));

        copy->tick = (uint32_t)MAX(copy->tick + delay, 0);
        g_ptr_array_add(copies, copy);
    }
    return copies;
}

ExSession *ex_origin_start(const ExOrigin *origin, const ExRegistry *registry, const ExCampaign *campaign,
                           ExOriginWitness *witness, GError **error)
{
    return ex_origin_start_with_progress(origin, registry, campaign, witness, NULL, error);
}

ExSession *ex_origin_start_with_progress(const ExOrigin *origin, const ExRegistry *registry,
                                         const ExCampaign *campaign, ExOriginWitness *witness,
                                         ExProgress *progress, GError **error)
{
    const uint32_t seed = (uint32_t)origin->seed;
    g_autoptr(ExProblems) problems = ex_problems_new();
    ExWorld *world = ex_world_new_on(campaign, origin->chapter, origin->seed == EX_UNSET ? NULL : &seed,
                                     origin->difficulty, problems, error);

    if (!world)
        return NULL;
    ex_legacy_bestow(&origin->legacy, world, origin->carries_over);

    g_autoptr(ExSession) session = ex_session_new(registry, world);
    session->origin = ex_record_copy(&ex_origin_record, origin);
    if (witness && witness->print) {
        session->print = witness->print;
        session->print_data = witness->print_data;
    }
    if (witness && witness->make_tracer)
        world->tracer = witness->make_tracer();
    if (ex_session_begin(session, problems, error) &&
        (!ex_head_start_is_given(&origin->head_start) ||
         ex_head_start_take(&origin->head_start, session, progress, error))) {
        session->origin->tick = world->tick;
        ex_tracer_end_tick(world);
        return g_steal_pointer(&session);
    }
    if (witness)
        witness->culprit = world->calls.culprit;
    return NULL;
}

ExSession *ex_session_start(const ExRegistry *registry, const ExCampaign *campaign, const char *chapter,
                            const uint32_t *seed, GError **error)
{
    return ex_session_start_on(registry, campaign, chapter, seed, EX_DIFFICULTY_MEDIUM, error);
}

ExSession *ex_session_start_on(const ExRegistry *registry, const ExCampaign *campaign, const char *chapter,
                               const uint32_t *seed, ExDifficulty difficulty, GError **error)
{
    g_autoptr(ExOrigin) origin = ex_origin_new(chapter, difficulty);

    if (seed)
        origin->seed = *seed;
    return ex_origin_start(origin, registry, campaign, NULL, error);
}

ExSession *ex_session_start_with(const ExRegistry *registry, const ExCampaign *campaign, const char *chapter,
                                 ExDifficulty difficulty, const ExLegacy *legacy, bool carries_over,
                                 GError **error)
{
    g_autoptr(ExOrigin) origin = ex_origin_new(chapter, difficulty);

    if (legacy)
        ex_record_copy_into(&ex_legacy_record, &origin->legacy, legacy);
    origin->carries_over = carries_over;
    return ex_origin_start(origin, registry, campaign, NULL, error);
}

ExSession *ex_session_start_after(const ExRegistry *registry, const ExWorld *previous, const char *chapter,
                                  GError **error)
{
    g_autoptr(ExLegacy) legacy = ex_legacy_new(previous);

    return ex_session_start_with(registry, previous->campaign, chapter, previous->difficulty, legacy, true,
                                 error);
}
