/* What a trace has heard, with a page for each tick, within a budget of memory.
 *
 * A tick that is played again replaces its page. Every tick up to the present was last played on the way to
 * the present, so those pages are right after any seek or branch, and later ones are never read.
 *
 * Over the budget, the pages that are farthest from the present lose what they have on the members of crowds,
 * and then all but the latest note with each key. */
#pragma once

#include "trace/notes.h"

typedef enum {
    EX_PAGE_WHOLE,
    EX_PAGE_WITHOUT_CROWDS,
    EX_PAGE_FORGOTTEN,
} ExPageLoss;

typedef struct {
    GArray *events;   /* ExEvent, of characters; these two are NULL while they are empty */
    GPtrArray *notes; /* ExNote */
    ExPageLoss loss;
    size_t size, crowd_size; /* private */
} ExPage;

/* It stands among a page's events for a call about those with the ids from its character to its other. Its
 * amount is the index of the note. */
extern const ExEventType ex_page_call;

void ex_page_add_event(ExPage *page, const ExEvent *event);
/* Takes @note, and returns its index. */
guint ex_page_add_note(ExPage *page, ExNote *note);
void ex_page_clear(ExPage *page);

/* Whether it still has all that it had on someone. */
bool ex_page_remembers(const ExPage *page, int64_t character);

typedef struct ExPages ExPages;

ExPages *ex_pages_new(size_t budget);
void ex_pages_free(ExPages *pages);

/* Takes what @page holds, and leaves it empty. @tick is the present. */
void ex_pages_put(ExPages *pages, uint32_t tick, ExPage *page);

/* NULL if nothing was heard in that tick. */
const ExPage *ex_pages_get(const ExPages *pages, uint32_t tick);
uint32_t ex_pages_get_first_tick(const ExPages *pages);

/* The last such note up to @tick, or NULL. It lasts until a page is put. */
const ExNote *ex_pages_find(ExPages *pages, uint32_t tick, ExNoteKind kind, const char *key);

/* In bytes, about, and without a pointer for each tick. */
size_t ex_pages_get_size(const ExPages *pages);
