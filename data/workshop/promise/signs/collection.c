/* What the last chapters point to: the star out of Jacob, the cross and the empty tomb. */
#include "catalogue.h"
#include "promise/promise.h"
#include "promise/scenery/landmarks.h"
#include "promise/scenery/masonry.h"

#define STAR_REACH 260

static void build_cross(Model *model, const Moment *moment)
{
    const Material timber = {0x6e4c2e, 0x94704a, {2, 2, 12}};

    model->footprint = 12;
    part_roughen(model_add(model, timber, shape_box(vector(0, 0, 52), vector(3, 3, 52))), 0.4f,
                 vector(2, 2, 9));
    part_roughen(model_add(model, timber, shape_box(vector(0, -2, 80), vector(26, 2.5f, 3))), 0.4f,
                 vector(9, 2, 2));
    for (int i = 0; i < 7; i++)
        landmark_add_stone(model, transform_at(vector_around(FULL_TURN * i / 7, 8, 1.5f)),
                           vector(4.5f, 4, 3.4f), 300 + i);
}

/* Its door is open, and the round stone stands beside it. */
static void build_tomb(Model *model, const Moment *moment)
{
    const Material limestone = {0xb09c7c, 0xd4c4a0, {9, 9, 7}};
    Part *face = model_add(model, limestone, shape_box(vector(0, 6, 26), vector(27, 16, 26)));
    Part *door =
        model_add(model, (Material){0x9c8c70, 0xc0b090, {5, 5, 5}}, shape_ball(vector(38, -20, 19), 20));

    part_roughen(face, 1, vector_all(7));
    part_paint(face, MATERIAL_DARKNESS, shape_box(vector(0, -10, 12), vector(12, 8, 14)));
    part_paint(face, MATERIAL_DARKNESS, shape_ellipsoid(vector(0, -10, 26), vector(12, 20, 12)));
    part_carve(door, shape_beyond(vector(0, -1, 0), 24));
    part_carve(door, shape_beyond(vector(0, 1, 0), -16));
    part_roughen(door, 0.6f, vector_all(4));
    landmark_add_stone(model, transform_at(vector(0, 26, 34)), vector(52, 30, 36), 310);
    landmark_add_stone(model, transform_at(vector(-44, 12, 12)), vector(26, 24, 36), 311);
    landmark_add_stone(model, transform_at(vector(46, 16, 12)), vector(28, 24, 40), 312);
    landmark_add_stone(model, transform_at(vector(-62, -10, 3)), vector(11, 10, 10), 313);
    model_add(model, limestone, shape_box(vector(0, -16, 1), vector(16, 7, 1.5f)));
}

/* The light of a pair of opposite rays, `along` them and `across` them from the middle. */
static float measure_rays(float along, float across, float length)
{
    const float left = saturate(1 - fabsf(along) / length);

    return left * expf(-fabsf(across) / (1 + 7 * left * left));
}

static Picture *paint_star(float phase)
{
    const float pulse = 0.08f * sinf(FULL_TURN * phase);
    Picture *picture = picture_new((Area){-STAR_REACH, -STAR_REACH, STAR_REACH, STAR_REACH});

    for (int row = 0; row < picture->height; row++) {
        for (int column = 0; column < picture->width; column++) {
            const float x = column + 0.5f - picture->anchor.x;
            const float y = row + 0.5f - picture->anchor.y;
            const float out = plane_length(x, y);
            const float slant = STAR_REACH * (0.55f - pulse);
            const float light =
                1.6f * expf(-out / 20) + 0.4f * powf(saturate(1 - out / STAR_REACH), 3) +
                measure_rays(y, x, STAR_REACH * (0.9f + pulse)) +
                measure_rays(x, y, STAR_REACH * (0.65f + pulse)) +
                0.7f * (measure_rays(x + y, x - y, slant) + measure_rays(x - y, x + y, slant));

            picture_blend(picture, column, row, colour_between(0xffe8a8, 0xffffff, saturate(light)),
                          saturate(light));
        }
    }
    return picture;
}

static const Sheet sheets[] = {
    FEATURE(cross, stone, 1),
    FEATURE(tomb, stone, 1),
    {0},
};

static const Effect effects[] = {
    {"star", paint_star, 8, 160},
    {0},
};

const Collection signs_collection = {
    .name = "signs",
    .library = PATH_OF_PROMISE,
    .types_file = "signs-sprites.json",
    .sheets = sheets,
    .effects = effects,
};
