/* Where a problem is, for a designer: in words, and by going there. */
#pragma once

#include "modes/editor.h"

/* Such as "The Wells · Character 12 · 40, 31". */
char *ex_problem_describe_place(const ExCampaign *campaign, const ExProblem *problem);

/* Its cause as a sentence, in which a field goes by its label and not by its key. */
char *ex_problem_describe_cause(const ExCampaign *campaign, const ExProblem *problem);

void ex_problem_go_to(ExEditor *editor, const ExProblem *problem);
