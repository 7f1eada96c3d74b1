/* What the files that gather texts share. */
#pragma once

#include "strings/texts.h"

typedef struct {
    const ExCampaign *campaign;
    const ExRegistry *registry;
    GPtrArray *texts;
    GHashTable *visited;  /* the files that have been gone through */
    GHashTable *literals; /* every string in a script, for it may be the id of a stock type */
} ExGathering;

/* Adds a copy of @text. */
void ex_gathering_add(const ExGathering *gathering, const ExText *text);

/* These two do nothing for a file that is NULL, is broken or has been visited. */
void ex_gather_fields(const ExGathering *gathering, const ExFile *file);
void ex_gather_script(const ExGathering *gathering, const ExFile *file);

/* This comes after those. */
void ex_gather_stock(const ExGathering *gathering);
