/* A campaign's journey: its map, a pin for each chapter that has a station, and the route between them.
 * Without a picture it is a parchment, and if no chapter has a station they all wind across it. It is never
 * mirrored.
 *
 * It emits "chosen" with a chapter's id for a click on its pin. */
#pragma once

#include "content/campaign.h"

#include <gtk/gtk.h>

#define EX_TYPE_JOURNEY_MAP (ex_journey_map_get_type())
G_DECLARE_FINAL_TYPE(ExJourneyMap, ex_journey_map, EX, JOURNEY_MAP, GtkWidget)

#define EX_ALL_CHAPTERS G_MAXUINT

ExJourneyMap *ex_journey_map_new(void);

/* The first @n_done chapters are behind the player, the next is open, and the rest are locked. It keeps
 * nothing of @campaign. */
void ex_journey_map_show(ExJourneyMap *self, const ExCampaign *campaign, guint n_done);

/* Has one chapter's pin stand out, or for NULL none. */
void ex_journey_map_mark(ExJourneyMap *self, const char *chapter);

/* Shows a chapter's pin elsewhere, if it has one, until the map is next shown. */
void ex_journey_map_move_pin(ExJourneyMap *self, const char *chapter, ExPoint place);

/* The place on the map nearest to a point of the widget, in EX_PIN_PARTS. Returns whether it is on the map.
 */
bool ex_journey_map_locate(ExJourneyMap *self, double x, double y, ExPoint *place);

/* The point of the widget at which a place on the map is. */
graphene_point_t ex_journey_map_project(ExJourneyMap *self, ExPoint place);

/* The chapter whose pin is at a point of the widget, or NULL. It lasts until the map is next shown. */
const char *ex_journey_map_pick(ExJourneyMap *self, double x, double y);
