/* Seeking in a five-minute cutscene whose 200 actors each walk their own way, beside playing it from its
 * start.
 */
#include "bench/field.h"
#include "bench/game.h"
#include "bench/measure.h"
#include "bench/parts.h"

#include "base/program.h"
#include "document/console.h"
#include "session/rehearsal.h"

enum {
    ACTORS = 200,
    COMPANIES = 5,
    SCENES = 15,
    SCENE_MS = 20000,
    FARTHEST_WALK = 40,
    SEEKS = 200,
    REPLAYS = 3,
    GOAL_MS = 100
};

typedef struct {
    const char *name;
    int size;
    bool marches;
} Staging;

static const Staging stagings[] = {
    {"Worst seek, 200 actors on 256²", 256},
    {"Worst seek, 200 actors on 1024²", 1024},
    {"Worst seek, 5 × 40 crossing 1024²", 1024, true},
};

static ExPoint pick_near(const ExTerrain *terrain, ExPoint near, GRand *random)
{
    for (;;) {
        const ExPoint at = {near.x + g_rand_int_range(random, -FARTHEST_WALK, FARTHEST_WALK + 1),
                            near.y + g_rand_int_range(random, -FARTHEST_WALK, FARTHEST_WALK + 1)};

        if (ex_can_stand(terrain, bench_get_mobility(terrain->campaign), at))
            return at;
    }
}

/* The actors are the game's one crowd. A patch sweeps on and off among them. */
static char *write_script(const BenchGame *game, ExRect area, GRand *random)
{
    GString *lua = g_string_new(NULL);

    g_string_append_printf(lua,
                           "add('missions/bench', 'patches', {id = 'flood', tiles = {{x = %d, y = %d, width "
                           "= 6, height = 60, elevation = -1}}})\n",
                           area.x + area.width / 2, area.y);
    for (int scene = 1; scene <= SCENES; scene++) {
        g_string_append_printf(lua, "SetScene(%d) AddDialogue('Scene %d') AddCameraMovement(%d, 900, 300)\n",
                               scene, scene, scene * 100);
        for (guint i = 0; i < game->ids->len; i++) {
            const ExPoint to =
                pick_near(game->session->world->place->terrain, bench_game_locate(game, i), random);

            g_string_append_printf(lua, "AddCharacterMovement(%lld, %d, %d)\n",
                                   (long long)g_array_index(game->ids, int64_t, i), to.x * EX_TILE_PIXELS,
                                   to.y * EX_TILE_PIXELS);
        }
    }
    g_string_append_printf(
        lua,
        "local c = 'missions/bench/cutscenes/cutscene'\n"
        "for i, scene in ipairs(get(c).scenes) do\n"
        "  set(c .. '/scenes/' .. scene.id, {ends = 'time', duration_ms = %d})\n"
        "  add(c .. '/scenes/' .. scene.id, 'clips', {id = 100000 + i, kind = 'do', ['do'] = {{\n"
        "    ['do'] = i %% 2 == 0 and 'patch_on' or 'patch_off',\n"
        "    with = {{name = 'id', patch = 'flood'}, {name = 'ms', value = 5000}}}}})\n"
        "end",
        SCENE_MS);
    return g_string_free(lua, FALSE);
}

/* Each starts the chapter and plays to a tick, which the rehearsal must agree with. */
static bool replay(const BenchGame *game, ExRehearsal *rehearsal, double *mean_ms, double *worst_ms,
                   GError **error)
{
    for (uint32_t i = 0; i < REPLAYS; i++) {
        const uint32_t tick = ex_rehearsal_get_length(rehearsal) * i / (REPLAYS - 1);
        const double start_ms = ex_program_processor_ms();
        g_autoptr(ExSession) session =
            ex_session_start(game->registry, ex_document_get_campaign(game->document), "bench", NULL, error);

        while (session && session->world->tick < tick)
            ex_world_tick(session->world);
        *worst_ms = ex_program_processor_ms() - start_ms;
        *mean_ms += *worst_ms / REPLAYS;
        if (!session)
            return false;
        if (ex_world_hash(session->world) != ex_world_hash(ex_rehearsal_seek(rehearsal, tick)))
            return ex_fail(error, EX_ERROR_INVALID, "the rehearsal differs from the game at tick %u", tick);
    }
    return true;
}

static bool measure(const BenchGame *game, const char *name, GRand *random, GError **error)
{
    const double start_ms = ex_program_processor_ms();
    g_autoptr(ExRehearsal) rehearsal = ex_rehearsal_new(
        game->registry, ex_document_get_campaign(game->document), "bench", "cutscene", NULL, NULL, error);
    const double rehearsal_ms = ex_program_processor_ms() - start_ms;
    double mean_ms[2] = {0};
    double worst_ms[2] = {0};

    if (!rehearsal)
        return false;
    if (ex_rehearsal_get_length(rehearsal) != SCENES * ex_ticks_from_ms(SCENE_MS))
        return ex_fail(error, EX_ERROR_INVALID, "the cutscene took %u ticks",
                       ex_rehearsal_get_length(rehearsal));
    for (int i = 0; i < SEEKS; i++) {
        const double before_ms = ex_program_processor_ms();

        ex_rehearsal_seek(rehearsal,
                          (uint32_t)g_rand_int_range(random, 0, (int)ex_rehearsal_get_length(rehearsal)));
        const double ms = ex_program_processor_ms() - before_ms;
        mean_ms[0] += ms / SEEKS;
        worst_ms[0] = MAX(worst_ms[0], ms);
    }
    if (!replay(game, rehearsal, &mean_ms[1], &worst_ms[1], error))
        return false;

    bench_print_row(name, worst_ms[0], "the goal", GOAL_MS, "ms", 1);
    bench_print_row("  the same", worst_ms[0], "replaying", worst_ms[1], "ms", BENCH_NO_TARGET);
    bench_print_row("  mean seek", mean_ms[0], "replaying", mean_ms[1], "ms", BENCH_NO_TARGET);
    bench_print_row("  the rehearsal itself", rehearsal_ms, "playing once", worst_ms[1], "ms",
                    BENCH_NO_TARGET);
    return true;
}

/* The actors cross the whole map in some companies, each of which has a flow field of its own. */
static char *write_march(const BenchGame *game, GRand *random)
{
    const ExTerrain *terrain = game->session->world->place->terrain;
    GString *lua = g_string_new(NULL);
    ExPoint to = {0};

    for (guint i = 0; i < game->ids->len; i++) {
        if (i % (ACTORS / COMPANIES) == 0)
            to = pick_near(
                terrain,
                (ExPoint){terrain->map->width - FARTHEST_WALK, (int)i * terrain->map->height / ACTORS},
                random);
        g_string_append_printf(lua, "AddCharacterMovement(%lld, %d, %d)\n",
                               (long long)g_array_index(game->ids, int64_t, i), to.x * EX_TILE_PIXELS,
                               to.y * EX_TILE_PIXELS);
    }
    g_string_append_printf(
        lua, "set('missions/bench/cutscenes/cutscene/scenes/1', {ends = 'time', duration_ms = %d})",
        SCENES * SCENE_MS);
    return g_string_free(lua, FALSE);
}

bool bench_scrub(const BenchSetting *setting, GError **error)
{
    g_autoptr(ExCampaign) campaign = ex_campaign_new(setting->scratch, "Bench", error);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    bool measured = campaign != NULL;

    for (size_t i = 0; measured && i < G_N_ELEMENTS(stagings); i++) {
        const int size = stagings[i].size;
        const ExRect area = {size / 2 - 50, size / 2 - 50, 100, 100};
        g_autoptr(ExMap) map = bench_make_landscape(campaign, size, error);
        g_autoptr(BenchGame) game =
            map ? bench_game_new(setting->scratch, map, "israelite", area, ACTORS, error) : NULL;
        g_autofree char *lua = !game                 ? NULL
                               : stagings[i].marches ? write_march(game, random)
                                                     : write_script(game, area, random);

        if (!game)
            return false;
        g_clear_pointer(&game->session, ex_session_free);
        ex_console_register(game->registry);
        measured = ex_console_run(game->document, game->registry, "bench", "scrub", lua, NULL, NULL, error) &&
                   measure(game, stagings[i].name, random, error);
    }
    return measured;
}
