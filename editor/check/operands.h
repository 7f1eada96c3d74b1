/* What can be wrong with one operand, beyond the references that the check of any record finds. */
#pragma once

#include "content/phrase.h"
#include "sim/world.h"

/* What surrounds a block. */
typedef struct {
    const ExFile *file;
    const ExPhrasebook *book;
    const ExWorld *world;
    ExProblems *problems;
    GHashTable *groups; /* the names of those that anything fills; NULL if scripts may fill any */
    bool has_event;
    bool is_in_loop;
} ExSetting;

/* Fails too for one whose plugin is off. */
const ExPhrase *ex_setting_find_phrase(const ExSetting *setting, ExFamily family, const char *name,
                                       GError **error);

/* @holder is the block or the operand that has them. */
void ex_check_operands(const ExSetting *setting, const ExPhrase *phrase, const GPtrArray *operands,
                       const void *holder);
