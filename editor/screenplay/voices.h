/* Attaches recordings to lines, by the names that an export gives them: first the files, which is slow and
 * may be done on a thread, and then the clips. No file is replaced, so undoing brings the former take back.
 */
#pragma once

#include "base/progress.h"
#include "content/cutscene.h"
#include "document/document.h"

typedef struct {
    GHashTable *paths;    /* from the name of a line's recording to its path in the campaign */
    GHashTable *lengths;  /* from the same to its milliseconds */
    GPtrArray *unmatched; /* texts: a file, and why it was not used */
    GPtrArray *unvoiced;  /* texts: the name of a recording that is still missing, and its line */
} ExVoices;

/* @sources are files and folders, up to a NULL. @chapter and @cutscene narrow the lines down, unless they are
 * NULL. Without @copies it only tells what would happen, and the result is not to be attached. */
typedef struct {
    const char *const *sources;
    const char *chapter, *cutscene;
    bool copies;
} ExVoiceSource;

ExVoices *ex_voices_gather(const ExCampaign *campaign, const ExVoiceSource *source, ExProgress *progress,
                           GError **error);
void ex_voices_free(ExVoices *voices);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExVoices, ex_voices_free)

/* The duration that a clip needs for a recording of @ms, so that the game need not stand still for it. */
int32_t ex_voice_fit_duration(const ExCampaign *campaign, const ExSceneClip *clip, int32_t ms);

bool ex_edit_attach_voices(ExDocument *document, const ExVoices *voices, GError **error);

char *ex_voices_summarise(const ExVoices *voices);
/* The two lists, under their headings; or NULL. */
char *ex_voices_report(const ExVoices *voices);
