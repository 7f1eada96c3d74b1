#include "content/sound.h"

#include "base/limits.h"

#define FILE_FIELD(Type) \
    EX_PATH(Type, file, N_("File"), .medium = EX_MEDIUM_SOUND, .required = true, \
            .help = N_("WAV, FLAC, Vorbis, Opus, MP3 or MIDI."))
#define LOUDNESS .min = 0, .max = 100, .fallback = 100, .unit = EX_UNIT_PERCENT

static const ExField variant_fields[] = {FILE_FIELD(ExSoundVariant)};

static const ExRecord variant_record =
    EX_RECORD(ExSoundVariant, "sound_variant", variant_fields, N_("Variant of a sound"));

static const ExField sound_fields[] = {
    EX_KEY(ExSound),
    EX_NAME(ExSound),
    FILE_FIELD(ExSound),
    EX_LIST(ExSound, variants, N_("Variants"), .to = &variant_record,
            .help = N_("Further files. One is drawn each time, and never the same twice running.")),
    EX_INT(ExSound, gain, N_("Gain"), LOUDNESS),
    EX_INT(ExSound, range, N_("Range"), .min = 1, .max = EX_MAP_MAX_SIZE, .fallback = 40,
           .unit = EX_UNIT_TILES,
           .help = N_("How far from the middle of the view it dies away, at a zoom of 100%.")),
    EX_INT(ExSound, variety, N_("Variety"), .min = 0, .max = 50, .fallback = 5, .unit = EX_UNIT_PERCENT,
           .help = N_("How much higher or lower it may be each time.")),
    EX_INT(ExSound, gap_ms, N_("Gap"), .min = 0, .max = 60000, .fallback = 80, .unit = EX_UNIT_MILLISECONDS,
           .help = N_("The least time before it starts again, unless it is then much nearer.")),
    EX_INT(ExSound, most, N_("Most at once"), .min = 1, .max = 12, .fallback = 4),
    EX_BOOL(ExSound, loops, N_("Loops"),
            .help = N_("As an action’s sound, it goes on until the action ends.")),
};

const ExRecord ex_sound_record = EX_RECORD(ExSound, "sound", sound_fields, N_("Sound"));

static const ExField music_fields[] = {
    EX_KEY(ExMusic),
    EX_NAME(ExMusic),
    FILE_FIELD(ExMusic),
    EX_INT(ExMusic, gain, N_("Gain"), LOUDNESS),
    EX_BOOL(ExMusic, general, N_("General"), .help = N_("Missions without a playlist play it.")),
};

const ExRecord ex_music_record = EX_RECORD(ExMusic, "music", music_fields, N_("Music"));

#define COORDINATE \
    .min = 0, .max = EX_MAP_MAX_SIZE - 1, .optional = true, .unset_label = N_("None"), \
    .help = N_("Without a tile, it is heard everywhere.")

static const ExField placed_fields[] = {
    EX_REF(ExPlacedSound, sound, N_("Sound"), .to = &ex_sound_record, .required = true),
    EX_INT(ExPlacedSound, x, N_("X"), .position = EX_POSITION_X, COORDINATE),
    EX_INT(ExPlacedSound, y, N_("Y"), .position = EX_POSITION_Y, COORDINATE),
    EX_INT(ExPlacedSound, every_ms, N_("Every"), .min = 0, .max = 3600000, .unit = EX_UNIT_MILLISECONDS,
           .help = N_("It comes at random, so often on average. With 0 it loops.")),
    EX_INT(ExPlacedSound, volume, N_("Volume"), LOUDNESS),
    EX_ID(ExPlacedSound, name, N_("Name"), .help = N_("By which a script can remove it.")),
    EX_ONLY_ON_FIELD(ExPlacedSound),
};

const ExRecord ex_placed_sound_record =
    EX_RECORD(ExPlacedSound, "placed_sound", placed_fields, N_("Placed sound"));

const ExRecord ex_play_sound_record = {
    .name = "play_sound", .size = sizeof(ExPlacedSound), .fields = placed_fields, .n_fields = 3};

const char *ex_sound_get_file(const ExSound *sound, guint index)
{
    return index == 0 ? sound->file
                      : ((const ExSoundVariant *)g_ptr_array_index(sound->variants, index - 1))->file;
}

bool ex_placed_sound_check_tile(const ExPlacedSound *placed, const ExMap *map, GError **error)
{
    if ((placed->x == EX_UNSET) != (placed->y == EX_UNSET))
        return ex_fail(error, EX_ERROR_INVALID, _("a sound needs both x and y, or neither"));
    return ex_placed_sound_is_everywhere(placed) || !map ||
           ex_map_check_area(map, ex_rect_of_point((ExPoint){placed->x, placed->y}), error);
}
