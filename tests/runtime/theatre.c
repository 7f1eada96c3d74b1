#include "theatre.h"

void put_mission(const ExTestStage *stage, const char *id, const char *members)
{
    g_autofree char *json = g_strdup_printf("{'map': 'start', %s}", members);
    g_autoptr(ExValue) value = ex_test_parse(g_strdelimit(json, "'", '"'));
    g_autoptr(GError) error = NULL;
    ExMission *mission = ex_record_parse(&ex_mission_record, value, &error);
    ExFile *file = ex_campaign_find_file(stage->campaign, &ex_mission_record, id);

    g_assert_no_error(error);
    if (file) {
        ex_record_free(&ex_mission_record, file->data);
        file->data = mission;
    } else {
        g_ptr_array_add(stage->campaign->files, ex_file_new(&ex_mission_record, id, mission));
    }
}

ExSession *raise_curtain(const ExTestStage *stage, const char *chapter)
{
    g_autoptr(GError) error = NULL;
    ExSession *session = ex_session_start(stage->registry, stage->campaign, chapter, NULL, &error);

    g_assert_no_error(error);
    return session;
}

void watch_tick(ExSession *session)
{
    ex_session_answer_when_read(session, 1);
    ex_world_tick(session->world);
    g_assert_no_error(session->world->calls.failure);
}

ExRehearsal *rehearse(const ExTestStage *stage, const char *cutscene, const GArray *presumptions)
{
    g_autoptr(GError) error = NULL;
    ExRehearsal *rehearsal =
        ex_rehearsal_new(stage->registry, stage->campaign, "start", cutscene, presumptions, NULL, &error);

    g_assert_no_error(error);
    return rehearsal;
}
