/* The panels that say why something has happened in a play test. Each shows itself during one. */
#pragma once

#include "modes/inquiry.h"
#include "panels/panel.h"
#include "trace/remarks.h"

/* The mission's triggers, with how each stands. */
GtkWidget *ex_live_triggers_new(ExEditor *editor);

/* The variables that are watched. */
GtkWidget *ex_watches_new(ExEditor *editor);

/* Whoever or whichever trigger was clicked last. */
GtkWidget *ex_live_inspector_new(ExEditor *editor);

/* For writing one. Its update is called as the inquiry changes, while it is on show. It is hidden without a
 * test, and whenever @is_wanted says so. */
GtkWidget *ex_inquiry_panel_start(ExPanel *panel, bool (*is_wanted)(const ExInquiry *inquiry));

/* A click on a remark goes to its tick, or to its block. */
GtkWidget *ex_remark_list_new(ExEditor *editor, const char *name);

/* Takes @remarks. */
void ex_remark_list_show(GtkWidget *list, GArray *remarks);

const char *ex_remark_get_icon(ExRemarkKind kind);
const char *ex_remark_get_style(ExRemarkKind kind);
