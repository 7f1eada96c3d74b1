/* What can be told of an objective without playing: whom and where it is about, and how to word it. */
#pragma once

#include "content/mark.h"
#include "document/document.h"
#include "story/aims.h"

/* The id of a mark that was made for an objective starts with this. */
#define EX_GOAL_MARK "goal"

/* One of its operands as a plain number; @fallback if it is blank, and EX_UNSET if the game works it out. */
int64_t ex_objective_get_number(const ExObjective *objective, const char *name, int64_t fallback);

/* The id of the item that it asks for, or NULL. */
const char *ex_objective_get_item(const ExObjective *objective);

/* The mark that it asks to be reached, or NULL. */
const ExMark *ex_objective_find_mark(const ExMission *mission, const ExObjective *objective);

/* The tiles that an operand for an area stands for; empty if only the game knows. */
ExRect ex_operand_get_area(const ExMission *mission, const ExOperand *operand);

/* Visits those whom it is about in @world, which is of its mission. Returns false if only the game knows. */
bool ex_objective_foreach_character(const ExWorld *world, const ExObjective *objective,
                                    ExCharacterVisit visit, gpointer data);

/* How many are in its piles and its starting store. */
int64_t ex_mission_count_item(const ExMission *mission, const char *item, ExDifficulty difficulty);

/* Its text, or else its id. */
const char *ex_objective_get_label(const ExObjective *objective);

/* Words for the player, such as “Keep Moses alive”. */
char *ex_objective_suggest_text(const ExCampaign *campaign, const ExMission *mission,
                                const ExObjective *objective);

/* These two keep a text that nobody has changed true to its aim. Before an edit of anything at @address, the
 * first gives the address of the objective that holds it, if that has the suggested text, and otherwise NULL.
 * Within the same step, the second words it again; it accepts NULL. */
char *ex_objective_find_unworded(const ExCampaign *campaign, const char *address);
bool ex_edit_reword_objective(ExDocument *document, const char *address, GError **error);
