/* Reading a designer's files, and adding what comes of them to a campaign. */
#include "art/install.h"
#include "check/check.h"
#include "content/building.h"
#include "content/sound.h"
#include "support/art.h"
#include "support/support.h"
#include "terrain/starter.h"

#include <unistd.h>

typedef struct {
    char *outside;
    char *folder;
    ExDocument *document;
    const ExCampaign *campaign;
    char *sheet;
} Desk;

static void set_up(Desk *desk, gconstpointer unused)
{
    g_autoptr(GdkPixbuf) sheet = ex_test_make_sheet(3, 4);

    desk->outside = ex_test_make_folder();
    desk->folder = ex_test_make_folder();
    desk->document = ex_starter_create_blank(desk->folder, "Test", 16, 16, NULL);
    desk->campaign = ex_document_get_campaign(desk->document);
    desk->sheet = ex_test_write_picture(desk->outside, "écu de_Bois.PNG", sheet, "png");
}

static void tear_down(Desk *desk, gconstpointer unused)
{
    g_object_unref(desk->document);
    g_free(desk->sheet);
    ex_test_remove_folder(desk->folder);
    ex_test_remove_folder(desk->outside);
}

/* Returns the new type, or NULL. */
static const void *import(const Desk *desk, const char *path, ExArtKind kind, GError **error)
{
    g_autoptr(ExArtSource) source = ex_art_source_load(path, NULL);
    g_autoptr(ExArtOptions) options = ex_art_options_new();

    ex_art_options_give_kind(options, kind);
    if (kind == EX_ART_GROUND)
        ex_art_options_give(options, "rows", &(ExValue){EX_VALUE_INT, .integer = 2}, NULL);

    g_autoptr(ExArt) art = ex_art_new(source, options);
    if (art->failure)
        return ex_fail_null(error, art->failure->code, "%s", art->failure->message);

    g_autoptr(ExArtFiles) files = ex_art_write_files(art, desk->campaign, NULL, NULL, error);
    g_autofree char *id = files ? ex_art_add_types(art, files, desk->document, error) : NULL;
    return id ? ex_campaign_find(desk->campaign, ex_art_kind_get_record(kind), id, NULL) : NULL;
}

static void assert_sound(const ExCampaign *campaign)
{
    g_autoptr(ExProblems) problems = ex_check_campaign(campaign);
    g_autofree char *text = ex_test_format_problems(problems);

    g_assert_cmpstr(text, ==, "");
}

static void test_every_kind(Desk *desk, gconstpointer unused)
{
    g_autofree char *sound = ex_test_write_sound(desk->outside, "Écu de Bois.WAV", 500);
    g_autofree char *before = ex_test_snapshot_folder(desk->outside);

    for (ExArtKind kind = 0; kind < EX_N_ART_KINDS; kind++) {
        g_autoptr(GError) error = NULL;
        const ExType *type = import(desk, ex_art_kind_is_heard(kind) ? sound : desk->sheet, kind, &error);

        g_assert_no_error(error);
        g_assert_true(g_str_has_prefix(type->id, "ecu-de-bois"));
        g_assert_cmpstr(type->name, ==, kind == EX_ART_SPRITE ? NULL : "Écu de Bois");
        ex_document_undo(desk->document);
        g_assert_false(ex_campaign_is_modified(desk->campaign));
        ex_document_redo(desk->document);
        g_assert_true(ex_document_save(desk->document, EX_SAVE_CHANGED, NULL));
    }

    g_autoptr(ExCampaign) saved = ex_test_open(desk->folder);
    g_autofree char *after = ex_test_snapshot_folder(desk->outside);
    assert_sound(saved);
    g_assert_cmpstr(before, ==, after);
}

static void test_names(Desk *desk, gconstpointer unused)
{
    g_autofree char *horn = ex_test_write_sound(desk->outside, "my_horn.wav", 500);
    g_autofree char *twin = ex_test_write_sound(desk->outside, "twin.wav", 500);

    ex_test_write(desk->folder, "audio/my-horn.wav", "mine");
    g_assert_cmpstr(((const ExSound *)import(desk, horn, EX_ART_SOUND, NULL))->file, ==,
                    "audio/my-horn-2.wav");
    g_assert_cmpstr(((const ExSound *)import(desk, twin, EX_ART_SOUND, NULL))->file, ==,
                    "audio/my-horn-2.wav");
    g_assert_cmpstr(((const ExSound *)import(desk, horn, EX_ART_SOUND, NULL))->id, ==, "my-horn-2");

    g_autofree char *mine = ex_test_read(desk->folder, "audio/my-horn.wav");
    g_assert_cmpstr(mine, ==, "mine");
}

static void test_building(Desk *desk, gconstpointer unused)
{
    g_autoptr(GdkPixbuf) picture = ex_test_picture_new(140, 140, EX_TEST_CLEAR);

    ex_test_picture_fill(picture, (ExRect){10, 20, 96, 100}, 0x804020);

    g_autofree char *path = ex_test_write_picture(desk->outside, "hut.png", picture, "png");
    const ExBuildingType *hut = import(desk, path, EX_ART_BUILDING, NULL);
    const ExSprite *sprite = ex_campaign_find(desk->campaign, &ex_sprite_record, hut->exterior, NULL);
    g_assert_cmpuint(hut->plan->len, ==, 2);
    g_assert_cmpstr(((const ExPlanRow *)hut->plan->pdata[0])->tiles, ==, "###");
    g_assert_cmphex(hut->color, ==, 0x804020);
    /* The picture's left edge and its foot are the footprint's. */
    g_assert_cmpint(16 + hut->offset.x - sprite->anchor.x + 10, ==, 0);
    g_assert_cmpint(16 + hut->offset.y - sprite->anchor.y + 120, ==, 64);
}

static void test_failures(Desk *desk, gconstpointer unused)
{
    g_autofree char *song = ex_test_write_sound(desk->outside, "song.wav", 61000);
    g_autofree char *link = g_build_filename(desk->folder, "art", NULL);
    g_autoptr(GError) error = NULL;

    g_assert_null(import(desk, song, EX_ART_SOUND, &error));
    ex_assert_failed(error, "can be music");
    g_assert_cmpint(symlink(desk->outside, link), ==, 0);
    g_assert_null(import(desk, desk->sheet, EX_ART_CHARACTER, &error));
    ex_assert_failed(error, "leads out of the campaign");
    g_assert_false(ex_campaign_is_modified(desk->campaign));
}

static void assert_reads_as_block(const char *path, int most_error)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(ExArtSource) source = ex_art_source_load(path, &error);
    g_autoptr(ExArtOptions) options = ex_art_options_new();

    g_assert_no_error(error);

    g_autoptr(ExArt) art = ex_art_new(source, options);
    const int middle = gdk_pixbuf_get_width(art->keyed) / 2;
    g_assert_no_error(art->failure);
    g_assert_cmphex(ex_test_picture_get(art->keyed, 0, 0), ==, EX_TEST_CLEAR);
    g_assert_cmpint(ABS((int)(ex_test_picture_get(art->keyed, middle, middle) >> 16) - 0x40), <=, most_error);
}

/* Each is a grey block on magenta, or on nothing. */
static void test_formats(Desk *desk, gconstpointer unused)
{
    static const char *const files[][2] = {
        {"indexed.png",
         "iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAMAAADz0U65AAAABlBMVEX/AP9AQEBpmZenAAAAEUlEQVQI12NgQABGIC"
         "CdAQEAA6gAGRegXagAAAAASUVORK5CYII="},
        {"16 bits.png",
         "iVBORw0KGgoAAAANSUhEUgAAAAgAAAAIEAIAAAAb/fWfAAAAMElEQVQY02P8/5+B4f9/BqIBCzLH0dHBwdERU9H+/Q"
         "cO7N8PYTMRb/bw0cBIarACABOvDgkND2NRAAAAAElFTkSuQmCC"},
        {"interlaced.png",
         "iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAAE8ahlKAAAAR0lEQVQI13WN0Q2AIBTEqi7yRjkmBybBTc4PoqCRfl"
         "7aHMYYH8ZVdTMGkDTGiGhn25m4vY6xpN68tL8mKT1TLvlrLfP1/cQF7Cwhwf2rPwwAAAAASUVORK5CYII="},
        {"grey.png",
         "iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAQAAABuBnYAAAAAI0lEQVQI12P0YEAFLAwMDAw//kM4HIwMDExoCqgiwA"
         "IzHQYADwICZcDm2JAAAAAASUVORK5CYII="},
        {"a gif with no extension",
         "R0lGODlhCAAIAPEAAP8A/0BAQP///wAAACH5BAAAAAAAIf8LSW1hZ2VNYWdpY2sNZ2FtbWE9MC40NTQ1NQAsAAAAAA"
         "gACAAAAg2Ej6GR2/rYWdJQhEEBADs="},
    };
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 48, 48);

    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        size_t length = 0;
        g_autofree guchar *bytes = g_base64_decode(files[i][1], &length);
        g_autofree char *path = g_build_filename(desk->outside, files[i][0], NULL);

        ex_test_write_bytes(desk->outside, files[i][0], bytes, length);
        assert_reads_as_block(path, 0);
    }
    ex_test_picture_fill(picture, (ExRect){0, 0, 48, 48}, EX_MAGENTA);
    ex_test_picture_fill(picture, (ExRect){13, 9, 22, 30}, 0x404040);

    g_autofree char *bitmap = ex_test_write_picture(desk->outside, "BLOCK.BMP", picture, "bmp");
    g_autofree char *photograph = ex_test_write_picture(desk->outside, "really a jpeg.png", picture, "jpeg");
    assert_reads_as_block(bitmap, 0);
    assert_reads_as_block(photograph, 8);
}

static void test_bad_files(Desk *desk, gconstpointer unused)
{
    static const char *const cases[][3] = {
        {"empty.png", "", "empty.png: the file is empty"},
        {"torn.png", "\x89PNG\r\n\x1a\nabc", "torn.png: the picture is damaged"},
        {"torn.ogg", "OggS", "torn.ogg: this is damaged, or is not a WAV"},
        {"notes.txt", "hello", "notes.txt: this is neither a picture"},
        {"gone.png", NULL, "gone.png: "},
        {"wide.png", NULL, "wide.png: 8193 × 1 pixels is larger than the limit"},
    };
    g_autoptr(GdkPixbuf) wide = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 8193, 1);

    gdk_pixbuf_fill(wide, 0);
    g_free(ex_test_write_picture(desk->outside, "wide.png", wide, "png"));
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_build_filename(desk->outside, cases[i][0], NULL);
        g_autoptr(GError) error = NULL;

        if (cases[i][1])
            ex_test_write(desk->outside, cases[i][0], cases[i][1]);
        g_assert_null(ex_art_source_load(path, &error));
        ex_assert_failed(error, cases[i][2]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/art/every-kind-is-one-step-and-passes-the-check", Desk, NULL, set_up, test_every_kind,
               tear_down);
    g_test_add("/art/a-taken-name-gets-a-number-and-the-same-bytes-are-reused", Desk, NULL, set_up,
               test_names, tear_down);
    g_test_add("/art/a-building-stands-on-its-first-footprint", Desk, NULL, set_up, test_building, tear_down);
    g_test_add("/art/a-failed-import-changes-nothing", Desk, NULL, set_up, test_failures, tear_down);
    g_test_add("/art/ordinary-picture-files-just-work", Desk, NULL, set_up, test_formats, tear_down);
    g_test_add("/art/a-bad-file-is-named-with-its-fault", Desk, NULL, set_up, test_bad_files, tear_down);
    return g_test_run();
}
