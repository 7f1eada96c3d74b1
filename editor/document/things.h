/* Things: the items of a mission's or a map's lists that lie somewhere on the map, such as buildings, marks
 * and piles. What is done to them here follows from their field tables, and each edit is one step. */
#pragma once

#include "document/document.h"
#include "schema/position.h"

/* The tiles that it covers: for a building its plan, and for a routine or a patch all that is in it. */
ExRect ex_thing_get_area(const ExCampaign *campaign, const ExRecord *record, const void *data);

/* Adds a copy of @data to the list @key of the record at @owner, and returns its address. If its id is
 * missing or taken it gets a free one: the next number, or that id or else @stem with a number after it. */
char *ex_edit_add_thing(ExDocument *document, const char *owner, const char *key, const void *data,
                        const char *stem, GError **error);

/* "tent-3" has the stem "tent". It leaves room for a number. */
char *ex_thing_cut_stem(const char *id);

/* Sets the fields that give its position, and its size if it has one. */
bool ex_edit_set_area(ExDocument *document, const char *address, ExRect area, GError **error);
