#include "strings/merge.h"

#include "strings/likeness.h"
#include "strings/template.h"

#define LEAST_LIKENESS 0.55
/* Two short words would pass for alike by their first letters. */
#define LEAST_SHORT_LIKENESS 0.75
#define SHORT_BYTES 12

/* A translation whose text has gone. */
typedef struct {
    const ExPoEntry *entry;
    GArray *profile;
} Orphan;

typedef struct {
    const ExPo *template;
    const ExPo *former;
    ExPo *merged;
    GArray *orphans;
    ExLikenessIndex *index; /* of the orphans */
    GHashTable *places;     /* from what dup_place() gives to the first orphan's entry that was there */
    GHashTable *namesakes;  /* from an id to the former entries that have it, obsolete or not */
    GHashTable *taken;      /* the former entries that have been carried over */
} Merger;

static const ExPoEntry *get_entry(const ExPo *po, guint index)
{
    const ExPoEntry *entry = index < po->entries->len ? g_ptr_array_index(po->entries, index) : NULL;

    return entry && !entry->is_obsolete ? entry : NULL;
}

static void orphan_clear(gpointer data)
{
    g_array_unref(((Orphan *)data)->profile);
}

/* A line that was rewritten from end to end is known by its speaker, its scene and its neighbours. */
static char *dup_place(const ExPo *po, guint index)
{
    const ExPoEntry *before = get_entry(po, index - 1);
    const ExPoEntry *after = get_entry(po, index + 1);

    return g_strjoin("\4", before ? before->id : "", after ? after->id : "", get_entry(po, index)->hints,
                     NULL);
}

static void add_orphan(const Merger *self, guint index)
{
    const ExPoEntry *entry = get_entry(self->former, index);
    const Orphan orphan = {entry, ex_likeness_profile(entry->id)};
    g_autofree char *place = dup_place(self->former, index);

    g_array_append_val(self->orphans, orphan);
    ex_likeness_index_add(self->index, orphan.profile);
    if (!g_hash_table_contains(self->places, place))
        g_hash_table_insert(self->places, g_steal_pointer(&place), (gpointer)entry);
}

static void list_orphans(const Merger *self)
{
    for (guint i = 0; i < self->former->entries->len; i++) {
        const ExPoEntry *entry = g_ptr_array_index(self->former->entries, i);
        GPtrArray *namesakes = g_hash_table_lookup(self->namesakes, entry->id);

        if (!namesakes)
            g_hash_table_insert(self->namesakes, entry->id, namesakes = g_ptr_array_new());
        g_ptr_array_add(namesakes, (gpointer)entry);
        if (!entry->is_obsolete && ex_po_entry_is_begun(entry) &&
            !ex_po_find(self->template, entry->context, entry->id))
            add_orphan(self, i);
    }
}

/* One with the same words: in the same context if @is_exact, and otherwise in any, so long as it is begun. */
static const ExPoEntry *find_namesake(const Merger *self, const ExPoEntry *wanted, bool is_exact)
{
    const GPtrArray *namesakes = g_hash_table_lookup(self->namesakes, wanted->id);

    for (guint i = 0; namesakes && i < namesakes->len; i++) {
        const ExPoEntry *entry = g_ptr_array_index(namesakes, i);

        if (is_exact ? g_strcmp0(entry->context, wanted->context) == 0 : ex_po_entry_is_begun(entry))
            return entry;
    }
    return NULL;
}

/* The orphan that is most like the template's entry at @index, or else the one that was in its place. */
static const ExPoEntry *find_forerunner(const Merger *self, guint index)
{
    g_autoptr(GArray) profile = ex_likeness_profile(get_entry(self->template, index)->id);
    g_autoptr(GArray) suggested = ex_likeness_index_suggest(self->index, profile);
    g_autofree char *place = dup_place(self->template, index);
    const ExPoEntry *best = g_hash_table_lookup(self->places, place);
    double best_likeness = profile->len < SHORT_BYTES ? LEAST_SHORT_LIKENESS : LEAST_LIKENESS;

    for (guint i = 0; i < suggested->len; i++) {
        const Orphan *orphan = &g_array_index(self->orphans, Orphan, g_array_index(suggested, guint, i));
        const double likeness = ex_likeness_measure(profile, orphan->profile);

        if (likeness > best_likeness) {
            best = orphan->entry;
            best_likeness = likeness;
        }
    }
    return best;
}

static const ExPoEntry *find_in_stock(const GPtrArray *stock, const ExPoEntry *wanted)
{
    for (guint i = 0; !wanted->plural && i < stock->len; i++) {
        const ExPoEntry *entry = ex_po_find(stock->pdata[i], wanted->context, wanted->id);

        if (entry && ex_po_is_translated(stock->pdata[i], entry))
            return entry;
    }
    return NULL;
}

/* Whether the text has blanks is the template's to say, and any other flag the translator's. */
static char *merge_flags(const char *own, const char *wanted)
{
    g_auto(GStrv) flags = g_strsplit(own ? own : "", ", ", -1);
    g_autoptr(GString) merged = g_string_new(NULL);

    for (char **flag = flags; *flag; flag++) {
        if (wanted || !g_str_equal(*flag, EX_BLANKS_FLAG))
            g_string_append_printf(merged, ", %s", *flag);
    }
    if (wanted && !g_strv_contains((const char *const *)flags, EX_BLANKS_FLAG))
        g_string_append(merged, ", " EX_BLANKS_FLAG);
    return merged->len > 0 ? g_strdup(merged->str + 2) : NULL;
}

static void carry_over(const Merger *self, ExPoEntry *entry, const ExPoEntry *old)
{
    const bool is_changed = !g_str_equal(old->id, entry->id) ||
                            g_strcmp0(old->context, entry->context) != 0 ||
                            g_strcmp0(old->plural, entry->plural) != 0;
    /* What the translation was made for, however many changes ago. */
    const bool keeps_former = !is_changed || (old->is_fuzzy && old->former_id);
    g_autofree char *wanted_flags = entry->flags;

    for (guint i = 0; i < (entry->plural ? old->forms->len : 1); i++)
        ex_po_entry_set_form(entry, i, ex_po_entry_get_form(old, i));
    entry->notes = g_strdup(old->notes);
    entry->flags = merge_flags(old->flags, wanted_flags);
    entry->is_fuzzy = old->is_fuzzy || (is_changed && ex_po_entry_is_begun(old));
    if (entry->is_fuzzy) {
        entry->former_context = g_strdup(keeps_former ? old->former_context : old->context);
        entry->former_id = g_strdup(keeps_former ? old->former_id : old->id);
        entry->former_plural = g_strdup(keeps_former ? old->former_plural : old->plural);
    }
    g_hash_table_add(self->taken, (gpointer)old);
}

static void merge_entry(const Merger *self, guint index, const GPtrArray *stock)
{
    const ExPoEntry *wanted = get_entry(self->template, index);
    const ExPoEntry *stocked = find_in_stock(stock, wanted);
    const ExPoEntry *old = ex_po_find(self->former, wanted->context, wanted->id);
    ExPoEntry *entry = ex_po_entry_copy(wanted);

    g_ptr_array_set_size(entry->forms, 0);
    ex_po_entry_set_form(entry, ex_po_count_forms(self->merged, entry) - 1, "");
    old = old ? old : find_namesake(self, wanted, true);
    old = old || stocked ? old : find_namesake(self, wanted, false);
    old = old || stocked ? old : find_forerunner(self, index);
    if (old)
        carry_over(self, entry, old);
    if (stocked && !ex_po_entry_is_begun(entry))
        ex_po_entry_set_form(entry, 0, ex_po_entry_get_form(stocked, 0));
    while (entry->forms->len > ex_po_count_forms(self->merged, entry) &&
           !*ex_po_entry_get_form(entry, entry->forms->len - 1))
        g_ptr_array_set_size(entry->forms, (int)entry->forms->len - 1);
    if (old && ex_po_entry_equal(entry, old))
        entry->written = g_strdup(old->written);
    ex_po_add(self->merged, entry);
}

static void retire(const Merger *self, const ExPoEntry *old)
{
    ExPoEntry *entry = ex_po_entry_copy(old);

    if (!entry->is_obsolete) {
        entry->is_obsolete = true;
        g_clear_pointer(&entry->hints, g_free);
        g_clear_pointer(&entry->places, g_free);
        g_clear_pointer(&entry->written, g_free);
    }
    ex_po_add(self->merged, entry);
}

ExPo *ex_po_merge(const ExPo *template, const ExPo *former, const GPtrArray *stock, const char *language)
{
    g_autoptr(GArray) orphans = g_array_new(FALSE, FALSE, sizeof(Orphan));
    g_autoptr(GHashTable) namesakes =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    g_autoptr(ExLikenessIndex) index = ex_likeness_index_new();
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const Merger self = {template, former, ex_po_new(language), orphans, index, places, namesakes, taken};
    ExPo *merged = self.merged;

    g_array_set_clear_func(orphans, orphan_clear);
    ex_po_entry_free(merged->header);
    merged->header = ex_po_entry_copy(former->header);
    merged->trailer = g_strdup(former->trailer);
    ex_plural_rule_clear(&merged->plurals);
    merged->plurals = ex_plural_rule_copy(&former->plurals);
    ex_template_complete_header(merged, language);

    list_orphans(&self);
    for (guint i = 0; i < template->entries->len; i++)
        merge_entry(&self, i, stock);
    for (guint i = 0; i < former->entries->len; i++) {
        const ExPoEntry *old = g_ptr_array_index(former->entries, i);

        if (!g_hash_table_contains(taken, old) && (ex_po_entry_is_begun(old) || old->notes) &&
            !ex_po_find(template, old->context, old->id))
            retire(&self, old);
    }
    return merged;
}

bool ex_po_equal(const ExPo *a, const ExPo *b)
{
    bool is_same = a->entries->len == b->entries->len && ex_po_entry_equal(a->header, b->header);

    for (guint i = 0; is_same && i < a->entries->len; i++)
        is_same = ex_po_entry_equal(a->entries->pdata[i], b->entries->pdata[i]);
    return is_same;
}
