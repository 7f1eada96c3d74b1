/* Puts finished art into a campaign: first its files, which is slow and may be done on a thread, and then its
 * types.
 *
 * The files are written at once, and undoing the types leaves them. So no type ever names a file that is not
 * there, whether it is redone, saved or recovered. */
#pragma once

#include "art/art.h"
#include "base/progress.h"
#include "document/document.h"

typedef struct {
    char *id;       /* that the type is to have */
    char *file;     /* the sheet or the sound */
    char *standing; /* these three are NULL unless the art has those sheets */
    char *shadow;
    char *standing_shadow;
} ExArtFiles;

/* @art has not failed. With NULL for @id, a free one is made from its name. @progress may be NULL. */
ExArtFiles *ex_art_write_files(const ExArt *art, const ExCampaign *campaign, const char *id,
                               ExProgress *progress, GError **error);
void ex_art_files_free(ExArtFiles *files);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExArtFiles, ex_art_files_free)

/* Adds the type and its sprites, as one step, and returns its id. */
char *ex_art_add_types(const ExArt *art, const ExArtFiles *files, ExDocument *document, GError **error);
