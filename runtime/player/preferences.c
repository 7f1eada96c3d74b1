#include "player/preferences.h"

#include "base/files.h"
#include "schema/format.h"

#define DISPLAY_KEY "ex-preferences"

enum {
    PRIVATE_FOLDER = 0700
};

#define PERCENT(least, usual) .min = (least), .max = 100, .fallback = (usual), .unit = EX_UNIT_PERCENT

static const ExField option_fields[] = {
    EX_INT(ExOptions, brightness, N_("Brightness"), PERCENT(5, EX_NORMAL_PERCENT)),
    EX_INT(ExOptions, scroll_rate, N_("Scroll rate"), PERCENT(5, EX_NORMAL_PERCENT)),
    EX_BOOL(ExOptions, corpses, N_("Show corpses"), .fallback = true),
    EX_INT(ExOptions, text_size, N_("Text size"), .min = 75, .max = 200, .fallback = 100,
           .unit = EX_UNIT_PERCENT),
    EX_BOOL(ExOptions, full_screen, N_("Full screen")),
    EX_INT(ExOptions, music_volume, N_("Music volume"), PERCENT(0, 40)),
    EX_INT(ExOptions, sound_volume, N_("Sound volume"), PERCENT(0, 50)),
    EX_INT(ExOptions, voice_volume, N_("Voice volume"), PERCENT(0, 80)),
    EX_BOOL(ExOptions, voices, N_("Voices"), .fallback = true),
    EX_BOOL(ExOptions, muted, N_("Mute")),
    EX_INT(ExOptions, speed, N_("Game speed"), PERCENT(5, EX_NORMAL_PERCENT)),
    EX_BOOL(ExOptions, carry_over, N_("Carry health, experience and inventory over"), .fallback = true,
            .help = N_("From one chapter to the next.")),
    EX_BOOL(ExOptions, wait_after_speech, N_("Wait for a key or a click after speech")),
    EX_ENUM(ExOptions, skill, N_("Skill"), .choices = ex_difficulty_choices, .fallback = EX_DIFFICULTY_MEDIUM,
            .help = N_("For the next chapter that you start.")),
    EX_TEXT(ExOptions, language, N_("Language")),
};

const ExRecord ex_options_record = EX_RECORD(ExOptions, "player_options", option_fields, N_("Options"));

struct _ExPreferences { /* NOLINT(bugprone-reserved-identifier) */
    GObject parent_instance;
    char *path;
    ExOptions *options;
};

G_DEFINE_FINAL_TYPE(ExPreferences, ex_preferences, G_TYPE_OBJECT)

static void ex_preferences_finalize(GObject *object)
{
    ExPreferences *self = EX_PREFERENCES(object);

    ex_record_free(&ex_options_record, self->options);
    g_free(self->path);
    G_OBJECT_CLASS(ex_preferences_parent_class)->finalize(object);
}

static void ex_preferences_class_init(ExPreferencesClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ex_preferences_finalize;
    g_signal_new("changed", EX_TYPE_PREFERENCES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void ex_preferences_init(ExPreferences *self)
{
    self->path = g_build_filename(g_get_user_config_dir(), "exodus-studio", "options.json", NULL);

    g_autoptr(GBytes) bytes = ex_file_read(self->path, NULL);
    g_autoptr(ExProblems) problems = ex_problems_new();
    self->options = bytes ? ex_format_read(&ex_options_record, bytes, self->path, problems) : NULL;
    if (!self->options)
        self->options = ex_record_new(&ex_options_record);
}

ExPreferences *ex_preferences_get_default(void)
{
    GObject *display = G_OBJECT(gdk_display_get_default());

    if (!g_object_get_data(display, DISPLAY_KEY))
        g_object_set_data_full(display, DISPLAY_KEY, g_object_new(EX_TYPE_PREFERENCES, NULL), g_object_unref);
    return g_object_get_data(display, DISPLAY_KEY);
}

const ExOptions *ex_preferences_get(ExPreferences *self)
{
    return self->options;
}

const ExOptions *ex_options(void)
{
    return ex_preferences_get(ex_preferences_get_default());
}

static void save(const ExPreferences *self)
{
    g_autofree char *folder = g_path_get_dirname(self->path);
    g_autoptr(GBytes) bytes = ex_format_write(&ex_options_record, self->options);

    g_mkdir_with_parents(folder, PRIVATE_FOLDER);
    ex_file_write(self->path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL);
}

void ex_preferences_set(ExPreferences *self, const char *key, ExValue *value)
{
    g_autoptr(ExValue) taken = value;
    const uint64_t before = ex_record_hash(&ex_options_record, self->options, 0);
    const ExField *field = ex_record_find_field(&ex_options_record, key, NULL);
    const bool suits = field && ex_field_set(field, self->options, taken, NULL);

    g_return_if_fail(suits);
    if (ex_record_hash(&ex_options_record, self->options, 0) == before)
        return;
    save(self);
    g_signal_emit_by_name(self, "changed");
}
