/* The rows of the Problems panel, which cost only what is in view. A click or Enter goes to the spot. */
#pragma once

#include "modes/findings.h"

GtkWidget *ex_problem_list_new(ExEditor *editor);

const char *ex_severity_get_icon(ExSeverity severity);
/* The style class that colours it. */
const char *ex_severity_get_style(ExSeverity severity);
