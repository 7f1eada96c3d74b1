/* Memory for arrays as large as a map, which are read all over. */
#pragma once

#include <glib.h>

/* Zeros, to be freed with g_free(). Where the system has large pages it uses them, because with small
 * ones a crowd spends much of its time waiting for addresses to be translated. */
void *ex_bulk_new(size_t count, size_t size);

/* Asks for memory that will soon be read. A function that does nothing else must be EX_ALWAYS_INLINE, or
 * GCC takes it for useless and drops its calls. */
#define EX_PREFETCH(address) __builtin_prefetch(address)
#define EX_ALWAYS_INLINE inline __attribute__((always_inline))
