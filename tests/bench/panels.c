/* A program of its own, which times the game's panels with a company and with a nation. Everyone is selected,
 * one is under the pointer, and another dies in each frame. window.c runs it. */
#include "base/program.h"
#include "bench/measure.h"
#include "player/play-private.h"
#include "player/toolkit.h"
#include "sim/corpses.h"
#include "sim/vitals.h"
#include "support/stage.h"

enum {
    MAP_SIZE = 1024,
    COMPANY = 1000,
    NATION = 600000,
    ROUNDS = 40,
    BURST = 10
};

/* The sample of a selection is half as large again at one size as at another. */
#define TARGET 2.0

typedef struct {
    ExTestStage *stage;
    GtkWindow *window;
    ExPlay *play;
} Game;

static Game start(int count)
{
    ExTestStage *stage = ex_test_stage_new(MAP_SIZE, MAP_SIZE);
    const ExWorld *world =
        ex_test_stage_run(stage, "spawn_crowd{type = 'israelite', area = {1, 1, 1000, %d}, count = %d}",
                          count / 600 + 1, count);
    ExView *view = EX_VIEW(ex_view_new());
    const Game game = {stage, g_object_new(GTK_TYPE_WINDOW, "child", view, NULL),
                       ex_play_new(view, g_steal_pointer(&stage->session))};
    const ExPoint first = ex_character_get_tile(ex_place_get_character(world->place, 0));

    ex_play_select_everyone(game.play);
    ex_play_driver.point(game.play, &(ExPointer){ex_tile_get_centre(first), first});
    return game;
}

static void kill_one(gpointer data)
{
    ExWorld *world = ex_play_get_session(((Game *)data)->play)->world;

    ex_vitals_kill(world, ex_place_get_character(world->place, world->place->characters->len / 2),
                   EX_NO_ACTION);
    ex_corpses_gather(world);
}

static void show_panels(gpointer data)
{
    const Game *game = data;

    ex_play_follow_place(game->play);
    ex_play_show_panels(game->play);
}

static void finish(Game *game, guint count)
{
    g_assert_cmpuint(ex_play_get_selection(game->play)->len, <, count);
    g_assert_nonnull(ex_play_interpret_hovering(game->play).target);
    g_object_unref(game->play);
    gtk_window_destroy(game->window);
    ex_test_stage_free(game->stage);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ex_program_init();
    adw_init();
    ex_toolkit_start();

    Game company = start(COMPANY);
    Game nation = start(NATION);
    BenchRunner runners[] = {{show_panels, &company, kill_one}, {show_panels, &nation, kill_one}};

    bench_race(runners, G_N_ELEMENTS(runners), ROUNDS, BURST);
    bench_print_row("Panels, a frame with 600,000", 1000 * runners[1].median_ms, "the same with 1,000",
                    1000 * runners[0].median_ms, "µs", TARGET);
    finish(&company, COMPANY);
    finish(&nation, NATION);
    return EXIT_SUCCESS;
}
