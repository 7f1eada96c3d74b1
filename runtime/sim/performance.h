/* A cutscene that is under way, or that waits its turn. story/performer.h plays it. */
#pragma once

#include "schema/record.h"

typedef struct {
    ExNode node;
    char *chapter; /* whose mission has the cutscene */
    char *cutscene;
} ExPerformance;

extern const ExRecord ex_performance_record;
