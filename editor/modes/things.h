/* The tools that modes share for placing, choosing, moving, resizing and erasing their things. */
#pragma once

#include "document/things.h"
#include "modes/choice.h"

struct ExThingKind {
    const char *list; /* its key in the mission or the map */
    const char *icon;
    /* Optional. Fails unless @thing, which is on the map, may be there in place of @replaced or, for NULL, as
     * well. */
    bool (*check)(ExEditor *editor, const void *thing, const void *replaced, GError **error);
};

/* One of them. It lasts until the next edit. */
typedef struct {
    const ExThingKind *kind;
    const ExRecord *record;
    const void *data;
    guint index;
    ExRect area; /* empty if it is nowhere */
} ExThing;

/* An array of ExThing. */
GArray *ex_things_list(ExEditor *editor, const ExMode *mode);

char *ex_thing_get_address(ExEditor *editor, const ExThing *thing);

/* The field that names the type of such a record, or NULL. */
const ExField *ex_thing_find_type_field(const ExRecord *record);

/* Its own name or id or else its type's, and then whatever more tells it from the rest. */
const char *ex_thing_get_title(const ExCampaign *campaign, const ExThing *thing);
char *ex_thing_describe(const ExCampaign *campaign, const ExThing *thing);

/* These two are of the current mode. The smallest thing on a tile is the one that is picked. */
bool ex_things_pick(ExEditor *editor, ExPoint tile, ExThing *thing);
bool ex_things_get_chosen(ExEditor *editor, ExThing *thing);

/* Fails unless @data may take the place of @thing's, which may be NULL for a new one. */
bool ex_thing_check(ExEditor *editor, const ExThing *thing, const void *data, GError **error);

/* Adds and chooses a copy of @data, or tells the user why not. An id that it lacks starts with @stem. */
bool ex_things_place(ExEditor *editor, const ExThingKind *kind, const ExRecord *record, const void *data,
                     const char *stem);

/* Sets a field of the chosen thing, unless the result may not be. */
bool ex_things_set(ExEditor *editor, const char *key, const ExValue *value, GError **error);

/* For a mode's table. The first marks the chosen thing, and the second takes up the type of the one at
 * @pointer. */
void ex_things_draw(ExEditor *editor, ExFrame *frame);
void ex_things_pick_type(ExEditor *editor, const ExPointer *pointer);

void ex_things_grab(ExEditor *editor, ExGesture *gesture);
void ex_things_drag(ExEditor *editor, ExGesture *gesture);
void ex_things_release(ExEditor *editor, ExGesture *gesture);
void ex_things_erase(ExEditor *editor, ExGesture *gesture);
void ex_things_preview_hover(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                             const ExGesture *gesture, ExFrame *frame);

/* Says on the map why something cannot be put at @tiles. */
void ex_things_show_refusal(ExFrame *frame, ExRect tiles, const GError *error);

#define EX_THINGS_SELECT_TOOL(hint) \
    { \
        N_("Select and Move"), "ex-select-symbolic", 's', (hint), "", \
            .press = ex_things_grab, .drag = ex_things_drag, .release = ex_things_release, \
            .preview = ex_things_preview_hover, .ignores_palette = true \
    }

#define EX_THINGS_ERASE_TOOL(label) \
    { \
        (label), "ex-erase-symbolic", 'e', N_("Click or drag over them to remove them."), "", \
            .drag = ex_things_erase, .preview = ex_things_preview_hover, .ignores_palette = true \
    }
