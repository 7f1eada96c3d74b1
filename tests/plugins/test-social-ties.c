/* The edits behind the relationship graph. */
#include "check/check.h"
#include "schema/plugin.h"
#include "social/editing/starter.h"
#include "social/editing/ties.h"
#include "social/editing/words.h"
#include "support/support.h"

#define ADA "personas/ada"
#define BEN "personas/ben"
#define CLUB "social_groups/club"

typedef struct {
    char *folder;
    ExDocument *document;
    const ExCampaign *campaign;
} Fixture;

static void set_up(Fixture *self, gconstpointer unused)
{
    self->folder = ex_test_make_campaign();
    ex_test_replace(self->folder, "campaign.json", "\"format\": 1,",
                    "\"format\": 1, \"plugins\": [\"social\"],");
    self->document = ex_document_new(ex_test_open(self->folder));
    self->campaign = ex_document_get_campaign(self->document);

    g_autofree char *ada = ex_social_edit_add_persona(self->document, "Ada", true, NULL);
    g_autofree char *ben = ex_social_edit_add_persona(self->document, " Ben ", false, NULL);
    g_autofree char *club = ex_social_edit_add_group(self->document, "Club", NULL);
    g_assert_cmpstr(ada, ==, ADA);
    g_assert_cmpstr(ben, ==, BEN);
    g_assert_cmpstr(club, ==, CLUB);
}

static void tear_down(Fixture *self, gconstpointer unused)
{
    g_object_unref(self->document);
    ex_test_remove_folder(self->folder);
}

static void assert_tied(const Fixture *self, ExSocialTieKind kind, const char *from, const char *to,
                        const char *expected)
{
    const char *type = kind == EX_SOCIAL_TIE_LINK ? EX_SOCIAL_STARTER_EMOTION : EX_SOCIAL_STARTER_ATTITUDE;
    g_autoptr(GError) error = NULL;
    g_autofree char *id = ex_social_edit_tie(self->document, kind, type, from, to, &error);

    g_assert_no_error(error);
    g_assert_cmpstr(id, ==, expected);
}

static void assert_ties(const Fixture *self, const char *expected)
{
    g_autoptr(GArray) ties = ex_social_list_ties(self->campaign);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < ties->len; i++) {
        const ExSocialTie *tie = &g_array_index(ties, ExSocialTie, i);

        g_string_append_printf(text, "%s>%s ", strchr(tie->from, '/') + 1, strchr(tie->to, '/') + 1);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void assert_sound(const Fixture *self)
{
    g_autoptr(ExProblems) problems = ex_check_campaign(self->campaign);
    g_autofree char *list = ex_test_format_problems(problems);

    g_assert_cmpstr(list, ==, "");
}

static void test_attitude(Fixture *self, gconstpointer unused)
{
    g_autoptr(ExValue) start = ex_value_new_int(80);
    ExSocialSubject subject;

    assert_tied(self, EX_SOCIAL_TIE_ATTITUDE, ADA, BEN, ADA "/attitudes/0");
    assert_tied(self, EX_SOCIAL_TIE_ATTITUDE, ADA, CLUB, ADA "/attitudes/1");
    assert_tied(self, EX_SOCIAL_TIE_ATTITUDE, ADA, BEN, ADA "/attitudes/0");
    assert_ties(self, "ada>ben ada>club ");
    assert_sound(self);

    g_assert_true(ex_social_edit_set(self->document, ADA "/attitudes/1", "start", start, NULL));
    g_assert_true(ex_social_find_subject(self->campaign, ADA "/attitudes/1", &subject));

    g_autofree char *words = ex_social_describe_regard(self->campaign, subject.data);
    g_assert_cmpstr(words, ==, "Friendship towards Club = 80");
    g_assert_false(ex_social_find_subject(self->campaign, ADA "/attitudes/2", &subject));
}

static void test_link(Fixture *self, gconstpointer unused)
{
    assert_tied(self, EX_SOCIAL_TIE_ATTITUDE, ADA, BEN, ADA "/attitudes/0");

    g_autofree char *before = ex_test_snapshot_campaign(self->campaign);
    assert_tied(self, EX_SOCIAL_TIE_LINK, ADA, BEN, BEN "/links/0");
    assert_sound(self);
    ex_document_undo(self->document);

    g_autofree char *after = ex_test_snapshot_campaign(self->campaign);
    g_assert_cmpstr(after, ==, before);
}

static void test_groups(Fixture *self, gconstpointer unused)
{
    g_autoptr(GError) error = NULL;

    assert_tied(self, EX_SOCIAL_TIE_MEMBERSHIP, ADA, CLUB, CLUB "/members/0");
    assert_tied(self, EX_SOCIAL_TIE_ATTITUDE, CLUB, BEN, CLUB "/members/1");
    assert_tied(self, EX_SOCIAL_TIE_LINK, CLUB, ADA, ADA "/links/0");
    g_assert_null(ex_social_edit_tie(self->document, EX_SOCIAL_TIE_MEMBERSHIP, NULL, ADA, BEN, &error));
    ex_assert_failed(error, "only a group has members");
    g_assert_null(ex_social_edit_tie(self->document, EX_SOCIAL_TIE_LINK, "happiness", BEN, CLUB, &error));
    ex_assert_failed(error, "no link can lead to it");
    assert_ties(self, "club>ada ada>club ben>club ");
}

static void test_isolating(Fixture *self, gconstpointer unused)
{
    assert_tied(self, EX_SOCIAL_TIE_ATTITUDE, ADA, BEN, ADA "/attitudes/0");
    assert_tied(self, EX_SOCIAL_TIE_ATTITUDE, ADA, CLUB, ADA "/attitudes/1");
    assert_tied(self, EX_SOCIAL_TIE_LINK, BEN, ADA, ADA "/links/0");
    assert_tied(self, EX_SOCIAL_TIE_MEMBERSHIP, BEN, CLUB, CLUB "/members/0");
    assert_tied(self, EX_SOCIAL_TIE_MEMBERSHIP, ADA, CLUB, CLUB "/members/1");
    g_assert_true(ex_social_edit_isolate(self->document, BEN, NULL));
    assert_ties(self, "ada>club ada>club ");
    ex_document_undo(self->document);
    assert_ties(self, "ada>ben ada>club ben>ada ben>club ada>club ");
}

static void test_nameless(Fixture *self, gconstpointer unused)
{
    const guint steps = ex_document_count_steps(self->document);
    g_autoptr(GError) error = NULL;

    g_assert_null(ex_social_edit_add_persona(self->document, "  ", true, &error));
    ex_assert_failed(error, "needs a name");
    g_assert_cmpuint(ex_document_count_steps(self->document), ==, steps);
}

int main(int argc, char **argv)
{
    ex_plugins_install(ex_plugins);
    g_test_init(&argc, &argv, NULL);
    g_test_add("/social/ties/attitude-goes-one-way-and-once", Fixture, NULL, set_up, test_attitude,
               tear_down);
    g_test_add("/social/ties/link-brings-its-emotion-in-one-step", Fixture, NULL, set_up, test_link,
               tear_down);
    g_test_add("/social/ties/group-has-members-but-no-mind", Fixture, NULL, set_up, test_groups, tear_down);
    g_test_add("/social/ties/isolating-leaves-the-others-ties", Fixture, NULL, set_up, test_isolating,
               tear_down);
    g_test_add("/social/ties/persona-needs-a-name", Fixture, NULL, set_up, test_nameless, tear_down);
    return g_test_run();
}
