/* A picture or a sound from outside the campaign. It is only ever read, and so threads may share it. */
#pragma once

#include "base/error.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

typedef struct {
    char *title;     /* the file's name, without folder and extension */
    char *extension; /* in small letters; NULL if it has no ordinary one */
    GBytes *bytes;
    GdkPixbuf *picture; /* RGBA; NULL for a sound */
    double seconds;     /* of a sound */
    int channels;
} ExArtSource;

/* Each ends with NULL. A file is known by its contents, whatever it is called. */
extern const char *const ex_picture_extensions[];
extern const char *const ex_sound_extensions[];

/* The error names the file. */
ExArtSource *ex_art_source_load(const char *path, GError **error);
ExArtSource *ex_art_source_ref(ExArtSource *source);
void ex_art_source_unref(ExArtSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExArtSource, ex_art_source_unref)
