/* Editing picture layers, and their place in a map's file. */
#include "check/check.h"
#include "document/tile-block.h"
#include "editing.h"
#include "support/tile-sheets.h"

static void run(const Fixture *fixture, const char *script)
{
    g_autoptr(GError) error = NULL;

    attempt(fixture, script, &error);
    g_assert_no_error(error);
}

static const ExCampaign *campaign_of(const Fixture *fixture)
{
    return ex_document_get_campaign(fixture->document);
}

static void set_up_layer(Fixture *fixture, gconstpointer data)
{
    set_up(fixture, data);
    run(fixture, "add('types/own', 'tile_sheets', {id = 'town', picture = 'art/town.png'})"
                 "add('types/own', 'tile_sheets', {id = 'cave', picture = 'art/town.png'})"
                 "assert(add_layer('Floor') == 'floor')");
    ex_test_write_tile_sheet(fixture->folder,
                             ex_campaign_find(campaign_of(fixture), &ex_tile_sheet_record, "town", NULL));
}

static const ExPictureLayer *layer_of(const Fixture *fixture)
{
    const ExMap *map = ex_campaign_find(campaign_of(fixture), &ex_map_record, "start", NULL);

    return g_ptr_array_index(map->layers, 0);
}

/* Its rows as the file has them, between bars. */
static void assert_rows(const ExPictureLayer *layer, const char *expected)
{
    g_autoptr(ExValue) written = ex_record_write(&ex_picture_layer_record, layer);
    const ExValue *rows = ex_value_get(written, "rows");
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint y = 0; y < ex_value_length(rows); y++) {
        const ExValue *cells = ex_value_get(ex_value_item(rows, y), "cells");

        g_string_append_printf(text, "%s|", cells ? cells->text : "");
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void lay(const Fixture *fixture, const ExTileBlock *block, ExRect area)
{
    g_assert_true(ex_edit_lay_cells(fixture->document, "start", "floor", area,
                                    &(ExLaying){block, {area.x, area.y}}, NULL));
}

static void test_file(Fixture *fixture, gconstpointer data)
{
    run(fixture, "for x = 2, 4 do set_cell('floor', x, 1, {sheet = 'town', column = 3}) end "
                 "set_cell('floor', 5, 1, {sheet = 'cave', row = 2, horizontal = true, diagonal = true})"
                 "assert(cell('floor', 5, 1).sheet == 'cave' and cell('floor', 5, 1).diagonal and not "
                 "cell('floor', 0, 0))");
    g_assert_true(ex_document_save(fixture->document, EX_SAVE_CHANGED, NULL));

    g_autofree char *text = ex_test_read(fixture->folder, "maps/start.json");
    ex_assert_contains(
        text, "{\"y\": 0},\n        {\"y\": 1, \"cells\": \".*2 3,0*3 1:0,2hd\"},\n        {\"y\": 2},\n");

    g_autoptr(ExCampaign) reopened = ex_test_open(fixture->folder);
    g_assert_cmphex(ex_campaign_hash(reopened), ==, ex_campaign_hash(campaign_of(fixture)));
}

static ExPictureLayer *parse_rows(const char *rows, GError **error)
{
    g_autofree char *json = g_strdup_printf("{\"id\": \"a\", \"sheets\": [\"town\"], \"rows\": [%s]}", rows);
    g_autoptr(ExValue) value = ex_test_parse(json);

    return ex_record_parse(&ex_picture_layer_record, value, error);
}

static void test_bad_rows(void)
{
    static const char *const cases[][2] = {
        {"{\"y\": 0, \"cells\": \". 3\"}", "rows[0]: at x = 1, expected “.”, or a column and a row"},
        {"{\"y\": 0, \"cells\": \"1,1*2 1:0,0\"}", "at x = 2, the layer’s “sheets” has no sheet 1"},
        {"{\"y\": 0, \"cells\": \"1024,0\"}", "at most 1024 columns"},
        {"{\"y\": 0, \"cells\": \"0,0x\"}", "expected a flip"},
        {"{\"y\": 0, \"cells\": \"0,0*\"}", "expected a count"},
        {"{\"y\": 0, \"cells\": \".*99999999999999999999 0,0\"}", "more than 4096 cells"},
        {"{\"y\": 3}, {\"y\": 3}", "y = 3 cannot follow"},
        {"{\"y\": 4096}", "4095"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;

        g_assert_null(parse_rows(cases[i][0], &error));
        ex_assert_failed(error, cases[i][1]);
    }
}

static void test_loose_rows(void)
{
    ExPictureLayer *layer = parse_rows("{\"y\": 2, \"cells\": \"  . .  0:1,1DH 1,1hd .*3 \"}", NULL);

    assert_rows(layer, "||.*2 1,1hd*2|");
    ex_record_free(&ex_picture_layer_record, layer);
}

static void test_shift(void)
{
    ExPictureLayer *layer =
        parse_rows("{\"y\": 0, \"cells\": \"1,1 2,2 3,3\"}, {\"y\": 1, \"cells\": \"4,4\"}", NULL);

    ex_picture_layer_shift(layer, (ExPoint){31, 1}, (ExRect){0, 0, 33, 4});
    assert_rows(layer, "|.*31 1,1 2,2|.*31 4,4||");
    ex_picture_layer_shift(layer, (ExPoint){-32, -1}, (ExRect){0, 0, 2, 2});
    assert_rows(layer, "2,2||");
    ex_record_free(&ex_picture_layer_record, layer);
}

static void test_repeating(Fixture *fixture, gconstpointer data)
{
    g_autoptr(ExTileBlock) block = ex_tile_block_new_from_sheet("town", (ExRect){1, 0, 2, 2});

    lay(fixture, block, (ExRect){5, 3, 9, 9});
    assert_rows(layer_of(fixture), "|||.*5 1,0 2,0 1,0|.*5 1,1 2,1 1,1|.*5 1,0 2,0 1,0|");
    ex_document_undo(fixture->document);
    assert_rows(layer_of(fixture), "||||||");
    g_assert_cmpuint(layer_of(fixture)->sheets->len, ==, 0);
    g_assert_null(ex_picture_layer_get_chunk(layer_of(fixture), (ExPoint){0}));
}

static void test_turning(Fixture *fixture, gconstpointer data)
{
    g_autoptr(ExTileBlock) block = ex_tile_block_new_from_sheet("town", (ExRect){0, 0, 2, 1});

    ex_tile_block_flip(block, EX_TURN_CLOCKWISE);
    lay(fixture, block, (ExRect){0, 0, 1, 2});
    ex_tile_block_flip(block, EX_TURN_CLOCKWISE);
    lay(fixture, block, (ExRect){0, 2, 2, 1});
    ex_tile_block_flip(block, EX_FLIP_VERTICAL);
    lay(fixture, block, (ExRect){0, 3, 2, 1});
    ex_tile_block_flip(block, EX_TURN_ANTICLOCKWISE);
    lay(fixture, block, (ExRect){0, 4, 1, 2});
    assert_rows(layer_of(fixture), "0,0hd|1,0hd|1,0hv 0,0hv|1,0h 0,0h|0,0d|1,0d|");
}

static void test_picking(Fixture *fixture, gconstpointer data)
{
    run(fixture,
        "set_cell('floor', 5, 0, {sheet = 'town'}) set_cell('floor', 0, 0, {sheet = 'cave', column = 2})"
        "set_cell('floor', 1, 1, {sheet = 'town', column = 3})");

    g_autoptr(ExTileBlock) block = ex_tile_block_new_from_layer(layer_of(fixture), (ExRect){0, 0, 2, 1});
    lay(fixture, block, (ExRect){0, 1, 2, 1});
    assert_rows(layer_of(fixture), "1:2,0 .*4 0,0|1:2,0 3,0|||||");
    g_assert_null(ex_tile_block_new_from_layer(layer_of(fixture), (ExRect){0, 3, 2, 2}));
}

static void test_flooding(Fixture *fixture, gconstpointer data)
{
    g_autoptr(ExTileBlock) block = ex_tile_block_new_from_sheet("town", (ExRect){1, 1, 1, 1});

    run(fixture, "for i = 0, 2 do set_cell('floor', i, 2 - i, {sheet = 'town'}) end");
    g_assert_true(
        ex_edit_flood_cells(fixture->document, "start", "floor", (ExPoint){0, 0}, &(ExLaying){block}, NULL));
    g_assert_true(
        ex_edit_flood_cells(fixture->document, "start", "floor", (ExPoint){-1, 0}, &(ExLaying){block}, NULL));
    assert_rows(layer_of(fixture), "1,1*2 0,0|1,1 0,0|0,0||||");
}

static void test_idle_stroke(Fixture *fixture, gconstpointer data)
{
    lay(fixture, NULL, (ExRect){0, 0, 8, 6});
    g_assert_cmpstr(ex_document_get_undo_label(fixture->document), ==, "Script");
}

static void test_growing_sheet(Fixture *fixture, gconstpointer data)
{
    run(fixture,
        "set_cell('floor', 0, 0, {sheet = 'town', column = 1, row = 2})"
        "set('types/own/tile_sheets/town', {tile_width = 16}) rename('types/own/tile_sheets/town', 'city')"
        "local c = cell('floor', 0, 0) assert(c.sheet == 'city' and c.column == 1 and c.row == 2)");
}

static void test_animating(Fixture *fixture, gconstpointer data)
{
    g_assert_true(ex_edit_animate_tiles(fixture->document, "town", (ExRect){1, 1, 3, 1}, 100, NULL));
    g_assert_true(ex_edit_time_tile(fixture->document, "town", (ExPoint){1, 1}, 50, NULL));
    run(fixture, "local frames = get('types/own/tile_sheets/town').animations[1].frames "
                 "assert(#frames == 3 and frames[3].tile[1] == 3 and frames[3].ms == 50)");
    g_assert_true(ex_edit_animate_tiles(fixture->document, "town", (ExRect){1, 1, 1, 1}, 100, NULL));
    run(fixture, "assert(#get('types/own/tile_sheets/town').animations == 0)");
}

static void test_refusals(Fixture *fixture, gconstpointer data)
{
    static const char *const cases[][2] = {
        {"set_cell('floor', 8, 0, {sheet = 'town'})", "off the map"},
        {"set_cell('roof', 0, 0, {sheet = 'town'})", "roof"},
        {"set_cell('floor', 0, 0, {sheet = 'towm'})", "did you mean “town”"},
        {"for i = 1, 32 do add_layer() end", "no more than 32"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;

        g_assert_false(attempt(fixture, cases[i][0], &error));
        ex_assert_failed(error, cases[i][1]);
    }
}

static void test_checking(Fixture *fixture, gconstpointer data)
{
    run(fixture,
        "set_cell('floor', 1, 1, {sheet = 'town', column = 3, row = 2})"
        "set_cell('floor', 2, 3, {sheet = 'town', column = 4}) set_cell('floor', 0, 0, {sheet = 'cave'})"
        "add('maps/start', 'layers', {id = 'far', sheets = {'lost'}, rows = {{y = 9, cells = '0,0'}}})");

    g_autoptr(ExProblems) problems = ex_check_campaign(campaign_of(fixture));
    g_autofree char *text = ex_test_format_problems(problems);
    ex_assert_contains(
        text, "“Floor” has 1 cell outside the sheet “town”, of 4 × 3 tiles: (2, 3) needs column 4, row 0");
    ex_assert_contains(text, "there is no tile sheet “lost”");
    ex_assert_contains(text, "“far” has 1 cell off the map, at (0, 9)");
    g_assert_null(strstr(text, "cave"));
}

#define ADD(path, test) g_test_add("/picture-layers/" path, Fixture, NULL, set_up_layer, test, tear_down)

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/picture-layers/a-bad-row-is-refused-with-its-place-and-cause", test_bad_rows);
    g_test_add_func("/picture-layers/loosely-written-rows-are-written-canonically", test_loose_rows);
    g_test_add_func("/picture-layers/shifting-drops-what-leaves-the-map", test_shift);
    ADD("every-row-has-a-line-of-the-file", test_file);
    ADD("a-block-repeats-as-far-as-the-maps-edge-in-one-step", test_repeating);
    ADD("a-block-turns-and-flips-as-a-whole", test_turning);
    ADD("a-picked-block-keeps-its-sheets-and-its-gaps-erase-nothing", test_picking);
    ADD("a-fill-does-not-cross-a-diagonal", test_flooding);
    ADD("a-stroke-that-changes-nothing-is-no-step", test_idle_stroke);
    ADD("changing-a-sheets-size-or-id-renumbers-nothing", test_growing_sheet);
    ADD("a-run-of-tiles-becomes-an-animation-and-still-again", test_animating);
    ADD("the-console-says-why-it-refuses", test_refusals);
    ADD("check-lists-what-cannot-be-drawn", test_checking);
    return g_test_run();
}
