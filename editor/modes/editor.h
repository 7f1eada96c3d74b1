/* What one window is editing, and how: the document, the open chapter, the tool, the selection and
 * any play test. Modes and panels read its members, change it through these functions, and follow
 * its "changed" signal, whose argument is a set of ExEditorChanges. "message" has text for the user. */
#pragma once

#include "modes/mode.h"
#include "player/play.h"
#include "terrain/survey.h"

#define EX_TYPE_EDITOR (ex_editor_get_type())
G_DECLARE_FINAL_TYPE(ExEditor, ex_editor, EX, EDITOR, GObject)

typedef enum {
    EX_CHANGED_CONTENT = 1 << 0, /* the document, at the end of a step */
    EX_CHANGED_TERRAIN = 1 << 1, /* there is another one, or none */
    EX_CHANGED_TYPES = 1 << 2,
    EX_CHANGED_HISTORY = 1 << 3,   /* a step ended, or was undone, redone or saved */
    EX_CHANGED_CHAPTER = 1 << 4,   /* another is open */
    EX_CHANGED_TOOL = 1 << 5,      /* or the mode */
    EX_CHANGED_OPTIONS = 1 << 6,   /* or the choice in the palette */
    EX_CHANGED_SELECTION = 1 << 7, /* or the chosen thing */
    EX_CHANGED_POINTER = 1 << 8,
    EX_CHANGED_PLAYING = 1 << 9,
    EX_CHANGED_WORLD = 1 << 10, /* tiles were painted, or a play test has moved on */
    EX_CHANGED_LAYERS = 1 << 11,
    EX_CHANGED_AREA = 1 << 12,
    EX_CHANGED_MOMENT = 1 << 13, /* a play test has jumped, been revised, or paused or gone on */
    EX_CHANGED_EVERYTHING = (1 << 14) - 1,
} ExEditorChanges;

typedef struct ExArrows ExArrows;
typedef struct ExJob ExJob;
typedef struct ExProbe ExProbe;

/* Each mode remembers these while another is in use. */
typedef struct {
    const ExMode *mode;
    const ExTool *tool;
    void *options;
    ExPalette palette;   /* of the last tool that had one */
    char *choice;        /* the id of a type */
    GHashTable *choices; /* by their records, those of its other palettes */
    void *own;           /* the mode's own state */
    bool is_hidden;
    bool is_locked;
} ExModeState;

struct _ExEditor { /* NOLINT(bugprone-reserved-identifier) */
    GObject parent_instance;
    ExDocument *document;
    const ExCampaign *campaign;
    const ExRegistry *registry;
    ExPhrasebook *book;
    ExView *view;

    char *chapter; /* NULL if the campaign has none */
    char *map;     /* these two are NULL if the chapter cannot be shown... */
    ExTerrain *terrain;
    char *failure; /* ...and this says why */

    ExModeState *modes; /* in the order of ex_get_mode() */
    ExModeState *current;
    GArray *selection; /* the int32_t ids of placements */
    char *chosen;      /* an address, or NULL; see choice.h */
    ExMask *area;      /* the selected tiles, or NULL */
    int region;        /* the chosen one */
    ExOverlays overlays;
    bool shows_weather;
    bool shows_grid; /* the window sets it */
    bool shows_opening_view;
    ExDifficulty difficulty; /* of the world in view, and of the next play test */
    ExHistory *history;      /* of the play test, or NULL */
    ExPlay *play;            /* which shows it */
    guint art_revision;      /* changes whenever a picture may have */
    ExJob *job;              /* see job.h */

    /* Private to this folder. */
    ExWorld *stage;
    ExNavigator *navigator;
    ExSurvey *survey;
    ExArrows *arrows;
    ExProbe *probe;
    uint64_t footing;          /* tells whether painting has changed the ground that the stage stands on */
    bool was_painted;          /* in this step, so that the stage may be out of date */
    bool has_strays;           /* some placements are missing from the stage */
    char *changed_chapter;     /* another than the open one, which this step has changed */
    bool has_changed_in_sight; /* this step has changed the open chapter too, or a type */
    ExGesture gesture;
    guint hold_timer;
    ExPointer pointer;
    bool has_pointer;
    guint animation;
    int64_t time_ms;
    ExCamera editing_camera;
};

/* Borrows @registry, takes @document, and drives @view. */
ExEditor *ex_editor_new(const ExRegistry *registry, ExDocument *document, ExView *view);

/* Emits "closing", and lets go of the view. Call it before the last reference goes, and before the view is
 * destroyed. */
void ex_editor_close(ExEditor *self);

void ex_editor_announce(ExEditor *self, ExEditorChanges changes);

/* Tells the user why something could not be done, if @error is set. */
void ex_editor_report(ExEditor *self, const GError *error);
void ex_editor_tell(ExEditor *self, const char *message);

void ex_editor_open_chapter(ExEditor *self, const char *chapter);

/* Keeps the step that is under way from opening another chapter that it has changed. */
void ex_editor_stay_in_chapter(ExEditor *self);

/* NULL if the chapter is missing or broken. */
const ExMission *ex_editor_get_mission(ExEditor *self);

/* The world in view: that of the play test, or else the chapter at tick 0. NULL without a terrain. It
 * lasts until the next edit. */
const ExWorld *ex_editor_get_world(ExEditor *self);

/* Has the terrain show the patches that ex_patches_list_shown() now gives. It may be replaced. */
void ex_editor_renew_stamps(ExEditor *self);

/* For the terrain, which it follows from edit to edit. */
ExNavigator *ex_editor_get_navigator(ExEditor *self);

/* NULL while the pointer is not over the view. */
const ExPointer *ex_editor_get_pointer(ExEditor *self);

/* The chapter that shows a mission or a map, preferring the open one; NULL if none does. */
const char *ex_editor_find_chapter_of(const ExEditor *self, const ExRecord *record, const char *id);

static inline ExModeState *ex_editor_get_state(const ExEditor *self, const ExMode *mode)
{
    return &self->modes[ex_mode_get_index(mode)];
}

void ex_editor_set_layer(ExEditor *self, const ExMode *mode, bool shown, bool locked);

/* Whether a panel that edits the layer of @mode should take input. */
bool ex_editor_is_editable(ExEditor *self, const ExMode *mode);

/* Tells the user why not, if the layer of @mode is locked or hidden. */
bool ex_editor_may_edit(ExEditor *self, const ExMode *mode);

void ex_editor_set_mode(ExEditor *self, const ExMode *mode);
void ex_editor_set_tool(ExEditor *self, const ExTool *tool);
void ex_editor_set_choice(ExEditor *self, const char *id);
void ex_editor_set_option(ExEditor *self, const char *key, const ExValue *value);
/* Takes @area, which may be NULL. */
void ex_editor_set_area(ExEditor *self, ExMask *area);
void ex_editor_set_difficulty(ExEditor *self, ExDifficulty difficulty);
void ex_editor_set_overlays(ExEditor *self, ExOverlays overlays);
void ex_editor_set_animated(ExEditor *self, bool animated);
void ex_editor_show_weather(ExEditor *self, bool shown);

/* Handles the keys that choose modes, tools and brush sizes. */
bool ex_editor_handle_key(ExEditor *self, guint keyval, GdkModifierType modifiers);

/* Ends any gesture, so that the document is between two steps. */
void ex_editor_settle(ExEditor *self);

/* @error is left unset if the user cancels. */
bool ex_editor_start_playing(ExEditor *self, GError **error);
void ex_editor_stop_playing(ExEditor *self);
