/* Bringing a language's catalog up to date with the template. Nothing that a translator wrote is lost:
 *
 * - A text that is still there keeps its entry.
 * - One that has changed takes the entry of what it was, marked fuzzy.
 * - An entry that no text wants becomes obsolete, and returns if its text does. */
#pragma once

#include "content/po.h"

/* @stock has the catalogs of the libraries, which fill in the names that they have. */
ExPo *ex_po_merge(const ExPo *template, const ExPo *former, const GPtrArray *stock, const char *language);

/* Whether they say the same, however they were written. */
bool ex_po_equal(const ExPo *a, const ExPo *b);
