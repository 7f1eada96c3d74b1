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

uint64_t ex_presence_get_bit(ExPresence *presence, const ExCharacter *character)
{
    guint side = 0;

    while (side < presence->n_sides && (presence->sides[side].team != character->team ||
                                        presence->sides[side].affiliation != character->affiliation))
        side++;
    if (side == presence->n_sides && side < EX_SIDES)
        presence->sides[presence->n_sides++] = (ExSide){character->team, character->affiliation};
    return UINT64_C(1) << MIN(side, EX_SIDES - 1);
}

void ex_presence_mark(ExPresence *presence, const ExCharacter *character)
{
    const int column = CLAMP(character->x / EX_SQUARE_TILES, 0, presence->columns - 1);
    const int row = CLAMP(character->y / EX_SQUARE_TILES, 0, presence->rows - 1);

    presence->squares[row * presence->columns + column] |= ex_presence_get_bit(presence, character);
}
