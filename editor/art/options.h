/* How a picture or a sound is to be imported: one table for the dialog and the command line.
 *
 * The options remember which of them were given. The others are guessed again whenever one changes. */
#pragma once

#include "schema/record.h"

typedef enum {
    EX_ART_CHARACTER,
    EX_ART_FEATURE,
    EX_ART_ITEM,
    EX_ART_BUILDING,
    EX_ART_SPRITE,
    EX_ART_GROUND,
    EX_ART_TILES,
    EX_ART_SOUND,
    EX_ART_MUSIC,
    EX_N_ART_KINDS
} ExArtKind;

typedef enum {
    EX_SLICE_BY_GRID,
    EX_SLICE_BY_DIVIDERS,
} ExSlicing;

/* The directions in a sheet, in its order. */
typedef enum {
    EX_LAYOUT_NONE,
    EX_LAYOUT_DOWN_LEFT_RIGHT_UP,
    EX_LAYOUT_UP_LEFT_DOWN_RIGHT,
    EX_LAYOUT_UP_RIGHT_DOWN_LEFT,
    EX_LAYOUT_DOWN_UP_LEFT_RIGHT,
    EX_LAYOUT_DOWN_RIGHT_UP,
    EX_LAYOUT_RIGHT,
    EX_LAYOUT_LEFT,
    EX_LAYOUT_FIVE,
    EX_LAYOUT_EIGHT,
    EX_LAYOUT_EIGHT_FROM_DOWN,
    EX_LAYOUT_SIXTEEN,
    EX_LAYOUT_CUSTOM,
} ExArtLayout;

/* What tells one cell from the next, in a sheet without directions. */
typedef enum {
    EX_CELLS_FRAMES,
    EX_CELLS_VARIANTS,
    EX_CELLS_BOTH,
} ExCellMeaning;

typedef enum {
    EX_RUN_ACROSS,
    EX_RUN_DOWN,
} ExFrameRun;

typedef struct {
    ExNode node;
    int64_t given; /* a bit for each field */
    char *name;
    ExArtKind kind;

    bool keyed;
    uint32_t key;
    int32_t tolerance;

    ExSlicing slicing;
    int32_t margin, spacing;
    int32_t cell_width, cell_height;
    int32_t columns, rows;
    ExRect part;

    ExArtLayout directions;
    char *order;
    bool mirror;
    ExCellMeaning cells;
    ExFrameRun run;
    int32_t stand;
    bool stand_walks;
    bool back_and_forth;
    int32_t frame_ms;
    GArray *frame_times; /* int64_t */

    int32_t anchor_x, anchor_y;
    int32_t scale;
    int32_t enlarge;

    bool shadow;
    bool crisp;
    bool loops;
    bool general;
} ExArtOptions;

extern const ExRecord ex_art_options_record;

ExArtOptions *ex_art_options_new(void);
void ex_art_options_free(ExArtOptions *options);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExArtOptions, ex_art_options_free)

/* Gives an option, and leaves to be guessed those that it outdates: a number of columns outdates a cell's
 * width, for one. Null, or an empty list, leaves the option itself to be guessed. */
bool ex_art_options_give(ExArtOptions *options, const char *key, const ExValue *value, GError **error);
void ex_art_options_give_kind(ExArtOptions *options, ExArtKind kind);

bool ex_art_options_is_given(const ExArtOptions *options, const char *key);

static inline bool ex_art_kind_is_heard(ExArtKind kind)
{
    return kind == EX_ART_SOUND || kind == EX_ART_MUSIC;
}

/* Whether it is made of sprites. */
static inline bool ex_art_kind_is_figure(ExArtKind kind)
{
    return kind <= EX_ART_SPRITE;
}

/* Whether it can have directions. */
static inline bool ex_art_kind_turns(ExArtKind kind)
{
    return kind == EX_ART_CHARACTER || kind == EX_ART_SPRITE;
}

/* Marked with N_(). */
const char *ex_art_kind_get_label(ExArtKind kind);

/* The record of the type that it makes. */
const ExRecord *ex_art_kind_get_record(ExArtKind kind);

/* False if no art makes types of @record, which may be NULL. */
bool ex_art_kind_find(const ExRecord *record, ExArtKind *kind);
