#include "content/manifest.h"

#include "content/variable.h"

static const ExField library_use_fields[] = {
    EX_KEY(ExLibraryUse),
    EX_INT(ExLibraryUse, version, N_("Version"), .min = 1, .max = 9999, .fallback = 1, .required = true),
};

const ExRecord ex_library_use_record =
    EX_RECORD(ExLibraryUse, "library", library_use_fields, N_("Library"),
              .help = N_("A version of a stock library of types and art."));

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
    EX_LIST(ExManifest, variables, N_("Variables"), .to = &ex_variable_record, .hidden = true,
            .help = N_("They keep their values from one chapter to the next.")),
    EX_STRUCT(ExManifest, rules, N_("Rules"), .to = &ex_rules_record),
    EX_STRUCT(ExManifest, front, N_("Menus"), .to = &ex_front_record, .hidden = true),
};

ExRecord ex_manifest_record = EX_RECORD(ExManifest, "campaign", manifest_fields, N_("Campaign"),
                                        .help = N_("The file campaign.json."), EX_WITH_ROOM(ExManifest));
