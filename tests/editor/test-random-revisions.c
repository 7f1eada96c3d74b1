/* Edits of every kind, at any tick of a game in which everything happens. */
#include "../runtime/random-march.h"
#include "../runtime/scenes.h"
#include "content/cutscene.h"
#include "random-edits.h"
#include "revising.h"

#define SCENES \
    SCENE(1, "", \
          LINE(2, WHO(1), "One", 400) AND WALK(3, WHO(2), 9, 9) AND STEPS(4, WAIT(700) AND ADD("n", 1))) \
    AND SCENE(5, "", VISIT(6, "away") AND LINE(7, "", "Two", 400))

static const char furnishings[] =
    "resize_map(30, 20) "
    "for id, type in ipairs{'israelite_warrior', 'camel', 'amalekite', 'quail', 'scout', 'egyptian_archer'} "
    "do "
    "  add(M, 'characters', {id = 4 + id, type = type, x = 4 * id, y = 12, groups = {'guards'}}) "
    "end "
    "add(M, 'characters', {id = 11, type = 'israelite', x = 12, y = 1, width = 8, height = 6, count = 25}) "
    "add('types/own', 'characters', {id = 'otter', stand = 'rock', swims = true, speed = 300}) "
    "add('types/own', 'teams', {id = 'kin', affiliation = 64}) "
    "add(M, 'routines', {id = 'round', repeats = 9, points = {{x = 20, y = 15}, {x = 3, y = 15, action = "
    "'sit'}}}) "
    "set(M .. '/characters/9', {routine = 'round', team = 'kin'}) "
    "add(M, 'variables', {id = 'n'}) "
    "add(M, 'cutscenes', " CUTSCENE(
        "show", "",
        SCENES) ") "
                "add(M, 'triggers', " TRIGGER(
                    "dawn",
                    REPEATS WHEN("interval", GIVE("ms", "value", 900)) DO(ADD("n", 1) AND WAIT(2000) AND ADD(
                        "n", 2))) ") "
                                  "add_chapter('Away') "
                                  "set('missions/away', {'plays': 'show', 'cutscenes': [" CUTSCENE(
                                      "show", "", SCENE(1, "", PAUSE(2, 2000))) "]})";

typedef struct {
    Revising *run;
    GRand *random;
    GArray *hashes; /* as each tick began */
    int n_taken;
} Trial;

static int draw(const Trial *trial, int end)
{
    return g_rand_int_range(trial->random, 0, end);
}

/* Any number, choice or switch of something that the game is using. */
static void change_a_field(const Trial *trial)
{
    static const struct {
        const ExRecord *record;
        const char *address;
    } subjects[] = {
        {&ex_placement_record, "missions/start/characters/5"},
        {&ex_placement_record, "missions/start/characters/6"},
        {&ex_placement_record, "missions/start/characters/8"},
        {&ex_placement_record, "missions/start/characters/11"},
        {&ex_placement_record, "missions/start/characters/11"},
        {&ex_character_type_record, "types/own/characters/scout"},
        {&ex_character_type_record, "types/own/characters/otter"},
        {&ex_team_record, "types/own/teams/kin"},
        {&ex_routine_point_record, "missions/start/routines/round/points/0"},
        {&ex_scene_clip_record, "missions/start/cutscenes/show/scenes/1/clips/3"},
    };
    const int index = draw(trial, G_N_ELEMENTS(subjects));
    const ExRecord *record = subjects[index].record;
    const ExField *field = &record->fields[draw(trial, (int)record->n_fields)];
    const int number = draw(trial, 20);
    g_autoptr(ExValue) value = field->kind == &ex_kind_bool ? ex_value_new_bool(number % 2)
                               : field->choices ? ex_value_new_text(field->choices[number % 2].name)
                                                : ex_value_new_int(number);

    ex_document_set(trial->run->document, subjects[index].address, field->key, value, NULL);
}

static void edit(const Trial *trial)
{
    for (int i = draw(trial, 4); i >= 0; i--) {
        const int choice = draw(trial, 8);

        if (choice < 3)
            change_a_field(trial);
        else if (choice == 3)
            ex_document_undo(trial->run->document);
        else
            edit_at_random(trial->run->document, trial->run->editing, trial->random);
    }
}

/* What is refused is undone, or nothing more would ever be taken. */
static void revise(Trial *trial)
{
    const Revising *run = trial->run;
    const uint64_t hash = ex_world_hash(run->world);

    for (;;) {
        g_autoptr(GError) error = NULL;

        if (revising_revise(run, &error))
            break;
        g_test_message("refused: %s", error->message);
        g_assert_null(strstr(error->message, "damaged"));
        g_assert_cmphex(ex_world_hash(run->world), ==, hash);
        g_assert_nonnull(ex_document_get_undo_label(run->document));
        ex_document_undo(run->document);
    }
    trial->n_taken += ex_world_hash(run->world) != hash;
}

static void play(const Trial *trial, int ticks)
{
    const Revising *run = trial->run;
    g_autoptr(ExSession) loaded = revising_reload(run);

    for (int i = 0; i < ticks && !run->world->calls.failure; i++) {
        ex_history_tick(run->history);
        ex_world_tick(loaded->world);

        const uint64_t hash = ex_world_hash(run->world);
        g_assert_cmphex(ex_world_hash(loaded->world), ==, hash);
        g_array_append_val(trial->hashes, hash);
    }
}

static void give_orders(const Trial *trial)
{
    const Revising *run = trial->run;

    if (run->world->calls.failure)
        return;
    try_random_life_order(run->session, draw(trial, 1000), NULL);
    if (draw(trial, 8) == 0)
        ex_session_run_script(run->session, "order", "play_cutscene('show')", NULL);
}

static void test_random(void)
{
    int n_taken = 0;
    const guint n_seeds = g_test_slow() ? 600 : 25;

    for (guint seed = 0; seed < n_seeds; seed++) {
        g_autoptr(Revising) run = revising_new(ex_test_make_campaign());
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GArray) hashes = g_array_new(FALSE, FALSE, sizeof(uint64_t));
        Trial trial = {run, random, hashes};

        g_test_message("seed %u", seed);
        revising_edit(run, furnishings);
        g_assert_true(ex_document_save(run->document, EX_SAVE_CHANGED, NULL));
        g_object_unref(run->document);
        run->document = ex_document_new(ex_test_open(run->folder));
        revising_begin(run);
        g_array_append_vals(hashes, &(uint64_t){ex_world_hash(run->world)}, 1);
        for (int round = 0; round < 20; round++) {
            give_orders(&trial);
            play(&trial, draw(&trial, 25));
            edit(&trial);
            revise(&trial);
            play(&trial, draw(&trial, 25));
        }
        for (int i = 0; i < 8; i++) {
            const int tick = draw(&trial, (int)hashes->len);

            g_assert_true(ex_history_seek(run->history, (uint32_t)tick, NULL, NULL));
            g_assert_cmphex(ex_world_hash(run->world), ==, g_array_index(hashes, uint64_t, tick));
        }
        n_taken += trial.n_taken;
    }
    g_assert_cmpint(n_taken, >, n_seeds * 5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/revisions/random/the-run-saves-and-seeks-as-it-was-played", test_random);
    return g_test_run();
}
