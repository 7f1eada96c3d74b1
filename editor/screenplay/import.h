/* Reads a screenplay into the cutscenes of a campaign. A line such as "=== Title [start/opening] ===" says
 * which cutscene the lines after it are for; "[start/opening part]" says that they are only some of its
 * lines.
 */
#pragma once

#include "document/document.h"
#include "screenplay/merge.h"
#include "screenplay/repertoire.h"

typedef struct {
    const char *text;
    const char *file;    /* for problems to name, or NULL */
    const char *chapter; /* these two say where lines without a title go; either may be NULL if it is plain */
    const char *cutscene;
    bool is_confined;  /* to that cutscene, so that another's title is a problem */
    GPtrArray *spares; /* of that cutscene, or NULL; see merge.h */
} ExReadingSource;

/* One cutscene's share of the text. */
typedef struct {
    char *chapter;
    ExCompany *speakers;
    ExTextDraft *draft;
    ExCutscene *merged;
} ExReadingPart;

typedef struct {
    GPtrArray *parts;     /* ExReadingPart */
    ExProblems *problems; /* in the order of their lines */
    GPtrArray *strangers; /* the names of unknown speakers, as the cast would have them */
    ExRevision revision;
    bool is_unsafe; /* lines would be lost for a reason among the problems, so it cannot be applied */
} ExReading;

/* Works out what the text would do, and changes nothing. */
ExReading *ex_reading_new(const ExCampaign *campaign, const ExReadingSource *source);
void ex_reading_free(ExReading *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExReading, ex_reading_free)

/* How many lines would become clips if the stranger of that name joined the cast. */
guint ex_reading_count_waiting(const ExReading *import, const char *name);

/* One step. The campaign's cutscenes are as they were when @import was made. */
bool ex_edit_apply_reading(ExDocument *document, const ExReading *import, GError **error);

/* Adds a voice that is never on the stage to the cast. */
bool ex_edit_add_speaker(ExDocument *document, const char *name, GError **error);

/* Puts a copy of @cutscene in the place of the chapter's with that id, unless they are equal. */
bool ex_edit_replace_cutscene(ExDocument *document, const char *chapter, const ExCutscene *cutscene,
                              GError **error);

char *ex_episode_write_title(const ExEpisode *episode, bool is_excerpt);
