/* Edits of a mission's list of cutscenes, each of which is one step; and what a new clip starts as. */
#pragma once

#include "content/cutscene.h"
#include "content/phrase.h"
#include "content/trigger.h"
#include "document/document.h"

char *ex_address_of_cutscene(const char *chapter, const char *cutscene);

/* These two return the id of the new one. The first has one empty scene. */
char *ex_edit_add_cutscene(ExDocument *document, const char *chapter, const char *name, GError **error);
char *ex_edit_duplicate_cutscene(ExDocument *document, const char *chapter, const ExCutscene *cutscene,
                                 GError **error);

/* Makes the chapter that cutscene, or for NULL a mission again. */
bool ex_edit_set_plays(ExDocument *document, const char *chapter, const char *cutscene, GError **error);

/* Adds a trigger that plays it when the mission starts. */
bool ex_edit_cue_cutscene(ExDocument *document, const ExPhrasebook *book, const char *chapter,
                          const ExCutscene *cutscene, GError **error);

/* The first trigger with a step that names it, or NULL. */
const ExTrigger *ex_mission_find_cue(const ExMission *mission, const char *cutscene);

/* @preset is the name of a kind of clip, "fade-in", or else the name of the function that a clip of steps
 * calls. Whatever it must name is the first that there is. NULL if it is neither. */
ExSceneClip *ex_scene_clip_new_preset(const ExCampaign *campaign, const ExPhrasebook *book,
                                      const ExMission *mission, const char *preset);
