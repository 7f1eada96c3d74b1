#include "modes/scene-menus.h"

#include "content/action.h"
#include "document/billing.h"
#include "modes/play-from.h"
#include "modes/scene-commands.h"
#include "modes/scenes-private.h"
#include "modes/stage.h"

/* A list of them ends with {0}. One with only an action ends a section. */
typedef struct {
    const char *label; /* marked with N_() */
    const char *action;
    const char *key;
} Item;

#define BREAK \
    { \
        NULL, "" \
    }

static const Item adding_items[] = {
    {N_("_Line"), "scenes.add::line", "d"},
    {N_("_Choice"), "scenes.add::choice"},
    {N_("S_hot of This View"), "scenes.add::shot", "k"},
    {N_("_Scene"), "scenes.add-scene", "n"},
    {0},
};

static const Item actor_items[] = {
    {N_("_Walk"), "scenes.add::walk"},
    {N_("_Place"), "scenes.add::place"},
    {N_("_Action"), "scenes.add::act"},
    {0},
};

static const Item sound_items[] = {
    {N_("_Music"), "scenes.add::play_music"},
    {N_("S_top the Music"), "scenes.add::stop_music"},
    {N_("_Sound Effect"), "scenes.add::play_sound"},
    {0},
};

static const Item stage_items[] = {
    {N_("Fade _In"), "scenes.add::fade-in"},     {N_("_Fade Out"), "scenes.add::fade"},
    {N_("_Still Picture"), "scenes.add::still"}, {N_("_Wait"), "scenes.add::wait"},
    {N_("Change of _Map"), "scenes.add::visit"}, BREAK,
    {N_("W_eather"), "scenes.add::set_weather"}, {N_("_Terrain Patch"), "scenes.add::patch_on"},
    {N_("_Other Steps"), "scenes.add::do"},      {0},
};

static const Item editing_items[] = {
    {N_("Cu_t"), "scenes.cut", "<Control>x"},
    {N_("_Copy"), "scenes.copy", "<Control>c"},
    {N_("_Paste at Playhead"), "scenes.paste", "<Control>v"},
    {N_("_Duplicate"), "scenes.duplicate", "<Control>d"},
    {N_("De_lete"), "scenes.delete", "Delete"},
    BREAK,
    {N_("_Split Scene at Playhead"), "scenes.split", "b"},
    {N_("Play the _Game from This Scene"), "scenes.play-from"},
    {0},
};

/* The chosen scene, or that of the chosen clip, or else the one at the playhead; NULL without any. */
static const ExSceneSlot *find_scene_to_play(ExEditor *editor)
{
    const ExSchedule *schedule = ex_scenes_get_schedule(editor);

    if (!schedule)
        return NULL;

    const ExClipSlot *clip = ex_schedule_find_clip(schedule, ex_scenes_get_chosen(editor));
    const ExSceneSlot *scene = clip ? ex_schedule_get_scene(schedule, clip->scene)
                                    : ex_schedule_find_scene(schedule, ex_scenes_get_chosen(editor));
    return scene ? scene : ex_schedule_find_scene_at(schedule, ex_scenes_get_playhead(editor));
}

static void play_from_scene(ExEditor *editor)
{
    const ExSceneSlot *slot = find_scene_to_play(editor);

    if (slot)
        ex_editor_play_from_scene(editor, ex_scenes_get_cutscene(editor)->id, slot->scene->id);
}

static const struct {
    const char *name;
    void (*run)(ExEditor *editor);
} plain_actions[] = {
    {"add-cutscene", ex_scenes_add_cutscene},
    {"add-scene", ex_scenes_add_scene},
    {"split", ex_scenes_split},
    {"cut", ex_scenes_cut},
    {"copy", ex_scenes_copy},
    {"paste", ex_scenes_paste},
    {"duplicate", ex_scenes_duplicate},
    {"delete", ex_scenes_delete},
    {"follow", ex_scenes_add_following},
    {"reframe", ex_scenes_reframe},
    {"activate", ex_scenes_activate},
    {"play-from", play_from_scene},
};

static void add_clip(ExEditor *editor, GVariant *preset)
{
    ex_scenes_add(editor, g_variant_get_string(preset, NULL), NULL);
}

static void say(ExEditor *editor, GVariant *billing)
{
    ex_scenes_add(editor, "line", g_variant_get_string(billing, NULL));
}

static void act(ExEditor *editor, GVariant *action)
{
    ex_scenes_add_action(editor, g_variant_get_string(action, NULL));
}

static void face(ExEditor *editor, GVariant *facing)
{
    ex_scenes_add_facing(editor, g_variant_get_int32(facing));
}

static void answer(ExEditor *editor, GVariant *number)
{
    ex_scenes_set_answer(editor, ex_scenes_get_chosen(editor), g_variant_get_int32(number));
}

static void add_action(GSimpleActionGroup *group, const char *name, const char *type, GCallback run,
                       ExEditor *editor)
{
    g_autoptr(GSimpleAction) action = g_simple_action_new(name, type ? G_VARIANT_TYPE(type) : NULL);

    g_signal_connect_object(action, "activate", run, editor, G_CONNECT_SWAPPED);
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
}

void ex_scene_menus_attach(ExEditor *editor, GtkWidget *widget)
{
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();

    for (size_t i = 0; i < G_N_ELEMENTS(plain_actions); i++)
        add_action(group, plain_actions[i].name, NULL, G_CALLBACK(plain_actions[i].run), editor);
    add_action(group, "add", "s", G_CALLBACK(add_clip), editor);
    add_action(group, "say", "s", G_CALLBACK(say), editor);
    add_action(group, "act", "s", G_CALLBACK(act), editor);
    add_action(group, "face", "i", G_CALLBACK(face), editor);
    add_action(group, "answer", "i", G_CALLBACK(answer), editor);
    gtk_widget_insert_action_group(widget, "scenes", G_ACTION_GROUP(group));
}

static void append_items(GMenu *menu, const Item *item)
{
    while (item->action) {
        g_autoptr(GMenu) section = g_menu_new();

        for (; item->label; item++) {
            g_autoptr(GMenuItem) entry = g_menu_item_new(_(item->label), item->action);

            if (item->key)
                g_menu_item_set_attribute(entry, "accel", "s", item->key);
            g_menu_append_item(section, entry);
        }
        g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
        item += item->action != NULL;
    }
}

/* @label is the user's text, in which "_" marks nothing. */
static void append_named(GMenu *menu, const char *label, const char *action, GVariant *target)
{
    g_autoptr(GString) escaped = g_string_new(label);

    g_string_replace(escaped, "_", "__", 0);

    g_autoptr(GMenuItem) entry = g_menu_item_new(escaped->str, NULL);
    g_menu_item_set_action_and_target_value(entry, action, target);
    g_menu_append_item(menu, entry);
}

static void append_submenu(GMenu *menu, const char *label, const Item *items)
{
    g_autoptr(GMenu) submenu = g_menu_new();

    append_items(submenu, items);
    g_menu_append_submenu(menu, label, G_MENU_MODEL(submenu));
}

GMenuModel *ex_scene_menu_for_adding(void)
{
    GMenu *menu = g_menu_new();

    append_items(menu, adding_items);
    append_submenu(menu, _("For the Selected _Actors"), actor_items);
    append_submenu(menu, _("S_ound"), sound_items);
    append_submenu(menu, _("S_tage"), stage_items);
    return G_MENU_MODEL(menu);
}

static int compare_labels(gconstpointer a, gconstpointer b)
{
    return g_utf8_collate(ex_type_get_label(*(const ExType *const *)a),
                          ex_type_get_label(*(const ExType *const *)b));
}

static GMenuModel *list_actions(ExEditor *editor, const char *billing)
{
    const ExWorld *world =
        ex_scenes_get_world(editor) ? ex_scenes_get_world(editor) : ex_stage_get_start(editor);
    g_autoptr(GPtrArray) characters = ex_billing_list_characters(billing, world);
    const GPtrArray *abilities =
        characters->len > 0 ? ex_world_get_type(world, g_ptr_array_index(characters, 0))->actions : NULL;
    g_autoptr(GPtrArray) actions = g_ptr_array_new();
    GMenu *menu = g_menu_new();

    for (guint i = 0; abilities && i < abilities->len; i++) {
        const ExAbility *ability = g_ptr_array_index(abilities, i);
        const ExAction *action = ex_campaign_find(editor->campaign, &ex_action_record, ability->action, NULL);

        if (action && !action->motile && action->effect < EX_EFFECT_FLY)
            g_ptr_array_add(actions, (gpointer)action);
    }
    g_ptr_array_sort(actions, compare_labels);
    for (guint i = 0; i < actions->len; i++) {
        const ExType *action = g_ptr_array_index(actions, i);

        append_named(menu, ex_type_get_label(action), "scenes.act", g_variant_new_string(action->id));
    }
    return G_MENU_MODEL(menu);
}

const char *ex_scenes_name_way(int way)
{
    static const char *const ways[EX_WAYS] = {N_("North"), N_("North-east"), N_("East"), N_("South-east"),
                                              N_("South"), N_("South-west"), N_("West"), N_("North-west")};

    return _(ways[way]);
}

GMenuModel *ex_scene_menu_for_actor(ExEditor *editor, const char *billing)
{
    g_autoptr(GMenuModel) actions = list_actions(editor, billing);
    g_autoptr(GMenu) facings = g_menu_new();
    GMenu *menu = g_menu_new();

    for (int way = 0; way < EX_WAYS; way++)
        append_named(facings, ex_scenes_name_way(way), "scenes.face",
                     g_variant_new_int32(way * (EX_FACINGS / EX_WAYS)));
    append_named(menu, _("Say…"), "scenes.say", g_variant_new_string(billing));
    if (g_menu_model_get_n_items(actions) > 0)
        g_menu_append_submenu(menu, _("_Action"), actions);
    g_menu_append_submenu(menu, _("_Face"), G_MENU_MODEL(facings));
    g_menu_append(menu, _("Follow with the _Camera"), "scenes.follow");
    return G_MENU_MODEL(menu);
}

GMenuModel *ex_scene_menu_for_chosen(ExEditor *editor)
{
    const ExClipSlot *slot =
        ex_schedule_find_clip(ex_scenes_get_schedule(editor), ex_scenes_get_chosen(editor));
    const ExSceneClip *clip = slot ? slot->clip : NULL;
    g_autoptr(GMenuModel) adding = ex_scene_menu_for_adding();
    g_autoptr(GMenu) answers = g_menu_new();
    GMenu *menu = g_menu_new();

    for (guint i = 0; clip && clip->kind == EX_CLIP_CHOICE && i < clip->answers->len; i++)
        append_named(answers, ((const ExReply *)g_ptr_array_index(clip->answers, i))->text, "scenes.answer",
                     g_variant_new_int32((int32_t)i + 1));
    g_menu_append_submenu(menu, _("_Add at Playhead"), adding);
    if (clip && clip->kind == EX_CLIP_CHOICE)
        g_menu_append_submenu(menu, _("_Rehearse the Answer"), G_MENU_MODEL(answers));
    if (clip && clip->kind == EX_CLIP_SHOT)
        g_menu_append(menu, _("_Reframe as This View"), "scenes.reframe");
    if (clip && clip->kind == EX_CLIP_VISIT && clip->chapter)
        g_menu_append(menu, _("_Open Its Stage"), "scenes.activate");
    append_items(menu, editing_items);
    return G_MENU_MODEL(menu);
}

/* An item is activated after its menu has closed, so a menu is kept until the next. */
void ex_scene_menu_discard(GtkWidget *menu)
{
    /* One that goes while it is open keeps the keys from every window. */
    gtk_popover_popdown(GTK_POPOVER(menu));
    gtk_widget_unparent(menu);
}

void ex_scene_menu_pop_up(ExEditor *editor, GMenuModel *menu, GtkWidget *parent, ExVector at)
{
    ExScenesState *state = ex_scenes_get_state(editor);
    /* A button may be released anywhere, and GTK cannot place a menu that points off the screen. */
    const GdkRectangle anchor = {(int)CLAMP(at.x, 0, gtk_widget_get_width(parent) - 1),
                                 (int)CLAMP(at.y, 0, gtk_widget_get_height(parent) - 1), 1, 1};

    g_clear_pointer(&state->menu, ex_scene_menu_discard);
    state->menu = gtk_popover_menu_new_from_model(menu);
    ex_scene_menus_attach(editor, state->menu);
    gtk_widget_set_parent(state->menu, parent);
    g_object_set(state->menu, "has-arrow", FALSE, "halign", GTK_ALIGN_START, "pointing-to", &anchor, NULL);
    gtk_popover_popup(GTK_POPOVER(state->menu));
}
