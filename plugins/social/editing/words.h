/* The parts of personas, needs and actions, each in a few words for the designer. */
#pragma once

#include "social/runtime/persona.h"

/* What the designer calls the type of @record with an id; or that id, if there is none. */
const char *ex_social_get_name(const ExCampaign *campaign, const ExRecord *record, const char *id);

/* Such as “Friendship towards Ada”. */
char *ex_social_describe_measure(const ExCampaign *campaign, const ExSocialMeasure *measure);

/* What a persona starts with, be that its own value or the kind's. */
int32_t ex_social_get_regard_start(const ExCampaign *campaign, const ExSocialRegard *regard);

/* Each takes a record of the kind in its name. */
char *ex_social_describe_condition(const ExCampaign *campaign, const void *data);
char *ex_social_describe_effect(const ExCampaign *campaign, const void *data);
char *ex_social_describe_feeling(const ExCampaign *campaign, const void *data);
char *ex_social_describe_regard(const ExCampaign *campaign, const void *data);
char *ex_social_describe_link(const ExCampaign *campaign, const void *data);
char *ex_social_describe_meter(const ExCampaign *campaign, const void *data);
char *ex_social_describe_want(const ExCampaign *campaign, const void *data);
