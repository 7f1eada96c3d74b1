#include "sheet.h"

#include "palette.h"

#define SPRITE_COLOURS 256
#define SHADES 12            /* of a mask or a shadow */
#define COLOURS_TO_A_SHADE 4 /* a sheet with a very small palette has a coarser shadow too */
#define CHARACTER_DIRECTIONS 8
#define DEFAULT_FRAME_MS 100 /* which the engine leaves out of a file, as it does every default */
#define MASK_SUFFIX "_mask"
#define SHADOW_SUFFIX "_shadow"

/* A character that faces only one way is seen three-quarters on. */
#define LONE_HEADING (-50 * DEGREES)

static int count_directions(const Sheet *sheet)
{
    if (sheet->ways > 0)
        return sheet->ways;
    return sheet->character ? CHARACTER_DIRECTIONS : 1;
}

static float heading(const Sheet *sheet, int direction)
{
    const float from_north = FULL_TURN * direction / count_directions(sheet);

    if (sheet->ways == 1)
        return LONE_HEADING;
    return sheet->character ? atan2f(DIAGONAL_STRETCH * cosf(from_north), sinf(from_north)) : 0;
}

static char *name_in_library(const Sheet *sheet, const char *suffix)
{
    const char *usual = sheet->character ? "characters" : "features";

    return g_strdup_printf("art/%s/%s%s.png", sheet->folder ? sheet->folder : usual, sheet->id, suffix);
}

static char *full_path(const Sheet *sheet, const char *library, const char *suffix)
{
    g_autofree char *name = name_in_library(sheet, suffix);

    return g_build_filename(library, name, NULL);
}

/* The cell is the least that fits every picture while its size and its anchor stay even. */
static Picture *lay_out(const GPtrArray *pictures, int columns)
{
    Area cell = {0};

    for (guint i = 0; i < pictures->len; i++)
        cell = area_union(cell, picture_visible_area(g_ptr_array_index(pictures, i)));
    cell = (Area){cell.left - ABS(cell.left % 2), cell.top - ABS(cell.top % 2), cell.right + cell.right % 2,
                  cell.bottom + cell.bottom % 2};
    return picture_new_grid(pictures, columns, cell);
}

gboolean sheet_write(const Sheet *sheet, const char *library, GError **error)
{
    const int directions = count_directions(sheet);
    g_autoptr(GPtrArray) sprites = g_ptr_array_new_with_free_func((GDestroyNotify)picture_free);
    g_autoptr(GPtrArray) shadows = g_ptr_array_new_with_free_func((GDestroyNotify)picture_free);

    for (int row = 0; row < sheet->variants * directions; row++) {
        for (int frame = 0; frame < sheet->frames; frame++) {
            const Moment moment = {.design = sheet->design,
                                   .variant = row / directions,
                                   .action = sheet->action,
                                   .frame = frame,
                                   .phase = (float)frame / sheet->frames,
                                   .heading = heading(sheet, row % directions)};
            g_autoptr(Model) model = model_new();

            model->frame = transform_yaw(transform_at(vector(0, 0, sheet->hover / cosf(CAMERA_ELEVATION))),
                                         moment.heading);
            sheet->build(model, &moment);

            Picture *sprite = render_sprite(model, sheet->finish);
            sprite->anchor.y -= sheet->hover * ART_SCALE;
            g_ptr_array_add(sprites, sprite);
            g_ptr_array_add(shadows, render_shadow(model));
        }
    }

    g_autoptr(Picture) sprite_grid = lay_out(sprites, sheet->frames);
    g_autoptr(Picture) shadow_grid = lay_out(shadows, sheet->frames);
    g_autofree char *picture_path = full_path(sheet, library, "");
    g_autofree char *mask_path = full_path(sheet, library, MASK_SUFFIX);
    g_autofree char *shadow_path = full_path(sheet, library, SHADOW_SUFFIX);
    const int colours = sheet->colours > 0 ? sheet->colours : SPRITE_COLOURS;
    const int shades = MIN(SHADES, colours / COLOURS_TO_A_SHADE);
    return palette_save(sprite_grid, PICTURE_COLOURS, colours, picture_path, error) &&
           (sheet->shadowless || palette_save(shadow_grid, PICTURE_COLOURS, shades, shadow_path, error)) &&
           (!sheet->team_colour || palette_save(sprite_grid, PICTURE_TEAM_MASK, SHADES, mask_path, error));
}

static gboolean has_picture(const Sheet *sheet, const char *library, const char *suffix)
{
    g_autofree char *path = full_path(sheet, library, suffix);

    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

gboolean sheet_exists(const Sheet *sheet, const char *library)
{
    return has_picture(sheet, library, "") &&
           (sheet->shadowless || has_picture(sheet, library, SHADOW_SUFFIX)) &&
           (!sheet->team_colour || has_picture(sheet, library, MASK_SUFFIX));
}

static Model *build_at(const Sheet *sheet, int frame)
{
    Model *model = model_new();

    sheet->build(model, &(Moment){.design = sheet->design,
                                  .action = sheet->action,
                                  .frame = frame,
                                  .phase = (float)frame / sheet->frames});
    return model;
}

/* How far the ground passes under a model in one cycle: as far as its feet push back while they bear it,
 * which is for half of the cycle each. It is 0 without feet. */
static int measure_stride(const Sheet *sheet)
{
    float front = -INFINITY;
    float back = INFINITY;

    for (int frame = 0; frame < sheet->frames; frame++) {
        g_autoptr(Model) model = build_at(sheet, frame);

        if (model->n_feet == 0)
            return 0;
        front = greater(front, model->feet[0].x);
        back = lesser(back, model->feet[0].x);
    }
    return (int)lroundf(2 * (front - back));
}

static void append_picture(GString *json, const char *key, const Sheet *sheet, const char *suffix)
{
    g_autofree char *name = name_in_library(sheet, suffix);

    g_string_append_printf(json, ", \"%s\": \"%s\"", key, name);
}

static void append_count(GString *json, const char *key, int count)
{
    if (count != 1)
        g_string_append_printf(json, ", \"%s\": %d", key, count);
}

gboolean sheet_describe(const Sheet *sheet, const char *library, GString *json, GError **error)
{
    g_autofree char *picture_path = full_path(sheet, library, "");
    g_autofree char *shadow_path = full_path(sheet, library, SHADOW_SUFFIX);
    const int stride =
        sheet->action == ACTION_WALK || sheet->action == ACTION_CARRY ? measure_stride(sheet) : 0;
    Anchor anchor;
    Anchor shadow_anchor = {0};

    if (!picture_read_anchor(picture_path, &anchor, error) ||
        (!sheet->shadowless && !picture_read_anchor(shadow_path, &shadow_anchor, error)))
        return FALSE;

    g_string_append_printf(json, "{\"id\": \"%s\"", sheet->id);
    append_picture(json, "picture", sheet, "");
    g_string_append_printf(json, ", \"scale\": %d, \"anchor\": [%d, %d]", ART_SCALE, anchor.x, anchor.y);
    append_count(json, "variants", sheet->variants);
    append_count(json, "directions", count_directions(sheet));
    append_count(json, "frames", sheet->frames);
    if (stride > 0)
        g_string_append_printf(json, ", \"stride\": %d", stride);
    else if (sheet->frames > 1 && sheet->frame_ms != DEFAULT_FRAME_MS)
        g_string_append_printf(json, ", \"frame_ms\": %d", sheet->frame_ms);
    if (sheet->team_colour)
        append_picture(json, "mask", sheet, MASK_SUFFIX);
    if (!sheet->shadowless) {
        append_picture(json, "shadow", sheet, SHADOW_SUFFIX);
        g_string_append_printf(json, ", \"shadow_anchor\": [%d, %d]", shadow_anchor.x, shadow_anchor.y);
    }
    g_string_append_c(json, '}');
    return TRUE;
}
