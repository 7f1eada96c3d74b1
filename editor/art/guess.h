/* Fills in the options that were not given, from what a source looks like. Private to this folder. Each step
 * needs those before it. */
#pragma once

#include "art/slices.h"
#include "art/source.h"

/* The name, and whether it is seen or heard. */
void ex_guess_basics(const ExArtSource *source, ExArtOptions *options);

void ex_guess_key(const ExArtSource *source, ExArtOptions *options);

bool ex_guess_is_grid_given(const ExArtOptions *options);

/* The size and number of a grid's cells, its margin and its spacing. */
void ex_guess_grid(const ExPixels *pixels, ExArtOptions *options);

/* The kind, and what the cells mean. */
void ex_guess_use(const ExSlices *cells, const ExPixels *pixels, const GPtrArray *strips,
                  ExArtOptions *options);
