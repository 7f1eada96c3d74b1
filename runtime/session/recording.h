/* A player's game, as a file for a bug report: how it began, its orders, and enough of how it went to tell
 * where another version of the campaign or of the rules plays it differently. recorder.h makes one, and
 * playback.h plays it. It borrows nothing, so any thread may have it. */
#pragma once

#include "session/origin.h"
#include "session/save-file.h"

#define EX_RECORDING_EXTENSION ".exodus-recording"

enum {
    EX_LONGEST_RECORDING_HOURS = 100,
    EX_MOST_RECORDED_TICKS = EX_LONGEST_RECORDING_HOURS * 60 * 60 * EX_TICKS_A_SECOND
};

/* The game at one moment, as the player had it. */
typedef struct {
    ExNode node;
    ExWorld world; /* not restored */
    ExOutlook outlook;
} ExKeyframe;

typedef struct {
    ExNode node;
    char *campaign; /* these four, and the parts, are as in a saved game */
    char *version;
    char *content;
    int32_t rules;
    char *note;
    char *language;
    char *failure;
    ExOrigin origin;
    bool resumes; /* it begins with its first keyframe, and not with the origin's chapter */
    uint32_t start, end;
    GPtrArray *parts;
    GPtrArray *orders; /* ExOrder */
    GArray *digests;   /* a uint16_t for each tick from the start to the end, before that tick's orders */
    /* ExKeyframe, in order. Each comes before the orders of its tick, but the last, which is the end. */
    GPtrArray *keyframes;
    char *checksum;

    bool is_altered;   /* the file that it was read from does not match its checksum */
    GPtrArray *shared; /* references to the keyframes that it shares with a recorder, or NULL */
} ExRecording;

extern const ExRecord ex_keyframe_record;
extern const ExRecord ex_recording_record;

void ex_recording_free(ExRecording *recording);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExRecording, ex_recording_free)

/* Replaces the file at one stroke. */
bool ex_recording_store(const ExRecording *recording, const char *path, GError **error);

/* The error names the file, and says what it is if it is no recording. */
ExRecording *ex_recording_open(const char *path, GError **error);

bool ex_recording_check_campaign(const ExRecording *recording, const ExCampaign *campaign, GError **error);

/* A hash of what shows: who is where and how well, how much has been said, and how the game stands. Unlike
 * ex_world_hash(), it is the same in every release, and costs no more for a multitude, of which each tick
 * covers another part. */
uint16_t ex_recording_digest(const ExWorld *world);

static inline ExKeyframe *ex_recording_get_keyframe(const ExRecording *recording, guint index)
{
    return g_ptr_array_index(recording->keyframes, index);
}

static inline ExKeyframe *ex_recording_get_last_keyframe(const ExRecording *recording)
{
    return ex_recording_get_keyframe(recording, recording->keyframes->len - 1);
}
