/* What a map says about its regions. Each tile holds the number of one, from 0 to 255; a number that
 * the map does not list is an open region without a name. */
#pragma once

#include "schema/record.h"

enum {
    EX_REGIONS = 256
};

typedef enum {
    EX_ACCESS_OPEN,
    EX_ACCESS_PREFERRED,
    EX_ACCESS_CLOSED,
} ExAccess;

/* A designer's entry in the region-to-region table. */
typedef struct {
    ExNode node;
    int32_t to;
    ExPoint via;
} ExOverride;

typedef struct {
    ExNode node;
    int32_t id;
    ExAccess access;
    char *name;
    char *group;
    GPtrArray *overrides;
} ExRegion;

extern const ExChoice ex_access_choices[];
extern const ExRecord ex_region_record;
extern const ExRecord ex_override_record;

/* NULL if @region is NULL or has no override for trips to the region @to. */
const ExOverride *ex_region_find_override(const ExRegion *region, int to);
