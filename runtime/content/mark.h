/* Marks: the points and areas that a mission has names for. Unlike regions, they may overlap. */
#pragma once

#include "schema/record.h"

typedef struct {
    ExNode node;
    char *id;
    union {
        ExRect area;
        struct {
            int32_t x, y, width, height;
        };
    };
    uint32_t color;
} ExMark;

extern const ExRecord ex_mark_record;

/* Finds one among a mission's @marks. */
const ExMark *ex_mark_find(const GPtrArray *marks, const char *id, GError **error);
