#include "terrain/landscape.h"

static const ExChoice shapes[] = {
    {"coast", N_("Coast")}, {"island", N_("Island")}, {"lakes", N_("Inland, with lakes")}, {0}};

#define GROUND .to = &ex_ground_record, .required = true
#define SHARE .min = 0, .max = 100, .unit = EX_UNIT_PERCENT

static const ExField band_fields[] = {
    EX_INT(ExBand, from, N_("From elevation"), .min = INT8_MIN, .max = INT8_MAX),
    EX_REF(ExBand, ground, N_("Ground"), GROUND, .fallback_text = "sand"),
};

static const ExRecord band_record = EX_RECORD(ExBand, "band", band_fields, N_("Band"));

static const ExField landscape_fields[] = {
    EX_INT(ExLandscape, seed, N_("Seed"), .fallback = 1,
           .help = N_("The same seed and settings always give the same map.")),
    EX_ENUM(ExLandscape, shape, N_("Shape"), .choices = shapes,
            .help = N_("Where the water goes: coast, island or lakes.")),
    EX_INT(ExLandscape, grain, N_("Grain"), SHARE, .fallback = 50,
           .help = N_("More gives smaller and busier landforms.")),
    EX_INT(ExLandscape, water, N_("Water"), SHARE, .fallback = 20,
           .help = N_("The share of the map that is too deep to wade.")),
    EX_INT(ExLandscape, mountains, N_("Mountains"), SHARE, .fallback = 30,
           .help = N_("How much of the land rises in cliffs.")),
    EX_INT(ExLandscape, vegetation, N_("Vegetation"), SHARE, .fallback = 35,
           .help = N_("How much is green, and how thickly plants grow.")),
    EX_REF(ExLandscape, green, N_("Green ground"), GROUND, .fallback_text = "grass"),
    EX_REF(ExLandscape, fringe, N_("Round the green"), GROUND, .fallback_text = "scrub"),
    EX_REF(ExLandscape, wet, N_("Wettest ground"), GROUND, .fallback_text = "marsh"),
    EX_LIST(ExLandscape, bands, N_("Ground by elevation"), .to = &band_record),
};

const ExRecord ex_landscape_record = EX_RECORD(ExLandscape, "landscape", landscape_fields, N_("Landscape"));

ExLandscape *ex_landscape_new(void)
{
    static const struct {
        int32_t from;
        const char *ground;
    } bands[] = {{INT8_MIN, "sand"}, {6, "dunes"}, {10, "gravel"}, {24, "rock"}};
    ExLandscape *landscape = ex_record_new(&ex_landscape_record);

    for (size_t i = 0; i < G_N_ELEMENTS(bands); i++)
        g_ptr_array_add(landscape->bands,
                        ex_record_copy(&band_record,
                                       &(ExBand){.ground = (char *)bands[i].ground, .from = bands[i].from}));
    return landscape;
}

ExLandscape *ex_landscape_new_from_map(const ExMap *map)
{
    ExLandscape *landscape =
        map->generated_from ? ex_record_parse(&ex_landscape_record, map->generated_from, NULL) : NULL;

    return landscape ? landscape : ex_landscape_new();
}

void ex_landscape_note_in_map(const ExLandscape *landscape, ExMap *map)
{
    ex_value_free(map->generated_from);
    map->generated_from = ex_record_write_all(&ex_landscape_record, landscape);
}

void ex_landscape_free(ExLandscape *landscape)
{
    ex_record_free(&ex_landscape_record, landscape);
}
