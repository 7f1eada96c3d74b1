#include "recorded.h"

#include "schema/format.h"

static const char *const files[][2] = {
    {"campaign.json", "{'format': 1, 'id': 'trek', 'version': '1.0', 'chapters': ['start'],"
                      " 'libraries': [{'id': 'desert', 'version': 1}]}"},
    {TREK_MISSION, "{'format': 1, 'title': 'Marah', 'map': 'start', 'handlers': '" TREK_HANDLERS "',"
                   " 'characters': [{'id': 1, 'type': 'israelite', 'x': 2, 'y': 2, 'name': 'Moses'}]}"},
    {TREK_HANDLERS, "function on_started() after(3000, 'graze') end\n"
                    "function graze() spawn{type = 'sheep', x = 20, y = 12} end\n"
                    "function on_tick() assert(not vars.jinx, 'jinxed') end\n"},
};

char *make_trek(void)
{
    char *folder = ex_test_make_folder();
    g_autoptr(ExTestStage) stage = ex_test_stage_new(24, 16);
    g_autoptr(GBytes) map = ex_format_write(&ex_map_record, stage->map);

    ex_test_write_bytes(folder, "maps/start.json", g_bytes_get_data(map, NULL), g_bytes_get_size(map));
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *text = g_strdelimit(g_strdup(files[i][1]), "'", '"');

        ex_test_write(folder, files[i][0], text);
    }
    return folder;
}

ExRecording *record_trek(const char *folder, const ExRegistry *registry, uint32_t ticks)
{
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_autoptr(GError) error = NULL;
    g_autoptr(ExSession) session = ex_session_start(registry, campaign, "start", NULL, &error);

    g_assert_no_error(error);

    g_autoptr(ExRecorder) recorder = ex_recorder_new(session);
    g_autoptr(GArray) moses = g_array_new(FALSE, FALSE, sizeof(int64_t));
    g_array_append_vals(moses, &(int64_t){1}, 1);
    while (session->world->tick < ticks) {
        if (session->world->tick == 10)
            g_assert_true(ex_session_move(session, moses, (ExPoint){10, 2}, NULL));
        if (session->world->tick == 40)
            g_assert_true(ex_session_run_script(session, "/home/miriam/turn.lua", "move(1, 4, 9)", NULL));
        ex_world_tick(session->world);
        ex_recorder_note_tick(recorder);
    }
    return ex_recorder_take(recorder, TREK_NOTE, NULL);
}

ExRecording *store_and_open(const ExRecording *recording, const char *folder)
{
    g_autofree char *path = g_build_filename(folder, "game" EX_RECORDING_EXTENSION, NULL);
    g_autoptr(GError) error = NULL;

    ex_recording_store(recording, path, &error);
    g_assert_no_error(error);

    ExRecording *opened = ex_recording_open(path, &error);
    g_assert_no_error(error);
    g_assert_false(opened->is_altered);
    return opened;
}

ExPlayback *play_back(const ExRecording *recording, const ExRegistry *registry, const char *folder)
{
    g_autoptr(GError) error = NULL;
    ExPlayback *playback = ex_playback_run(recording, registry, ex_test_open(folder), NULL, NULL, &error);

    g_assert_no_error(error);
    return playback;
}

const ExWorld *get_played_world(const ExPlayback *playback)
{
    return ex_history_get_session(playback->history)->world;
}
