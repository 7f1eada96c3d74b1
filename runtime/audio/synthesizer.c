#include "audio/synthesizer.h"

#include <fluidsynth.h>
#include <gmodule.h>

#define LIBRARY "libfluidsynth.so.3"
#define FONT_VARIABLE "EXODUS_SOUND_FONT"
#define GAIN 0.5

#define FUNCTIONS(X) \
    X(new_fluid_settings) \
    X(delete_fluid_settings) \
    X(fluid_settings_setint) \
    X(fluid_settings_setnum) \
    X(fluid_set_log_function) \
    X(fluid_is_soundfont) \
    X(new_fluid_synth) \
    X(delete_fluid_synth) \
    X(fluid_synth_sfload) \
    X(fluid_synth_noteon) \
    X(fluid_synth_noteoff) \
    X(fluid_synth_key_pressure) \
    X(fluid_synth_cc) \
    X(fluid_synth_program_change) \
    X(fluid_synth_channel_pressure) \
    X(fluid_synth_pitch_bend) \
    X(fluid_synth_system_reset) \
    X(fluid_synth_write_float)

/* NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define DECLARE(name) __typeof__(name) *name;
#define LOOK_UP(name) has_all &= g_module_symbol(module, #name, (gpointer *)&self->name);

struct ExSynthesizer {
    FUNCTIONS(DECLARE)
    fluid_settings_t *settings;
    fluid_synth_t *synth;
};

static bool load_library(ExSynthesizer *self, GError **error)
{
    GModule *module = g_module_open(LIBRARY, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
    bool has_all = module != NULL;

    if (module) {
        g_module_make_resident(module);
        FUNCTIONS(LOOK_UP)
    }
    return has_all || ex_fail(error, EX_ERROR_UNSUPPORTED,
                              _("MIDI needs FluidSynth 2.2 or later; on Debian, install libfluidsynth3"));
}

/* The one that the user has named, or else the one that the system has made its default. */
static char *find_font(GError **error)
{
    static const char *const usual[] = {"sounds/sf2/default-GM.sf2", "sounds/sf3/default-GM.sf3",
                                        "soundfonts/default.sf2"};
    const char *named = g_getenv(FONT_VARIABLE);

    if (named && *named)
        return g_strdup(named);
    for (const char *const *folder = g_get_system_data_dirs(); *folder; folder++) {
        for (size_t i = 0; i < G_N_ELEMENTS(usual); i++) {
            g_autofree char *path = g_build_filename(*folder, usual[i], NULL);

            if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
                return g_steal_pointer(&path);
        }
    }
    return ex_fail_null(error, EX_ERROR_UNSUPPORTED,
                        _("MIDI needs a sound font; on Debian, install timgm6mb-soundfont, or else name an "
                          "SF2 file in %s"),
                        FONT_VARIABLE);
}

/* FluidSynth sets libinstpatch up for its first synthesizer and tears it down after its last, which leaks
 * each time and is not safe beside another thread. So a silent one stays for as long as the program runs. */
static void keep_set_up(const ExSynthesizer *self)
{
    static fluid_synth_t *keeper;

    if (keeper)
        return;

    fluid_settings_t *settings = self->new_fluid_settings();
    self->fluid_settings_setint(settings, "synth.polyphony", 1);
    keeper = self->new_fluid_synth(settings);
}

static bool start(ExSynthesizer *self, const char *font, GError **error)
{
    for (int level = FLUID_PANIC; level < LAST_LOG_LEVEL; level++)
        self->fluid_set_log_function(level, NULL, NULL);
    keep_set_up(self);
    self->settings = self->new_fluid_settings();
    self->fluid_settings_setnum(self->settings, "synth.sample-rate", EX_SYNTHESIZER_RATE);
    self->fluid_settings_setnum(self->settings, "synth.gain", GAIN);
    /* A good font has hundreds of megabytes, of which a piece needs a few. */
    self->fluid_settings_setint(self->settings, "synth.dynamic-sample-loading", 1);
    self->fluid_settings_setint(self->settings, "synth.lock-memory", 0);
    self->synth = self->new_fluid_synth(self->settings);
    if (self->synth && self->fluid_is_soundfont(font) &&
        self->fluid_synth_sfload(self->synth, font, 1) != FLUID_FAILED)
        return true;

    g_autofree char *shown = g_filename_display_name(font);
    return ex_fail(error, EX_ERROR_UNSUPPORTED, _("the sound font %s is missing or damaged"), shown);
}

ExSynthesizer *ex_synthesizer_new(GError **error)
{
    /* FluidSynth's own setting up is not safe for two threads at once. */
    static GMutex mutex;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
    ExSynthesizer *self = g_new0(ExSynthesizer, 1);
    g_autofree char *font = load_library(self, error) ? find_font(error) : NULL;

    if (!font || !start(self, font, error))
        g_clear_pointer(&self, ex_synthesizer_free);
    return self;
}

void ex_synthesizer_free(ExSynthesizer *self)
{
    if (self->synth)
        self->delete_fluid_synth(self->synth);
    if (self->settings)
        self->delete_fluid_settings(self->settings);
    g_free(self);
}

void ex_synthesizer_send(ExSynthesizer *self, const ExMidiMessage *message)
{
    const int channel = message->channel;
    const uint8_t *data = message->data;

    switch ((ExMidiKind)message->kind) {
    case EX_MIDI_NOTE_OFF:
        self->fluid_synth_noteoff(self->synth, channel, data[0]);
        break;
    case EX_MIDI_NOTE_ON:
        self->fluid_synth_noteon(self->synth, channel, data[0], data[1]);
        break;
    case EX_MIDI_KEY_PRESSURE:
        self->fluid_synth_key_pressure(self->synth, channel, data[0], data[1]);
        break;
    case EX_MIDI_CONTROL:
        self->fluid_synth_cc(self->synth, channel, data[0], data[1]);
        break;
    case EX_MIDI_PROGRAM:
        self->fluid_synth_program_change(self->synth, channel, data[0]);
        break;
    case EX_MIDI_PRESSURE:
        self->fluid_synth_channel_pressure(self->synth, channel, data[0]);
        break;
    case EX_MIDI_BEND:
        self->fluid_synth_pitch_bend(self->synth, channel, data[1] << 7 | data[0]);
        break;
    }
}

void ex_synthesizer_reset(ExSynthesizer *self)
{
    self->fluid_synth_system_reset(self->synth);
}

void ex_synthesizer_render(ExSynthesizer *self, float *samples, int frames)
{
    self->fluid_synth_write_float(self->synth, frames, samples, 0, 2, samples, 1, 2);
}
