/* The tables of records, functions, events and importers that one program knows.
 *
 * One entry for a function makes a Lua function, a kind of order and a section of the reference.
 * The registry borrows the tables, which are static. */
#pragma once

#include "schema/record.h"

typedef enum {
    EX_ROLE_ASK,  /* changes nothing, and works while editing and while playing */
    EX_ROLE_EDIT, /* changes the document */
    EX_ROLE_PLAY, /* changes the world */
} ExRole;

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
} ExFunction;

/* For a function that takes none. */
extern const ExRecord ex_no_arguments;

/* Something that the world reports. */
typedef struct {
    const char *name;
    const char *help;
} ExEventType;

/* A format that maps can be made from; the editor defines it. */
typedef struct ExImporter ExImporter;

typedef struct {
    GPtrArray *records;   /* const ExRecord, each after those that it holds */
    GPtrArray *files;     /* those of the records that are stored as whole files */
    GPtrArray *functions; /* const ExFunction */
    GPtrArray *events;    /* const ExEventType */
    GPtrArray *importers; /* const ExImporter */
    GPtrArray *plugins;   /* const ExPlugin, one for each name */
} ExRegistry;

ExRegistry *ex_registry_new(void);
void ex_registry_free(ExRegistry *registry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExRegistry, ex_registry_free)

/* Adds a kind of file, with every record that it holds. */
void ex_registry_add_file(ExRegistry *registry, const ExRecord *record);
void ex_registry_add_functions(ExRegistry *registry, const ExFunction *functions, size_t n_functions);
void ex_registry_add_event(ExRegistry *registry, const ExEventType *event);
void ex_registry_add_importer(ExRegistry *registry, const ExImporter *importer);

const ExRecord *ex_registry_find_file(const ExRegistry *registry, const char *name, GError **error);

/* Calls a function as it is meant while editing (EX_ROLE_EDIT) or playing (EX_ROLE_PLAY), with a list
 * of arguments as a script passes them. The error starts with the function's name. */
ExValue *ex_registry_call(const ExRegistry *registry, ExRole role, const ExContext *context, const char *name,
                          const ExValue *arguments, GError **error);
