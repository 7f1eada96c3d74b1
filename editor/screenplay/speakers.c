#include "screenplay/speakers.h"

#include "base/text.h"
#include "screenplay/prose.h"

#include <string.h>

bool ex_is_name_character(gunichar character)
{
    return g_unichar_isalnum(character) || g_unichar_ismark(character) ||
           (character != 0 && g_utf8_strchr(" .'’‘-_#", -1, character));
}

static void speaker_free(gpointer data)
{
    ExSpeaker *speaker = data;

    g_free(speaker->label);
    g_free(speaker->cast);
    g_free(speaker->group);
    g_ptr_array_unref(speaker->moods);
    g_free(speaker);
}

static char *identify(const ExSceneClip *clip)
{
    return g_strdup_printf("%s/%" G_GINT64_FORMAT "/%s", clip->cast ? clip->cast : "", clip->character,
                           clip->group ? clip->group : "");
}

/* Leaves out whatever the reader would take for something else. */
static char *make_label(const char *name)
{
    g_autofree char *capitals = g_utf8_strup(name, -1);
    g_autoptr(GString) label = g_string_new(NULL);

    for (const char *at = capitals; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);

        if (g_unichar_isalnum(character) || label->len > 0)
            g_string_append_unichar(label, ex_is_name_character(character) ? character : ' ');
    }
    return ex_prose_clean(label->str);
}

static bool add_name(ExCompany *speakers, const char *name, const ExSpeaker *speaker)
{
    g_autofree char *folded = ex_prose_fold(name);

    return *folded && !g_hash_table_contains(speakers->by_name, folded) &&
           g_hash_table_insert(speakers->by_name, g_steal_pointer(&folded), (gpointer)speaker);
}

/* If the name is another's, the label has a number after it, from @number up. */
static ExSpeaker *add(ExCompany *speakers, const ExSceneClip *identity, const char *name, int64_t number)
{
    ExSpeaker *speaker = g_new(ExSpeaker, 1);
    g_autofree char *label = make_label(name);

    *speaker = (ExSpeaker){g_strdup(label), g_strdup(identity->cast), identity->character,
                           g_strdup(identity->group), g_ptr_array_new_with_free_func(g_free)};
    while (!add_name(speakers, speaker->label, speaker)) {
        g_free(speaker->label);
        speaker->label = g_strchug(g_strdup_printf("%s %" G_GINT64_FORMAT, label, number++));
    }
    g_ptr_array_add(speakers->all, speaker);
    g_hash_table_insert(speakers->by_identity, identify(identity), speaker);
    return speaker;
}

static void add_cast(ExCompany *speakers, const ExCampaign *campaign)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, &ex_cast_member_record);

    for (guint i = 0; i < ids->len; i++) {
        const ExCastMember *member = ex_campaign_find(campaign, &ex_cast_member_record, ids->pdata[i], NULL);
        const char *name =
            member->name && !ex_company_find(speakers, member->name) ? member->name : member->id;
        ExSpeaker *speaker = add(speakers, &(ExSceneClip){.cast = member->id}, name, 2);

        speaker->color = member->color;
        speaker->has_color = true;
        for (guint n = 0; n < member->moods->len; n++)
            g_ptr_array_add(speaker->moods, g_strdup(((const ExPortrait *)member->moods->pdata[n])->id));
    }
}

static void add_characters(ExCompany *speakers, const ExMission *stage)
{
    for (guint i = 0; i < stage->characters->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(stage->characters, i);
        const ExSpeaker *member = placement->name && placement->cast
                                      ? ex_company_find_for(speakers, &(ExSceneClip){.cast = placement->cast})
                                      : NULL;

        if (member)
            add_name(speakers, placement->name, member);
        else if (placement->name)
            add(speakers, &(ExSceneClip){.character = placement->id}, placement->name, placement->id);
    }
}

static void add_stranger(ExCompany *speakers, const ExMission *stage, const ExSceneClip *clip)
{
    const ExPlacement *placement = clip->character > 0 && clip->character <= EX_MAX_PLACEMENT_ID
                                       ? ex_mission_find_placement(stage, (int32_t)clip->character)
                                       : NULL;
    g_autofree char *numbered =
        g_strdup_printf("%s %" G_GINT64_FORMAT, placement && placement->name ? placement->name : "Character",
                        clip->character);

    add(speakers, clip, clip->cast ? clip->cast : clip->group ? clip->group : numbered, 2);
}

static void add_strangers(ExCompany *speakers, const ExMission *stage, const ExCutscene *cutscene)
{
    for (guint i = 0; i < cutscene->scenes->len; i++) {
        const ExScene *scene = ex_cutscene_get_scene(cutscene, i);

        for (guint n = 0; n < scene->clips->len; n++) {
            if (!ex_company_find_for(speakers, ex_scene_get_clip(scene, n)))
                add_stranger(speakers, stage, ex_scene_get_clip(scene, n));
        }
    }
}

/* The labels are not translated, for a screenplay must be read back the same in any language. */
ExCompany *ex_company_new(const ExCampaign *campaign, const ExMission *stage)
{
    ExCompany *speakers = g_new(ExCompany, 1);

    *speakers = (ExCompany){g_ptr_array_new_with_free_func(speaker_free),
                            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    add_cast(speakers, campaign);
    for (guint i = 0; i < speakers->all->len; i++)
        add_name(speakers, ((const ExSpeaker *)speakers->all->pdata[i])->cast, speakers->all->pdata[i]);
    add_name(
        speakers, "narrator",
        add(speakers, &(ExSceneClip){0}, ex_company_find(speakers, "Narrator") ? "Voice" : "Narrator", 2));
    add_characters(speakers, stage);
    for (guint i = 0; i < stage->cutscenes->len; i++)
        add_strangers(speakers, stage, g_ptr_array_index(stage->cutscenes, i));
    return speakers;
}

void ex_company_free(ExCompany *speakers)
{
    g_hash_table_unref(speakers->by_identity);
    g_hash_table_unref(speakers->by_name);
    g_ptr_array_unref(speakers->all);
    g_free(speakers);
}

const ExSpeaker *ex_company_find(const ExCompany *speakers, const char *name)
{
    g_autofree char *folded = ex_prose_fold(name);

    return g_hash_table_lookup(speakers->by_name, folded);
}

const ExSpeaker *ex_company_find_for(const ExCompany *speakers, const ExSceneClip *clip)
{
    g_autofree char *identity = identify(clip);

    return g_hash_table_lookup(speakers->by_identity, identity);
}

const ExSpeaker *ex_company_guess(const ExCompany *speakers, const char *name)
{
    enum {
        MOST_TRIED = 200
    };
    g_autofree char *folded = ex_prose_fold(name);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    ExGuess guess = {.typed = folded};

    for (guint i = 0; i < MIN(speakers->all->len, MOST_TRIED); i++) {
        g_ptr_array_add(names, ex_prose_fold(((const ExSpeaker *)speakers->all->pdata[i])->label));
        ex_guess_offer(&guess, names->pdata[i]);
    }
    return guess.best ? g_hash_table_lookup(speakers->by_name, guess.best) : NULL;
}

const ExSpeaker *ex_company_complete(const ExCompany *speakers, const char *start)
{
    g_autofree char *folded = ex_prose_fold(start);

    for (const char *at = start; *at; at = g_utf8_next_char(at)) {
        if (!ex_is_name_character(g_utf8_get_char(at)) || !g_unichar_isalnum(g_utf8_get_char(start)))
            return NULL;
    }
    for (guint i = 0; *folded && i < speakers->all->len; i++) {
        const ExSpeaker *speaker = g_ptr_array_index(speakers->all, i);
        g_autofree char *label = ex_prose_fold(speaker->label);

        if (g_str_has_prefix(label, folded))
            return speaker;
    }
    return NULL;
}

char *ex_name_from_label(const char *label)
{
    g_autofree char *capitals = g_utf8_strup(label, -1);
    bool starts_word = true;

    if (!g_str_equal(capitals, label))
        return g_strdup(label);

    GString *name = g_string_new(NULL);
    for (const char *at = label; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);

        g_string_append_unichar(name, starts_word ? character : g_unichar_tolower(character));
        starts_word = character == ' ' || character == '-';
    }
    return g_string_free(name, FALSE);
}
