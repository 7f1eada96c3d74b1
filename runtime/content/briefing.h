/* What a player reads before a mission. Its name is the mission's title, and its objectives are the
 * mission's.
 */
#pragma once

#include "schema/record.h"

typedef struct {
    ExNode node;
    char *reference;
    char *text;
} ExQuotation;

typedef struct {
    ExNode node;
    char *question;
    char *answer;
} ExExplanation;

typedef struct {
    ExNode node;
    char *time;
    char *place;
    char *situation;
    char *picture;
    GPtrArray *passages;  /* ExQuotation */
    GPtrArray *questions; /* ExExplanation */
    char *history;
} ExBriefing;

extern const ExRecord ex_quotation_record;
extern const ExRecord ex_explanation_record;
extern const ExRecord ex_briefing_record;
