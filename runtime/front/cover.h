/* How a campaign presents itself in a list: its words in the player's language, and a small picture. That
 * takes all of the campaign, so it is read on a thread. */
#pragma once

#include <gtk/gtk.h>

enum {
    EX_COVER_WIDTH = 160,
    EX_COVER_HEIGHT = 100
};

typedef struct {
    char *title;
    char *description; /* or NULL */
    GdkTexture *picture;
} ExCover;

void ex_cover_free(ExCover *cover);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExCover, ex_cover_free)

/* @owner is a GObject, which is kept until @done has been called with it. */
void ex_cover_read(gpointer owner, const char *path, GAsyncReadyCallback done, gpointer data);

/* NULL if the campaign cannot be opened. */
ExCover *ex_cover_read_finish(GAsyncResult *result);
