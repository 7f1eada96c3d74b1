#include "effects.h"

#include "flames.h"
#include "folder.h"
#include "vapours.h"

typedef struct {
    const char *id;
    Picture *(*paint)(float phase);
    int frames;
    int frame_ms;
} Effect;

static Picture *paint_falling_rock(float phase)
{
    static const Finish stone = {.outline = 0.5f, .occlusion_reach = 3};
    const Material granite = {.colour = 0x7d5840, .mottle = 0xb08a66, .mottle_size = {6, 6, 3}};
    const Transform tumbled = transform_pitch(transform_at(vector(0, 0, 10)), FULL_TURN * phase);
    g_autoptr(Model) model = model_new();
    Part *rock = model_add_in(model, tumbled, granite, shape_ellipsoid(vector_all(0), vector(14, 12, 12)));

    for (int flake = 0; flake < 14; flake++)
        part_carve(rock, shape_beyond(vector_towards(flake * GOLDEN_ANGLE, asinf((flake - 6.5f) / 7)),
                                      8 + flake % 3));
    part_roughen(rock, 0.6f, vector_all(3.5f));
    return render_sprite(model, &stone);
}

static const Effect effects[] = {
    {"campfire", paint_campfire, 12, 70},
    {"smoke", paint_smoke, 16, 80},
    {"dust", paint_dust, 16, 70},
    {"falling_rock", paint_falling_rock, 8, 80},
    {"insect_swarm", paint_insect_swarm, 16, 55},
    {"pillar_of_cloud", paint_pillar_of_cloud, 20, 90},
    {"pillar_of_fire", paint_pillar_of_fire, 16, 70},
    {0},
};

gboolean effects_include(const char *name)
{
    const Effect *effect = effects;

    while (effect->id != NULL && !g_str_equal(name, effect->id))
        effect++;
    return effect->id != NULL;
}

static gboolean draw(const Effect *effect, const char *path, GError **error)
{
    g_autoptr(GPtrArray) frames = g_ptr_array_new_with_free_func((GDestroyNotify)picture_free);
    Area cell = {0};

    g_print("Drawing effect %s\n", effect->id);
    for (int frame = 0; frame < effect->frames; frame++) {
        Picture *picture = effect->paint((float)frame / effect->frames);

        g_ptr_array_add(frames, picture);
        cell = area_union(cell, picture_visible_area(picture));
    }

    /* Its size and its anchor are even, so that it halves cleanly. */
    g_autoptr(Picture) grid = picture_new_grid(
        frames, effect->frames,
        (Area){cell.left & ~1, cell.top & ~1, (cell.right + 1) & ~1, (cell.bottom + 1) & ~1});
    return picture_save(grid, PICTURE_COLOURS, path, error);
}

gboolean effects_write(const char *library, const char *const *names, GError **error)
{
    g_autoptr(GString) json = g_string_new("{\n  \"format\": 1,\n  \"sprites\": [");

    for (const Effect *effect = effects; effect->id != NULL; effect++) {
        g_autofree char *name = g_strdup_printf("art/effects/%s.png", effect->id);
        g_autofree char *path = g_build_filename(library, name, NULL);
        const gboolean is_wanted = names[0] == NULL || g_strv_contains(names, effect->id) ||
                                   !g_file_test(path, G_FILE_TEST_IS_REGULAR);
        Anchor anchor;

        if ((is_wanted && !draw(effect, path, error)) || !picture_read_anchor(path, &anchor, error))
            return FALSE;
        g_string_append_printf(
            json,
            "%s\n    {\"id\": \"%s\", \"picture\": \"%s\", \"scale\": %d, \"anchor\": [%d, %d], "
            "\"frames\": %d, \"frame_ms\": %d}",
            effect == effects ? "" : ",", effect->id, name, ART_SCALE, anchor.x, anchor.y, effect->frames,
            effect->frame_ms);
    }
    g_string_append(json, "\n  ]\n}\n");

    g_autofree char *path = g_build_filename(library, "types", "effects.json", NULL);
    return folder_make_for(path, error) && g_file_set_contents(path, json->str, (gssize)json->len, error);
}
