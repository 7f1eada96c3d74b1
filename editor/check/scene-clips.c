#include "check/scene-clips.h"

#include "audio/decoder.h"
#include "base/hash.h"
#include "check/visits.h"
#include "content/cast.h"
#include "content/picture.h"

#include <string.h>

static void note_name(const ExTextUse *use, gpointer data)
{
    const ExClipChecker *checker = data;
    const bool is_of_a_clip = use->field >= ex_scene_clip_record.fields &&
                              use->field < ex_scene_clip_record.fields + ex_scene_clip_record.n_fields;

    if (use->field->names == &ex_group_name_record && !is_of_a_clip)
        g_hash_table_add(checker->groups, (gpointer)use->text);
}

void ex_clip_checker_init(ExClipChecker *checker)
{
    const ExMission *mission = checker->file->data;

    checker->cast = g_hash_table_new(g_str_hash, g_str_equal);
    checker->groups = g_hash_table_new(g_str_hash, g_str_equal);
    checker->placed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < mission->characters->len; i++) {
        ExPlacement *placement = g_ptr_array_index(mission->characters, i);

        g_hash_table_insert(checker->placed, GINT_TO_POINTER(placement->id), placement);
        if (placement->cast)
            g_hash_table_add(checker->cast, placement->cast);
    }
    ex_record_foreach_text(&ex_mission_record, mission, note_name, checker);
}

void ex_clip_checker_clear(ExClipChecker *checker)
{
    g_hash_table_unref(checker->cast);
    g_hash_table_unref(checker->groups);
    g_hash_table_unref(checker->placed);
}

static void report(const ExClipChecker *checker, ExSeverity severity, const ExSceneClip *clip,
                   const char *cause)
{
    if (cause)
        ex_file_report(checker->file, checker->problems, severity, clip, "%s", cause);
}

static const char *find_lack(const ExSceneClip *clip)
{
    const bool has_actor = clip->cast || clip->character != 0 || clip->group;
    const bool has_tile = clip->x != EX_UNSET && clip->y != EX_UNSET;

    if (ex_scene_clip_get_track(clip) == EX_TRACK_ACTOR && !has_actor)
        return _("this clip has no actor");
    switch (clip->kind) {
    case EX_CLIP_LINE:
        return clip->text || clip->voice ? NULL : _("this line has no text");
    case EX_CLIP_CHOICE:
        return clip->answers->len > 0 ? NULL : _("this choice has no answers");
    case EX_CLIP_WALK:
        return has_tile ? NULL : _("this walk has no tile to go to");
    case EX_CLIP_PLACE:
        return has_tile || clip->facing != EX_UNSET ? NULL : _("this clip has neither a tile nor a facing");
    case EX_CLIP_ACT:
        return clip->action || clip->facing != EX_UNSET ? NULL : _("this clip has no action");
    case EX_CLIP_SHOT:
        return has_tile || has_actor || clip->zoom != EX_UNSET
                   ? NULL
                   : _("this shot has no tile, no actor and no zoom");
    case EX_CLIP_STILL:
        return clip->picture || clip->text ? NULL : _("this still has neither a picture nor a caption");
    case EX_CLIP_VISIT:
        return clip->chapter ? NULL : _("this change of map names no stage");
    case EX_CLIP_DO:
        return clip->steps->len > 0 ? NULL : _("this clip has no steps");
    default:
        return NULL;
    }
}

/* Anyone of the cast may speak from off the stage. Lua may spawn characters and fill groups. */
static void check_actor(const ExClipChecker *checker, const ExSceneClip *clip)
{
    const ExMission *mission = checker->file->data;
    const ExCastMember *member =
        ex_campaign_find(checker->world->campaign, &ex_cast_member_record, clip->cast, NULL);
    const int64_t id = clip->character;
    const int64_t placement = id < EX_CROWD_IDS ? id : id / EX_CROWD_IDS;
    const bool has_lua = mission->script || mission->handlers;

    if (member && !ex_scene_clip_is_spoken(clip) && !has_lua &&
        !g_hash_table_contains(checker->cast, member->id))
        ex_file_report(checker->file, checker->problems, EX_SEVERITY_WARNING, clip,
                       _("nobody plays “%s” on this stage"), member->id);
    else if (id != 0 && (id < EX_FIRST_SPAWNED_ID || id >= EX_CROWD_IDS) &&
             (placement > EX_MAX_PLACEMENT_ID ||
              !g_hash_table_contains(checker->placed, GINT_TO_POINTER(placement))))
        ex_file_report(checker->file, checker->problems, EX_SEVERITY_ERROR, clip,
                       _("there is no character with the id %lld"), (long long)id);
    else if (clip->group && !has_lua && !g_hash_table_contains(checker->groups, clip->group))
        ex_file_report(checker->file, checker->problems, EX_SEVERITY_WARNING, clip,
                       _("nobody is ever in the group “%s”"), clip->group);
}

/* A cutscene may have hundreds of voices, which are not opened again at each edit. */
static void check_file(const ExClipChecker *checker, const ExSceneClip *clip, const char *path,
                       ExMedium medium)
{
    const ExCampaign *campaign = checker->world->campaign;
    const uint64_t key = ex_hash_mix(ex_hash_text(medium, path), ex_campaign_get_stamp(campaign, path));
    const ExProblems *failures = ex_check_cache_find(checker->cache, key);

    if (!failures) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GdkPixbuf) picture =
            medium == EX_MEDIUM_PICTURE ? ex_picture_load(campaign, path, &error) : NULL;
        g_autoptr(ExDecoder) decoder =
            medium == EX_MEDIUM_SOUND
                ? ex_decoder_open(campaign, path, EX_LONGEST_VOICE_SECONDS, false, &error)
                : NULL;
        ExProblems *found = ex_problems_new();

        if (!picture && !decoder)
            ex_problems_add(found, EX_SEVERITY_ERROR, NULL, 0, "%s", error->message);
        failures = ex_check_cache_add(checker->cache, key, found);
    }
    if (failures->len > 0)
        report(checker, EX_SEVERITY_ERROR, clip, ((const ExProblem *)g_ptr_array_index(failures, 0))->cause);
}

void ex_check_scene_clip(const ExClipChecker *checker, const ExSceneClip *clip)
{
    g_autoptr(GError) error = NULL;

    report(checker, clip->kind == EX_CLIP_VISIT ? EX_SEVERITY_ERROR : EX_SEVERITY_WARNING, clip,
           find_lack(clip));
    if (strstr(ex_clip_kind_get_keys(clip->kind), "cast"))
        check_actor(checker, clip);
    if (ex_scene_clip_is_spoken(clip) && clip->voice)
        check_file(checker, clip, clip->voice, EX_MEDIUM_SOUND);
    if (clip->kind == EX_CLIP_STILL && clip->picture)
        check_file(checker, clip, clip->picture, EX_MEDIUM_PICTURE);
    if (clip->kind == EX_CLIP_VISIT && clip->chapter &&
        !ex_visits_check(checker->world->campaign, checker->file->id, clip, &error))
        report(checker, EX_SEVERITY_ERROR, clip, error->message);
}
