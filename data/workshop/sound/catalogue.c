#include "catalogue.h"

#include "makers.h"
#include "ogg.h"
#include "pieces.h"

#include <glib/gstdio.h>

/* How loud the files are. A sound's gain then sets it among the others. */
#define EFFECT_DECIBELS (-14)
#define LOOP_DECIBELS (-19)
#define LOOP_OVERLAP_SECONDS 1.0

enum {
    LOOPS = 1 << 0,
    STEREO = 1 << 1
};

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): ordered for those who write tables. */
typedef struct {
    const char *id;
    Maker *make;
    const char *name;
    int n_variants;
    double seconds; /* at most */
    int flags;
    const char *fields; /* more of its JSON */
} Sound;

#define SOUND(id, ...) \
    { \
#id, make_##id, __VA_ARGS__ \
    }

#define ANSWER "\"variety\": 8"
#define CRY "\"gain\": 60, \"variety\": 12, \"gap_ms\": 300, \"most\": 2"
#define BEAST "\"gain\": 70, \"variety\": 8, \"gap_ms\": 700, \"most\": 2"
#define WEAPON "\"gain\": 60, \"variety\": 10, \"gap_ms\": 110, \"most\": 3"
#define BLOW "\"gain\": 85, \"variety\": 10"
#define CHORE "\"gain\": 55, \"range\": 28, \"gap_ms\": 200, \"most\": 2"

static const Sound sounds[] = {
    SOUND(man_greeting, "Man’s greeting", 4, 1, 0, "\"gain\": 55, " ANSWER),
    SOUND(man_reply, "Man’s reply", 4, 1, 0, "\"gain\": 55, " ANSWER),
    SOUND(man_cry, "Man’s cry", 4, 1, 0, CRY),
    SOUND(man_death, "Man’s death", 3, 1.5, 0, CRY),
    SOUND(woman_greeting, "Woman’s greeting", 4, 1, 0, "\"gain\": 50, " ANSWER),
    SOUND(woman_reply, "Woman’s reply", 4, 1, 0, "\"gain\": 50, " ANSWER),
    SOUND(woman_cry, "Woman’s cry", 4, 1, 0, CRY),
    SOUND(woman_death, "Woman’s death", 3, 1.5, 0, CRY),
    SOUND(sheep, "Sheep", 3, 1.5, 0, BEAST),
    SOUND(camel, "Camel", 2, 2, 0, BEAST),
    SOUND(horse, "Horse", 2, 2, 0, BEAST),
    SOUND(quail, "Quail", 2, 1, 0, CHORE),
    SOUND(lion, "Lion", 2, 3, 0, "\"range\": 60, \"gap_ms\": 1200, \"most\": 2"),
    SOUND(serpent, "Serpent", 2, 1.8, 0, CHORE),
    SOUND(swing, "Swing", 4, 0.6, 0, WEAPON),
    SOUND(hit, "Hit", 6, 1, 0, BLOW),
    SOUND(bow, "Bow", 3, 0.7, 0, WEAPON),
    SOUND(sling, "Sling", 3, 0.8, 0, WEAPON),
    SOUND(arrow_hit, "Arrow’s hit", 3, 0.5, 0, BLOW),
    SOUND(stone_hit, "Stone’s hit", 3, 0.5, 0, BLOW),
    SOUND(pick_up, "Picking up", 2, 0.6, 0, CHORE),
    SOUND(put_down, "Putting down", 2, 0.6, 0, CHORE),
    SOUND(item, "Item", 1, 2.5, 0, "\"gain\": 60, \"variety\": 0, \"gap_ms\": 250, \"most\": 2"),
    SOUND(drink, "Drinking", 2, 1.2, 0, CHORE),
    SOUND(hammer, "Hammer", 3, 0.8, 0, "\"gain\": 80, \"gap_ms\": 150"),
    SOUND(eat, "Eating", 2, 1, 0, CHORE),
    SOUND(splash, "Splash", 3, 1.3, 0, WEAPON),
    SOUND(wings, "Wings", 2, 1.2, 0, CHORE),
    SOUND(shofar, "Shofar", 1, 4.5, 0, "\"range\": 120, \"variety\": 3, \"gap_ms\": 500, \"most\": 3"),
    SOUND(thunder, "Thunder", 3, 8, STEREO, "\"range\": 400, \"variety\": 12, \"most\": 3"),
    SOUND(rockfall, "Rockfall", 2, 3.2, 0, "\"range\": 60, \"variety\": 12, \"gap_ms\": 300, \"most\": 3"),
    SOUND(prayer, "Prayer", 1, 10.6, LOOPS, "\"gain\": 70, \"range\": 24, \"variety\": 0, \"most\": 2"),
    SOUND(fire, "Fire", 1, 9, LOOPS, "\"gain\": 80, \"range\": 20, \"most\": 3"),
    SOUND(rain, "Rain", 1, 9, LOOPS | STEREO, "\"gain\": 65, \"variety\": 0, \"most\": 2"),
    SOUND(wind, "Wind", 1, 17, LOOPS | STEREO, "\"gain\": 65, \"variety\": 0, \"most\": 2"),
    SOUND(insects, "Insects", 1, 9, LOOPS, "\"gain\": 50, \"range\": 20, \"most\": 2"),
    SOUND(water, "Water", 1, 9, LOOPS, "\"gain\": 60, \"range\": 24, \"most\": 3"),
    SOUND(camp, "Camp", 1, 17, LOOPS, "\"gain\": 55, \"range\": 36, \"most\": 2"),
};

static const struct {
    const char *id;
    Clip *(*compose)(void);
    const char *name;
    gboolean general;
} pieces[] = {
    {"israel", compose_israel, "Israel", TRUE},     {"journey", compose_journey, "The Journey", TRUE},
    {"night", compose_night, "Desert Night", TRUE}, {"enemy", compose_enemy, "The Enemy"},
    {"god", compose_god, "The Presence"},
};

gboolean catalogue_has(const char *id)
{
    gboolean has = FALSE;

    for (size_t i = 0; i < G_N_ELEMENTS(sounds); i++)
        has |= g_str_equal(id, sounds[i].id);
    for (size_t i = 0; i < G_N_ELEMENTS(pieces); i++)
        has |= g_str_equal(id, pieces[i].id);
    return has;
}

static gboolean is_wanted(const char *id, const char *const *ids)
{
    if (ids[0] != NULL && !g_strv_contains(ids, id))
        return FALSE;
    g_print("Making %s\n", id);
    return TRUE;
}

static gboolean store(const Clip *clip, const char *library, const char *path, GError **error)
{
    g_autofree char *whole = g_build_filename(library, path, NULL);
    g_autofree char *folder = g_path_get_dirname(whole);

    g_mkdir_with_parents(folder, 0777);
    return ogg_write(clip, whole, error);
}

static Clip *make(const Sound *sound, int variant)
{
    Clip *clip =
        clip_new(sound->seconds, sound->flags & STEREO ? 2 : 1, g_str_hash(sound->id) + (guint32)variant);

    sound->make(clip, variant);
    clip_master(clip, sound->flags & LOOPS ? LOOP_DECIBELS : EFFECT_DECIBELS);
    if (sound->flags & LOOPS)
        clip_fold(clip, LOOP_OVERLAP_SECONDS);
    else
        clip_trim(clip);
    return clip;
}

static char *get_path(const Sound *sound, int variant)
{
    return g_strdup_printf("audio/sounds/%s-%d.ogg", sound->id, variant + 1);
}

static gboolean write_sound(const Sound *sound, const char *library, GError **error)
{
    for (int variant = 0; variant < sound->n_variants; variant++) {
        g_autofree char *path = get_path(sound, variant);
        g_autoptr(Clip) clip = make(sound, variant);

        if (!store(clip, library, path, error))
            return FALSE;
    }
    return TRUE;
}

/* As the editor would save it: a sound with variants has a line for each field. */
static void describe_sound(const Sound *sound, GString *json)
{
    const gboolean is_spread = sound->n_variants > 1;
    g_autoptr(GString) fields = g_string_new(NULL);

    g_string_printf(fields, "\"id\": \"%s\", \"name\": \"%s\", ", sound->id, sound->name);
    for (int variant = 0; variant < sound->n_variants; variant++) {
        g_autofree char *path = get_path(sound, variant);

        if (variant == 0)
            g_string_append_printf(fields, "\"file\": \"%s\"", path);
        else
            g_string_append_printf(fields, "%s\n        {\"file\": \"%s\"}",
                                   variant == 1 ? ", \"variants\": [" : ",", path);
    }
    g_string_append_printf(fields, "%s, %s%s", is_spread ? "\n      ]" : "", sound->fields,
                           sound->flags & LOOPS ? ", \"loops\": true" : "");
    if (is_spread)
        g_string_replace(fields, ", \"", ",\n      \"", 0);
    g_string_append_printf(json, is_spread ? "    {\n      %s\n    }" : "    {%s}", fields->str);
}

gboolean catalogue_write(const char *library, const char *const *ids, GError **error)
{
    g_autoptr(GString) json = g_string_new("{\n  \"format\": 1,\n  \"sounds\": [\n");
    g_autofree char *types = g_build_filename(library, "types", "sounds.json", NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(sounds); i++) {
        if (is_wanted(sounds[i].id, ids) && !write_sound(&sounds[i], library, error))
            return FALSE;
        describe_sound(&sounds[i], json);
        g_string_append(json, i + 1 < G_N_ELEMENTS(sounds) ? ",\n" : "\n  ],\n  \"music\": [\n");
    }
    for (size_t i = 0; i < G_N_ELEMENTS(pieces); i++) {
        g_autofree char *path = g_strdup_printf("audio/music/%s.ogg", pieces[i].id);
        g_autoptr(Clip) clip = is_wanted(pieces[i].id, ids) ? pieces[i].compose() : NULL;

        if (clip && !store(clip, library, path, error))
            return FALSE;
        g_string_append_printf(json, "    {\"id\": \"%s\", \"name\": \"%s\", \"file\": \"%s\"%s}%s",
                               pieces[i].id, pieces[i].name, path,
                               pieces[i].general ? ", \"general\": true" : "",
                               i + 1 < G_N_ELEMENTS(pieces) ? ",\n" : "\n  ]\n}\n");
    }
    return g_file_set_contents(types, json->str, (gssize)json->len, error);
}
