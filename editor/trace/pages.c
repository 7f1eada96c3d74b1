#include "trace/pages.h"

enum {
    /* What the allocator and the containers add, about. */
    BYTES_A_PAGE = 200,
    BYTES_A_VALUE = 100,
    /* Thinning frees this part of the budget, so that it is seldom done. */
    SLACK = 8
};

struct ExPages {
    GPtrArray *list; /* ExPage or NULL, from the first tick on */
    uint32_t first_tick;
    size_t budget, size, crowd_size;
    ExPage forgotten; /* it stands for each page of which nothing is left */
    /* From a key to the last note with it, on the first so many pages. */
    GHashTable *latest[EX_N_KEYED_NOTES];
    guint n_indexed;
};

const ExEventType ex_page_call = {"page_call"};

/* Whoever a script has made counts too, for that may be a host. */
static bool is_of_crowd(int64_t id)
{
    return id >= EX_FIRST_SPAWNED_ID;
}

static void note_free(gpointer data)
{
    ExNote *note = data;

    g_clear_pointer(&note->readings, g_array_unref);
    ex_value_free(note->arguments);
    g_free(note);
}

void ex_page_add_event(ExPage *page, const ExEvent *event)
{
    if (!page->events)
        page->events = g_array_new(FALSE, FALSE, sizeof(ExEvent));
    g_array_append_vals(page->events, event, 1);
    page->crowd_size += is_of_crowd(event->character) ? sizeof *event : 0;
}

guint ex_page_add_note(ExPage *page, ExNote *note)
{
    if (!page->notes)
        page->notes = g_ptr_array_new_with_free_func(note_free);
    g_ptr_array_add(page->notes, note);
    return page->notes->len - 1;
}

void ex_page_clear(ExPage *page)
{
    g_clear_pointer(&page->events, g_array_unref);
    g_clear_pointer(&page->notes, g_ptr_array_unref);
    *page = (ExPage){0};
}

bool ex_page_remembers(const ExPage *page, int64_t character)
{
    return page->loss < (is_of_crowd(character) ? EX_PAGE_WITHOUT_CROWDS : EX_PAGE_FORGOTTEN);
}

ExPages *ex_pages_new(size_t budget)
{
    ExPages *self = g_new(ExPages, 1);

    *self = (ExPages){g_ptr_array_new(), .budget = budget, .forgotten = {.loss = EX_PAGE_FORGOTTEN}};
    for (int kind = 0; kind < EX_N_KEYED_NOTES; kind++)
        self->latest[kind] = g_hash_table_new(g_str_hash, g_str_equal);
    return self;
}

/* The caller then owns it. NULL if there is none to own. */
static ExPage *take_out(ExPages *self, guint index)
{
    ExPage *page = g_steal_pointer(&self->list->pdata[index]);

    if (!page || page == &self->forgotten)
        return NULL;
    self->size -= page->size;
    self->crowd_size -= page->crowd_size;
    return page;
}

static void put_in(ExPages *self, guint index, ExPage *page)
{
    /* An array grows by doubling. */
    page->size =
        BYTES_A_PAGE + (page->events ? (size_t)1 << g_bit_storage(page->events->len * sizeof(ExEvent)) : 0);
    for (guint i = 0; page->notes && i < page->notes->len; i++) {
        const ExNote *note = g_ptr_array_index(page->notes, i);

        page->size += sizeof *note + (size_t)BYTES_A_VALUE * (ex_value_length(note->arguments) +
                                                              (note->readings ? 2 * note->readings->len : 0));
    }
    self->size += page->size;
    self->crowd_size += page->crowd_size;
    self->list->pdata[index] = page;
}

static void page_free(ExPage *page)
{
    if (page)
        ex_page_clear(page);
    g_free(page);
}

void ex_pages_free(ExPages *pages)
{
    for (guint i = 0; i < pages->list->len; i++)
        page_free(take_out(pages, i));
    for (int kind = 0; kind < EX_N_KEYED_NOTES; kind++)
        g_hash_table_unref(pages->latest[kind]);
    g_ptr_array_unref(pages->list);
    g_free(pages);
}

static void index_up_to(ExPages *self, guint count)
{
    if (count < self->n_indexed) {
        for (int kind = 0; kind < EX_N_KEYED_NOTES; kind++)
            g_hash_table_remove_all(self->latest[kind]);
        self->n_indexed = 0;
    }
    for (; self->n_indexed < count; self->n_indexed++) {
        const ExPage *page = g_ptr_array_index(self->list, self->n_indexed);

        for (guint i = 0; page && page->notes && i < page->notes->len; i++) {
            ExNote *note = g_ptr_array_index(page->notes, i);

            if (note->key)
                g_hash_table_insert(self->latest[note->kind], (gpointer)note->key, note);
        }
    }
}

static void drop_crowds(ExPage *page)
{
    g_autoptr(GArray) events = g_steal_pointer(&page->events);

    page->crowd_size = 0;
    for (guint i = 0; i < events->len; i++) {
        if (!is_of_crowd(g_array_index(events, ExEvent, i).character))
            ex_page_add_event(page, &g_array_index(events, ExEvent, i));
    }
}

static void keep_only_latest(const ExPages *self, ExPage *page)
{
    g_clear_pointer(&page->events, g_array_unref);
    page->crowd_size = 0;
    for (guint i = page->notes ? page->notes->len : 0; i-- > 0;) {
        const ExNote *note = g_ptr_array_index(page->notes, i);

        if (!note->key || g_hash_table_lookup(self->latest[note->kind], note->key) != note)
            g_ptr_array_remove_index_fast(page->notes, i);
    }
}

static void thin_page(ExPages *self, guint index, ExPageLoss loss)
{
    ExPage *page = g_ptr_array_index(self->list, index);

    if (!page || page == &self->forgotten || (loss == EX_PAGE_WITHOUT_CROWDS && page->crowd_size == 0))
        return;
    page = take_out(self, index);
    page->loss = loss;
    if (loss == EX_PAGE_WITHOUT_CROWDS)
        drop_crowds(page);
    else
        keep_only_latest(self, page);
    if (loss == EX_PAGE_WITHOUT_CROWDS || (page->notes && page->notes->len > 0)) {
        put_in(self, index, page);
    } else {
        page_free(page);
        self->list->pdata[index] = &self->forgotten;
    }
}

/* Crowds keep a part of the budget, or they would have no recent past either. */
static bool needs_thinning(const ExPages *self, ExPageLoss loss)
{
    return self->size > self->budget - self->budget / SLACK &&
           (loss == EX_PAGE_FORGOTTEN || self->crowd_size > self->budget / 4);
}

static void thin(ExPages *self, guint present, ExPageLoss loss)
{
    for (guint low = 0, high = self->list->len - 1; low < high && needs_thinning(self, loss);)
        thin_page(self, present - low >= high - present ? low++ : high--, loss);
}

void ex_pages_put(ExPages *pages, uint32_t tick, ExPage *page)
{
    if (pages->list->len == 0)
        pages->first_tick = tick;
    if (tick < pages->first_tick) {
        ex_page_clear(page);
        return;
    }

    const guint index = tick - pages->first_tick;
    if (index < pages->n_indexed)
        index_up_to(pages, 0);
    if (index >= pages->list->len)
        g_ptr_array_set_size(pages->list, (gint)index + 1);
    page_free(take_out(pages, index));
    if (page->events || page->notes)
        put_in(pages, index, g_memdup2(page, sizeof *page));
    *page = (ExPage){0};
    if (pages->size <= pages->budget)
        return;
    index_up_to(pages, index + 1);
    thin(pages, index, EX_PAGE_WITHOUT_CROWDS);
    thin(pages, index, EX_PAGE_FORGOTTEN);
}

const ExPage *ex_pages_get(const ExPages *pages, uint32_t tick)
{
    return tick >= pages->first_tick && tick - pages->first_tick < pages->list->len
               ? g_ptr_array_index(pages->list, tick - pages->first_tick)
               : NULL;
}

uint32_t ex_pages_get_first_tick(const ExPages *pages)
{
    return pages->first_tick;
}

const ExNote *ex_pages_find(ExPages *pages, uint32_t tick, ExNoteKind kind, const char *key)
{
    index_up_to(pages, tick < pages->first_tick ? 0 : MIN(tick - pages->first_tick + 1, pages->list->len));
    return g_hash_table_lookup(pages->latest[kind], key);
}

size_t ex_pages_get_size(const ExPages *pages)
{
    return pages->size;
}
