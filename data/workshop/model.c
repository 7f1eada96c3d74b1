#include "model.h"

#include "noise.h"

#define DEFAULT_MELT 0.6f
#define CARVED_EDGE_ROUNDING 0.5f

typedef struct {
    Shape region;
    Material material;
} Coat;

static void part_free(gpointer data)
{
    Part *part = data;

    g_array_unref(part->solids);
    g_array_unref(part->hollows);
    g_array_unref(part->coats);
    g_free(part);
}

Model *model_new(void)
{
    Model *model = g_new0(Model, 1);

    model->parts = g_ptr_array_new_with_free_func(part_free);
    model->frame = TRANSFORM_IDENTITY;
    return model;
}

void model_free(Model *model)
{
    g_ptr_array_unref(model->parts);
    g_free(model);
}

Part *model_add(Model *model, Material material, Shape shape)
{
    return model_add_in(model, TRANSFORM_IDENTITY, material, shape);
}

Part *model_add_in(Model *model, Transform frame, Material material, Shape shape)
{
    Part *part = g_new(Part, 1);

    *part = (Part){
        .frame = transform_compose(model->frame, frame),
        .material = material,
        .melt = DEFAULT_MELT,
        .bounds = shape_bounds(&shape),
        .solids = g_array_new(FALSE, FALSE, sizeof(Shape)),
        .hollows = g_array_new(FALSE, FALSE, sizeof(Shape)),
        .coats = g_array_new(FALSE, FALSE, sizeof(Coat)),
    };
    g_array_append_val(part->solids, shape);
    g_ptr_array_add(model->parts, part);
    return part;
}

void model_mark_foot(Model *model, Vector foot)
{
    g_assert(model->n_feet < MOST_FEET);
    model->feet[model->n_feet++] = transform_point(&model->frame, foot);
}

void model_dye(Model *model, Material material)
{
    for (guint i = 0; i < model->parts->len; i++) {
        Part *part = g_ptr_array_index(model->parts, i);

        if (part->material.team)
            part->material = material;
        for (guint j = 0; j < part->coats->len; j++) {
            Coat *coat = &g_array_index(part->coats, Coat, j);

            if (coat->material.team)
                coat->material = material;
        }
    }
}

void part_join(Part *part, Shape shape)
{
    const Bounds bounds = shape_bounds(&shape);

    part->bounds.low = vector_lesser(part->bounds.low, bounds.low);
    part->bounds.high = vector_greater(part->bounds.high, bounds.high);
    g_array_append_val(part->solids, shape);
}

void part_carve(Part *part, Shape shape)
{
    g_array_append_val(part->hollows, shape);
}

void part_paint(Part *part, Material material, Shape region)
{
    const Coat coat = {region, material};

    g_array_append_val(part->coats, coat);
}

void part_roughen(Part *part, float depth, Vector size)
{
    part->bump_depth = depth;
    part->bump_size = size;
}

Bounds part_bounds(const Part *part)
{
    const float swelling = part->solids->len > 1 ? part->melt / 2 : 0;
    const Vector margin = vector_all(swelling + part->bump_depth + 0.1f);

    return (Bounds){vector_subtract(part->bounds.low, margin), vector_add(part->bounds.high, margin)};
}

/* The lesser of two distances, with the crease between them filleted over `reach`. */
static float melt_together(float a, float b, float reach)
{
    const float overlap = greater(0, reach - fabsf(a - b));

    return lesser(a, b) - overlap * overlap / (4 * reach);
}

float part_distance(const Part *part, Vector point)
{
    float distance = shape_distance(&g_array_index(part->solids, Shape, 0), point);

    for (guint i = 1; i < part->solids->len; i++)
        distance = melt_together(distance, shape_distance(&g_array_index(part->solids, Shape, i), point),
                                 part->melt);
    for (guint i = 0; i < part->hollows->len; i++)
        distance = -melt_together(-distance, shape_distance(&g_array_index(part->hollows, Shape, i), point),
                                  CARVED_EDGE_ROUNDING);

    /* Noise is dear, and matters only near the surface. */
    if (part->bump_depth == 0 || distance > 2 * part->bump_depth + 0.5f)
        return distance - part->bump_depth;
    return distance + part->bump_depth * noise_layered(vector_divide(point, part->bump_size), 2);
}

const Material *part_material(const Part *part, Vector point)
{
    for (guint i = part->coats->len; i > 0; i--) {
        const Coat *coat = &g_array_index(part->coats, Coat, i - 1);

        if (shape_distance(&coat->region, point) < 0)
            return &coat->material;
    }
    return &part->material;
}

static Colour plain_colour(const Material *material, Vector point)
{
    if (material->mottle_size.x == 0)
        return colour_from_rgb(material->colour);
    return colour_between(material->colour, material->mottle,
                          0.5f + 0.9f * noise_layered(vector_divide(point, material->mottle_size), 3));
}

Colour material_colour(const Material *material, Vector point)
{
    const Colour plain = plain_colour(material, point);

    return material->pattern != NULL ? material->pattern(plain, point) : plain;
}
