/* What a mission asks of the player, the phases that it is played in, and the counters that it shows. */
#pragma once

#include "content/block.h"

enum {
    EX_COUNTERS = 2
};

typedef struct {
    ExNode node;
    char *id;
    char *text;
    char *phase; /* NULL for the whole mission */
    ExBlock aim;
    bool optional;
    bool hidden;
} ExObjective;

typedef struct {
    ExNode node;
    char *id;
    char *name;
    char *status;
    int32_t time, temperature, sky; /* as in ExWeather, or EX_UNSET */
    bool at_once;
} ExPhase;

/* A mission has each as it starts, and the world as it is. */
typedef struct {
    ExNode node;
    char *label;
    char *icon;
    char *variable, *item, *group; /* it follows the first of these that it has */
    int32_t id;
    int32_t value;
    int32_t out_of; /* or 0 */
    bool hidden;
} ExCounter;

extern const ExRecord ex_objective_record;
extern const ExRecord ex_phase_record;
extern const ExRecord ex_counter_record;
