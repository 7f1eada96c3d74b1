/* The problems that a plugin finds, in a campaign that has switched it on. The core has already checked every
 * reference in its fields. */
#pragma once

#include "schema/plugin.h"
#include "sim/world.h"

/* Each may be NULL, and may be called on any thread. */
typedef struct {
    /* The manifest, a type file, a map or a mission. */
    void (*check_file)(const ExCampaign *campaign, const ExFile *file, ExProblems *problems);
    /* A mission, and its world at tick 0. */
    void (*check_start)(const ExFile *file, const ExWorld *world, ExProblems *problems);
    /* Whether something of the plugin's may win @mission, where no objective or step does. */
    bool (*may_win)(const ExCampaign *campaign, const ExMission *mission);
} ExCheckExtension;

/* Takes an ExCheckExtension. */
extern const ExExtensionPoint ex_check_point;

void ex_check_file_by_plugins(const ExCampaign *campaign, const ExFile *file, ExProblems *problems);
void ex_check_start_by_plugins(const ExFile *file, const ExWorld *world, ExProblems *problems);

/* In @mission, or in any that a game may come to from there. */
bool ex_plugins_may_win(const ExCampaign *campaign, const ExMission *mission);
