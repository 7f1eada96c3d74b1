/* What the Regions mode shares with its panels and its other files. One region is always the chosen one:
 * the brushes paint it, the inspector shows it, and the arrows lead to it. */
#pragma once

#include "document/regions.h"
#include "modes/editor.h"

static inline bool ex_regions_are_shown(const ExEditor *editor)
{
    return editor->current->mode == &ex_regions_mode && editor->terrain;
}

/* As 0xRRGGBB. */
uint32_t ex_region_get_color(int id);

/* Whose obstacles and routes are shown. NULL if the campaign lacks that type. */
const ExCharacterType *ex_regions_get_walker(ExEditor *editor);

/* For that walker. It lasts until the terrain or the walker is another. */
ExSurvey *ex_regions_get_survey(ExEditor *editor);

/* Whether the map lists the region, or has tiles of it. */
bool ex_regions_has(ExEditor *editor, int id);

void ex_regions_choose(ExEditor *editor, int id);
void ex_regions_choose_at(ExEditor *editor, const ExPointer *pointer);

/* Lists a new region, chooses it, and takes up a tool to paint it with. */
void ex_regions_add(ExEditor *editor);
void ex_regions_delete_chosen(ExEditor *editor);

/* Moves the view to the chosen region, unless its middle is in view. */
void ex_regions_reveal_chosen(ExEditor *editor);
