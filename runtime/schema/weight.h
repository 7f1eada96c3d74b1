/* How much memory things take, with what the allocator adds to each block and the room that an array keeps
 * for growing. */
#pragma once

#include "schema/record.h"

size_t ex_weigh_block(size_t size);

/* Accepts NULL. */
size_t ex_weigh_text(const char *text);

/* A GArray or a GPtrArray whose items fill @size bytes. */
size_t ex_weigh_array(size_t size);

/* A record and its described fields, apart from those of other kinds than field.h has. */
size_t ex_weigh_record(const ExRecord *record, const void *data);
