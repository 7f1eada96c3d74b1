/* What lies under the screenplay: a problem with its remedies, or else what the last revision did; the length
 * of the text; and the menu for importing and exporting. */
#pragma once

#include "panels/manuscript.h"

typedef struct {
    GtkWidget *widget;
    GtkLabel *message, *length;
    GtkWidget *go, *add, *correct, *apply; /* buttons, which the caller connects */
    guint line;                            /* of the problem on show, or 0 */
    char *stranger;                        /* the unknown speaker of that line, or NULL */
    char *guess;                           /* the label that it may be a slip for, or NULL */
} ExScreenplayFooter;

void ex_screenplay_footer_init(ExScreenplayFooter *footer);
void ex_screenplay_footer_clear(ExScreenplayFooter *footer);

/* Shows the problem of the cursor's line, or the first, or else @news. */
void ex_screenplay_footer_show_problem(ExScreenplayFooter *footer, ExManuscript *manuscript,
                                       const char *news);

/* @cutscene may be NULL. */
void ex_screenplay_footer_show_length(const ExScreenplayFooter *footer, const ExCampaign *campaign,
                                      const ExCutscene *cutscene);
