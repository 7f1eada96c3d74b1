/* The six Lua functions that write a cutscene, as far as they are alike in play and in the editor: their
 * arguments, and the clips that those stand for. */
#pragma once

#include "content/context.h"
#include "content/cutscene.h"

typedef struct {
    ExNode node;
    char *cutscene;
    int32_t number;
} ExSceneDirection;

extern const ExRecord ex_set_scene_arguments, ex_add_dialogue_arguments, ex_add_movement_arguments,
    ex_add_action_arguments, ex_add_camera_arguments, ex_set_indicator_arguments;

/* The same for an editor, which can also name a cutscene. */
extern const ExRecord ex_edit_scene_arguments;

/* The clips, without ids, for the arguments of a function that adds a @kind. The array owns them. */
GPtrArray *ex_directions_make_clips(const ExContext *context, ExClipKind kind, const void *arguments,
                                    GError **error);

/* Returns whether there is a scene with @number. Sets @index to where it is, or belongs. */
bool ex_directions_find_scene(const ExCutscene *cutscene, int32_t number, guint *index);

/* The entries of a table of functions, in a file that has the six static functions that they call. */
#define EX_DIRECTION_FUNCTIONS(role, scene_arguments, scene_help) \
    { \
        "SetScene", \
        (role), \
        (scene_help), \
        &(scene_arguments), \
        1, \
        .call = set_scene, \
        .topic = EX_TOPIC_LUA_ONLY}, \
        {"AddDialogue", \
         (role), \
         N_("Adds a line to the scene, after its others."), \
         &ex_add_dialogue_arguments, \
         3, \
         .call = add_dialogue, \
         .topic = EX_TOPIC_LUA_ONLY}, \
        {"AddCharacterMovement", \
         (role), \
         N_("Adds a walk to the scene, to the tile that has a point. It follows the same character’s other " \
            "clips."), \
         &ex_add_movement_arguments, \
         3, \
         .call = add_movement, \
         .topic = EX_TOPIC_LUA_ONLY}, \
        {"AddCharacterAction", \
         (role), \
         N_("Adds an action to the scene. It follows the same character’s other clips."), \
         &ex_add_action_arguments, \
         3, \
         .call = add_action, \
         .topic = EX_TOPIC_LUA_ONLY}, \
        {"AddCameraMovement", \
         (role), \
         N_("Adds a shot to the scene, of the tile that has a point, after its others."), \
         &ex_add_camera_arguments, \
         3, \
         .call = add_camera, \
         .topic = EX_TOPIC_LUA_ONLY}, \
    { \
        "SetIndicator", (role), N_("Says what ends the scene. Otherwise it waits for everything."), \
            &ex_set_indicator_arguments, 1, .call = set_indicator, .topic = EX_TOPIC_LUA_ONLY \
    }
