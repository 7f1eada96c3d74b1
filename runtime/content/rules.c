#include "content/rules.h"

#define PERCENT .min = 0, .max = 100, .unit = EX_UNIT_PERCENT
#define RATE .min = 0, .max = 6000, .unit = EX_UNIT_PERCENT

static const ExField health_fields[] = {
    EX_INT(ExHealthRules, healing, N_("Healing"), RATE, .fallback = 2,
           .help = N_("The share of its full health that a living thing regains in a minute.")),
    EX_INT(ExHealthRules, sickness, N_("Sickness"), RATE, .fallback = 30,
           .help = N_("The share that the sick lose in a minute.")),
    EX_INT(ExHealthRules, drowning, N_("Drowning"), RATE, .fallback = 1500,
           .help = N_("The share that is lost in a minute under water.")),
    EX_INT(ExHealthRules, thirst, N_("Thirst"), RATE, .fallback = 20,
           .help = N_("How much thirst grows in a minute of hot weather. In desert heat it is twice this.")),
    EX_INT(ExHealthRules, parching, N_("Parching"), RATE, .fallback = 20,
           .help = N_("The share of health that is lost in a minute of full thirst.")),
    EX_INT(ExHealthRules, wounded, N_("Wounded below"), PERCENT, .fallback = 30,
           .help = N_("With less of its health, a character limps, aims worse and may retreat.")),
    EX_INT(ExHealthRules, limp, N_("Limp"), .min = 0, .max = 90, .unit = EX_UNIT_PERCENT, .fallback = 25,
           .help = N_("How much slower the wounded are.")),
    EX_INT(ExHealthRules, building, N_("Building"), .min = 1, .max = 30000, .fallback = 10,
           .help = N_("The health that each stroke of a builder gives.")),
    EX_INT(ExHealthRules, corpse_ms, N_("Corpse time"), .min = 0, .max = 3600000, .fallback = 60000,
           .unit = EX_UNIT_MILLISECONDS, .help = N_("How long the dead lie on the map. With 0, they stay.")),
};

static const ExRecord health_record = EX_RECORD(ExHealthRules, "health_rules", health_fields, N_("Health"));

#define DISTANCE .min = 1, .max = 256, .unit = EX_UNIT_TILES

static const ExField battle_fields[] = {
    EX_INT(ExBattleRules, hit_experience, N_("Experience of a hit"), .min = 0, .max = 100, .fallback = 2),
    EX_INT(ExBattleRules, deed_experience, N_("Experience of a deed"), .min = 0, .max = 100, .fallback = 1,
           .help = N_("For an item that is found, or a thing that is built.")),
    EX_INT(ExBattleRules, skill_gain, N_("Gain from skill"), PERCENT, .fallback = 25,
           .help = N_("What full experience adds to the chance of a hit.")),
    EX_INT(ExBattleRules, wound_penalty, N_("Loss from wounds"), PERCENT, .fallback = 20,
           .help = N_("What being wounded takes from the chance of a hit.")),
    EX_INT(ExBattleRules, morale_sway, N_("Sway of morale"), .min = 0, .max = 100, .fallback = 30,
           .help = N_("The experience that full morale adds, and that no morale takes away.")),
    EX_INT(ExBattleRules, morale_swing, N_("Swing of morale"), .min = 0, .max = 1000, .fallback = 60,
           .help = N_("The morale that a team would lose with all its members. Their killers gain half.")),
    EX_INT(ExBattleRules, breaking_point, N_("Breaking point"), .min = 0, .max = 100, .fallback = 25,
           .help = N_("With less morale, those who are hit may retreat or be confused.")),
    EX_INT(ExBattleRules, confusion_ms, N_("Confusion time"), .min = 100, .max = 600000, .fallback = 4000,
           .unit = EX_UNIT_MILLISECONDS),
    EX_INT(ExBattleRules, harass_distance, N_("Harass distance"), DISTANCE, .fallback = 8,
           .help = N_("How far from its post someone who harasses will pursue.")),
    EX_INT(ExBattleRules, retreat_distance, N_("Retreat distance"), DISTANCE, .fallback = 10),
    EX_INT(ExBattleRules, wander_distance, N_("Wander distance"), DISTANCE, .fallback = 8,
           .help = N_("How far from its post a wanderer goes, unless it is told.")),
    EX_INT(ExBattleRules, night_sight, N_("Sight in the dark"), PERCENT, .fallback = 50,
           .help = N_("What is left of sight at night. Someone with a torch is seen as by day.")),
};

static const ExRecord battle_record = EX_RECORD(ExBattleRules, "battle_rules", battle_fields, N_("Battle"));

#define FACTOR .min = 0, .max = 1000, .fallback = 100, .unit = EX_UNIT_PERCENT

static const ExField handicap_fields[] = {
    EX_INT(ExHandicap, damage_taken, N_("Damage taken"), FACTOR,
           .help = N_("What weapons do to the player’s people.")),
    EX_INT(ExHandicap, damage_dealt, N_("Damage dealt"), FACTOR,
           .help = N_("What their weapons do to others.")),
    EX_INT(ExHandicap, hazard_damage, N_("Damage from hazards"), FACTOR,
           .help = N_("What rocks and swarms do to them.")),
    EX_INT(ExHandicap, thirst, N_("Thirst"), FACTOR, .help = N_("How fast they grow thirsty.")),
    EX_INT(ExHandicap, healing, N_("Healing"), FACTOR, .help = N_("How fast they regain their health.")),
};

const ExRecord ex_handicap_record = EX_RECORD(
    ExHandicap, "handicap", handicap_fields, N_("Difficulty"),
    .help =
        N_("How the teams that the player commands fare on one difficulty. 100% is as any other team does."));

static const ExField rules_fields[] = {
    EX_INT(ExRules, uphill_delay, N_("Uphill delay"), .min = 0, .max = 100, .fallback = 12,
           .unit = EX_UNIT_PERCENT, .help = N_("How much longer a step takes for each unit that it climbs.")),
    EX_INT(ExRules, downhill_gain, N_("Downhill gain"), .min = 0, .max = 25, .fallback = 3,
           .unit = EX_UNIT_PERCENT,
           .help = N_("How much sooner a step ends for each unit that it descends, up to a quarter.")),
    EX_INT(ExRules, wading_delay, N_("Wading delay"), .min = 0, .max = 400, .fallback = 50,
           .unit = EX_UNIT_PERCENT, .help = N_("How much longer a step in the shallows takes.")),
    EX_INT(ExRules, swimming_delay, N_("Swimming delay"), .min = 0, .max = 400, .fallback = 100,
           .unit = EX_UNIT_PERCENT, .help = N_("How much longer a swimmer’s step in deep water takes.")),
    EX_INT(ExRules, ledge_delay, N_("Ledge delay"), .min = 0, .max = 400, .fallback = 300,
           .unit = EX_UNIT_PERCENT,
           .help = N_("How much longer a step takes onto a tile with one cliff above it and another below.")),
    EX_INT(ExRules, preference, N_("Preference"), .min = 0, .max = 400, .fallback = 100,
           .unit = EX_UNIT_PERCENT,
           .help = N_("How much further people will go to keep within preferred regions.")),
    EX_INT(ExRules, straying, N_("Straying"), .min = 0, .max = 100, .fallback = 20, .unit = EX_UNIT_PERCENT,
           .help = N_("By how much, at most, someone with no experience misjudges a stretch of the way.")),
    EX_INT(ExRules, cliff_step, N_("Cliff step"), .min = 1, .max = 255, .fallback = 4,
           .help = N_("A greater difference in elevation between two tiles is drawn as a cliff.")),
    EX_INT(ExRules, speech_ms, N_("Reading time"), .min = 1, .max = 1000, .fallback = 55,
           .unit = EX_UNIT_MILLISECONDS,
           .help = N_("How long each letter keeps a line of speech on the screen.")),
    EX_STRUCT(ExRules, health, N_("Health"), .to = &health_record),
    EX_STRUCT(ExRules, battle, N_("Battle"), .to = &battle_record),
    EX_STRUCT(ExRules, easy, N_("Easy"), .to = &ex_handicap_record),
    EX_STRUCT(ExRules, medium, N_("Medium"), .to = &ex_handicap_record),
    EX_STRUCT(ExRules, hard, N_("Hard"), .to = &ex_handicap_record),
};

const ExRecord ex_rules_record = EX_RECORD(ExRules, "rules", rules_fields, N_("Rules"),
                                           .help = N_("The numbers that the rules of the game use."));
