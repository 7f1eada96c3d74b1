/* What makes the plugin's fields easier to fill in, in any form. */
#pragma once

#include "panels/field-aids.h"

extern const ExFieldAid ex_roleplay_field_aids[];

/* A line of plain text that stands for an object, an exit, a choice, a ware or a target; or NULL. */
char *ex_roleplay_summarise(const ExCampaign *campaign, const ExRecord *record, const void *data);
