#include "render/baker.h"

#include "content/picture.h"
#include "nav/passage.h"
#include "render/relief.h"

#include <math.h>

enum {
    LEAST_PIXELS_FOR_PICTURES = 8, /* to a tile; below it, a tile is one colour */
    PIXELS_TO_A_TEXEL = 4,
    MOST_TEXELS = 8,
    PATTERN_REPEAT = 16,
    CONTOUR_STEP = 4,
    SURFACE_REACH = 3, /* samples: as far as ground spills, or a tint fades */
    SHIFT_STEPS = 8,   /* to a tile: whole pixels at every level that uses pictures */
};

enum {
    SHADE_WATER = 1 << 0,
    SHADE_CLIFFS = 1 << 1,
    SHADE_TINTS = 1 << 2,
    SHADE_CONTOURS = 1 << 3,
    N_SHADERS = 1 << 4
};

#define BLOCKED_COLOR UINT32_C(0xe01b2466)
#define BLOCKED_EDGE_COLOR UINT32_C(0xe01b24ee)

struct ExBaker {
    ExToolbox *toolbox;
    GHashTable *pictures; /* from the hash of an ExGround to its texture, 0 if it has none */
    GLuint framebuffer;
    GLuint albedo; /* as large as a chunk */
    GLuint colors; /* a texel for each sample */
    GLuint fields[EX_N_RELIEF_FIELDS];
    GLuint shaders[N_SHADERS];
};

/* One bake's geometry. */
typedef struct {
    ExBaker *baker;
    const ExTerrain *terrain;
    ExBake *bake;
    ExPoint corner; /* the chunk's first tile */
    float pixels;   /* to a tile */
    int stride;     /* tiles to a sample */
    ExRect samples;
} Job;

static int stride_of(int level)
{
    return MAX(ex_chunk_get_span(level) / EX_CHUNK_PIXELS, 1);
}

int ex_chunk_get_reach(int level, bool of_elevation)
{
    return (of_elevation ? EX_RELIEF_REACH + 1 : SURFACE_REACH) * stride_of(level);
}

ExPoint ex_chunk_get_pattern_origin(ExChunkPlace place)
{
    const ExRect tiles = ex_chunk_get_tiles(place);

    return (ExPoint){tiles.x % PATTERN_REPEAT, tiles.y % PATTERN_REPEAT};
}

static void delete_texture(gpointer texture)
{
    glDeleteTextures(1, &(GLuint){GPOINTER_TO_UINT(texture)});
}

ExBaker *ex_baker_new(ExToolbox *toolbox)
{
    ExBaker *baker = g_new0(ExBaker, 1);

    baker->toolbox = toolbox;
    baker->pictures = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, delete_texture);
    glGenFramebuffers(1, &baker->framebuffer);
    baker->albedo = ex_gl_texture_new();
    ex_gl_texture_fill(EX_CHUNK_TEXTURE, EX_CHUNK_TEXTURE, NULL);
    ex_gl_texture_set_filter(GL_NEAREST);
    baker->colors = ex_gl_texture_new();
    for (int i = 0; i < EX_N_RELIEF_FIELDS; i++)
        baker->fields[i] = ex_gl_texture_new();
    return baker;
}

void ex_baker_free(ExBaker *baker)
{
    for (int i = 0; i < N_SHADERS; i++)
        glDeleteProgram(baker->shaders[i]);
    glDeleteTextures(EX_N_RELIEF_FIELDS, baker->fields);
    glDeleteTextures(1, &baker->colors);
    glDeleteTextures(1, &baker->albedo);
    glDeleteFramebuffers(1, &baker->framebuffer);
    g_hash_table_unref(baker->pictures);
    g_free(baker);
}

void ex_baker_reset(ExBaker *baker)
{
    g_hash_table_remove_all(baker->pictures);
}

/* Replaces @pixels by a picture of @half their @size, each of whose pixels is the mean of four. */
static void halve(uint8_t *pixels, ExPoint size, ExPoint half)
{
    const size_t stride = (size_t)size.x * 4;
    const size_t right = size.x > 1 ? 4 : 0;
    const size_t down = size.y > 1 ? stride : 0;
    uint8_t *out = pixels;

    for (int y = 0; y < half.y; y++) {
        for (int x = 0; x < half.x; x++) {
            const uint8_t *in =
                pixels + (size_t)(y * size.y / half.y) * stride + (size_t)(x * size.x / half.x) * 4;

            for (const uint8_t *end = in + 4; in < end; in++)
                *out++ = (uint8_t)((in[0] + in[right] + in[down] + in[down + right] + 2) / 4);
        }
    }
}

/* Spoils @pixels. In software, glGenerateMipmap() compiles shaders for a tenth of a second on every launch.
 */
static void fill_mipmaps(uint8_t *pixels, ExPoint size)
{
    for (int level = 1; size.x > 1 || size.y > 1; level++) {
        const ExPoint half = {MAX(size.x / 2, 1), MAX(size.y / 2, 1)};

        halve(pixels, size, half);
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, half.x, half.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        size = half;
    }
}

static void premultiply(uint8_t *pixels, size_t length)
{
    for (uint8_t *pixel = pixels; pixel < pixels + length; pixel += 4) {
        for (int c = 0; c < 3 && pixel[3] != UINT8_MAX; c++)
            pixel[c] = (uint8_t)(pixel[c] * pixel[3] / UINT8_MAX);
    }
}

static GLuint load_picture(const ExCampaign *campaign, const ExGround *ground)
{
    g_autoptr(GdkPixbuf) sheet =
        ex_picture_load_sheet(campaign, ground->picture, ground->variations, ground->frames, NULL);

    if (!sheet)
        return 0;

    guint length = 0;
    uint8_t *pixels = gdk_pixbuf_get_pixels_with_length(sheet, &length);
    const GLuint texture = ex_gl_texture_new();
    premultiply(pixels, length);
    ex_gl_texture_fill(gdk_pixbuf_get_width(sheet), gdk_pixbuf_get_height(sheet), pixels);
    fill_mipmaps(pixels, (ExPoint){gdk_pixbuf_get_width(sheet), gdk_pixbuf_get_height(sheet)});
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
    return texture;
}

static GLuint get_picture(const Job *job, const ExGround *ground)
{
    GHashTable *pictures = job->baker->pictures;

    if (!ground || !ground->picture)
        return 0;

    /* A play test has its own copy of the type, at an address that another may have had. */
    const uint64_t key = ex_record_hash(&ex_ground_record, ground, 0);
    if (!g_hash_table_contains(pictures, &key))
        g_hash_table_insert(pictures, g_memdup2(&key, sizeof key),
                            GUINT_TO_POINTER(load_picture(job->terrain->campaign, ground)));
    return GPOINTER_TO_UINT(g_hash_table_lookup(pictures, &key));
}

/* Where some tiles, grown by @border tiles, fall in the chunk's texture. */
static ExBox place_tiles(const Job *job, ExRect tiles, float border)
{
    const float left = (float)(tiles.x - job->corner.x);
    const float top = (float)(tiles.y - job->corner.y);

    return (ExBox){
        EX_CHUNK_GUTTER + (left - border) * job->pixels,
        EX_CHUNK_GUTTER + (top - border) * job->pixels,
        EX_CHUNK_GUTTER + (left + (float)tiles.width + border) * job->pixels,
        EX_CHUNK_GUTTER + (top + (float)tiles.height + border) * job->pixels,
    };
}

static void draw_into(const Job *job, GLuint texture)
{
    ex_batch_flush(job->baker->toolbox->batch);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
}

static ExTile tile_at(const Job *job, ExPoint at)
{
    return ex_terrain_get_tile(job->terrain, ex_map_clamp(job->terrain->map, at));
}

/* The tiles whose cells can reach the job's pixels. */
static ExRect cells_in_reach(const Job *job)
{
    return ex_rect_grow(job->samples, 1);
}

static void add_cell(const Job *job, const ExGround *ground, ExPoint at, ExPoint shift)
{
    const float columns = (float)ground->variations;
    const float rows = (float)ground->frames;
    const float column = (float)(tile_at(job, at).variation % ground->variations);
    const float row = (float)ex_ground_get_frame(ground, job->bake->time_ms);
    const ExBox place = place_tiles(job, ex_rect_of_point(at), 0.5F);
    const float east = (float)shift.x * job->pixels / SHIFT_STEPS;
    const float south = (float)shift.y * job->pixels / SHIFT_STEPS;

    ex_batch_add_box(job->baker->toolbox->batch,
                     (ExBox){place.left + east, place.top + south, place.right + east, place.bottom + south},
                     (ExBox){column / columns, row / rows, (column + 1) / columns, (row + 1) / rows},
                     EX_OPAQUE_WHITE);
}

/* A patch spills a little onto the tiles beside it: into each inside corner, which turns a staircase
 * into a slope, and unevenly along each straight edge. */
static void add_spill(const Job *job, uint8_t index, ExPoint at)
{
    const ExGround *ground = job->terrain->grounds[index];
    const ExGround *under = job->terrain->grounds[tile_at(job, at).ground];
    ExPoint towards = {0};
    int sides = 0;

    for (int way = 0; way < EX_WAYS; way += 2) {
        if (tile_at(job, ex_point_step(at, way)).ground == index) {
            towards = ex_point_step(towards, way);
            sides++;
        }
    }
    if (sides == 0 || sides > 2 || ex_point_equal(towards, (ExPoint){0}) || !under || under->crisp ||
        under->priority >= ground->priority)
        return;

    /* The tip of a patch stays as it is, or a single tile would grow into a cross. */
    if (sides == 1 &&
        tile_at(job, (ExPoint){at.x + towards.x + towards.y, at.y + towards.y + towards.x}).ground != index &&
        tile_at(job, (ExPoint){at.x + towards.x - towards.y, at.y + towards.y - towards.x}).ground != index)
        return;

    const uint32_t luck = ex_hash_tile(index, at.x, at.y) % 3 + ex_hash_tile(index, at.x >> 1, at.y >> 1) % 3;
    const int steps = sides == 2 ? SHIFT_STEPS * 5 / 8 : SHIFT_STEPS - (int)luck;
    add_cell(job, ground, at, (ExPoint){towards.x * steps, towards.y * steps});
}

static void draw_ground_type(const Job *job, uint8_t index)
{
    const ExGround *ground = job->terrain->grounds[index];
    const ExRect cells = cells_in_reach(job);
    ExToolbox *toolbox = job->baker->toolbox;

    ex_batch_flush(toolbox->batch);
    const GLuint picture = get_picture(job, ground);
    ex_toolbox_use(toolbox, picture ? EX_PAINT_PICTURE : EX_PAINT_COLOR);
    glBindTexture(GL_TEXTURE_2D, picture);
    job->bake->is_animated |= picture && ground->frames > 1;

    EX_FOREACH_TILE (at, cells) {
        const bool here = tile_at(job, at).ground == index;

        if (here && picture)
            add_cell(job, ground, at, (ExPoint){0});
        else if (here)
            ex_batch_add_box(
                toolbox->batch, place_tiles(job, ex_rect_of_point(at), 0), (ExBox){0},
                ex_rgba(ex_terrain_get_color(job->terrain, ex_map_clamp(job->terrain->map, at), false),
                        UINT8_MAX));
        else if (picture && !ground->crisp)
            add_spill(job, index, at);
    }
}

static int compare_priorities(gconstpointer a, gconstpointer b, gpointer terrain)
{
    const ExGround *first = ((const ExTerrain *)terrain)->grounds[*(const uint8_t *)a];
    const ExGround *second = ((const ExTerrain *)terrain)->grounds[*(const uint8_t *)b];

    return (first ? first->priority : 0) - (second ? second->priority : 0);
}

static void draw_tiles(const Job *job)
{
    const ExRect sources = ex_rect_grow(cells_in_reach(job), 1);
    bool present[UINT8_MAX + 1] = {false};
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(uint8_t));

    EX_FOREACH_TILE (at, sources)
        present[tile_at(job, at).ground] = true;
    for (int i = 0; i <= UINT8_MAX; i++) {
        if (present[i])
            g_array_append_vals(order, &(uint8_t){i}, 1);
    }
    g_array_sort_with_data(order, compare_priorities, (gpointer)job->terrain);

    draw_into(job, job->baker->albedo);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    for (guint i = 0; i < order->len; i++)
        draw_ground_type(job, g_array_index(order, uint8_t, i));
}

static void upload_colors(const Job *job)
{
    g_autofree uint32_t *pixels = g_new(uint32_t, job->samples.width * job->samples.height);
    uint32_t *out = pixels;

    EX_FOREACH_TILE (sample, job->samples) {
        const ExPoint at = ex_relief_get_sample_tile(job->terrain, sample, job->stride);
        const uint32_t color = ex_rgba(ex_terrain_get_color(job->terrain, at, true), UINT8_MAX);

        *out++ = GUINT32_TO_BE(color);
    }
    glBindTexture(GL_TEXTURE_2D, job->baker->colors);
    ex_gl_texture_fill(job->samples.width, job->samples.height, pixels);
}

static GLuint use_shader(ExBaker *baker, guint parts)
{
    if (!baker->shaders[parts]) {
        g_autofree char *defines = g_strconcat(parts & SHADE_WATER ? "#define WATER\n" : "",
                                               parts & SHADE_CLIFFS ? "#define CLIFFS\n" : "",
                                               parts & SHADE_TINTS ? "#define TINTS\n" : "",
                                               parts & SHADE_CONTOURS ? "#define CONTOURS\n" : "", NULL);

        baker->shaders[parts] = ex_gl_program_new("ground.frag", defines);
    }
    glUseProgram(baker->shaders[parts]);
    glDisable(GL_BLEND);
    return baker->shaders[parts];
}

/* Tells a shader how to look up a texture that covers the job's samples. */
static void map_samples(const Job *job, GLuint shader, const char *name)
{
    const float width = (float)(job->samples.width * job->stride);
    const float height = (float)(job->samples.height * job->stride);

    glUniform4f(glGetUniformLocation(shader, name), 1 / width, 1 / height,
                (float)(job->corner.x - job->samples.x * job->stride) / width,
                (float)(job->corner.y - job->samples.y * job->stride) / height);
}

/* A smoothed shore reaches into the samples beside a wet one. */
static void note_water(const Job *job)
{
    EX_FOREACH_TILE (sample, job->samples) {
        const ExRect near = ex_rect_grow(ex_rect_of_point(sample), 1);
        const int stride = job->stride;

        if (tile_at(job, ex_relief_get_sample_tile(job->terrain, sample, stride)).elevation < 0)
            job->bake->water =
                ex_rect_union(job->bake->water, (ExRect){near.x * stride, near.y * stride,
                                                         near.width * stride, near.height * stride});
    }
}

static void shade(const Job *job, bool from_pictures)
{
    static const char *const samplers[EX_N_RELIEF_FIELDS] = {"relief", "cliffs", "tints"};
    ExBaker *baker = job->baker;
    const int texels =
        CLAMP((int)job->pixels / PIXELS_TO_A_TEXEL, job->pixels >= PIXELS_TO_A_TEXEL ? 2 : 1, MOST_TEXELS);
    g_autoptr(ExRelief) relief = ex_relief_new(job->terrain, job->samples, job->stride, texels);
    const ExPoint origin = ex_chunk_get_pattern_origin(job->bake->place);
    const float before = -EX_CHUNK_GUTTER / job->pixels;
    const float after = (EX_CHUNK_PIXELS + EX_CHUNK_GUTTER) / job->pixels;

    draw_into(job, job->bake->texture);
    if (relief->has_water)
        note_water(job);
    const GLuint shader = use_shader(
        baker, (relief->has_water ? SHADE_WATER : 0) | (relief->fields[EX_RELIEF_CLIFFS] ? SHADE_CLIFFS : 0) |
                   (relief->fields[EX_RELIEF_TINTS] ? SHADE_TINTS : 0) |
                   (job->bake->overlays & EX_OVERLAY_CONTOURS ? SHADE_CONTOURS : 0));
    for (int i = 0; i < EX_N_RELIEF_FIELDS; i++) {
        if (!relief->fields[i])
            continue;
        glBindTexture(GL_TEXTURE_2D, baker->fields[i]);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA16F, relief->width, relief->height, 0, GL_RGBA, GL_FLOAT,
                     relief->fields[i]);
        ex_gl_bind_sampler(shader, samplers[i], 2 + i, baker->fields[i]);
    }
    ex_gl_bind_sampler(shader, "noise", 1, baker->toolbox->noise);
    ex_gl_bind_sampler(shader, "albedo", 0, from_pictures ? baker->albedo : baker->colors);

    map_samples(job, shader, "field_map");
    if (from_pictures)
        glUniform4f(glGetUniformLocation(shader, "albedo_map"), job->pixels / EX_CHUNK_TEXTURE,
                    job->pixels / EX_CHUNK_TEXTURE, (float)EX_CHUNK_GUTTER / EX_CHUNK_TEXTURE,
                    (float)EX_CHUNK_GUTTER / EX_CHUNK_TEXTURE);
    else
        map_samples(job, shader, "albedo_map");
    glUniform2f(glGetUniformLocation(shader, "origin"), (float)origin.x, (float)origin.y);
    glUniform1f(glGetUniformLocation(shader, "pixel_size"), 1 / job->pixels);
    glUniform1f(glGetUniformLocation(shader, "contour_step"), CONTOUR_STEP);
    ex_batch_add_box(baker->toolbox->batch, (ExBox){0, 0, EX_CHUNK_TEXTURE, EX_CHUNK_TEXTURE},
                     (ExBox){before, before, after, after}, EX_OPAQUE_WHITE);
}

/* Marks the tiles and the edges that stop someone who cannot swim or climb a cliff. */
static void draw_passability(const Job *job)
{
    const ExMobility walker = {.step = (uint8_t)job->terrain->campaign->manifest->rules.cliff_step};
    const float line = MAX(job->pixels / EX_TILE_PIXELS * 1.5F, 0.5F);
    ExBatch *batch = job->baker->toolbox->batch;

    ex_toolbox_use(job->baker->toolbox, EX_PAINT_COLOR);
    EX_FOREACH_TILE (sample, job->samples) {
        const ExPoint at = ex_relief_get_sample_tile(job->terrain, sample, job->stride);
        const ExBox box = place_tiles(
            job, (ExRect){sample.x * job->stride, sample.y * job->stride, job->stride, job->stride}, 0);
        const ExPoint east = {at.x + 1, at.y};
        const ExPoint south = {at.x, at.y + 1};

        if (!ex_can_stand(job->terrain, walker, at)) {
            ex_batch_add_box(batch, box, (ExBox){0}, BLOCKED_COLOR);
            continue;
        }
        if (ex_can_stand(job->terrain, walker, east) && !ex_can_cross(job->terrain, walker, at, east))
            ex_batch_add_box(batch,
                             (ExBox){box.right - line, box.top - line, box.right + line, box.bottom + line},
                             (ExBox){0}, BLOCKED_EDGE_COLOR);
        if (ex_can_stand(job->terrain, walker, south) && !ex_can_cross(job->terrain, walker, at, south))
            ex_batch_add_box(batch,
                             (ExBox){box.left - line, box.bottom - line, box.right + line, box.bottom + line},
                             (ExBox){0}, BLOCKED_EDGE_COLOR);
    }
}

static void confine_drawing(const Job *job)
{
    const ExBox box = place_tiles(job, job->bake->tiles, 0);
    const int left = (int)floorf(box.left) - EX_CHUNK_GUTTER;
    const int top = (int)floorf(box.top) - EX_CHUNK_GUTTER;

    glScissor(left, top, (int)ceilf(box.right) + EX_CHUNK_GUTTER - left,
              (int)ceilf(box.bottom) + EX_CHUNK_GUTTER - top);
    glEnable(GL_SCISSOR_TEST);
}

void ex_baker_bake(ExBaker *baker, const ExTerrain *terrain, ExBake *bake)
{
    const ExRect chunk = ex_chunk_get_tiles(bake->place);
    const int stride = stride_of(bake->place.level);
    const ExPoint first = {ex_floor_divide(bake->tiles.x, stride), ex_floor_divide(bake->tiles.y, stride)};
    const ExPoint last = {ex_floor_divide(bake->tiles.x + bake->tiles.width - 1, stride),
                          ex_floor_divide(bake->tiles.y + bake->tiles.height - 1, stride)};
    const Job job = {baker,
                     terrain,
                     bake,
                     {chunk.x, chunk.y},
                     (float)EX_CHUNK_PIXELS / (float)chunk.width,
                     stride,
                     ex_rect_grow(ex_rect_between(first, last), 1)};
    const bool from_pictures = job.pixels >= LEAST_PIXELS_FOR_PICTURES;

    glBindFramebuffer(GL_FRAMEBUFFER, baker->framebuffer);
    ex_batch_begin(baker->toolbox->batch, EX_CHUNK_TEXTURE, EX_CHUNK_TEXTURE, false);
    confine_drawing(&job);
    if (from_pictures)
        draw_tiles(&job);
    else
        upload_colors(&job);
    shade(&job, from_pictures);
    if (bake->overlays & EX_OVERLAY_PASSABILITY)
        draw_passability(&job);
    ex_batch_flush(baker->toolbox->batch);
    glDisable(GL_SCISSOR_TEST);
}
