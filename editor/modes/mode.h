/* An editing mode: a palette, some options and a row of tools. Each mode is one file. */
#pragma once

#include "player/view.h"
#include "terrain/sculpt.h"

typedef struct _ExEditor ExEditor; /* NOLINT(bugprone-reserved-identifier) */
typedef struct ExTool ExTool;

/* From a press of the main button to its release. All that it edits is one undo step. */
typedef struct {
    const ExTool *tool;
    ExPointer start;
    ExPointer previous;
    ExPointer now;
    uint32_t luck;
    gpointer state; /* the tool's own */
    GDestroyNotify free_state;
} ExGesture;

typedef void (*ExGestureStep)(ExEditor *editor, ExGesture *gesture);

struct ExTool {
    const char *label; /* label and hint are marked with N_() */
    const char *icon;
    gunichar key;
    const char *hint;
    const char *options; /* the keys, between spaces, of those that it uses */
    int variant;         /* tells apart the tools that share functions */
    bool ignores_palette;

    /* Each is optional. */
    ExGestureStep press;
    ExGestureStep drag; /* also called straight after press */
    ExGestureStep hold; /* ten times a second */
    ExGestureStep release;
    /* Shows what it would do at @pointer. @gesture is NULL before the press. */
    void (*preview)(ExEditor *editor, const ExTool *tool, const ExPointer *pointer, const ExGesture *gesture,
                    ExFrame *frame);
    /* What it has found out, to be shown with its options. */
    char *(*report)(ExEditor *editor);
    /* The key of an option that another leaves without effect, or NULL. */
    const char *(*find_overruled)(const ExEditor *editor);
};

typedef struct {
    const char *label;
    const char *icon;
    const ExRecord *palette; /* the kind of type that it places, or NULL */
    const char *first_choice;
    const ExRecord *options;
    const ExTool *tools;
    size_t n_tools;
    size_t first_tool;
    /* What the other button does. */
    void (*secondary)(ExEditor *editor, const ExPointer *pointer);
    /* Optional. What it shows on the map with any tool, and the keys of its own. */
    void (*draw)(ExEditor *editor, ExFrame *frame);
    bool (*key)(ExEditor *editor, guint keyval);
} ExMode;

extern const ExMode ex_tiles_mode, ex_elevation_mode, ex_features_mode, ex_characters_mode, ex_regions_mode;

enum {
    EX_N_MODES = 5,
    EX_GHOST_OPACITY = 170
};
extern const ExMode *const ex_modes[EX_N_MODES];

guint ex_mode_get_index(const ExMode *mode);

#define EX_BRUSH_SIZE_FIELD(Type, usual) \
    EX_INT(Type, size, N_("Size"), .min = 1, .max = EX_MAX_BRUSH_SIZE, .fallback = (usual), \
           .unit = EX_UNIT_TILES, .help = N_("The keys [ and ] change it too."))

#define EX_REFUSED_COLOR UINT32_C(0xe01b2480)

/* Ways of showing a tool under the pointer. */
void ex_preview_tiles(ExFrame *frame, ExRect tiles);
void ex_preview_stroke(ExFrame *frame, ExBrush brush, ExPoint from, ExPoint to);
