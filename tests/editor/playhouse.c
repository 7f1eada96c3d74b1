#include "playhouse.h"

#include "screenplay/writing.h"

void playhouse_write(const char *folder)
{
    ex_test_write(folder, "types/cast.json",
                  "{\"format\": 1, \"cast\": [\n"
                  "{\"id\": \"moses\", \"name\": \"Moses\", \"moods\": [{\"id\": \"angry\"}]},\n"
                  "{\"id\": \"aaron\", \"name\": \"Aaron\"}, {\"id\": \"wife\", \"name\": \"Séphora\"}]}\n");
    ex_test_write(
        folder, "missions/second.json",
        "{\"format\": 1, \"map\": \"start\", \"title\": \"Marah\",\n"
        "\"characters\": [{\"id\": 1, \"type\": \"israelite\", \"name\": \"Old Man\", \"x\": 1, \"y\": 1}],\n"
        "\"cutscenes\": [{\"id\": \"well\", \"last_id\": 20, \"scenes\": [\n"
        "{\"id\": 1, \"name\": \"At the well\", \"clips\": [\n"
        "{\"id\": 2, \"cast\": \"moses\", \"text\": \"We have walked for three days.\", \"start_ms\": 500,\n"
        " \"voice\": \"audio/first.wav\", \"theirs\": 7},\n"
        "{\"id\": 3, \"kind\": \"walk\", \"character\": 1, \"x\": 2, \"y\": 1},\n"
        "{\"id\": 4, \"cast\": \"aaron\", \"text\": \"The water here is bitter.\"}]},\n"
        "{\"id\": 5, \"clips\": [\n"
        "{\"id\": 6, \"kind\": \"choice\", \"cast\": \"moses\", \"text\": \"Shall we go on?\",\n"
        " \"answers\": [{\"text\": \"Yes\"}, {\"text\": \"No\", \"scene\": 1}]}]}]}]}\n");
}

static void set_up(Playhouse *house, gconstpointer data)
{
    house->folder = ex_test_make_campaign();
    playhouse_write(house->folder);
    house->document = ex_document_new(ex_campaign_open(house->folder, NULL));
    house->campaign = ex_document_get_campaign(house->document);
    g_assert_null(ex_problems_find_error(house->campaign->problems, NULL));
}

static void tear_down(Playhouse *house, gconstpointer data)
{
    g_object_unref(house->document);
    ex_test_remove_folder(house->folder);
}

void playhouse_add_test(const char *path, void (*test)(Playhouse *house, gconstpointer data))
{
    g_test_add(path, Playhouse, NULL, set_up, test, tear_down);
}

static const ExMission *get_stage(const Playhouse *house)
{
    return ex_campaign_find(house->campaign, &ex_mission_record, "second", NULL);
}

const ExCutscene *playhouse_get_cutscene(const Playhouse *house)
{
    return g_ptr_array_index(get_stage(house)->cutscenes, 0);
}

const ExSceneClip *playhouse_find_clip(const Playhouse *house, int32_t id)
{
    const ExCutscene *cutscene = playhouse_get_cutscene(house);

    for (guint i = 0; i < cutscene->scenes->len; i++) {
        const ExScene *scene = ex_cutscene_get_scene(cutscene, i);

        for (guint n = 0; n < scene->clips->len; n++) {
            if (ex_scene_get_clip(scene, n)->id == id)
                return ex_scene_get_clip(scene, n);
        }
    }
    return NULL;
}

char *playhouse_write_text(const Playhouse *house)
{
    g_autoptr(ExCompany) speakers = ex_company_new(house->campaign, get_stage(house));

    return ex_cutscene_write_screenplay(speakers, playhouse_get_cutscene(house));
}

ExReading *playhouse_import(const Playhouse *house, const char *text, GPtrArray *spares)
{
    ExReading *import =
        ex_reading_new(house->campaign, &(ExReadingSource){text, NULL, "second", "well", true, spares});

    g_assert_true(ex_edit_apply_reading(house->document, import, NULL));
    return import;
}
