#include "session/origin.h"

#include "session/head-start.h"
#include "session/passage.h"
#include "sim/tracer.h"

static const ExField origin_fields[] = {
    EX_REF(ExOrigin, chapter, N_("Chapter"), .to = &ex_mission_record, .required = true),
    EX_INT(ExOrigin, seed, N_("Seed"), .min = 0, .max = UINT32_MAX, .fallback = EX_UNSET),
    EX_ENUM(ExOrigin, difficulty, N_("Difficulty"), .choices = ex_difficulty_choices,
            .fallback = EX_DIFFICULTY_MEDIUM),
    EX_STRUCT(ExOrigin, legacy, N_("What earlier chapters have left"), .to = &ex_legacy_record),
    EX_BOOL(ExOrigin, carries_over, N_("Carries over")),
    EX_LIST(ExOrigin, preparations, N_("Preparations"), .to = &ex_order_record),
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

static bool prepare(ExSession *session, const GPtrArray *preparations, ExProgress *progress, GError **error)
{
    for (guint i = 0; i < preparations->len; i++) {
        if (!ex_preparation_obey(session, g_ptr_array_index(preparations, i), progress, error))
            return false;
    }
    g_ptr_array_set_size(session->orders, 0);
    return true;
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
        prepare(session, origin->preparations, progress, error)) {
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
