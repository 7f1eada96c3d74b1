#include "easel.h"

#define STEPS 6 /* straight pieces between two points of a curve */
#define HALF_FACE 27.0f
#define FAR_FROM_FORM 10.0f /* no shading reaches further outside one */
#define CRISP 0.35f
#define INK_RGB 0x24120a
#define SHADE_RGB 0x3a1626
#define SUNLIGHT_RGB 0xfff2d0

/* A curve in straight pieces, placed on the easel. */
typedef struct {
    Vector points[MOST_CURVE_POINTS * STEPS + 1];
    int count;
    Bounds bounds;
} Trace;

Easel *easel_new(Rgb top, Rgb bottom)
{
    Easel *easel = g_new0(Easel, 1);

    easel->zoom = 1;
    easel->breadth = 1;
    easel->drop = 1;
    easel->mirror = 1;
    for (int y = 0; y < EASEL_SAMPLES; y++) {
        for (int x = 0; x < EASEL_SAMPLES; x++) {
            const float cloud = 0.22f * noise_layered(vector(x / 90.0f, y / 22.0f, 0), 3);

            easel->colours[y][x] = colour_between(top, bottom, 1.3f * y / EASEL_SAMPLES + cloud - 0.1f);
        }
    }
    return easel;
}

static Vector place(const Easel *easel, Vector point)
{
    const float across = point.x * easel->mirror;
    const float x = easel->zoom * easel->breadth *
                    (across + easel->turn * greater(0, 1 - across * across / (HALF_FACE * HALF_FACE)));
    const float y = easel->zoom * point.y * (point.y > 0 ? easel->drop : 1);

    return vector_offset(easel->origin, x * cosf(easel->tilt) - y * sinf(easel->tilt),
                         x * sinf(easel->tilt) + y * cosf(easel->tilt), 0);
}

static Vector curve_point(const Curve *curve, int index, gboolean closed)
{
    return curve->points[closed ? (index + curve->count) % curve->count : CLAMP(index, 0, curve->count - 1)];
}

/* `along` counts the curve's points. The spline is Catmull and Rom's. */
static Vector curve_at(const Curve *curve, float along, gboolean closed)
{
    const int index = (int)along;
    const float share = fraction(along);
    const Vector from = curve_point(curve, index, closed);
    const Vector to = curve_point(curve, index + 1, closed);
    const Vector leaving = vector_subtract(to, curve_point(curve, index - 1, closed));
    const Vector arriving = vector_subtract(curve_point(curve, index + 2, closed), from);

    if (vector_length(vector_subtract(to, from)) == 0)
        return from;
    return vector_advance(vector_advance(vector_mix(from, to, ease(0, 1, share)), leaving,
                                         0.5f * share * (1 - share) * (1 - share)),
                          arriving, -0.5f * share * share * (1 - share));
}

Vector curve_along(const Curve *line, float share)
{
    return curve_at(line, share * (line->count - 1), FALSE);
}

static Trace trace_curve(const Easel *easel, const Curve *curve, gboolean closed)
{
    Trace trace = {.count = (curve->count - (closed ? 0 : 1)) * STEPS + 1,
                   .bounds = {vector_all(INFINITY), vector_all(-INFINITY)}};

    for (int i = 0; i < trace.count; i++) {
        trace.points[i] = place(easel, curve_at(curve, (float)i / STEPS, closed));
        trace.bounds = (Bounds){vector_lesser(trace.bounds.low, trace.points[i]),
                                vector_greater(trace.bounds.high, trace.points[i])};
    }
    return trace;
}

static Vector sample_place(int x, int y)
{
    return vector((x + 0.5f) / EASEL_SAMPLING, (y + 0.5f) / EASEL_SAMPLING, 0);
}

static Area samples_near(Bounds bounds, float margin)
{
    return (Area){MAX(0, (int)((bounds.low.x - margin) * EASEL_SAMPLING)),
                  MAX(0, (int)((bounds.low.y - margin) * EASEL_SAMPLING)),
                  MIN(EASEL_SAMPLES, (int)((bounds.high.x + margin) * EASEL_SAMPLING) + 1),
                  MIN(EASEL_SAMPLES, (int)((bounds.high.y + margin) * EASEL_SAMPLING) + 1)};
}

/* Also gives how far along the trace the nearest place is, from 0 to 1. */
static float distance_to_line(const Trace *trace, Vector point, float *along)
{
    float nearest = INFINITY;

    for (int i = 0; i + 1 < trace->count; i++) {
        const Vector span = vector_subtract(trace->points[i + 1], trace->points[i]);
        const Vector offset = vector_subtract(point, trace->points[i]);
        const float share = saturate(vector_dot(offset, span) / (vector_dot(span, span) + FLT_EPSILON));
        const Vector gap = vector_advance(offset, span, -share);

        if (vector_dot(gap, gap) < nearest) {
            nearest = vector_dot(gap, gap);
            *along = (i + share) / (trace->count - 1);
        }
    }
    return sqrtf(nearest);
}

static float distance_to_outline(const Trace *trace, Vector point)
{
    float along = 0;
    float distance = distance_to_line(trace, point, &along);

    for (int i = 0; i + 1 < trace->count; i++) {
        const Vector from = trace->points[i];
        const Vector to = trace->points[i + 1];

        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < mix(from.x, to.x, (point.y - from.y) / (to.y - from.y)))
            distance = -distance;
    }
    return distance;
}

/* Paints one sample that lies `distance` outside a mark. */
static void apply(Easel *easel, int x, int y, float distance, Paint paint)
{
    const float edge = CRISP + paint.softness;
    const float inside = easel->masked ? ease(0, -2 * CRISP, easel->form[y][x]) : 1;
    const float amount = paint.opacity * inside * ease(edge, -edge, distance);

    easel->colours[y][x] = vector_mix(easel->colours[y][x], colour_from_rgb(paint.colour), amount);
    easel->covered[y][x] = mix(easel->covered[y][x], 1, amount);
}

void easel_mask(Easel *easel, const Curve *outline)
{
    const Trace trace = trace_curve(easel, outline, TRUE);
    const Area near = samples_near(trace.bounds, FAR_FROM_FORM);

    for (int y = 0; y < EASEL_SAMPLES; y++) {
        for (int x = 0; x < EASEL_SAMPLES; x++) {
            const gboolean is_near = x >= near.left && x < near.right && y >= near.top && y < near.bottom;

            easel->form[y][x] = is_near ? distance_to_outline(&trace, sample_place(x, y)) : FAR_FROM_FORM;
        }
    }
    easel->masked = TRUE;
}

/* The form's distance field, `reach` pixels from a sample and away from the light. */
static float form_beyond(const Easel *easel, int x, int y, float reach)
{
    const int across = x + (int)(reach * EASEL_SAMPLING);
    const int down = y + (int)(0.6f * reach * EASEL_SAMPLING);

    return easel->form[CLAMP(down, 0, EASEL_SAMPLES - 1)][CLAMP(across, 0, EASEL_SAMPLES - 1)];
}

void easel_form(Easel *easel, const Curve *outline, Rgb colour, float roundness)
{
    const Paint shade = {rgb_between(colour, SHADE_RGB, 0.55f), 0.8f, roundness};
    const Paint light = {rgb_between(colour, SUNLIGHT_RGB, 0.3f), 0.7f, roundness};

    easel_mask(easel, outline);
    for (int y = 0; y < EASEL_SAMPLES; y++) {
        for (int x = 0; x < EASEL_SAMPLES; x++) {
            easel->masked = FALSE;
            apply(easel, x, y, easel->form[MAX(0, y - 2 * EASEL_SAMPLING)][MAX(0, x - EASEL_SAMPLING)],
                  (Paint){SHADE_RGB, 0.42f, 2});
            apply(easel, x, y, easel->form[y][x] - 0.3f,
                  (Paint){rgb_between(colour, INK_RGB, 0.8f), 0.85f, 0});
            easel->masked = TRUE;
            apply(easel, x, y, -1, (Paint){colour, 1, 0});
            apply(easel, x, y, -form_beyond(easel, x, y, -roundness), light);
            apply(easel, x, y, -form_beyond(easel, x, y, roundness), shade);
        }
    }
}

void easel_fill(Easel *easel, const Curve *outline, Paint paint)
{
    const Trace trace = trace_curve(easel, outline, TRUE);
    const Area area = samples_near(trace.bounds, paint.softness + 1);

    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++)
            apply(easel, x, y, distance_to_outline(&trace, sample_place(x, y)), paint);
    }
}

void easel_dab(Easel *easel, Vector centre, Vector radii, Paint paint)
{
    Curve outline = {.count = 8};

    for (int i = 0; i < outline.count; i++)
        outline.points[i] =
            vector_add(centre, vector_multiply(vector_around(FULL_TURN * i / outline.count, 1, 0), radii));
    easel_fill(easel, &outline, paint);
}

void easel_stroke(Easel *easel, const Curve *line, float width, Paint paint)
{
    const Trace trace = trace_curve(easel, line, FALSE);
    const Area area = samples_near(trace.bounds, width + paint.softness + 1);

    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            float along = 0;
            const float distance = distance_to_line(&trace, sample_place(x, y), &along);

            apply(easel, x, y, distance - easel->zoom * width * sqrtf(along * (1 - along)), paint);
        }
    }
}

void easel_strands(Easel *easel, const Curve *first, const Curve *second, int count, float width, Rgb dark,
                   Paint paint)
{
    for (int i = 0; i < count; i++) {
        const float across = fraction(i * GOLDEN_ANGLE / FULL_TURN + 0.1f);
        const float start = random_between(&easel->random, 0, 0.55f);
        const float length = random_between(&easel->random, 0.3f, 0.45f);
        const float tone = random_between(&easel->random, 0, 1);
        Curve strand = {.count = 4};

        for (int j = 0; j < strand.count; j++) {
            const float along = (start + length * j / (strand.count - 1)) * (first->count - 1);

            strand.points[j] =
                vector_add(vector_mix(curve_at(first, along, FALSE), curve_at(second, along, FALSE), across),
                           random_in_disc(&easel->random, 0.6f * lesser(1, width)));
        }
        easel_stroke(easel, &strand, width,
                     (Paint){rgb_between(dark, paint.colour, tone), paint.opacity, paint.softness});
    }
}

Picture *easel_finish(const Easel *easel)
{
    Picture *picture = picture_new((Area){0, 0, EASEL_SIZE, EASEL_SIZE});

    for (int y = 0; y < EASEL_SIZE; y++) {
        for (int x = 0; x < EASEL_SIZE; x++) {
            Colour sum = {0};

            for (int i = 0; i < EASEL_SAMPLING * EASEL_SAMPLING; i++)
                sum = vector_add(sum, easel->colours[y * EASEL_SAMPLING + i / EASEL_SAMPLING]
                                                    [x * EASEL_SAMPLING + i % EASEL_SAMPLING]);
            picture_set(picture, x, y,
                        (Pixel){vector_scale(sum, 1.0f / (EASEL_SAMPLING * EASEL_SAMPLING)), 1, 0});
        }
    }
    return picture;
}
