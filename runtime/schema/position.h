/* Where a record lies on a map, as the fields that are marked with .position say. This is how anything is
 * selected, moved, copied with its ground, and kept in place when a map is resized. */
#pragma once

#include "schema/record.h"

/* Whether records of this kind can be larger than one tile. */
bool ex_record_has_size(const ExRecord *record);

/* The tiles that its own fields give. Empty if it is nowhere. */
ExRect ex_record_get_area(const ExRecord *record, const void *data);

/* The same for it and all the records within it. */
ExRect ex_record_get_bounds(const ExRecord *record, const void *data);

/* These two do not check ranges. The first leaves the size out if the record has none. */
void ex_record_set_area(const ExRecord *record, void *data, ExRect area);

/* Moves it and all the records within it. */
void ex_record_shift(const ExRecord *record, void *data, ExPoint by);
