#include "content/front.h"

#include "content/mission.h"

static const ExField theme_fields[] = {
    EX_COLOR(ExTheme, panel, N_("Panels"), .fallback = 0x3a2014),
    EX_COLOR(ExTheme, text, N_("Text"), .fallback = 0xfbf1dc),
    EX_COLOR(ExTheme, accent, N_("Accent"), .fallback = 0xc9a24e,
             .help = N_("For borders, headings and the main button.")),
    EX_COLOR(ExTheme, speech, N_("Speech panel"), .fallback = 0x6e1a12),
    EX_TEXT(ExTheme, font, N_("Font"), .unset_label = N_("Default"),
            .help = N_("A family. A player who lacks it sees the system’s.")),
    EX_TEXT(ExTheme, heading_font, N_("Font of headings"), .fallback_text = "serif",
            .unset_label = N_("Default")),
};

const ExRecord ex_theme_record = EX_RECORD(ExTheme, "theme", theme_fields, N_("Theme"));

static const ExField article_fields[] = {
    EX_TEXT(ExArticle, title, N_("Title"), .translatable = true),
    EX_TEXT(ExArticle, text, N_("Text"), .translatable = true),
};

const ExRecord ex_article_record = EX_RECORD(ExArticle, "article", article_fields, N_("Page"));

static const ExField front_fields[] = {
    EX_TEXT(ExFront, description, N_("Description"), .translatable = true,
            .help = N_("For the player’s list of campaigns, and for the web page.")),
    EX_PATH(ExFront, title_picture, N_("Title picture"), .medium = EX_MEDIUM_PICTURE),
    EX_PATH(ExFront, journey_map, N_("Journey map"), .medium = EX_MEDIUM_PICTURE),
    EX_REF(ExFront, music, N_("Music of the menus"), .to = &ex_music_record),
    EX_STRUCT(ExFront, theme, N_("Theme"), .to = &ex_theme_record),
    EX_LIST(ExFront, information, N_("Information"), .to = &ex_article_record),
    EX_LIST(ExFront, credits, N_("Credits and sources"), .to = &ex_article_record),
};

const ExRecord ex_front_record = EX_RECORD(ExFront, "front", front_fields, N_("Menus"));

#define PIN_COORDINATE \
    .min = 0, .max = EX_PIN_PARTS, .optional = true, .help = N_("In thousandths of the journey map.")

static const ExField station_fields[] = {
    EX_INT(ExStation, x, N_("X"), PIN_COORDINATE),
    EX_INT(ExStation, y, N_("Y"), PIN_COORDINATE),
    EX_TEXT(ExStation, remark, N_("Remark"), .translatable = true,
            .help = N_("The debriefing shows it once the chapter is won.")),
    EX_REF(ExStation, camp, N_("Camp"), .to = &ex_mission_record,
           .help =
               N_("A mission that goes on by itself after this chapter, until the player starts the next.")),
    EX_BOOL(ExStation, bonus, N_("Bonus chapter"),
            .help = N_("The journey ends before it, with the credits. The main menu then offers it.")),
};

const ExRecord ex_station_record = EX_RECORD(ExStation, "station", station_fields, N_("Station"),
                                             .help = N_("A chapter’s place in the journey."));
