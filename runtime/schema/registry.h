/* The tables of records, functions, events and importers that one program knows.
 *
 * One entry for a function makes a Lua function, a kind of order, a block and a section of the reference.
 * The registry borrows the tables, which are static. */
#pragma once

#include "schema/record.h"

typedef enum {
    EX_ROLE_ASK,  /* changes nothing, and works while editing and while playing */
    EX_ROLE_EDIT, /* changes the document */
    EX_ROLE_PLAY, /* changes the world */
    /* The rest are only for blocks (content/block.h); Lua has its own ways to say them. */
    EX_ROLE_LOGIC,
    EX_ROLE_TIMER, /* sets a trigger off, as an event does */
    EX_ROLE_AIM,   /* a kind of objective */
} ExRole;

/* What a parameter of a block takes, or what a function answers. */
typedef enum {
    EX_SORT_NONE,
    EX_SORT_ANY,
    EX_SORT_TRUTH,
    EX_SORT_NUMBER,
    EX_SORT_TEXT,
    EX_SORT_CHOICE,
    EX_SORT_COLOR,
    EX_SORT_FILE,
    EX_SORT_NAME, /* of a type, or of something in the mission or on its map */
    EX_SORT_CHARACTER,
    EX_SORT_WHO, /* any number of characters */
    EX_SORT_SPEAKER,
    EX_SORT_TILE,
    EX_SORT_AREA,
    EX_SORT_ANSWERS,
} ExSort;

/* Where the trigger editor lists a function or an event. */
typedef enum {
    EX_TOPIC_OTHER,
    EX_TOPIC_MISSION,
    EX_TOPIC_SPEECH,
    EX_TOPIC_TIME,
    EX_TOPIC_LOGIC,
    EX_TOPIC_CHARACTERS,
    EX_TOPIC_MOVING,
    EX_TOPIC_BATTLE,
    EX_TOPIC_ITEMS,
    EX_TOPIC_MAP,
    EX_TOPIC_EFFECTS,
    EX_TOPIC_SOUND,
    EX_TOPIC_LUA_ONLY, /* nowhere */
    EX_N_TOPICS
} ExTopic;

/* The lists that a function's block has. */
typedef enum {
    EX_HOLDS_CONDITIONS = 1 << 0,
    EX_HOLDS_THEN = 1 << 1,
    EX_HOLDS_OTHERWISE = 1 << 2,
} ExHolds;

/* What a function works on; content/context.h defines it. */
typedef struct ExContext ExContext;

/* An editing function and a playing function may share a name. */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): ordered for those who write tables. */
typedef struct {
    const char *name;
    ExRole role;
    const char *help;
    const ExRecord *arguments;
    guint n_positional;  /* so many arguments come in order; a last table names the rest */
    const char *returns; /* for the reference; NULL if nothing */
    /* Returns the result, which may be the null value, or NULL with @error set. */
    ExValue *(*call)(const ExContext *context, const void *arguments, GError **error);

    /* The rest make it a block. The sentence is marked with N_(), and has the key of an argument in braces
     * for each blank; {tile} stands for an x and a y. */
    const char *sentence;
    ExTopic topic;
    ExSort asks; /* what it answers, if it only asks */
    ExHolds holds;
    bool takes_time; /* it starts a line or a cutscene, which a trigger waits for */
} ExFunction;

static inline bool ex_function_is_for_lua(const ExFunction *function)
{
    return function->role <= EX_ROLE_PLAY;
}

/* For a function that takes none. */
extern const ExRecord ex_no_arguments;

/* Something that the world reports. */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): likewise. */
typedef struct {
    const char *name;
    const char *help;
    /* As a function's. Its blanks narrow it down: {character}, {other}, {text} and {amount}. */
    const char *sentence;
    ExTopic topic;
    const ExRecord *names; /* what its text names; or for a region, its amount */
} ExEventType;

/* A format that maps can be made from; the editor defines it. */
typedef struct ExImporter ExImporter;

typedef struct {
    GPtrArray *records;   /* const ExRecord, each after those that it holds */
    GPtrArray *files;     /* those of the records that are stored as whole files */
    GPtrArray *functions; /* const ExFunction */
    GPtrArray *events;    /* const ExEventType */
    GPtrArray *importers; /* const ExImporter */
    GHashTable *owners;   /* from a function or an event to the name of the plugin that added it */
    /* The names of the plugins that are switched on where a function is called. */
    const GPtrArray *(*list_plugins_on)(const ExContext *context);
} ExRegistry;

ExRegistry *ex_registry_new(void);
void ex_registry_free(ExRegistry *registry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExRegistry, ex_registry_free)

/* Adds a kind of file, with every record that it holds. */
void ex_registry_add_file(ExRegistry *registry, const ExRecord *record);
void ex_registry_add_functions(ExRegistry *registry, const ExFunction *functions, size_t n_functions);
void ex_registry_add_event(ExRegistry *registry, const ExEventType *event);
void ex_registry_add_importer(ExRegistry *registry, const ExImporter *importer);

/* The name of the plugin that added a function or an event, or NULL for one of the core. */
static inline const char *ex_registry_get_plugin(const ExRegistry *registry, const void *entry)
{
    return g_hash_table_lookup(registry->owners, entry);
}

const ExRecord *ex_registry_find_file(const ExRegistry *registry, const char *name, GError **error);

/* Calls a function as it is meant while editing (EX_ROLE_EDIT) or playing (EX_ROLE_PLAY), with a list
 * of arguments as a script passes them. The error starts with the function's name. */
ExValue *ex_registry_call(const ExRegistry *registry, ExRole role, const ExContext *context, const char *name,
                          const ExValue *arguments, GError **error);
