#include "render/ground.h"

#include "render/sweep-watch.h"

#include <math.h>

enum {
    N_LEVELS = 14,
    SPARE_CHUNKS = 384, /* kept besides those in view: about 100 MB */
    STAND_IN_LEVELS = 2,
    /* A frame's effort is counted in parts of the baking of a whole chunk. */
    WHOLE_BAKE = 16,
    SOFTWARE_EFFORT = 3 * WHOLE_BAKE,
    HARDWARE_EFFORT = 48 * WHOLE_BAKE,
    STAND_INS_EFFORT = 4 * WHOLE_BAKE,
    SHARP_SWEEP_FRAMES = 2, /* how many frames' effort one may spend to keep a sweep sharp */
    SKETCH_MARGIN = 2,      /* tiles round the view, which filtering may read */
    WAVE_MS = 3600,
};

/* A chunk may be shown this much larger than it was baked. */
#define GREATEST_STRETCH 1.25

typedef struct {
    uint64_t key;
    ExBake bake;    /* its tiles are those that are out of date */
    ExRect painted; /* the tiles that have been baked at all */
    guint64 last_frame;
    guint64 swept_frame; /* the last in which a patch changed it; 0 once it has been baked since */
    GList link;
} Chunk;

/* Part of a chunk, to be drawn. */
typedef struct {
    const Chunk *chunk;
    ExRect tiles;
} Piece;

struct ExGroundCache {
    ExToolbox *toolbox;
    ExBaker *baker;
    ExSweepWatch *sweeps;
    GHashTable *chunks;
    GQueue recent; /* Chunk, the last used first */
    GArray *pieces;
    guint64 frame_number;
    guint64 revision;
    ExOverlays overlays;
    int effort_a_frame;
    int effort_left;
    bool is_cold;     /* this frame began without any chunk */
    bool blurs_sweep; /* this frame cannot afford to bake at its own zoom all that patches have changed */
    int first_left;   /* of the chunks in view, the one for which the effort last ran out */
};

static void chunk_free(gpointer data)
{
    glDeleteTextures(1, &((Chunk *)data)->bake.texture);
    g_free(data);
}

ExGroundCache *ex_ground_cache_new(ExToolbox *toolbox)
{
    ExGroundCache *cache = g_new0(ExGroundCache, 1);

    cache->toolbox = toolbox;
    cache->baker = ex_baker_new(toolbox);
    cache->sweeps = ex_sweep_watch_new();
    cache->chunks = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, chunk_free);
    cache->pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
    cache->effort_a_frame = ex_gl_is_software() ? SOFTWARE_EFFORT : HARDWARE_EFFORT;
    return cache;
}

void ex_ground_cache_free(ExGroundCache *cache)
{
    g_array_unref(cache->pieces);
    g_hash_table_unref(cache->chunks);
    ex_sweep_watch_free(cache->sweeps);
    ex_baker_free(cache->baker);
    g_free(cache);
}

void ex_ground_cache_reset(ExGroundCache *cache, bool pictures_too)
{
    g_hash_table_remove_all(cache->chunks);
    g_queue_init(&cache->recent);
    if (pictures_too)
        ex_baker_reset(cache->baker);
}

static void note_change(ExGroundCache *cache, ExRect changed, bool reshaped, bool swept)
{
    for (GList *link = cache->recent.head; link && !ex_rect_is_empty(changed); link = link->next) {
        Chunk *chunk = link->data;
        const ExChunkPlace place = chunk->bake.place;
        const ExRect reached = ex_rect_intersect(
            ex_rect_grow(changed, ex_chunk_get_reach(place.level, reshaped)), ex_chunk_get_tiles(place));

        chunk->bake.tiles = ex_rect_union(chunk->bake.tiles, reached);
        if (swept && !ex_rect_is_empty(reached))
            chunk->swept_frame = cache->frame_number;
    }
}

static void note_changes(ExGroundCache *cache, const ExFrame *frame)
{
    if (cache->overlays != frame->overlays)
        ex_ground_cache_reset(cache, false);
    cache->overlays = frame->overlays;
    if (cache->recent.length == 0)
        cache->revision = frame->terrain->revision;

    const bool reshaped = ex_terrain_was_reshaped(frame->terrain, cache->revision);
    const bool swept = ex_sweep_watch_look(cache->sweeps, &frame->terrain->stamps);
    while (cache->revision != frame->terrain->revision)
        note_change(cache, ex_terrain_take_next_change(frame->terrain, &cache->revision), reshaped, swept);
}

/* Tells apart the moments at which some animated ground looks different; 0 is the start. */
static uint64_t animation_phase(const ExFrame *frame)
{
    uint64_t phase = 0;

    for (guint i = 0; i <= UINT8_MAX; i++) {
        const ExGround *ground = frame->terrain->grounds[i];

        if (ground && ex_ground_get_frame(ground, frame->time_ms) != 0)
            phase = ex_hash_mix(ex_hash_mix(phase, i), (uint64_t)ex_ground_get_frame(ground, frame->time_ms));
    }
    return phase;
}

static uint64_t key_of(ExChunkPlace place, uint64_t phase)
{
    return ex_hash_mix(phase, (uint64_t)place.level << 48 | (uint64_t)(uint16_t)place.position.y << 16 |
                                  (uint16_t)place.position.x);
}

static const Chunk *find_chunk(const ExGroundCache *cache, ExChunkPlace place, uint64_t phase)
{
    return g_hash_table_lookup(cache->chunks, &(uint64_t){key_of(place, phase)});
}

/* Such a chunk is not fit to be shown: it would have water standing where the sea has parted. */
static bool is_swept(const Chunk *chunk)
{
    return chunk && chunk->swept_frame != 0;
}

static int estimate_effort(ExChunkPlace place, ExRect tiles)
{
    const int64_t span = ex_chunk_get_span(place.level);

    return (int)(1 + (int64_t)tiles.width * tiles.height * (WHOLE_BAKE - 1) / (span * span));
}

static void bake_tiles(ExGroundCache *cache, const ExFrame *frame, Chunk *chunk, ExRect tiles)
{
    const ExRect stale = chunk->bake.tiles;

    cache->effort_left -= estimate_effort(chunk->bake.place, tiles);
    chunk->bake.tiles = tiles;
    ex_baker_bake(cache->baker, frame->terrain, &chunk->bake);
    chunk->bake.tiles = ex_rect_covers(tiles, stale) ? (ExRect){0} : stale;
    chunk->painted = ex_rect_union(chunk->painted, tiles);
}

/* Finds or makes a chunk, and brings it up to date if there is effort left, it is swept or it would show a
 * gap. The stand-ins of a first frame lie mostly out of view, and are baked only as far as it needs them. */
static Chunk *get_chunk(ExGroundCache *cache, const ExFrame *frame, ExChunkPlace place, uint64_t phase)
{
    const uint64_t key = key_of(place, phase);
    Chunk *chunk = g_hash_table_lookup(cache->chunks, &key);

    if (chunk) {
        g_queue_unlink(&cache->recent, &chunk->link);
    } else {
        chunk = g_new(Chunk, 1);
        *chunk = (Chunk){key,
                         {place, ex_chunk_get_tiles(place), ex_gl_texture_new(), frame->overlays},
                         .link.data = chunk};
        ex_gl_texture_fill(EX_CHUNK_TEXTURE, EX_CHUNK_TEXTURE, NULL);
        g_hash_table_insert(cache->chunks, &chunk->key, chunk);
    }
    g_queue_push_head_link(&cache->recent, &chunk->link);
    chunk->last_frame = cache->frame_number;

    const ExRect on_map =
        ex_rect_grow(ex_map_get_extent(frame->terrain->map), ex_chunk_get_reach(place.level, true));
    chunk->bake.tiles = ex_rect_intersect(chunk->bake.tiles, on_map);
    chunk->bake.time_ms = phase != 0 ? frame->time_ms : 0;

    const bool is_due = cache->effort_left > 0 || is_swept(chunk);
    chunk->swept_frame = 0;
    if (ex_rect_is_empty(chunk->bake.tiles))
        return chunk;

    const ExRect seen = ex_rect_intersect(chunk->bake.tiles,
                                          ex_rect_grow(ex_camera_get_tiles(&frame->camera), SKETCH_MARGIN));
    const bool has_gap = !ex_rect_is_empty(seen) && !ex_rect_covers(chunk->painted, seen);
    if (is_due)
        bake_tiles(cache, frame, chunk, chunk->bake.tiles);
    else if (has_gap)
        bake_tiles(cache, frame, chunk, cache->is_cold ? seen : chunk->bake.tiles);
    return chunk;
}

static void add_piece(ExGroundCache *cache, const Chunk *chunk, ExRect tiles)
{
    g_array_append_vals(cache->pieces,
                        &(Piece){chunk, ex_rect_intersect(tiles, ex_chunk_get_tiles(chunk->bake.place))}, 1);
}

static ExChunkPlace ancestor_of(ExChunkPlace place, int generations)
{
    return (ExChunkPlace){place.level + generations,
                          {ex_floor_divide(place.position.x, 1 << generations),
                           ex_floor_divide(place.position.y, 1 << generations)}};
}

/* Covers a chunk that there is no time to bake: with its children or its parent, left from another
 * zoom, or else with a coarse ancestor, which serves many neighbours too. A sweep draws the eye, and gets
 * nothing coarser than the parent. */
static void add_stand_in(ExGroundCache *cache, const ExFrame *frame, ExChunkPlace place, ExRect tiles)
{
    ExChunkPlace children[4];
    bool in_sweep = is_swept(find_chunk(cache, place, 0));
    bool has_children = place.level > 0 && !in_sweep;

    for (int i = 0; i < 4 && has_children; i++) {
        children[i] =
            (ExChunkPlace){place.level - 1, {place.position.x * 2 + i % 2, place.position.y * 2 + i / 2}};

        const Chunk *child = find_chunk(cache, children[i], 0);
        in_sweep = is_swept(child);
        has_children = child && !in_sweep;
    }
    for (int i = 0; i < 4 && has_children; i++)
        add_piece(cache, get_chunk(cache, frame, children[i], 0), tiles);
    if (!has_children) {
        const int generations = in_sweep || find_chunk(cache, ancestor_of(place, 1), 0) ? 1 : STAND_IN_LEVELS;

        add_piece(cache, get_chunk(cache, frame, ancestor_of(place, generations), 0), tiles);
    }
}

static int choose_level(const ExCamera *camera)
{
    const double tile_pixels = ex_camera_get_density(camera) * EX_TILE_PIXELS;
    int level = 0;

    while (level < N_LEVELS - 1 &&
           GREATEST_STRETCH * EX_CHUNK_PIXELS / ex_chunk_get_span(level + 1) >= tile_pixels)
        level++;
    return level;
}

static void evict(ExGroundCache *cache)
{
    while (cache->recent.length > cache->pieces->len + SPARE_CHUNKS &&
           ((Chunk *)g_queue_peek_tail(&cache->recent))->last_frame != cache->frame_number)
        g_hash_table_remove(cache->chunks, &((Chunk *)g_queue_pop_tail_link(&cache->recent)->data)->key);
}

static bool can_afford_sweep(const ExGroundCache *cache, ExRect chunks, int level)
{
    int effort = 0;

    EX_FOREACH_TILE (position, chunks) {
        const Chunk *chunk = find_chunk(cache, (ExChunkPlace){level, position}, 0);

        if (is_swept(chunk))
            effort += estimate_effort(chunk->bake.place, chunk->bake.tiles);
    }
    return effort <= SHARP_SWEEP_FRAMES * cache->effort_a_frame;
}

/* The front of a blurred sweep will have changed again by the next frame, so the effort goes to what it has
 * left behind. @chunk is NULL for one that has yet to be made. */
static bool must_wait(const ExGroundCache *cache, const Chunk *chunk)
{
    if (is_swept(chunk))
        return cache->blurs_sweep && (cache->effort_left <= 0 || chunk->swept_frame == cache->frame_number);
    return !chunk && cache->effort_left <= 0;
}

/* Returns false if what it has added is out of date, or stands in for the chunk. */
static bool add_chunk(ExGroundCache *cache, const ExFrame *frame, ExChunkPlace place, uint64_t phase)
{
    const ExRect tiles = ex_rect_intersect(ex_chunk_get_tiles(place), ex_frame_get_area(frame));

    if (must_wait(cache, find_chunk(cache, place, 0))) {
        add_stand_in(cache, frame, place, tiles);
        return false;
    }

    const Chunk *chunk = get_chunk(cache, frame, place, 0);
    if (chunk->bake.is_animated && !must_wait(cache, find_chunk(cache, place, phase)))
        chunk = get_chunk(cache, frame, place, phase);
    add_piece(cache, chunk, tiles);
    return ex_rect_is_empty(chunk->bake.tiles);
}

bool ex_ground_cache_prepare(ExGroundCache *cache, const ExFrame *frame)
{
    const ExRect visible = ex_rect_intersect(ex_camera_get_tiles(&frame->camera), ex_frame_get_area(frame));
    const int level = choose_level(&frame->camera);
    const int span = ex_chunk_get_span(level);
    const uint64_t phase = animation_phase(frame);
    const ExRect chunks =
        ex_rect_between((ExPoint){ex_floor_divide(visible.x, span), ex_floor_divide(visible.y, span)},
                        (ExPoint){ex_floor_divide(visible.x + visible.width - 1, span),
                                  ex_floor_divide(visible.y + visible.height - 1, span)});
    bool complete = true;

    cache->frame_number++;
    note_changes(cache, frame);
    g_array_set_size(cache->pieces, 0);
    cache->effort_left = frame->hurried ? cache->effort_a_frame : INT_MAX;
    cache->is_cold = cache->recent.length == 0;
    if (cache->is_cold)
        cache->effort_left -= STAND_INS_EFFORT;
    if (ex_rect_is_empty(visible))
        return true;
    cache->blurs_sweep = frame->hurried && !can_afford_sweep(cache, chunks, level);

    /* It goes on where it left off, so that a large brush does not starve the last rows. */
    const int count = chunks.width * chunks.height;
    const int first = cache->first_left;
    for (int i = 0; i < count; i++) {
        const int index = (first + i) % count;
        const ExChunkPlace place = {level,
                                    {chunks.x + index % chunks.width, chunks.y + index / chunks.width}};

        if (!add_chunk(cache, frame, place, phase) && complete) {
            cache->first_left = index;
            complete = false;
        }
    }
    evict(cache);
    return complete;
}

static void set_up_waves(GLuint program, const ExFrame *frame, ExChunkPlace place)
{
    const float tiles = (float)ex_chunk_get_span(place.level) * EX_CHUNK_TEXTURE / EX_CHUNK_PIXELS;
    const float gutter = tiles * EX_CHUNK_GUTTER / EX_CHUNK_TEXTURE;
    const ExPoint origin = ex_chunk_get_pattern_origin(place);

    glUniform4f(glGetUniformLocation(program, "tile_map"), tiles, tiles, (float)origin.x - gutter,
                (float)origin.y - gutter);
    glUniform1f(glGetUniformLocation(program, "phase"), (float)(frame->time_ms % WAVE_MS) / WAVE_MS);
}

static float texture_coordinate(int tile, int first_tile, int span)
{
    return (EX_CHUNK_GUTTER + (float)(tile - first_tile) * EX_CHUNK_PIXELS / (float)span) / EX_CHUNK_TEXTURE;
}

static void add_tiles(ExGroundCache *cache, const ExCamera *camera, const ExBake *bake, ExRect tiles)
{
    const ExRect chunk = ex_chunk_get_tiles(bake->place);
    const ExPoint first = {tiles.x, tiles.y};
    const ExPoint end = {first.x + tiles.width, first.y + tiles.height};
    const ExVector from = ex_camera_to_device(camera, ex_tile_get_corner(first));
    const ExVector to = ex_camera_to_device(camera, ex_tile_get_corner(end));

    if (!ex_rect_is_empty(tiles))
        ex_batch_add_box(cache->toolbox->batch,
                         (ExBox){(float)from.x, (float)from.y, (float)to.x, (float)to.y},
                         (ExBox){texture_coordinate(first.x, chunk.x, chunk.width),
                                 texture_coordinate(first.y, chunk.y, chunk.height),
                                 texture_coordinate(end.x, chunk.x, chunk.width),
                                 texture_coordinate(end.y, chunk.y, chunk.height)},
                         EX_OPAQUE_WHITE);
}

static void bind_chunk(const ExCamera *camera, const ExBake *bake)
{
    const double pixels =
        ex_camera_get_density(camera) * EX_TILE_PIXELS * ex_chunk_get_span(bake->place.level);

    glBindTexture(GL_TEXTURE_2D, bake->texture);
    ex_gl_texture_set_filter(pixels == EX_CHUNK_PIXELS ? GL_NEAREST : GL_LINEAR);
}

/* Waves cost twice as much as still ground, so they are drawn only where there is water. */
static ExRect find_waves(const ExFrame *frame, const Piece *piece)
{
    const ExRect wet = ex_rect_intersect(piece->tiles, piece->chunk->bake.water);
    const bool water_moves = frame->time_ms != 0 && !ex_camera_is_far(&frame->camera);

    return water_moves && !ex_rect_is_empty(wet) ? wet : (ExRect){piece->tiles.x, piece->tiles.y};
}

static void draw_still_part(ExGroundCache *cache, const ExFrame *frame, const Piece *piece)
{
    const ExRect all = piece->tiles;
    const ExRect wet = find_waves(frame, piece);
    const ExPoint after = {wet.x + wet.width, wet.y + wet.height};
    const ExRect sides[] = {
        {all.x, all.y, all.width, wet.y - all.y},
        {all.x, wet.y, wet.x - all.x, wet.height},
        {after.x, wet.y, all.x + all.width - after.x, wet.height},
        {all.x, after.y, all.width, all.y + all.height - after.y},
    };

    bind_chunk(&frame->camera, &piece->chunk->bake);
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        add_tiles(cache, &frame->camera, &piece->chunk->bake, sides[i]);
    ex_batch_flush(cache->toolbox->batch);
}

static void draw_waves(ExGroundCache *cache, const ExFrame *frame, const Piece *piece)
{
    const ExBake *bake = &piece->chunk->bake;
    const ExRect wet = find_waves(frame, piece);

    if (ex_rect_is_empty(wet))
        return;
    set_up_waves(ex_toolbox_use(cache->toolbox, EX_PAINT_WAVES), frame, bake->place);
    bind_chunk(&frame->camera, bake);
    add_tiles(cache, &frame->camera, bake, wet);
    ex_batch_flush(cache->toolbox->batch);
}

void ex_ground_cache_draw(ExGroundCache *cache, const ExFrame *frame)
{
    ex_toolbox_use(cache->toolbox, EX_PAINT_OPAQUE);
    for (guint i = 0; i < cache->pieces->len; i++)
        draw_still_part(cache, frame, &g_array_index(cache->pieces, Piece, i));
    for (guint i = 0; i < cache->pieces->len; i++)
        draw_waves(cache, frame, &g_array_index(cache->pieces, Piece, i));
}
