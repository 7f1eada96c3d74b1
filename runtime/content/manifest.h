/* campaign.json: what a campaign is called, what it is made of, and the numbers its rules use. */
#pragma once

#include "content/front.h"
#include "content/rules.h"

#define EX_MANIFEST_FILE "campaign.json"

typedef struct {
    ExNode node;
    char *id;
    int32_t version;
} ExLibraryUse;

typedef struct {
    ExNode node;
    char *id;
    char *version;
    char *title;
    char *author;
    char *licence;
    char *language;
    GPtrArray *chapters;
    GPtrArray *libraries;
    GPtrArray *plugins;
    GPtrArray *variables;
    ExRules rules;
    ExFront front;
    EX_ROOM(64);
} ExManifest;

extern const ExRecord ex_library_use_record;
extern ExRecord ex_manifest_record;
