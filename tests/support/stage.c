#include "support/stage.h"

#include "base/json.h"
#include "document/edits.h"
#include "schema/format.h"
#include "support/folder.h"

#include <string.h>

enum {
    WATER = -12,
    SHALLOWS = -3,
    PLATEAU = 20
};

ExValue *ex_test_parse(const char *json)
{
    g_autoptr(GError) error = NULL;
    guint line = 0;
    ExValue *value = ex_json_parse(json, &line, &error);

    g_assert_no_error(error);
    return value;
}

ExCampaign *ex_test_open(const char *folder)
{
    g_autoptr(GError) error = NULL;
    ExCampaign *campaign = ex_campaign_open(folder, &error);

    g_assert_no_error(error);
    return campaign;
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp((*(const ExFile *const *)a)->path, (*(const ExFile *const *)b)->path);
}

char *ex_test_snapshot_campaign(const ExCampaign *campaign)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    GString *snapshot = g_string_new(NULL);

    g_ptr_array_extend(files, campaign->files, NULL, NULL);
    g_ptr_array_sort(files, compare_paths);
    for (guint i = 0; i < files->len; i++) {
        const ExFile *file = g_ptr_array_index(files, i);
        g_autoptr(GBytes) bytes = file->data ? ex_format_write(file->record, file->data) : NULL;

        g_string_append_printf(snapshot, "== %s%s\n", file->path, bytes ? "" : " is broken");
        if (bytes)
            g_string_append_len(snapshot, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    }
    return g_string_free(snapshot, FALSE);
}

ExTestStage *ex_test_stage_new(int width, int height)
{
    ExTestStage *stage = g_new0(ExTestStage, 1);
    ExMission *mission = ex_record_new(&ex_mission_record);
    g_autoptr(GError) error = NULL;

    stage->folder = ex_test_make_folder();
    stage->registry = ex_runtime_registry_new();
    stage->campaign = ex_campaign_new(stage->folder, "Stage", &error);
    g_assert_no_error(error);
    stage->map = ex_edit_make_blank_map(stage->campaign, width, height, &error);
    g_assert_no_error(error);

    mission->map = g_strdup("start");
    g_ptr_array_add(stage->campaign->files, ex_file_new(&ex_map_record, "start", stage->map));
    g_ptr_array_add(stage->campaign->files, ex_file_new(&ex_mission_record, "start", mission));
    return stage;
}

static void draw(const ExTestStage *stage, ExPoint at, char sign)
{
    const int elevation = sign == '~'             ? WATER
                          : sign == ','           ? SHALLOWS
                          : sign == '^'           ? PLATEAU
                          : g_ascii_isdigit(sign) ? sign - '0'
                                                  : 0;

    ex_test_stage_set_elevation(stage, ex_rect_of_point(at), elevation);
    if (sign == '#' || sign == '*')
        ex_test_stage_set_feature(stage, at, sign == '#' ? "boulder" : "bush");
}

ExTestStage *ex_test_stage_new_sketched(const char *sketch)
{
    g_auto(GStrv) rows = g_strsplit(sketch, "\n", -1);
    ExTestStage *stage = ex_test_stage_new((int)strlen(rows[0]), (int)g_strv_length(rows));
    const ExRect area = ex_map_get_area(stage->map);

    EX_FOREACH_TILE (at, area) {
        g_assert_cmpuint(strlen(rows[at.y]), ==, area.width);
        draw(stage, at, rows[at.y][at.x]);
    }
    return stage;
}

ExTestStage *ex_test_stage_new_rugged(GRand *random, int width, int height)
{
    static const char signs[] = "###~~,,^^*2346789";
    ExTestStage *stage = ex_test_stage_new(width, height);

    for (int patches = g_rand_int_range(random, 0, width * height / 8 + 1); patches > 0; patches--) {
        const char sign = signs[g_rand_int_range(random, 0, (int)strlen(signs))];
        ExRect patch = {0};

        patch.x = g_rand_int_range(random, 0, width);
        patch.y = g_rand_int_range(random, 0, height);
        patch.width = g_rand_int_range(random, 1, 4);
        patch.height = g_rand_int_range(random, 1, 4);
        patch = ex_rect_intersect(patch, ex_map_get_area(stage->map));
        EX_FOREACH_TILE (at, patch)
            draw(stage, at, sign);
    }
    return stage;
}

void ex_test_stage_free(ExTestStage *stage)
{
    g_clear_pointer(&stage->session, ex_session_free);
    g_clear_pointer(&stage->campaign, ex_campaign_free);
    ex_registry_free(stage->registry);
    ex_test_remove_folder(stage->folder);
    g_free(stage);
}

void ex_test_stage_add_types(ExTestStage *stage, const char *json)
{
    g_autoptr(ExValue) value = ex_test_parse(json);
    g_autoptr(GError) error = NULL;
    ExTypeFile *types = ex_record_parse(&ex_type_file_record, value, &error);

    g_assert_no_error(error);
    g_ptr_array_add(stage->campaign->files, ex_file_new(&ex_type_file_record, "own", types));
    ex_campaign_index_types(stage->campaign, NULL);
}

G_GNUC_PRINTF(3, 0)
static void add_record(GPtrArray *list, const ExRecord *record, const char *format, va_list arguments)
{
    g_autofree char *json = g_strdup_vprintf(format, arguments);
    g_autoptr(ExValue) value = ex_test_parse(json);
    g_autoptr(GError) error = NULL;

    g_ptr_array_add(list, ex_record_parse(record, value, &error));
    g_assert_no_error(error);
}

void ex_test_stage_add_building(const ExTestStage *stage, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    add_record(stage->map->buildings, &ex_building_record, format, arguments);
    va_end(arguments);
}

void ex_test_stage_add_patch(const ExTestStage *stage, const char *format, ...)
{
    const ExMission *mission = ex_campaign_find(stage->campaign, &ex_mission_record, "start", NULL);
    va_list arguments;

    va_start(arguments, format);
    add_record(mission->patches, &ex_patch_record, format, arguments);
    va_end(arguments);
}

ExTile *ex_test_stage_tile(const ExTestStage *stage, int x, int y)
{
    return &stage->map->rows.tiles[ex_map_index(stage->map, (ExPoint){x, y})];
}

static uint8_t list_id(GPtrArray *ids, const char *id)
{
    guint index = ids->len;

    if (!g_ptr_array_find_with_equal_func(ids, id, g_str_equal, &index))
        g_ptr_array_add(ids, g_strdup(id));
    return (uint8_t)index;
}

void ex_test_stage_set_ground(const ExTestStage *stage, ExRect area, const char *id)
{
    const uint8_t ground = list_id(stage->map->grounds, id);

    EX_FOREACH_TILE (at, area)
        ex_test_stage_tile(stage, at.x, at.y)->ground = ground;
}

void ex_test_stage_set_elevation(const ExTestStage *stage, ExRect area, int elevation)
{
    EX_FOREACH_TILE (at, area)
        ex_test_stage_tile(stage, at.x, at.y)->elevation = (int8_t)elevation;
}

void ex_test_stage_set_feature(const ExTestStage *stage, ExPoint at, const char *id)
{
    stage->map->rows.features[ex_map_index(stage->map, at)] = 1 + list_id(stage->map->features, id);
}

ExWorld *ex_test_stage_run(ExTestStage *stage, const char *format, ...)
{
    g_autoptr(GError) error = NULL;
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *script = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    if (!stage->session)
        stage->session = ex_session_start(stage->registry, stage->campaign, "start", NULL, &error);
    g_assert_no_error(error);
    ex_session_run_script(stage->session, "test", script, &error);
    g_assert_no_error(error);
    return stage->session->world;
}
