/* Playing a recording on a campaign as it now is, and telling where that differs from what the player had. */
#pragma once

#include "session/history.h"
#include "session/recording.h"

typedef enum {
    EX_LIKENESS_EXACT,
    EX_LIKENESS_OUTWARD,   /* all that shows is the same; the rest differs, or is under other rules */
    EX_LIKENESS_DIVERGENT, /* from some tick on */
    EX_LIKENESS_NONE,      /* the game cannot even begin */
} ExLikeness;

extern const ExChoice ex_likeness_choices[];

typedef struct {
    ExHistory *history; /* at its end; NULL if the game cannot begin */
    ExLikeness likeness;
    uint32_t divergence; /* the first tick that differs, if it is divergent */
    char *verdict;       /* all that, as a sentence */
} ExPlayback;

/* Takes @campaign. It fails only for another campaign's recording, or on being cancelled. @witness and
 * @progress may be NULL. */
ExPlayback *ex_playback_run(const ExRecording *recording, const ExRegistry *registry, ExCampaign *campaign,
                            ExOriginWitness *witness, ExProgress *progress, GError **error);
void ex_playback_free(ExPlayback *playback);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExPlayback, ex_playback_free)

/* Takes @campaign. The game at one of the recording's keyframes, with the player's later orders as its
 * future. */
ExHistory *ex_playback_resume(const ExRecording *recording, guint keyframe, const ExRegistry *registry,
                              ExCampaign *campaign, const ExOriginWitness *witness, GError **error);

/* A sentence for each thing that is not as it was: the file, the rules and the campaign. */
GStrv ex_playback_list_changes(const ExRecording *recording, const ExCampaign *campaign);
