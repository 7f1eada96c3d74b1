/* A trigger: when something happens, if some conditions hold, do some steps. */
#pragma once

#include "content/block.h"

typedef struct {
    ExNode node;
    char *id;
    char *name;
    char *folder;
    char *comment;
    GPtrArray *when; /* these three are ExBlock */
    GPtrArray *conditions;
    GPtrArray *steps;
    bool repeats;
    bool off;
} ExTrigger;

extern const ExRecord ex_trigger_record;
