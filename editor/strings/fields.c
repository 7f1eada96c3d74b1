/* Gathering the translatable fields of a file. */
#include "content/cast.h"
#include "content/cutscene.h"
#include "content/translation.h"
#include "document/address.h"
#include "strings/texts-private.h"

#define SEPARATOR " › "

/* The way from a file's top to a record. */
typedef struct Trail {
    const struct Trail *outer;
    const ExField *field; /* of the outer record, which holds this one */
    guint index;
    const ExRecord *record;
    const void *data;
} Trail;

typedef struct {
    const ExGathering *gathering;
    const ExFile *file;
} Walk;

/* The innermost such record that is, or holds, the end of @trail; or NULL. */
static const void *find_holder(const Trail *trail, const ExRecord *record)
{
    while (trail && trail->record != record)
        trail = trail->outer;
    return trail ? trail->data : NULL;
}

static void append_address(GString *address, const Trail *trail)
{
    if (!trail->outer)
        return;

    g_autofree char *key = ex_record_dup_key(trail->record, trail->data);
    append_address(address, trail->outer);
    g_string_append_printf(address, "%s%s", address->len > 0 ? "/" : "", trail->field->key);
    if (trail->field->kind == &ex_kind_list && key)
        g_string_append_printf(address, "/%s", key);
    else if (trail->field->kind == &ex_kind_list)
        g_string_append_printf(address, "/%u", trail->index);
}

static const char *get_own_name(const Trail *trail, const ExField *wanted)
{
    const ExField *name = NULL;

    for (size_t i = 0; i < trail->record->n_fields; i++) {
        const ExField *field = &trail->record->fields[i];

        if (field != wanted && field->kind == &ex_kind_text &&
            (g_str_equal(field->key, "name") || g_str_equal(field->key, "title")))
            name = field;
    }
    return name ? EX_SLOT(char *const, name, trail->data) : NULL;
}

/* Such as "Mission “Elim” › Cutscene “At the well” › Scene 2". Blocks and clips are too small to mention. */
static void append_place(GString *place, const Trail *trail, const ExField *wanted)
{
    const ExRecord *const passed_over[] = {&ex_type_file_record, &ex_scene_clip_record, &ex_operand_record,
                                           &ex_step_record,      &ex_test_record,       &ex_when_record};
    const char *name = get_own_name(trail, wanted);

    if (trail->outer)
        append_place(place, trail->outer, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(passed_over); i++) {
        if (trail->record == passed_over[i])
            return;
    }
    g_string_append_printf(place, "%s%s", place->len > 0 ? SEPARATOR : "", trail->record->label);
    if (name)
        g_string_append_printf(place, " “%s”", name);
    else if (trail->record == &ex_scene_record)
        g_string_append_printf(place, " %u", trail->index + 1);
}

typedef struct {
    const char *cast;
    int64_t character;
    const char *group;
    bool is_unknown; /* until it is played */
} Voice;

/* Returns what a translator would call the speaker. */
static const char *identify(const Walk *walk, const Trail *trail, Voice voice, ExText *text)
{
    const ExMission *mission = find_holder(trail, &ex_mission_record);
    const ExPlacement *placement = mission && voice.character > 0 && voice.character <= EX_MAX_PLACEMENT_ID
                                       ? ex_mission_find_placement(mission, (int32_t)voice.character)
                                       : NULL;
    const char *cast = voice.cast || !placement ? voice.cast : placement->cast;
    const ExCastMember *member =
        ex_campaign_find(walk->gathering->campaign, &ex_cast_member_record, cast, NULL);

    text->speaker = (char *)ex_translation_identify_speaker(cast, placement ? placement->name : NULL,
                                                            placement ? placement->type : NULL);
    if (member && member->name)
        return member->name;
    if (text->speaker || voice.group)
        return text->speaker ? text->speaker : voice.group;
    return voice.is_unknown || voice.character != 0 ? "a character" : "the narrator";
}

static bool is_speaking_step(const ExBlock *step)
{
    return step && (g_strcmp0(step->name, "say") == 0 || g_strcmp0(step->name, "ask") == 0);
}

static bool is_of_camera(const Trail *trail)
{
    const ExMission *mission = find_holder(trail, &ex_mission_record);
    const ExRoutine *routine = find_holder(trail, &ex_routine_record);

    return mission && routine && g_strcmp0(mission->camera, routine->id) == 0;
}

/* Says who speaks it and in which box, if anyone does. Returns the hint for that. */
static char *describe_speech(const Walk *walk, const Trail *trail, ExText *text)
{
    const ExSceneClip *clip = trail->record == &ex_scene_clip_record ? trail->data : NULL;
    const ExBlock *step = trail->outer && trail->outer->record == &ex_step_record ? trail->outer->data : NULL;
    const ExOperand *speaker = step ? ex_operands_find(step->with, "speaker") : NULL;
    const bool is_caption = clip && clip->kind == EX_CLIP_STILL;
    const bool is_of_routine = trail->record == &ex_routine_point_record;
    Voice voice = {.is_unknown = is_of_routine && !is_of_camera(trail)};

    text->box = trail->record == &ex_answer_record ? EX_BOX_ANSWER
                : is_caption                       ? EX_BOX_CAPTION
                                                   : EX_BOX_SPEECH;
    text->is_boxed = clip || is_of_routine || text->box == EX_BOX_ANSWER || is_speaking_step(step);
    if (!text->is_boxed || text->box != EX_BOX_SPEECH)
        return is_caption ? g_strdup("The caption of a picture") : NULL;
    if (clip)
        voice = (Voice){clip->cast, clip->character, clip->group};
    else if (speaker)
        voice = (Voice){speaker->cast, speaker->character, speaker->group,
                        speaker->the || speaker->variable || speaker->ask};

    GString *hint = g_string_new(NULL);
    g_string_append_printf(hint, "Spoken by %s", identify(walk, trail, voice, text));
    if (clip && clip->mood)
        g_string_append_printf(hint, ", %s", clip->mood);
    if (clip && clip->direction)
        g_string_append_printf(hint, " (%s)", clip->direction);
    if (clip && clip->voice)
        g_string_append_printf(hint, "; recorded in %s", clip->voice);
    return g_string_free(hint, FALSE);
}

static void add_text(const Walk *walk, const Trail *trail, const ExField *field)
{
    g_autoptr(GString) inner = g_string_new(NULL);
    g_autoptr(GString) place = g_string_new(NULL);
    ExText text = {(char *)ex_translation_get_context(trail->record),
                   EX_SLOT(char *const, field, trail->data), .path = walk->file->path,
                   .line = ((const ExNode *)trail->data)->line};
    g_autofree char *speech = describe_speech(walk, trail, &text);

    append_address(inner, trail);
    append_place(place, trail, field);
    if (!g_str_equal(field->key, "text"))
        g_string_append_printf(place, SEPARATOR "%s", field->label);

    g_autofree char *address = ex_address_of_file(walk->file, inner->str);
    g_autofree char *hint = speech ? g_strjoin("\n", speech, place->str, NULL) : g_strdup(place->str);
    text.address = address;
    text.hint = hint;
    ex_gathering_add(walk->gathering, &text);
}

static void walk_record(const Walk *walk, const Trail *trail);

/* Other files come where the story reaches them. */
static void walk_field(const Walk *walk, const Trail *trail, const ExField *field)
{
    const ExCampaign *campaign = walk->gathering->campaign;
    const bool is_text =
        field->kind == &ex_kind_text || field->kind == &ex_kind_id || field->kind == &ex_kind_path;
    const char *text = is_text ? EX_SLOT(char *const, field, trail->data) : NULL;
    const GPtrArray *list =
        field->kind == &ex_kind_list ? EX_SLOT(GPtrArray *const, field, trail->data) : NULL;

    if (text && *text && field->translatable)
        add_text(walk, trail, field);
    else if (text && field->medium == EX_MEDIUM_SCRIPT)
        ex_gather_script(walk->gathering, ex_campaign_find_path(campaign, text));
    else if (text && (field->to == &ex_map_record ||
                      (field->to == &ex_mission_record && trail->record == &ex_scene_clip_record)))
        ex_gather_fields(walk->gathering, ex_campaign_find_file(campaign, field->to, text));
    else if (field->kind == &ex_kind_record)
        walk_record(walk, &(Trail){trail, field, 0, field->to, &EX_SLOT(const char, field, trail->data)});
    for (guint i = 0; list && i < list->len; i++)
        walk_record(walk, &(Trail){trail, field, i, field->to, list->pdata[i]});
}

static void walk_cutscenes(const Walk *walk, const Trail *trail, const ExField *field, bool is_opening)
{
    const ExMission *mission = trail->data;

    for (guint i = 0; i < mission->cutscenes->len; i++) {
        const ExCutscene *cutscene = g_ptr_array_index(mission->cutscenes, i);

        if ((g_strcmp0(cutscene->id, mission->plays) == 0) == is_opening)
            walk_record(walk, &(Trail){trail, field, i, field->to, cutscene});
    }
}

static void walk_mission(const Walk *walk, const Trail *trail)
{
    static const char *const story[] = {"title",    "briefing",   "plays",    "script",
                                        "phases",   "objectives", "counters", "triggers",
                                        "handlers", "cutscenes",  "routines", NULL};
    const ExRecord *record = trail->record;
    const ExField *cutscenes = ex_record_find_field(record, "cutscenes", NULL);

    for (const char *const *key = story; *key; key++) {
        const ExField *field = ex_record_find_field(record, *key, NULL);

        if (field == cutscenes || field->names == &ex_cutscene_record)
            walk_cutscenes(walk, trail, cutscenes, field != cutscenes);
        else
            walk_field(walk, trail, field);
    }
    for (size_t i = 0; i < record->n_fields; i++) {
        if (!g_strv_contains(story, record->fields[i].key))
            walk_field(walk, trail, &record->fields[i]);
    }
}

static void walk_record(const Walk *walk, const Trail *trail)
{
    if (trail->record == &ex_mission_record) {
        walk_mission(walk, trail);
        return;
    }
    for (size_t i = 0; i < trail->record->n_fields; i++)
        walk_field(walk, trail, &trail->record->fields[i]);
}

void ex_gather_fields(const ExGathering *gathering, const ExFile *file)
{
    if (file && file->data && g_hash_table_add(gathering->visited, (gpointer)file))
        walk_record(&(Walk){gathering, file}, &(Trail){.record = file->record, .data = file->data});
}
