/* Find and Replace: two tools of the Select mode, whose options say what to look for and where. */
#pragma once

#include "modes/select.h"

/* What the current tool finds. It is kept until the map, the area or the options change. */
typedef struct ExMatches ExMatches;

void ex_matches_free(ExMatches *matches);

/* Goes to the tool for features from the Features mode, and otherwise to that for ground. */
void ex_replace_open(ExEditor *editor);

bool ex_replace_is_open(const ExEditor *editor);

/* Whether replacing would change anything. */
bool ex_replace_is_ready(ExEditor *editor);
void ex_replace_all(ExEditor *editor);

/* For the Select mode and its tools. */
void ex_replace_follow(ExEditor *editor, guint changes);
void ex_replace_draw(ExEditor *editor, ExFrame *frame);
char *ex_replace_report(ExEditor *editor);

/* Takes what is under the pointer as what to find or, if @as_substitute, as what replaces it. */
void ex_replace_pick(ExEditor *editor, const ExPointer *pointer, bool as_substitute);
