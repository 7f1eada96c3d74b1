#include "player/prompter.h"

#include "content/translation.h"
#include "sim/acting.h"
#include "sim/inventory.h"

enum {
    NOTICE_TICKS = 4 * EX_TICKS_A_SECOND
};

void ex_prompter_clear(ExPrompter *prompter)
{
    g_clear_pointer(&prompter->notice, g_free);
}

static char *describe_event(const ExWorld *world, const ExEvent *event)
{
    const bool is_of_item = event->type == &ex_took_event || event->type == &ex_used_event;
    const ExCharacter *character = is_of_item || event->type == &ex_failed_event
                                       ? ex_place_find_character(world->place, event->character, NULL)
                                       : NULL;

    if (!character || !ex_world_is_commandable(world, character))
        return NULL;

    const ExRecord *record = is_of_item ? &ex_item_record : &ex_action_record;
    const char *name = ex_translate_name(world->campaign, record,
                                         ex_campaign_find(world->campaign, record, event->text, NULL));
    if (event->type == &ex_took_event)
        return g_strdup_printf(_("Picked up: %s × %d"), name, event->amount);
    /* Translators: as in “Used: Balm” and “Cannot do that: Pick up”. */
    return g_strdup_printf(is_of_item ? _("Used: %s") : _("Cannot do that: %s"), name);
}

void ex_prompter_tell(ExPrompter *prompter, const ExWorld *world, const char *notice)
{
    g_free(prompter->notice);
    *prompter = (ExPrompter){g_strdup(notice), world->tick + NOTICE_TICKS};
}

void ex_prompter_hear(ExPrompter *prompter, const ExWorld *world)
{
    for (guint i = world->events->len; i-- > 0;) {
        g_autofree char *text = describe_event(world, &g_array_index(world->events, ExEvent, i));

        if (text) {
            ex_prompter_tell(prompter, world, text);
            return;
        }
    }
}

const char *ex_prompter_get_instruction(const ExCommander *commander)
{
    if (commander->path)
        return _("Click to add points, and right-click one for an action. Press Set Path again to start.");
    if (commander->aim.kind == EX_INTENT_GIVE)
        return _("Click one of your people to use it on. A right click cancels.");
    return commander->aim.kind != EX_INTENT_NONE ? _("Click a target. A right click cancels.") : NULL;
}

/* Whether a player who clicked might expect to select someone, in vain. */
static bool is_on_stranger(const ExWorld *world, const ExIntent *hovering)
{
    return hovering->target && (hovering->kind == EX_INTENT_NONE || hovering->kind == EX_INTENT_MOVE) &&
           !ex_world_is_commandable(world, hovering->target) &&
           ex_world_get_type(world, hovering->target)->nature != EX_NATURE_OBJECT;
}

const char *ex_prompter_get_text(const ExPrompter *prompter, const ExCommander *commander,
                                 const ExIntent *hovering, bool *is_news)
{
    const ExWorld *world = commander->session->world;
    const char *instruction = ex_prompter_get_instruction(commander);

    *is_news = true;
    if (instruction)
        return instruction;
    if (prompter->notice && world->tick < prompter->notice_end)
        return prompter->notice;
    if (world->plot.may_continue)
        return _("This part is over. Press Continue when you are ready.");

    *is_news = false;
    if (ex_plot_locks_input(&world->plot))
        return _("Your people take no orders for the moment.");
    if (is_on_stranger(world, hovering))
        return _("This one is not under your command, and cannot be selected.");
    return commander->selection.ids->len > 0
               ? _("Click a place, an enemy or a thing. Right-click for actions.")
               : _("Click one of your people, or drag a box round several.");
}
