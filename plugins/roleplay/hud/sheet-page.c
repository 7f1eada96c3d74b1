#include "content/translation.h"
#include "roleplay/hud/party-pages.h"
#include "roleplay/hud/wording.h"
#include "roleplay/runtime/paths.h"

enum {
    PROFILE_WIDTH = 156,
    PORTRAIT_PIXELS = 128,
    SKILLS_WIDTH = 240,
    FIGURE_WIDTH = 52
};

static void add_profile(const ExRoleplayPartyPage *page, GtkWidget *row)
{
    const ExCampaign *campaign = page->world->campaign;
    g_autoptr(GPtrArray) facts = ex_roleplay_list_profile(page->world, page->who);
    GtkWidget *column = ex_roleplay_add_well(row, _("Profile"), PROFILE_WIDTH);

    gtk_box_set_spacing(GTK_BOX(column), 3);
    ex_roleplay_add_portrait(page->kit, column, page->world, page->who, PORTRAIT_PIXELS);
    for (guint i = 0; i < facts->len; i++) {
        const ExRoleplayFact *fact = g_ptr_array_index(facts, i);
        g_autofree char *id = ex_roleplay_spell_out(fact->id);
        GtkWidget *pair = ex_part_add_box(column, GTK_ORIENTATION_VERTICAL, 0, NULL);

        ex_roleplay_add_filler(
            pair, fact->label ? ex_translate(campaign, &ex_roleplay_fact_record, fact->label) : id, "branch");
        ex_part_add_prose(pair, ex_translate(campaign, &ex_roleplay_fact_record, fact->text), "brief");
    }
}

static GtkWidget *fit_cell(GtkLabel *label)
{
    g_object_set(label, "width-request", FIGURE_WIDTH, "max-width-chars", 1, "xalign", 0.5F, NULL);
    return GTK_WIDGET(label);
}

static void show_attribute(const ExRoleplayPartyPage *page, const void *subject)
{
    const ExRoleplayAttribute *attribute = subject;
    const ExCampaign *campaign = page->world->campaign;

    ex_roleplay_show_detail(
        page, NULL, ex_translate_name(campaign, &ex_roleplay_attribute_record, &attribute->type),
        ex_translate(campaign, &ex_roleplay_attribute_record, attribute->description), NULL, NULL);
}

static void add_attribute(ExRoleplayPartyPage *page, GtkWidget *column, const ExRoleplayAttribute *attribute,
                          int indent)
{
    const ExRoleplayReading reading = ex_roleplay_read(page->world, page->who, attribute);
    const char *name =
        ex_translate_name(page->world->campaign, &ex_roleplay_attribute_record, &attribute->type);
    /* Translators: what a screen reader says of an attribute, such as Strength. */
    g_autofree char *spoken = g_strdup_printf(_("%s: %d, with a base of %d and a modifier of %d"), name,
                                              reading.value, reading.base, reading.modifier);
    GtkWidget *button = ex_roleplay_add_button(page->kit, column, "entry", spoken, NULL,
                                               ex_roleplay_list_of(ex_value_new_text(attribute->id), NULL));
    GtkWidget *row = ex_roleplay_get_row(button);

    gtk_box_set_spacing(GTK_BOX(row), 0);
    gtk_widget_set_margin_start(row, indent);
    ex_roleplay_explain(page, button, show_attribute, attribute);
    ex_roleplay_add_filler(row, name, NULL);
    fit_cell(ex_roleplay_add_figure(row, NULL, "%d", reading.base));
    fit_cell(ex_roleplay_add_figure(row,
                                    reading.current < reading.base   ? "loss"
                                    : reading.current > reading.base ? "gain"
                                                                     : NULL,
                                    "%d", reading.current));
    if (reading.modifier == 0)
        fit_cell(ex_roleplay_add_figure(row, "faint", "–"));
    else
        fit_cell(
            ex_roleplay_add_figure(row, reading.modifier > 0 ? "gain" : "loss", "%+d", reading.modifier));
    fit_cell(ex_roleplay_add_figure(row, "amount", "%d", reading.value));
}

static void add_attributes(ExRoleplayPartyPage *page, GtkWidget *row)
{
    /* Translators: the columns of a character's attributes: at its best, at present, what equipment adds to
     * that, and their sum. There is room for about 7 letters. */
    const char *const titles[] = {C_("attribute", "Base"), C_("attribute", "Now"), C_("attribute", "Bonus"),
                                  C_("attribute", "Total")};
    g_autoptr(GPtrArray) attributes =
        ex_roleplay_path_list(page->world->campaign, EX_ROLEPLAY_ATTRIBUTES, NULL);
    GtkWidget *column = ex_roleplay_add_well(row, _("Attributes"), 0);
    GtkWidget *heading = ex_part_add_box(column, GTK_ORIENTATION_HORIZONTAL, 0, "faint");

    gtk_widget_set_margin_end(heading, 7);
    ex_roleplay_add_filler(heading, NULL, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(titles); i++)
        fit_cell(ex_part_add_line(heading, titles[i], NULL));
    ex_roleplay_sort_by_branch(attributes, EX_ROLEPLAY_ATTRIBUTES);
    for (guint i = 0; i < attributes->len; i++)
        add_attribute(
            page, column, g_ptr_array_index(attributes, i),
            ex_roleplay_add_branches(column, page->world->campaign, attributes, i, EX_ROLEPLAY_ATTRIBUTES));
}

static void show_skill(const ExRoleplayPartyPage *page, const void *subject)
{
    const ExRoleplaySkill *skill = subject;
    const ExCampaign *campaign = page->world->campaign;
    const ExRoleplayAttribute *means =
        ex_campaign_find(campaign, &ex_roleplay_attribute_record, skill->paid_with, NULL);
    const char *name = ex_translate_name(campaign, &ex_roleplay_skill_record, &skill->type);
    /* Translators: a skill, and how much of what it costs, as in “Mend (costs 3 Spirit)”. */
    g_autofree char *priced =
        means ? g_strdup_printf(_("%s (costs %d %s)"), name, skill->cost,
                                ex_translate_name(campaign, &ex_roleplay_attribute_record, &means->type))
              : NULL;
    /* Translators: a skill that need not be used. */
    g_autofree char *passive = skill->passive ? g_strdup_printf(_("%s (always at work)"), name) : NULL;

    ex_roleplay_show_detail(page, NULL,
                            passive                     ? passive
                            : priced && skill->cost > 0 ? priced
                                                        : name,
                            ex_translate(campaign, &ex_roleplay_skill_record, skill->description),
                            skill->targets,
                            skill->passive ? NULL : ex_roleplay_find_refusal(page, NULL, skill));
}

static void add_skill(ExRoleplayPartyPage *page, GtkWidget *column, const ExRoleplaySkill *skill, int indent)
{
    const char *name = ex_translate_name(page->world->campaign, &ex_roleplay_skill_record, &skill->type);
    const int modifier = ex_roleplay_get_modifier(page->world, page->who, EX_ROLEPLAY_SKILLS, &skill->type);
    GtkWidget *button = ex_roleplay_add_button(
        page->kit, column, "entry", name, skill->passive ? NULL : "use_skill",
        ex_roleplay_list_of(ex_roleplay_who_write(page->who), ex_value_new_text(skill->id), NULL));
    GtkWidget *row = ex_roleplay_get_row(button);

    gtk_widget_set_margin_start(row, indent);
    ex_roleplay_explain(page, button, show_skill, skill);
    g_object_set(ex_roleplay_add_filler(row, name, NULL), "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE,
                 "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    if (modifier != 0)
        ex_roleplay_add_figure(row, modifier > 0 ? "gain" : "loss", "%+d%%", modifier);
    ex_roleplay_add_figure(row, "amount", "%d%%", ex_roleplay_get_power(page->world, page->who, skill));
    if (!skill->passive && ex_roleplay_find_refusal(page, NULL, skill))
        ex_roleplay_button_refuse(button);
}

void ex_roleplay_add_sheet_page(ExRoleplayPartyPage *page, GtkWidget *row)
{
    g_autoptr(GPtrArray) skills = ex_roleplay_list_skills(page->world, page->who);

    add_profile(page, row);
    add_attributes(page, row);

    GtkWidget *column = ex_roleplay_add_well(row, _("Skills"), SKILLS_WIDTH);
    ex_roleplay_sort_by_branch(skills, EX_ROLEPLAY_SKILLS);
    for (guint i = 0; i < skills->len; i++)
        add_skill(page, column, g_ptr_array_index(skills, i),
                  ex_roleplay_add_branches(column, page->world->campaign, skills, i, EX_ROLEPLAY_SKILLS));
    if (skills->len == 0)
        ex_part_add_prose(column, _("No skills yet"), "faint");
}
