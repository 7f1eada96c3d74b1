/* The items of a roster that match its search, as a list view wants them. Only roster.c uses this. */
#pragma once

#include "panels/roster.h"

#define EX_TYPE_ROSTER_MODEL (ex_roster_model_get_type())
G_DECLARE_FINAL_TYPE(ExRosterModel, ex_roster_model, EX, ROSTER_MODEL, GObject)

ExRosterModel *ex_roster_model_new(ExEditor *editor, const ExRosterClass *class, gpointer data);

/* Keeps the items that contain every word of @search. A position may then hold another item than it did. */
void ex_roster_model_filter(ExRosterModel *self, const char *search);

/* Call this when the items have changed, before filtering again. */
void ex_roster_model_forget(ExRosterModel *self);

/* False if there is no item at @position, as when one has gone in the middle of a gesture. */
bool ex_roster_model_get_index(const ExRosterModel *self, guint position, guint *index);

void ex_roster_row_clear(ExRosterRow *row);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ExRosterRow, ex_roster_row_clear)

/* A long list is given to its view a few rows at a time: call the first in each frame, for as long as the
 * second says. */
void ex_roster_model_list_more(ExRosterModel *self);
bool ex_roster_model_has_more(const ExRosterModel *self);
