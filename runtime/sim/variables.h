/* The named variables of a game. They are members of `vars`, beside whatever else scripts keep there. */
#pragma once

#include "sim/world.h"

extern const ExEventType ex_variable_changed_event;

/* Gives each its first value. Those that it cannot hold are listed in @problems. */
void ex_variables_start(ExWorld *world, ExProblems *problems);

/* Gives their first values to any that have been declared since the game was saved. */
void ex_variables_join(ExWorld *world);

/* An object with the values of the campaign's. */
ExValue *ex_variables_bequeath(const ExWorld *world);

/* The campaign's take the values in such an object, if they can still hold them. */
void ex_variables_inherit(ExWorld *world, const ExValue *values);

/* A mission's own variables belong to its place. This takes those of the current one out of `vars`. */
ExValue *ex_variables_depart(ExWorld *world);

/* Puts them back as they were @kept or, for NULL, with their first values. */
void ex_variables_arrive(ExWorld *world, const ExValue *kept, ExProblems *problems);

/* Whether @name means one of the campaign's in @chapter. */
bool ex_variables_is_shared(const ExWorld *world, const char *chapter, const char *name);

/* The value of one of the campaign's, even if the mission has taken its name. It may be NULL. */
const ExValue *ex_variables_get_shared(const ExWorld *world, const char *name);

/* Fails for a name that is not declared, and for a value of the wrong kind. */
bool ex_variables_set(ExWorld *world, const char *name, const ExValue *value, GError **error);

/* A script replaces all of `vars`. So take a note before it runs, and afterwards report what differs. */
GArray *ex_variables_note(const ExWorld *world);
void ex_variables_report_changes(ExWorld *world, const GArray *note);
