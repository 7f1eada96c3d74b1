#include "player/action-menu.h"

#include "content/translation.h"
#include "player/annexes.h"
#include "player/play-private.h"
#include "sim/inventory.h"

/* An intent that outlasts the ticks that pass while the menu is open. */
typedef struct {
    ExIntent intent; /* without target or pile */
    int64_t object;
} Offer;

static void accept_offer(ExPlay *play, gconstpointer choice)
{
    const Offer *offer = choice;
    const ExPlace *place = play->session->world->place;
    ExIntent intent = offer->intent;

    if (ex_intent_is_on_pile(&intent))
        intent.pile = ex_inventory_find_pile(place, offer->object, NULL);
    else
        intent.target = ex_place_find_character(place, offer->object, NULL);
    if (offer->object == EX_NOBODY || intent.pile || intent.target)
        ex_play_obey(play, &intent);
}

static void add_offer(const ExMenu *menu, ExIntent intent, ExIntentKind kind)
{
    intent.kind = kind;

    const Offer offer = {{kind, intent.tile, .action = intent.action}, ex_intent_get_object(&intent)};
    const char *label = ex_intent_get_label(&intent, menu->play->session->world->campaign);
    ex_menu_add_row(menu, menu->box, (ExMenuRow){label, accept_offer, &offer, sizeof offer});
}

static void aim(ExPlay *play, gconstpointer action)
{
    play->commander.aim = (ExAim){EX_INTENT_ACT, action};
}

static void add_aim(const ExMenu *menu, const ExAction *action)
{
    const char *label =
        ex_translate_name(menu->play->session->world->campaign, &ex_action_record, &action->type);
    /* Translators: an action whose target is then clicked, as in “Pick up…”. */
    g_autofree char *name = g_strdup_printf(_("%s…"), label);

    ex_menu_add_row(menu, menu->box, (ExMenuRow){name, aim, action});
}

static bool suits_now(const ExWorld *world, const ExCharacter *character, const ExSkill *skill)
{
    const ExConduct *conduct = ex_world_get_conduct(world, character);
    const ExEffect effect = skill->action->effect;

    if (character->activity == EX_CARRIED || effect == EX_EFFECT_DISMOUNT)
        return effect == EX_EFFECT_DISMOUNT && ex_conduct_has(conduct, EX_CONDITION_RIDING);
    if (conduct->partner != EX_NOBODY || effect == EX_EFFECT_PUT_DOWN)
        return effect == EX_EFFECT_PUT_DOWN ? conduct->partner != EX_NOBODY : effect == EX_EFFECT_WANDER;
    return true;
}

/* By a point of a path they may have picked something up, or got on a camel. */
static bool is_offered(const ExCommander *commander, guint index)
{
    const ExSquad *selection = &commander->selection;

    for (guint i = 0; i < selection->ids->len; i += ex_squad_get_stride(selection)) {
        const ExCharacter *character = ex_squad_get(selection, i);
        const ExSkill *skill = &ex_world_get_profile(selection->world, character)->skills[index];

        if (skill->ability && skill->action->offered &&
            (skill->action->effect != EX_EFFECT_DROP || ex_skill_has_adjacency(skill)) &&
            (commander->path || suits_now(selection->world, character, skill)))
            return true;
    }
    return false;
}

typedef enum {
    WITH_LOAD_OR_MOUNT,
    WITH_WHAT_IS_THERE,
    BY_THEMSELVES,
    WITH_SOMETHING_ELSE,
} Use;

static Use find_use(const ExIntent *spot, const ExSquad *selection)
{
    if (spot->action->effect == EX_EFFECT_PUT_DOWN || spot->action->effect == EX_EFFECT_DISMOUNT)
        return WITH_LOAD_OR_MOUNT;
    if (!ex_action_needs_target(spot->action))
        return BY_THEMSELVES;
    return ex_intent_suits_any(spot, selection) ? WITH_WHAT_IS_THERE : WITH_SOMETHING_ELSE;
}

static void add_actions(const ExMenu *menu, ExIntent spot, Use wanted)
{
    const ExCommander *commander = &menu->play->commander;
    const GPtrArray *actions = commander->session->world->resolved_actions;

    for (guint index = 0; index < actions->len; index++) {
        spot.action = g_ptr_array_index(actions, index);
        if (!is_offered(commander, index))
            continue;

        const Use use = find_use(&spot, &commander->selection);
        if (use == wanted && use == WITH_SOMETHING_ELSE)
            add_aim(menu, spot.action);
        else if (use == wanted)
            add_offer(menu, spot, EX_INTENT_ACT);
    }
}

static void add_separator(const ExMenu *menu)
{
    gtk_box_append(GTK_BOX(menu->box), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
}

static void clear_action(ExPlay *play, gconstpointer unused)
{
    if (play->commander.path)
        ex_path_set_action(play->commander.path, NULL, EX_NOBODY);
}

static void remove_point(ExPlay *play, gconstpointer unused)
{
    if (play->commander.path)
        ex_path_remove(play->commander.path);
}

static void fill_for_point(const ExMenu *menu, const ExPath *path)
{
    const ExWaypoint *point = ex_path_get_point(path, path->current);
    const ExIntent spot =
        ex_intent_survey(menu->play->session->world, menu->play->moment, ex_tile_get_centre(point->tile));
    /* Translators: the heading of a menu of actions, for a point of a path. */
    g_autofree char *heading = g_strdup_printf(_("At Point %u"), path->current + 1);

    ex_menu_add_heading(menu, heading);
    add_actions(menu, spot, WITH_LOAD_OR_MOUNT);
    add_actions(menu, spot, WITH_WHAT_IS_THERE);
    add_actions(menu, spot, BY_THEMSELVES);
    add_separator(menu);
    if (point->action)
        ex_menu_add_row(menu, menu->box, (ExMenuRow){_("No Action"), clear_action});
    ex_menu_add_row(menu, menu->box, (ExMenuRow){_("Remove the Point"), remove_point});
}

static void add_orders(const ExMenu *menu, ExIntent spot)
{
    const ExSquad *selection = &menu->play->commander.selection;

    add_actions(menu, spot, WITH_WHAT_IS_THERE);
    if (ex_intent_may_attack(&spot, selection))
        add_offer(menu, spot, EX_INTENT_ATTACK);
    if (ex_intent_may_follow(&spot, selection))
        add_offer(menu, spot, EX_INTENT_FOLLOW);
    add_offer(menu, spot, EX_INTENT_MOVE);
    if (ex_squad_is_armed(selection))
        add_offer(menu, spot, EX_INTENT_ATTACK_MOVE);
}

void ex_action_menu_fill(ExMenu *menu)
{
    const ExCommander *commander = &menu->play->commander;
    const ExWorld *world = commander->session->world;
    const ExIntent spot = menu->at ? ex_intent_survey(world, menu->play->moment, *menu->at) : (ExIntent){0};

    menu->team = ex_world_get_team(world, ex_squad_get(&commander->selection, 0));
    if (commander->path) {
        fill_for_point(menu, commander->path);
        return;
    }
    ex_annexes_fill_actions(menu, &spot);

    const bool has_guests = gtk_widget_get_first_child(menu->box) != NULL;
    if (has_guests)
        add_separator(menu);
    add_actions(menu, spot, WITH_LOAD_OR_MOUNT);
    if (menu->at) {
        add_orders(menu, spot);
        add_separator(menu);
    }
    add_actions(menu, spot, BY_THEMSELVES);
    add_actions(menu, spot, WITH_SOMETHING_ELSE);
    if (GTK_IS_BUTTON(gtk_widget_get_last_child(menu->box)))
        return;
    if (has_guests)
        gtk_box_remove(GTK_BOX(menu->box), gtk_widget_get_last_child(menu->box));
    else
        ex_menu_add_note(menu, _("They have no actions."));
}
