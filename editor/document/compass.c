#include "document/compass.h"

#include "base/error.h"
#include "base/geometry.h"

const char *ex_facing_get_label(int facing)
{
    static const char *const compass[EX_FACINGS] = {
        N_("North"), N_("North-north-east"), N_("North-east"), N_("East-north-east"),
        N_("East"),  N_("East-south-east"),  N_("South-east"), N_("South-south-east"),
        N_("South"), N_("South-south-west"), N_("South-west"), N_("West-south-west"),
        N_("West"),  N_("West-north-west"),  N_("North-west"), N_("North-north-west"),
    };

    return _(compass[facing]);
}
