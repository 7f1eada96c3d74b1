/* Painting a terrain patch with the ordinary tools. */
#include "base/json.h"
#include "document/patches.h"
#include "editing.h"
#include "terrain/sculpt.h"

static const ExCampaign *campaign_of(const Fixture *fixture)
{
    return ex_document_get_campaign(fixture->document);
}

static const ExMap *map_of(const Fixture *fixture)
{
    return ex_campaign_find(campaign_of(fixture), &ex_map_record, "start", NULL);
}

static const ExMission *mission_of(const Fixture *fixture)
{
    return ex_campaign_find(campaign_of(fixture), &ex_mission_record, "start", NULL);
}

static ExTerrain *make_terrain(const Fixture *fixture)
{
    return ex_terrain_new_for_mission(campaign_of(fixture), map_of(fixture), mission_of(fixture));
}

/* On level sand, with one palm at (7, 5). */
static void add_patch(const Fixture *fixture, const char *tiles)
{
    g_autofree char *script = g_strdup_printf("for y = -1, 6 do for x = -1, 8 do set_tile(x, y, {ground = "
                                              "'sand', elevation = 0, feature = 'none'}) end end "
                                              "set_tile(7, 5, {feature = 'palm'}) add('missions/start', "
                                              "'patches', {id = 'way', on = true, tiles = {%s}})",
                                              tiles);

    g_assert_true(attempt(fixture, script, NULL));
}

static void assert_tiles(const Fixture *fixture, const char *expected)
{
    g_autoptr(ExValue) tiles = ex_field_write(ex_record_find_field(&ex_patch_record, "tiles", NULL),
                                              ex_mission_find_patch(mission_of(fixture), "way"));
    g_autofree char *text = ex_json_write_line(tiles);

    g_assert_cmpstr(g_strdelimit(text, "\"", '\''), ==, expected);
}

static ExInk load(const Fixture *fixture, const ExRecord *record, const char *id)
{
    ExInk ink = EX_NO_INK;

    ink.feature = id ? EX_UNSET : EX_NO_FEATURE;
    g_assert_true(!id || ex_edit_load_ink(fixture->document, "start", record, id, &ink, NULL));
    return ink;
}

static bool paint(const Fixture *fixture, ExRect area, const ExRecord *record, const char *id)
{
    g_autoptr(ExTerrain) terrain = make_terrain(fixture);
    g_autoptr(ExPatchDraft) draft = ex_patch_draft_new(fixture->document, "start", "way", terrain);
    const ExInk ink = load(fixture, record, id);

    ex_edit_ink_area(fixture->document, "start", area, &ink);
    return ex_patch_draft_store(draft);
}

static void test_rectangles(Fixture *fixture, gconstpointer data)
{
    add_patch(fixture, "");

    const uint64_t map = ex_record_hash(&ex_map_record, map_of(fixture), 0);
    g_assert_true(paint(fixture, (ExRect){1, 1, 4, 2}, &ex_ground_record, "marsh"));
    g_assert_true(paint(fixture, (ExRect){1, 3, 4, 2}, &ex_ground_record, "marsh"));
    g_assert_false(paint(fixture, (ExRect){2, 2, 2, 2}, &ex_ground_record, "marsh"));
    assert_tiles(fixture, "[{'x': 1, 'y': 1, 'width': 4, 'height': 4, 'ground': 'marsh'}]");
    g_assert_cmphex(ex_record_hash(&ex_map_record, map_of(fixture), 0), ==, map);
    ex_document_undo(fixture->document);
    assert_tiles(fixture, "[{'x': 1, 'y': 1, 'width': 4, 'height': 2, 'ground': 'marsh'}]");
}

static void test_features(Fixture *fixture, gconstpointer data)
{
    add_patch(fixture, "{x = 6, y = 5, feature = 'bush'}");
    paint(fixture, (ExRect){0, 0, 8, 6}, &ex_feature_record, NULL);
    assert_tiles(fixture, "[{'x': 7, 'y': 5, 'bare': true}]");
}

static void test_fill(Fixture *fixture, gconstpointer data)
{
    add_patch(fixture, "{x = 2, y = 2, width = 3, ground = 'clay', elevation = 4}");

    g_autoptr(ExTerrain) terrain = make_terrain(fixture);
    g_autoptr(ExPatchDraft) draft = ex_patch_draft_new(fixture->document, "start", "way", terrain);
    const ExInk ink = load(fixture, &ex_ground_record, "rock");
    ex_flood_fill(fixture->document, "start", (ExPoint){3, 2}, &ink, NULL);
    ex_patch_draft_store(draft);
    assert_tiles(fixture, "[{'x': 2, 'y': 2, 'width': 3, 'ground': 'rock', 'elevation': 4}]");
}

static void test_rubbing_out(Fixture *fixture, gconstpointer data)
{
    add_patch(fixture,
              "{x = 0, y = 0, width = 3, ground = 'lost'}, {x = 1, y = 0, width = 2, elevation = 2}");

    const ExPatch *patch = ex_mission_find_patch(mission_of(fixture), "way");
    ((ExNode *)g_ptr_array_index(patch->tiles, 1))->unknown = ex_test_parse("{\"note\": 1}");
    g_autoptr(ExTerrain) terrain = make_terrain(fixture);
    g_autoptr(ExPatchDraft) draft = ex_patch_draft_new(fixture->document, "start", "way", terrain);
    ex_patch_draft_rub_out(draft, (ExPoint){1, 0});
    ex_patch_draft_store(draft);
    assert_tiles(fixture, "[{'x': 0, 'y': 0, 'ground': 'lost'}, {'x': 2, 'y': 0, 'ground': 'lost', "
                          "'elevation': 2, 'note': 1}]");
}

static void test_tints(Fixture *fixture, gconstpointer data)
{
    ExInk ink = EX_NO_INK;

    add_patch(fixture, "");
    ink.tint = 11;

    g_autoptr(ExTerrain) terrain = make_terrain(fixture);
    g_autoptr(ExPatchDraft) draft = ex_patch_draft_new(fixture->document, "start", "way", terrain);
    ex_edit_ink_area(fixture->document, "start", (ExRect){1, 1, 1, 1}, &ink);
    g_assert_true(ex_patch_draft_has_leftovers(draft));
    g_assert_false(ex_patch_draft_store(draft));
    g_assert_cmpint(ex_terrain_get_tile(terrain, (ExPoint){1, 1}).tint, !=, 11);
}

static void stroke_at_random(const Fixture *fixture, GRand *random)
{
    static const char *const ids[] = {"clay", "rock", "sand", "bush", "palm", NULL};
    const int choice = g_rand_int_range(random, 0, G_N_ELEMENTS(ids) + 2);
    const ExPoint at = {g_rand_int_range(random, -2, 10), choice};
    const ExBrush brush = {g_rand_int_range(random, 1, 7), false, 50};

    if (choice < (int)G_N_ELEMENTS(ids)) {
        const ExStroke stroke = {
            brush, load(fixture, choice < 3 ? &ex_ground_record : &ex_feature_record, ids[choice]), 70,
            g_rand_int(random)};

        ex_stroke_draw_line(&stroke, fixture->document, "start", at, (ExPoint){4, 3});
    } else {
        g_autoptr(ExSculptor) sculptor =
            ex_sculptor_new(fixture->document, "start", &(ExSculptSettings){choice % 2, brush, 5});

        ex_sculptor_dab(sculptor, at);
    }
}

static void test_what_is_shown(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    add_patch(fixture, "");
    for (int round = 0; round < 200; round++) {
        const ExRect extent = ex_map_get_extent(map_of(fixture));
        g_autoptr(ExTerrain) shown = make_terrain(fixture);
        g_autoptr(ExPatchDraft) draft = ex_patch_draft_new(fixture->document, "start", "way", shown);

        stroke_at_random(fixture, random);
        ex_patch_draft_store(draft);

        g_autoptr(ExTerrain) stored = make_terrain(fixture);
        EX_FOREACH_TILE (at, extent) {
            const ExTile ours = ex_terrain_get_tile(shown, at);
            const ExTile theirs = ex_terrain_get_tile(stored, at);

            g_assert_cmpint((int)ours.elevation, ==, (int)theirs.elevation);
            g_assert_true(shown->grounds[ours.ground] == stored->grounds[theirs.ground]);
            g_assert_true(ex_terrain_get_feature(shown, at) == ex_terrain_get_feature(stored, at));
        }
    }
    g_assert_cmpuint(ex_mission_find_patch(mission_of(fixture), "way")->tiles->len, >, 10);
}

#define ADD(path, test) g_test_add("/painting-patches/" path, Fixture, NULL, set_up, test, tear_down)

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD("strokes-merge-into-rectangles-and-leave-the-map-alone", test_rectangles);
    ADD("erasing-drops-its-own-features-and-hides-the-maps", test_features);
    ADD("a-fill-follows-the-ground-that-the-patch-shows", test_fill);
    ADD("rubbing-out-keeps-missing-types-and-unknown-fields-beside-it", test_rubbing_out);
    ADD("a-tint-goes-nowhere-and-is-noticed", test_tints);
    ADD("what-is-stored-is-what-was-shown-while-painting", test_what_is_shown);
    return g_test_run();
}
