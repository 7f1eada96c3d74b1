/* Models: lists of parts, each a few shapes melted together, carved and painted.
 *
 * A unit is one pixel on the screen. A model stands on the origin with z up; it faces +x, so +y is on its
 * left. Whatever lies below the ground is not drawn. A model owns its parts. */
#pragma once

#include "shape.h"
#include "transform.h"

typedef struct {
    Rgb colour;
    Rgb mottle;         /* a second colour, in patches */
    Vector mottle_size; /* of those patches; none when zero */
    float gloss;
    float glow; /* the share of sunlight that comes through from behind, as it does through a leaf */
    gboolean team;
    Colour (*pattern)(Colour plain, Vector point); /* such as courses of bricks; optional */
} Material;

#define MATERIAL_TEAM ((Material){.colour = 0xf4f4f4, .team = TRUE})
#define MATERIAL_BRONZE ((Material){.colour = 0xd9a441, .gloss = 1.1f})

static inline Material matte(Rgb colour)
{
    return (Material){.colour = colour};
}

typedef struct {
    Transform frame; /* from the part's own space, which its shapes are in, to the model's */
    Material material;
    float melt;       /* how far apart its shapes begin to flow into each other */
    float bump_depth; /* roughens the surface */
    Vector bump_size;
    Bounds bounds;
    GArray *solids;
    GArray *hollows;
    GArray *coats;
} Part;

#define MOST_FEET 4

typedef struct {
    GPtrArray *parts;
    Transform frame; /* given to each part as it is added */
    float footprint; /* radius of the dark ground beneath it */
    Vector feet[MOST_FEET];
    int n_feet;
} Model;

Model *model_new(void);
void model_free(Model *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Model, model_free)

/* Starts a part from its first shape. */
Part *model_add(Model *model, Material material, Shape shape);

/* The same, within a frame of its own such as a bone's. */
Part *model_add_in(Model *model, Transform frame, Material material, Shape shape);

/* Notes where a foot is, in the model's present frame, so that its stride can be measured. */
void model_mark_foot(Model *model, Vector foot);

/* Gives `material` to all that so far would show a team's colour. */
void model_dye(Model *model, Material material);

void part_join(Part *part, Shape shape);
void part_carve(Part *part, Shape shape);

/* Gives the surface within `region` another material. Later coats cover earlier ones. */
void part_paint(Part *part, Material material, Shape region);
void part_roughen(Part *part, float depth, Vector size);

/* These work in the part's own space. */
Bounds part_bounds(const Part *part);
float part_distance(const Part *part, Vector point);
const Material *part_material(const Part *part, Vector point);
Colour material_colour(const Material *material, Vector point);
