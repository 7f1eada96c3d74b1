#include "sim/runs.h"

static const ExField state_fields[] = {
    EX_KEY(ExTriggerState),
    EX_BOOL(ExTriggerState, on, N_("Switched on")),
    EX_INT(ExTriggerState, since, N_("Since")),
    EX_INT(ExTriggerState, n_fired, N_("Times fired")),
};

const ExRecord ex_trigger_state_record =
    EX_RECORD(ExTriggerState, "trigger_state", state_fields, N_("State of a trigger"));

static const ExField level_fields[] = {
    EX_INT(ExLevel, step, N_("Step")),
    EX_BOOL(ExLevel, is_otherwise, N_("Otherwise")),
    EX_NUMBERS(ExLevel, members, N_("Members")),
    EX_INT(ExLevel, member, N_("Member")),
};

const ExRecord ex_level_record = EX_RECORD(ExLevel, "level", level_fields, N_("Place among steps"));

static const ExField run_fields[] = {
    EX_ID(ExRun, trigger, N_("Trigger"), .required = true),
    EX_LIST(ExRun, levels, N_("Levels"), .to = &ex_level_record),
    EX_INT(ExRun, due, N_("Due")),
    EX_INT(ExRun, line, N_("Awaited line")),
    EX_BOOL(ExRun, awaits_cutscenes, N_("Awaits cutscenes")),
    EX_INT(ExRun, character, N_("Character")),
    EX_INT(ExRun, other, N_("Other")),
    EX_TEXT(ExRun, text, N_("Text")),
    EX_POINT(ExRun, at, N_("Tile")),
    EX_INT(ExRun, amount, N_("Amount")),
};

const ExRecord ex_run_record = EX_RECORD(ExRun, "run", run_fields, N_("Trigger that waits"));
