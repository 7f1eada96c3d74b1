#include "art/directions.h"

#include "base/text.h"

enum {
    LEFT_OUT = -1,
    QUARTER = EX_FACINGS / 4,
    HALF = EX_FACINGS / 2,
};

static const char *const orders[] = {
    [EX_LAYOUT_DOWN_LEFT_RIGHT_UP] = "s w e n",
    [EX_LAYOUT_UP_LEFT_DOWN_RIGHT] = "n w s e",
    [EX_LAYOUT_UP_RIGHT_DOWN_LEFT] = "n e s w",
    [EX_LAYOUT_DOWN_UP_LEFT_RIGHT] = "s n w e",
    [EX_LAYOUT_DOWN_RIGHT_UP] = "s e n",
    [EX_LAYOUT_RIGHT] = "e",
    [EX_LAYOUT_LEFT] = "w",
    [EX_LAYOUT_FIVE] = "n ne e se s",
    [EX_LAYOUT_EIGHT] = "n ne e se s sw w nw",
    [EX_LAYOUT_EIGHT_FROM_DOWN] = "s sw w nw n ne e se",
    [EX_LAYOUT_SIXTEEN] = "n nne ne ene e ese se sse s ssw sw wsw w wnw nw nnw",
};

static const char *const names[EX_FACINGS][3] = {
    {"n", "north", "up"},   {"nne"}, {"ne", "northeast", "upright"},   {"ene"},
    {"e", "east", "right"}, {"ese"}, {"se", "southeast", "downright"}, {"sse"},
    {"s", "south", "down"}, {"ssw"}, {"sw", "southwest", "downleft"},  {"wsw"},
    {"w", "west", "left"},  {"wnw"}, {"nw", "northwest", "upleft"},    {"nnw"},
};

static bool read_facing(const char *word, int *facing, GError **error)
{
    *facing = LEFT_OUT;
    if (g_str_equal(word, "-"))
        return true;
    for (*facing = 0; *facing < EX_FACINGS; ++*facing) {
        for (size_t i = 0; i < G_N_ELEMENTS(names[0]) && names[*facing][i]; i++) {
            if (ex_text_same_name(word, names[*facing][i]))
                return true;
        }
    }
    return ex_fail(error, EX_ERROR_INVALID,
                   _("“%s” is not a direction; use up, right, down and left, or n, ne, e, se and so on"),
                   word);
}

/* Gives each facing the strip that shows it, or LEFT_OUT. */
static bool read_order(const char *order, ExArtSide drawn[EX_FACINGS], int *n_strips, GError **error)
{
    g_auto(GStrv) words = g_strsplit_set(order ? order : "", ", ", -1);
    bool has_any = false;

    for (int facing = 0; facing < EX_FACINGS; facing++)
        drawn[facing] = (ExArtSide){LEFT_OUT};
    for (char **word = words; *word; word++) {
        int facing = 0;

        if (!**word)
            continue;
        if (!read_facing(*word, &facing, error))
            return false;
        if (facing != LEFT_OUT && drawn[facing].strip != LEFT_OUT)
            return ex_fail(error, EX_ERROR_INVALID, _("the order has “%s” twice"), *word);
        if (facing != LEFT_OUT)
            drawn[facing].strip = *n_strips;
        has_any |= facing != LEFT_OUT;
        ++*n_strips;
    }
    return has_any ||
           ex_fail(error, EX_ERROR_INVALID, _("name the directions in order, such as “down left up”"));
}

static void add_mirrored(ExArtSide drawn[EX_FACINGS])
{
    for (int facing = 1; facing < EX_FACINGS; facing++) {
        const ExArtSide other = drawn[EX_FACINGS - facing];

        if (drawn[facing].strip == LEFT_OUT && other.strip != LEFT_OUT)
            drawn[facing] = (ExArtSide){other.strip, true};
    }
}

/* Art with no back or front has eight, or it would go north-west looking east. */
static int count_sides(const ExArtSide drawn[EX_FACINGS])
{
    int arc = drawn[0].strip == LEFT_OUT || drawn[HALF].strip == LEFT_OUT ? QUARTER / 2 : QUARTER;

    for (int facing = 0; facing < EX_FACINGS; facing++) {
        while (drawn[facing].strip != LEFT_OUT && facing % arc != 0)
            arc /= 2;
    }
    return EX_FACINGS / arc;
}

/* Of two that are as near, it is the one that is turned more to the side. */
static ExArtSide find_nearest(const ExArtSide drawn[EX_FACINGS], int facing)
{
    int best = 0;
    int least = INT32_MAX;

    for (int other = 0; other < EX_FACINGS; other++) {
        const int cost = ABS(ex_facing_get_turn(facing, other)) * EX_FACINGS +
                         2 * ABS(other % HALF - QUARTER) + drawn[other].mirrored;

        if (drawn[other].strip != LEFT_OUT && cost < least) {
            best = other;
            least = cost;
        }
    }
    return drawn[best];
}

bool ex_directions_read(const ExArtOptions *options, ExArtDirections *directions, GError **error)
{
    ExArtSide drawn[EX_FACINGS];

    *directions = (ExArtDirections){1, 1};
    if (options->directions == EX_LAYOUT_NONE || !ex_art_kind_turns(options->kind))
        return true;
    directions->n_strips = 0;
    if (!read_order(options->directions == EX_LAYOUT_CUSTOM ? options->order : orders[options->directions],
                    drawn, &directions->n_strips, error))
        return false;
    if (options->mirror)
        add_mirrored(drawn);
    directions->n_sides = count_sides(drawn);
    for (int i = 0; i < directions->n_sides; i++)
        directions->sides[i] = find_nearest(drawn, i * EX_FACINGS / directions->n_sides);
    return true;
}
