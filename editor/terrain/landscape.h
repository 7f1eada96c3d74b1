/* What the generator is asked for. */
#pragma once

#include "content/campaign.h"

typedef enum {
    EX_SHAPE_COAST,
    EX_SHAPE_ISLAND,
    EX_SHAPE_LAKES,
} ExLandShape;

typedef struct {
    ExNode node;
    char *ground;
    int32_t from;
} ExBand;

typedef struct {
    ExNode node;
    uint32_t seed;
    ExLandShape shape;
    int32_t grain;
    int32_t water;
    int32_t mountains;
    int32_t vegetation;
    char *green;
    char *fringe;
    char *wet;
    GPtrArray *bands;
} ExLandscape;

extern const ExRecord ex_landscape_record;

/* A desert coast. */
ExLandscape *ex_landscape_new(void);

/* What a map was last generated from, or else a desert coast. */
ExLandscape *ex_landscape_new_from_map(const ExMap *map);
void ex_landscape_note_in_map(const ExLandscape *landscape, ExMap *map);

void ex_landscape_free(ExLandscape *landscape);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExLandscape, ex_landscape_free)
