/* Many changes to one list as a single command, whose cost follows the list's length and not its contents. */
#pragma once

#include "document/document.h"

typedef struct {
    guint index; /* of the item that it replaces or removes; any past the end adds one */
    void *item;  /* NULL to remove */
} ExListChange;

/* Changes the list @field of @file. @changes are in the order of their indexes, which are those of the list
 * as it is. Takes their items, which the caller has checked. */
void ex_document_change_list(ExDocument *self, const ExFile *file, const ExField *field,
                             const GArray *changes);
