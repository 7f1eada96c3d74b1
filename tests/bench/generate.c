/* A whole map, with its ground and features, against one field of noise. */
#include "bench/libnoise.h"
#include "bench/measure.h"
#include "bench/parts.h"
#include "terrain/generator.h"

enum {
    SIZE = 1024,
    OCTAVES = 6,
    ROUNDS = 9
};

static void generate_map(gpointer campaign)
{
    g_autoptr(ExLandscape) landscape = ex_landscape_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(ExMap) map = ex_generate_map(campaign, landscape, SIZE, SIZE, &error);

    g_assert_no_error(error);
}

static void generate_field(gpointer unused)
{
    g_autofree float *field = g_malloc_n(SIZE * SIZE, sizeof(float));

    bench_libnoise_fill(field, SIZE, OCTAVES);
}

bool bench_generate(const BenchSetting *setting, GError **error)
{
    g_autoptr(ExCampaign) campaign = ex_campaign_new(setting->scratch, "Bench", error);
    BenchRunner runners[] = {{generate_map, campaign}, {generate_field}};

    if (!campaign)
        return false;
    bench_race(runners, G_N_ELEMENTS(runners), ROUNDS, 1);
    bench_print_row("Generate 1024", runners[0].median_ms, "libnoise, 6 octaves", runners[1].median_ms, "ms",
                    1);
    return true;
}
