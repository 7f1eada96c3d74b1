#include "sim/presence.h"

void ex_presence_init(ExPresence *presence, int width, int height)
{
    presence->columns = (width + EX_SQUARE_TILES - 1) / EX_SQUARE_TILES;
    presence->rows = (height + EX_SQUARE_TILES - 1) / EX_SQUARE_TILES;
    presence->squares = g_new0(uint64_t, (size_t)presence->columns * presence->rows);
}

void ex_presence_clear(ExPresence *presence)
{
    g_free(presence->squares);
    *presence = (ExPresence){0};
}

uint64_t ex_presence_get_bit(ExPresence *presence, ExSide side)
{
    guint index = 0;

    while (index < presence->n_sides && !ex_side_equal(presence->sides[index], side))
        index++;
    if (index == presence->n_sides && index < EX_SIDES)
        presence->sides[presence->n_sides++] = side;
    return UINT64_C(1) << MIN(index, EX_SIDES - 1);
}

void ex_presence_mark(ExPresence *presence, const ExCharacter *character)
{
    const int column = CLAMP(character->x / EX_SQUARE_TILES, 0, presence->columns - 1);
    const int row = CLAMP(character->y / EX_SQUARE_TILES, 0, presence->rows - 1);

    presence->squares[row * presence->columns + column] |=
        ex_presence_get_bit(presence, ex_side_of(character));
}
