#include "effects.h"

#include "palette.h"

#define NAME_IN_LIBRARY "art/effects/%s.png"

static char *full_path(const Effect *effect, const char *library)
{
    return g_strdup_printf("%s/" NAME_IN_LIBRARY, library, effect->id);
}

gboolean effect_write(const Effect *effect, const char *library, GError **error)
{
    g_autofree char *path = full_path(effect, library);
    g_autoptr(GPtrArray) frames = g_ptr_array_new_with_free_func((GDestroyNotify)picture_free);
    Area cell = {0};

    for (int frame = 0; frame < effect->frames; frame++) {
        Picture *picture = effect->paint((float)frame / effect->frames);

        g_ptr_array_add(frames, picture);
        cell = area_union(cell, picture_visible_area(picture));
    }

    /* Its size and its anchor are even, so that it halves cleanly. */
    g_autoptr(Picture) grid = picture_new_grid(
        frames, effect->frames,
        (Area){cell.left & ~1, cell.top & ~1, (cell.right + 1) & ~1, (cell.bottom + 1) & ~1});
    return effect->colours > 0 ? palette_save(grid, PICTURE_COLOURS, effect->colours, path, error)
                               : picture_save(grid, PICTURE_COLOURS, path, error);
}

gboolean effect_exists(const Effect *effect, const char *library)
{
    g_autofree char *path = full_path(effect, library);

    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

gboolean effect_describe(const Effect *effect, const char *library, GString *json, GError **error)
{
    g_autofree char *path = full_path(effect, library);
    Anchor anchor;

    if (!picture_read_anchor(path, &anchor, error))
        return FALSE;
    g_string_append_printf(json,
                           "{\"id\": \"%s\", \"picture\": \"" NAME_IN_LIBRARY "\", \"scale\": %d, "
                           "\"anchor\": [%d, %d], \"frames\": %d, \"frame_ms\": %d}",
                           effect->id, effect->id, effect->vast ? 1 : ART_SCALE, anchor.x, anchor.y,
                           effect->frames, effect->frame_ms);
    return TRUE;
}
