#include "sim/performance.h"

#include "sim/interlude.h"
#include "sim/runs.h"

enum {
    MOST_PERFORMANCES = 1000,
    MOST_TAKES = 10000000
};

static const ExField take_fields[] = {
    EX_INT(ExTake, awaited, N_("Awaited character")),
    EX_INT(ExTake, clip, N_("Clip")),
    EX_INT(ExTake, scene_index, N_("Place of its scene")),
    EX_INT(ExTake, clip_index, N_("Place in its scene")),
    EX_INT(ExTake, after, N_("After")),
    EX_INT(ExTake, due, N_("Due")),
    EX_INT(ExTake, start, N_("Start")),
    EX_INT(ExTake, end, N_("End")),
    EX_INT(ExTake, number, N_("Number")),
    EX_INT(ExTake, standing, N_("State"), .min = 0, .max = EX_TAKE_OVER),
    EX_INT(ExTake, kind, N_("Kind"), .min = 0, .max = EX_CLIP_DO),
    EX_INT(ExTake, is_left_over, N_("Left over"), .min = 0, .max = 1),
};

static const ExRecord take_record =
    EX_RECORD(ExTake, "take", take_fields, N_("Clip under way"), .plain = true);

static const ExField strain_fields[] = {
    EX_INT(ExStrain, work, N_("Work")),
    EX_INT(ExStrain, n_before, N_("Cutscenes before")),
};

static const ExRecord strain_record =
    EX_RECORD(ExStrain, "strain", strain_fields, N_("Strain"), .plain = true);

static const ExChoice standing_choices[] = {{"draft", N_("Being written")},
                                            {"queued", N_("Waiting")},
                                            {"playing", N_("Playing")},
                                            {"closing", N_("Ending")},
                                            {0}};

static const ExField performance_fields[] = {
    EX_ID(ExPerformance, chapter, N_("Chapter"), .required = true),
    EX_ID(ExPerformance, cutscene, N_("Cutscene")),
    EX_LIST(ExPerformance, own, N_("Written by a script"), .to = &ex_cutscene_record, .max = 1),
    EX_ENUM(ExPerformance, standing, N_("State"), .choices = standing_choices,
            .fallback = EX_PERFORMANCE_QUEUED),
    EX_INT(ExPerformance, scene, N_("Scene")),
    EX_INT(ExPerformance, scene_index, N_("Place of the scene")),
    EX_INT(ExPerformance, scene_start, N_("Start of the scene")),
    EX_INT(ExPerformance, n_reached, N_("Scenes reached")),
    EX_INT(ExPerformance, chosen, N_("Chosen scene")),
    EX_INT(ExPerformance, still, N_("Still picture")),
    EX_BLOCK(ExPerformance, takes, N_("Clips"), .to = &take_record, .max = MOST_TAKES),
    EX_LIST(ExPerformance, runs, N_("Steps that wait"), .to = &ex_run_record),
    EX_NUMBERS(ExPerformance, stayers, N_("Too far away")),
    EX_BLOCK(ExPerformance, deferrals, N_("Errands that wait"), .to = &ex_deferral_record, .max = MOST_TAKES),
    EX_STRUCT(ExPerformance, strain, N_("Strain"), .to = &strain_record),
    EX_BOOL(ExPerformance, is_repeating, N_("Repeating")),
    EX_BOOL(ExPerformance, is_visit, N_("Visit")),
    EX_BOOL(ExPerformance, has_faded, N_("Has faded")),
};

const ExRecord ex_performance_record =
    EX_RECORD(ExPerformance, "performance", performance_fields, N_("Cutscene under way"));

ExPerformance *ex_performance_queue(ExWorld *world, const char *cutscene, GError **error)
{
    if (world->plot.performances->len >= MOST_PERFORMANCES)
        return ex_fail_null(error, EX_ERROR_LIMIT, _("this would pass the limit of %d cutscenes that wait"),
                            MOST_PERFORMANCES);

    ExPerformance *performance = ex_record_new(&ex_performance_record);
    performance->chapter = g_strdup(ex_world_get_venue(world));
    performance->cutscene = g_strdup(cutscene);
    g_ptr_array_add(world->plot.performances, performance);
    return performance;
}

const ExCutscene *ex_performance_get_cutscene(const ExWorld *world, const ExPerformance *performance)
{
    if (performance->own->len > 0)
        return g_ptr_array_index(performance->own, 0);

    const ExMission *mission =
        ex_campaign_find(world->campaign, &ex_mission_record, performance->chapter, NULL);
    return mission ? ex_cutscene_find(mission->cutscenes, performance->cutscene, NULL) : NULL;
}

const ExScene *ex_performance_get_scene(const ExPerformance *performance, const ExCutscene *cutscene)
{
    const bool is_in_place =
        performance->scene_index < cutscene->scenes->len &&
        ex_cutscene_get_scene(cutscene, performance->scene_index)->id == performance->scene;
    const int index =
        is_in_place ? (int)performance->scene_index : ex_cutscene_find_scene(cutscene, performance->scene);

    return index >= 0 ? ex_cutscene_get_scene(cutscene, (guint)index) : NULL;
}
