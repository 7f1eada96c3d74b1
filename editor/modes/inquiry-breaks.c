/* Pausing a play test when a trigger fires or a variable changes. */
#include "document/triggers.h"
#include "document/variables.h"
#include "modes/inquiry.h"
#include "player/play-transport.h"
#include "sim/variables.h"
#include "trace/diagnosis.h"
#include "trace/telling.h"
#include "trace/trace.h"

/* What has happened in the last tick to the trigger or the variable at @address, or NULL. */
static const ExNote *find_news(const ExWorld *world, const char *address)
{
    const char *id = strrchr(address, '/') + 1;
    g_autofree char *trigger = ex_address_of_trigger(ex_world_get_venue(world), id);
    g_autofree char *variable =
        ex_address_of_variable(ex_variables_is_shared(world, world->here, id) ? NULL : world->here, id);
    const ExNote *note = g_str_equal(address, trigger)    ? ex_trace_recall(world, EX_NOTE_FIRED, id)
                         : g_str_equal(address, variable) ? ex_trace_recall(world, EX_NOTE_CHANGED, id)
                                                          : NULL;

    return note && note->tick == world->tick ? note : NULL;
}

static char *tell_news(const ExSession *session, const ExNote *note)
{
    if (note->kind == EX_NOTE_CHANGED) {
        g_autofree char *author = ex_tell_author(session, note->author);

        /* Translators: a variable, and who has changed it, as in “By the player”. */
        return g_strdup_printf(_("Paused: %s has changed · %s"), note->key, author);
    }

    g_autofree char *name = ex_tell_named(session, &ex_trigger_record, note->key);
    g_autofree char *cause = ex_diagnosis_tell_cause(session, note);
    /* Translators: a trigger, and its event. */
    return g_strdup_printf(_("Paused: “%s” has fired · %s"), name, cause ? cause : "");
}

/* Of several at once it tells of one, and of a trigger rather than of a variable that this may have set. */
static void check_breaks(ExInquiry *self, ExPlay *play)
{
    const ExSession *session = ex_play_get_session(play);
    const ExNote *found = NULL;
    GHashTableIter iterator;
    gpointer address = NULL;
    gpointer flags = NULL;

    g_hash_table_iter_init(&iterator, self->flags);
    while (g_hash_table_iter_next(&iterator, &address, &flags)) {
        const ExNote *note =
            GPOINTER_TO_UINT(flags) & EX_FLAG_BREAKS ? find_news(session->world, address) : NULL;

        if (note && (!found || note->kind < found->kind))
            found = note;
    }
    if (!found)
        return;

    g_autofree char *news = tell_news(session, found);
    if (found->kind == EX_NOTE_FIRED)
        ex_inquiry_ask_about(self, found->key);
    ex_play_set_paused(play, true);
    ex_editor_tell(self->editor, news);
}

void ex_inquiry_join_breaks(ExInquiry *self, ExPlay *play)
{
    g_signal_connect_object(play, "after-tick", G_CALLBACK(check_breaks), self, G_CONNECT_SWAPPED);
    check_breaks(self, play);
}
