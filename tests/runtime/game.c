#include "game.h"

#include "content/variable.h"
#include "session/save.h"

ExTestStage *prepare_game(const char *mission, const char *handlers)
{
    ExTestStage *stage = ex_test_stage_new(40, 30);
    ExFile *file = ex_campaign_find_file(stage->campaign, &ex_mission_record, "start");
    g_autofree char *json =
        g_strdup_printf("{\"map\": \"start\", %s %s}", handlers ? "\"handlers\": \"" HANDLERS "\"," : "",
                        mission ? mission : "");
    g_autoptr(ExValue) value = ex_test_parse(json);
    g_autoptr(GError) error = NULL;

    ex_record_free(&ex_mission_record, file->data);
    file->data = ex_record_parse(&ex_mission_record, value, &error);
    g_assert_no_error(error);
    if (handlers)
        ex_test_write(stage->folder, HANDLERS, handlers);
    return stage;
}

ExTestStage *start_game(const char *mission, const char *handlers)
{
    ExTestStage *stage = prepare_game(mission, handlers);
    g_autoptr(GError) error = NULL;

    stage->session = ex_session_start(stage->registry, stage->campaign, "start", NULL, &error);
    g_assert_no_error(error);
    return stage;
}

void add_chapter(const ExTestStage *stage, const char *id, const char *members)
{
    g_autofree char *json = g_strdelimit(
        g_strdup_printf("{%s %s}", strstr(members, "'map'") ? "" : "'map': 'start',", members), "'", '"');
    g_autoptr(ExValue) value = ex_test_parse(json);
    g_autoptr(GError) error = NULL;
    ExMission *mission = ex_record_parse(&ex_mission_record, value, &error);

    g_assert_no_error(error);
    g_ptr_array_add(stage->campaign->files, ex_file_new(&ex_mission_record, id, mission));
    g_ptr_array_add(stage->campaign->manifest->chapters, g_strdup(id));
}

void share_variable(const ExTestStage *stage, const char *id)
{
    g_ptr_array_add(stage->campaign->manifest->variables,
                    ex_record_copy(&ex_variable_record, &(ExVariable){.id = (char *)id}));
}

void start_chapter(ExTestStage *stage, const char *id)
{
    g_autoptr(GError) error = NULL;

    stage->session = ex_session_start(stage->registry, stage->campaign, id, NULL, &error);
    g_assert_no_error(error);
}

void play_for(const ExTestStage *stage, guint ticks)
{
    for (guint i = 0; i < ticks; i++) {
        ex_world_tick(stage->session->world);
        g_assert_no_error(stage->session->world->calls.failure);
    }
}

void play_to_rest(const ExTestStage *stage)
{
    for (guint i = 0; !ex_world_is_at_rest(stage->session->world); i++) {
        g_assert_cmpuint(i, <, 10000);
        play_for(stage, 1);
    }
}

void assert_refused(const ExTestStage *stage, const char *script, const char *part_of_error)
{
    g_autoptr(GError) error = NULL;

    g_assert_false(ex_session_run_script(stage->session, "test", script, &error));
    ex_assert_failed(error, part_of_error);
}

void assert_resumes_the_same(const ExTestStage *stage, guint ticks, guint interval)
{
    g_autofree char *path = g_build_filename(stage->folder, "game.json", NULL);

    for (guint done = 0; done < ticks; done += interval) {
        g_autoptr(ExProblems) warnings = ex_problems_new();
        g_autoptr(GError) error = NULL;

        g_assert_true(ex_save_write(stage->session->world, path, NULL));
        ExWorld *world = ex_save_read(stage->campaign, path, warnings, &error);
        g_assert_no_error(error);

        g_autoptr(ExSession) resumed = ex_session_new(stage->registry, world);
        for (guint i = 0; i < interval; i++) {
            play_for(stage, 1);
            ex_world_tick(world);
            g_assert_cmphex(ex_world_hash(world), ==, ex_world_hash(stage->session->world));
        }
    }
}
