#include "session/recording.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/json.h"
#include "base/text.h"
#include "schema/format.h"
#include "session/save-parts.h"
#include "session/sealed-file.h"

#include <string.h>

enum {
    CHARACTERS_A_DIGEST = 2048, /* stored recordings depend on it */
    MOST_KEYFRAMES = 64
};

static const ExField keyframe_fields[] = {
    EX_STRUCT(ExKeyframe, world, N_("World"), .to = &ex_world_record, .required = true),
    EX_STRUCT(ExKeyframe, outlook, N_("The player’s view"), .to = &ex_outlook_record),
};

const ExRecord ex_keyframe_record = EX_RECORD(ExKeyframe, "keyframe", keyframe_fields, N_("Keyframe"));

typedef struct {
    uint16_t hash;
} Digest;

static const ExField digest_fields[] = {
    EX_INT(Digest, hash, N_("Hash")),
};

static const ExRecord digest_record = EX_RECORD(Digest, "digest", digest_fields, N_("Hash"), .plain = true);

static const ExField recording_fields[] = {
    EX_ID(ExRecording, campaign, N_("Campaign"), .required = true),
    EX_TEXT(ExRecording, version, N_("Version"), .help = N_("Of the campaign, as it was.")),
    EX_TEXT(ExRecording, content, N_("Content hash"), .required = true,
            .help = N_("Of the campaign’s files, as they were.")),
    EX_INT(ExRecording, rules, N_("Rules version"), .required = true),
    EX_TEXT(ExRecording, note, N_("The player’s note")),
    EX_TEXT(ExRecording, language, N_("Language")),
    EX_TEXT(ExRecording, failure, N_("Error"),
            .help = N_("Of the script that stopped the game, if one did.")),
    EX_STRUCT(ExRecording, origin, N_("Start"), .to = &ex_origin_record, .required = true),
    EX_BOOL(ExRecording, resumes, N_("From a saved game"), .help = N_("It begins with its first keyframe.")),
    EX_INT(ExRecording, start, N_("First tick"), .min = 0, .max = EX_LAST_TICK),
    EX_INT(ExRecording, end, N_("Last tick"), .min = 0, .max = EX_LAST_TICK),
    EX_LIST(ExRecording, parts, N_("Parts of the campaign"), .to = &ex_save_part_record),
    EX_LIST(ExRecording, orders, N_("Orders"), .to = &ex_order_record),
    EX_BLOCK(ExRecording, digests, N_("Hashes"), .to = &digest_record, .max = EX_MOST_RECORDED_TICKS,
             .required = true, .help = N_("Of what shows in the world, at each tick.")),
    EX_LIST(ExRecording, keyframes, N_("Keyframes"), .to = &ex_keyframe_record, .max = MOST_KEYFRAMES,
            .required = true, .help = N_("The game as the player had it. The last is its end.")),
    EX_SEAL(ExRecording),
};

/* Any other event would come without the character or the text that its listeners rely on. */
static bool check_event(const ExOrder *order, GError **error)
{
    return !order->is_event || g_strcmp0(order->name, ex_saving_event.name) == 0 ||
           g_strcmp0(order->name, ex_loaded_event.name) == 0 ||
           ex_fail(error, EX_ERROR_INVALID, _("the event “%s” cannot be an order"), order->name);
}

static bool check_arguments(const ExOrder *order, GError **error)
{
    if (!order->arguments || order->arguments->kind == EX_VALUE_LIST)
        return true;

    g_autofree char *found = ex_value_describe(order->arguments);
    return ex_fail(error, EX_ERROR_INVALID, _("expected %s, but found %s"), _("a list"), found);
}

static bool check_orders(const ExRecording *recording, GError **error)
{
    uint32_t tick = recording->start;

    for (guint i = 0; i < recording->orders->len; i++) {
        const ExOrder *order = g_ptr_array_index(recording->orders, i);

        if (order->tick < tick || order->tick > recording->end)
            return ex_fail(error, EX_ERROR_INVALID, _("the order at tick %u is out of its turn"),
                           order->tick);
        if (!check_event(order, error) || !check_arguments(order, error))
            return false;
        tick = order->tick;
    }
    return true;
}

static bool has_keyframes_in_order(const ExRecording *recording)
{
    const guint count = recording->keyframes->len;
    uint32_t tick = recording->start;

    for (guint i = 0; i < count; i++) {
        if (ex_recording_get_keyframe(recording, i)->world.tick < tick)
            return false;
        tick = ex_recording_get_keyframe(recording, i)->world.tick;
    }
    if (recording->resumes &&
        (count < 2 || ex_recording_get_keyframe(recording, 0)->world.tick != recording->start))
        return false;
    return count > 0 && tick == recording->end;
}

static bool check(const void *data, GError **error)
{
    const ExRecording *recording = data;

    if (!has_keyframes_in_order(recording) ||
        recording->digests->len != recording->end - recording->start + 1)
        return ex_fail(error, EX_ERROR_INVALID,
                       _("the hashes and keyframes do not cover the ticks from %u to %u"), recording->start,
                       recording->end);
    return check_orders(recording, error);
}

static void return_keyframes(void *data)
{
    ExRecording *recording = data;

    if (!recording->shared)
        return;
    g_ptr_array_remove_range(recording->keyframes, 0, recording->shared->len);
    g_ptr_array_unref(recording->shared);
}

const ExRecord ex_recording_record =
    EX_RECORD(ExRecording, "recording", recording_fields, N_("Recording"), .check = check,
              .derived = offsetof(ExRecording, is_altered), .clear_derived = return_keyframes);

void ex_recording_free(ExRecording *recording)
{
    ex_record_free(&ex_recording_record, recording);
}

bool ex_recording_store(const ExRecording *recording, const char *path, GError **error)
{
    ExRecording unsealed = *recording;

    unsealed.checksum = NULL;
    return ex_sealed_file_write(&ex_recording_record, &unsealed, path, error);
}

/* A cut may fall within a letter, so this looks at bytes. */
static bool begins_as_written(const char *bytes, size_t length)
{
    static const char opening[] = "{\n  \"format\"";

    return length == 0 || memcmp(bytes, opening, MIN(length, strlen(opening))) == 0;
}

static const char *diagnose_syntax(GBytes *bytes, const char *text)
{
    size_t length = 0;
    const char *data = g_bytes_get_data(bytes, &length);

    if (!begins_as_written(data, length))
        return text && strstr(text, "\"format\"") ? NULL : _("this is not a recording");
    return length > 0 && ex_sealed_file_has_end(data, length)
               ? NULL
               : _("the file ends too soon; ask for it to be sent again");
}

/* What is the matter with a file that cannot be read, if that says more than the reader's first complaint. */
static const char *diagnose(GBytes *bytes)
{
    guint line = 0;
    g_autofree char *text = ex_text_decode(bytes, &line, NULL);
    g_autoptr(ExValue) value = text ? ex_json_parse(text, &line, NULL) : NULL;

    if (!value)
        return diagnose_syntax(bytes, text);
    if (ex_value_get(value, "keyframes") || ex_value_get(value, "digests"))
        return NULL;
    if (ex_value_get(value, "world"))
        return _("this is a saved game, not a recording");
    if (ex_value_get(value, "chapter"))
        return _("this is a playthrough, not a recording");
    return _("this is not a recording");
}

ExRecording *ex_recording_open(const char *path, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    g_autoptr(GBytes) bytes = ex_file_read(path, error);

    if (!bytes) {
        g_prefix_error(error, "%s: ", name);
        return NULL;
    }

    ExRecording *recording = ex_format_parse(&ex_recording_record, bytes, name, error);
    const char *diagnosis = recording ? NULL : diagnose(bytes);
    if (diagnosis) {
        g_clear_error(error);
        return ex_fail_null(error, EX_ERROR_INVALID, "%s: %s", name, diagnosis);
    }
    if (recording)
        recording->is_altered = recording->checksum && !ex_sealed_file_is_intact(bytes);
    return recording;
}

bool ex_recording_check_campaign(const ExRecording *recording, const ExCampaign *campaign, GError **error)
{
    return g_str_equal(recording->campaign, campaign->manifest->id) ||
           ex_fail(error, EX_ERROR_INVALID, _("this recording belongs to the campaign “%s”, not to “%s”"),
                   recording->campaign, campaign->manifest->id);
}

uint16_t ex_recording_digest(const ExWorld *world)
{
    const guint count = world->place->characters->len;
    const guint n_parts = MAX((count + CHARACTERS_A_DIGEST - 1) / CHARACTERS_A_DIGEST, 1);
    const guint first = world->tick % n_parts * CHARACTERS_A_DIGEST;
    uint64_t sum = 0;

    /* A sum, because the order of the slots does not show. */
    for (guint slot = first; slot < MIN(first + CHARACTERS_A_DIGEST, count); slot++) {
        const ExCharacter *character = ex_place_get_character(world->place, slot);
        const uint64_t state = (uint64_t)(uint16_t)character->x << 32 |
                               (uint64_t)(uint16_t)character->y << 16 | (uint16_t)character->health;

        sum += ex_hash_mix((uint64_t)character->id * UINT64_C(0x9e3779b97f4a7c15), state);
    }

    const uint64_t figures[] = {world->tick, count, world->n_lines, world->outcome,
                                world->calls.failure != NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(figures); i++)
        sum = ex_hash_mix(sum, figures[i]);
    return (uint16_t)sum;
}
