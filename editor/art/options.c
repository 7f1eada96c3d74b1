#include "art/options.h"

#include "art/pixels.h"
#include "base/limits.h"
#include "content/building.h"
#include "content/item.h"
#include "content/sound.h"
#include "content/tile-sheet.h"

enum {
    WIDEST_GAP = 1024,
    MOST_ENLARGEMENT = 4
};

static const ExChoice kinds[] = {
    {"character", N_("Character")}, {"feature", N_("Feature")},
    {"item", N_("Item")},           {"building", N_("Building")},
    {"sprite", N_("Sprite")},       {"ground", N_("Ground")},
    {"tiles", N_("Tile Sheet")},    {"sound", N_("Sound")},
    {"music", N_("Music")},         {0},
};

static const ExRecord *const kind_records[EX_N_ART_KINDS] = {
    &ex_character_type_record, &ex_feature_record, &ex_item_record,
    &ex_building_type_record,  &ex_sprite_record,  &ex_ground_record,
    &ex_tile_sheet_record,     &ex_sound_record,   &ex_music_record,
};

static const ExChoice slicings[] = {{"grid", N_("Grid")}, {"dividers", N_("Cyan dividers")}, {0}};

static const ExChoice layouts[] = {
    {"none", N_("None")},
    {"down_left_right_up", N_("Down, left, right, up")},
    {"up_left_down_right", N_("Up, left, down, right")},
    {"up_right_down_left", N_("Up, right, down, left")},
    {"down_up_left_right", N_("Down, up, left, right")},
    {"down_right_up", N_("Down, right, up")},
    {"right", N_("Right only")},
    {"left", N_("Left only")},
    {"five", N_("5, clockwise from up")},
    {"eight", N_("8, clockwise from up")},
    {"eight_from_down", N_("8, clockwise from down")},
    {"sixteen", N_("16, clockwise from up")},
    {"custom", N_("Another order")},
    {0},
};

static const ExChoice meanings[] = {
    {"frames", N_("Frames")}, {"variants", N_("Variants")}, {"both", N_("Variants with frames")}, {0}};

/* Translators: the way that frames run on a sheet. */
static const ExChoice runs[] = {{"across", N_("Across")}, {"down", N_("Down")}, {0}};

#define EXTENT .min = 1, .max = EX_MAX_PICTURE_SIZE, .fallback = 1
#define GAP .min = 0, .max = WIDEST_GAP, .unit = EX_UNIT_PIXELS
#define FRAME_TIME .min = 1, .max = EX_LONGEST_FRAME_MS, .unit = EX_UNIT_MILLISECONDS
#define ANCHOR \
    .min = 0, .max = EX_MAX_PICTURE_SIZE, .optional = true, .unit = EX_UNIT_PIXELS, \
    .help = N_("The point of a cell that stands on the centre of the tile. Without one, it is the feet.")

/* An option comes after those that outdate it. */
static const ExField option_fields[] = {
    EX_INT(ExArtOptions, given, "", .hidden = true),
    EX_TEXT(ExArtOptions, name, N_("Name"), .help = N_("What the editor and the players call it.")),
    EX_ENUM(ExArtOptions, kind, N_("Kind"), .choices = kinds,
            .help = N_("character, feature, item, building, sprite, ground, tiles, sound or music.")),
    /* Translators: to make it transparent. */
    EX_BOOL(ExArtOptions, keyed, N_("Key out a colour"),
            .help = N_("Whether one colour becomes transparent.")),
    EX_COLOR(ExArtOptions, key, N_("Key colour"), .fallback = EX_MAGENTA,
             .help = N_("The colour that becomes transparent.")),
    EX_INT(ExArtOptions, tolerance, N_("Tolerance"), .min = 0, .max = UINT8_MAX,
           .help = N_("How far a colour may be from the key. A JPEG needs more.")),
    EX_ENUM(ExArtOptions, slicing, N_("Slice by"), .choices = slicings,
            .help = N_("Dividers are cyan lines between the cells, or boxes round them.")),
    EX_INT(ExArtOptions, margin, N_("Margin"), GAP, .help = N_("Round the whole grid.")),
    EX_INT(ExArtOptions, spacing, N_("Spacing"), GAP, .help = N_("Between two cells.")),
    EX_INT(ExArtOptions, cell_width, N_("Cell width"), EXTENT, .unit = EX_UNIT_PIXELS),
    EX_INT(ExArtOptions, cell_height, N_("Cell height"), EXTENT, .unit = EX_UNIT_PIXELS),
    EX_INT(ExArtOptions, columns, N_("Columns"), EXTENT),
    EX_INT(ExArtOptions, rows, N_("Rows"), EXTENT),
    EX_RECT(ExArtOptions, part, N_("Cells to use"),
            .help = N_("The first column and row, from 0, and how many of each. Without them, all.")),
    EX_ENUM(ExArtOptions, directions, N_("Directions"), .choices = layouts,
            .help = N_("The ways that the sheet’s rows face, or its columns if frames run down.")),
    EX_TEXT(ExArtOptions, order, N_("Order"),
            .help = N_("Such as “down left up” or “s sw w nw n”. A “-” leaves a row out.")),
    EX_BOOL(ExArtOptions, mirror, N_("Mirror missing sides"), .fallback = true,
            .help = N_("Where the sheet has only the left or the right, the other is made from it.")),
    EX_ENUM(ExArtOptions, cells, N_("Cells are"), .choices = meanings,
            .help = N_("Frames of one animation, variants that are shared out at random, or both: a row of "
                       "frames for each variant.")),
    EX_ENUM(ExArtOptions, run, N_("Frames run"), .choices = runs,
            .help = N_("Across the sheet, or down it.")),
    EX_INT(ExArtOptions, stand, N_("Standing frame"), .min = 1, .max = EX_MOST_FRAMES, .fallback = 1,
           .help = N_("The frame, from 1, in which a character stands still.")),
    EX_BOOL(ExArtOptions, stand_walks, N_("Use it in the walk"), .fallback = true,
            .help = N_("Whether the standing frame is also a step of the walk.")),
    EX_BOOL(ExArtOptions, back_and_forth, N_("Back and forth"),
            .help = N_("Frames 1, 2, 3 play as 1, 2, 3, 2.")),
    EX_INT(ExArtOptions, frame_ms, N_("Frame time"), FRAME_TIME, .fallback = 100),
    EX_AMOUNTS(ExArtOptions, frame_times, N_("Each frame’s time"), FRAME_TIME,
               .help = N_("Such as 400, 80, 80. Frames past the end of this list take the frame time.")),
    EX_INT(ExArtOptions, anchor_x, N_("Anchor X"), ANCHOR),
    EX_INT(ExArtOptions, anchor_y, N_("Anchor Y"), ANCHOR),
    EX_INT(ExArtOptions, scale, N_("Scale"), .min = 1, .max = 2, .fallback = 1,
           .help = N_("2 if the picture is drawn at twice the size, with 64 pixels to a tile.")),
    EX_INT(ExArtOptions, enlarge, N_("Enlarge"), .min = 1, .max = MOST_ENLARGEMENT, .fallback = 1,
           .help = N_("Repeats each pixel, for art that was drawn for smaller tiles.")),
    EX_BOOL(ExArtOptions, shadow, N_("Add a shadow"),
            .help = N_("A soft oval on the ground, at the anchor.")),
    EX_BOOL(ExArtOptions, crisp, N_("Crisp"),
            .help = N_("Its patches keep the outline of their tiles, as a floor does.")),
    EX_BOOL(ExArtOptions, loops, N_("Loops"),
            .help = N_("As an action’s sound, it goes on until the action ends.")),
    EX_BOOL(ExArtOptions, general, N_("General"), .help = N_("Missions without a playlist play it.")),
};

G_STATIC_ASSERT(G_N_ELEMENTS(option_fields) < 63);

const ExRecord ex_art_options_record =
    EX_RECORD(ExArtOptions, "art_options", option_fields, N_("Import Art"));

#define OF_THE_CELLS "part anchor_x anchor_y"

static const struct {
    const char *key;
    const char *outdated;
} consequences[] = {
    {"slicing", OF_THE_CELLS},
    {"cell_width", "columns " OF_THE_CELLS},
    {"cell_height", "rows " OF_THE_CELLS},
    {"columns", "cell_width " OF_THE_CELLS},
    {"rows", "cell_height " OF_THE_CELLS},
};

ExArtOptions *ex_art_options_new(void)
{
    return ex_record_new(&ex_art_options_record);
}

void ex_art_options_free(ExArtOptions *options)
{
    ex_record_free(&ex_art_options_record, options);
}

static int64_t get_bit(const char *key)
{
    return INT64_C(1) << (ex_record_find_field(&ex_art_options_record, key, NULL) - option_fields);
}

static void outdate(ExArtOptions *options, const char *keys)
{
    g_auto(GStrv) list = g_strsplit(keys, " ", -1);

    for (char **key = list; *key; key++)
        options->given &= ~get_bit(*key);
}

bool ex_art_options_give(ExArtOptions *options, const char *key, const ExValue *value, GError **error)
{
    const ExField *field = ex_record_find_field(&ex_art_options_record, key, error);
    const bool is_nothing =
        value->kind == EX_VALUE_NULL || (value->kind == EX_VALUE_LIST && ex_value_length(value) == 0);

    if (!field || !ex_field_set(field, options, is_nothing ? &(ExValue){EX_VALUE_NULL} : value, error))
        return false;
    options->given = is_nothing ? options->given & ~get_bit(key) : options->given | get_bit(key);
    for (size_t i = 0; i < G_N_ELEMENTS(consequences); i++) {
        if (g_str_equal(consequences[i].key, field->key))
            outdate(options, consequences[i].outdated);
    }
    return true;
}

void ex_art_options_give_kind(ExArtOptions *options, ExArtKind kind)
{
    options->kind = kind;
    options->given |= get_bit("kind");
}

bool ex_art_options_is_given(const ExArtOptions *options, const char *key)
{
    return (options->given & get_bit(key)) != 0;
}

const char *ex_art_kind_get_label(ExArtKind kind)
{
    return kinds[kind].label;
}

const ExRecord *ex_art_kind_get_record(ExArtKind kind)
{
    return kind_records[kind];
}

bool ex_art_kind_find(const ExRecord *record, ExArtKind *kind)
{
    for (ExArtKind each = 0; each < EX_N_ART_KINDS; each++) {
        if (kind_records[each] == record) {
            *kind = each;
            return true;
        }
    }
    return false;
}
