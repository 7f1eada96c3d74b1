#include "content/sound.h"

static const ExField sound_fields[] = {
    EX_KEY(ExSound),
    EX_NAME(ExSound),
    EX_PATH(ExSound, file, N_("File"), .required = true),
};

const ExRecord ex_sound_record = EX_RECORD(ExSound, "sound", sound_fields, N_("Sound"));
