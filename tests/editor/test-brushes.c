/* Brushes, fills and sculpting. */
#include "support/support.h"
#include "terrain/sculpt.h"
#include "terrain/starter.h"

enum {
    SIZE = 41,
    MIDDLE = 20
};

typedef struct {
    char *folder;
    ExDocument *document;
    const ExMap *map;
} Fixture;

static const ExPoint middle = {MIDDLE, MIDDLE};

static void set_up(Fixture *fixture, gconstpointer data)
{
    fixture->folder = ex_test_make_folder();
    fixture->document = ex_starter_create_blank(fixture->folder, "Brushes", SIZE, SIZE, NULL);
    fixture->map =
        ex_campaign_find(ex_document_get_campaign(fixture->document), &ex_map_record, "start", NULL);
}

static void tear_down(Fixture *fixture, gconstpointer data)
{
    g_object_unref(fixture->document);
    ex_test_remove_folder(fixture->folder);
}

static int elevation_at(const Fixture *fixture, int x, int y)
{
    return fixture->map->rows.tiles[ex_map_index(fixture->map, (ExPoint){x, y})].elevation;
}

static ExInk tint(int number)
{
    ExInk ink = EX_NO_INK;

    ink.tint = number;
    return ink;
}

static int count_tinted(const Fixture *fixture, int number)
{
    int count = 0;

    for (size_t i = 0; i < ex_map_count_tiles(fixture->map); i++)
        count += fixture->map->rows.tiles[i].tint == number;
    return count;
}

static void set_elevation(const Fixture *fixture, ExRect area, int elevation)
{
    ExInk ink = EX_NO_INK;

    ink.elevation = elevation;
    ex_edit_ink_area(fixture->document, "start", area, &ink);
}

static void test_shapes(Fixture *fixture, gconstpointer data)
{
    static const struct {
        ExBrush brush;
        ExPoint from, to;
        int tiles;
    } cases[] = {
        {{1}, {5, 5}, {5, 5}, 1},        {{2}, {5, 5}, {5, 5}, 4},           {{3}, {5, 5}, {5, 5}, 5},
        {{5}, {5, 5}, {5, 5}, 21},       {{4, true}, {5, 5}, {5, 5}, 16},    {{1}, {30, 9}, {0, 2}, 31},
        {{3, true}, {5, 5}, {9, 5}, 21}, {{5, true}, {0, 0}, {0, 0}, 4 * 4}, {{3}, {-9, -9}, {-9, 90}, 0},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const ExStroke stroke = {cases[i].brush, tint((int)i + 1), 100};

        ex_stroke_draw_line(&stroke, fixture->document, "start", cases[i].from, cases[i].to);
        g_assert_cmpint(count_tinted(fixture, (int)i + 1), ==, cases[i].tiles);
    }
}

static void test_spray(Fixture *fixture, gconstpointer data)
{
    ExStroke stroke = {{40, true}, tint(1), .density = 25, .luck = 3};

    ex_stroke_draw_line(&stroke, fixture->document, "start", middle, middle);
    const int once = count_tinted(fixture, 1);
    g_assert_cmpfloat_with_epsilon(once, 400, 60);
    ex_stroke_draw_line(&stroke, fixture->document, "start", middle, middle);
    g_assert_cmpint(count_tinted(fixture, 1), ==, once);

    set_elevation(fixture, (ExRect){-1, -1, 99, MIDDLE + 2}, -1);
    stroke = (ExStroke){{4, true}, tint(2), 100, .only_bare_land = true};
    ex_stroke_draw_line(&stroke, fixture->document, "start", middle, middle);
    g_assert_cmpint(count_tinted(fixture, 2), ==, 8);
}

static void test_fill(Fixture *fixture, gconstpointer data)
{
    const ExInk first = tint(1);
    const ExInk second = tint(2);

    /* A pond shaped like a U, and another that touches it only at a corner. */
    set_elevation(fixture, (ExRect){2, 2, 5, 5}, -3);
    set_elevation(fixture, (ExRect){3, 2, 3, 4}, 0);
    set_elevation(fixture, (ExRect){7, 7, 2, 2}, -3);
    ex_flood_fill(fixture->document, "start", (ExPoint){2, 2}, &first, NULL);
    g_assert_cmpint(count_tinted(fixture, 1), ==, 13);

    g_autoptr(ExMask) corner = ex_mask_new_rectangle((ExRect){0, 0, 10, 10});
    ex_flood_fill(fixture->document, "start", (ExPoint){0, 0}, &second, &(ExStencil){corner});
    g_assert_cmpint(count_tinted(fixture, 2), ==, 100 - 13 - 4);
}

static void sculpt(const Fixture *fixture, ExSculptAction action, int strength, int level, int dabs)
{
    const ExSculptSettings settings = {action, {13, false, 100}, strength, level};
    g_autoptr(ExSculptor) sculptor = ex_sculptor_new(fixture->document, "start", &settings);

    for (int i = 0; i < dabs; i++)
        ex_sculptor_dab(sculptor, middle);
}

static void test_hill(Fixture *fixture, gconstpointer data)
{
    sculpt(fixture, EX_SCULPT_RAISE, 1, 0, 12);
    g_assert_cmpint(elevation_at(fixture, MIDDLE, MIDDLE), ==, 12);
    g_assert_cmpint(elevation_at(fixture, MIDDLE + 7, MIDDLE), ==, 0);
    for (int step = 0; step < 7; step++) {
        const int height = elevation_at(fixture, MIDDLE + step, MIDDLE);
        const int drop = height - elevation_at(fixture, MIDDLE + step + 1, MIDDLE);

        g_assert_true(drop >= 0 && drop <= 4);
        g_assert_cmpint(elevation_at(fixture, MIDDLE, MIDDLE - step), ==, height);
    }

    sculpt(fixture, EX_SCULPT_RAISE, 10, 0, 40);
    g_assert_cmpint(elevation_at(fixture, MIDDLE, MIDDLE), ==, INT8_MAX);
    sculpt(fixture, EX_SCULPT_LOWER, 10, 0, 40);
    g_assert_cmpint(elevation_at(fixture, MIDDLE, MIDDLE), ==, INT8_MIN);
}

static void test_levelling(Fixture *fixture, gconstpointer data)
{
    set_elevation(fixture, ex_rect_of_point(middle), 90);
    sculpt(fixture, EX_SCULPT_SMOOTH, 10, 0, 1);
    g_assert_cmpint(elevation_at(fixture, MIDDLE, MIDDLE), ==, 10);
    g_assert_cmpint(elevation_at(fixture, MIDDLE - 1, MIDDLE), ==, elevation_at(fixture, MIDDLE + 1, MIDDLE));

    sculpt(fixture, EX_SCULPT_FLATTEN, 5, -6, 30);
    g_assert_cmpint(elevation_at(fixture, MIDDLE + 2, MIDDLE), ==, -6);
    sculpt(fixture, EX_SCULPT_SET, 1, 30, 1);
    g_assert_cmpint(elevation_at(fixture, MIDDLE + 6, MIDDLE), ==, 30);
    g_assert_cmpint(elevation_at(fixture, MIDDLE + 6, MIDDLE + 6), ==, 0);

    sculpt(fixture, EX_SCULPT_ROUGHEN, 10, 0, 20);
    int least = INT8_MAX;
    int most = INT8_MIN;
    const ExRect heart = ex_rect_grow(ex_rect_of_point(middle), 2);
    EX_FOREACH_TILE (at, heart) {
        least = MIN(least, elevation_at(fixture, at.x, at.y));
        most = MAX(most, elevation_at(fixture, at.x, at.y));
    }
    g_assert_true(least >= 25 && least < 30 && most > 30 && most <= 35);
}

static void test_ramps(Fixture *fixture, gconstpointer data)
{
    g_autoptr(ExTerrain) terrain = ex_terrain_new(ex_document_get_campaign(fixture->document), fixture->map);

    set_elevation(fixture, ex_rect_grow(ex_rect_of_point(middle), 4), 24);
    for (int x = 0; x < SIZE; x++) {
        const ExPoint foot = {x, 2};
        g_autoptr(ExPassage) steep = ex_passage_new(terrain, (ExMobility){4});
        g_autoptr(ExIslands) before = ex_islands_new(steep);

        ex_sculpt_ramp(fixture->document, "start", foot, middle, 1, NULL);
        g_autoptr(ExPassage) ramped = ex_passage_new(terrain, (ExMobility){4});
        g_autoptr(ExIslands) after = ex_islands_new(ramped);
        g_assert_cmpuint(ex_islands_get(before, foot), !=, ex_islands_get(before, middle));
        g_assert_cmpuint(ex_islands_get(after, foot), ==, ex_islands_get(after, middle));
        ex_document_undo(fixture->document);
    }
}

static void add(const char *path, void (*test)(Fixture *, gconstpointer))
{
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add("/terrain/brush/covers-its-shape-and-stops-at-the-margin", test_shapes);
    add("/terrain/brush/spray-keeps-to-its-density-and-to-bare-land", test_spray);
    add("/terrain/brush/fill-keeps-to-what-is-joined", test_fill);
    add("/terrain/sculpt/light-dabs-make-a-round-hill-that-never-wraps", test_hill);
    add("/terrain/sculpt/smooths-flattens-sets-and-roughens", test_levelling);
    add("/terrain/sculpt/narrow-ramp-is-walkable-at-any-angle", test_ramps);
    return g_test_run();
}
