/* The live list of problems: that of `exodus check`, worked out on a thread whenever the edits pause. It also
 * holds what the Problems panel shows of it. It emits "changed". */
#pragma once

#include "modes/editor.h"

#define EX_TYPE_FINDINGS (ex_findings_get_type())
G_DECLARE_FINAL_TYPE(ExFindings, ex_findings, EX, FINDINGS, GObject)

enum {
    EX_N_SEVERITIES = EX_SEVERITY_NOTE + 1
};

typedef struct {
    bool is_open; /* the panel, and with it the marks on the canvas */
    bool hides[EX_N_SEVERITIES];
    bool only_this_chapter;
} ExFindingsView;

/* The editor's own, which starts to work when it is first asked for. */
ExFindings *ex_editor_get_findings(ExEditor *editor);

/* NULL until the first check is over. */
const ExProblems *ex_findings_get_all(ExFindings *self);
/* False while they lack the latest edit. */
bool ex_findings_are_current(ExFindings *self);
guint ex_findings_count(ExFindings *self, ExSeverity severity);

ExFindingsView ex_findings_get_view(ExFindings *self);
void ex_findings_set_view(ExFindings *self, ExFindingsView view);

/* Those that pass the filters, the gravest first. It lasts until the next "changed". */
const GPtrArray *ex_findings_get_shown(ExFindings *self);

/* Marks those on the canvas, if the panel is open. */
void ex_findings_draw(ExEditor *editor, ExFrame *frame);
