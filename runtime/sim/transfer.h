/* Taking some characters to another mission's map, where the game then goes on (see travel.h).
 *
 * A rule or a function asks for a transfer, and the session makes it as the tick ends, or once any cutscene
 * or question is over. Each traveller keeps its type, team, name, role, health, experience, prowess and
 * conditions. It takes the place and the id of whoever has played its member of the cast there. */
#pragma once

#include "content/campaign.h"
#include "schema/registry.h"

struct ExWorld;

typedef struct {
    ExNode node;
    char *to;    /* the mission, while a transfer waits */
    GArray *who; /* the int64_t ids of those who are to go; afterwards, of those who came */
    ExPoint at;
    uint32_t n_made;
} ExTransfer;

extern const ExRecord ex_transfer_record;
extern const ExEventType ex_arrived_event;

/* Fails unless the game could go on in the mission @to. */
bool ex_transfer_check(const ExCampaign *campaign, const char *to, GError **error);

/* Asks for one, in place of any that waits. @to may be the present venue. The first of @who comes to stand on
 * the free tile nearest to @at, and the rest round it. */
bool ex_transfer_ask(struct ExWorld *world, const char *to, const GArray *who, ExPoint at, GError **error);

bool ex_transfer_is_due(const struct ExWorld *world);

/* Makes the one that is due. @rejoin is called when the venue has changed, before anyone is put down there.
 */
bool ex_transfer_make(struct ExWorld *world, void (*rejoin)(gpointer data), gpointer data, GError **error);

/* Puts someone on the free tile nearest to that of @placement. If it plays a member of the cast, it replaces
 * whoever has done so here, alive or dead. Returns its id, or 0. */
int64_t ex_transfer_put_down(struct ExWorld *world, const ExPlacement *placement, GError **error);
