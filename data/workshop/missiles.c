#include "missiles.h"

#include "gear.h"

/* It lies square to the camera, so that it points just where it goes on the map and keeps its length. */
void build_arrow(Model *model, const Moment *moment)
{
    const float across = cosf(moment->heading);
    const float up = sinf(moment->heading) / DIAGONAL_STRETCH;
    const Vector direction =
        vector_unit(vector(across, up * sinf(CAMERA_ELEVATION), up * cosf(CAMERA_ELEVATION)));

    model->frame = transform_at(model->frame.origin);
    gear_add_arrow(model, vector_scale(direction, -ARROW_LENGTH / 2), direction);
}

void build_sling_stone(Model *model, const Moment *moment)
{
    model_add(model, matte(0x9a948a), shape_ellipsoid(vector(0, 0, 0), vector(2.1f, 1.8f, 1.8f)));
}

void build_torch(Model *model, const Moment *moment)
{
    model_add(model, matte(0x6a4422), shape_limb(vector(0, 0, -4), vector(0, 0, 8), 0.65f, 0.9f));
    model_add(model, matte(0x33241c), shape_limb(vector(0, 0, 7), vector(0, 0, 9), 1.3f, 1.6f));
    gear_add_flame(model, transform_at(vector(0, 0, 8.6f)), 11, moment->phase);
}
