/* A record as a few blocks of bytes, which are quicker to make than a copy and take less memory.
 *
 * A pack holds what ex_record_copy() would, for records whose kinds are those of field.h. Long arrays are cut
 * into chunks, and it shares with another pack those that have not changed since. It is made in two steps, so
 * that room can be found for it first. */
#pragma once

#include "schema/record.h"

typedef struct ExPack ExPack;

/* Sizes @data up, and takes what it can share of @similar, which may be NULL. */
ExPack *ex_pack_begin(const ExRecord *record, const void *data, const ExPack *similar);

/* Copies the rest. @data must not have changed. */
void ex_pack_finish(ExPack *pack, const void *data);

void ex_pack_free(ExPack *pack);

/* The bytes that it takes once it is finished: in all, and those that no other shares. */
size_t ex_pack_weigh(const ExPack *pack);
size_t ex_pack_weigh_own(const ExPack *pack);

/* A new record, from one that is finished. */
void *ex_pack_unpack(const ExPack *pack);
