/* One game in progress: a world, and the orders that have made it what it is.
 *
 * An order is the only way to change the world from outside. It takes effect between two ticks and
 * is recorded, so the same start and the same orders always give the same world. */
#pragma once

#include "session/dispatcher.h"

/* A call of a registered function, a script, or an event for the mission's handlers. */
typedef struct {
    ExNode node;
    uint32_t tick;
    char *name; /* of the function or the event, or what the script's errors call it */
    ExValue *arguments;
    char *script;
    bool is_event;
    bool has_failed; /* ex_session_obey() sets this in what it records */
} ExOrder;

typedef struct {
    const ExRegistry *registry;
    ExWorld *world;
    GPtrArray *orders; /* ExOrder, since the start or the load */
    ExScriptPrint print;
    gpointer print_data;
    ExDispatcher *dispatcher;
    struct ExOrigin *origin; /* how it began; NULL if that was with a world that came from elsewhere */
} ExSession;

extern const ExRecord ex_order_record;

/* A registry of everything in the runtime, and of what the installed plugins add to it. */
ExRegistry *ex_runtime_registry_new(void);

/* Takes @world. What scripts print goes to standard error, unless the session's print is replaced. If
 * the mission's handlers are broken, ex_world_check_handlers() says so. */
ExSession *ex_session_new(const ExRegistry *registry, ExWorld *world);
void ex_session_free(ExSession *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExSession, ex_session_free)

/* Takes @world, which is a bare copy, and restores it at the address of the session's own. After a failure
 * the session is fit only for another try, or to be freed. */
bool ex_session_replace_world(ExSession *session, ExWorld *world, const ExCampaign *campaign, GError **error);

/* Starts the chapter of a session whose world is new, unless making that found an error among @problems. */
bool ex_session_begin(ExSession *session, const ExProblems *problems, GError **error);

/* This and the next two are short for ex_origin_start(). @seed is NULL for the chapter's own. */
ExSession *ex_session_start(const ExRegistry *registry, const ExCampaign *campaign, const char *chapter,
                            const uint32_t *seed, GError **error);

/* The same, on another difficulty than medium. */
ExSession *ex_session_start_on(const ExRegistry *registry, const ExCampaign *campaign, const char *chapter,
                               const uint32_t *seed, ExDifficulty difficulty, GError **error);

/* Starts a chapter with what carries over from @previous (see sim/legacy.h), on the same difficulty. The
 * session does not need @previous afterwards. */
ExSession *ex_session_start_after(const ExRegistry *registry, const ExWorld *previous, const char *chapter,
                                  GError **error);

/* The id of the chapter that follows the world's in the campaign's order. It is NULL at the journey's end,
 * which comes before any bonus chapter. */
const char *ex_session_find_next_chapter(const ExWorld *world);

/* Takes @world, which comes from a saved game, and tells the handlers so. */
ExSession *ex_session_resume(const ExRegistry *registry, ExWorld *world, GError **error);

/* Tells the handlers, and then saves the game. */
bool ex_session_save(ExSession *session, const char *path, GError **error);

/* Obeys a copy of @order now, and then calls the handlers of what it caused. One that fails is recorded too,
 * for a script may have done part of its work. */
bool ex_session_obey(ExSession *session, const ExOrder *order, GError **error);

bool ex_session_run_script(ExSession *session, const char *name, const char *script, GError **error);

/* Calls a function with some characters, by their int64_t ids, and then some numbers. Consecutive ids
 * are recorded as one range. */
bool ex_session_command(ExSession *session, const char *name, const GArray *ids, const int64_t *numbers,
                        guint n_numbers, GError **error);

/* Gives an answer, from 1, for a player who is not there, once any question has been on show for as long as
 * it takes to read. Call this before each tick. */
void ex_session_answer_when_read(ExSession *session, int number);

/* The commonest such order. */
bool ex_session_move(ExSession *session, const GArray *ids, ExPoint target, GError **error);
