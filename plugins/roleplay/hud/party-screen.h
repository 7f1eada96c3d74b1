/* The party's screen: its members in their order, and for one of them either the character sheet or the
 * equipment. It dims whatever is behind it. */
#pragma once

#include "roleplay/hud/kit.h"

typedef struct ExRoleplayPartyScreen ExRoleplayPartyScreen;

/* It borrows @world, and gives the player's orders to @order. It is hidden until it is opened. */
ExRoleplayPartyScreen *ex_roleplay_party_screen_new(const ExWorld *world,
                                                    void (*order)(gpointer data, const char *function,
                                                                  const ExValue *arguments),
                                                    gpointer data);
void ex_roleplay_party_screen_free(ExRoleplayPartyScreen *self);

GtkWidget *ex_roleplay_party_screen_get_widget(const ExRoleplayPartyScreen *self);

/* @who need not be of the party. */
void ex_roleplay_party_screen_open(ExRoleplayPartyScreen *self, ExRoleplayWho who);
void ex_roleplay_party_screen_close(ExRoleplayPartyScreen *self);
bool ex_roleplay_party_screen_is_open(const ExRoleplayPartyScreen *self);

/* Call this when anything but its own orders has changed the world. */
void ex_roleplay_party_screen_renew(ExRoleplayPartyScreen *self);

bool ex_roleplay_party_screen_take_key(ExRoleplayPartyScreen *self, guint keyval);
