/* A clip: a piece of a map with what lies on it, as the clipboard and a saved stamp hold it. It names types
 * by their ids, and counts tiles from its own corner, so it can go onto any map of any campaign. */
#pragma once

#include "content/mission.h"

/* A tile's region in a clip says whether it is part of it. */
enum {
    EX_CLIP_INSIDE,
    EX_CLIP_OUTSIDE
};

typedef struct {
    ExNode node;
    char *name;
    char *source;
    bool ground;
    bool elevation;
    bool features;
    ExMap clipped_map;
    ExMission clipped_mission;
} ExClip;

extern const ExRecord ex_clip_record;

void ex_clip_free(ExClip *clip);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExClip, ex_clip_free)

/* As JSON. */
char *ex_clip_to_text(const ExClip *clip);

/* Fails with EX_ERROR_UNSUPPORTED if the text was never a clip, and otherwise with what is wrong in it. */
ExClip *ex_clip_from_text(const char *text, GError **error);
