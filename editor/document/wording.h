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
