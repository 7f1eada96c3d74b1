/* The pictures of a web page, as JPEG. */
#pragma once

#include "base/progress.h"
#include "content/campaign.h"
#include "schema/registry.h"

typedef struct {
    char *path; /* from the page */
    GBytes *bytes;
    int width, height;
} ExPlate;

typedef struct {
    GPtrArray *chapters; /* a plate for each of the manifest's, in which the renderer shows its beginning */
    ExPlate *title;      /* NULL if the campaign has none */
    ExPlate *journey;    /* with the route, but without the pins */
} ExGallery;

/* A chapter whose script fails is a warning among @problems. @progress goes from 0 to @share. The thread must
 * have no OpenGL context of its own. */
ExGallery *ex_gallery_new(const ExRegistry *registry, const ExCampaign *campaign, ExProblems *problems,
                          ExProgress *progress, double share, GError **error);
void ex_gallery_free(ExGallery *gallery);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExGallery, ex_gallery_free)
