/* One dab of a brush, as an undo step of its own, and the frame that shows it. */
#include "bench/measure.h"
#include "bench/parts.h"
#include "bench/stage.h"

#include "render/scene.h"
#include "terrain/brush.h"

enum {
    BRUSH_SIZE = 8,
    ROUNDS = 201
};

/* Two medians of the same work differ by a few percent. */
#define NO_MORE 1.05

typedef struct {
    BenchStage *stage;
    ExTerrain *terrain;
    ExInk inks[2];
    int n_dabs;
} Easel;

static void easel_clear(Easel *easel)
{
    g_clear_pointer(&easel->terrain, ex_terrain_free);
    g_clear_pointer(&easel->stage, bench_stage_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Easel, easel_clear)

static void follow_change(ExDocument *document, const ExChange *change, ExTerrain *terrain)
{
    ex_change_touch_terrain(change, terrain);
}

static void show(const Easel *easel)
{
    g_auto(ExFrame) frame = ex_frame_start(easel->terrain, easel->stage->camera);

    ex_scene_add_features(&frame);
    ex_renderer_draw(easel->stage->renderer, &frame);
    glFinish();
}

static bool set_up(Easel *easel, const char *scratch, int size, GError **error)
{
    static const char *const grounds[] = {"grass", "dirt"};

    easel->stage = bench_stage_new(scratch, size, error);
    if (!easel->stage)
        return false;

    ExDocument *document = easel->stage->document;
    for (size_t i = 0; i < G_N_ELEMENTS(grounds); i++) {
        easel->inks[i] = EX_NO_INK;
        if (!ex_edit_load_ink(document, BENCH_CHAPTER, &ex_ground_record, grounds[i], &easel->inks[i], error))
            return false;
    }
    easel->terrain = ex_terrain_new(ex_document_get_campaign(document), easel->stage->map);
    g_signal_connect(document, "changed", G_CALLBACK(follow_change), easel->terrain);
    show(easel);
    return true;
}

/* The two inks take turns, so that every dab changes every tile under the brush. */
static void dab(gpointer data)
{
    Easel *easel = data;
    const ExStroke stroke = {.brush = {BRUSH_SIZE}, .ink = easel->inks[easel->n_dabs++ % 2], .density = 100};
    const ExPoint centre = ex_tile_at(easel->stage->camera.centre);

    ex_document_begin(easel->stage->document, "Paint");
    ex_stroke_draw_line(&stroke, easel->stage->document, BENCH_CHAPTER, centre, centre);
    ex_document_end(easel->stage->document);
    show(easel);
}

bool bench_brush(const BenchSetting *setting, GError **error)
{
    g_autoptr(ExHeadless) window = bench_open_window(error);
    g_auto(Easel) small = {0};
    g_auto(Easel) large = {0};
    BenchRunner runners[] = {{dab, &large}, {dab, &small}};

    if (!window || !set_up(&small, setting->scratch, BENCH_SMALL_MAP, error) ||
        !set_up(&large, setting->scratch, BENCH_LARGE_MAP, error))
        return false;
    bench_race(runners, G_N_ELEMENTS(runners), ROUNDS, 1);
    bench_print_row("Brush dab and its frame on 4096", runners[0].median_ms, "the same on 256",
                    runners[1].median_ms, "ms", NO_MORE);
    return true;
}
