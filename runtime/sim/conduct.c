#include "sim/conduct.h"

#include "base/limits.h"

const ExChoice ex_stance_choices[] = {
    {"idle", N_("Idle")},
    {"retreating", N_("Retreating")},
    {"attacking", N_("Attacking")},
    {"confused", N_("Confused")},
    {0},
};

const ExChoice ex_condition_choices[] = {
    {"sick", N_("Sick")},
    {"hidden", N_("Hidden")},
    {"torch", N_("Torch lit")},
    {"commandable", N_("Commandable")},
    {"carries_over", N_("Carries over")},
    {0},
};

#define TILE .min = -1, .max = EX_MAP_MAX_SIZE

static const ExField conduct_fields[] = {
    EX_INT(ExConduct, action, N_("Action")),
    EX_INT(ExConduct, action_start, N_("Start of action")),
    EX_INT(ExConduct, requested, N_("Requested action")),
    EX_INT(ExConduct, gait, N_("Moving action")),
    EX_INT(ExConduct, conditions, N_("Conditions")),
    EX_INT(ExConduct, thirst, N_("Thirst"), .min = 0, .max = EX_MOST_THIRST),
    EX_INT(ExConduct, partner, N_("Load or carrier")),
    EX_INT(ExConduct, wake, N_("Next decision")),
    EX_ENUM(ExConduct, stance, N_("Stance"), .choices = ex_stance_choices),
    EX_INT(ExConduct, quarry, N_("Quarry")),
    EX_INT(ExConduct, until, N_("End of wait")),
    EX_INT(ExConduct, frights, N_("Frights")),
    EX_INT(ExConduct, tries, N_("Vain tries")),
    EX_INT(ExConduct, origin_x, N_("Origin X"), TILE),
    EX_INT(ExConduct, origin_y, N_("Origin Y"), TILE),
    EX_INT(ExConduct, errand, N_("Errand"), .min = 0, .max = EX_ERRAND_RIDE),
    EX_INT(ExConduct, subject, N_("Subject")),
    EX_INT(ExConduct, deed, N_("Action of errand")),
    EX_INT(ExConduct, post_x, N_("Post X"), TILE),
    EX_INT(ExConduct, post_y, N_("Post Y"), TILE),
    EX_INT(ExConduct, roam, N_("Wander distance")),
    EX_INT(ExConduct, flight, N_("Flight"), .min = 0, .max = EX_FLIGHT_DOWN),
    EX_INT(ExConduct, airway_x, N_("End of flight X"), TILE),
    EX_INT(ExConduct, airway_y, N_("End of flight Y"), TILE),
};

const ExRecord ex_conduct_record =
    EX_RECORD(ExConduct, "conduct", conduct_fields, N_("Character’s conduct"), .plain = true);
