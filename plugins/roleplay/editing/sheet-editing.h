/* What the editor must know of sheets and tiles: their problems, and their links. */
#pragma once

#include "check/extension.h"
#include "document/plugin-links.h"

extern const ExCheckExtension ex_roleplay_sheet_checks;
extern const ExCheckExtension ex_roleplay_tile_checks;
extern const ExLinks ex_roleplay_sheet_links;

/* The record that holds the field of a @use in @file, or NULL. */
const void *ex_roleplay_find_holder(const ExCampaign *campaign, const ExFile *file, const ExTextUse *use);

/* Whether @field is the one of @record that has @key. */
static inline bool ex_roleplay_is_field(const ExField *field, const ExRecord *record, const char *key)
{
    return field >= record->fields && field < record->fields + record->n_fields &&
           g_str_equal(field->key, key);
}
