/* Frames of a game in which a crowd walks by the sea, against the least that a frame can cost. */
#include "bench/measure.h"
#include "bench/multitude.h"
#include "bench/parts.h"
#include "bench/stage.h"

#include "render/scene.h"
#include "session/session.h"

enum {
    CROWD = 300,
    CROWD_MARGIN = 3, /* tiles between the crowd and the edge of the view */
    WARM_UP_FRAMES = 60,
    ROUNDS = 11,
    BURST = 15,
    COLD_ROUNDS = 5,
    MOST_QUADS = 4,
};

#define FAR_ZOOM 0.75

static const char spawn_script[] = "spawn_crowd{type = 'israelite', count = %d, area = {%d, %d, %d, %d}}";

typedef struct {
    BenchStage *stage;
    ExSession *session;
    ExRect crowd_area;
    GRand *luck;
    /* Summed over the frames. */
    int n_frames, n_seen, n_walking;
} Game;

static void game_clear(Game *game)
{
    g_clear_pointer(&game->luck, g_rand_free);
    g_clear_pointer(&game->session, ex_session_free);
    g_clear_pointer(&game->stage, bench_stage_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Game, game_clear)

static bool start(Game *game, const ExRegistry *registry, const char *scratch, int size, double zoom,
                  GError **error)
{
    game->stage = bench_stage_new(scratch, size, error);
    if (!game->stage)
        return false;

    const ExRect area = ex_rect_grow(ex_camera_get_tiles(&game->stage->camera), -CROWD_MARGIN);
    g_autofree char *script = g_strdup_printf(spawn_script, CROWD, area.x, area.y, area.width, area.height);
    game->stage->camera.zoom = zoom;
    game->crowd_area = area;
    game->luck = g_rand_new_with_seed(1);
    game->session = ex_session_start(registry, ex_document_get_campaign(game->stage->document), BENCH_CHAPTER,
                                     NULL, error);
    return game->session && ex_session_run_script(game->session, "crowd", script, error);
}

/* In a straight line, because a way round a cliff may lead out of view. */
static void send_somewhere(Game *game, const ExCharacter *character)
{
    const ExWorld *world = game->session->world;
    const ExMobility mobility = ex_mobility_of(ex_world_get_type(world, character));
    const int way = g_rand_int_range(game->luck, 0, EX_WAYS);
    ExPoint goal = ex_character_get_tile(character);
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof character->id);

    while (ex_nav_cell_is_open(
               ex_passage_at(ex_navigator_get_passage(world->place->navigator, mobility), goal), way) &&
           ex_rect_contains(game->crowd_area, ex_point_step(goal, way)))
        goal = ex_point_step(goal, way);
    g_array_append_val(ids, character->id);
    ex_session_move(game->session, ids, goal, NULL);
}

/* One tick, in which whoever has stopped sets off again. */
static void advance(gpointer data)
{
    Game *game = data;
    ExWorld *world = game->session->world;
    const ExRect view = ex_camera_get_tiles(&game->stage->camera);

    for (guint slot = 0; slot < world->place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(world->place, slot);

        if (character->activity == EX_STANDING)
            send_somewhere(game, character);
    }
    ex_world_tick(world);

    game->n_frames++;
    for (guint slot = 0; slot < world->place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(world->place, slot);

        game->n_seen += ex_rect_contains(view, ex_character_get_tile(character));
        game->n_walking += character->step_end >= world->tick;
    }
}

static void draw(gpointer data)
{
    const Game *game = data;
    const ExWorld *world = game->session->world;
    g_auto(ExFrame) frame = ex_frame_start(world->place->terrain, game->stage->camera);

    frame.time_ms = (int64_t)world->tick * 1000 / EX_TICKS_A_SECOND;
    ex_scene_add_features(&frame);
    ex_scene_add_characters(&frame, world, world->tick, NULL);
    ex_renderer_draw(game->stage->renderer, &frame);
    glFinish();
}

static void forget_ground(gpointer data)
{
    ex_renderer_forget(((Game *)data)->stage->renderer, EX_FORGET_TERRAIN);
}

static void forget_everything(gpointer data)
{
    ex_renderer_forget(((Game *)data)->stage->renderer, EX_FORGET_EVERYTHING);
}

/* The baseline: a picture as large as the window, pixel for pixel and without blending. */
typedef struct {
    ExBatch *batch;
    GLuint program;
    GLuint texture;
} Quad;

static Quad quad_new(void)
{
    const Quad quad = {ex_batch_new(), ex_gl_program_new("paint.frag", "#define PICTURE\n"),
                       ex_gl_texture_new()};
    g_autofree uint32_t *pixels = g_malloc_n(BENCH_WIDTH * BENCH_HEIGHT, sizeof *pixels);

    for (int i = 0; i < BENCH_WIDTH * BENCH_HEIGHT; i++)
        pixels[i] = ex_hash_tile(0, i, 0);
    ex_gl_texture_fill(BENCH_WIDTH, BENCH_HEIGHT, pixels);
    ex_gl_texture_set_filter(GL_NEAREST);
    return quad;
}

static void quad_clear(Quad *quad)
{
    glDeleteTextures(1, &quad->texture);
    glDeleteProgram(quad->program);
    ex_batch_free(quad->batch);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Quad, quad_clear)

static void draw_quad(gpointer data)
{
    const Quad *quad = data;

    glDisable(GL_BLEND);
    glUseProgram(quad->program);
    glBindTexture(GL_TEXTURE_2D, quad->texture);
    ex_batch_begin(quad->batch, BENCH_WIDTH, BENCH_HEIGHT, true);
    ex_batch_add_box(quad->batch, (ExBox){0, 0, BENCH_WIDTH, BENCH_HEIGHT}, (ExBox){0, 0, 1, 1},
                     EX_OPAQUE_WHITE);
    ex_batch_flush(quad->batch);
    glFinish();
}

static void describe(const Game *game)
{
    const BenchScenery scenery = bench_survey(game->stage->map, &game->stage->camera);

    bench_print_note("in view at zoom 1: %d characters, %d in mid-step, %d features, %d%% water",
                     game->n_seen / game->n_frames, game->n_walking / game->n_frames, scenery.n_features,
                     scenery.water_percent);
    bench_print_note("drawn by %s", (const char *)glGetString(GL_RENDERER));
}

static void print_frame(const char *what, const BenchRunner *frame, const BenchRunner *quad, double target)
{
    bench_print_row(what, frame->median_ms, "one full-screen quad", quad->median_ms, "ms", target);
}

bool bench_frames(const BenchSetting *setting, GError **error)
{
    g_autoptr(ExHeadless) window = bench_open_window(error);
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_auto(Game) small = {0};
    g_auto(Game) large = {0};
    g_auto(Game) zoomed = {0};

    if (!window || !start(&small, registry, setting->scratch, BENCH_SMALL_MAP, 1, error) ||
        !start(&large, registry, setting->scratch, BENCH_LARGE_MAP, 1, error) ||
        !start(&zoomed, registry, setting->scratch, BENCH_SMALL_MAP, FAR_ZOOM, error))
        return false;

    g_auto(Quad) quad = quad_new();
    BenchRunner warm[] = {
        {draw_quad, &quad}, {draw, &small, advance}, {draw, &large, advance}, {draw, &zoomed, advance}};
    BenchRunner cold[] = {{draw, &small, forget_ground}, {draw, &small, forget_everything}};

    bench_race(warm, G_N_ELEMENTS(warm), 1, WARM_UP_FRAMES);
    bench_race(warm, G_N_ELEMENTS(warm), ROUNDS, BURST);
    bench_race(cold, G_N_ELEMENTS(cold), COLD_ROUNDS, 1);
    print_frame("Frame on 256", &warm[1], &warm[0], MOST_QUADS);
    print_frame("Frame on 4096", &warm[2], &warm[0], MOST_QUADS);
    print_frame("Frame at zoom 0.75", &warm[3], &warm[0], BENCH_NO_TARGET);
    print_frame("Cold frame: all ground new", &cold[0], &warm[0], BENCH_NO_TARGET);
    print_frame("Cold frame: all pictures new too", &cold[1], &warm[0], BENCH_NO_TARGET);
    describe(&small);
    return bench_multitude(setting->scratch, error);
}
