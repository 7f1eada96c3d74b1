#include "base/bulk.h"

#include <stdint.h>
#include <sys/mman.h>

void *ex_bulk_new(size_t count, size_t size)
{
    char *memory = g_malloc0_n(count, size);

#ifdef MADV_HUGEPAGE
    const size_t page = (size_t)2 * 1024 * 1024;
    const size_t before = -(uintptr_t)memory % page;

    if (count * size >= before + page)
        madvise(memory + before, (count * size - before) / page * page, MADV_HUGEPAGE);
#endif
    return memory;
}
