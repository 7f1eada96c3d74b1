#include "render/sweep-watch.h"

/* A patch as it was last seen. */
typedef struct {
    ExRect bounds, cover;
} Sighting;

struct ExSweepWatch {
    GArray *sightings;
};

ExSweepWatch *ex_sweep_watch_new(void)
{
    ExSweepWatch *watch = g_new0(ExSweepWatch, 1);

    watch->sightings = g_array_new(FALSE, TRUE, sizeof(Sighting));
    return watch;
}

void ex_sweep_watch_free(ExSweepWatch *watch)
{
    g_array_unref(watch->sightings);
    g_free(watch);
}

static bool is_same(ExRect a, ExRect b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

bool ex_sweep_watch_look(ExSweepWatch *watch, const ExStamps *stamps)
{
    bool has_swept = false;

    g_array_set_size(watch->sightings, stamps->patches->len);
    for (guint i = 0; i < stamps->patches->len; i++) {
        const ExLaidPatch *laid = ex_stamps_get_patch(stamps, i);
        Sighting *last = &g_array_index(watch->sightings, Sighting, i);

        /* Painting a patch may change its cover too, but only with its bounds. */
        has_swept |= is_same(last->bounds, laid->bounds) && !is_same(last->cover, laid->cover);
        *last = (Sighting){laid->bounds, laid->cover};
    }
    return has_swept;
}
