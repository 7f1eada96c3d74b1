#include "content/clip.h"

#include "base/limits.h"
#include "schema/format.h"

#include <string.h>

static const ExField clip_fields[] = {
    EX_TEXT(ExClip, name, N_("Name")),
    EX_TEXT(ExClip, source, N_("Source"), .hidden = true,
            .help =
                N_("The campaign and the chapter that it is from. Links to what it lacks hold only there.")),
    EX_BOOL(ExClip, ground, N_("Has ground"), .help = N_("With its variations and tints.")),
    EX_BOOL(ExClip, elevation, N_("Has elevation")),
    EX_BOOL(ExClip, features, N_("Has features")),
    EX_STRUCT(ExClip, clipped_map, N_("Map"), .to = &ex_map_record, .required = true, .hidden = true,
              .help = N_("The tiles whose region is 0 are part of the stamp.")),
    EX_STRUCT(ExClip, clipped_mission, N_("Mission"), .to = &ex_mission_contents_record, .hidden = true),
};

const ExRecord ex_clip_record = EX_RECORD(ExClip, "stamp", clip_fields, N_("Stamp"),
                                          .help = N_("A file in stamps/. Only the editor uses it."));

void ex_clip_free(ExClip *clip)
{
    ex_record_free(&ex_clip_record, clip);
}

char *ex_clip_to_text(const ExClip *clip)
{
    g_autoptr(GBytes) bytes = ex_format_write(&ex_clip_record, clip);

    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

ExClip *ex_clip_from_text(const char *text, GError **error)
{
    const size_t length = strlen(text);

    if (length > (size_t)EX_MAX_FILE_MIB * EX_MIB || !strstr(text, "\"clipped_map\""))
        return ex_fail_null(error, EX_ERROR_UNSUPPORTED, _("this is nothing that was copied from a map"));

    g_autoptr(GBytes) bytes = g_bytes_new_static(text, length);
    g_autoptr(ExProblems) problems = ex_problems_new();
    ExClip *clip = ex_format_read(&ex_clip_record, bytes, _("Clipboard"), problems);
    if (!clip)
        ex_problem_to_error(ex_problems_find_error(problems, NULL), error);
    return clip;
}
