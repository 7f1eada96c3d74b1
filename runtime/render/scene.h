/* Fills a frame with what is in view of a terrain and a world, and finds who is under a pointer.
 *
 * A moment is a time in ticks, and may fall between two. A world that has run n ticks can be shown
 * at any moment from n - 1 to n. */
#pragma once

#include "render/frame.h"
#include "sim/world.h"

void ex_scene_add_features(ExFrame *frame);

/* The living, the dead, items and projectiles. @marks has a byte for each slot of the place's characters,
 * which is not zero for those who are selected. It may be shorter. If it is NULL, nobody has a bar of health
 * either. */
void ex_scene_add_characters(ExFrame *frame, const ExWorld *world, double moment, const GByteArray *marks);

/* The same, but whoever dies fades away at once. */
void ex_scene_add_without_corpses(ExFrame *frame, const ExWorld *world, double moment,
                                  const GByteArray *marks);

/* The same without items and projectiles, which the editor draws as layers of their own. */
void ex_scene_add_people(ExFrame *frame, const ExWorld *world, double moment, const GByteArray *marks);

/* Adds a character to such marks, and returns whether it is new to them. */
bool ex_scene_mark(GByteArray *marks, const ExWorld *world, const ExCharacter *character);

/* A feature as it would stand on a tile. */
ExFigure ex_scene_get_feature_figure(const ExCampaign *campaign, const ExFeature *feature, ExPoint tile);

/* Where a character's feet are, in map pixels. */
ExVector ex_scene_locate(const ExWorld *world, const ExCharacter *character, double moment);

/* The frontmost character whose body covers @point, or NULL. */
const ExCharacter *ex_scene_pick(const ExWorld *world, double moment, ExVector point);

const ExPile *ex_scene_pick_pile(const ExWorld *world, ExVector point);

/* Those whose bodies touch the box between two points. The array borrows them. */
GPtrArray *ex_scene_pick_box(const ExWorld *world, double moment, ExVector from, ExVector to);

/* The box that is being dragged round some characters. */
void ex_scene_add_selection_box(ExFrame *frame, ExVector from, ExVector to);
