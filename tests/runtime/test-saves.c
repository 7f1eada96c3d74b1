/* A campaign's folder of saved games. */
#include "game.h"
#include "session/saves.h"
#include "support/home.h"

#include <signal.h>
#include <sys/resource.h>

typedef struct {
    ExTestStage *stage;
    char *folder;
    int64_t date;
} Shelf;

static void set_up(Shelf *shelf, gconstpointer unused)
{
    shelf->stage = start_game("\"title\": \"The Well\"", NULL);
    shelf->folder = ex_saves_dup_folder("stage", EX_SAVES_OF_PLAYER);
    ex_test_stage_run(shelf->stage, "spawn_crowd{type = 'elder', count = 20, area = {0, 0, 8, 8}}");
}

static void tear_down(Shelf *shelf, gconstpointer unused)
{
    ex_test_stage_free(shelf->stage);
    ex_test_remove_folder(shelf->folder);
}

static bool try_to_store(Shelf *shelf, const char *path, const char *name, GError **error)
{
    g_autoptr(ExSave) save = ex_save_new(shelf->stage->session->world);

    save->label.name = g_strdup(name);
    save->label.date = ++shelf->date;
    return ex_saves_store(save, path, error);
}

/* Returns the name of its file. */
static char *store(Shelf *shelf, const char *name)
{
    g_autofree char *path = ex_saves_dup_new_path(shelf->folder, name);
    g_autofree char *parent = g_path_get_dirname(path);

    g_assert_cmpstr(parent, ==, shelf->folder);
    g_assert_true(try_to_store(shelf, path, name, NULL));
    return g_path_get_basename(path);
}

static const ExSavedGame *get_game(const ExSavedGames *games, guint index)
{
    g_assert_cmpuint(index, <, games->len);
    return g_ptr_array_index(games, index);
}

static void test_listing(Shelf *shelf, gconstpointer unused)
{
    g_autofree char *quick = ex_saves_dup_quick_path(shelf->folder);
    g_autofree char *tests = ex_saves_dup_folder("stage", EX_SAVES_OF_EDITOR);

    play_for(shelf->stage, 65 * EX_TICKS_A_SECOND);
    g_autofree char *usual = ex_saves_dup_default_name(shelf->stage->session->world);
    g_assert_cmpstr(usual, ==, "The Well 001.05");
    g_free(store(shelf, usual));
    g_assert_true(try_to_store(shelf, quick, NULL, NULL));

    g_autoptr(ExSavedGames) games = ex_saves_list(shelf->folder);
    g_autoptr(ExSavedGames) none = ex_saves_list(tests);
    g_assert_true(g_str_has_prefix(shelf->folder, g_get_user_data_dir()));
    g_assert_cmpuint(games->len, ==, 2);
    g_assert_cmpuint(none->len, ==, 0);
    g_assert_cmpint(get_game(games, 0)->kind, ==, EX_SAVE_QUICK);
    g_assert_true(ex_saves_find(games, usual) == get_game(games, 1));
    g_assert_cmpstr(get_game(games, 1)->label->mission, ==, "start");
    g_assert_cmpuint(get_game(games, 1)->label->seconds, ==, 65);
}

static void test_names(Shelf *shelf, gconstpointer unused)
{
    g_autofree char *lengthy = g_strnfill(1000, 'w');
    const char *const names[] = {"../../up",
                                 "/",
                                 ".",
                                 "quick",
                                 "auto-1",
                                 "a b",
                                 "A-B",
                                 "<b>&amp; %s",
                                 "יציאת מצרים",
                                 "🐪",
                                 "x\\",
                                 "\"world\": {",
                                 "\"checksum\": \"0\"}",
                                 lengthy};

    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        g_free(store(shelf, names[i]));

    g_autoptr(ExSavedGames) games = ex_saves_list(shelf->folder);
    g_assert_cmpuint(games->len, ==, G_N_ELEMENTS(names));
    for (guint i = 0; i < games->len; i++) {
        const ExSavedGame *game = get_game(games, games->len - 1 - i);

        g_assert_cmpstr(game->label->name, ==, names[i]);
        g_assert_cmpstr(game->damage, ==, NULL);
        g_assert_cmpint(game->kind, ==, EX_SAVE_NAMED);
    }
}

static void test_autosaves(Shelf *shelf, gconstpointer unused)
{
    for (int i = 0; i < EX_AUTOSAVES + 2; i++) {
        g_autofree char *path = ex_saves_dup_automatic_path(shelf->folder);

        g_assert_true(try_to_store(shelf, path, NULL, NULL));
    }

    g_autoptr(ExSavedGames) games = ex_saves_list(shelf->folder);
    g_assert_cmpuint(games->len, ==, EX_AUTOSAVES);
    for (guint i = 0; i < games->len; i++) {
        g_assert_cmpint(get_game(games, i)->kind, ==, EX_SAVE_AUTOMATIC);
        g_assert_cmpint(get_game(games, i)->label->date, ==, shelf->date - i);
    }
}

/* Returns whether the game that is not called "Sound" is listed as damaged. */
static bool is_listed_as_damaged(const Shelf *shelf)
{
    g_autoptr(ExSavedGames) games = ex_saves_list(shelf->folder);
    const ExSavedGame *sound = ex_saves_find(games, "Sound");

    g_assert_cmpuint(games->len, ==, 2);
    g_assert_cmpstr(sound->damage, ==, NULL);
    return get_game(games, get_game(games, 0) == sound)->damage != NULL;
}

static void test_damage(Shelf *shelf, gconstpointer unused)
{
    g_autofree char *file = store(shelf, "Doomed");
    g_autofree char *text = ex_test_read(shelf->folder, file);
    const size_t length = strlen(text);
    /* Without that key it is a game that was written by hand. */
    const size_t sealed = (size_t)(strstr(text, "\"checksum\"") - text);

    g_free(store(shelf, "Sound"));
    for (size_t kept = 0; kept < length - 1; kept += 13) {
        ex_test_write_bytes(shelf->folder, file, text, kept);
        g_assert_true(is_listed_as_damaged(shelf));
    }
    for (size_t at = 0; at < sealed; at += 11) {
        text[at] ^= 1;
        ex_test_write_bytes(shelf->folder, file, text, length);
        g_assert_true(is_listed_as_damaged(shelf));
        text[at] ^= 1;
    }

    g_autofree char *zeros = g_malloc0(length);
    ex_test_write_bytes(shelf->folder, file, zeros, length);
    g_assert_true(is_listed_as_damaged(shelf));
}

static void test_line_ends(Shelf *shelf, gconstpointer unused)
{
    g_autofree char *file = store(shelf, "Mailed");
    g_autofree char *text = ex_test_read(shelf->folder, file);
    g_autoptr(GString) mailed = g_string_prepend(g_string_new(text), "\ufeff");

    g_free(store(shelf, "Sound"));
    g_string_replace(mailed, "\n", "\r\n", 0);
    ex_test_write(shelf->folder, file, mailed->str);
    g_assert_false(is_listed_as_damaged(shelf));
}

static void test_large(Shelf *shelf, gconstpointer unused)
{
    g_autofree char *lengthy = g_strnfill(3 << 20, 'w');
    ExWorld *world = shelf->stage->session->world;

    g_free(store(shelf, "Sound"));
    world->plot.status = g_strdup(lengthy);

    g_autofree char *file = store(shelf, "Large");
    g_autofree char *text = ex_test_read(shelf->folder, file);
    g_assert_false(is_listed_as_damaged(shelf));
    ex_test_write_bytes(shelf->folder, file, text, strlen(text) - 40);
    g_assert_true(is_listed_as_damaged(shelf));
}

static void test_newer_format(Shelf *shelf, gconstpointer unused)
{
    g_autofree char *file = store(shelf, "Future");

    ex_test_replace(shelf->folder, file, "\"format\": ", "\"format\": 9");
    g_autoptr(ExSavedGames) games = ex_saves_list(shelf->folder);
    g_assert_cmpstr(get_game(games, 0)->label->name, ==, "Future");
    ex_assert_contains(get_game(games, 0)->damage, "from a newer Exodus Studio");
    g_assert_false(get_game(games, 0)->is_damaged);
}

static void test_full_disk(Shelf *shelf, gconstpointer unused)
{
    g_autofree char *file = store(shelf, "Precious");
    g_autofree char *path = g_build_filename(shelf->folder, file, NULL);
    g_autofree char *before = ex_test_snapshot_folder(shelf->folder);
    g_autoptr(GError) error = NULL;
    struct rlimit usual;

    g_assert_true(getrlimit(RLIMIT_FSIZE, &usual) == 0 && signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &(struct rlimit){200, usual.rlim_max}), ==, 0);
    const bool is_stored = try_to_store(shelf, path, "Precious", &error);
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &usual), ==, 0);

    g_autofree char *after = ex_test_snapshot_folder(shelf->folder);
    g_assert_false(is_stored);
    ex_assert_failed(error, file);
    g_assert_cmpstr(after, ==, before);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        void (*run)(Shelf *shelf, gconstpointer unused);
    } tests[] = {
        {"/saves/the-newest-is-listed-first-with-its-place", test_listing},
        {"/saves/a-name-is-only-text", test_names},
        {"/saves/an-autosave-replaces-the-oldest", test_autosaves},
        {"/saves/one-that-is-cut-short-or-flipped-is-listed-as-damaged", test_damage},
        {"/saves/other-line-ends-are-no-damage", test_line_ends},
        {"/saves/a-large-one-that-is-cut-short-is-listed-as-damaged", test_large},
        {"/saves/one-from-a-newer-release-says-so", test_newer_format},
        {"/saves/a-write-that-fails-leaves-the-old-game", test_full_disk},
    };

    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].path, Shelf, NULL, set_up, tests[i].run, tear_down);
    return ex_test_run_in_own_home();
}
