#include "strokes.h"

/* The pixels within @reach of the box between two places. */
static Area find_pixels(const Picture *picture, Vector from, Vector to, Vector reach)
{
    const Vector low = vector_subtract(vector_lesser(from, to), reach);
    const Vector high = vector_add(vector_greater(from, to), reach);

    return (Area){picture->anchor.x + (int)low.x - 1, picture->anchor.y - (int)high.y - 2,
                  picture->anchor.x + (int)high.x + 2, picture->anchor.y - (int)low.y + 1};
}

void stroke_glow(Picture *picture, Vector centre, Vector radii, Rgb colour, float alpha)
{
    const Area area = find_pixels(picture, centre, centre, radii);

    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            const Vector offset = vector_subtract(place_of(picture, x, y), centre);
            const float within = ease(1, 0, plane_length(offset.x / radii.x, offset.y / radii.y));

            picture_blend(picture, x, y, colour_from_rgb(colour), alpha * within * sqrtf(within));
        }
    }
}

void stroke_streak(Picture *picture, Vector tail, Vector head, float radius, Colour colour, float alpha)
{
    const Area area = find_pixels(picture, tail, head, vector_all(radius));
    const Vector line = vector_subtract(head, tail);

    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            const Vector offset = vector_subtract(place_of(picture, x, y), tail);
            const float along = saturate(vector_dot(offset, line) / (vector_dot(line, line) + FLT_MIN));
            const float away = vector_length(vector_advance(offset, line, -along));

            picture_blend(picture, x, y, colour,
                          alpha * saturate(radius + 0.5f - away) * mix(0.25f, 1, along));
        }
    }
}

float noise_drifting(Vector point, Vector drift, int layers, float phase)
{
    /* Each place fades at a time of its own, or the whole would throb. */
    const float age = fraction(phase + noise_smooth(vector(0.3f * point.x, 0.3f * point.y, 40)));

    return sinf(age * HALF_TURN / 2) * noise_layered(vector_advance(point, drift, 1 - age), layers) +
           cosf(age * HALF_TURN / 2) * noise_layered(vector_advance(point, drift, -age), layers);
}
