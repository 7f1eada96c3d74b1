#include "stock.h"

#include "animals.h"
#include "boats.h"
#include "catalogue.h"
#include "chariot.h"
#include "flames.h"
#include "items.h"
#include "missiles.h"
#include "objects.h"
#include "people.h"
#include "plants.h"
#include "portraits.h"
#include "repertoire.h"
#include "rocks.h"
#include "soldiers.h"
#include "trees.h"
#include "vapours.h"
#include "wildlife.h"

static const Sheet sheets[] = {
    CIVILIAN(israelite, ISRAELITE_VARIANTS),
    CIVILIAN(israelite_woman, WOMAN_VARIANTS),
    CIVILIAN(elder, 1),
    CIVILIAN(fisherman, FISHERMAN_VARIANTS),
    ACTION(fisherman, "_swim", FISHERMAN_VARIANTS, TRUE, .action = ACTION_SWIM, .frames = 4, .frame_ms = 220,
           .shadowless = TRUE),
    SOLDIER(israelite_warrior, WARRIOR_VARIANTS, BLOW_FRAME_MS),
    SOLDIER(israelite_archer, 1, SHOT_FRAME_MS),
    SOLDIER(israelite_slinger, 1, SHOT_FRAME_MS),
    SOLDIER(egyptian_spearman, SPEARMAN_VARIANTS, BLOW_FRAME_MS),
    SOLDIER(egyptian_archer, 1, SHOT_FRAME_MS),
    SOLDIER(amalekite, 1, BLOW_FRAME_MS),
    HELD(arrow, .ways = ARROW_DIRECTIONS, .frames = 1),
    HELD(sling_stone, .ways = 1, .frames = 1),
    HELD(torch, .ways = 1, .frames = FLICKER_FRAMES, .frame_ms = FLICKER_FRAME_MS, .shadowless = TRUE),
    CHARACTER(sheep, SHEEP_VARIANTS, FALSE),
    DEATH(sheep, SHEEP_VARIANTS, FALSE, 4),
    MOTION(sheep, "_idle", SHEEP_VARIANTS, FALSE, ACTION_IDLE, 4, IDLE_FRAMES, 500),
    RIDING(sheep, SHEEP_VARIANTS, FALSE),
    CHARACTER(camel, CAMEL_VARIANTS, TRUE),
    DEATH(camel, CAMEL_VARIANTS, TRUE, 4),
    CHARACTER(boat, 1, TRUE),
    DEATH(boat, 1, TRUE, 4),
    MOTION(egyptian_chariot, "_stand", 1, TRUE, ACTION_STAND, 8, 1, 0),
    MOTION(egyptian_chariot, "_walk", 1, TRUE, ACTION_WALK, 8, GALLOP_FRAMES, 85),
    MOTION(egyptian_chariot, "_attack", 1, TRUE, ACTION_ATTACK, 8, HALTED_SHOT_FRAMES, 240),
    MOTION(egyptian_chariot, "_attack_moving", 1, TRUE, ACTION_ATTACK_MOVING, 8, ATTACK_FRAMES,
           BLOW_FRAME_MS),
    DEATH(egyptian_chariot, 1, TRUE, 4),
    PREDATOR(lion, BLOW_FRAME_MS),
    PREDATOR(serpent, 90),
    CHARACTER(quail, 1, FALSE),
    DEATH(quail, 1, FALSE, 4),
    MOTION(quail, "_idle", 1, FALSE, ACTION_IDLE, 8, IDLE_FRAMES, 160),
    MOTION(quail, "_take_off", 1, FALSE, ACTION_TAKE_OFF, 8, WINGBEAT_FRAMES, 100),
    MOTION(quail, "_fly", 1, FALSE, ACTION_FLY, 8, WINGBEAT_FRAMES, 60),
    MOTION(quail, "_land", 1, FALSE, ACTION_LAND, 8, WINGBEAT_FRAMES, 100),
    OBJECT(wood, 1),
    OBJECT(bricks, 1),
    OBJECT(grapes, 1),
    OBJECT(altar_site, 1),
    OBJECT(altar, FLICKER_FRAMES),
    MOTION(golden_calf, "_stand", 1, FALSE, ACTION_STAND, 1, 1, 0),
    DEATH(golden_calf, 1, FALSE, 1),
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
    ENTERED("small_tent", tent, 3, 3, 1, 2, CLOTH_BROWN),
    ENTERED("tent", tent, 5, 3, 2, 2, CLOTH_BLACK),
    ENTERED("tent_90", tent, 3, 5, 0, 2, CLOTH_BLACK),
    ENTERED("tent_180", tent, 5, 3, 2, 0, CLOTH_BLACK),
    ENTERED("tent_270", tent, 3, 5, 2, 2, CLOTH_BLACK),
    ENTERED("great_tent", tent, 7, 4, 3, 3, CLOTH_STRIPED),
    ENTERED("tabernacle", tabernacle, 0),
    BUILDING("tabernacle_court", court, LAYER_EXTERIOR),
    BUILDING("well", well, LAYER_EXTERIOR),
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

const Collection stock_collection = {
    .name = "stock",
    .library = STOCK_LIBRARY,
    .types_file = "sprites.json",
    .grounds = stock_grounds,
    .sheets = sheets,
    .write_portraits = portraits_write,
};

static Picture *paint_falling_rock(float phase)
{
    static const Finish hewn = {.outline = 0.5f, .occlusion_reach = 3};
    const Material granite = {.colour = 0x7d5840, .mottle = 0xb08a66, .mottle_size = {6, 6, 3}};
    const Transform tumbled = transform_pitch(transform_at(vector(0, 0, 10)), FULL_TURN * phase);
    g_autoptr(Model) model = model_new();
    Part *rock = model_add_in(model, tumbled, granite, shape_ellipsoid(vector_all(0), vector(14, 12, 12)));

    for (int flake = 0; flake < 14; flake++)
        part_carve(rock, shape_beyond(vector_towards(flake * GOLDEN_ANGLE, asinf((flake - 6.5f) / 7)),
                                      8 + flake % 3));
    part_roughen(rock, 0.6f, vector_all(3.5f));
    return render_sprite(model, &hewn);
}

static const Effect effects[] = {
    {"campfire", paint_campfire, 12, 70},
    {"smoke", paint_smoke, 16, 80},
    {"dust", paint_dust, 16, 70},
    {"falling_rock", paint_falling_rock, 8, 80},
    {"insect_swarm", paint_insect_swarm, 16, 55},
    {"pillar_of_cloud", paint_pillar_of_cloud, 20, 90},
    {"pillar_of_fire", paint_pillar_of_fire, 16, 70},
    {0},
};

const Collection stock_effects_collection = {
    .name = "stock-effects",
    .library = STOCK_LIBRARY,
    .types_file = "effects.json",
    .effects = effects,
};
