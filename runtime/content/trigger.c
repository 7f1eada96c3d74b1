#include "content/trigger.h"

static const ExField trigger_fields[] = {
    EX_KEY(ExTrigger),
    EX_TEXT(ExTrigger, name, N_("Name")),
    EX_TEXT(ExTrigger, folder, N_("Folder"), .help = N_("Only the editor shows it.")),
    EX_TEXT(ExTrigger, comment, N_("Comment")),
    EX_BOOL(ExTrigger, repeats, N_("Repeats"), .help = N_("Otherwise it switches itself off as it fires.")),
    EX_BOOL(ExTrigger, off, N_("Starts switched off")),
    EX_BLOCKS(ExTrigger, when, "when", ex_when_record, N_("When"), .help = N_("Any of these sets it off.")),
    EX_BLOCKS(ExTrigger, conditions, "if", ex_test_record, N_("If"), .help = N_("All of these must hold.")),
    /* Translators: a trigger reads “When … If … Do …”. */
    EX_BLOCKS(ExTrigger, steps, "do", ex_step_record, N_("Do")),
};

const ExRecord ex_trigger_record = EX_RECORD(ExTrigger, "trigger", trigger_fields, N_("Trigger"));
