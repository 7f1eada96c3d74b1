#include "render/sea-walls.h"

#include "render/parting.h"

enum {
    /* Every pattern in the shader has moved by whole repeats after this long. */
    CYCLE_MS = 400000
};

/* Tells the shader how to look up a texture whose @squares are each @side tiles wide. */
static void map_squares(GLuint program, const char *name, ExRect squares, float side)
{
    const float width = (float)squares.width;
    const float height = (float)squares.height;

    glUniform4f(glGetUniformLocation(program, name), 1 / (width * side), 1 / (height * side),
                (float)-squares.x / width, (float)-squares.y / height);
}

/* The water mirrors the flames before it, which the shader finds in the frame's light. */
static void bind_light(GLuint program, const ExVeil *light, GLuint texture)
{
    static const uint8_t flameless[4] = {0, 0, 0, UINT8_MAX};
    const ExRect squares = light->pixels ? light->squares : (ExRect){0, 0, 1, 1};

    glBindTexture(GL_TEXTURE_2D, texture);
    ex_gl_texture_fill(squares.width, squares.height, light->pixels ? light->pixels : flameless);
    ex_gl_bind_sampler(program, "light", 2, texture);
    map_squares(program, "light_map", squares, (float)MAX(light->side, 1) / EX_TILE_PIXELS);
}

static void bind_field(GLuint program, const ExWallField *field, GLuint texture)
{
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA16F, field->tiles.width, field->tiles.height, 0, GL_RGBA, GL_FLOAT,
                 field->texels);
    ex_gl_bind_sampler(program, "field", 0, texture);
    map_squares(program, "field_map", field->tiles, 1);
}

static void add_run(ExToolbox *toolbox, const ExCamera *camera, ExRect run)
{
    const ExPoint end = {run.x + run.width, run.y + run.height};
    const ExVector from = ex_camera_to_device(camera, ex_tile_get_corner((ExPoint){run.x, run.y}));
    const ExVector to = ex_camera_to_device(camera, ex_tile_get_corner(end));

    if (!ex_rect_is_empty(run))
        ex_batch_add_box(toolbox->batch, (ExBox){(float)from.x, (float)from.y, (float)to.x, (float)to.y},
                         (ExBox){(float)run.x, (float)run.y, (float)end.x, (float)end.y}, EX_OPAQUE_WHITE);
}

void ex_sea_walls_draw(ExToolbox *toolbox, const ExFrame *frame, GLuint field_texture, GLuint light_texture)
{
    g_autoptr(GArray) feet = ex_parting_find_feet(frame);

    if (!feet)
        return;

    g_auto(ExWallField) field = ex_parting_measure(frame->terrain, feet);
    const ExRect visible = ex_rect_intersect(ex_camera_get_tiles(&frame->camera), ex_frame_get_area(frame));
    const GLuint program = ex_toolbox_use(toolbox, EX_PAINT_SEA_WALL);

    bind_light(program, &frame->light.map, light_texture);
    bind_field(program, &field, field_texture);
    ex_gl_bind_sampler(program, "noise", 1, toolbox->noise);
    glUniform1f(glGetUniformLocation(program, "phase"), (float)(frame->time_ms % CYCLE_MS) / CYCLE_MS);
    glUniform1f(glGetUniformLocation(program, "pixel_size"),
                (float)(1 / (ex_camera_get_density(&frame->camera) * EX_TILE_PIXELS)));
    for (guint i = 0; i < field.runs->len; i++)
        add_run(toolbox, &frame->camera, ex_rect_intersect(g_array_index(field.runs, ExRect, i), visible));
    ex_batch_flush(toolbox->batch);
}
