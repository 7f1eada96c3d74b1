#include "content/manifest.h"

#include "content/mission.h"

static const ExField library_use_fields[] = {
    EX_KEY(ExLibraryUse),
    EX_INT(ExLibraryUse, version, N_("Version"), .min = 1, .max = 9999, .fallback = 1, .required = true),
};

const ExRecord ex_library_use_record =
    EX_RECORD(ExLibraryUse, "library", library_use_fields, N_("Library"),
              .help = N_("A version of a stock library of types and art."));

static const ExField rules_fields[] = {
    EX_INT(ExRules, uphill_delay, N_("Uphill delay"), .min = 0, .max = 100, .fallback = 12,
           .unit = EX_UNIT_PERCENT, .help = N_("How much longer a step takes for each unit that it climbs.")),
    EX_INT(ExRules, downhill_gain, N_("Downhill gain"), .min = 0, .max = 25, .fallback = 3,
           .unit = EX_UNIT_PERCENT,
           .help = N_("How much sooner a step ends for each unit that it descends, up to a quarter.")),
    EX_INT(ExRules, wading_delay, N_("Wading delay"), .min = 0, .max = 400, .fallback = 50,
           .unit = EX_UNIT_PERCENT, .help = N_("How much longer a step in the shallows takes.")),
    EX_INT(ExRules, swimming_delay, N_("Swimming delay"), .min = 0, .max = 400, .fallback = 100,
           .unit = EX_UNIT_PERCENT, .help = N_("How much longer a swimmer’s step in deep water takes.")),
    EX_INT(ExRules, ledge_delay, N_("Ledge delay"), .min = 0, .max = 400, .fallback = 300,
           .unit = EX_UNIT_PERCENT,
           .help = N_("How much longer a step takes onto a tile with one cliff above it and another below.")),
    EX_INT(ExRules, preference, N_("Preference"), .min = 0, .max = 400, .fallback = 100,
           .unit = EX_UNIT_PERCENT,
           .help = N_("How much further people will go to keep within preferred regions.")),
    EX_INT(ExRules, straying, N_("Straying"), .min = 0, .max = 100, .fallback = 20, .unit = EX_UNIT_PERCENT,
           .help = N_("By how much, at most, someone with no experience misjudges a stretch of the way.")),
    EX_INT(ExRules, cliff_step, N_("Cliff step"), .min = 1, .max = 255, .fallback = 4,
           .help = N_("A greater difference in elevation between two tiles is drawn as a cliff.")),
    EX_INT(ExRules, speech_ms, N_("Reading time"), .min = 1, .max = 1000, .fallback = 55,
           .unit = EX_UNIT_MILLISECONDS,
           .help = N_("How long each letter keeps a line of speech on the screen.")),
};

static const ExRecord rules_record = EX_RECORD(ExRules, "rules", rules_fields, N_("Rules"),
                                               .help = N_("The numbers that the rules of the game use."));

static const ExField manifest_fields[] = {
    EX_KEY(ExManifest),
    EX_TEXT(ExManifest, title, N_("Title"), .translatable = true),
    EX_TEXT(ExManifest, version, N_("Version"), .fallback_text = "1"),
    EX_TEXT(ExManifest, author, N_("Author")),
    EX_TEXT(ExManifest, licence, N_("Licence")),
    EX_TEXT(ExManifest, language, N_("Language"), .fallback_text = "en",
            .help = N_("The language that its text is written in.")),
    EX_IDS(ExManifest, chapters, N_("Chapters"), .to = &ex_mission_record, .hidden = true,
           .help = N_("In the order of play.")),
    EX_LIST(ExManifest, libraries, N_("Libraries"), .to = &ex_library_use_record, .read_only = true,
            .hidden = true),
    EX_IDS(ExManifest, plugins, N_("Plugins"), .hidden = true),
    EX_STRUCT(ExManifest, rules, N_("Rules"), .to = &rules_record),
};

const ExRecord ex_manifest_record =
    EX_RECORD(ExManifest, "campaign", manifest_fields, N_("Campaign"), .help = N_("The file campaign.json."));
