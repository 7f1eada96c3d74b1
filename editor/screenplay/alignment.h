/* Pairs the items of a revised list with those that they were. Private to this folder. Each step pairs only
 * what is still free, so the surest goes first. */
#pragma once

#include "base/error.h"

enum {
    EX_UNPAIRED = -1
};

typedef struct {
    int32_t id; /* its own, or the one that it claims; or 0 */
    const void *speaker;
    char *text;
    int partner;   /* its place in the other list */
    bool is_spare; /* it left the old list earlier, and so has no place in it */
} ExAligned;

typedef struct {
    GArray *before, *after; /* ExAligned */
} ExAlignment;

ExAlignment ex_alignment_start(void);
void ex_alignment_clear(ExAlignment *alignment);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ExAlignment, ex_alignment_clear)

/* Copies @text. */
void ex_alignment_add(GArray *list, int32_t id, const void *speaker, const char *text);

static inline ExAligned *ex_aligned_at(const GArray *list, guint index)
{
    return &g_array_index(list, ExAligned, index);
}

/* Does nothing unless both are free. */
void ex_alignment_pair(const ExAlignment *alignment, guint before, guint after);

/* Of several that claim an id, one whose text is unchanged gets it. */
void ex_alignment_pair_by_id(const ExAlignment *alignment);

/* Those whose speaker and text occur once on each side. An empty text says nothing. */
void ex_alignment_pair_unique(const ExAlignment *alignment);

/* Equal neighbours of pairs; other equals; the same words from another speaker; similar words; and at last
 * whatever one speaker has in the same place. */
void ex_alignment_pair_rest(const ExAlignment *alignment);
