#include "sim/soundscape.h"

#include "sim/world.h"

#define FADE_FIELD \
    EX_INT(ExSoundscape, fade_ms, N_("Fade"), .min = 0, .max = 60000, .fallback = 2000, \
           .unit = EX_UNIT_MILLISECONDS)
#define PLAYLIST_FIELD(...) \
    EX_IDS(ExSoundscape, playlist, N_("Playlist"), .to = &ex_music_record, .max = EX_MAX_PLAYLIST, \
           __VA_ARGS__)
#define PIECE_FIELD(...) EX_REF(ExSoundscape, piece, N_("Piece"), .to = &ex_music_record, __VA_ARGS__)
#define LOOPS_FIELD EX_BOOL(ExSoundscape, loops, N_("Loops"))
#define IN_ORDER_FIELD EX_BOOL(ExSoundscape, in_order, N_("In order"))

static const ExField soundscape_fields[] = {
    EX_LIST(ExSoundscape, sounds, N_("Sounds"), .to = &ex_placed_sound_record, .max = EX_MAX_PLACED_SOUNDS),
    PLAYLIST_FIELD(.required = false),
    PIECE_FIELD(.required = false),
    EX_INT(ExSoundscape, cued, N_("Last change")),
    FADE_FIELD,
    LOOPS_FIELD,
    IN_ORDER_FIELD,
};

const ExRecord ex_soundscape_record =
    EX_RECORD(ExSoundscape, "soundscape", soundscape_fields, N_("Music and placed sounds"));

void ex_soundscape_start(ExWorld *world, const ExMission *mission)
{
    ExSoundscape *scape = &world->place->soundscape;
    g_autoptr(GPtrArray) all = ex_campaign_list_ids(world->campaign, &ex_music_record);

    for (guint i = 0; i < mission->sounds->len; i++) {
        const ExPlacedSound *placed = g_ptr_array_index(mission->sounds, i);

        if (ex_world_includes(world, placed->only_on))
            g_ptr_array_add(scape->sounds, ex_record_copy(&ex_placed_sound_record, placed));
    }
    for (guint i = 0; i < mission->playlist->len; i++)
        g_ptr_array_add(scape->playlist, g_strdup(g_ptr_array_index(mission->playlist, i)));
    for (guint i = 0; mission->playlist->len == 0 && i < all->len; i++) {
        const ExMusic *music =
            ex_campaign_find(world->campaign, &ex_music_record, g_ptr_array_index(all, i), NULL);

        if (music->general && scape->playlist->len < EX_MAX_PLAYLIST)
            g_ptr_array_add(scape->playlist, g_strdup(music->id));
    }
}

static const ExSound *check_sound(const ExWorld *world, const ExPlacedSound *placed, GError **error)
{
    const ExTerrain *terrain = world->place->terrain;

    return ex_placed_sound_check_tile(placed, terrain ? terrain->map : NULL, error)
               ? ex_campaign_find(world->campaign, &ex_sound_record, placed->sound, error)
               : NULL;
}

static ExValue *call_play_sound(const ExContext *context, const void *arguments, GError **error)
{
    const ExPlacedSound *placed = arguments;
    const ExSound *sound = check_sound(context->world, placed, error);

    if (!sound)
        return NULL;
    if (ex_placed_sound_is_everywhere(placed))
        ex_world_report(context->world,
                        (ExEvent){&ex_sounded_event, .text = sound->id, .amount = EX_SOUNDED_EVERYWHERE});
    else
        ex_world_sound(context->world, sound->id, (ExPoint){placed->x, placed->y}, 0);
    return ex_value_new_null();
}

/* One without a name goes by that of its sound. */
static int remove_named(ExSoundscape *scape, const char *name)
{
    int count = 0;

    for (guint i = scape->sounds->len; i-- > 0;) {
        const ExPlacedSound *placed = g_ptr_array_index(scape->sounds, i);

        if (g_str_equal(placed->name ? placed->name : placed->sound, name)) {
            ex_record_free(&ex_placed_sound_record, g_ptr_array_steal_index(scape->sounds, i));
            count++;
        }
    }
    return count;
}

static ExValue *call_place_sound(const ExContext *context, const void *arguments, GError **error)
{
    const ExPlacedSound *placed = arguments;
    ExSoundscape *scape = &context->world->place->soundscape;

    if (!check_sound(context->world, placed, error))
        return NULL;
    if (!ex_world_includes(context->world, placed->only_on))
        return ex_value_new_null();
    if (placed->name)
        remove_named(scape, placed->name);
    if (scape->sounds->len >= EX_MAX_PLACED_SOUNDS)
        return ex_fail_null(error, EX_ERROR_LIMIT, _("there are %d placed sounds, which is the limit"),
                            EX_MAX_PLACED_SOUNDS);
    g_ptr_array_add(scape->sounds, ex_record_copy(&ex_placed_sound_record, placed));
    return ex_value_new_null();
}

static const ExField remove_fields[] = {EX_ID(ExPlacedSound, name, N_("Name"), .required = true)};
static const ExRecord remove_arguments = EX_RECORD(ExPlacedSound, "remove_sound", remove_fields, NULL);

static ExValue *call_remove_sound(const ExContext *context, const void *arguments, GError **error)
{
    return ex_value_new_int(
        remove_named(&context->world->place->soundscape, ((const ExPlacedSound *)arguments)->name));
}

static const ExField play_music_fields[] = {PIECE_FIELD(.required = true), LOOPS_FIELD, FADE_FIELD};
static const ExField playlist_fields[] = {PLAYLIST_FIELD(.required = true), IN_ORDER_FIELD, FADE_FIELD};
static const ExField stop_music_fields[] = {FADE_FIELD};
static const ExRecord play_music_arguments = EX_RECORD(ExSoundscape, "play_music", play_music_fields, NULL);
static const ExRecord playlist_arguments = EX_RECORD(ExSoundscape, "set_playlist", playlist_fields, NULL);
static const ExRecord stop_music_arguments = EX_RECORD(ExSoundscape, "stop_music", stop_music_fields, NULL);

static ExValue *cue(ExWorld *world, const ExSoundscape *wanted)
{
    ExSoundscape *scape = &world->place->soundscape;

    g_free(scape->piece);
    scape->piece = g_strdup(wanted->piece);
    scape->loops = wanted->loops;
    scape->fade_ms = wanted->fade_ms;
    scape->cued = world->tick;
    return ex_value_new_null();
}

static ExValue *call_play_music(const ExContext *context, const void *arguments, GError **error)
{
    const ExSoundscape *wanted = arguments;

    return ex_campaign_find(context->campaign, &ex_music_record, wanted->piece, error)
               ? cue(context->world, wanted)
               : NULL;
}

/* stop_music() has no playlist among its arguments. */
static ExValue *call_set_playlist(const ExContext *context, const void *arguments, GError **error)
{
    const ExSoundscape *wanted = arguments;
    ExSoundscape *scape = &context->world->place->soundscape;
    const guint count = wanted->playlist ? wanted->playlist->len : 0;

    for (guint i = 0; i < count; i++) {
        if (!ex_campaign_find(context->campaign, &ex_music_record, g_ptr_array_index(wanted->playlist, i),
                              error))
            return NULL;
    }
    g_ptr_array_set_size(scape->playlist, 0);
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(scape->playlist, g_strdup(g_ptr_array_index(wanted->playlist, i)));
    scape->in_order = wanted->in_order;
    return cue(context->world, wanted);
}

static const ExFunction functions[] = {
    {"play_sound", EX_ROLE_PLAY, N_("Plays a sound once."), &ex_play_sound_record, 3, NULL, call_play_sound,
     N_("Play the sound {sound}"), EX_TOPIC_SOUND},
    {"place_sound", EX_ROLE_PLAY,
     N_("Starts a sound that loops, or comes now and then. It replaces any of the same name."),
     &ex_placed_sound_record, 3, NULL, call_place_sound, N_("Start the lasting sound {sound} at {tile}"),
     EX_TOPIC_SOUND},
    {"remove_sound", EX_ROLE_PLAY,
     N_("Removes the placed sounds of a name. One without a name goes by the id of its sound."),
     &remove_arguments, 1, N_("how many there were"), call_remove_sound,
     N_("Remove the lasting sound {name}"), EX_TOPIC_SOUND},
    {"play_music", EX_ROLE_PLAY, N_("Fades to a piece of music. Unless it loops, the playlist follows it."),
     &play_music_arguments, 1, NULL, call_play_music, N_("Play the music {piece}"), EX_TOPIC_SOUND},
    {"set_playlist", EX_ROLE_PLAY,
     N_("Fades to other pieces, which come at random unless they are in order."), &playlist_arguments, 1,
     NULL, call_set_playlist, N_("Change the playlist to {playlist}"), EX_TOPIC_SOUND},
    {"stop_music", EX_ROLE_PLAY, N_("Fades the music out, and empties the playlist."), &stop_music_arguments,
     1, NULL, call_set_playlist, N_("Stop the music"), EX_TOPIC_SOUND},
};

void ex_soundscape_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
