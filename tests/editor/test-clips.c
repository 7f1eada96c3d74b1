/* Copying, pasting, moving and deleting ground with all that is on it; stamps; replacing. */
#include "base/json.h"
#include "check/check.h"
#include "document/pasting.h"
#include "document/pictures.h"
#include "support/support.h"
#include "terrain/registry.h"
#include "terrain/starter.h"

#define CAMP ((ExRect){2, 2, 12, 8})

typedef struct {
    char *folder;
    ExRegistry *registry;
    ExDocument *document;
    const ExCampaign *campaign;
} Fixture;

static const char camp[] =
    "set_tile(2, 2, {ground = 'grass', elevation = 5, feature = 'palm', tint = 3, variation = 6})\n"
    "add('maps/start', 'buildings', {id = 'home', type = 'small_tent', x = 9, y = 3})\n"
    "set('missions/start', {\n"
    "  characters = {{id = 1, type = 'camel', x = 3, y = 4, routine = 'round', facing = 4},\n"
    "                {id = 2, type = 'israelite', x = 3, y = 4, carried_by = 1},\n"
    "                {id = 3, type = 'sheep', x = 4, y = 7, width = 3, height = 2, count = 4},\n"
    "                {id = 7, type = 'israelite', x = 30, y = 20}},\n"
    "  routines = {{id = 'round', points = {{x = 5, y = 4, target = 30000002},\n"
    "                                       {x = 20, y = 4, sync_character = 7, sync_point = 1}}}},\n"
    "  marks = {{id = 'gate', x = 2, y = 9}, {id = 'all', x = 0, y = 0, width = 40, height = 30}},\n"
    "  items = {{id = 1, item = 'bread', x = 6, y = 2}},\n"
    "  hazards = {{type = 'insects', area = {7, 8, 2, 2}}}})";

static bool attempt(const Fixture *fixture, const char *script, GError **error)
{
    return ex_console_run(fixture->document, fixture->registry, "start", "test", script, NULL, NULL, error);
}

static void run(const Fixture *fixture, const char *script)
{
    g_autoptr(GError) error = NULL;

    attempt(fixture, script, &error);
    g_assert_no_error(error);
}

static void open_blank(Fixture *fixture, const char *title)
{
    fixture->folder = ex_test_make_folder();
    fixture->registry = ex_editor_registry_new();
    fixture->document = ex_starter_create_blank(fixture->folder, title, 40, 30, NULL);
    fixture->campaign = ex_document_get_campaign(fixture->document);
}

static void set_up(Fixture *fixture, gconstpointer data)
{
    open_blank(fixture, "Clips");
    run(fixture, camp);
}

static void tear_down(Fixture *fixture, gconstpointer data)
{
    g_object_unref(fixture->document);
    ex_registry_free(fixture->registry);
    ex_test_remove_folder(fixture->folder);
}

static const ExMission *mission_of(const Fixture *fixture)
{
    return ex_campaign_find(fixture->campaign, &ex_mission_record, "start", NULL);
}

static const ExMap *map_of(const Fixture *fixture)
{
    return ex_campaign_find(fixture->campaign, &ex_map_record, "start", NULL);
}

/* The record at @address, as it is saved, has @part in it. */
static void assert_has(const Fixture *fixture, const char *address, const char *part)
{
    ExLocation location;

    g_assert_true(ex_address_resolve(fixture->campaign, address, &location, NULL));

    g_autoptr(ExValue) value = ex_record_write(location.record, location.data);
    g_autofree char *text = g_strdelimit(ex_json_write_line(value), "\"", '\'');
    ex_assert_contains(text, part);
}

static ExHaul *make_haul(const Fixture *fixture, ExRect area, ExParts parts)
{
    g_autoptr(ExMask) mask = ex_mask_new_rectangle(area);

    return ex_haul_new(fixture->campaign, "start", mask, parts);
}

/* By way of text, as the clipboard has it. */
static ExClip *copy(const Fixture *fixture, ExRect area)
{
    g_autoptr(ExHaul) haul = make_haul(fixture, area, EX_ALL_PARTS);
    g_autoptr(ExClip) clip = ex_clip_new(haul);
    g_autofree char *text = ex_clip_to_text(clip);

    return ex_clip_from_text(text, NULL);
}

/* Returns the remarks. */
static char *paste(const Fixture *fixture, const ExClip *clip, ExPoint at)
{
    g_auto(ExPasted) pasted = {0};

    g_assert_true(
        ex_edit_paste(fixture->document, "start", clip, &(ExPasting){at, EX_ALL_PARTS}, &pasted, NULL));
    return g_steal_pointer(&pasted.remarks);
}

static void test_pasting(Fixture *fixture, gconstpointer data)
{
    g_autofree char *before = ex_test_snapshot_campaign(fixture->campaign);
    g_autoptr(ExClip) clip = copy(fixture, CAMP);

    g_assert_null(paste(fixture, clip, (ExPoint){12, 12}));
    run(fixture, "t = tile(12, 12) assert(t.ground == 'grass' and t.elevation == 5 and t.feature == 'palm')\n"
                 "assert(t.tint == 3 and t.variation == 6)");
    assert_has(fixture, "maps/start/buildings/home-2", "'x': 19, 'y': 13");
    assert_has(fixture, "missions/start/characters/8", "'routine': 'round-2'");
    assert_has(fixture, "missions/start/characters/9", "'carried_by': 8");
    assert_has(fixture, "missions/start/routines/round-2", "'x': 15, 'y': 14, 'target': 100000002");
    assert_has(fixture, "missions/start/routines/round-2", "'sync_character': 7");
    assert_has(fixture, "missions/start/marks/gate-2", "'x': 12, 'y': 19");
    assert_has(fixture, "missions/start/items/2", "'x': 16");
    assert_has(fixture, "missions/start/hazards/1", "17");
    g_assert_cmpuint(mission_of(fixture)->marks->len, ==, 3);

    ex_document_undo(fixture->document);
    g_autofree char *after = ex_test_snapshot_campaign(fixture->campaign);
    g_assert_cmpstr(after, ==, before);
}

static void test_other_campaign(Fixture *fixture, gconstpointer data)
{
    Fixture other;

    ex_document_put_file(fixture->document, &ex_type_file_record, "own", ex_record_new(&ex_type_file_record),
                         NULL);
    run(fixture,
        "add('types/own', 'grounds', {id = 'tar'}) add('types/own', 'items', {id = 'key', sprite = "
        "'item_gold'})\n"
        "set_tile(3, 2, {ground = 'tar', elevation = 2}) set('missions/start/items/1', {item = 'key'})");
    open_blank(&other, "Other");

    g_autoptr(ExClip) clip = copy(fixture, CAMP);
    g_autofree char *remarks = paste(&other, clip, (ExPoint){0, 0});
    ex_assert_contains(remarks, "ground “tar”");
    ex_assert_contains(remarks, "“key”");
    ex_assert_contains(remarks, "1 link to what was not pasted");
    run(&other,
        "assert(tile(0, 0).ground == 'grass' and tile(1, 0).ground == 'sand' and tile(1, 0).elevation == 2)");
    assert_has(&other, "missions/start/routines/round", "{'x': 18, 'y': 2}");
    g_assert_cmpuint(mission_of(&other)->items->len, ==, 0);
    tear_down(&other, NULL);
}

static void test_edge(Fixture *fixture, gconstpointer data)
{
    g_autoptr(ExClip) clip = copy(fixture, CAMP);
    g_autofree char *remarks = paste(fixture, clip, (ExPoint){32, 25});
    g_autofree char *far_off = paste(fixture, clip, (ExPoint){-500, 900});

    ex_assert_contains(remarks, "4 things past the map’s edge were left out");
    ex_assert_contains(remarks, "1 point of a routine was moved");
    ex_assert_contains(far_off, "7 things");
    g_assert_cmpuint(mission_of(fixture)->characters->len, ==, 6);
    g_assert_cmpuint(mission_of(fixture)->routines->len, ==, 2);
    g_assert_true(ex_document_save(fixture->document, EX_SAVE_CHANGED, NULL));

    g_autoptr(ExCampaign) reopened = ex_test_open(fixture->folder);
    g_assert_cmpuint(reopened->problems->len, ==, 0);
}

static void test_bad_text(Fixture *fixture, gconstpointer data)
{
    g_autoptr(ExClip) clip = copy(fixture, CAMP);
    g_autofree char *text = ex_clip_to_text(clip);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    GError *error = NULL;

    g_assert_null(ex_clip_from_text("{\"format\": 1, \"map\": \"start\"}", &error));
    ex_assert_failed(error, "nothing that was copied");
    g_assert_null(ex_clip_from_text("{\"format\": 1,\n\"clipped_map\": {\"width\": 0}}", &error));
    ex_assert_failed(error, "Clipboard:2");
    for (int i = 0; i < 300; i++) {
        g_autoptr(GString) mutant = ex_test_mutate(random, text);
        g_autoptr(ExClip) read = ex_clip_from_text(mutant->str, &error);

        g_assert_true((read == NULL) == (error != NULL));
        g_clear_error(&error);
        if (read)
            g_free(paste(fixture, read, (ExPoint){i % 50 - 8, i % 37 - 5}));
    }
}

static void test_moving(Fixture *fixture, gconstpointer data)
{
    g_autoptr(ExHaul) haul = make_haul(fixture, CAMP, EX_ALL_PARTS);

    g_assert_true(ex_point_equal(ex_haul_limit_offset(haul, (ExPoint){-9, 99}), (ExPoint){-2, 20}));
    ex_edit_shift(fixture->document, haul, (ExPoint){1, 3}, false);
    run(fixture,
        "assert(tile(3, 5).feature == 'palm' and tile(3, 5).elevation == 5)\n"
        "t = tile(2, 2) assert(t.ground == 'sand' and t.elevation == 0 and not t.feature and t.tint == 0)");
    assert_has(fixture, "maps/start/buildings/home", "'x': 10, 'y': 6");
    assert_has(fixture, "missions/start/characters/2", "'x': 4, 'y': 7");
    assert_has(fixture, "missions/start/routines/round", "'x': 21, 'y': 7");
    assert_has(fixture, "missions/start/marks/all", "'x': 0, 'y': 0");
    g_assert_cmpuint(mission_of(fixture)->characters->len, ==, 4);
    g_assert_cmpstr(ex_document_get_undo_label(fixture->document), ==, "Move");
}

static void test_erasing(Fixture *fixture, gconstpointer data)
{
    ExParts parts = EX_ALL_PARTS;

    run(fixture, "set('missions/start/characters/7', {routine = 'round'})");
    parts.elevation = false;
    parts.lists &= ~ex_parts_get_list_bit("buildings");

    g_autoptr(ExHaul) haul = make_haul(fixture, CAMP, parts);
    g_autoptr(ExClip) clip = ex_clip_new(haul);
    ex_edit_erase(fixture->document, haul);
    run(fixture, "t = tile(2, 2) assert(t.ground == 'sand' and t.elevation == 5 and not t.feature)");
    g_assert_cmpuint(map_of(fixture)->buildings->len, ==, 1);
    g_assert_cmpuint(mission_of(fixture)->characters->len, ==, 1);
    g_assert_cmpuint(mission_of(fixture)->routines->len, ==, 1);
    g_assert_cmpuint(clip->clipped_mission.routines->len, ==, 1);
    g_assert_cmpuint(clip->clipped_map.buildings->len, ==, 0);
}

static void test_forgetting(Fixture *fixture, gconstpointer data)
{
    run(fixture, "add('missions/start', 'routines', {id = 'far', points = {{x = 30, y = 21, target = 2},\n"
                 "  {sync_character = 1, sync_point = 1}, {action = 'take', target = 1}, {target = 7}}})");

    g_autoptr(ExHaul) haul = make_haul(fixture, CAMP, EX_ALL_PARTS);
    ex_edit_erase(fixture->document, haul);
    run(fixture,
        "function p(n) return get('missions/start/routines/far/points/' .. n) end\n"
        "assert(p(0).target == 0 and not p(1).sync_point and p(2).target == 0 and p(3).target == 7)");
}

static void test_piles(Fixture *fixture, gconstpointer data)
{
    run(fixture, "set('missions/start/routines/round/points/0', {action = 'take', target = 1})");

    g_autoptr(ExClip) clip = copy(fixture, CAMP);
    g_free(paste(fixture, clip, (ExPoint){10, 20}));
    run(fixture, "assert(get('missions/start/routines/round-2/points/0').target == 2)");
}

static void test_patch_in_margin(Fixture *fixture, gconstpointer data)
{
    run(fixture, "add('missions/start', 'patches', {id = 'ford',\n"
                 "  tiles = {{x = -1, y = 15, width = 42, ground = 'grass'}}})");

    g_autoptr(ExClip) clip = copy(fixture, (ExRect){0, 15, 40, 1});
    g_assert_null(paste(fixture, clip, (ExPoint){0, 25}));
    assert_has(fixture, "missions/start/patches/ford-2", "'x': -1, 'y': 25, 'width': 42");
}

static void test_things_alone(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GPtrArray) camel = g_ptr_array_new();

    run(fixture, "set_tile(3, 4, {ground = 'grass'})");
    g_ptr_array_add(camel, g_ptr_array_index(mission_of(fixture)->characters, 0));

    g_autoptr(ExHaul) haul = ex_haul_new_of_things(fixture->campaign, "start", camel, EX_ALL_PARTS);
    g_autoptr(ExClip) clip = ex_clip_new(haul);
    g_assert_null(paste(fixture, clip, (ExPoint){10, 20}));
    assert_has(fixture, "missions/start/characters/9", "'x': 10, 'y': 20, 'carried_by': 8");
    assert_has(fixture, "missions/start/routines/round-2", "'target': 30000002");
    run(fixture, "assert(tile(10, 20).ground == 'sand')");
}

static void test_stamps(Fixture *fixture, gconstpointer data)
{
    GError *error = NULL;

    run(fixture, "save_stamp('Our camp', {2, 2, 12, 8}) save_stamp('Our camp?', {0, 0, 1, 1})");
    attempt(fixture, "rename_stamp('Our camp?', 'our camp')", &error);
    ex_assert_failed(error, "already a stamp");
    attempt(fixture, "place_stamp('our-cmap', 0, 0)", &error);
    ex_assert_failed(error, "did you mean “our-camp”");
    run(fixture, "rename_stamp('Our camp', 'Camp') delete_stamp('our-camp-2') assert(#stamps() == 1)");
    g_assert_true(ex_document_save(fixture->document, EX_SAVE_CHANGED, NULL));
    g_assert_true(ex_test_exists(fixture->folder, "stamps/our-camp.json"));

    g_autoptr(ExProblems) problems = ex_check_campaign(fixture->campaign);
    g_autofree char *listed = ex_test_format_problems(problems);
    g_assert_null(strstr(listed, "stamps/"));

    g_object_unref(fixture->document);
    fixture->document = ex_document_new(ex_test_open(fixture->folder));
    fixture->campaign = ex_document_get_campaign(fixture->document);
    run(fixture, "for x = 19, 32 do for y = 9, 18 do set_tile(x, y, {elevation = 20}) end end\n"
                 "place_stamp('Camp', 20, 10, {fit = true})\n"
                 "assert(tile(20, 10).elevation == 25 and tile(21, 10).elevation == 20)");
}

static void test_turning(Fixture *fixture, gconstpointer data)
{
    static const ExReorienting full_circle[] = {EX_TURN_RIGHT, EX_FLIP_ACROSS, EX_TURN_LEFT, EX_FLIP_DOWN};
    ExOrientation orientation = {0};

    run(fixture, "save_stamp('camp', {2, 2, 12, 8}) place_stamp('camp', 10, 12, {turns = 1})\n"
                 "assert(tile(17, 12).feature == 'palm')\n"
                 "place_stamp('camp', 26, 0, {flip = true}) assert(tile(37, 0).feature == 'palm')");
    assert_has(fixture, "missions/start/characters/8", "'x': 15, 'y': 13, 'facing': 8");
    assert_has(fixture, "missions/start/characters/10", "'x': 11, 'y': 14, 'width': 2, 'height': 3");
    assert_has(fixture, "missions/start/routines/round-2", "'x': 15, 'y': 15");
    assert_has(fixture, "missions/start/characters/11", "'x': 36, 'y': 2, 'facing': 12");
    for (size_t i = 0; i < G_N_ELEMENTS(full_circle); i++)
        orientation = ex_orientation_change(orientation, full_circle[i]);
    g_assert_true(!orientation.is_flipped && orientation.turns == 0);
}

static void draw_cell(ExPictureLayer *layer, ExRect area, gpointer data)
{
    ex_picture_layer_set_cell(layer, (ExPoint){area.x, area.y}, (ExLayerCell){.sheet = 1, .column = 3});
}

static void test_pictures(Fixture *fixture, gconstpointer data)
{
    g_autofree char *id = ex_edit_add_layer(fixture->document, "start", "Rugs", NULL);

    ex_document_put_file(fixture->document, &ex_type_file_record, "own", ex_record_new(&ex_type_file_record),
                         NULL);
    run(fixture, "add('types/own', 'tile_sheets', {id = 'rugs', picture = 'art/rugs.png'})");
    ex_edit_load_sheet(fixture->document, "start", id, "rugs", NULL);
    ex_document_paint_cells(fixture->document, "start", id, (ExRect){3, 2, 1, 1}, draw_cell, NULL);
    run(fixture, "save_stamp('camp', {2, 2, 12, 8})");

    g_autoptr(ExHaul) haul = make_haul(fixture, CAMP, EX_ALL_PARTS);
    ex_edit_shift(fixture->document, haul, (ExPoint){1, 0}, false);

    const ExPictureLayer *layer = ex_picture_layers_find(map_of(fixture)->layers, id);
    g_assert_cmpuint(ex_picture_layer_get_cell(layer, (ExPoint){3, 2}).bits, ==, 0);
    g_assert_cmpuint(ex_picture_layer_get_cell(layer, (ExPoint){4, 2}).column, ==, 3);

    run(fixture, "remove('maps/start/layers/rugs') place_stamp('camp', 20, 20, {flip = true})");
    layer = ex_picture_layers_find(map_of(fixture)->layers, id);
    g_assert_cmpuint(ex_picture_layer_get_cell(layer, (ExPoint){30, 20}).flips, ==, EX_FLIP_HORIZONTAL);
}

static void test_replacing(Fixture *fixture, gconstpointer data)
{
    GError *error = NULL;

    g_free(ex_starter_add_chapter(fixture->document, "Second", 3, 2, NULL));

    g_autofree char *before = ex_test_snapshot_campaign(fixture->campaign);
    run(fixture, "assert(replace_ground('sand', 'gravel', {area = {0, 0, 3, 3}}) == 8)\n"
                 "assert(replace_ground('sand', 'dirt', {all_maps = true}) == 42 * 32 - 9 + 5 * 4)\n"
                 "assert(replace_feature('palm') == 1 and not tile(2, 2).feature)\n"
                 "assert(tile(2, 2).ground == 'grass' and tile(0, 0).ground == 'gravel')");
    attempt(fixture, "replace_ground('snad', 'grass')", &error);
    ex_assert_failed(error, "did you mean “sand”");
    ex_document_undo(fixture->document);

    g_autofree char *after = ex_test_snapshot_campaign(fixture->campaign);
    g_assert_cmpstr(after, ==, before);
}

static void test_limit(Fixture *fixture, gconstpointer data)
{
    g_autoptr(ExClip) clip = copy(fixture, CAMP);
    g_auto(ExPasted) pasted = {0};
    GError *error = NULL;

    run(fixture, "add('missions/start', 'characters', {id = 4999998, type = 'israelite', x = 0, y = 0})");
    ex_edit_paste(fixture->document, "start", clip, &(ExPasting){{20, 20}, EX_ALL_PARTS}, &pasted, &error);
    ex_assert_failed(error, "would pass 4999999");
    run(fixture, "assert(tile(20, 20).ground == 'sand')");
}

#define ADD(path, test) g_test_add("/clips/" path, Fixture, NULL, set_up, test, tear_down)

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD("a-paste-has-fresh-ids-and-links-that-follow", test_pasting);
    ADD("another-campaign-is-told-which-types-it-lacks", test_other_campaign);
    ADD("what-is-past-the-edge-is-left-out", test_edge);
    ADD("other-text-is-refused-and-damaged-text-does-no-harm", test_bad_text);
    ADD("a-move-keeps-ids-and-heals-the-ground", test_moving);
    ADD("deleting-spares-other-parts-and-shared-routines", test_erasing);
    ADD("routines-that-stay-forget-what-is-deleted", test_forgetting);
    ADD("a-pasted-routine-takes-the-pasted-pile", test_piles);
    ADD("a-patch-may-be-pasted-into-the-margin", test_patch_in_margin);
    ADD("a-camel-is-copied-with-its-rider-and-without-ground", test_things_alone);
    ADD("stamps-are-saved-renamed-and-fitted-to-the-ground", test_stamps);
    ADD("turning-and-flipping-take-everything-along", test_turning);
    ADD("picture-layers-go-along", test_pictures);
    ADD("replacing-in-all-maps-is-one-step", test_replacing);
    ADD("a-paste-past-a-limit-changes-nothing", test_limit);
    return g_test_run();
}
