#include "billows.h"

#include "strokes.h"

#define FORESHORTENING 0.5f
#define SLAB 2 /* the depth of a cell, which is one pixel wide and tall */
#define LUMPS 72

/* How much one full cell stops of the sight, the sun and the sky. */
#define OPACITY 0.34f
#define SUN_LOSS 0.12f
#define SKY_LOSS 0.03f

typedef struct {
    int width, height, slabs;
    float *cells; /* by row, then column, then slab from the south */
    float *lumps; /* a cube of noise like a cauliflower */
} Volume;

static float *make_lumps(void)
{
    float *lumps = g_new(float, (gsize)LUMPS *LUMPS *LUMPS);

    for (int i = 0; i < LUMPS * LUMPS * LUMPS; i++) {
        const int row = i / LUMPS;
        const int layer = row / LUMPS;
        const Vector cell = vector(layer, row % LUMPS, SLAB * (i % LUMPS));
        /* Askew, or the lumps would lie in rows. */
        const Vector point = vector(vector_dot(cell, vector(0.67f, 0.67f, -0.33f)),
                                    vector_dot(cell, vector(-0.33f, 0.67f, 0.67f)),
                                    vector_dot(cell, vector(0.67f, -0.33f, 0.67f)));

        lumps[i] = 13 * fabsf(noise_smooth(vector_scale(point, 1 / 24.0f))) +
                   5 * fabsf(noise_smooth(vector_scale(point, 1 / 9.0f))) - 5;
    }
    return lumps;
}

static int mirror(int index)
{
    return ABS(ABS(index) % (2 * LUMPS - 2) - (LUMPS - 1));
}

static float *column_at(const Volume *volume, int x, int y)
{
    return &volume->cells[((gsize)y * volume->width + x) * volume->slabs];
}

/* Its lumps roll over it as @seed grows. */
static void add_billow(const Volume *volume, Anchor anchor, Billow billow, int seed)
{
    const int column = anchor.x + (int)lroundf(billow.centre.x);
    const int row = anchor.y - (int)lroundf(billow.centre.z + FORESHORTENING * billow.centre.y);
    const int slab = volume->slabs / 2 + (int)lroundf(billow.centre.y / SLAB);
    const int reach = (int)billow.radius + 10;
    const float softness = mix(16, 3.5f, billow.density);
    const float density = billow.density * billow.density;

    for (int y = MAX(-reach, -row); y < MIN(reach, volume->height - row); y++) {
        for (int x = MAX(-reach, -column); x < MIN(reach, volume->width - column); x++) {
            const int half = (int)sqrtf(greater(reach * reach - x * x - y * y, 0)) / SLAB;
            const float *lumps =
                &volume->lumps[(gsize)(mirror(x + seed) * LUMPS + mirror(y + seed / 2)) * LUMPS];
            float *cells = column_at(volume, column + x, row + y) + slab;

            for (int z = MAX(-half, -slab); z < MIN(half, volume->slabs - slab); z++) {
                const float within =
                    billow.radius + lumps[mirror(z + LUMPS / 2)] - sqrtf(x * x + y * y + SLAB * SLAB * z * z);

                cells[z] = greater(cells[z], density * saturate(within / softness));
            }
        }
    }
}

/* Brings the light down one row, from @lean columns to the left, and scatters it a little. */
static void descend(const Volume *volume, int y, int lean, float loss, float *light)
{
    const int slabs = volume->slabs;
    g_autofree float *above = g_memdup2(light, sizeof(float) * volume->width * slabs);

    for (int x = lean + 1; x < volume->width - 1; x++) {
        const float *cells = column_at(volume, x, y);
        const float *from = &above[(gsize)(x - lean) * slabs];

        for (int z = 1; z < slabs; z++)
            light[x * slabs + z] =
                (0.3f * from[z - 1] + 0.4f * from[z] + 0.15f * (from[z - slabs] + from[z + slabs])) *
                (1 - loss * cells[z]);
    }
}

static void paint_row(Picture *picture, const Cloud *cloud, const Volume *volume, int y, const float *sun,
                      const float *sky)
{
    for (int x = 0; x < volume->width; x++) {
        const float *cells = column_at(volume, x, y);
        float clear = 1;
        float lit = 0;

        for (int z = 0; z < volume->slabs && clear > 0.004f; z++) {
            const float share = clear * OPACITY * cells[z];

            lit += share * (0.68f * sun[x * volume->slabs + z] + 0.42f * sky[x * volume->slabs + z]);
            clear -= share;
        }
        if (clear > 0.99f)
            continue;
        lit /= 1 - clear;

        /* The fire shows in the hollows, where the daylight does not reach. */
        const float fire = cloud->fire(place_of(picture, x, y)) * saturate(1.25f - lit);
        picture_blend(picture, x, y,
                      vector_mix(colour_between(cloud->shade, cloud->light, lit),
                                 colour_between(cloud->ember, cloud->flame, 1.6f * fire - 0.5f),
                                 saturate(1.5f * fire)),
                      saturate(1.01f - clear));
    }
}

void billows_paint(Picture *picture, const Cloud *cloud, float phase)
{
    const int slabs = 2 * cloud->depth / SLAB;
    const int layer = picture->width * slabs;
    g_autofree float *cells = g_new0(float, (gsize)layer * picture->height);
    g_autofree float *lumps = make_lumps();
    g_autofree float *sun = g_new0(float, layer);
    g_autofree float *sky = g_new0(float, layer);
    const Volume volume = {picture->width, picture->height, slabs, cells, lumps};

    for (int i = 0; i < cloud->strands * cloud->length; i++) {
        const int strand = i / cloud->length;
        const float up = (i % cloud->length + fraction(phase + 0.382f * strand)) / cloud->length;

        add_billow(&volume, picture->anchor, cloud->shape(strand, up),
                   200 + 37 * strand + (int)(up * 14 * cloud->length));
    }
    for (int i = 0; i < layer; i++)
        sun[i] = sky[i] = 1;
    for (int y = 0; y < picture->height; y++) {
        descend(&volume, y, 1, SUN_LOSS, sun);
        descend(&volume, y, 0, SKY_LOSS, sky);
        paint_row(picture, cloud, &volume, y, sun, sky);
    }
}
