/* Importing the maps of the Moving AI benchmarks. */
#include "importing.h"

#define HEADER "type octile\nheight 2\nwidth 4\nmap\n"

static const char clean[] = HEADER ".GSW\n@OT?\n";

static ExMap *read_text(const Importing *importing, const char *name, const char *text)
{
    return importing_read(importing, name, text, strlen(text));
}

static void test_each_character_becomes_its_tile(Importing *importing, gconstpointer unused)
{
    g_autoptr(ExMap) map = read_text(importing, "a.map", clean);
    g_autoptr(ExTerrain) terrain = ex_terrain_new(importing->campaign, map);
    const ExRect extent = ex_map_get_extent(map);

    g_assert_cmpint(map->width, ==, 4);
    g_assert_cmpint(map->height, ==, 2);
    /* The margin is solid too, or routes would go round by it. */
    EX_FOREACH_TILE (at, extent) {
        const bool is_water = ex_point_equal(at, (ExPoint){3, 0});

        g_assert_cmpint(ex_terrain_is_solid(terrain, at), ==, !ex_rect_contains((ExRect){0, 0, 4, 1}, at));
        g_assert_cmpint((int)ex_terrain_get_tile(terrain, at).elevation, ==,
                        is_water ? EX_WATER_ELEVATION : 0);
    }
}

static void test_a_map_reads_however_it_was_saved(Importing *importing, gconstpointer unused)
{
    static const char *const files[][2] = {
        {"windows.map", "\xef\xbb\xbftype octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GSW\r\n@OT?\r\n\r\n\r\n"},
        {"mac.map", "type octile\rheight 2\rwidth 4\rmap\r.GSW\r@OT?"},
        {"SHOUTED.MAP", "TYPE OCTILE\nWIDTH 4\nHEIGHT 2\nMAP\n.GSW\n@OT?\n"},
        {"loose.map", "# A yard\n\nheight\t2\nwidth   4 \nmap \n\n.GSW \t\n@OT?\n"},
        {"drawn.map", HEADER ".GSW\n█ ██\n"},
        {"notepad.map.txt", clean},
    };
    g_autoptr(ExMap) expected = read_text(importing, "clean.map", clean);

    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(ExMap) map = read_text(importing, files[i][0], files[i][1]);

        g_assert_true(ex_record_equal(&ex_map_record, map, expected));
    }

    size_t length = 0;
    g_autofree char *wide = g_convert(clean, -1, "UTF-16", "UTF-8", NULL, &length, NULL);
    g_autoptr(ExMap) map = importing_read(importing, "wide.map", wide, length);
    g_assert_true(ex_record_equal(&ex_map_record, map, expected));
}

static void test_a_mistake_names_its_line_and_cause(Importing *importing, gconstpointer unused)
{
    static const char *const cases[][2] = {
        {"", "a.map: the file ends before the line “map”"},
        {HEADER "....\n", "a.map:5: the file ends after 1 of its 2 rows"},
        {HEADER "....\n...", "a.map:6: this row is 3 long, but the width is 4"},
        {HEADER ".....\r\n....", "a.map:5: this row is 5 long"},
        {HEADER "....\n....\n\n....", "a.map:8: there are more rows than the height, 2"},
        {"type octile\nheight 2\nmap\n", "a.map:3: “width” must come before “map”"},
        {"height two\n", "a.map:1: “height” takes a number of tiles, not “two”"},
        {"height 0\n", "not “0”"},
        {"width 2\nwidth 3\n", "a.map:2: “width” is given twice"},
        {"{\"version\":3}", "a.map:1: expected “type”"},
        {"height 2000000000\nwidth 2000000000\nmap\n", "outside the limits of a map, 1 × 1 to 4096 × 4096"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        importing_refuse(importing, "a.map", cases[i][0], strlen(cases[i][0]), cases[i][1]);
}

static void test_damage_does_no_harm(Importing *importing, gconstpointer unused)
{
    importing_survive_damage(importing, "a.map", clean, strlen(clean));
}

static void test_reading_can_be_cancelled(Importing *importing, gconstpointer unused)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();

    importing->cancellable = cancellable;
    g_cancellable_cancel(cancellable);
    importing_refuse(importing, "a.map", clean, strlen(clean), "cancelled");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    importing_add_test("/import/moving-ai/each-character-becomes-its-tile",
                       test_each_character_becomes_its_tile);
    importing_add_test("/import/moving-ai/a-map-reads-however-it-was-saved",
                       test_a_map_reads_however_it_was_saved);
    importing_add_test("/import/moving-ai/a-mistake-names-its-line-and-cause",
                       test_a_mistake_names_its_line_and_cause);
    importing_add_test("/import/moving-ai/damage-does-no-harm", test_damage_does_no_harm);
    importing_add_test("/import/moving-ai/reading-can-be-cancelled", test_reading_can_be_cancelled);
    return g_test_run();
}
