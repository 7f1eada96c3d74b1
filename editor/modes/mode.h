/* An editing mode: a palette, some options and a row of tools. Each mode is one file. */
#pragma once

#include "player/view.h"
#include "terrain/sculpt.h"

typedef struct _ExEditor ExEditor; /* NOLINT(bugprone-reserved-identifier) */
typedef struct ExThingKind ExThingKind;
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

/* The types that a tool can place. */
typedef struct {
    const ExRecord *record;
    const char *first_choice;
    /* Optional. The ids on offer, if they are not all; the array borrows them. */
    GPtrArray *(*list_ids)(const ExCampaign *campaign);
} ExPalette;

struct ExTool {
    const char *label; /* label and hint are marked with N_() */
    const char *icon;
    gunichar key;
    const char *hint;
    const char *options; /* the keys, between spaces, of those that it uses */
    int variant;         /* tells apart the tools that share functions */
    bool ignores_palette;
    bool only_looks; /* it edits nothing, and so works on a locked layer */

    /* Each is optional. */
    const ExPalette *palette; /* if it places another kind of type than its mode does */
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

/* What a mode edits is also a layer, which can be hidden or locked. */
typedef struct {
    const char *label;
    const char *icon;
    const char *shortcut; /* as gtk_accelerator_parse() reads it */
    const char *lists;    /* the keys, between spaces, of the mission's and the map's lists that it edits */
    const ExRecord *palette; /* the kind of type that it places, or NULL */
    const char *first_choice;
    const ExRecord *options;
    const ExTool *tools;
    size_t n_tools;
    size_t first_tool;
    bool points_by_pixel;    /* at figures, and not at tiles */
    bool selects_characters; /* Ctrl+A and Delete work on them, and the selection outlasts a change to it */
    bool has_own_inspector;  /* the usual one then shows only selected characters */

    /* All that follow are optional. */

    /* What it places, up to a NULL; see things.h. */
    const ExThingKind *const *things;
    /* The fields of selected characters that the inspector shows, between spaces, if they are not all. */
    const char *character_keys;
    /* The size of its own state, which starts as zeros, and what releases that. */
    size_t state_size;
    void (*clear_state)(void *state);
    /* Is told of every change before the panels are, whichever mode is current. @changes are ExEditorChanges.
     */
    void (*follow)(ExEditor *editor, guint changes);
    /* What the other button does. */
    void (*secondary)(ExEditor *editor, const ExPointer *pointer);
    /* Or the tool that it uses, which only looks. */
    const ExTool *secondary_tool;
    /* Draws its layer, in every mode. */
    void (*show)(ExEditor *editor, ExFrame *frame);
    /* Draws more while it is current, with any tool. */
    void (*draw)(ExEditor *editor, ExFrame *frame);
    /* The keys of its own. */
    bool (*key)(ExEditor *editor, guint keyval);
    /* Selects the record at @address, in one of its lists, where ex_editor_choose() would not do. */
    void (*reveal)(ExEditor *editor, const char *address);
} ExMode;

extern const ExMode ex_tiles_mode, ex_elevation_mode, ex_features_mode, ex_buildings_mode, ex_pictures_mode,
    ex_effects_mode, ex_characters_mode, ex_routines_mode, ex_ai_mode, ex_weapons_mode, ex_inventory_mode,
    ex_regions_mode, ex_marks_mode, ex_patches_mode, ex_select_mode, ex_goals_mode, ex_triggers_mode,
    ex_scenes_mode;

/* The core's and every plugin's, in the order of the toolbar. See plugin-modes.h. */
guint ex_count_modes(void);
const ExMode *ex_get_mode(guint index);

guint ex_mode_get_index(const ExMode *mode);

/* The mode that edits a list of missions or of maps, or NULL. */
const ExMode *ex_mode_find_for_list(const char *key);

/* The same for an item of such a list, or anything within one. */
const ExMode *ex_mode_find_for_address(const char *address);

enum {
    EX_GHOST_OPACITY = 170
};

#define EX_BRUSH_SIZE_FIELD(Type, usual) \
    EX_INT(Type, size, N_("Size"), .min = 1, .max = EX_MAX_BRUSH_SIZE, .fallback = (usual), \
           .unit = EX_UNIT_TILES, .help = N_("The keys [ and ] change it too."))

#define EX_REFUSED_COLOR UINT32_C(0xe01b2480)

/* Ways of showing a tool under the pointer. */
void ex_preview_tiles(ExFrame *frame, ExRect tiles);
void ex_preview_stroke(ExFrame *frame, ExBrush brush, ExPoint from, ExPoint to);
void ex_preview_stencilled(ExFrame *frame, ExBrush brush, ExPoint from, ExPoint to, const ExStencil *stencil);
