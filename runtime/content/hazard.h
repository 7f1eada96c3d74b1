/* Dangers of the land: their types, and the areas of a mission that have them. */
#pragma once

#include "content/difficulty.h"
#include "content/types.h"

enum {
    EX_MOST_HAZARD_COUNT = 256,
    EX_WIDEST_HAZARD = 8 /* tiles */
};

typedef enum {
    EX_HAZARD_FALL,
    EX_HAZARD_SWARM,
} ExHazardKind;

typedef struct {
    EX_TYPE_MEMBERS;
    char *sprite;
    char *impact;
    char *sound;
    ExHazardKind kind;
    int32_t interval_ms;
    int32_t warning_ms;
    int32_t speed;
    int32_t radius;
    int32_t chance;
    int32_t damage;
    bool sickens;
} ExHazardType;

typedef struct {
    ExNode node;
    char *id; /* may be NULL, or shared */
    char *type;
    ExRect area;
    int32_t count;
    bool on;
    ExDifficulties only_on;
} ExHazard;

extern const ExRecord ex_hazard_type_record;
extern const ExRecord ex_hazard_record;
