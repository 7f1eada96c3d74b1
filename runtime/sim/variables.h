/* The named variables of a game. They are members of `vars`, beside whatever else scripts keep there. */
#pragma once

#include "sim/world.h"

extern const ExEventType ex_variable_changed_event;

/* Gives each its first value. Those that it cannot hold are listed in @problems. */
void ex_variables_start(ExWorld *world, ExProblems *problems);

/* Fails for a name that is not declared, and for a value of the wrong kind. */
bool ex_variables_set(ExWorld *world, const char *name, const ExValue *value, GError **error);

/* A script replaces all of `vars`. So take a note before it runs, and afterwards report what differs. */
GArray *ex_variables_note(const ExWorld *world);
void ex_variables_report_changes(ExWorld *world, const GArray *note);
