/* A saved game as a file. It is JSON that starts with its label and ends with a checksum, so that a list of
 * large ones need only read their two ends. An ExSave borrows nothing, so any thread may have it. */
#pragma once

#include "session/save.h"

/* What a list shows of a game. */
typedef struct {
    ExNode node;
    char *name;
    int64_t date; /* in milliseconds since 1970 */
    char *mission;
    uint32_t seconds; /* by the mission's clock */
    char *thumbnail;  /* a picture, in base64 */
} ExSaveLabel;

/* What the player was looking at, and had selected. Points are in map pixels, and zooms in thousandths. */
typedef struct {
    ExNode node;
    int32_t x, y;
    int32_t zoom;           /* 0 if there was no view */
    int32_t home_x, home_y; /* these three are where a director gives the view back */
    int32_t home_zoom;
    GArray *selection; /* int64_t */
    bool paused;
} ExOutlook;

typedef struct {
    ExNode node;
    char *campaign;
    char *version;
    char *content;
    int32_t rules;
    ExSaveLabel label;
    ExWorld world; /* not restored */
    ExOutlook outlook;
    GPtrArray *parts; /* see save-parts.h */
    char *checksum;

    bool is_altered; /* the file that it was read from does not match its checksum */
} ExSave;

extern const ExRecord ex_save_label_record;
extern const ExRecord ex_outlook_record;

/* Copies @world. The label's name, date and thumbnail, and the outlook, are the caller's to fill in. */
ExSave *ex_save_new(const ExWorld *world);
void ex_save_free(ExSave *save);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExSave, ex_save_free)

/* Replaces the file at one stroke. */
bool ex_save_store(const ExSave *save, const char *path, GError **error);

/* The error names the file. */
ExSave *ex_save_open(const char *path, GError **error);
/* The same, but it calls the file @name. */
ExSave *ex_save_open_as(const char *path, const char *name, GError **error);

/* Whether opening or inspecting a file failed for damage, rather than because it is out of reach or from a
 * newer release. */
bool ex_save_error_is_damage(const GError *error);

/* Fails if the game is damaged; in a large one, only if that shows at its ends. @label is freshly
 * initialised, and even then gets what could be read. */
bool ex_save_inspect(const char *path, ExSaveLabel *label, GError **error);

/* A world to go on with. What has changed in the campaign since is noted in @warnings, as of the file
 * @name, or else is part of the error. */
ExWorld *ex_save_restore(const ExSave *save, const ExCampaign *campaign, const char *name,
                         ExProblems *warnings, GError **error);
