#include "catalogue.h"

#include "ogg.h"

#include <glib/gstdio.h>

/* How loud the files are. A sound's gain then sets it among the others. */
#define EFFECT_DECIBELS (-14)
#define LOOP_DECIBELS (-19)
#define LOOP_OVERLAP_SECONDS 1.0

gboolean catalogue_has(const Album *album, const char *id)
{
    gboolean has = FALSE;

    for (size_t i = 0; i < album->n_sounds; i++)
        has |= g_str_equal(id, album->sounds[i].id);
    for (size_t i = 0; i < album->n_pieces; i++)
        has |= g_str_equal(id, album->pieces[i].id);
    return has;
}

static gboolean is_wanted(const char *id, const char *const *ids)
{
    if (ids[0] != NULL && !g_strv_contains(ids, id))
        return FALSE;
    g_print("Making %s\n", id);
    return TRUE;
}

/* Makes the folders on the way. */
static char *prepare_path(const char *folder, const char *path)
{
    char *whole = g_build_filename(folder, path, NULL);
    g_autofree char *parent = g_path_get_dirname(whole);

    g_mkdir_with_parents(parent, 0777);
    return whole;
}

static gboolean store(const Clip *clip, const char *folder, const char *path, GError **error)
{
    g_autofree char *whole = prepare_path(folder, path);

    return ogg_write(clip, whole, error);
}

static gboolean write_piece(const Piece *piece, const char *folder, const char *path, GError **error)
{
    if (piece->compose) {
        g_autoptr(Clip) clip = piece->compose();

        return store(clip, folder, path, error);
    }

    g_autofree char *whole = prepare_path(folder, path);
    g_autoptr(GBytes) file = piece->notate();
    return g_file_set_contents(whole, g_bytes_get_data(file, NULL), (gssize)g_bytes_get_size(file), error);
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

static gboolean write_sound(const Sound *sound, const char *folder, GError **error)
{
    for (int variant = 0; variant < sound->n_variants; variant++) {
        g_autofree char *path = get_path(sound, variant);
        g_autoptr(Clip) clip = make(sound, variant);

        if (!store(clip, folder, path, error))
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

gboolean catalogue_write(const Album *album, const char *folder, const char *const *ids, GError **error)
{
    g_autoptr(GString) json = g_string_new("{\n  \"format\": 1,\n");
    g_autofree char *types = prepare_path(folder, "types/sounds.json");

    g_string_append(json, album->n_sounds > 0 ? "  \"sounds\": [\n" : "");
    for (size_t i = 0; i < album->n_sounds; i++) {
        if (is_wanted(album->sounds[i].id, ids) && !write_sound(&album->sounds[i], folder, error))
            return FALSE;
        describe_sound(&album->sounds[i], json);
        g_string_append(json, i + 1 < album->n_sounds ? ",\n" : "\n  ],\n");
    }
    g_string_append(json, "  \"music\": [\n");
    for (size_t i = 0; i < album->n_pieces; i++) {
        g_autofree char *path = g_strdup_printf("audio/music/%s.%s", album->pieces[i].id,
                                                album->pieces[i].compose ? "ogg" : "mid");

        if (is_wanted(album->pieces[i].id, ids) && !write_piece(&album->pieces[i], folder, path, error))
            return FALSE;
        g_string_append_printf(json, "    {\"id\": \"%s\", \"name\": \"%s\", \"file\": \"%s\"%s}%s",
                               album->pieces[i].id, album->pieces[i].name, path,
                               album->pieces[i].general ? ", \"general\": true" : "",
                               i + 1 < album->n_pieces ? ",\n" : "\n  ]\n}\n");
    }
    return g_file_set_contents(types, json->str, (gssize)json->len, error);
}
