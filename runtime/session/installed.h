/* The campaigns that a player has: those that are installed, each a package in the user's data folder, and
 * those that were played lately, wherever they are. Any thread may call these. */
#pragma once

#include "base/progress.h"

/* What a list shows of a campaign, in its author's language. */
typedef struct {
    char *path;  /* absolute; for ex_campaign_open() */
    char *title; /* never NULL: failing a title it is the id, or else the file's name */
    char *id;    /* NULL if there is trouble; it and the rest are the manifest's */
    char *version;
    char *author;
    char *description;
    char *trouble; /* why it cannot be opened, or NULL */
} ExListing;

/* Reads only the manifest of a package or a folder, and so is quick. It never returns NULL. */
ExListing *ex_listing_read(const char *path);
void ex_listing_free(ExListing *listing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExListing, ex_listing_free)

char *ex_installed_get_folder(void);

/* An array of ExListing, by title. */
GPtrArray *ex_installed_list(void);

/* The same for those that come with the program, by title, after any in @first, which are
 * paths within its data and end with NULL. */
GPtrArray *ex_included_list(const char *const *first);

/* What installing a campaign of this id would replace, or NULL. */
ExListing *ex_installed_find(const char *id);

typedef struct {
    ExListing *listing;
    ExListing *former; /* what it has replaced, or NULL */
} ExInstallation;

/* Checks all of the package at @path, and copies it in at one stroke, with any catalogs beside it. If that
 * fails or is cancelled, nothing has changed. A game that is running goes on with the version that it has. */
ExInstallation *ex_installed_add(const char *path, ExProgress *progress, GError **error);
void ex_installation_free(ExInstallation *installation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExInstallation, ex_installation_free)

/* A sentence that says what was installed, or from which version to which. It is not markup. */
char *ex_installation_describe(const ExInstallation *installation);

/* Takes the path of one that is installed, and refuses any other. Its saved games and catalogs stay. */
bool ex_installed_remove(const char *path, GError **error);

/* An array of ExListing, the latest first, without those that have gone or are in the installed folder. */
GPtrArray *ex_played_list(void);
void ex_played_note(const char *path);
void ex_played_forget(const char *path);
