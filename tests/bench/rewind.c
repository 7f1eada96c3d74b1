/* What recording costs, and seeking, beside a plain game that is given the same orders. The
 * recorded game also keeps its reasons and its heat maps, as a play test does. */
#include "bench/field.h"
#include "bench/game.h"
#include "bench/measure.h"
#include "bench/parts.h"

#include "base/program.h"
#include "document/snapshots.h"
#include "session/history.h"
#include "trace/trace.h"

#include <malloc.h>

enum {
    MINUTE = 60 * EX_TICKS_A_SECOND,
    TICKS_A_TURN = EX_TICKS_A_SECOND,
    CHECKS = 3,
    BUDGET_MB = 256,
    SEEK_GOAL_MS = 100
};

#define MOST_OVERHEAD 1.1

typedef struct {
    const char *name;
    int size;
    ExRect area; /* of Israel */
    int count;
    uint32_t ticks;
    guint n_seeks;
    const char *opening; /* Lua */
    const char *round;   /* the same, for each ten seconds; or NULL */
} Run;

/* Both armies are made up to 500, and their companies are sent across the field and through each other. A
 * lake has no room for reinforcements, so they try elsewhere. */
static const char war[] =
    "local w = map_size().width\n"
    "local function spot() return w // 2 + math.random(-60, 60) end\n"
    "for side, types in ipairs{{'israelite_warrior', 'israelite_archer'},\n"
    "                          {'egyptian_spearman', 'egyptian_archer'}} do\n"
    "  for company = 1, 5 do\n"
    "    local name = 'company_' .. side .. company\n"
    "    local missing = 100 - (vars[name] and #group(name) or 0)\n"
    "    vars[name] = true\n"
    "    local function reinforce()\n"
    "      add_to_group(spawn_crowd{type = types[company == 1 and 2 or 1], count = missing,\n"
    "                               area = {spot() - 20, spot() - 20, 40, 40}, independence = 'destroy'}, "
    "name)\n"
    "    end\n"
    "    while missing > 0 and not pcall(reinforce) do end\n"
    "    attack_move(group(name), spot(), spot())\n"
    "  end\n"
    "end";

static const Run runs[] = {
    {"1,000 at war for 30 minutes on 256²", 256, {0, 0, 256, 256}, 1, 30 * MINUTE, 300, "", war},
    {"1,000 at war for 30 minutes on 1024²", 1024, {0, 0, 256, 256}, 1, 30 * MINUTE, 300, "", war},
    {"600,000 marching for 30 seconds on 2048²",
     2048,
     {0, 0, 1000, 2048},
     600000,
     MINUTE / 2,
     4,
     "move(characters(), 1800, 1024)"},
};

typedef struct {
    double plain_ms, recorded_ms;
    GArray *hashes; /* a uint64_t after each of some equal parts */
} Record;

static double play_turn(const Run *run, ExSession *session, ExHistory *history, GError **error)
{
    const uint32_t tick = session->world->tick;

    if ((tick == 0 && !ex_session_run_script(session, "bench", run->opening, error)) ||
        (run->round && tick % (MINUTE / 6) == 0 &&
         !ex_session_run_script(session, "bench", run->round, error)))
        return -1;

    const double start_ms = ex_program_processor_ms();
    for (int i = 0; i < TICKS_A_TURN; i++) {
        if (history)
            ex_history_tick(history);
        else
            ex_world_tick(session->world);
    }
    return ex_program_processor_ms() - start_ms;
}

static bool play(const Run *run, ExSession *plain, ExHistory *history, Record *record, GError **error)
{
    while (plain->world->tick < run->ticks) {
        const double plain_ms = play_turn(run, plain, NULL, error);

        if (plain_ms < 0)
            return false;
        record->plain_ms += plain_ms;
        record->recorded_ms += play_turn(run, ex_history_get_session(history), history, NULL);
        if (plain->world->tick % (run->ticks / CHECKS) == 0)
            g_array_append_vals(record->hashes, &(uint64_t){ex_world_hash(plain->world)}, 1);
    }
    return true;
}

static void seek_about(const Run *run, ExHistory *history, const Record *record)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    double mean_ms = 0;
    double worst_ms = 0;

    for (guint i = 0; i < run->n_seeks; i++) {
        const double start_ms = ex_program_processor_ms();

        ex_history_seek(history, (uint32_t)g_rand_int_range(random, 0, (int)run->ticks), NULL, NULL);

        const double ms = ex_program_processor_ms() - start_ms;
        mean_ms += ms / run->n_seeks;
        worst_ms = MAX(worst_ms, ms);
    }
    if (run->round)
        bench_print_row("  worst seek", worst_ms, "the goal", SEEK_GOAL_MS, "ms", 1);
    bench_print_row("  worst seek", worst_ms, "replaying all", record->plain_ms, "ms", BENCH_NO_TARGET);
    bench_print_row("  mean seek", mean_ms, "replaying half", record->plain_ms / 2, "ms", BENCH_NO_TARGET);
}

static bool check_hashes(const Run *run, ExHistory *history, const GArray *hashes, GError **error)
{
    for (guint i = hashes->len; i > 0; i--) {
        const uint32_t tick = i * (run->ticks / CHECKS);

        ex_history_seek(history, tick, NULL, NULL);
        if (ex_world_hash(ex_history_get_session(history)->world) != g_array_index(hashes, uint64_t, i - 1))
            return ex_fail(error, EX_ERROR_INVALID, "a seek to tick %u differs from the plain game", tick);
    }
    return true;
}

static double count_allocated_mb(void)
{
    const struct mallinfo2 info = mallinfo2();

    return (double)(info.uordblks + info.hblkhd) / 1e6;
}

/* Thinning it to nothing should give back what it says. */
static void report_weight(ExHistory *history)
{
    const double weight_mb = (double)ex_history_weigh(history) / 1e6;
    const double before_mb = count_allocated_mb();

    bench_print_row("  history", weight_mb, "the budget", BUDGET_MB, "MB", 1);
    ex_history_set_budget(history, 0);
    bench_print_row("  its snapshots after the first", weight_mb - (double)ex_history_weigh(history) / 1e6,
                    "malloc's count", before_mb - count_allocated_mb(), "MB", BENCH_NO_TARGET);
}

static bool measure(const Run *run, BenchGame *game, GError **error)
{
    g_autoptr(ExCampaign) campaign = ex_document_snapshot(game->document);
    g_autoptr(ExOrigin) origin = ex_origin_new("bench", EX_DIFFICULTY_MEDIUM);
    ExSession *session = ex_origin_start(origin, game->registry, campaign,
                                         &(ExOriginWitness){.make_tracer = ex_trace_new}, error);
    g_autoptr(ExHistory) history = session ? ex_history_new(session, g_steal_pointer(&campaign)) : NULL;
    g_autoptr(GArray) hashes = g_array_new(FALSE, FALSE, sizeof(uint64_t));
    Record record = {.hashes = hashes};

    if (!history || !play(run, game->session, history, &record, error))
        return false;
    bench_print_note("%s: %u are left and %u walk; %u deaths, %u milestones", run->name,
                     session->world->place->characters->len, session->world->place->n_walking,
                     bench_game_count_deaths(game), ex_history_get_milestones(history)->len);
    bench_print_row("  a recorded tick", record.recorded_ms * 1000 / run->ticks, "a plain one",
                    record.plain_ms * 1000 / run->ticks, "µs", MOST_OVERHEAD);
    seek_about(run, history, &record);
    if (!check_hashes(run, history, hashes, error))
        return false;
    report_weight(history);
    return true;
}

bool bench_rewind(const BenchSetting *setting, GError **error)
{
    g_autoptr(ExCampaign) campaign = ex_campaign_new(setting->scratch, "Bench", error);
    bool measured = campaign != NULL;

    for (size_t i = 0; measured && i < G_N_ELEMENTS(runs); i++) {
        const Run *run = &runs[i];
        g_autoptr(ExMap) map = bench_make_landscape(campaign, run->size, error);
        g_autoptr(BenchGame) game =
            map ? bench_game_new(setting->scratch, map, "israelite", run->area, run->count, error) : NULL;

        measured = game && measure(run, game, error);
    }
    return measured;
}
