/* Geometry, grids, names and files. */
#include "base/files.h"
#include "base/grid.h"
#include "base/text.h"
#include "support/support.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static void assert_rect(ExRect rect, ExRect expected)
{
    g_assert_cmpmem(&rect, sizeof rect, &expected, sizeof expected);
}

static void test_rectangles(void)
{
    assert_rect(ex_rect_intersect((ExRect){-1, -1, 5, 5}, (ExRect){2, 3, 9, 9}), (ExRect){2, 3, 2, 1});
    assert_rect(ex_rect_intersect((ExRect){0, 0, 2, 2}, (ExRect){2, 0, 2, 2}), (ExRect){0});
    assert_rect(ex_rect_union((ExRect){0}, (ExRect){5, 6, 1, 2}), (ExRect){5, 6, 1, 2});
    assert_rect(ex_rect_between((ExPoint){4, -1}, (ExPoint){2, 3}), (ExRect){2, -1, 3, 5});
    g_assert_cmpint(ex_floor_divide(-1, 32), ==, -1);
    g_assert_cmpint(ex_floor_divide(-32, 32), ==, -1);
    g_assert_cmpint(ex_floor_divide(31, 32), ==, 0);
}

static bool is_rare(ExPoint at, gpointer seed)
{
    return ex_hash_tile(GPOINTER_TO_UINT(seed), at.x, at.y) % 150 == 0;
}

static void test_nearest(void)
{
    const ExRect area = {0, 0, 20, 15};

    for (guint seed = 0; seed < 300; seed++) {
        const ExPoint centre = {(int)seed % 20, (int)seed / 20};
        int64_t best = INT64_MAX;
        ExPoint found = {0};

        EX_FOREACH_TILE (at, area) {
            if (is_rare(at, GUINT_TO_POINTER(seed)))
                best = MIN(best, ex_point_distance_squared(at, centre));
        }
        const bool any = ex_rect_find_nearest(area, centre, is_rare, GUINT_TO_POINTER(seed), &found);
        g_assert_cmpint(any ? ex_point_distance_squared(found, centre) : INT64_MAX, ==, best);
    }
}

static void add_up(ExPoint at, uint32_t value, gpointer sum)
{
    *(uint32_t *)sum += value;
}

static void test_grid(void)
{
    g_autoptr(ExGrid) grid = ex_grid_new((ExRect){-1, -1, 4098, 4098});
    uint32_t sum = 0;

    ex_grid_set(grid, (ExPoint){-1, -1}, 1);
    ex_grid_set(grid, (ExPoint){62, 5}, 20);
    ex_grid_set(grid, (ExPoint){63, 5}, 300);
    ex_grid_set(grid, (ExPoint){4096, 4096}, 4000);
    g_assert_cmpuint(ex_grid_get(grid, (ExPoint){63, 5}), ==, 300);
    g_assert_cmpuint(ex_grid_get(grid, (ExPoint){-2, -1}), ==, 0);
    ex_grid_foreach(grid, (ExRect){0, 0, 9999, 9999}, add_up, &sum);
    g_assert_cmpuint(sum, ==, 4320);
    g_assert_cmpuint(grid->bytes, <, 100000);
}

static void test_ids(void)
{
    static const char *const cases[][2] = {
        {"Red Sea!", "red-sea"}, {"  Élim, 12 wells", "elim-12-wells"}, {"שמות", "other"}, {"\xff", "other"}};
    g_autofree char *long_title = g_strnfill(300, 'x');
    g_autofree char *long_id = ex_text_to_id(long_title, "other");

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *id = ex_text_to_id(cases[i][0], "other");

        g_assert_cmpstr(id, ==, cases[i][1]);
    }
    g_assert_true(ex_text_is_id(long_id));
    g_assert_false(ex_text_is_id(long_title));
    g_assert_false(ex_text_is_id("../a"));
}

static const char *guess_ground(const char *typed)
{
    ExGuess guess = {.typed = typed};

    ex_guess_offer(&guess, "gravel");
    ex_guess_offer(&guess, "grass");
    ex_guess_offer(&guess, "sand");
    return guess.best;
}

static void test_guesses(void)
{
    g_assert_cmpstr(guess_ground("snad"), ==, "sand");
    g_assert_cmpstr(guess_ground("gras"), ==, "grass");
    g_assert_cmpstr(guess_ground("water"), ==, NULL);
}

static void test_paths_stay_inside(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();
    g_autofree char *root = g_build_filename(folder, "root", NULL);
    g_autofree char *secret = g_build_filename(folder, "root-2", "secret", NULL);
    g_autofree char *outward = g_build_filename(root, "out", NULL);
    g_autofree char *inward = g_build_filename(root, "in", NULL);
    g_autoptr(GBytes) contents = g_bytes_new_static("x", 1);
    g_autoptr(GError) error = NULL;

    ex_test_write(folder, "root-2/secret", "secret");
    ex_test_write(root, "art/a", "a");
    g_assert_cmpint(symlink("../root-2", outward), ==, 0);
    g_assert_cmpint(symlink("art", inward), ==, 0);

    g_autoptr(ExStore) store = ex_store_new(root);
    g_autoptr(GBytes) linked = ex_store_read(store, "in/a", &error);
    g_autofree char *before = ex_test_snapshot_folder(folder);
    const char *const paths[] = {"../root-2/secret", secret, "out/secret", "out/new/file", "art/../../x"};

    g_assert_no_error(error);
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_assert_null(ex_store_read(store, paths[i], &error));
        ex_assert_failed(error, "leads out of");
        g_assert_false(ex_store_commit(store, &(ExFileChange){paths[i], contents}, 1, &error));
        ex_assert_failed(error, "leads out of");
    }

    g_autofree char *after = ex_test_snapshot_folder(folder);
    g_assert_cmpstr(after, ==, before);
}

static void test_journal_cannot_reach_out(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();
    g_autofree char *root = g_build_filename(folder, "root", NULL);

    ex_test_write(folder, "kept", "kept");
    ex_test_write(root, EX_JOURNAL_FOLDER "/journal", "+../planted\n-../kept\n");
    ex_test_write(root, EX_JOURNAL_FOLDER "/0", "planted");
    g_assert_true(ex_journal_commit(root, NULL, 0, NULL));

    g_autofree char *after = ex_test_snapshot_folder(folder);
    g_assert_cmpstr(after, ==, "== kept (4 bytes)\nkept\n");
}

/* As /dev/stdout is a link to a pipe or to a file. */
static void test_writing_through_links(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();
    g_autofree char *pipe = g_build_filename(folder, "pipe", NULL);
    g_autofree char *pipe_link = g_build_filename(folder, "to-pipe", NULL);
    g_autofree char *file_link = g_build_filename(folder, "to-file", NULL);
    g_autoptr(GError) error = NULL;
    char received[8] = "";

    ex_test_write(folder, "file", "the old text");
    g_assert_cmpint(mkfifo(pipe, 0600), ==, 0);
    g_assert_cmpint(symlink("pipe", pipe_link), ==, 0);
    g_assert_cmpint(symlink("file", file_link), ==, 0);

    const int reader = open(pipe, O_RDONLY | O_NONBLOCK);
    g_assert_true(ex_file_write(pipe, "ab", 2, NULL));
    g_assert_true(ex_file_write(pipe_link, "cd", 2, NULL));
    g_assert_cmpint(read(reader, received, sizeof received - 1), ==, 4);
    g_assert_cmpstr(received, ==, "abcd");
    close(reader);

    g_assert_true(ex_file_write(file_link, "new", 3, NULL));
    g_autofree char *text = ex_test_read(folder, "file");
    g_assert_cmpstr(text, ==, "new");
    g_assert_true(g_file_test(pipe_link, G_FILE_TEST_IS_SYMLINK));
    g_assert_true(g_file_test(file_link, G_FILE_TEST_IS_SYMLINK));

    g_assert_null(ex_file_read(pipe, &error));
    ex_assert_failed(error, "not an ordinary file");
    g_assert_false(ex_file_write(folder, "x", 1, &error));
    ex_assert_failed(error, folder);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/base/geometry/rectangles-exclude-their-end", test_rectangles);
    g_test_add_func("/base/geometry/nearest-tile-is-the-nearest", test_nearest);
    g_test_add_func("/base/grid/takes-memory-only-where-written", test_grid);
    g_test_add_func("/base/text/any-title-gives-an-id", test_ids);
    g_test_add_func("/base/text/only-near-misses-are-guessed", test_guesses);
    g_test_add_func("/base/store/no-path-leads-out", test_paths_stay_inside);
    g_test_add_func("/base/store/no-journal-leads-out", test_journal_cannot_reach_out);
    g_test_add_func("/base/files/writing-keeps-links-and-pipes", test_writing_through_links);
    return g_test_run();
}
