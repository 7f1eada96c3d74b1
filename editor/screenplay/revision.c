#include "screenplay/revision.h"

#include "screenplay/prose.h"

void ex_revision_clear(ExRevision *revision)
{
    g_clear_pointer(&revision->revoiced, g_ptr_array_unref);
    g_clear_pointer(&revision->details, g_ptr_array_unref);
    *revision = (ExRevision){0};
}

char *ex_revision_summarise(const ExRevision *revision)
{
    const guint n_voices = revision->revoiced ? revision->revoiced->len : 0;
    char *summary = g_strdup_printf(ngettext("%u line added, %u changed, %u removed.",
                                             "%u lines added, %u changed, %u removed.", revision->added),
                                    revision->added, revision->changed, revision->removed);
    g_autofree char *voices = g_strdup_printf(
        ngettext("%u changed line has a recorded voice.", "%u changed lines have recorded voices.", n_voices),
        n_voices);
    g_autofree char *scenes =
        g_strdup_printf(ngettext("%u scene is kept for its staging.", "%u scenes are kept for their staging.",
                                 revision->kept_scenes),
                        revision->kept_scenes);

    ex_prose_append(&summary, " ", n_voices > 0 ? voices : NULL);
    ex_prose_append(&summary, " ", revision->kept_scenes > 0 ? scenes : NULL);
    return summary;
}
