#include "base/hash.h"

#include <glib.h>
#include <string.h>

uint64_t ex_hash_bytes(uint64_t hash, const void *bytes, size_t length)
{
    for (size_t done = 0; done < length; done += sizeof(uint64_t)) {
        uint64_t word = 0;

        memcpy(&word, (const uint8_t *)bytes + done, MIN(sizeof word, length - done));
        hash = ex_hash_mix(hash, GUINT64_FROM_LE(word));
    }
    return ex_hash_mix(hash, length);
}

uint64_t ex_hash_text(uint64_t hash, const char *text)
{
    return ex_hash_bytes(hash, text, text ? strlen(text) : 0);
}

uint32_t ex_random_draw(uint64_t seed, const char *purpose, int64_t id, int64_t tick)
{
    return (uint32_t)(ex_hash_mix(ex_hash_mix(ex_hash_text(seed, purpose), (uint64_t)id), (uint64_t)tick) >>
                      32);
}
