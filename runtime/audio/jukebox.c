#include "audio/jukebox.h"

#include "audio/hearing.h"
#include "audio/stream.h"
#include "base/hash.h"

#include <math.h>

enum {
    N_DECKS = 3,
    PLAYLIST_FADE_SECONDS = 3
};

#define JUMP_FADE_SECONDS 0.2

typedef struct {
    ExStream *stream; /* NULL while the deck is empty */
    const ExMusic *music;
    double level;
    double fade;  /* seconds from silence to the full level, or back */
    double outro; /* how long before its end the next piece comes in */
    bool loops;
} Deck;

struct ExJukebox {
    ExShelf *shelf;
    Deck decks[N_DECKS]; /* the first is the piece being played, and the others are fading out */
    uint64_t cue;        /* a hash of what the place last asked for */
    GPtrArray *upcoming; /* the rest of this round of the playlist */
    GHashTable *broken;  /* pieces whose placeholder has been heard */
};

ExJukebox *ex_jukebox_new(ExShelf *shelf)
{
    ExJukebox *jukebox = g_new(ExJukebox, 1);

    *jukebox = (ExJukebox){shelf, .upcoming = g_ptr_array_new(), .broken = g_hash_table_new(NULL, NULL)};
    return jukebox;
}

void ex_jukebox_free(ExJukebox *jukebox)
{
    for (int i = 0; i < N_DECKS; i++)
        ex_stream_free(jukebox->decks[i].stream);
    g_ptr_array_unref(jukebox->upcoming);
    g_hash_table_unref(jukebox->broken);
    g_free(jukebox);
}

/* Moves the piece being played to the quietest of the other decks. */
static void fade_out(ExJukebox *jukebox, double fade)
{
    Deck *quietest = &jukebox->decks[1];

    if (!jukebox->decks[0].stream)
        return;
    for (int i = 2; i < N_DECKS; i++) {
        if (jukebox->decks[i].level < quietest->level)
            quietest = &jukebox->decks[i];
    }
    ex_stream_free(quietest->stream);
    *quietest = jukebox->decks[0];
    quietest->fade = fade;
    jukebox->decks[0] = (Deck){0};
}

/* Returns false if the piece would have ended by @from_seconds. */
static bool play(ExJukebox *jukebox, const ExMusic *music, bool loops, double fade, double from_seconds)
{
    g_autoptr(ExDecoder) decoder =
        ex_shelf_open(jukebox->shelf, music->file, EX_LONGEST_MUSIC_SECONDS, false);
    const ExSoundFormat *format = ex_decoder_get_format(decoder);
    const double length = (double)format->frames / format->rate;
    const bool fades_in = (jukebox->decks[0].stream || from_seconds > 0) && !format->is_placeholder;

    if (format->is_placeholder)
        g_hash_table_add(jukebox->broken, (gpointer)music);
    else if (!loops && from_seconds >= length)
        return false;
    fade_out(jukebox, fade);
    jukebox->decks[0] = (Deck){
        ex_stream_new(g_steal_pointer(&decoder), loops, from_seconds),
        music,
        .level = fades_in ? 0 : 1,
        .fade = fade,
        .outro = format->is_placeholder ? 0 : MIN(PLAYLIST_FADE_SECONDS, length / 4),
        .loops = loops,
    };
    return true;
}

/* Every piece comes once before any comes again, and none twice running. NULL if there are none. */
static const ExMusic *draw_next(ExJukebox *jukebox, const ExSoundscape *scape)
{
    GPtrArray *upcoming = jukebox->upcoming;

    for (guint i = upcoming->len == 0 ? 0 : scape->playlist->len; i < scape->playlist->len; i++) {
        const ExMusic *music = ex_shelf_find_music(jukebox->shelf, g_ptr_array_index(scape->playlist, i));

        if (!g_hash_table_contains(jukebox->broken, music))
            g_ptr_array_add(upcoming, (gpointer)music);
    }
    if (upcoming->len == 0)
        return NULL;
    if (scape->in_order)
        return g_ptr_array_steal_index(upcoming, 0);

    const guint drawn =
        (guint)g_rand_int_range(ex_shelf_get_random(jukebox->shelf), 0, (gint32)upcoming->len);
    const bool is_repeat = g_ptr_array_index(upcoming, drawn) == jukebox->decks[0].music;
    return g_ptr_array_steal_index(upcoming, (drawn + is_repeat) % upcoming->len);
}

/* Returns false if the playlist has nothing to play. */
static bool play_next(ExJukebox *jukebox, const ExSoundscape *scape, double fade)
{
    const ExMusic *music = draw_next(jukebox, scape);

    return music && play(jukebox, music, false, fade, 0);
}

static uint64_t hash_cue(const ExSoundscape *scape)
{
    uint64_t hash = ex_hash_mix(ex_hash_text(scape->cued, scape->piece), scape->loops + 2U * scape->in_order);

    for (guint i = 0; i < scape->playlist->len; i++)
        hash = ex_hash_text(hash, g_ptr_array_index(scape->playlist, i));
    return hash;
}

/* Whether the piece being played is one that the place asks for, and so need not start again. */
static bool suits(const Deck *deck, const ExSoundscape *scape)
{
    if (!deck->stream || !deck->music->id)
        return false;
    if (scape->piece)
        return g_str_equal(scape->piece, deck->music->id) && deck->loops == scape->loops;
    return !deck->loops && !scape->in_order &&
           g_ptr_array_find_with_equal_func(scape->playlist, deck->music->id, g_str_equal, NULL);
}

static void follow_cue(ExJukebox *jukebox, const ExWorld *world)
{
    const ExSoundscape *scape = &world->place->soundscape;
    const double fade = scape->fade_ms / 1000.0;
    /* A loaded game takes a piece up where it was. */
    const double since = ((double)world->tick - scape->cued) / EX_TICKS_A_SECOND;

    g_ptr_array_set_size(jukebox->upcoming, 0);
    if (suits(&jukebox->decks[0], scape))
        return;
    if (scape->piece && play(jukebox, ex_shelf_find_music(jukebox->shelf, scape->piece), scape->loops, fade,
                             since > 1 ? since : 0))
        return;
    if (!play_next(jukebox, scape, fade))
        fade_out(jukebox, fade);
}

void ex_jukebox_catch_up(ExJukebox *jukebox, const ExWorld *world)
{
    const ExSoundscape *scape = &world->place->soundscape;

    if (!scape->piece || scape->loops)
        return;
    fade_out(jukebox, JUMP_FADE_SECONDS);
    follow_cue(jukebox, world);
    jukebox->cue = hash_cue(scape);
}

static void turn(Deck *deck, double target, double gain, double seconds)
{
    deck->level = deck->fade > 0 ? ex_level_approach(deck->level, target, seconds / deck->fade) : target;

    /* A sine keeps the power of two pieces constant as they cross. */
    if (!ex_stream_feed(deck->stream, gain * deck->music->gain / 100 * sin(deck->level * G_PI_2)) ||
        (target == 0 && deck->level == 0)) {
        g_clear_pointer(&deck->stream, ex_stream_free);
        deck->level = 0;
    }
}

void ex_jukebox_update(ExJukebox *jukebox, const ExWorld *world, double gain, double seconds)
{
    const ExSoundscape *scape = &world->place->soundscape;
    const Deck *current = &jukebox->decks[0];
    const uint64_t cue = hash_cue(scape);

    if (cue != jukebox->cue)
        follow_cue(jukebox, world);
    else if (!current->stream || ex_stream_get_time_left(current->stream) < current->outro)
        play_next(jukebox, scape, current->outro);
    jukebox->cue = cue;

    for (int i = 0; i < N_DECKS; i++) {
        if (jukebox->decks[i].stream)
            turn(&jukebox->decks[i], i == 0 ? 1 : 0, gain, seconds);
    }
}
