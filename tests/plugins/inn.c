#include "inn.h"

#include "support/art.h"
#include "support/folder.h"

static const char locations[] =
    "{'format': 1, 'locations': ["
    "{'id': 'inn', 'name': 'The <Inn>', 'description': 'A fire burns & crackles.', 'background': 'wall.png',"
    " 'music': 'journey', 'currency': 'coin', 'buys_at': 50,"
    " 'objects': ["
    "  {'id': 'keeper', 'name': 'Keeper', 'picture': 'keeper.png', 'x_align': 'center', 'y_align': 'bottom',"
    "   'then': {'dialog': 'hello'}},"
    "  {'id': 'purse', 'name': 'Purse', 'x': 10, 'y': 10, 'width': 40, 'height': 40, 'once': true,"
    "   'then': {'give': [{'item': 'coin', 'count': 20}]}},"
    "  {'id': 'cat', 'picture': 'keeper.png', 'x_align': 'right', 'y_align': 'top', 'x': 5, 'scale': 50,"
    "   'visible': false}],"
    " 'choices': ["
    "  {'id': 'rest', 'text': 'Rest', 'then': {'sequence': 'dream'}},"
    "  {'id': 'hire', 'text': 'Hire Bo', 'once': true, 'needs': {'items': [{'item': 'coin', 'count': 5}]},"
    "   'then': {'take': [{'item': 'coin', 'count': 5}], 'joins': 'bo'}},"
    "  {'id': 'boast', 'text': 'Boast', 'needs': {'party': ['bo'], 'unless': ['shy']}}],"
    " 'exits': ["
    "  {'id': 'door', 'direction': 'north', 'to': 'yard'},"
    "  {'id': 'stairs', 'direction': 'down', 'to': 'cellar', 'needs': {'conditions': ['has-key']},"
    "   'refusal': 'locked'},"
    "  {'id': 'out', 'direction': 'out'}],"
    " 'wares': [{'item': 'sword', 'stock': 1}, {'item': 'salve', 'price': 2, 'pays': 1}]},"
    "{'id': 'yard', 'name': 'Yard', 'first_visit': {'dialog': 'locked'}, 'each_visit': {'signals': ['bark']},"
    " 'exits': [{'id': 'back', 'direction': 'south', 'to': 'inn'}]},"
    "{'id': 'cellar', 'name': 'Cellar', 'each_visit': {'dialog': 'treasure', 'ends': 'win'}},"
    "{'id': 'maze', 'each_visit': {'go': 'maze'}}],"
    "'dialogs': ["
    "{'id': 'hello', 'needs': {'unless': ['has-key']}, 'otherwise': 'again',"
    " 'pages': [{'speaker': 'bo', 'text': 'Welcome, <b>friend</b> %s'}, {'speaker': 'bo', 'text': 'A key?'}],"
    " 'selections': [{'id': 'yes', 'text': 'Yes, please', 'then': {'set': ['has-key']}},"
    "  {'id': 'why', 'text': 'Why?', 'once': true, 'then': {'dialog': 'again'}}]},"
    "{'id': 'again', 'pages': [{'text': 'Go on down.'}]},"
    "{'id': 'locked', 'pages': [{'text': 'It is locked.'}]},"
    "{'id': 'treasure', 'pages': [{'text': 'Gold!'}]},"
    "{'id': 'riddle', 'must_answer': true, 'selections': [{'id': 'guess'}]}],"
    "'sequences': [{'id': 'dream', 'then': {'clear': ['shy'], 'signals': ['woke']},"
    " 'frames': [{'text': 'You sleep.', 'picture': 'keeper.png', 'music': 'lullaby'}, {'text': 'You "
    "wake.'}]}],"
    "'conditions': [{'id': 'has-key'}, {'id': 'shy', 'at_start': true}],";

static const char sheets[] =
    "'music': [{'id': 'lullaby', 'file': 'lullaby.wav'}],"
    "'cast': [{'id': 'ada', 'name': 'Ada', 'character_type': 'elder'},"
    " {'id': 'bo', 'name': 'Bo', 'character_type': 'israelite',"
    "  'sheet': {'attributes': [{'attribute': 'vigour', 'base': 8}], 'skills': [{'skill': 'dare'}]}}],"
    "'attributes': [{'id': 'strength', 'name': 'Strength', 'branch': 'body', 'start': 10},"
    " {'id': 'vigour', 'name': 'Vigour', 'branch': 'body', 'start': 20, 'pool': true}],"
    "'branches': [{'id': 'body', 'name': 'Flesh and bone'}],"
    "'skills': [{'id': 'dare', 'name': 'Dare', 'paid_with': 'vigour', 'cost': 4,"
    " 'targets': [{'path': 'strength', 'value': 1}]}],"
    "'slots': [{'id': 'hand', 'name': 'Hand'}],"
    "'sprites': [{'id': 'thing', 'picture': 'keeper.png'}],"
    "'items': [{'id': 'coin', 'name': 'Coin', 'sprite': 'thing'},"
    " {'id': 'sword', 'name': 'Sword', 'sprite': 'thing', 'price': 10, 'slot': 'hand',"
    "  'targets': [{'path': 'strength', 'value': 3}]},"
    " {'id': 'salve', 'name': 'Salve', 'sprite': 'thing',"
    "  'targets': [{'path': 'vigour', 'value': 5, 'scope': 'party_single'}]},"
    " {'id': 'ring', 'name': 'Ring', 'sprite': 'thing', 'price': 8}]}";

void inn_write(const char *folder)
{
    g_autoptr(GdkPixbuf) wall = ex_test_picture_new(INN_SIZE.x, INN_SIZE.y, INN_WALL);
    g_autoptr(GdkPixbuf) keeper = ex_test_picture_new(60, 80, EX_TEST_CLEAR);
    g_autofree char *types = g_strdelimit(g_strconcat(locations, sheets, NULL), "'", '"');

    /* Its top corners are clear. */
    ex_test_picture_fill(keeper, (ExRect){20, 0, 20, 20}, INN_KEEPER);
    ex_test_picture_fill(keeper, (ExRect){0, 20, 60, 60}, INN_KEEPER);
    g_free(ex_test_write_picture(folder, "wall.png", wall, "png"));
    g_free(ex_test_write_picture(folder, "keeper.png", keeper, "png"));
    g_free(ex_test_write_sound(folder, "lullaby.wav", 100));
    ex_test_write(folder, "types/inn.json", types);
}
