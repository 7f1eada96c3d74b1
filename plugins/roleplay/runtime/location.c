#include "roleplay/runtime/location.h"

#include "content/block.h"
#include "content/cast.h"

enum {
    FARTHEST = 8192, /* pixels, as for the side of a picture */
    MOST_IN_A_LIST = 256,
    MOST_PAGES = 1024
};

#define NEEDS_FIELD(Type) EX_STRUCT(Type, needs, N_("Requires"), .to = &ex_roleplay_gate_record)
#define THEN_FIELD(Type) EX_STRUCT(Type, then, N_("Then"), .to = &ex_roleplay_outcome_record)
#define THEME_FIELD(Type) \
    EX_REF(Type, theme, N_("Theme"), .to = &ex_roleplay_theme_record, .unset_label = N_("Default"))
#define PICTURE_FIELD(Type, member, ...) EX_PATH(Type, member, __VA_ARGS__, .medium = EX_MEDIUM_PICTURE)

static const ExField condition_fields[] = {
    EX_KEY(ExRoleplayCondition),
    EX_TEXT(ExRoleplayCondition, name, N_("Name"), .help = N_("Players never see it.")),
    EX_BOOL(ExRoleplayCondition, at_start, N_("Set at the start")),
};

const ExRecord ex_roleplay_condition_record =
    EX_RECORD(ExRoleplayCondition, "adventure_condition", condition_fields, N_("Adventure condition"),
              .help = N_("A fact that is either set or not. It lasts from chapter to chapter."));

static const ExField gate_fields[] = {
    EX_IDS(ExRoleplayGate, conditions, N_("Conditions"), .to = &ex_roleplay_condition_record,
           .help = N_("All of these are set.")),
    EX_IDS(ExRoleplayGate, unless, N_("Unless"), .to = &ex_roleplay_condition_record,
           .help = N_("None of these is set.")),
    EX_LIST(ExRoleplayGate, items, N_("Items"), .to = &ex_amount_record, .help = N_("The store has these.")),
    EX_IDS(ExRoleplayGate, party, N_("Party"), .to = &ex_cast_member_record,
           .help = N_("All of these are in the party.")),
};

const ExRecord ex_roleplay_gate_record =
    EX_RECORD(ExRoleplayGate, "adventure_gate", gate_fields, N_("Requires"),
              .help = N_("What must be so for something in an adventure to be offered."));

static const ExChoice ending_choices[] = {
    {"nothing", N_("Nothing")},
    {"leave", N_("Go back to the map")},
    {"win", N_("Win the mission")},
    {"lose", N_("Lose the mission")},
    {0},
};

static const ExField outcome_fields[] = {
    EX_IDS(ExRoleplayOutcome, set, N_("Set conditions"), .to = &ex_roleplay_condition_record),
    EX_IDS(ExRoleplayOutcome, clear, N_("Clear conditions"), .to = &ex_roleplay_condition_record),
    EX_LIST(ExRoleplayOutcome, take, N_("Take items"), .to = &ex_amount_record),
    EX_LIST(ExRoleplayOutcome, give, N_("Give items"), .to = &ex_amount_record),
    EX_REF(ExRoleplayOutcome, joins, N_("Joins the party"), .to = &ex_cast_member_record),
    EX_REF(ExRoleplayOutcome, leaves, N_("Leaves the party"), .to = &ex_cast_member_record),
    EX_REF(ExRoleplayOutcome, sound, N_("Sound"), .to = &ex_sound_record),
    EX_REF(ExRoleplayOutcome, sequence, N_("Sequence"), .to = &ex_roleplay_sequence_record),
    EX_REF(ExRoleplayOutcome, dialog, N_("Dialog"), .to = &ex_roleplay_dialog_record),
    EX_REF(ExRoleplayOutcome, go, N_("Go to"), .to = &ex_roleplay_location_record,
           .help = N_("The dialog is shown there. To speak first, have the dialog do the going.")),
    EX_BOOL(ExRoleplayOutcome, shop, N_("Open the shop")),
    EX_ENUM(ExRoleplayOutcome, ends, N_("Finally"), .choices = ending_choices),
    EX_IDS(ExRoleplayOutcome, signals, N_("Signals"),
           .help = N_("Names of your own, each of which sets off the event “signalled”.")),
};

const ExRecord ex_roleplay_outcome_record =
    EX_RECORD(ExRoleplayOutcome, "adventure_outcome", outcome_fields, N_("Then"),
              .help = N_("What follows from a move in an adventure, in the order of these fields."));

static const ExField choice_fields[] = {
    EX_KEY(ExRoleplayChoice),
    EX_TEXT(ExRoleplayChoice, text, N_("Text"), .translatable = true),
    EX_BOOL(ExRoleplayChoice, once, N_("Only once")),
    NEEDS_FIELD(ExRoleplayChoice),
    THEN_FIELD(ExRoleplayChoice),
};

const ExRecord ex_roleplay_choice_record =
    EX_RECORD(ExRoleplayChoice, "adventure_choice", choice_fields, N_("Choice"),
              .help = N_("A line of a location’s menu, or a selection at the end of a dialog."));

static const ExChoice x_align_choices[] = {
    {"fixed", N_("Fixed")}, {"center", N_("Centre")}, {"left", N_("Left")}, {"right", N_("Right")}, {0},
};
static const ExChoice y_align_choices[] = {
    {"fixed", N_("Fixed")}, {"center", N_("Centre")}, {"top", N_("Top")}, {"bottom", N_("Bottom")}, {0},
};

#define OFFSET \
    .min = -FARTHEST, .max = FARTHEST, .unit = EX_UNIT_PIXELS, \
    .help = N_("Its corner if it is fixed, and otherwise how far it is from the centre or the edge.")
#define EXTENT \
    .min = 0, .max = FARTHEST, .unit = EX_UNIT_PIXELS, \
    .help = N_("Without a picture, it is a part of the background of this size.")

static const ExField object_fields[] = {
    EX_KEY(ExRoleplayObject),
    EX_NAME(ExRoleplayObject),
    PICTURE_FIELD(ExRoleplayObject, picture, N_("Picture"),
                  .help = N_("Without one, it shows the cast member’s portrait or the item.")),
    EX_REF(ExRoleplayObject, cast, N_("Cast member"), .to = &ex_cast_member_record),
    EX_REF(ExRoleplayObject, item, N_("Item"), .to = &ex_item_record),
    EX_ENUM(ExRoleplayObject, x_align, N_("Across"), .choices = x_align_choices),
    EX_ENUM(ExRoleplayObject, y_align, N_("Up and down"), .choices = y_align_choices),
    EX_INT(ExRoleplayObject, x, N_("X"), OFFSET),
    EX_INT(ExRoleplayObject, y, N_("Y"), OFFSET),
    EX_INT(ExRoleplayObject, width, N_("Width"), EXTENT),
    EX_INT(ExRoleplayObject, height, N_("Height"), EXTENT),
    EX_INT(ExRoleplayObject, scale, N_("Scale"), .min = 5, .max = 800, .fallback = 100,
           .unit = EX_UNIT_PERCENT),
    EX_BOOL(ExRoleplayObject, mirrored, N_("Mirrored")),
    EX_BOOL(ExRoleplayObject, visible, N_("Visible"), .fallback = true,
            .help = N_("A trigger can show or hide it later.")),
    EX_BOOL(ExRoleplayObject, once, N_("Only once"), .help = N_("It goes when it has been clicked.")),
    NEEDS_FIELD(ExRoleplayObject),
    THEN_FIELD(ExRoleplayObject),
};

const ExRecord ex_roleplay_object_record =
    EX_RECORD(ExRoleplayObject, "location_object", object_fields, N_("Object"),
              .help = N_("Someone or something in front of a location’s background."));

const ExChoice ex_roleplay_direction_choices[] = {
    {"north", N_("North")},
    {"north_east", N_("North-east")},
    {"east", N_("East")},
    {"south_east", N_("South-east")},
    {"south", N_("South")},
    {"south_west", N_("South-west")},
    {"west", N_("West")},
    {"north_west", N_("North-west")},
    {"up", N_("Up")},
    {"down", N_("Down")},
    {"in", N_("Inside")},
    {"out", N_("Outside")},
    {0},
};
G_STATIC_ASSERT(G_N_ELEMENTS(ex_roleplay_direction_choices) == EX_ROLEPLAY_N_DIRECTIONS + 1);

static const ExField exit_fields[] = {
    EX_KEY(ExRoleplayLocationExit),
    EX_ENUM(ExRoleplayLocationExit, direction, N_("Compass direction"),
            .choices = ex_roleplay_direction_choices),
    EX_REF(ExRoleplayLocationExit, to, N_("Leads to"), .to = &ex_roleplay_location_record,
           .unset_label = N_("The map")),
    EX_TEXT(ExRoleplayLocationExit, text, N_("Text"), .translatable = true,
            .help = N_("Without one, the menu has the name of the location.")),
    NEEDS_FIELD(ExRoleplayLocationExit),
    EX_REF(ExRoleplayLocationExit, refusal, N_("Refusal"), .to = &ex_roleplay_dialog_record,
           .help = N_("The dialog for when its needs are not met. Without one, the exit is then hidden.")),
    THEN_FIELD(ExRoleplayLocationExit),
};

const ExRecord ex_roleplay_location_exit_record =
    EX_RECORD(ExRoleplayLocationExit, "location_exit", exit_fields, N_("Exit of a location"));

#define AMOUNT .min = 0, .max = EX_MOST_ITEMS, .optional = true

static const ExField ware_fields[] = {
    EX_REF(ExRoleplayWare, item, N_("Item"), .to = &ex_item_record, .required = true),
    EX_INT(ExRoleplayWare, price, N_("Price"), AMOUNT, .help = N_("Without one, it is the item’s.")),
    EX_INT(ExRoleplayWare, pays, N_("Pays"), AMOUNT, .help = N_("What the shop gives for one.")),
    EX_INT(ExRoleplayWare, stock, N_("In stock"), AMOUNT, .unset_label = N_("No limit")),
    NEEDS_FIELD(ExRoleplayWare),
};

const ExRecord ex_roleplay_ware_record = EX_RECORD(ExRoleplayWare, "ware", ware_fields, N_("Ware"),
                                                   .help = N_("An item that a location sells or buys."));

static const ExField location_fields[] = {
    EX_KEY(ExRoleplayLocation),
    EX_NAME(ExRoleplayLocation),
    EX_TEXT(ExRoleplayLocation, description, N_("Description"), .translatable = true),
    PICTURE_FIELD(ExRoleplayLocation, background, N_("Background")),
    PICTURE_FIELD(ExRoleplayLocation, overlay, N_("Overlay"),
                  .help = N_("It is stretched over the background and the objects.")),
    EX_REF(ExRoleplayLocation, music, N_("Music"), .to = &ex_music_record,
           .help = N_("Without any, what is playing goes on.")),
    THEME_FIELD(ExRoleplayLocation),
    EX_LIST(ExRoleplayLocation, objects, N_("Objects"), .to = &ex_roleplay_object_record,
            .max = MOST_IN_A_LIST, .help = N_("From the back to the front.")),
    EX_LIST(ExRoleplayLocation, exits, N_("Exits"), .to = &ex_roleplay_location_exit_record,
            .max = MOST_IN_A_LIST),
    EX_LIST(ExRoleplayLocation, choices, N_("Choices"), .to = &ex_roleplay_choice_record,
            .max = MOST_IN_A_LIST),
    EX_LIST(ExRoleplayLocation, wares, N_("Wares"), .to = &ex_roleplay_ware_record, .max = MOST_IN_A_LIST),
    EX_REF(ExRoleplayLocation, currency, N_("Currency"), .to = &ex_item_record, .unset_label = N_("Default")),
    EX_INT(ExRoleplayLocation, buys_at, N_("Buys at"), .min = 0, .max = 100, .unit = EX_UNIT_PERCENT,
           .help = N_("It buys any item that has a price for this share of it. At 0, it buys only the wares "
                      "that say what it pays.")),
    EX_STRUCT(ExRoleplayLocation, first_visit, N_("On the first visit"), .to = &ex_roleplay_outcome_record),
    EX_STRUCT(ExRoleplayLocation, each_visit, N_("On each visit"), .to = &ex_roleplay_outcome_record),
    EX_INT(ExRoleplayLocation, graph_x, N_("X in the graph"), .optional = true, .hidden = true),
    EX_INT(ExRoleplayLocation, graph_y, N_("Y in the graph"), .optional = true, .hidden = true),
};

const ExRecord ex_roleplay_location_record =
    EX_RECORD(ExRoleplayLocation, "location", location_fields, N_("Location"),
              .help = N_("A place in an adventure, or a shop: a picture with a menu."));

static const ExField page_fields[] = {
    EX_REF(ExRoleplayPage, speaker, N_("Speaker"), .to = &ex_cast_member_record,
           .unset_label = N_("Narrator")),
    EX_ID(ExRoleplayPage, mood, N_("Mood"), .help = N_("Picks one of the speaker’s portraits.")),
    EX_TEXT(ExRoleplayPage, text, N_("Text"), .translatable = true),
};

const ExRecord ex_roleplay_page_record =
    EX_RECORD(ExRoleplayPage, "dialog_page", page_fields, N_("Page of a dialog"));

static const ExField dialog_fields[] = {
    EX_KEY(ExRoleplayDialog),
    EX_TEXT(ExRoleplayDialog, name, N_("Name"), .help = N_("Players never see it.")),
    EX_LIST(ExRoleplayDialog, pages, N_("Pages"), .to = &ex_roleplay_page_record, .max = MOST_PAGES),
    EX_LIST(ExRoleplayDialog, selections, N_("Selections"), .to = &ex_roleplay_choice_record,
            .max = MOST_IN_A_LIST, .help = N_("They are offered with the last page.")),
    EX_BOOL(ExRoleplayDialog, must_answer, N_("Must be answered")),
    NEEDS_FIELD(ExRoleplayDialog),
    EX_REF(ExRoleplayDialog, otherwise, N_("Otherwise"), .to = &ex_roleplay_dialog_record,
           .help = N_("The dialog that is shown instead while its needs are not met.")),
    THEN_FIELD(ExRoleplayDialog),
    THEME_FIELD(ExRoleplayDialog),
};

const ExRecord ex_roleplay_dialog_record =
    EX_RECORD(ExRoleplayDialog, "dialog", dialog_fields, N_("Dialog"),
              .help = N_("Pages of text that the player turns, and then any selections."));

static const ExField frame_fields[] = {
    EX_TEXT(ExRoleplayFrame, text, N_("Text"), .translatable = true),
    PICTURE_FIELD(ExRoleplayFrame, picture, N_("Picture"),
                  .help = N_("Without one, that of the frame before stays.")),
    EX_REF(ExRoleplayFrame, music, N_("Music"), .to = &ex_music_record,
           .help = N_("Without any, what is playing goes on.")),
};

const ExRecord ex_roleplay_frame_record =
    EX_RECORD(ExRoleplayFrame, "sequence_frame", frame_fields, N_("Frame of a sequence"));

static const ExField sequence_fields[] = {
    EX_KEY(ExRoleplaySequence),
    EX_TEXT(ExRoleplaySequence, name, N_("Name"), .help = N_("Players never see it.")),
    EX_LIST(ExRoleplaySequence, frames, N_("Frames"), .to = &ex_roleplay_frame_record, .max = MOST_PAGES),
    THEN_FIELD(ExRoleplaySequence),
    THEME_FIELD(ExRoleplaySequence),
};

const ExRecord ex_roleplay_sequence_record =
    EX_RECORD(ExRoleplaySequence, "sequence", sequence_fields, N_("Sequence"),
              .help = N_("Pictures with text that fill the view, such as an opening or an ending."));

static const ExField theme_fields[] = {
    EX_KEY(ExRoleplayTheme),
    EX_TEXT(ExRoleplayTheme, name, N_("Name"), .help = N_("Players never see it.")),
    EX_COLOR(ExRoleplayTheme, text, N_("Text"), .fallback = 0xfbf1dc),
    EX_COLOR(ExRoleplayTheme, panel, N_("Panels"), .fallback = 0x3a2014),
    EX_COLOR(ExRoleplayTheme, border, N_("Border"), .fallback = 0xc9a24e,
             .help = N_("Headings and the selected line have this colour too.")),
    EX_COLOR(ExRoleplayTheme, inset, N_("Inner border"), .fallback = 0x1e100a),
    EX_TEXT(ExRoleplayTheme, font, N_("Font"), .unset_label = N_("Default"),
            .help = N_("A family. A player who lacks it sees the system’s.")),
    EX_TEXT(ExRoleplayTheme, heading_font, N_("Font of headings"), .fallback_text = "serif",
            .unset_label = N_("Default")),
    PICTURE_FIELD(ExRoleplayTheme, marker, N_("Marker"), .help = N_("It is beside each line of a menu.")),
    PICTURE_FIELD(ExRoleplayTheme, selected_marker, N_("Marker of the selected line")),
};

const ExRecord ex_roleplay_theme_record =
    EX_RECORD(ExRoleplayTheme, "adventure_theme", theme_fields, N_("Adventure theme"),
              .help = N_("The look of the panels of locations, dialogs and sequences."));

static const ExField types_fields[] = {
    EX_LIST(ExRoleplayAdventureTypes, locations, N_("Locations"), .to = &ex_roleplay_location_record),
    EX_LIST(ExRoleplayAdventureTypes, dialogs, N_("Dialogs"), .to = &ex_roleplay_dialog_record),
    EX_LIST(ExRoleplayAdventureTypes, sequences, N_("Sequences"), .to = &ex_roleplay_sequence_record),
    EX_LIST(ExRoleplayAdventureTypes, conditions, N_("Adventure conditions"),
            .to = &ex_roleplay_condition_record),
    EX_LIST(ExRoleplayAdventureTypes, adventure_themes, N_("Adventure themes"),
            .to = &ex_roleplay_theme_record),
};

static const ExField settings_fields[] = {
    EX_REF(ExRoleplayAdventureSettings, currency, N_("Currency"), .to = &ex_item_record,
           .help = N_("The item that shops take as money, unless they name another.")),
    EX_REF(ExRoleplayAdventureSettings, adventure_theme, N_("Adventure theme"),
           .to = &ex_roleplay_theme_record, .help = N_("Without one, adventures look like the menus.")),
};

static const ExField start_fields[] = {
    EX_REF(
        ExRoleplayAdventureStart, start_location, N_("Starts in"), .to = &ex_roleplay_location_record,
        .help = N_(
            "With nobody on its map, the chapter is an adventure throughout, and the map is never shown.")),
};

static const ExField opening_fields[] = {
    EX_REF(ExRoleplayOpening, opens_location, N_("Opens the location"), .to = &ex_roleplay_location_record,
           .help = N_("When one of the player’s people speaks with this character.")),
    EX_REF(ExRoleplayOpening, opens_dialog, N_("Opens the dialog"), .to = &ex_roleplay_dialog_record,
           .help = N_("When one of the player’s people speaks with this character.")),
};

typedef struct {
    char *location, *dialog, *sequence, *condition;
} Operands;

static const ExField operand_fields[] = {
    EX_REF(Operands, location, N_("Location"), .to = &ex_roleplay_location_record),
    EX_REF(Operands, dialog, N_("Dialog"), .to = &ex_roleplay_dialog_record),
    EX_REF(Operands, sequence, N_("Sequence"), .to = &ex_roleplay_sequence_record),
    EX_REF(Operands, condition, N_("Adventure condition"), .to = &ex_roleplay_condition_record),
};

ExComponent ex_roleplay_adventure_types =
    EX_COMPONENT(ExRoleplayAdventureTypes, types_fields, &ex_type_file_record);
ExComponent ex_roleplay_adventure_settings =
    EX_COMPONENT(ExRoleplayAdventureSettings, settings_fields, &ex_manifest_record);
ExComponent ex_roleplay_adventure_start = EX_COMPONENT(
    ExRoleplayAdventureStart, start_fields, &ex_mission_record, .twin = &ex_mission_contents_record);
ExComponent ex_roleplay_opening = EX_COMPONENT(ExRoleplayOpening, opening_fields, &ex_placement_record);
ExComponent ex_roleplay_adventure_operands = EX_COMPONENT(Operands, operand_fields, &ex_operand_record);

bool ex_roleplay_outcome_is_empty(const ExRoleplayOutcome *outcome)
{
    for (size_t i = 0; i < G_N_ELEMENTS(outcome_fields); i++) {
        if (!outcome_fields[i].kind->is_default(&outcome_fields[i], outcome))
            return false;
    }
    return true;
}

static const ExRoleplayAdventureSettings *get_settings(const ExCampaign *campaign)
{
    return ex_component_get(&ex_roleplay_adventure_settings, campaign->manifest);
}

const ExItem *ex_roleplay_location_get_currency(const ExCampaign *campaign,
                                                const ExRoleplayLocation *location)
{
    return ex_campaign_find(campaign, &ex_item_record,
                            location->currency ? location->currency : get_settings(campaign)->currency, NULL);
}

const ExRoleplayTheme *ex_roleplay_find_theme(const ExCampaign *campaign, const char *id)
{
    const ExRoleplayTheme *theme = ex_campaign_find(campaign, &ex_roleplay_theme_record, id, NULL);

    return theme ? theme
                 : ex_campaign_find(campaign, &ex_roleplay_theme_record,
                                    get_settings(campaign)->adventure_theme, NULL);
}
