#include "content/animation.h"

enum {
    FARTHEST_OFFSET = 1024
};

static const ExChoice strata[] = {
    {"under", N_("Under characters")},
    {"among", N_("Among characters")},
    {"over", N_("Over characters")},
    {0},
};

static const ExField animation_fields[] = {
    EX_ID(ExAnimation, id, N_("Id"), .help = N_("What scripts call it. Several may share one.")),
    EX_REF(ExAnimation, sprite, N_("Sprite"), .to = &ex_sprite_record,
           .help = N_("Leave empty for a light alone.")),
    EX_POINT(ExAnimation, at, N_("Tile"), .position = EX_POSITION_WHOLE, .required = true),
    EX_POINT(ExAnimation, offset, N_("Offset"), .min = -FARTHEST_OFFSET, .max = FARTHEST_OFFSET,
             .unit = EX_UNIT_PIXELS, .help = N_("From the centre of the tile.")),
    EX_ENUM(ExAnimation, layer, N_("Layer"), .choices = strata, .fallback = EX_STRATUM_AMONG),
    EX_BOOL(ExAnimation, once, N_("Once"), .help = N_("It goes after its last frame, instead of looping.")),
    EX_INT(ExAnimation, light, N_("Light"), .min = 0, .max = EX_WIDEST_LIGHT, .unit = EX_UNIT_TILES,
           .help = N_("How far it shines at night and in darkness.")),
    EX_COLOR(ExAnimation, light_color, N_("Light colour"), .fallback = 0xffd596),
    EX_ONLY_ON_FIELD(ExAnimation),
};

const ExRecord ex_animation_record =
    EX_RECORD(ExAnimation, "animation", animation_fields, N_("Animation"),
              .help = N_("A moving picture or a light on the map, which is in nobody’s way."));
