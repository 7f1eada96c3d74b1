#include "check/powers.h"

#include "base/text.h"
#include "content/cutscene.h"
#include "content/trigger.h"
#include "document/mentions.h"
#include "document/plugin-links.h"

static void add_steps(GArray *deeds, const GPtrArray *steps, bool may_repeat)
{
    for (guint i = 0; i < steps->len; i++) {
        const ExDeed deed = {g_ptr_array_index(steps, i), may_repeat};

        if (deed.block->off)
            continue;
        g_array_append_val(deeds, deed);
        add_steps(deeds, deed.block->then, may_repeat || ex_deed_calls(&deed, "for_each"));
        add_steps(deeds, deed.block->otherwise, may_repeat);
    }
}

static void add_cutscene(GArray *deeds, const ExCutscene *cutscene)
{
    for (guint i = 0; i < cutscene->scenes->len; i++) {
        const ExScene *scene = ex_cutscene_get_scene(cutscene, i);

        for (guint n = 0; n < scene->clips->len; n++)
            add_steps(deeds, ex_scene_get_clip(scene, n)->steps, true);
    }
}

static void add_mission(ExPowers *powers, const ExCampaign *campaign, const ExMission *mission)
{
    const char *const paths[] = {mission->script, mission->handlers};

    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        char *text = paths[i] ? ex_campaign_read_text(campaign, paths[i], NULL) : NULL;

        if (text)
            g_ptr_array_add(powers->scripts, text);
    }
    for (guint i = 0; i < mission->triggers->len; i++) {
        const ExTrigger *trigger = g_ptr_array_index(mission->triggers, i);

        add_steps(powers->deeds, trigger->steps, trigger->repeats);
    }
    for (guint i = 0; i < mission->cutscenes->len; i++)
        add_cutscene(powers->deeds, g_ptr_array_index(mission->cutscenes, i));
}

void ex_powers_init(ExPowers *powers, const ExCampaign *campaign, const ExMission *mission)
{
    g_autoptr(GPtrArray) onward = ex_links_list_onward(campaign, mission);

    *powers = (ExPowers){g_array_new(FALSE, FALSE, sizeof(ExDeed)), g_ptr_array_new_with_free_func(g_free)};
    add_mission(powers, campaign, mission);
    for (guint i = 0; i < onward->len; i++)
        add_mission(powers, campaign, ((const ExFile *)g_ptr_array_index(onward, i))->data);

    const bool fires_again = ex_powers_call(powers, "run_trigger switch_trigger");
    for (guint i = 0; i < powers->deeds->len; i++)
        g_array_index(powers->deeds, ExDeed, i).may_repeat |= fires_again;
}

void ex_powers_clear(ExPowers *powers)
{
    g_clear_pointer(&powers->deeds, g_array_unref);
    g_clear_pointer(&powers->scripts, g_ptr_array_unref);
}

bool ex_deed_calls(const ExDeed *deed, const char *functions)
{
    g_auto(GStrv) names = g_strsplit(functions, " ", -1);

    for (char **name = names; *name; name++) {
        if (ex_text_same_name(*name, deed->block->name))
            return true;
    }
    return false;
}

bool ex_powers_script_calls(const ExPowers *powers, const char *functions)
{
    g_auto(GStrv) names = g_strsplit(functions, " ", -1);

    for (guint i = 0; i < powers->scripts->len; i++) {
        for (char **name = names; *name; name++) {
            if (ex_script_has_name(g_ptr_array_index(powers->scripts, i), *name))
                return true;
        }
    }
    return false;
}

bool ex_powers_call(const ExPowers *powers, const char *functions)
{
    for (guint i = 0; i < powers->deeds->len; i++) {
        if (ex_deed_calls(&g_array_index(powers->deeds, ExDeed, i), functions))
            return true;
    }
    return ex_powers_script_calls(powers, functions);
}

bool ex_deed_may_name(const ExDeed *deed, const char *name, const char *id)
{
    const ExOperand *operand = ex_operands_find(deed->block->with, name);
    const ExField *source = operand ? ex_operand_get_source(operand) : NULL;

    if (!source)
        return false;
    if (operand->value)
        return operand->value->kind == EX_VALUE_TEXT && g_str_equal(operand->value->text, id);
    return operand->variable || operand->ask || source->kind != &ex_kind_id ||
           g_str_equal(EX_SLOT(char *const, source, operand), id);
}
