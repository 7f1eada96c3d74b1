#include "sim/performance.h"

static const ExField performance_fields[] = {
    EX_ID(ExPerformance, chapter, N_("Chapter"), .required = true),
    EX_ID(ExPerformance, cutscene, N_("Cutscene")),
};

const ExRecord ex_performance_record =
    EX_RECORD(ExPerformance, "performance", performance_fields, N_("Cutscene under way"));
