/* What a mission's steps and scripts may do once it has started. Whatever is in doubt counts as possible. */
#pragma once

#include "content/block.h"
#include "content/campaign.h"

typedef struct {
    const ExBlock *block;
    bool may_repeat;
} ExDeed;

typedef struct {
    GArray *deeds;      /* each step that is switched on, in a trigger or a cutscene */
    GPtrArray *scripts; /* their texts */
} ExPowers;

/* It borrows @mission. */
void ex_powers_init(ExPowers *powers, const ExCampaign *campaign, const ExMission *mission);
void ex_powers_clear(ExPowers *powers);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ExPowers, ex_powers_clear)

/* In these, @functions are names between spaces, of which any will do. */
bool ex_deed_calls(const ExDeed *deed, const char *functions);
bool ex_powers_script_calls(const ExPowers *powers, const char *functions);
bool ex_powers_call(const ExPowers *powers, const char *functions);

/* Whether its operand @name may be the thing with @id. */
bool ex_deed_may_name(const ExDeed *deed, const char *name, const char *id);
