#include "content/hazard.h"

#include "content/sound.h"

static const ExChoice kinds[] = {{"fall", N_("Falls from above")}, {"swarm", N_("Roams as a swarm")}, {0}};

static const ExField type_fields[] = {
    EX_KEY(ExHazardType),
    EX_TEXT(ExHazardType, name, N_("Name"), .translatable = true),
    EX_ENUM(ExHazardType, kind, N_("Kind"), .choices = kinds),
    EX_REF(ExHazardType, sprite, N_("Sprite"), .to = &ex_sprite_record, .required = true),
    EX_REF(ExHazardType, impact, N_("Impact"), .to = &ex_sprite_record,
           .help = N_("Plays once where something lands.")),
    EX_REF(ExHazardType, sound, N_("Sound"), .to = &ex_sound_record,
           .help = N_("Of each landing, or of a swarm as long as it is there.")),
    EX_INT(ExHazardType, interval_ms, N_("Interval"), .min = 100, .max = 600000, .fallback = 3000,
           .unit = EX_UNIT_MILLISECONDS,
           .help = N_("Between falls, on average, or between a swarm’s bites.")),
    EX_INT(ExHazardType, warning_ms, N_("Warning"), .min = 100, .max = 10000, .fallback = 1500,
           .unit = EX_UNIT_MILLISECONDS, .help = N_("How long a shadow grows before something lands on it.")),
    EX_INT(ExHazardType, speed, N_("Speed"), .min = 1, .max = 960, .fallback = 30,
           .unit = EX_UNIT_PIXELS_A_SECOND, .help = N_("Of a swarm, roughly.")),
    EX_INT(ExHazardType, radius, N_("Radius"), .min = 0, .max = EX_WIDEST_HAZARD, .fallback = 1,
           .unit = EX_UNIT_TILES, .help = N_("1 reaches the eight tiles round the one that is struck.")),
    EX_INT(ExHazardType, chance, N_("Chance"), .min = 0, .max = 100, .fallback = 100, .unit = EX_UNIT_PERCENT,
           .help = N_("That someone within the radius is struck.")),
    EX_INT(ExHazardType, damage, N_("Damage"), .min = 0, .max = 30000),
    EX_BOOL(ExHazardType, sickens, N_("Sickens")),
};

const ExRecord ex_hazard_type_record =
    EX_RECORD(ExHazardType, "hazard_type", type_fields, N_("Hazard type"),
              .help = N_("A danger of the land, such as falling rocks or insects."));

static const ExField hazard_fields[] = {
    EX_ID(ExHazard, id, N_("Id"), .help = N_("What scripts call it. Several may share one.")),
    EX_REF(ExHazard, type, N_("Type"), .to = &ex_hazard_type_record, .required = true),
    EX_RECT(ExHazard, area, N_("Area"), .position = EX_POSITION_WHOLE, .required = true,
            .help = N_("X, Y, width and height, in tiles.")),
    EX_INT(ExHazard, count, N_("Count"), .min = 1, .max = EX_MOST_HAZARD_COUNT, .fallback = 1,
           .help = N_("How many things fall in each interval, or how many swarms there are.")),
    EX_BOOL(ExHazard, on, N_("Switched on"), .fallback = true),
    EX_ONLY_ON_FIELD(ExHazard),
};

const ExRecord ex_hazard_record =
    EX_RECORD(ExHazard, "hazard", hazard_fields, N_("Hazard"), .help = N_("An area with a danger in it."));
