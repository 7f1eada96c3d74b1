/* How a campaign in memory stands to its folder, which other programs may change.
 *
 * For each path, a campaign remembers the version on disk that its data goes back to, and the version that it
 * last noticed. The two differ where a change on disk was not taken, and saving over that is a conflict. */
#pragma once

#include "content/campaign.h"

/* In place of the hash of a file's contents. */
#define EX_NO_FILE UINT64_C(0)

/* A version of a file that the campaign has not noticed yet. */
typedef struct {
    char *path;
    ExFile *file; /* NULL if it is gone or ignored, and without data if it is broken */
    uint64_t hash;
    uint64_t former; /* the hash of the version that had been noticed */
    ExProblems *problems;
} ExArrival;

void ex_arrival_free(ExArrival *arrival);

/* Reads and parses what has changed on disk, as an array of ExArrival. Those that are referred to come before
 * those that refer to them, and those that are gone come last. */
GPtrArray *ex_campaign_find_arrivals(const ExCampaign *campaign, ExProgress *progress);

/* False if the campaign has written or noticed the file since the arrival was found. */
bool ex_campaign_awaits(const ExCampaign *campaign, const ExArrival *arrival);

/* Lists its problems in place of the file's former ones. */
void ex_campaign_notice(ExCampaign *campaign, const ExArrival *arrival);

/* Lets saving replace that version unasked. If it @is_taken, the campaign's file now counts as saved. */
void ex_campaign_accept(ExCampaign *campaign, const ExArrival *arrival, bool is_taken);

/* The hash of the version on disk that the data at @path goes back to. */
uint64_t ex_campaign_get_origin(const ExCampaign *campaign, const char *path);

/* Whether saving would write, or delete, the file. */
bool ex_campaign_is_unsaved(const ExCampaign *campaign, const char *path);

/* All such paths. The array borrows them. */
GPtrArray *ex_campaign_list_unsaved(const ExCampaign *campaign);

/* Learns what saving a @snapshot of it has done, whether that succeeded or not. */
void ex_campaign_follow_save(ExCampaign *campaign, const ExCampaign *snapshot);
