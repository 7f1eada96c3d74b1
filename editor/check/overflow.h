/* Texts that do not fit the box that the game shows them in. */
#pragma once

#include "content/campaign.h"

/* Lines, answers and captions of cutscenes, and what steps say and ask. */
void ex_check_overflow(const ExFile *mission, ExProblems *problems);
