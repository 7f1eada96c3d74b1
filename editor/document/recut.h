/* Edits of a cutscene's scenes and clips. Any number are made to a copy, which ex_edit_recut() then puts in
 * the cutscene's place as one step. A schedule here is that of the cutscene as it was copied. */
#pragma once

#include "document/document.h"
#include "document/schedule.h"

typedef ExCutscene ExRecut;

ExRecut *ex_recut_new(const ExCutscene *cutscene);
void ex_recut_free(ExRecut *recut);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExRecut, ex_recut_free)

/* Only the scenes that differ are replaced. */
bool ex_edit_recut(ExDocument *document, const char *address, const ExRecut *recut, const char *label,
                   GError **error);

/* These two give NULL for any other id. */
ExScene *ex_recut_find_scene(const ExRecut *recut, int32_t id);
ExSceneClip *ex_recut_find_clip(const ExRecut *recut, int32_t id);

/* These three return the id of the new scene. An @index may be past the end. */
int32_t ex_recut_add_scene(ExRecut *recut, guint index);
int32_t ex_recut_duplicate_scene(ExRecut *recut, int32_t id);
/* The clips that start at @position or later go to a new scene, and so do the branches. */
int32_t ex_recut_split_scene(ExRecut *recut, const ExSchedule *schedule, int32_t position);

void ex_recut_move_scene(ExRecut *recut, int32_t id, guint index);

/* What led to it then leads to the scene after it. */
void ex_recut_delete_scene(ExRecut *recut, int32_t id);

/* A clip that is in no scene, on its way to a position. */
typedef struct {
    ExSceneClip *clip; /* with the id 0, it gets a new one */
    int32_t start, length;
    int32_t scene; /* or 0, for that at its start */
} ExLooseClip;

/* An array of ExLooseClip, which owns their clips. */
GArray *ex_loose_clips_new(void);

/* Copies of the clips that have some int32_t @ids, with those ids, in the order of their starts. */
GArray *ex_loose_clips_copy(const ExSchedule *schedule, const GArray *ids);

void ex_recut_delete_clips(ExRecut *recut, const GArray *ids);

/* Puts in copies of @loose, which are in the order of their starts, and returns their int32_t ids. On a
 * track whose clips wait for each other, one that starts within another follows that however long it becomes.
 * If it @displaces, it goes before one whose first half it starts in. */
GArray *ex_recut_put_clips(ExRecut *recut, const ExSchedule *schedule, const GArray *loose, bool displaces);

bool ex_clip_kind_has_duration(ExClipKind kind);

/* Gives a clip other ends. It keeps its scene and its place on its track. */
void ex_recut_trim_clip(ExRecut *recut, const ExSchedule *schedule, int32_t id, int32_t start, int32_t end);
