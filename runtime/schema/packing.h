/* A record as one block of bytes, which is quicker to make than a copy and takes no more memory than its
 * size.
 *
 * It holds what ex_record_copy() would, for records whose kinds are those of field.h. It is for this process
 * alone: nothing in it is checked, so it is never written to a file. */
#pragma once

#include "schema/record.h"

/* The size that ex_record_pack() would give. A long block takes no longer to measure. */
size_t ex_record_measure_packed(const ExRecord *record, const void *data);

GBytes *ex_record_pack(const ExRecord *record, const void *data);
void *ex_record_unpack(const ExRecord *record, GBytes *packed);
