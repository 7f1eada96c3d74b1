/* The registry as blocks see it: each function and event as a sentence, with a parameter for each blank. */
#pragma once

#include "content/block.h"
#include "schema/registry.h"

typedef enum {
    EX_FAMILY_WHEN,
    EX_FAMILY_TEST,
    EX_FAMILY_STEP,
    EX_FAMILY_VALUE, /* what an operand can ask */
    EX_FAMILY_AIM,
} ExFamily;

typedef struct {
    const char *key;   /* that of its field, or "tile" for an x and a y */
    const char *label; /* marked with N_() */
    ExSort sort;
    const ExField *field;  /* has its range, unit, choices and help */
    const ExRecord *named; /* for EX_SORT_NAME */
    bool required;
    bool is_in_sentence;
} ExParameter;

typedef struct {
    const char *name;
    const char *sentence; /* these two are marked with N_(); the first may be NULL */
    const char *help;
    ExTopic topic;
    const ExFunction *function; /* it has one of these two */
    const ExEventType *event;
    GArray *parameters;
    const char *plugin; /* the one that added it, or NULL */
} ExPhrase;

/* Some words of a sentence, or a blank. */
typedef struct {
    char *words;
    const ExParameter *parameter;
} ExPiece;

typedef struct ExPhrasebook ExPhrasebook;

/* Borrows @registry. */
ExPhrasebook *ex_phrasebook_new(const ExRegistry *registry);
void ex_phrasebook_free(ExPhrasebook *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExPhrasebook, ex_phrasebook_free)

/* The const ExPhrase of a family, in the registry's order. */
const GPtrArray *ex_phrasebook_list(const ExPhrasebook *book, ExFamily family);
const ExPhrase *ex_phrasebook_find(const ExPhrasebook *book, ExFamily family, const char *name,
                                   GError **error);

/* The family of one of the four records of a block. */
ExFamily ex_family_of(const ExRecord *record);

static inline const ExParameter *ex_phrase_get_parameter(const ExPhrase *phrase, guint index)
{
    return &g_array_index(phrase->parameters, ExParameter, index);
}

const ExParameter *ex_phrase_find_parameter(const ExPhrase *phrase, const char *key, GError **error);

/* Its translated sentence, as an array of ExPiece. Without one, it is its name and its required parameters.
 */
GArray *ex_phrase_split(const ExPhrase *phrase);

/* The keys of its result, if that is a table with known ones; otherwise NULL. */
GStrv ex_phrase_list_members(const ExPhrase *phrase);

/* Whether an operand with that @source, one of its fields, can stand for @parameter. */
bool ex_parameter_takes(const ExParameter *parameter, const ExField *source);

/* Translated. */
const char *ex_topic_get_label(ExTopic topic);
