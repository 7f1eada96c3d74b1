#include "sim/wheel.h"

#include <string.h>

void ex_wheel_clear(ExWheel *wheel)
{
    for (int i = 0; i < EX_WHEEL_TICKS; i++)
        g_free(wheel->spokes[i].words);
    *wheel = (ExWheel){0};
}

void ex_spoke_grow(ExSpoke *spoke, guint slot)
{
    const guint n_words = slot / 64 + slot / 512 + 1;

    spoke->words = g_renew(uint64_t, spoke->words, n_words);
    memset(spoke->words + spoke->n_words, 0, (n_words - spoke->n_words) * sizeof *spoke->words);
    spoke->n_words = n_words;
}

void ex_wheel_take(ExWheel *wheel, uint32_t tick, GArray *slots)
{
    ExSpoke *spoke = &wheel->spokes[tick % EX_WHEEL_TICKS];
    guint count = 0;

    g_array_set_size(slots, spoke->n_added);
    for (guint word = 0; spoke->n_added > 0 && word < spoke->n_words; word++) {
        for (; spoke->words[word] != 0; spoke->words[word] &= spoke->words[word] - 1)
            g_array_index(slots, guint, count++) = word * 64 + (guint)__builtin_ctzll(spoke->words[word]);
    }
    g_array_set_size(slots, count);
    spoke->n_added = 0;
}
