/* What the files of a revision share. It has three stages:
 *
 * 1. On the former content, whatever the edit has deleted is taken out of the world.
 * 2. A bare copy of the world is made to name nothing that the new content lacks.
 * 3. That is restored on the new content, and what was added or changed is put in. */
#pragma once

#include "schema/difference.h"
#include "session/revision.h"
#include "sim/runs.h"

typedef struct {
    const ExCampaign *former, *campaign;
    GPtrArray *notes;    /* or NULL */
    GHashTable *renamed; /* see revision-types.c */
} ExRevision;

/* Its share of one of the world's places. */
typedef struct {
    const ExRevision *revision;
    const ExMission *before, *after;
    ExMission *additions; /* what the first stage leaves for the third to put in */
    GHashTable *stranded; /* the ids of those whom the game itself has put where they cannot stand */
    ExRect changed;       /* round the tiles that differ */
} ExPlaceRevision;

/* The same note is made only once. */
void ex_revision_note(const ExRevision *revision, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Notes what could not be put in. */
void ex_revision_note_problems(const ExRevision *revision, const ExProblems *problems);

/* revision-types.c */

GHashTable *ex_revision_find_renamed(const ExCampaign *former, const ExCampaign *campaign);

/* The id that one of the former content's types has in the new, or NULL if it is deleted. */
const char *ex_revision_follow_type(const ExRevision *revision, const ExRecord *record, const char *id);

/* Does the same to each reference in @data. Returns false if one is to a type that is deleted. */
bool ex_revision_follow_references(const ExRevision *revision, const ExRecord *record, void *data);

/* Whether @data names a type that the former content lacked, and the new has. */
bool ex_revision_mends(const ExRevision *revision, const ExRecord *record, const void *data);

void ex_revision_withdraw_types(const ExPlaceRevision *part, ExWorld *world);
void ex_revision_mend_types(const ExRevision *revision, ExWorld *copy);
void ex_revision_mend_components(const ExRevision *revision, ExWorld *copy);
void ex_revision_apply_types(ExPlaceRevision *part, ExWorld *world);

/* revision-ground.c */

void ex_revision_note_stranded(ExPlaceRevision *part, const ExWorld *world);
void ex_revision_apply_ground(ExPlaceRevision *part, ExWorld *world);

/* Moves whoever can no longer stand where they are. */
void ex_revision_rescue(const ExPlaceRevision *part, ExWorld *world);

/* revision-people.c */

void ex_revision_withdraw_people(const ExPlaceRevision *part, ExWorld *world);
void ex_revision_apply_people(const ExPlaceRevision *part, ExWorld *world);

/* revision-things.c */

void ex_revision_withdraw_things(const ExPlaceRevision *part, ExWorld *world);
void ex_revision_apply_things(const ExPlaceRevision *part, ExWorld *world);

/* revision-variables.c */

void ex_revision_mend_variables(const ExRevision *revision, ExWorld *copy);

/* revision-story.c */

void ex_revision_mend_story(const ExRevision *revision, ExWorld *copy);
void ex_revision_apply_story(const ExRevision *revision, ExWorld *world);

/* revision-runs.c */

/* Keeps a run at its place among steps that have been edited. */
void ex_revision_follow_steps(ExRun *run, const GPtrArray *before, const GPtrArray *after);
