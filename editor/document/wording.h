/* Blocks in plain words, for lists, tooltips and searches. */
#pragma once

#include "content/campaign.h"
#include "content/phrase.h"

/* What names are looked up in. */
typedef struct {
    const ExPhrasebook *book;
    const ExCampaign *campaign;
    const ExMission *mission;
} ExWording;

/* Such as “Move Aaron to the well”. */
char *ex_block_describe(const ExWording *wording, ExFamily family, const ExBlock *block);

/* Such as “Aaron”. For NULL, it is what the parameter means when it is left out. */
char *ex_operand_describe(const ExWording *wording, const ExParameter *parameter, const ExOperand *operand);

/* Such as “Region: Oasis”, for one that its sentence has no blank for. @parameter may be NULL. */
char *ex_operand_describe_option(const ExWording *wording, const ExParameter *parameter,
                                 const ExOperand *operand);

/* A list of blocks and all that they hold, on one line. */
char *ex_blocks_describe(const ExWording *wording, ExFamily family, const GPtrArray *blocks);

/* Its sentence with the labels of its blanks, such as “Move [who] to [tile]”. */
char *ex_phrase_describe(const ExPhrase *phrase);

/* Such as “1.5 seconds” or “3 tiles”. */
char *ex_amount_describe(int64_t amount, ExUnit unit);

/* The kind of thing that it names, and in @id which, or NULL if it names none. */
const ExRecord *ex_operand_get_named(const ExOperand *operand, char **id);

/* Whether it names something that is not there. */
bool ex_operand_is_astray(const ExWording *wording, const ExOperand *operand);
