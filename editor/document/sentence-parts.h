/* A block laid out as words and blanks, as the editor shows it. */
#pragma once

#include "document/blanks.h"

/* Parts with these keys stand for a block's switches, and a click turns them off. */
#define EX_PART_NOT "@not"
#define EX_PART_AT_ONCE "@at_once"

typedef enum {
    EX_PART_WORDS,
    EX_PART_EMPTY,  /* a blank that may stay so */
    EX_PART_NEEDED, /* one that may not, or that names what is not there */
    EX_PART_PEOPLE,
    EX_PART_PLACE,
    EX_PART_NAME,
    EX_PART_VALUE,
    EX_PART_TEXT,
    EX_PART_VARIABLE,
    EX_PART_FUNCTION,
    EX_PART_COMMENT,
} ExPartKind;

typedef struct {
    ExPartKind kind;
    char *text;
    /* The rest are for a blank. */
    char *inner; /* what to add to the block's address for the blank's holder */
    char *key;
    char *label;
} ExSentencePart;

/* An array of ExSentencePart, without the blocks that it holds. */
GArray *ex_block_split(const ExWording *wording, ExFamily family, const ExBlock *block);

/* Likewise, the blanks that no sentence has a place for: the block's own, then those of each function that it
 * asks. The text of each is its function's sentence. */
GArray *ex_block_list_options(const ExWording *wording, ExFamily family, const ExBlock *block);
