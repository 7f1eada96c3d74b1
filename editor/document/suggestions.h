/* What a blank can be filled with, as a list to choose from. */
#pragma once

#include "document/blanks.h"

typedef struct {
    char *label;
    const char *kind;       /* such as “Mark”; translated, or NULL */
    char *words;            /* more to search through, or NULL */
    const char *key;        /* the field of an operand, or NULL for a variable that has yet to be made... */
    ExValue *value;         /* ...and what it holds */
    const ExRecord *record; /* with @type, a type whose picture stands for it */
    char *type;
    uint32_t color; /* 0xRRGGBBAA, or 0 */
} ExSuggestion;

/* An array of ExSuggestion, the likeliest first. */
GArray *ex_blank_suggest(const ExBlank *blank);

/* If it asks a function that takes the sort of thing that the blank holds, that becomes its first operand. */
ExOperand *ex_suggestion_make_operand(const ExSuggestion *suggestion, const ExBlank *blank);

/* A bit for each ExVariableKind that can stand in such a blank. */
guint ex_blank_list_variable_kinds(const ExBlank *blank);

/* The paths of the campaign's files of one kind, and then of its libraries'. */
GPtrArray *ex_campaign_list_media(const ExCampaign *campaign, ExMedium medium);

/* The index of the one that @blank holds, or G_MAXUINT. */
guint ex_suggestions_find_present(const GArray *suggestions, const ExBlank *blank);
