#include "outdoors.h"

#include "session/save.h"

void set_mission(ExTestStage *stage, const char *key, const char *json)
{
    g_autoptr(ExValue) value = ex_test_parse(json);
    g_autoptr(GError) error = NULL;

    ex_field_set(ex_record_find_field(&ex_mission_record, key, NULL),
                 ex_campaign_find_file(stage->campaign, &ex_mission_record, "start")->data, value, &error);
    g_assert_no_error(error);
}

ExWorld *start_on(ExTestStage *stage, ExDifficulty difficulty)
{
    g_autoptr(GError) error = NULL;

    g_clear_pointer(&stage->session, ex_session_free);
    stage->session = ex_session_start_on(stage->registry, stage->campaign, "start", NULL, difficulty, &error);
    g_assert_no_error(error);
    return stage->session->world;
}

void cut_strips(ExTestStage *stage, int width)
{
    const ExRect area = ex_map_get_area(stage->map);

    EX_FOREACH_TILE (at, area)
        ex_test_stage_tile(stage, at.x, at.y)->region = (uint8_t)(1 + at.x / width);
}

int count_events(ExWorld *world, int ticks, const ExEventType *type, ExEvent *last)
{
    int count = 0;

    for (int tick = 0; tick < ticks; tick++) {
        ex_world_tick(world);
        for (guint i = 0; i < world->events->len; i++) {
            const ExEvent *event = &g_array_index(world->events, ExEvent, i);

            count += event->type == type;
            if (event->type == type && last) {
                *last = *event;
                last->text = g_intern_string(event->text);
            }
        }
    }
    return count;
}

static ExWorld *save_and_load(const ExTestStage *stage, GError **error)
{
    g_autofree char *path = g_build_filename(stage->folder, "game.json", NULL);
    g_autoptr(ExProblems) warnings = ex_problems_new();

    g_assert_true(ex_save_write(stage->session->world, path, NULL));
    return ex_save_read(stage->campaign, path, warnings, error);
}

void assert_resumes(ExTestStage *stage, int ticks)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(ExWorld) resumed = save_and_load(stage, &error);

    g_assert_no_error(error);
    for (int tick = 0; tick < ticks; tick++) {
        g_assert_cmphex(ex_world_hash(resumed), ==, ex_world_hash(stage->session->world));
        ex_world_tick(resumed);
        ex_world_tick(stage->session->world);
    }
}

void assert_save_refused(ExTestStage *stage, const char *part)
{
    GError *error = NULL;

    g_assert_null(save_and_load(stage, &error));
    ex_assert_failed(error, part);
}

void assert_script_fails(ExTestStage *stage, const char *script, const char *part)
{
    GError *error = NULL;

    ex_test_stage_run(stage, "%s", "");
    g_assert_false(ex_session_run_script(stage->session, "test", script, &error));
    ex_assert_failed(error, part);
}
