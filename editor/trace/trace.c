#include "trace/trace.h"

#include "sim/acting.h"
#include "sim/battle.h"
#include "sim/corpses.h"
#include "sim/variables.h"
#include "story/switches.h"
#include "story/triggers.h"
#include "trace/pages.h"
#include "trace/readings.h"

enum {
    USUAL_BUDGET = 64 * 1024 * 1024
};

typedef struct {
    ExTracer tracer;
    ExPages *pages;
    ExPage page;                         /* what has been heard since the last tick ended */
    GHashTable *fresh[EX_N_KEYED_NOTES]; /* from a key to the last note with it on that */
    guint round;                         /* each order starts another */
    ExAuthor author;
    GStringChunk *names;
} Trace;

static const char *keep_name(Trace *self, const char *name)
{
    return name ? g_string_chunk_insert_const(self->names, name) : NULL;
}

/* Only ids are kept, for there is no end to the lines that a script can make up. */
static ExEvent keep_event(Trace *self, const ExEvent *event)
{
    ExEvent kept = *event;
    const bool has_id = event->text && (event->type == &ex_died_event || event->type->names ||
                                        (event->type->sentence && strstr(event->type->sentence, "{text}")));

    kept.text = has_id ? keep_name(self, event->text) : NULL;
    return kept;
}

/* A crowd sets a trigger off thousands of times in a tick, so a key has one note for each tick and order. */
static ExNote *find_fresh(const Trace *self, ExNoteKind kind, const char *key)
{
    ExNote *note = g_hash_table_lookup(self->fresh[kind], key);

    return note && note->round == self->round ? note : NULL;
}

static ExNote *add_note(Trace *self, ExNoteKind kind, const char *key)
{
    ExNote *note = g_new(ExNote, 1);

    *note = (ExNote){kind, .key = keep_name(self, key), .author = self->author, .round = self->round};
    ex_page_add_note(&self->page, note);
    if (key)
        g_hash_table_insert(self->fresh[kind], (gpointer)note->key, note);
    return note;
}

static void note_author(Trace *self, ExNoteKind kind, const char *key)
{
    ExNote *note = find_fresh(self, kind, key);

    (note ? note : add_note(self, kind, key))->author = self->author;
}

/* Decisions say more than two of these, and the others would drown everything else. */
static bool is_worth_keeping(const ExEventType *type)
{
    return type->sentence && type != &ex_noticed_event && type != &ex_panicked_event &&
           type != &ex_sounded_event && type != &ex_acted_event;
}

static void hear_event(ExTracer *tracer, const ExWorld *world, const ExEvent *event)
{
    Trace *self = (Trace *)tracer;

    if (event->type == &ex_variable_changed_event) {
        note_author(self, EX_NOTE_CHANGED, event->text);
    } else if (event->character > 0 && is_worth_keeping(event->type)) {
        const ExEvent kept = keep_event(self, event);

        ex_page_add_event(&self->page, &kept);
    }
}

static void hear_author(ExTracer *tracer, ExAuthor author)
{
    Trace *self = (Trace *)tracer;

    self->author = (ExAuthor){author.kind, keep_name(self, author.name)};
    self->round += author.kind == EX_AUTHOR_PLAYER || author.kind == EX_AUTHOR_SCRIPT;
}

const ExField *ex_function_find_subject(const ExFunction *function)
{
    const ExField *first = function->arguments->fields;

    return function->arguments->n_fields > 0 &&
                   (first->kind == &ex_kind_numbers ||
                    (first->kind == &ex_kind_int && first->names == &ex_placement_record))
               ? first
               : NULL;
}

static void note_call(Trace *self, const ExFunction *function, const void *arguments, const int64_t *ids,
                      guint count)
{
    ExNote *note = add_note(self, EX_NOTE_CALLED, NULL);

    note->function = function;
    note->count = count;
    note->arguments = ex_value_new_object();
    for (size_t i = 1; i < function->arguments->n_fields; i++) {
        const ExField *field = &function->arguments->fields[i];

        if (field->required || !field->kind->is_default(field, arguments))
            ex_value_add(note->arguments, field->key, ex_field_write(field, arguments));
    }
    for (guint first = 0, end = 1; first < count; first = end++) {
        while (end < count && ids[end] > 0 && ids[end] - 1 == ids[end - 1])
            end++;
        ex_page_add_event(&self->page, &(ExEvent){&ex_page_call, ids[first], .other = ids[end - 1],
                                                  .amount = (int32_t)self->page.notes->len - 1});
    }
}

static void hear_call(ExTracer *tracer, const ExWorld *world, const ExFunction *function,
                      const void *arguments)
{
    Trace *self = (Trace *)tracer;
    const ExField *subject = ex_function_find_subject(function);

    if (subject && subject->kind == &ex_kind_numbers) {
        const GArray *ids = EX_SLOT(GArray *const, subject, arguments);

        note_call(self, function, arguments, (const int64_t *)(gpointer)ids->data, ids->len);
    } else if (subject) {
        note_call(self, function, arguments, (int64_t[]){ex_field_get_int(subject, arguments)}, 1);
    } else if (g_str_equal(function->name, "switch_trigger")) {
        const char *id = EX_SLOT(char *const, function->arguments->fields, arguments);

        if (id && ex_switches_find(&world->plot, id))
            note_author(self, EX_NOTE_SWITCHED, id);
    }
}

char *ex_trace_name_event(const ExEventType *type, const char *text)
{
    return g_strjoin(" ", type->name, text, NULL);
}

static void note_heard(Trace *self, const ExEvent *event)
{
    const ExEvent kept = keep_event(self, event);
    g_autofree char *key = kept.text ? ex_trace_name_event(event->type, kept.text) : NULL;

    if (!find_fresh(self, EX_NOTE_HEARD, event->type->name))
        add_note(self, EX_NOTE_HEARD, event->type->name)->event = kept;
    if (key && !find_fresh(self, EX_NOTE_HEARD, key))
        add_note(self, EX_NOTE_HEARD, key)->event = kept;
}

static ExNote *note_attempt(Trace *self, ExNoteKind kind, const ExAttempt *attempt)
{
    ExNote *note = add_note(self, kind, attempt->trigger->id);
    guint when = 0;

    note->when = attempt->ear && g_ptr_array_find(attempt->trigger->when, attempt->ear->when, &when)
                     ? (int)when
                     : EX_NO_WHEN;
    if (attempt->scope->event)
        note->event = keep_event(self, attempt->scope->event);
    return note;
}

static void note_firing(Trace *self, const ExAttempt *attempt)
{
    ExNote *note = find_fresh(self, EX_NOTE_FIRED, attempt->trigger->id);

    (note ? note : note_attempt(self, EX_NOTE_FIRED, attempt))->count = attempt->state->n_fired + 1;
}

/* The conditions of one that is tried in each tick can be read whenever anyone asks. */
static void note_refusal(Trace *self, const ExAttempt *attempt)
{
    if ((attempt->ear && attempt->ear->phrase->event == &ex_tick_event) ||
        find_fresh(self, EX_NOTE_REFUSED, attempt->trigger->id))
        return;

    ExNote *note = note_attempt(self, EX_NOTE_REFUSED, attempt);
    note->count = attempt->state->n_fired;
    note->signature = ex_readings_sign(attempt->trigger->conditions);
    note->readings = ex_readings_take(attempt->scope, attempt->trigger->conditions, attempt->n_draws);
}

static void note_miss(Trace *self, const ExAttempt *attempt)
{
    const bool is_spent = attempt->state->n_fired > 0 && !attempt->trigger->repeats;

    if (!is_spent && !find_fresh(self, EX_NOTE_MISSED, attempt->trigger->id) &&
        ex_readings_match(attempt->scope, attempt->ear))
        note_attempt(self, EX_NOTE_MISSED, attempt)->count = attempt->state->n_fired;
}

static void hear_attempt(ExTracer *tracer, const ExAttempt *attempt)
{
    Trace *self = (Trace *)tracer;

    if (attempt->outcome == EX_ATTEMPT_HEARD)
        note_heard(self, attempt->scope->event);
    else if (attempt->outcome == EX_ATTEMPT_FIRED)
        note_firing(self, attempt);
    else if (attempt->outcome == EX_ATTEMPT_REFUSED)
        note_refusal(self, attempt);
    else
        note_miss(self, attempt);
}

static void jump(ExTracer *tracer)
{
    Trace *self = (Trace *)tracer;

    for (int kind = 0; kind < EX_N_KEYED_NOTES; kind++)
        g_hash_table_remove_all(self->fresh[kind]);
    ex_page_clear(&self->page);
    self->author = (ExAuthor){EX_AUTHOR_PLAYER};
}

static void date_notes(const ExPage *page, uint32_t tick)
{
    for (guint i = 0; page->notes && i < page->notes->len; i++)
        ((ExNote *)g_ptr_array_index(page->notes, i))->tick = tick;
}

static void end_tick(ExTracer *tracer, const ExWorld *world)
{
    Trace *self = (Trace *)tracer;

    date_notes(&self->page, world->tick);
    ex_pages_put(self->pages, world->tick, &self->page);
    jump(tracer);
}

static void trace_free(ExTracer *tracer)
{
    Trace *self = (Trace *)tracer;

    ex_page_clear(&self->page);
    ex_pages_free(self->pages);
    for (int kind = 0; kind < EX_N_KEYED_NOTES; kind++)
        g_hash_table_unref(self->fresh[kind]);
    g_string_chunk_free(self->names);
    g_free(self);
}

ExTracer *ex_trace_new_within(size_t bytes)
{
    enum {
        BYTES_A_CHUNK = 4096
    };
    Trace *self = g_new(Trace, 1);

    *self = (Trace){{hear_event, hear_author, hear_call, hear_attempt, end_tick, jump, trace_free},
                    ex_pages_new(bytes),
                    .names = g_string_chunk_new(BYTES_A_CHUNK)};
    for (int kind = 0; kind < EX_N_KEYED_NOTES; kind++)
        self->fresh[kind] = g_hash_table_new(g_str_hash, g_str_equal);
    return &self->tracer;
}

ExTracer *ex_trace_new(void)
{
    return ex_trace_new_within(USUAL_BUDGET);
}

static Trace *get_trace(const ExWorld *world)
{
    return world->tracer && world->tracer->free == trace_free ? (Trace *)world->tracer : NULL;
}

size_t ex_trace_get_size(const ExWorld *world)
{
    return get_trace(world) ? ex_pages_get_size(get_trace(world)->pages) : 0;
}

const ExNote *ex_trace_recall(const ExWorld *world, ExNoteKind kind, const char *key)
{
    const Trace *self = get_trace(world);
    ExNote *fresh = self ? g_hash_table_lookup(self->fresh[kind], key) : NULL;

    if (!fresh)
        return self ? ex_pages_find(self->pages, world->tick, kind, key) : NULL;
    fresh->tick = world->tick + 1;
    return fresh;
}

/* Returns whether to go on. */
static bool visit_page(const ExPage *page, uint32_t tick, int64_t character, ExTraceVisit visit,
                       gpointer data)
{
    for (guint i = page->events ? page->events->len : 0; i-- > 0;) {
        const ExEvent *event = &g_array_index(page->events, ExEvent, i);

        if (event->type != &ex_page_call) {
            if (event->character == character && !visit(tick, event, NULL, data))
                return false;
        } else if (character >= event->character && character <= event->other &&
                   !visit(tick, NULL, g_ptr_array_index(page->notes, event->amount), data)) {
            return false;
        }
    }
    return true;
}

bool ex_trace_foreach(const ExWorld *world, int64_t character, ExTraceVisit visit, gpointer data)
{
    const Trace *self = get_trace(world);

    if (!self || !visit_page(&self->page, world->tick + 1, character, visit, data))
        return true;
    for (uint32_t tick = world->tick + 1; tick-- > ex_pages_get_first_tick(self->pages);) {
        const ExPage *page = ex_pages_get(self->pages, tick);

        if (page && !ex_page_remembers(page, character))
            return false;
        if (page && !visit_page(page, tick, character, visit, data))
            break;
    }
    return true;
}
