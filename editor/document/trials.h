/* Whether a file could still be read after an edit: keys must differ, and every record that holds the edited
 * one must pass its check. Each makes the edit for a moment, and takes it back. Private to this folder. */
#pragma once

#include "document/address.h"

/* The address of the record whose list holds @item. */
char *ex_address_of_owner(const char *item);

/* Exchanges one field of two records. */
void ex_field_swap(const ExField *field, void *one, void *other);

/* The new value is @holder's, and differs from the present one. */
bool ex_try_setting(const ExCampaign *campaign, const char *address, const ExField *field, void *holder,
                    GError **error);
bool ex_try_adding(const ExCampaign *campaign, const char *owner, const ExField *list, void *item,
                   GError **error);
bool ex_try_removing(const ExCampaign *campaign, const char *address, GError **error);
