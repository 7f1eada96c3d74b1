/* Reading a screenplay, and merging it into a cutscene. */
#include "playhouse.h"
#include "screenplay/export.h"
#include "screenplay/prose.h"
#include "screenplay/search.h"

#define FIRST "MOSES: We have walked for three days.\n"
#define SECOND "AARON: The water here is bitter.\n"
#define CHOICE "MOSES: Shall we go on?\n  - Yes\n  - No -> At the well\n"
#define WHOLE "# At the well\n" FIRST SECOND "\n# Scene 2\n" CHOICE
#define PICK(random, ...) \
    ((const char *const[]){ \
        __VA_ARGS__})[g_rand_int_range((random), 0, G_N_ELEMENTS(((const char *const[]){__VA_ARGS__})))]

static void assert_text(const Playhouse *house, const char *expected)
{
    g_autofree char *text = playhouse_write_text(house);

    g_assert_cmpstr(text, ==, expected);
}

static void revise(const Playhouse *house, const char *text, const char *summary)
{
    g_autoptr(ExReading) import = playhouse_import(house, text, NULL);
    g_autofree char *told = ex_revision_summarise(&import->revision);

    ex_assert_contains(told, summary);
}

static void test_forms(Playhouse *house, gconstpointer data)
{
    static const char *const forms[][2] = {
        {"\ufeffmoses\u00a0:\tStand\u00a0firm.\r\n", "MOSES: Stand firm.\n"},
        {"Se\u0301phora：“Go”: now\nSEPHORA: A\nwife: B", "SÉPHORA: “Go”: now\nSÉPHORA: A\nSÉPHORA: B\n"},
        {"    MOSES (CONT’D)\n  (quietly)\nHear me,\nand I say: wait.\n\nOLD MAN (V.O.)\nNo.",
         "MOSES (quietly): Hear me, and I say: wait.\nOLD MAN (V.O.): No.\n"},
        {"Moses\n\nCome.\n\nAaron:\n\nI will.", "MOSES: Come.\nAARON: I will.\n"},
        {"**Moses:** (Angry) Enough\u00a0!\nAARON\tYes.", "MOSES (angry): Enough\u00a0!\nAARON: Yes.\n"},
        {"@Aaron ^\nMoses!\n\nCUT TO:\n\n[[check]]", "AARON: Moses!\n// CUT TO:\n// [[check]]\n"},
        {"narrator: Which?\n\n•\tLeft\n\n2) Right → at the WELL",
         "NARRATOR: Which?\n  - Left\n  - Right -> At the well\n"},
        {"/* MOSES: cut\nAARON: too */\nMOSES: A\\nB", "// /* MOSES: cut\n// AARON: too */\nMOSES: A\\nB\n"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autofree char *text = g_strconcat("# At the well\n", forms[i][0], NULL);
        g_autofree char *expected = g_strconcat("# At the well\n", forms[i][1], NULL);
        g_autoptr(ExReading) import = playhouse_import(house, text, NULL);

        assert_text(house, expected);
        g_assert_cmpuint(import->problems->len, ==, 0);
    }
    revise(house, "Title: Marah\n\n# At the well\n\n2 EXT. DUNES - DAY\n\nMOSES\nOn.\n\n.LATER\n",
           "0 lines added, 1 changed");
    assert_text(house, "// Title: Marah\n\n# At the well\n\n# EXT. DUNES - DAY\nMOSES: On.\n\n# LATER\n");
}

static void test_title_page(Playhouse *house, gconstpointer data)
{
    static const char *const openings[][2] = {
        {"THE WELL\nby A. Writer\n\n", "// THE WELL\n// by A. Writer\n\n"},
        {"MOSES\n\nWritten by\nA. Writer\n\n", "// MOSES\n// Written by\n// A. Writer\n\n"},
        {"THE WELL\nSecond draft\n\nFADE IN:\n", "// THE WELL\n// Second draft\n// FADE IN:\n\n"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(openings); i++) {
        g_autofree char *text = g_strconcat(openings[i][0], WHOLE, NULL);
        g_autofree char *expected = g_strconcat(openings[i][1], WHOLE, NULL);
        g_autoptr(ExReading) import = playhouse_import(house, text, NULL);

        assert_text(house, expected);
        g_assert_cmpuint(import->problems->len, ==, 0);
    }
    revise(house, "MOSES\nLet us rest\nby the well.\n\n" WHOLE, "1 line added");
}

static void test_targets(Playhouse *house, gconstpointer data)
{
    g_autoptr(ExReading) import = playhouse_import(
        house,
        "# At the well\nMOSES: Where?\n- A -> The dunes\n- B -> camp\n- C -> night\n- D -> dune\n"
        "EXT. THE DUNES – NIGHT\nEXT. THE CAMP - NIGHT\n",
        NULL);
    g_autofree char *problems = ex_test_format_problems(import->problems);

    ex_assert_contains(problems, "several scenes have “night” in their headings");
    ex_assert_contains(problems, "there is no scene “dune”");
    assert_text(house, "# At the well\n// C -> night\n// D -> dune\nMOSES: Where?\n"
                       "  - A -> EXT. THE DUNES – NIGHT\n  - B -> EXT. THE CAMP - NIGHT\n  - C\n  - D\n\n"
                       "# EXT. THE DUNES – NIGHT\n\n# EXT. THE CAMP - NIGHT\n");
}

static void test_details(Playhouse *house, gconstpointer data)
{
    g_autoptr(ExReading) import = playhouse_import(
        house, "# At the well\n" FIRST "# Scene 2\nMOSES: Shall we go on?\nOLD MAN: Hush.\n", NULL);
    const GPtrArray *details = import->revision.details;

    g_assert_cmpuint(details->len, ==, 3);
    g_assert_cmpstr(details->pdata[0], ==, "Loses answers: MOSES: Shall we go on? [#6]");
    g_assert_cmpstr(details->pdata[1], ==, "Added: OLD MAN: Hush. [#21]");
    g_assert_cmpstr(details->pdata[2], ==, "Removed: AARON: The water here is bitter. [#4]");
}

static void test_voiced_matches(Playhouse *house, gconstpointer data)
{
    g_autoptr(ExTextSearch) search = ex_text_search_new(house->campaign, &(ExTextQuery){"e"}, NULL);

    g_assert_cmpuint(ex_text_search_count_voiced(search, house->campaign, 0, search->matches->len), ==, 1);
}

static void test_context(Playhouse *house, gconstpointer data)
{
    revise(house,
           "# At the well\n" FIRST SECOND
           "OLD MAN: Where?\n- Far -> Far\n- Near\n# Near\nMOSES: Here.\n# Far\nAARON: There.\n",
           "added");

    g_autofree char *part =
        ex_campaign_export_screenplay(house->campaign, &(ExExportOptions){.speaker = "Aaron"}, NULL);
    g_autofree char *whole = ex_campaign_export_screenplay(house->campaign, &(ExExportOptions){0}, NULL);
    ex_assert_contains(part, "%% OLD MAN: Where?\nAARON: There.");
    ex_assert_contains(whole, "%% OLD MAN walks.\nMOSES: We have");
}

static void test_moods(Playhouse *house, gconstpointer data)
{
    revise(house,
           "MOSES (pointing, ANGRY): We have walked for three days.\nAARON (angry): The water here is "
           "bitter.\n" CHOICE,
           "0 lines added, 2 changed, 0 removed.");
    g_assert_cmpstr(playhouse_find_clip(house, 2)->mood, ==, "angry");
    g_assert_cmpstr(playhouse_find_clip(house, 2)->direction, ==, "pointing");
    g_assert_null(playhouse_find_clip(house, 4)->mood);
    g_assert_cmpstr(playhouse_find_clip(house, 4)->direction, ==, "angry");
}

static void test_unread(Playhouse *house, gconstpointer data)
{
    g_autoptr(ExReading) import = playhouse_import(
        house,
        "# At the well\nMOSSES: We have walked for three days.\n\nHe sits.\n\nBANG\n\nMiriam: Sing!\n" SECOND
        "# Scene 2\n" CHOICE,
        NULL);
    g_autofree char *problems = ex_test_format_problems(import->problems);

    ex_assert_contains(problems, "“MOSSES” is neither in the cast nor on the stage; did you mean “MOSES”?");
    g_assert_cmpuint(((const ExProblem *)import->problems->pdata[1])->line, ==, 4);
    g_assert_cmpuint(import->strangers->len, ==, 2);
    assert_text(house, "# At the well\n" FIRST "// He sits.\n// BANG\nMIRIAM: Sing!\n" SECOND
                       "\n# Scene 2\n" CHOICE);

    g_autofree char *text = playhouse_write_text(house);
    g_assert_true(ex_edit_add_speaker(house->document, import->strangers->pdata[1], NULL));
    revise(house, text, "1 line added, 0 changed, 0 removed.");
    g_assert_cmpstr(playhouse_find_clip(house, 21)->cast, ==, "miriam");

    g_autoptr(ExReading) unclosed = ex_reading_new(house->campaign, &(ExReadingSource){"/* " WHOLE});
    g_assert_false(ex_edit_apply_reading(house->document, unclosed, NULL));
}

static void test_revision(Playhouse *house, gconstpointer data)
{
    revise(house,
           "# At the well\nOLD MAN: The water here is bitter.\nAARON: Sit down.\n# Later\n" CHOICE
           "MOSES: We have walked for three long days!\n",
           "1 line added, 2 changed, 0 removed. 1 changed line has a recorded voice.");

    const ExSceneClip *moved = ex_scene_get_clip(ex_cutscene_get_scene(playhouse_get_cutscene(house), 1), 1);
    g_assert_true(moved->id == 2 && moved->start_ms == 500 && moved->voice && moved->node.unknown);
    g_assert_cmpint(playhouse_find_clip(house, 4)->character, ==, 1);
    g_assert_cmpstr(playhouse_find_clip(house, 21)->text, ==, "Sit down.");
    g_assert_cmpint(ex_cutscene_get_scene(playhouse_get_cutscene(house), 1)->id, ==, 5);
    ex_document_undo(house->document);
    g_assert_false(ex_campaign_is_modified(house->campaign));
    assert_text(house, WHOLE);

    revise(house, "MOSES: Something [#4] else.\nMOSES: A copy. [#4]\n" FIRST CHOICE,
           "1 line added, 1 changed, 0 removed.");
    g_assert_cmpstr(playhouse_find_clip(house, 4)->text, ==, "Something else.");
    g_assert_cmpuint(playhouse_get_cutscene(house)->scenes->len, ==, 2);
}

static void test_removal(Playhouse *house, gconstpointer data)
{
    g_autoptr(GPtrArray) spares = ex_spares_new();

    ex_reading_free(playhouse_import(house, "", spares));
    g_assert_cmpint(playhouse_find_clip(house, 3)->kind, ==, EX_CLIP_WALK);
    assert_text(house, "# At the well\n");
    ex_reading_free(playhouse_import(house, FIRST "OLD MAN: New.", spares));
    g_assert_cmpstr(playhouse_find_clip(house, 2)->voice, ==, "audio/first.wav");
    g_assert_nonnull(playhouse_find_clip(house, 21));
    revise(house, FIRST, "1 removed");
    revise(house, FIRST "OLD MAN: New.", "1 line added");
    g_assert_nonnull(playhouse_find_clip(house, 22));
}

static char *draw_words(GRand *random)
{
    GString *words = g_string_new(NULL);

    for (int i = g_rand_int_range(random, 0, 5); i > 0; i--)
        g_string_append(words, PICK(random, "sand ", "MOSES: ", "(", ")", "\n", "\\", "\\n", " [#4]", " -> ",
                                    "→", "  ", "\u00a0", "é", "e\u0301", "# ", "- ", "//", "<b>&%s", "水",
                                    "INT. ", "*", "CONT'D", ", ", "[x]", "\t", "=== "));
    return g_string_free(words, words->len == 0);
}

static ExSceneClip *draw_clip(GRand *random, int32_t id)
{
    ExSceneClip *clip = ex_record_new(&ex_scene_clip_record);

    clip->id = id;
    clip->kind = g_rand_int_range(random, EX_CLIP_LINE, EX_CLIP_PLACE);
    clip->cast = g_strdup(PICK(random, "moses", "wife", "gone", NULL));
    clip->character = clip->cast ? 0 : g_rand_int_range(random, 0, 3);
    clip->text = draw_words(random);
    clip->mood = g_strdup(PICK(random, "angry", "sad", NULL, NULL));
    clip->direction = draw_words(random);
    for (int i = clip->kind == EX_CLIP_CHOICE ? g_rand_int_range(random, 0, 3) : 0; i > 0; i--) {
        ExReply *answer = ex_record_new(&ex_answer_record);
        g_autofree char *words = draw_words(random);

        answer->text = g_strconcat(words ? words : "", "a", NULL);
        answer->scene = 10 * g_rand_int_range(random, 0, 5);
        g_ptr_array_add(clip->answers, answer);
    }
    return clip;
}

static void test_round_trip(Playhouse *house, gconstpointer data)
{
    for (guint seed = 0; seed < (g_test_slow() ? 20000 : 500); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        ExCutscene *cutscene = ex_record_new(&ex_cutscene_record);

        cutscene->id = g_strdup("well");
        for (int i = g_rand_int_range(random, 0, 5); i > 0; i--) {
            ExScene *scene = ex_record_new(&ex_scene_record);

            scene->id = 10 * i;
            scene->name = draw_words(random);
            for (int n = g_rand_int_range(random, 0, 6); n > 0; n--)
                g_ptr_array_add(scene->clips, draw_clip(random, scene->id + n));
            g_ptr_array_add(cutscene->scenes, scene);
        }
        g_assert_true(ex_edit_replace_cutscene(house->document, "second", cutscene, NULL));

        g_autofree char *typed = playhouse_write_text(house);
        g_autofree char *exported =
            ex_campaign_export_screenplay(house->campaign, &(ExExportOptions){0}, NULL);
        for (const char *const *text = (const char *const[]){typed, exported, NULL}; *text; text++) {
            ex_reading_free(playhouse_import(house, *text, NULL));
            if (!ex_record_equal(&ex_cutscene_record, cutscene, playhouse_get_cutscene(house)))
                g_error("seed %u: reading this changed it:\n%s\nto:\n%s", seed, *text,
                        playhouse_write_text(house));
        }
        ex_record_free(&ex_cutscene_record, cutscene);
    }
}

static char *draw_line(GRand *random, int *serial)
{
    return g_strdup_printf("%s: The %s is %s, number %d.", PICK(random, "MOSES", "AARON", "OLD MAN"),
                           PICK(random, "water", "road", "night"), PICK(random, "long", "bitter", "near"),
                           ++*serial);
}

static void revise_randomly(GRand *random, GPtrArray *lines, int *serial)
{
    const guint at = (guint)g_rand_int_range(random, 0, (int)lines->len);
    char *line = g_ptr_array_steal_index(lines, at);
    const int action = g_rand_int_range(random, 0, 4);

    if (action == 0)
        ex_prose_append(&line, " ", "Truly.");
    if (action == 1)
        g_ptr_array_insert(lines, (int)at,
                           g_rand_boolean(random) ? draw_line(random, serial) : g_strdup("# Cut"));
    if (action == 2)
        g_free(line);
    else
        g_ptr_array_insert(lines, action == 3 ? g_rand_int_range(random, 0, (int)lines->len) : (int)at, line);
}

static void test_random_revisions(Playhouse *house, gconstpointer data)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    int serial = 0;

    for (int round = 0; round < 200; round++) {
        g_autofree char *text = NULL;

        while (lines->len < 30)
            g_ptr_array_add(lines, draw_line(random, &serial));
        for (int i = 0; i < 5; i++)
            revise_randomly(random, lines, &serial);
        for (guint i = 0; i < lines->len; i++)
            ex_prose_append(&text, "\n", lines->pdata[i]);
        ex_reading_free(playhouse_import(house, text, NULL));

        g_autoptr(GPtrArray) clips = ex_cutscene_list_lines(playhouse_get_cutscene(house));
        g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
        for (guint i = 0; i < clips->len; i++) {
            const ExSceneClip *clip = g_ptr_array_index(clips, i);
            const int former = GPOINTER_TO_INT(g_hash_table_lookup(ids, clip->text));

            g_assert_true(former == 0 || former == clip->id);
            g_assert_true(g_hash_table_add(used, GINT_TO_POINTER(clip->id)));
            g_hash_table_insert(ids, g_strdup(clip->text), GINT_TO_POINTER(clip->id));
        }
        g_assert_nonnull(playhouse_find_clip(house, 3));
    }
}

static void test_repeated_lines(Playhouse *house, gconstpointer data)
{
    ex_reading_free(
        playhouse_import(house, "OLD MAN: Yes.\n" FIRST "OLD MAN: Yes.\n" SECOND "OLD MAN: Yes.\n", NULL));
    revise(house, FIRST "OLD MAN: Yes.\n" SECOND "OLD MAN: Yes.\n", "0 lines added, 0 changed, 1 removed.");
    g_assert_true(!playhouse_find_clip(house, 21) && playhouse_find_clip(house, 22) &&
                  playhouse_find_clip(house, 23));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    playhouse_add_test("/screenplay/text-reads-as-writers-paste-it", test_forms);
    playhouse_add_test("/screenplay/a-title-page-is-a-comment", test_title_page);
    playhouse_add_test("/screenplay/an-answer-names-part-of-a-heading-or-is-kept-as-a-comment", test_targets);
    playhouse_add_test("/screenplay/a-revision-lists-its-lines", test_details);
    playhouse_add_test("/screenplay/an-export-gives-the-context-in-the-order-of-play", test_context);
    playhouse_add_test("/screenplay/a-search-counts-each-voiced-line-once", test_voiced_matches);
    playhouse_add_test("/screenplay/a-portrait-makes-a-mood-and-anything-else-a-direction", test_moods);
    playhouse_add_test("/screenplay/what-cannot-be-read-is-reported-and-kept", test_unread);
    playhouse_add_test("/screenplay/revised-lines-keep-their-ids", test_revision);
    playhouse_add_test("/screenplay/staging-outlives-its-lines-and-ids-are-not-reused", test_removal);
    playhouse_add_test("/screenplay/repeated-lines-are-told-apart-by-their-neighbours", test_repeated_lines);
    playhouse_add_test("/screenplay/writing-and-reading-changes-nothing", test_round_trip);
    playhouse_add_test("/screenplay/random-revisions-keep-untouched-ids", test_random_revisions);
    return g_test_run();
}
