#include "content/region.h"

const ExChoice ex_access_choices[] = {
    /* Translators: adjectives, of a region. */
    {"open", N_("Open")},
    {"preferred", N_("Preferred")},
    {"closed", N_("Closed")},
    {0}};

#define NUMBER_KEY .min = 0, .max = EX_REGIONS - 1, .is_key = true, .required = true, .read_only = true

static const ExField override_fields[] = {
    EX_INT(ExOverride, to, N_("To region"), NUMBER_KEY, .names = &ex_region_record),
    EX_POINT(ExOverride, via, N_("Via"), .position = EX_POSITION_WHOLE, .unit = EX_UNIT_TILES,
             .required = true,
             .help = N_("They head for this tile until they reach it or enter another region.")),
};

const ExRecord ex_override_record =
    /* Translators: a way that the designer sets, in place of the one that is found. */
    EX_RECORD(ExOverride, "override", override_fields, N_("Override"),
              .help = N_("Steers everyone in a region who is bound for one other region."));

static const ExField region_fields[] = {
    EX_INT(ExRegion, id, N_("Number"), NUMBER_KEY),
    EX_TEXT(ExRegion, name, N_("Name"), .translatable = true),
    EX_TEXT(ExRegion, group, N_("Group"), .help = N_("Regions with the same group are counted together.")),
    EX_ENUM(ExRegion, access, N_("Access"), .choices = ex_access_choices,
            .help = N_("Routes keep to preferred regions where they can. Nobody crosses the border of a "
                       "closed one.")),
    EX_LIST(ExRegion, overrides, N_("Overrides"), .to = &ex_override_record, .hidden = true),
};

const ExRecord ex_region_record = EX_RECORD(ExRegion, "region", region_fields, N_("Region"),
                                            .help = N_("The tiles of a map that hold its number."));

const ExOverride *ex_region_find_override(const ExRegion *region, int to)
{
    for (guint i = 0; region && i < region->overrides->len; i++) {
        const ExOverride *override = g_ptr_array_index(region->overrides, i);

        if (override->to == to)
            return override;
    }
    return NULL;
}
