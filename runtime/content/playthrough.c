#include "content/playthrough.h"

#include "base/limits.h"
#include "content/action.h"
#include "content/cutscene.h"
#include "content/item.h"
#include "content/objective.h"
#include "content/script-file.h"
#include "content/variable.h"
#include "content/who.h"

#include <string.h>

enum {
    USUAL_SECONDS = 30 * 60
};

const ExChoice ex_bid_choices[] = {
    {"move"},      {"attack_move"},
    {"attack"},    {"follow"},
    {"act"},       {"fetch"},
    {"use_item"},  {"hold"},
    {"stop"},      {"set_independence"},
    {"set_group"}, {"start_routine"},
    {"answer"},    {"continue_mission"},
    {"next_line"}, {"event"},
    {"script"},    {"plugin"},
    {0},
};
G_STATIC_ASSERT(G_N_ELEMENTS(ex_bid_choices) == EX_N_BID_KINDS + 1);

const ExChoice ex_expected_outcome_choices[] = {
    {"running", N_("Running")}, {"won", N_("Won")}, {"lost", N_("Lost")}, {"ended", N_("Ended")}, {0},
};

#define WHO_HELP N_("Ids and names between commas, as in “1-4, 12[1-5], moses”.")
#define COORDINATE .min = -EX_MAP_MAX_SIZE, .max = 2 * EX_MAP_MAX_SIZE, .optional = true
#define TICK_FIELD(Type) EX_INT(Type, tick, N_("Tick"), .min = 0, .max = INT32_MAX, .required = true)

static const ExField bid_fields[] = {
    TICK_FIELD(ExBid),
    EX_ENUM(ExBid, order, N_("Order"), .choices = ex_bid_choices, .required = true),
    EX_VALUE(ExBid, who, N_("Who"), .help = WHO_HELP),
    EX_REF(ExBid, action, N_("Action"), .to = &ex_action_record),
    EX_REF(ExBid, item, N_("Item"), .to = &ex_item_record),
    EX_VALUE(ExBid, target, N_("Target")),
    EX_INT(ExBid, pile, N_("Pile"), .min = 0, .max = INT32_MAX, .names = &ex_pile_record,
           .help = N_("A pile that the mission has not placed goes by its item and its tile instead.")),
    EX_INT(ExBid, x, N_("X"), .position = EX_POSITION_X, COORDINATE),
    EX_INT(ExBid, y, N_("Y"), .position = EX_POSITION_Y, COORDINATE),
    EX_ID(ExBid, function, N_("Function"),
          .help = N_("For an order of a plugin. The value is then a list of its arguments.")),
    EX_VALUE(ExBid, with, N_("Value"),
             .help =
                 N_("The number of an answer or a group, an independence, a path, an event or a script.")),
};

/* The key of something that the order cannot do without, or NULL. */
static const char *find_lack(const ExBid *bid)
{
    const bool needs_pile = bid->order == EX_BID_FETCH && !bid->item;
    const bool needs_tile = bid->order <= EX_BID_ATTACK_MOVE || (bid->item && bid->order != EX_BID_USE_ITEM);
    const bool needs_value = bid->order >= EX_BID_SET_INDEPENDENCE && bid->order != EX_BID_CONTINUE &&
                             bid->order != EX_BID_NEXT_LINE;

    if (bid->order == EX_BID_PLUGIN)
        return bid->function ? NULL : "function";
    if (ex_bid_is_for_characters(bid->order) && !bid->who)
        return "who";
    if (needs_tile && (bid->x == EX_UNSET || bid->y == EX_UNSET))
        return bid->x == EX_UNSET ? "x" : "y";
    if ((bid->order == EX_BID_ATTACK || bid->order == EX_BID_FOLLOW) && !bid->target)
        return "target";
    if (bid->order == EX_BID_ACT && !bid->action)
        return "action";
    if (bid->order == EX_BID_USE_ITEM && !bid->item)
        return "item";
    return needs_pile && !bid->pile ? "pile" : needs_value && !bid->with ? "with" : NULL;
}

static bool check_bid(const void *data, GError **error)
{
    const ExBid *bid = data;

    if (find_lack(bid))
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” is missing"), find_lack(bid));
    if (bid->order == EX_BID_PLUGIN && bid->with && bid->with->kind != EX_VALUE_LIST)
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” must be a list"), "with");
    if ((bid->order == EX_BID_EVENT || bid->order == EX_BID_SCRIPT) && bid->with->kind != EX_VALUE_TEXT)
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” must be text"), "with");
    return ex_who_foreach(bid->who, NULL, NULL, error) && ex_who_foreach(bid->target, NULL, NULL, error);
}

const ExRecord ex_bid_record =
    EX_RECORD(ExBid, "players_order", bid_fields, N_("Player’s order"), .check = check_bid);

static const ExField milestone_fields[] = {
    TICK_FIELD(ExStoryMilestone),
    EX_ID(ExStoryMilestone, done, N_("Done"), .names = &ex_objective_record),
    EX_ID(ExStoryMilestone, failed, N_("Failed"), .names = &ex_objective_record),
    EX_ID(ExStoryMilestone, phase, N_("Phase"), .names = &ex_phase_record),
    EX_ID(ExStoryMilestone, cutscene, N_("Cutscene"), .names = &ex_cutscene_record),
    EX_VALUE(ExStoryMilestone, died, N_("Who")),
};

static bool check_one_given(int count, const char *keys, GError **error)
{
    return count == 1 || ex_fail(error, EX_ERROR_INVALID, _("give just one of these: %s"), keys);
}

static bool check_milestone(const void *data, GError **error)
{
    const ExStoryMilestone *it = data;

    return check_one_given(!!it->done + !!it->failed + !!it->phase + !!it->cutscene + !!it->died,
                           "done, failed, phase, cutscene, died", error) &&
           ex_who_foreach(it->died, NULL, NULL, error);
}

const ExRecord ex_story_milestone_record = EX_RECORD(
    ExStoryMilestone, "story_milestone", milestone_fields, N_("Milestone"), .check = check_milestone,
    .help = N_("An objective is settled, a phase starts, a cutscene ends, or someone with a name dies."));

static const ExField quorum_fields[] = {
    EX_INT(ExQuorum, count, N_("Count"), .min = 0, .max = EX_MAX_CHARACTERS, .required = true),
    EX_VALUE(ExQuorum, who, N_("Who"), .help = WHO_HELP),
    EX_REF(ExQuorum, team, N_("Team"), .to = &ex_team_record),
    EX_ID(ExQuorum, group, N_("Group"), .names = &ex_group_name_record),
};

static bool check_quorum(const void *data, GError **error)
{
    const ExQuorum *quorum = data;

    return check_one_given(!!quorum->who + !!quorum->team + !!quorum->group, "who, team, group", error) &&
           ex_who_foreach(quorum->who, NULL, NULL, error);
}

const ExRecord ex_quorum_record =
    EX_RECORD(ExQuorum, "survivors", quorum_fields, N_("Survivors"), .check = check_quorum);

static const ExField value_fields[] = {
    EX_ID(ExExpectedValue, variable, N_("Variable"), .names = &ex_variable_record, .required = true),
    EX_VALUE(ExExpectedValue, value, N_("Value"), .required = true),
};

const ExRecord ex_expected_value_record =
    EX_RECORD(ExExpectedValue, "expected_value", value_fields, N_("Expected value"));

static const ExField playthrough_fields[] = {
    EX_REF(ExPlaythrough, chapter, N_("Chapter"), .to = &ex_mission_record, .required = true),
    EX_ENUM(ExPlaythrough, difficulty, N_("Difficulty"), .choices = ex_difficulty_choices,
            .fallback = EX_DIFFICULTY_MEDIUM),
    EX_INT(ExPlaythrough, seed, N_("Seed"), .min = 0, .max = UINT32_MAX, .optional = true,
           .help = N_("Without one, it is the chapter’s.")),
    EX_VALUE(ExPlaythrough, legacy, N_("What earlier chapters have left"),
             .help = N_("Its “variables”, and if it carries over, its “store” and “veterans”.")),
    EX_BOOL(ExPlaythrough, carries_over, N_("Carries over")),
    EX_STRUCT(ExPlaythrough, head_start, N_("Start From"), .to = &ex_head_start_record,
              .help = N_("What Play from Here has done before the start.")),
    EX_INT(ExPlaythrough, answer, N_("Answer"), .min = 0, .max = EX_MOST_ANSWERS,
           .help = N_("It is given to any question that the orders do not answer.")),
    EX_ENUM(ExPlaythrough, outcome, N_("Outcome"), .choices = ex_expected_outcome_choices, .fallback = 1),
    EX_INT(ExPlaythrough, within, N_("Within (seconds)"), .min = 1, .max = EX_LONGEST_PLAYTHROUGH,
           .fallback = USUAL_SECONDS,
           .help = N_("Seconds of play, without cutscenes, locked input and closing words.")),
    EX_VALUE(ExPlaythrough, alive, N_("Alive"), .help = WHO_HELP),
    EX_LIST(ExPlaythrough, at_least, N_("Survivors"), .to = &ex_quorum_record),
    EX_IDS(ExPlaythrough, done, N_("Done"), .names = &ex_objective_record),
    EX_IDS(ExPlaythrough, failed, N_("Failed"), .names = &ex_objective_record),
    EX_LIST(ExPlaythrough, variables, N_("Variables"), .to = &ex_expected_value_record),
    EX_LIST(ExPlaythrough, orders, N_("Orders"), .to = &ex_bid_record),
    EX_LIST(ExPlaythrough, milestones, N_("Milestones"), .to = &ex_story_milestone_record,
            .help = N_("As they were recorded. They explain a failure, and never cause one.")),
};

enum {
    N_HEADING_FIELDS = G_N_ELEMENTS(playthrough_fields) - 2
};

static bool check_playthrough(const void *data, GError **error)
{
    return ex_who_foreach(((const ExPlaythrough *)data)->alive, NULL, NULL, error);
}

const ExRecord ex_playthrough_record =
    EX_RECORD(ExPlaythrough, "playthrough", playthrough_fields, N_("Playthrough"), .check = check_playthrough,
              .help = N_("A file in playthroughs/, which “exodus test” plays. It is not exported."));

const ExRecord ex_playthrough_heading_record = {.name = "playthrough",
                                                .size = sizeof(ExPlaythrough),
                                                .fields = playthrough_fields,
                                                .n_fields = N_HEADING_FIELDS,
                                                .check = check_playthrough};

void ex_playthrough_free(ExPlaythrough *playthrough)
{
    ex_record_free(&ex_playthrough_record, playthrough);
}

void ex_bid_free(ExBid *bid)
{
    ex_record_free(&ex_bid_record, bid);
}

bool ex_file_is_playthrough(const ExFile *file)
{
    return file->record == &ex_playthrough_record ||
           (ex_file_is_script(file) && ex_path_is_of_playthroughs(file->path));
}

char *ex_playthrough_dup_name(const char *path)
{
    const char *name = path + strlen(EX_PLAYTHROUGHS_FOLDER "/");

    return g_strndup(name, (gsize)(strrchr(name, '.') - name));
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    const char *const paths[] = {(*(const ExFile *const *)a)->path, (*(const ExFile *const *)b)->path};
    g_autofree char *left = ex_playthrough_dup_name(paths[0]);
    g_autofree char *right = ex_playthrough_dup_name(paths[1]);

    return g_str_equal(left, right) ? strcmp(paths[0], paths[1]) : strcmp(left, right);
}

GPtrArray *ex_campaign_list_playthroughs(const ExCampaign *campaign)
{
    GPtrArray *files = g_ptr_array_new();

    for (guint i = 0; i < campaign->files->len; i++) {
        if (ex_file_is_playthrough(g_ptr_array_index(campaign->files, i)))
            g_ptr_array_add(files, g_ptr_array_index(campaign->files, i));
    }
    g_ptr_array_sort(files, compare_names);
    return files;
}
