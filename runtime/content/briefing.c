#include "content/briefing.h"

static const ExField quotation_fields[] = {
    EX_TEXT(ExQuotation, reference, N_("Reference"), .translatable = true,
            .help = N_("Such as “Exodus 15:27”.")),
    EX_TEXT(ExQuotation, text, N_("Text"), .translatable = true),
};

const ExRecord ex_quotation_record = EX_RECORD(ExQuotation, "passage", quotation_fields, N_("Passage"));

static const ExField explanation_fields[] = {
    EX_TEXT(ExExplanation, question, N_("Question"), .translatable = true),
    EX_TEXT(ExExplanation, answer, N_("Answer"), .translatable = true),
};

const ExRecord ex_explanation_record =
    EX_RECORD(ExExplanation, "explanation", explanation_fields, N_("Question and answer"));

static const ExField briefing_fields[] = {
    EX_TEXT(ExBriefing, time, N_("Time"), .translatable = true),
    EX_TEXT(ExBriefing, place, N_("Place"), .translatable = true),
    EX_TEXT(ExBriefing, situation, N_("Situation"), .translatable = true),
    EX_PATH(ExBriefing, picture, N_("Picture"), .medium = EX_MEDIUM_PICTURE),
    EX_LIST(ExBriefing, passages, N_("Passages"), .to = &ex_quotation_record),
    EX_LIST(ExBriefing, questions, N_("Questions and answers"), .to = &ex_explanation_record),
    EX_TEXT(ExBriefing, history, N_("History"), .translatable = true),
};

const ExRecord ex_briefing_record = EX_RECORD(ExBriefing, "briefing", briefing_fields, N_("Briefing"));
