/* An annex is what a plugin's hud part adds to a game in play, in the player and in a play test alike:
 * panels, buttons and keys, entries of the action menu, marks on the map, and views that cover the map.
 *
 * It exists only while the campaign has its plugin switched on. It is made and freed with the game's own
 * panels, so it is made afresh whenever the language changes or the campaign is revised, and may keep texts
 * and pointers to content for as long as it lives. It keeps no pointer into the world but the ExWorld itself,
 * which it only reads: whatever the player chooses goes in through ex_annex_order(). */
#pragma once

#include "player/controls.h"
#include "player/dashboard.h"
#include "player/intent.h"
#include "schema/plugin.h"

typedef struct ExAnnex ExAnnex;

/* Only @make and @free are needed. The others get the @data that @make returned. */
typedef struct {
    /* A style sheet among the @resources, such as "tides.css" for /org/exodus/Studio/tides.css. It may use
     * the colours of player.css, and a campaign's theme then reaches it. Icons go under icons/, as the game's
     * do. */
    const char *sheet;
    GResource *(*resources)(void);

    /* Adds its widgets and controls. */
    gpointer (*make)(ExAnnex *annex);
    /* Its widgets have been removed by then, and the campaign that it was made for may be gone. */
    GDestroyNotify free;

    /* For each frame, so after any tick, order, seek or change of selection. It should change no widget
     * unless there is news for it. */
    void (*update)(gpointer data);
    /* After each tick that is played, while the world has its events. */
    void (*hear)(gpointer data);
    /* The game has jumped to another moment. */
    void (*forget)(gpointer data);

    /* Adds to a picture of the map, in cutscenes too. @world stands in for the game's where the shroud is
     * lifted, and @moment is as in render/scene.h. */
    void (*draw)(gpointer data, ExFrame *frame, const ExWorld *world, double moment);
    /* Adds to the minimap, over its shroud and under its people. @cr is in tiles, and a pixel is @pixel of
     * them. */
    void (*chart)(gpointer data, cairo_t *cr, double pixel);
    /* A click of the main button on the map is about to do @intent. Returning true takes the click. */
    bool (*click)(gpointer data, const ExIntent *intent);
    /* Comes after the keys of a card, a cutscene or a question, and before the controls'. Returns whether it
     * has taken the key. */
    bool (*key)(gpointer data, guint keyval, GdkModifierType modifiers);
    /* What the status bar is to say in place of its usual advice, or NULL. @hovering is what a click would
     * do. */
    const char *(*prompt)(gpointer data, const ExIntent *hovering);
    /* Adds rows to the top of the selection's menu of actions. @spot has whoever it was opened on, if anyone.
     */
    void (*fill_actions)(gpointer data, ExMenu *menu, const ExIntent *spot);

    /* Whether the next tick must wait for the player, as it does at a question. It is asked before each tick,
     * with no update between, but not while recorded orders are being played again. */
    bool (*holds_back)(gconstpointer data);
} ExAnnexTable;

/* Takes an ExAnnexTable. */
extern const ExExtensionPoint ex_annex_point;

ExPlay *ex_annex_get_play(const ExAnnex *annex);

/* For the callbacks of a control or of a menu's row: the data of the game's annex that @table made. */
gpointer ex_annex_find_data(const ExPlay *play, const ExAnnexTable *table);

/* Puts a plate at the end of EX_BERTH_LEAD, or above the objectives in EX_BERTH_TRAIL. The annex shows and
 * hides it as it likes, but it is on show only along with the mission's own panels. */
void ex_annex_add_plate(ExAnnex *annex, GtkWidget *plate, ExBerth berth);

/* Gives the game a control, which must last as long as the annex. Its keys work from then on, unless one of
 * the game's has them. It gets a button in @box, which is within a plate or a cover, or for NULL among those
 * at the foot; one without a name gets none. Adding it again gives it another button. */
void ex_annex_add_control(ExAnnex *annex, const ExControl *control, GtkWidget *box);

typedef enum {
    EX_COVER_PLAIN = 0,
    EX_COVER_OPAQUE = 1 << 0,       /* nothing of the map shows, so that is not drawn */
    EX_COVER_KEEPS_GAUGES = 1 << 1, /* the counters, the clock and the objectives stay over it */
} ExCoverFlags;

/* Lays a widget over the whole map and any earlier cover, and under the speech, the cards and the row of
 * buttons in the leading top corner. While the annex has it visible, it takes the pointer, the other panels
 * go, and nobody on the map can be selected or ordered. Keys that a widget within it leaves alone go on to
 * the game. It is out of sight during a cutscene. */
void ex_annex_add_cover(ExAnnex *annex, GtkWidget *cover, ExCoverFlags flags);

/* Whether the player can select and order people on the map at present. */
bool ex_annex_can_command(const ExAnnex *annex);

/* Whether no cutscene, card, camp or seek is in the way of the player. A cover may be on show. */
bool ex_annex_can_act(const ExAnnex *annex);

/* Pans to a tile, unless it is well within the view already. */
void ex_annex_bring_into_view(ExAnnex *annex, ExPoint tile);

/* Call this when what it draws has changed for any other reason than a tick, an order, a click or a control.
 */
void ex_annex_redraw(ExAnnex *annex);

/* Has the status bar say something for a few seconds. */
void ex_annex_tell(ExAnnex *annex, const char *notice);

/* Calls a registered function as a recorded order. It takes @arguments, a list or a table, which may be NULL.
 * If the order is refused, the status bar says why, and it returns false. The world may be in another place
 * afterwards. */
bool ex_annex_order(ExAnnex *annex, const char *function, ExValue *arguments);
