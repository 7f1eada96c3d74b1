/* A named variable of a mission or of the whole campaign. In play it is a member of `vars`. */
#pragma once

#include "content/campaign.h"

typedef enum {
    EX_VARIABLE_INTEGER,
    EX_VARIABLE_BOOLEAN,
    EX_VARIABLE_NUMBER,
    EX_VARIABLE_TEXT,
    EX_VARIABLE_POINT,
    EX_VARIABLE_CHARACTER,
} ExVariableKind;

typedef struct {
    ExNode node;
    char *id;
    ExValue *start;
    char *comment;
    ExVariableKind kind;
} ExVariable;

extern const ExChoice ex_variable_kind_choices[];
extern const ExRecord ex_variable_record;

/* The mission's own, or else the campaign's. @mission may be NULL. */
const ExVariable *ex_variable_find(const ExCampaign *campaign, const ExMission *mission, const char *id,
                                   GError **error);

/* @value as the variable holds it. NULL or null gives its kind's empty value: 0, false, no text, or (0, 0).
 */
ExValue *ex_variable_fit(const ExVariable *variable, const ExValue *value, GError **error);
