/* A location's picture: its background, its objects and its overlay, painted with cairo.
 *
 * The stage is as large as the background, and all positions are in its pixels. A picture that cannot be read
 * is left out, for the problems list names it. */
#pragma once

#include "roleplay/runtime/location.h"

#include <cairo.h>

enum {
    /* Of a stage without a background. */
    EX_ROLEPLAY_STAGE_WIDTH = 960,
    EX_ROLEPLAY_STAGE_HEIGHT = 540
};

/* Keeps the pictures that were last used. It reads one again when its file has changed. */
typedef struct ExRoleplayGallery ExRoleplayGallery;

ExRoleplayGallery *ex_roleplay_gallery_new(void);
void ex_roleplay_gallery_free(ExRoleplayGallery *gallery);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExRoleplayGallery, ex_roleplay_gallery_free)

/* A new reference to an image; NULL if @path is, or cannot be read. */
cairo_surface_t *ex_roleplay_gallery_load(ExRoleplayGallery *gallery, const ExCampaign *campaign,
                                          const char *path);

/* One picture on the stage. */
typedef struct {
    cairo_surface_t *image; /* NULL for an object that is only somewhere to click */
    ExRect bounds;
    bool mirrored;
    char *object; /* its id; NULL for the background and the overlay */
} ExRoleplayLayer;

/* It borrows nothing from the campaign. */
typedef struct {
    int width, height;
    GArray *layers; /* ExRoleplayLayer, from the back to the front */
} ExRoleplayStage;

/* @objects are those of the location's that are on show, or NULL for all. */
ExRoleplayStage *ex_roleplay_stage_new(ExRoleplayGallery *gallery, const ExCampaign *campaign,
                                       const ExRoleplayLocation *location, const GPtrArray *objects);
/* A stage of one picture, as for a frame of a sequence. @path may be NULL. */
ExRoleplayStage *ex_roleplay_stage_new_for_picture(ExRoleplayGallery *gallery, const ExCampaign *campaign,
                                                   const char *path);
void ex_roleplay_stage_free(ExRoleplayStage *stage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExRoleplayStage, ex_roleplay_stage_free)

/* Paints it from (0, 0), at its own size. The object with the id @lit, which may be NULL, glows. */
void ex_roleplay_stage_paint(const ExRoleplayStage *stage, cairo_t *cr, const char *lit);

/* The frontmost object at a point, not counting the clear parts of pictures; or NULL. */
const ExRoleplayLayer *ex_roleplay_stage_pick(const ExRoleplayStage *stage, double x, double y);
const ExRoleplayLayer *ex_roleplay_stage_find(const ExRoleplayStage *stage, const char *object);

/* Where something of @size starts along one side of a stage. @offset moves it right or down, but inwards from
 * the far edge. */
int ex_roleplay_align(ExRoleplayAlignment alignment, int offset, int size, int stage_size);
