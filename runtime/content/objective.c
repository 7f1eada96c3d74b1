#include "content/objective.h"

#include "content/mission.h"
#include "content/variable.h"

static const ExField objective_fields[] = {
    EX_KEY(ExObjective),
    EX_TEXT(ExObjective, text, N_("Text"), .translatable = true, .help = N_("What the player reads.")),
    EX_STRUCT(ExObjective, aim, N_("Aim"), .to = &ex_aim_record, .hidden = true),
    EX_ID(ExObjective, phase, N_("Phase"), .names = &ex_phase_record, .unset_label = N_("All"),
          .help = N_("Without one, it holds for the whole mission.")),
    EX_BOOL(ExObjective, optional, N_("Optional"), .help = N_("The mission can be won without it.")),
    EX_BOOL(ExObjective, hidden, N_("Hidden"), .help = N_("The player sees it once it is revealed or done.")),
};

const ExRecord ex_objective_record = EX_RECORD(ExObjective, "objective", objective_fields, N_("Objective"));

#define KEPT .optional = true, .unset_label = N_("As it is")

static const ExField phase_fields[] = {
    EX_KEY(ExPhase),
    EX_NAME(ExPhase),
    EX_TEXT(ExPhase, status, N_("Opening words"), .translatable = true,
            .help = N_("The status bar shows them as it starts.")),
    EX_BOOL(ExPhase, at_once, N_("Follows at once"),
            .help = N_("It starts as the one before ends, and does not wait for the player to continue.")),
    EX_ENUM(ExPhase, time, N_("Time of day"), .choices = ex_time_choices, KEPT),
    EX_ENUM(ExPhase, temperature, N_("Temperature"), .choices = ex_temperature_choices, KEPT),
    EX_ENUM(ExPhase, sky, N_("Sky"), .choices = ex_sky_choices, KEPT),
};

const ExRecord ex_phase_record = EX_RECORD(ExPhase, "phase", phase_fields, N_("Phase"),
                                           .help = N_("A part of a mission, such as one of its days."));

static const ExField counter_fields[] = {
    EX_INT(ExCounter, id, N_("Id"), .min = 1, .max = EX_COUNTERS, .is_key = true, .required = true,
           .read_only = true),
    EX_TEXT(ExCounter, label, N_("Label"), .translatable = true),
    EX_REF(ExCounter, icon, N_("Icon"), .to = &ex_sprite_record),
    EX_INT(ExCounter, value, N_("Value"), .min = -INT32_MAX, .max = INT32_MAX),
    /* Translators: the 12 of “3 out of 12”. */
    EX_INT(ExCounter, out_of, N_("Out of"), .min = 0, .max = INT32_MAX,
           .help = N_("With one, it reads as in “3 / 12”.")),
    EX_ID(ExCounter, variable, N_("Follows variable"), .names = &ex_variable_record,
          .help = N_("The counter always shows its value.")),
    EX_REF(ExCounter, item, N_("Follows item"), .to = &ex_item_record,
           .help = N_("The counter always shows how many are in the store.")),
    EX_ID(ExCounter, group, N_("Follows group"), .names = &ex_group_name_record,
          .help = N_("The counter always shows how many of its members are alive and on the map.")),
    EX_BOOL(ExCounter, hidden, N_("Hidden"), .help = N_("The player sees it once a trigger shows it.")),
};

const ExRecord ex_counter_record = EX_RECORD(ExCounter, "counter", counter_fields, N_("Counter"));
