/* Blanks: the parts of a block's sentence that can be filled in, and the edit that fills one. */
#pragma once

#include "document/document.h"
#include "document/wording.h"

/* Three members of a block or an operand are filled in as its parameters are. No parameter has these keys. */
#define EX_BLANK_INTO "@into"
#define EX_BLANK_COMMENT "@comment"
#define EX_BLANK_MEMBER "@member"

/* It lasts until the next edit. */
typedef struct {
    ExWording wording;
    const char *holder;     /* the address of a block, or of an operand that asks; borrowed */
    const ExPhrase *phrase; /* the holder's, or NULL if it is unknown */
    ExParameter parameter;
    bool is_unknown;    /* the phrase has no such parameter */
    ExOperand *operand; /* a copy, or NULL while the blank is empty */
} ExBlank;

/* Borrows @holder and @key. @blank starts as zeros. */
bool ex_blank_find(const ExPhrasebook *book, const ExCampaign *campaign, const char *holder, const char *key,
                   ExBlank *blank, GError **error);
void ex_blank_clear(ExBlank *blank);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ExBlank, ex_blank_clear)

/* The name of @operand does not count. NULL empties the blank. */
bool ex_edit_fill_blank(ExDocument *document, const ExBlank *blank, const ExOperand *operand, GError **error);

/* An operand without a name whose field @key has @value, which it takes. NULL if that does not fit. */
ExOperand *ex_operand_new(const char *key, ExValue *value, GError **error);
ExOperand *ex_operand_new_tile(ExPoint tile);
/* One that names a @record by its id or its number. */
ExOperand *ex_operand_new_name(const ExRecord *record, const char *id);
void ex_operand_free(ExOperand *operand);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExOperand, ex_operand_free)

/* What can be typed into such a blank, for an entry to show while it is empty; NULL if nothing can. */
char *ex_blank_dup_prompt(const ExBlank *blank);

/* What it holds, or the number that it stands for while empty, as that would be typed; empty if that is no
 * literal. */
char *ex_blank_dup_literal(const ExBlank *blank);

/* Reads what was typed. A time is in seconds unless it says otherwise. */
ExOperand *ex_blank_parse(const ExBlank *blank, const char *typed, GError **error);
