/* What is wrong with a campaign's emotions, needs, actions and personas, beyond references that name nothing.
 * All are warnings, for the game runs in spite of them. */
#pragma once

#include "check/extension.h"
#include "social/runtime/components.h"

extern const ExCheckExtension ex_social_checks;

/* The rest is for the files that do the checking. */
typedef struct {
    const ExCampaign *campaign;
    const ExFile *file;
    ExProblems *problems;
    GPtrArray *personas, *actions; /* all of the campaign's */
    const ExType *type;            /* that is being checked */
} ExSocialCheck;

/* About @record, which is that type or is within it. */
void ex_social_warn(const ExSocialCheck *check, const void *record, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* The value of the field @key, which passes if it is EX_UNSET. */
void ex_social_check_range(const ExSocialCheck *check, const void *record, const char *key, int32_t value,
                           int32_t least, int32_t most);

/* ExSocialCondition. */
void ex_social_check_conditions(const ExSocialCheck *check, const GPtrArray *conditions);

void ex_social_check_persona(const ExSocialCheck *check, const void *data);

/* Of a mission: the events that no emotion can set off. */
void ex_social_check_triggers(const ExCampaign *campaign, const ExFile *file, ExProblems *problems);
