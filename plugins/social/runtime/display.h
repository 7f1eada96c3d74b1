/* What a campaign shows its players of the social model: the key "social_display" of campaign.json. */
#pragma once

#include "content/campaign.h"
#include "schema/component.h"

/* A bar for a group, on show while the group has members. It measures the first that is given of an emotion,
 * an attitude and a need, or else how well all the members' needs are met. */
typedef struct {
    ExNode node;
    char *social_group;
    char *label; /* or NULL for the name of what it measures */
    char *emotion;
    char *attitude;
    char *towards; /* a persona */
    char *need;
    int32_t fades_below; /* these two in percent */
    int32_t least_saturation;
} ExSocialMeter;

typedef struct {
    ExNode node;
    GPtrArray *meters;  /* ExSocialMeter */
    int32_t signs_from; /* percent */
    bool status;
    bool portrait;
    bool emotions;
    bool attitudes;
    bool need;
    bool belongings;
    bool signs;
    bool names;
} ExSocialDisplay;

extern const ExRecord ex_social_meter_record;
extern const ExRecord ex_social_display_record;
extern ExComponent ex_social_display_component;

const ExSocialDisplay *ex_social_get_display(const ExCampaign *campaign);
