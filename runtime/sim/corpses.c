#include "sim/corpses.h"

#include "base/limits.h"
#include "sim/carrying.h"
#include "sim/looting.h"
#include "sim/movement.h"
#include "sim/teams.h"

enum {
    MOST_CORPSES = 100000,
    /* A death's sound comes within this time, or not at all. */
    DYING_TICKS = 5 * EX_TICKS_A_SECOND,
};

const ExEventType ex_died_event = {
    "died",
    N_("A character has died, or a thing is destroyed. Other is its killer, if any. The text is the cause: "
       "“battle”, “injury”, “drowning”, “sickness”, “thirst” or “script”."),
    N_("{character} dies, killed by {other}"), EX_TOPIC_BATTLE};

#define TILE .min = -1, .max = EX_MAP_MAX_SIZE

static const ExField corpse_fields[] = {
    EX_INT(ExCorpse, id, N_("Id")),
    EX_INT(ExCorpse, x, N_("X"), TILE),
    EX_INT(ExCorpse, y, N_("Y"), TILE),
    EX_INT(ExCorpse, facing, N_("Facing"), .min = 0, .max = EX_FACINGS - 1),
    EX_INT(ExCorpse, tick, N_("Tick of death"), .hidden = true),
    EX_INT(ExCorpse, type, N_("Type"), .hidden = true),
    EX_INT(ExCorpse, team, N_("Team"), .hidden = true),
    EX_INT(ExCorpse, action, N_("Action"), .hidden = true),
    EX_INT(ExCorpse, step_way, N_("Way of step"), .min = 0, .max = EX_WAYS - 1, .hidden = true),
    EX_INT(ExCorpse, shortfall, N_("Rest of step"), .min = 0, .max = EX_TILE_PIXELS, .hidden = true),
    EX_INT(ExCorpse, was_aloft, N_("Died in the air"), .min = 0, .max = 1, .hidden = true),
    EX_INT(ExCorpse, was_commandable, N_("Obeyed the player"), .min = 0, .max = 1, .hidden = true),
};

const ExRecord ex_corpse_record = EX_RECORD(ExCorpse, "corpse", corpse_fields, N_("Corpse"), .plain = true);

static ExCorpse make_corpse(const ExWorld *world, const ExCharacter *character, uint16_t action)
{
    const ExSkill *usual = ex_world_get_profile(world, character)->by_effect[EX_EFFECT_DIE];
    const uint32_t ticks = character->step_end - character->step_start;
    const uint32_t left =
        ex_character_is_mid_step(character, world->tick) ? character->step_end - world->tick : 0;

    return (ExCorpse){character->id,
                      world->tick,
                      character->x,
                      character->y,
                      character->type,
                      character->team,
                      action != EX_NO_ACTION || !usual ? action : usual->number,
                      character->facing,
                      character->step_way,
                      (uint32_t)((uint64_t)MIN(left, ticks) * EX_TILE_PIXELS / MAX(ticks, 1)),
                      !ex_character_holds_tile(character),
                      ex_world_is_commandable(world, character)};
}

static void bury(ExWorld *world, ExDoom doom)
{
    ExPlace *place = world->place;
    ExCharacter *character = ex_place_find_character(place, doom.id, NULL);

    if (!character)
        return;

    const ExCorpse corpse = make_corpse(world, character, doom.action);
    const int64_t partner = ex_world_get_conduct(world, character)->partner;
    const ExPoint at = ex_character_get_tile(character);
    if (ex_world_get_type(world, character)->nature != EX_NATURE_OBJECT)
        ex_teams_note_death(world, character->team, doom.killers);
    ex_world_report(world, (ExEvent){&ex_died_event, doom.id, doom.cause, doom.killer, at});
    ex_looting_drop_spoils(world, character);
    ex_movement_stop(world, character);
    ex_place_remove_character(place, character, world->tick);
    g_array_append_val(place->corpses, corpse);
    ex_carrying_bereave(world, partner);
}

void ex_corpses_gather(ExWorld *world)
{
    GArray *doomed = world->place->doomed;

    /* A load that has nowhere to fall joins the list. */
    for (guint i = 0; i < doomed->len; i++)
        bury(world, g_array_index(doomed, ExDoom, i));
    g_array_set_size(doomed, 0);
}

/* The index is made for the first who asks, and kept up for later ones. */
const ExCorpse *ex_corpses_find(const ExPlace *place, int64_t id)
{
    for (guint i = g_hash_table_size(place->corpse_index); i < place->corpses->len; i++)
        g_hash_table_insert(place->corpse_index,
                            g_memdup2(&g_array_index(place->corpses, ExCorpse, i).id, sizeof id),
                            GUINT_TO_POINTER(1 + i));

    const guint number = GPOINTER_TO_UINT(g_hash_table_lookup(place->corpse_index, &id));
    return number > 0 ? &g_array_index(place->corpses, ExCorpse, number - 1) : NULL;
}

const ExSkill *ex_corpse_get_skill(const ExWorld *world, const ExCorpse *corpse, double moment, double *since)
{
    const ExProfile *profile = g_ptr_array_index(world->profiles, corpse->type);
    const ExSkill *skill = corpse->action == EX_NO_ACTION ? NULL : &profile->skills[corpse->action - 1];

    *since = MAX(moment - corpse->tick, 0);
    /* Without a picture of what comes next, it keeps the last that it has. */
    while (skill && *since >= skill->ticks && skill->next != EX_NO_ACTION &&
           profile->skills[skill->next - 1].sprite) {
        *since -= skill->ticks;
        skill = &profile->skills[skill->next - 1];
    }
    return skill;
}

bool ex_corpses_check(const ExWorld *world, const ExPlace *place, GError **error)
{
    for (guint i = 0; i < place->corpses->len; i++) {
        const ExCorpse *corpse = &g_array_index(place->corpses, ExCorpse, i);

        if (corpse->type >= world->types->len || corpse->team > world->teams->len ||
            corpse->action > world->actions->len || corpse->tick > world->tick)
            return ex_fail(error, EX_ERROR_INVALID, _("the data of character %lld is damaged"),
                           (long long)corpse->id);
    }
    return true;
}

static void sound_deaths(ExWorld *world)
{
    const GArray *corpses = world->place->corpses;

    for (guint i = corpses->len;
         i-- > 0 && g_array_index(corpses, ExCorpse, i).tick + DYING_TICKS > world->tick;) {
        const ExCorpse *corpse = &g_array_index(corpses, ExCorpse, i);
        const ExProfile *profile = g_ptr_array_index(world->profiles, corpse->type);
        const ExSkill *skill = corpse->action == EX_NO_ACTION ? NULL : &profile->skills[corpse->action - 1];

        if (skill && corpse->tick + skill->special == world->tick && skill->special <= skill->ticks)
            ex_world_sound(world, skill->sound, (ExPoint){corpse->x, corpse->y}, EX_NOBODY);
    }
}

void ex_corpses_step(ExWorld *world)
{
    GArray *corpses = world->place->corpses;
    const uint32_t lifetime = ex_ticks_from_ms(world->campaign->manifest->rules.health.corpse_ms);

    ex_corpses_gather(world);
    sound_deaths(world);
    if (world->tick % EX_TICKS_A_SECOND != 0)
        return;

    guint decayed = corpses->len - MIN(corpses->len, MOST_CORPSES);
    while (lifetime > 0 && decayed < corpses->len &&
           g_array_index(corpses, ExCorpse, decayed).tick + lifetime <= world->tick)
        decayed++;
    g_array_remove_range(corpses, 0, decayed);
    if (decayed > 0)
        g_hash_table_remove_all(world->place->corpse_index);
}
