/* How alike two texts are, by the runs of three bytes that they share. */
#pragma once

#include <glib.h>

/* What ex_likeness_measure() needs of a text. */
GArray *ex_likeness_profile(const char *text);

/* From 0 to 1, which is for texts that differ at most in letter case. */
double ex_likeness_measure(const GArray *profile, const GArray *other);

/* Finds among many texts the few that are worth measuring. They are numbered from 0, as they are added. */
typedef struct ExLikenessIndex ExLikenessIndex;

ExLikenessIndex *ex_likeness_index_new(void);
void ex_likeness_index_free(ExLikenessIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExLikenessIndex, ex_likeness_index_free)

void ex_likeness_index_add(ExLikenessIndex *index, const GArray *profile);

/* The guint numbers of the texts that share most of the rarest runs of @profile. */
GArray *ex_likeness_index_suggest(const ExLikenessIndex *index, const GArray *profile);
