/* Putting a clip on a map, and removing or moving a haul. Each is one step. */
#pragma once

#include "document/clips.h"
#include "document/document.h"

typedef struct {
    ExPoint at; /* where the clip's corner goes */
    ExParts parts;
    bool fits; /* its elevations rise or sink together, so that on average its rim meets the ground */
} ExPasting;

/* What came of it. Start with {0}. */
typedef struct {
    GArray *characters; /* the int32_t ids of the new placements, in order */
    char *thing;        /* the address of one other new item, or NULL */
    char *remarks;      /* what had to be left out or changed, in sentences; NULL if nothing */
} ExPasted;

void ex_pasted_clear(ExPasted *pasted);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ExPasted, ex_pasted_clear)

/* Things get ids that are free, and the links among them follow. What is off the map, or of a type that the
 * campaign lacks, is left out. It fails, and changes nothing, only if it would pass a limit. */
bool ex_edit_paste(ExDocument *document, const char *chapter, const ExClip *clip, const ExPasting *pasting,
                   ExPasted *pasted, GError **error);

/* The ground and the elevation become those that are commonest round the area. */
void ex_edit_erase(ExDocument *document, const ExHaul *haul);

/* Things keep their ids. @by is an offset that ex_haul_limit_offset() allows. */
void ex_edit_shift(ExDocument *document, const ExHaul *haul, ExPoint by, bool fits);
