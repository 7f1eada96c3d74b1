#include "sim/character.h"

#include "content/mission.h"
#include "sim/pitching.h"

static const ExChoice activities[] = {
    {"standing", N_("Standing")}, {"walking", N_("Walking")}, {"acting", N_("Acting")},
    {"flying", N_("Flying")},     {"carried", N_("Carried")}, {0},
};

static const ExChoice duties[] = {
    {"none", N_("None")}, {"hold", N_("Holding")},   {"follow", N_("Following")}, {"leave", N_("Leaving")},
    {"gone", N_("Gone")}, {"march", N_("Marching")}, {"chase", N_("Chasing")},    {0},
};

static const ExField character_fields[] = {
    EX_INT(ExCharacter, id, N_("Id")),
    EX_INT(ExCharacter, type, N_("Type"), .hidden = true),
    EX_INT(ExCharacter, x, N_("X")),
    EX_INT(ExCharacter, y, N_("Y")),
    EX_INT(ExCharacter, health, N_("Health")),
    EX_INT(ExCharacter, affiliation, N_("Affiliation")),
    EX_INT(ExCharacter, team, N_("Team"), .hidden = true),
    EX_ENUM(ExCharacter, independence, N_("Independence"), .choices = ex_independence_choices),
    EX_INT(ExCharacter, facing, N_("Facing"), .min = 0, .max = EX_FACINGS - 1),
    EX_ENUM(ExCharacter, activity, N_("Activity"), .choices = activities),
    EX_ENUM(ExCharacter, duty, N_("Duty"), .choices = duties),
    EX_INT(ExCharacter, goal, N_("Goal"), .hidden = true),
    EX_INT(ExCharacter, via, N_("Via"), .hidden = true),
    EX_INT(ExCharacter, leg, N_("Leg"), .hidden = true),
    EX_INT(ExCharacter, camp, N_("Camp"), .hidden = true),
    EX_INT(ExCharacter, detour, N_("Detour"), .hidden = true),
    EX_INT(ExCharacter, bearings, N_("Bearings"), .hidden = true),
    EX_INT(ExCharacter, steer_count, N_("Overrides obeyed"), .hidden = true),
    EX_INT(ExCharacter, steer_region, N_("Region of the last override"), .hidden = true),
    EX_INT(ExCharacter, awaits, N_("Ways awaited"), .hidden = true),
    EX_INT(ExCharacter, pitch, N_("Pitch"), .min = 0, .max = EX_N_PITCHES - 1, .hidden = true),
    EX_INT(ExCharacter, haste, N_("Haste"), .hidden = true),
    EX_INT(ExCharacter, nearest, N_("Nearest approach"), .hidden = true),
    EX_INT(ExCharacter, waits, N_("Waits"), .hidden = true),
    EX_INT(ExCharacter, baulks, N_("Baulks"), .hidden = true),
    EX_INT(ExCharacter, steps, N_("Steps"), .hidden = true),
    EX_INT(ExCharacter, setbacks, N_("Setbacks"), .hidden = true),
    EX_INT(ExCharacter, wake, N_("Next decision"), .hidden = true),
    EX_INT(ExCharacter, step_start, N_("Start of step"), .hidden = true),
    EX_INT(ExCharacter, step_end, N_("End of step"), .hidden = true),
    EX_INT(ExCharacter, step_way, N_("Way of step"), .min = 0, .max = EX_WAYS - 1, .hidden = true),
    EX_INT(ExCharacter, walked, N_("Distance walked"), .hidden = true),
    EX_INT(ExCharacter, passing, N_("Passing"), .min = 0, .max = EX_PASSING_NOW | EX_PASSING_BEFORE,
           .hidden = true),
    EX_INT(ExCharacter, former_facing, N_("Former facing"), .min = 0, .max = EX_FACINGS - 1, .hidden = true),
    EX_INT(ExCharacter, former_way, N_("Way of former step"), .min = 0, .max = EX_WAYS - 1, .hidden = true),
    EX_INT(ExCharacter, former_ticks, N_("Length of former step"), .hidden = true),
    EX_INT(ExCharacter, former_pause, N_("Pause after former step"), .hidden = true),
    EX_INT(ExCharacter, experience, N_("Experience"), .min = 0, .max = EX_MOST_EXPERIENCE),
};

const ExRecord ex_character_record =
    EX_RECORD(ExCharacter, "character", character_fields, N_("Character in play"), .plain = true);

static const ExField name_fields[] = {
    EX_INT(ExCharacterName, id, N_("Id"), .is_key = true, .required = true),
    EX_TEXT(ExCharacterName, name, N_("Name")),
};

const ExRecord ex_character_name_record =
    EX_RECORD(ExCharacterName, "character_name", name_fields, N_("Character’s name"));
