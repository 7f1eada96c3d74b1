#include "check/sounds.h"

#include "audio/decoder.h"

typedef struct {
    const ExCampaign *campaign;
    const ExFile *file;
    ExProblems *problems;
} Checker;

static void check_file(const Checker *checker, guint line, const char *path, int longest_seconds)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(ExDecoder) decoder = ex_decoder_open(checker->campaign, path, longest_seconds, false, &error);

    if (!decoder)
        ex_problems_add(checker->problems, EX_SEVERITY_ERROR, checker->file->path, line, "%s",
                        error->message);
}

static void check_types(const Checker *checker, const ExTypeFile *types)
{
    for (guint i = 0; i < types->sounds->len; i++) {
        const ExSound *sound = g_ptr_array_index(types->sounds, i);

        for (guint variant = 0; variant < ex_sound_count_files(sound); variant++)
            check_file(checker, sound->node.line, ex_sound_get_file(sound, variant),
                       EX_LONGEST_EFFECT_SECONDS);
    }
    for (guint i = 0; i < types->music->len; i++) {
        const ExMusic *music = g_ptr_array_index(types->music, i);

        check_file(checker, music->node.line, music->file, EX_LONGEST_MUSIC_SECONDS);
    }
}

static void check_mission(const Checker *checker, const ExMission *mission)
{
    const ExMap *map = ex_campaign_find(checker->campaign, &ex_map_record, mission->map, NULL);

    for (guint i = 0; i < mission->sounds->len; i++) {
        const ExPlacedSound *placed = g_ptr_array_index(mission->sounds, i);
        g_autoptr(GError) error = NULL;

        if (!ex_placed_sound_check_tile(placed, map, &error))
            ex_problems_add(checker->problems, EX_SEVERITY_ERROR, checker->file->path, placed->node.line,
                            _("the sound “%s”: %s"), placed->sound, error->message);
    }
}

void ex_check_sounds(const ExCampaign *campaign, const ExFile *file, ExProblems *problems)
{
    const Checker checker = {campaign, file, problems};

    if (file->record == &ex_type_file_record)
        check_types(&checker, file->data);
    else if (file->record == &ex_mission_record)
        check_mission(&checker, file->data);
}
