#include "catalogue.h"

#include "animals.h"
#include "boats.h"
#include "folder.h"
#include "items.h"
#include "people.h"
#include "plants.h"
#include "rocks.h"
#include "trees.h"

#define WALK_FRAMES 8
#define STROKE_FRAME_MS 170

static const Finish figure = {.outline = 0.58f, .occlusion_reach = 1.6f};
static const Finish stone = {.outline = 0.4f, .occlusion_reach = 3.5f};
static const Finish foliage = {.outline = 0.22f, .occlusion_reach = 3};
static const Finish wisps = {.outline = 0.08f, .occlusion_reach = 1.5f};

#define FEATURE(name, look, count) \
    { \
        .id = #name, .build = build_##name, .finish = &(look), .variants = (count), .frames = 1 \
    }

#define ITEM(name) \
    { \
        .id = "item_" #name, .folder = "items", .build = build_item_##name, .finish = &figure, \
        .variants = 1, .frames = 1 \
    }

#define ACTION(name, suffix, count, team, ...) \
    { \
        .id = #name suffix, .build = build_##name, .finish = &figure, .variants = (count), \
        .character = TRUE, .team_colour = (team), __VA_ARGS__ \
    }

#define CHARACTER(name, count, team) \
    ACTION(name, "_stand", count, team, .action = ACTION_STAND, .frames = 1), \
        ACTION(name, "_walk", count, team, .action = ACTION_WALK, .frames = WALK_FRAMES, \
               .frame_ms = STROKE_FRAME_MS)

const Sheet catalogue[] = {
    CHARACTER(israelite, ISRAELITE_VARIANTS, TRUE),
    CHARACTER(israelite_woman, WOMAN_VARIANTS, TRUE),
    CHARACTER(israelite_warrior, WARRIOR_VARIANTS, TRUE),
    CHARACTER(egyptian_spearman, SPEARMAN_VARIANTS, TRUE),
    CHARACTER(elder, 1, TRUE),
    CHARACTER(fisherman, FISHERMAN_VARIANTS, TRUE),
    CHARACTER(sheep, SHEEP_VARIANTS, FALSE),
    CHARACTER(camel, CAMEL_VARIANTS, TRUE),
    CHARACTER(boat, 1, TRUE),
    FEATURE(palm, foliage, SCENERY_VARIANTS),
    FEATURE(acacia, foliage, SCENERY_VARIANTS),
    FEATURE(bush, foliage, SCENERY_VARIANTS),
    FEATURE(dry_bush, wisps, SCENERY_VARIANTS),
    FEATURE(reeds, foliage, SCENERY_VARIANTS),
    FEATURE(grass_tuft, wisps, SCENERY_VARIANTS),
    FEATURE(flowers, wisps, SCENERY_VARIANTS),
    FEATURE(stones, stone, SCENERY_VARIANTS),
    FEATURE(rock, stone, SCENERY_VARIANTS),
    FEATURE(boulder, stone, SCENERY_VARIANTS),
    ITEM(manna),
    ITEM(bread),
    ITEM(dates),
    ITEM(quail_meat),
    ITEM(water_skin),
    ITEM(balm),
    ITEM(torch),
    ITEM(scroll),
    ITEM(gold),
    ITEM(silver),
    ITEM(linen),
    {0},
};

gboolean catalogue_write(const char *library, GError **error)
{
    g_autoptr(GString) json = g_string_new("{\n  \"format\": 1,\n  \"sprites\": [");

    for (const Sheet *sheet = catalogue; sheet->id != NULL; sheet++) {
        g_string_append(json, sheet == catalogue ? "\n    " : ",\n    ");
        if (!sheet_describe(sheet, library, json, error))
            return FALSE;
    }
    g_string_append(json, "\n  ]\n}\n");

    g_autofree char *path = g_build_filename(library, "types", "sprites.json", NULL);
    return folder_make_for(path, error) && g_file_set_contents(path, json->str, (gssize)json->len, error);
}
