/* Extracting, merging, checking and playing translations, from the command line. */
#include "base/language.h"
#include "base/program.h"
#include "command.h"
#include "content/po-places.h"
#include "content/translation.h"
#include "session/recital.h"
#include "strings/catalogs.h"
#include "strings/merge.h"

#define SPANISH "sample/po/es.po"

static const char mission[] =
    "{\"format\": 1, \"title\": \"The Start\", \"map\": \"start\", \"script\": \"scripts/start.lua\",\n"
    " \"variables\": [{\"id\": \"jars\", \"kind\": \"number\", \"start\": 4}],\n"
    " \"characters\": [{\"id\": 1, \"type\": \"israelite\", \"x\": 2, \"y\": 2, \"name\": \"Moses\"},\n"
    "                  {\"id\": 2, \"type\": \"israelite_woman\", \"x\": 3, \"y\": 2, \"name\": "
    "\"Miriam\"}],\n"
    " \"briefing\": {\"situation\": \"Thirst.\"}}\n";

static const char cutscene[] =
    "{\"format\": 1, \"title\": \"Dawn\", \"map\": \"start\", \"plays\": \"dawn\",\n"
    " \"characters\": [{\"id\": 1, \"type\": \"israelite\", \"x\": 2, \"y\": 2, \"name\": \"Moses\"},\n"
    "                  {\"id\": 2, \"type\": \"israelite_woman\", \"x\": 3, \"y\": 2, \"name\": "
    "\"Miriam\"}],\n"
    " \"cutscenes\": [{\"id\": \"dawn\", \"scenes\": [{\"id\": 1, \"name\": \"The shore\", \"clips\": [\n"
    "   {\"id\": 2, \"kind\": \"line\", \"character\": 1, \"text\": \"I am ready.\", \"direction\": "
    "\"softly\"},\n"
    "   {\"id\": 3, \"kind\": \"line\", \"character\": 2, \"text\": \"I am ready.\"},\n"
    "   {\"id\": 4, \"kind\": \"line\", \"character\": 1, \"text\": \"Stand firm, and watch the sea.\"},\n"
    "   {\"id\": 5, \"kind\": \"line\", \"text\": \"The wind blew.\"}]}]}]}\n";

static const char script[] =
    "-- say(1, 'A comment')\n"
    "local moses, name = 1, 'Miriam'\n"
    "say(moses, 'Hear \\\"me\\\",' .. \" \\u{41}ll\\46\")\n"
    "-- Translators: both are people.\n"
    "say(moses, tr('{who} calls {whom}.', {who = 'Moses', whom = name}))\n"
    "for _, n in ipairs{1, 2, 5} do say(0, tr_plural('{count} jar', '{count} jars', n)) end\n"
    "say{speaker = 0, text = tr('Rest', {context = 'noun'})}\n"
    "say(0, 'We have {jars}.')\n"
    "ask(0, [[Well?]], {'Rest', moses > 0 and 'Go' or 'Stay'})\n"
    "print('Not for players', tr('{a}!', {a = 1}))\n"
    "spawn{type = 'camel', x = 6, y = 3, name = 'Dusty'}\n";

static void write_story(const Shell *shell)
{
    ex_test_write(shell->folder, "sample/missions/start.json", mission);
    ex_test_write(shell->folder, "sample/missions/second.json", cutscene);
    ex_test_write(shell->folder, "sample/scripts/start.lua", script);
}

static ExPo *read_po(const Shell *shell, const char *path)
{
    g_autofree char *text = ex_test_read(shell->folder, path);
    ExPo *po = ex_po_read(text, "es", path, NULL);

    g_assert_nonnull(po);
    return po;
}

/* @forms has a "|" between two. */
static void translate(const Shell *shell, const char *path, const char *context, const char *id,
                      const char *forms)
{
    g_autoptr(ExPo) po = read_po(shell, path);
    g_auto(GStrv) texts = g_strsplit(forms, "|", -1);

    for (guint i = 0; texts[i]; i++)
        ex_po_entry_set_form(ex_po_find(po, context, id), i, texts[i]);

    g_autofree char *text = ex_po_write(po);
    ex_test_write(shell->folder, path, text);
}

static void start_spanish(Shell *shell)
{
    write_story(shell);
    shell_run(shell, 0, "strings sample --add es");
    translate(shell, SPANISH, "said by Moses", "I am ready.", "Estoy listo.");
    translate(shell, SPANISH, "said by Miriam", "I am ready.", "Estoy lista.");
    translate(shell, SPANISH, NULL, "Stand firm, and watch the sea.",
              "Estad firmes, y mirad bien lo que hace el mar.");
    translate(shell, SPANISH, NULL, "The wind blew.", "Sopló el viento.");
}

static void assert_passes_msgfmt(const char *folder, const char *path)
{
    g_autofree char *complaints = NULL;
    int status = 1;

    g_assert_true(g_spawn_sync(folder, (char *[]){"msgfmt", "-c", "-o", "/dev/null", (char *)path, NULL},
                               NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, &complaints, &status, NULL));
    if (status != 0 || (*complaints && g_str_has_suffix(path, ".po")))
        g_error("%s", complaints);
}

static void test_extraction(Shell *shell, gconstpointer data)
{
    write_story(shell);
    shell_run(shell, 0, "strings sample --add pl");

    g_autoptr(ExPo) po = read_po(shell, "sample/po/campaign.pot");
    g_autoptr(GString) ids = g_string_new(NULL);
    for (guint i = 0; i < po->entries->len; i++) {
        const ExPoEntry *entry = g_ptr_array_index(po->entries, i);

        g_string_append_printf(ids, "%s:%s|", entry->context ? entry->context : "", entry->id);
    }
    ex_assert_contains(
        ids->str, "title:Café by the Sea|title:The Start|:Thirst.|:Hear \"me\", All.|:{who} calls {whom}.|"
                  ":{count} jar|noun:Rest|:We have {jars}.|:Well?|answer:Rest|answer:Go|answer:Stay|"
                  ":{a}!|:Dusty|name:Moses|name:Miriam|title:Dawn|said by Moses:I am ready.|"
                  "said by Miriam:I am ready.|:Stand firm, and watch the sea.|:The wind blew.|ground:Tar|");
    ex_assert_contains(ids->str, "character_type:Dromedary");
    g_assert_null(strstr(ids->str, "Lion"));
    g_assert_cmpstr(ex_po_find(po, "said by Moses", "I am ready.")->hints, ==,
                    "Spoken by Moses (softly)\nMission “Dawn” › Cutscene › Scene “The shore”");
    g_assert_cmpstr(ex_po_find(po, NULL, "{who} calls {whom}.")->hints, ==,
                    "Translators: both are people.\nSpoken by moses\nScript “scripts/start.lua” › say");

    g_autofree char *polish = ex_test_read(shell->folder, "sample/po/pl.po");
    ex_assert_contains(polish, "nplurals=3");
    ex_assert_contains(polish, "msgstr[2] \"\"");
    assert_passes_msgfmt(shell->folder, "sample/po/pl.po");
    assert_passes_msgfmt(shell->folder, "sample/po/campaign.pot");
    shell_fail(shell, 2, "strings sample --add ../es", "no code of a language");
}

static void test_playing(Shell *shell, gconstpointer data)
{
    static const char path[] = "sample/po/pl.po";

    start_spanish(shell);
    shell_run(shell, 0, "strings sample --add pl");
    translate(shell, path, NULL, "{who} calls {whom}.", "{whom}, woła cię {who}.");
    translate(shell, path, "name", "Moses", "Mojżesz");
    translate(shell, path, NULL, "{count} jar", "dzban|{count} dzbany|{count} dzbanów");
    translate(shell, path, "noun", "Rest", "Odpoczynek");
    translate(shell, path, "answer", "Rest", "Odpocznij");
    translate(shell, path, NULL, "We have {jars}.", "Mamy {jars} %s.");
    assert_passes_msgfmt(shell->folder, path);

    g_autoptr(ExValue) english = shell_query(shell, "simulate sample start");
    ex_assert_contains(
        shell->out, "\"Moses calls Miriam.\", \"1 jar\", \"2 jars\", \"5 jars\", \"Rest\", \"We have 4.\"");
    ex_assert_contains(shell->err, "Not for players\t1!");

    g_autoptr(ExValue) polish = shell_query(shell, "simulate sample start --language pl_PL.UTF-8");
    ex_assert_contains(shell->out, "\"Miriam, woła cię Mojżesz.\", \"dzban\", \"2 dzbany\", \"5 dzbanów\", "
                                   "\"Odpoczynek\", \"Mamy 4 %s.\", \"Well?\"");
    g_assert_true(ex_value_equal(ex_value_get(english, "hash"), ex_value_get(polish, "hash")));

    g_autoptr(ExValue) original = shell_query(shell, "simulate sample second");
    g_autoptr(ExValue) spanish = shell_query(shell, "simulate sample second --language es_MX");
    ex_assert_contains(shell->out, "[\"Estoy listo.\", \"Estoy lista.\", \"Estad firmes");
    g_assert_true(ex_value_equal(ex_value_get(original, "hash"), ex_value_get(spanish, "hash")));
    g_assert_true(ex_value_equal(ex_value_get(original, "tick"), ex_value_get(spanish, "tick")));

    shell_run(shell, 0, "simulate sample start --ticks 100 --save game.json");
    shell_run(shell, 0, "simulate sample start --load game.json --language pl");
    ex_assert_contains(shell->out, "5 dzbanów");
    shell_run(shell, 0, "simulate sample second --language fr");
    ex_assert_contains(shell->err, "cannot be shown in “fr”");
}

static void test_pseudo_language(Shell *shell, gconstpointer data)
{
    write_story(shell);
    ex_test_write(shell->folder, "joined.lua", "say(0, 'Day ' .. 3)");
    shell_run(shell, 0, "simulate sample start --language pseudo --script joined.lua");
    ex_assert_contains(shell->out, "\"[5 ĵáŕš ~]\"");
    ex_assert_contains(shell->out, "\"Day 3\"");
}

static void test_merging(Shell *shell, gconstpointer data)
{
    start_spanish(shell);
    ex_test_replace(shell->folder, SPANISH, "Automatically generated", "A translator");
    ex_test_replace(shell->folder, SPANISH, "#. Spoken by the narrator\n#. Mission",
                    "# Check the tense\n#, max-length:40\n#. Spoken by the narrator\n#. Mission");

    g_autofree char *before = ex_test_snapshot_folder(shell->folder);
    shell_run(shell, 0, "strings sample --add es");
    g_autofree char *after = ex_test_snapshot_folder(shell->folder);
    g_assert_cmpstr(before, ==, after);

    ex_test_replace(shell->folder, "sample/missions/second.json", "watch the sea", "see the sea");
    ex_test_replace(shell->folder, "sample/missions/second.json", "2, \"text\": \"I am ready.\"",
                    "2, \"text\": \"\"");
    shell_run(shell, 0, "strings sample");
    ex_assert_contains(shell->out, "2 fuzzy");
    ex_test_replace(shell->folder, "sample/missions/second.json", "The wind blew.", "All night, a gale.");
    shell_run(shell, 0, "strings sample");
    assert_passes_msgfmt(shell->folder, SPANISH);

    g_autofree char *text = ex_test_read(shell->folder, SPANISH);
    ex_assert_contains(text, "Last-Translator: A translator");
    ex_assert_contains(
        text,
        "#, fuzzy\n#| msgid \"Stand firm, and watch the sea.\"\nmsgid \"Stand firm, and see the sea.\"\n"
        "msgstr \"Estad firmes");
    ex_assert_contains(text, "# Check the tense\n");
    ex_assert_contains(text,
                       "#, fuzzy, max-length:40\n#| msgid \"The wind blew.\"\nmsgid \"All night, a gale.\"");
    ex_assert_contains(text, "#~ msgstr \"Estoy lista.\"");
    ex_assert_contains(text, "msgid \"Dromedary\"\nmsgstr \"Dromedario\"");
    shell_run(shell, 0, "simulate sample second --language es");
    ex_assert_contains(shell->out, "see the sea");

    write_story(shell);
    shell_run(shell, 0, "strings sample");
    shell_run(shell, 0, "simulate sample second --language es");
    ex_assert_contains(shell->out, "Estoy lista.");
}

static char *make_up_line(GRand *random)
{
    static const char *const words[] = {"water",   "sand",   "the",   "people", "camp",  "we",
                                        "shall",   "bitter", "rock",  "tents",  "night", "go",
                                        "morning", "bread",  "cloud", "sea"};
    GString *line = g_string_new("And");

    for (int i = 0; i < 12; i++)
        g_string_append_printf(line, " %s", words[g_rand_int_range(random, 0, G_N_ELEMENTS(words))]);
    return g_string_free(line, FALSE);
}

/* The lines are of few words, so that each is somewhat like every other. */
static void test_merging_a_revised_book(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GPtrArray) stock = g_ptr_array_new();
    g_autoptr(ExPo) template = ex_po_new("");
    g_autoptr(ExPo) former = ex_po_new("es");

    for (int i = 0; i < 2000; i++) {
        g_autofree char *line = make_up_line(random);
        g_autofree char *revised = g_strconcat(line, "!", NULL);
        ExPoEntry *entry = ex_po_entry_new(NULL, line, NULL);

        ex_po_entry_set_form(entry, 0, revised);
        ex_po_add(former, entry);
        ex_po_add(template, ex_po_entry_new(NULL, revised, NULL));
    }

    g_autoptr(ExPo) merged = ex_po_merge(template, former, stock, "es");
    g_assert_cmpuint(merged->entries->len, ==, template->entries->len);
    for (guint i = 0; i < merged->entries->len; i++) {
        const ExPoEntry *entry = g_ptr_array_index(merged->entries, i);

        g_assert_cmpstr(ex_po_entry_get_form(entry, 0), ==, entry->id);
    }
}

static void test_authors_language(Shell *shell, gconstpointer data)
{
    g_autofree char *folder = g_build_filename(shell->folder, "sample", NULL);

    ex_test_replace(folder, "campaign.json", "\"rules\"", "\"language\": \"pt-br\", \"rules\"");
    ex_test_write(folder, "po/pt_BR.po", "");

    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_auto(GStrv) languages = ex_campaign_list_languages(campaign);
    g_assert_cmpstrv(languages, ((const char *[]){"pt_BR", NULL}));

    ex_language_set("../../downloads/campaign");
    g_assert_null(strchr(g_getenv("LANGUAGE"), '/'));
}

static void test_broken_files(Shell *shell, gconstpointer data)
{
    start_spanish(shell);
    ex_test_replace(shell->folder, SPANISH, "(n != 1)", "n%0");

    g_autofree char *before = ex_test_read(shell->folder, SPANISH);
    shell_run(shell, 0, "simulate sample second --language es");
    ex_assert_contains(shell->err, "po/es.po:11: error: Plural-Forms");
    ex_assert_contains(shell->out, "The wind blew.");
    shell_run(shell, 1, "check sample");
    ex_assert_contains(shell->out, "po/es.po:11: error: Plural-Forms");
    ex_test_replace(shell->folder, "sample/missions/second.json", "The wind blew.", "A gale.");
    shell_run(shell, 1, "strings sample --add fr");
    g_assert_true(ex_test_exists(shell->folder, "sample/po/fr.po"));
    shell_run(shell, 1, "strings sample --add es");

    g_autofree char *after = ex_test_read(shell->folder, SPANISH);
    g_assert_cmpstr(before, ==, after);
    ex_test_write(shell->folder, "sample/missions/second.json", "{");
    shell_fail(shell, 1, "strings sample", "missions/second.json has errors");
}

static void test_checking(Shell *shell, gconstpointer data)
{
    g_autoptr(GString) endless = g_string_new(NULL);

    for (int i = 0; i < 60; i++)
        g_string_append(endless, "viento ");
    start_spanish(shell);
    translate(shell, SPANISH, NULL, "{count} jar", "una jarra|{count} jarras");
    shell_run(shell, 0, "check sample");
    g_assert_null(strstr(shell->out, "es.po"));

    translate(shell, SPANISH, NULL, "{who} calls {whom}.", "{quien} llama a {whom}.");
    translate(shell, SPANISH, NULL, "{count} jar", "una jarra|jarras");
    translate(shell, SPANISH, NULL, "The wind blew.", endless->str);
    translate(shell, SPANISH, NULL, "Thirst.", endless->str);
    ex_test_write(shell->folder, "sample/po/notes.po", "");
    ex_test_write(shell->folder, "sample/scripts/more.lua", "\nset_status('Day ' .. vars.day)");
    shell_run(shell, 1, "check sample");
    ex_assert_contains(shell->out,
                       "error: the translation of “{who} calls {whom}.” has the placeholder {quien}, where");
    ex_assert_contains(shell->out, "error: the translation of “{count} jar” lacks the placeholder {count}");
    ex_assert_contains(shell->out, "po/notes.po:1: warning: this catalog is ignored");
    ex_assert_contains(shell->out, "scripts/more.lua:2: warning: a text that is joined");
    ex_assert_contains(shell->out, "overflows its panel");
    g_assert_null(strstr(strstr(shell->out, "overflows") + 1, "overflows"));
    shell_run(shell, 0, "simulate sample start --language es");
    ex_assert_contains(shell->out, "Moses calls Miriam.");
}

static void test_checking_marked_texts(Shell *shell, gconstpointer data)
{
    g_autofree char *endless = g_strnfill(900, 'w');

    write_story(shell);
    ex_test_write(shell->folder, "sample/scripts/more.lua",
                  "local W = {tr('Low.'), tr('{a}', vars), tr('{a}', {['a'] = 1})}\n"
                  "say(0, tr('{a} {value}', {a = 1}))\nsay(0, tr('Missing {b}.'))");
    shell_run(shell, 0, "strings sample --add es");
    translate(shell, SPANISH, NULL, "Low.", endless);
    shell_run(shell, 1, "check sample");
    ex_assert_contains(shell->out, "overflows its panel");
    ex_assert_contains(shell->out, "more.lua:2: error: no value is given for the placeholder {value}");
    ex_assert_contains(shell->out, "more.lua:3: error: no value is given for the placeholder {b}");
    g_assert_null(strstr(shell->out, "more.lua:1:"));
}

static void test_short_names(void)
{
    g_autoptr(GPtrArray) stock = g_ptr_array_new();
    g_autoptr(ExPo) template =
        ex_po_read("msgid \"Take\"\nmsgstr \"\"\n\nmsgid \"Bows\"\nmsgstr \"\"\n", "", "", NULL);
    g_autoptr(ExPo) former =
        ex_po_read("msgid \"Tab\"\nmsgstr \"a\"\n\nmsgid \"Bow\"\nmsgstr \"b\"\n", "es", "", NULL);
    g_autoptr(ExPo) merged = ex_po_merge(template, former, stock, "es");

    g_assert_false(ex_po_entry_is_begun(ex_po_find(merged, NULL, "Take")));
    g_assert_cmpstr(ex_po_find(merged, NULL, "Bows")->former_id, ==, "Bow");
}

static void test_byte_order_marks(Shell *shell, gconstpointer data)
{
    static const char *const charsets[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};

    start_spanish(shell);
    shell_run(shell, 0, "strings sample");

    g_autofree char *path = g_build_filename(shell->folder, SPANISH, NULL);
    g_autofree char *plain = ex_test_read(shell->folder, SPANISH);
    g_autofree char *marked = g_strconcat("\ufeff", plain, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(charsets); i++) {
        gsize length = 0;
        g_autofree char *bytes = g_convert(marked, -1, charsets[i], "UTF-8", NULL, &length, NULL);

        g_assert_true(g_file_set_contents(path, bytes, (gssize)length, NULL));
        shell_run(shell, 0, "strings sample");

        g_autofree char *written = ex_test_read(shell->folder, SPANISH);
        g_assert_cmpstr(written, ==, plain);
    }
}

static void test_package(Shell *shell, gconstpointer data)
{
    start_spanish(shell);
    shell_run(shell, 0, "export sample -o trip.exodus");
    ex_test_remove_folder(g_build_filename(shell->folder, "sample", NULL));
    shell_run(shell, 0, "simulate trip.exodus second --language es");
    ex_assert_contains(shell->out, "Sopló el viento.");

    shell_run(shell, 0, "strings trip.exodus --add es");
    g_assert_true(ex_test_exists(shell->folder, "trip.pot"));
    translate(shell, "trip.es.po", NULL, "The wind blew.", "Hubo viento.");
    shell_run(shell, 0, "simulate trip.exodus second --language es");
    ex_assert_contains(shell->out, "Estoy lista.");
    ex_assert_contains(shell->out, "Hubo viento.");

    ex_test_write(shell->folder, "fr.po", "msgid \"I am ready.\"\nmsgstr \"Me voici.\"\n");
    ex_test_write(shell->folder, "de.po", "msgid \"\"\nmsgstr \"\"\n\"X-Exodus-Campaign: another\\n\"\n");
    ex_test_write(shell->folder, "other.it.po", "");
    shell_run(shell, 0, "simulate trip.exodus second --language fr");
    ex_assert_contains(shell->out, "[\"Me voici.\", \"Me voici.\"");

    g_autofree char *path = g_build_filename(shell->folder, "trip.exodus", NULL);
    g_autoptr(ExCampaign) campaign = ex_test_open(path);
    g_auto(GStrv) languages = ex_campaign_list_languages(campaign);
    g_assert_cmpstrv(languages, ((const char *[]){"en", "fr", "es", NULL}));
}

static void test_layers_of_catalogs(Shell *shell, gconstpointer data)
{
    g_autofree char *folder = g_build_filename(shell->folder, "sample", NULL);

    ex_test_replace(folder, "campaign.json", "\"rules\"", "\"plugins\": [\"boats\"], \"rules\"");
    ex_test_write(folder, "plugins/boats/po/pt.po", "msgid \"Row\"\nmsgstr \"Remar\"\n");
    ex_test_write(folder, "po/pt.po", "msgid \"Bus\"\nmsgstr \"Autocarro\"\nmsgid \"Sea\"\nmsgstr \"Mar\"\n");
    ex_test_write(folder, "po/pt-BR.po", "msgid \"Bus\"\nmsgstr \"Ônibus\"\nmsgid \"Sea\"\nmsgstr \"\"\n");
    ex_test_write(folder, "voices/pt/sea.wav", "");

    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    ex_campaign_choose_language(campaign, "pt_BR", NULL);
    g_assert_cmpstr(ex_campaign_get_language(campaign), ==, "pt_BR");
    g_assert_cmpstr(ex_translate(campaign, &ex_line_record, "Bus"), ==, "Ônibus");
    g_assert_cmpstr(ex_translate(campaign, &ex_line_record, "Sea"), ==, "Mar");
    g_assert_cmpstr(ex_translate(campaign, &ex_action_record, "Row"), ==, "Remar");

    g_autofree char *dubbed = ex_translate_voice(campaign, "voices/sea.ogg");
    g_autofree char *original = ex_translate_voice(campaign, "voices/bus.ogg");
    g_assert_cmpstr(dubbed, ==, "voices/pt/sea.wav");
    g_assert_cmpstr(original, ==, "voices/bus.ogg");

    ex_campaign_choose_language(campaign, "he", NULL);
    g_assert_cmpstr(ex_campaign_get_language(campaign), ==, "en");
    g_assert_cmpstr(ex_translate(campaign, &ex_item_record, "Bread"), ==, "לחם");
}

static void test_overtime(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(8, 8);
    ExTextFile *catalog = ex_record_new(&ex_po_file_record);

    catalog->text = g_strdup("msgid \"Go.\"\nmsgstr \"Poneos en marcha.\"\n");
    g_ptr_array_add(stage->campaign->files, ex_file_new(&ex_po_file_record, "po/es.po", catalog));

    const ExWorld *world = ex_test_stage_run(stage, "say(0, 'Go.') say(0, 'Go.', {ms = 9000})");
    g_assert_cmpint(ex_line_get_overtime_ms(world, world->speech->pdata[0]), ==, 0);
    ex_campaign_choose_language(stage->campaign, "es", NULL);
    g_assert_cmpint(ex_line_get_overtime_ms(world, world->speech->pdata[0]), ==,
                    14 * (gint64)stage->campaign->manifest->rules.speech_ms);
    g_assert_cmpint(ex_line_get_overtime_ms(world, world->speech->pdata[1]), ==, 0);
}

typedef struct {
    const ExPo *po;
    const ExRecord *record;
} Coverage;

static void assert_covered(const ExTextUse *use, gpointer data)
{
    const Coverage *coverage = data;
    const ExPoEntry *entry =
        ex_po_find(coverage->po, ex_translation_get_context(coverage->record), use->text);

    if (use->field->translatable && !(entry && ex_po_is_translated(coverage->po, entry)))
        g_error("the stock library does not translate the %s “%s”", coverage->record->name, use->text);
}

static void test_stock_library(gconstpointer language)
{
    g_autoptr(ExCampaign) campaign = ex_campaign_new("unsaved", "Stock", NULL);
    g_autoptr(GPtrArray) catalogs = ex_campaign_read_stock_po(campaign, language, NULL);
    g_autofree char *path = g_strconcat("po/", language, ".po", NULL);

    g_assert_cmpuint(catalogs->len, ==, 1);
    assert_passes_msgfmt(ex_store_get_root(campaign->library_stores->pdata[0]), path);
    for (size_t i = 0; i < ex_type_file_record.n_fields; i++) {
        Coverage coverage = {catalogs->pdata[0], ex_type_file_record.fields[i].to};
        g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, coverage.record);

        for (guint n = 0;
             n < ids->len && coverage.record != &ex_sound_record && coverage.record != &ex_music_record; n++)
            ex_record_foreach_text(coverage.record,
                                   ex_campaign_find(campaign, coverage.record, ids->pdata[n], NULL),
                                   assert_covered, &coverage);
    }
}

static void test_example(void)
{
    g_autofree char *folder = ex_program_data_path("campaigns/elim");
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(ExDocument) document = ex_document_new(ex_test_open(folder));
    const ExCampaign *campaign = ex_document_get_campaign(document);
    g_autoptr(ExPo) po = ex_campaign_read_po(campaign, &(ExPoPlace){"es", "po/es.po"}, NULL);

    g_assert_true(ex_edit_update_catalogs(document, registry, NULL, NULL, NULL));
    if (ex_campaign_is_modified(campaign))
        g_error("the example’s texts have changed; run `exodus strings %s`", folder);
    g_assert_cmpuint(ex_po_tally(po).translated, ==, ex_po_tally(po).total);
    assert_passes_msgfmt(folder, "po/es.po");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    shell_add_test("/translations/fields-and-scripts-are-extracted-in-story-order", test_extraction);
    shell_add_test("/translations/change-what-is-said-and-nothing-else", test_playing);
    shell_add_test("/translations/the-pseudo-language-exposes-what-was-not-extracted", test_pseudo_language);
    shell_add_test("/translations/merging-loses-nothing-and-marks-changed-lines", test_merging);
    g_test_add_func("/translations/each-of-many-changed-lines-keeps-its-own", test_merging_a_revised_book);
    shell_add_test("/translations/the-authors-language-is-a-code-and-never-a-path", test_authors_language);
    shell_add_test("/translations/a-broken-catalog-is-named-ignored-and-left-alone", test_broken_files);
    shell_add_test("/translations/check-reports-placeholders-and-overflow", test_checking);
    shell_add_test("/translations/check-covers-what-scripts-mark", test_checking_marked_texts);
    g_test_add_func("/translations/short-names-need-more-than-their-first-letters-alike", test_short_names);
    shell_add_test("/translations/updating-drops-a-byte-order-mark", test_byte_order_marks);
    shell_add_test("/translations/a-package-is-translated-from-beside-it", test_package);
    shell_add_test("/translations/region-language-plugin-and-library-are-tried-in-turn",
                   test_layers_of_catalogs);
    g_test_add_func("/translations/a-longer-one-gets-more-time", test_overtime);
    g_test_add_data_func("/translations/the-stock-library-is-all-in-spanish", "es", test_stock_library);
    g_test_add_data_func("/translations/the-stock-library-is-all-in-hebrew", "he", test_stock_library);
    g_test_add_func("/translations/the-example-is-all-in-spanish", test_example);
    return g_test_run();
}
