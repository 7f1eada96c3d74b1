#include "screenplay/sheets.h"

#include "screenplay/import.h"
#include "screenplay/prose.h"
#include "screenplay/writing.h"

#include <string.h>

static const char *get_label(const ExSheet *sheet, const ExSceneClip *clip)
{
    return ex_company_find_for(sheet->speakers, clip)->label;
}

static const char *get_title(const ExSheet *sheet)
{
    const ExManifest *manifest = sheet->campaign->manifest;

    return manifest->title ? manifest->title : _("Screenplay");
}

static char *name_file(const ExSheet *sheet, const ExSceneClip *clip)
{
    g_autofree char *name = ex_episode_name_voice(sheet->episode, clip);

    return g_strconcat(name, ".wav", NULL);
}

static char *name_scene(const ExSheet *sheet)
{
    g_autofree char *heading = ex_scene_write_heading(sheet->episode->cutscene, sheet->scene);

    return ex_prose_unescape(heading);
}

static guint count_answers(const ExSceneClip *clip)
{
    return clip->kind == EX_CLIP_CHOICE ? clip->answers->len : 0;
}

char *ex_sheet_quote(const ExSheet *sheet, const ExSceneClip *clip)
{
    return g_strdup_printf("%s: %s", get_label(sheet, clip), clip->text ? clip->text : "");
}

static void text_episode(const ExSheet *sheet)
{
    g_autofree char *title = ex_episode_write_title(sheet->episode, sheet->is_excerpt);

    g_string_append_printf(sheet->out, "%s%s\n", sheet->out->len > 0 ? "\n\n" : "", title);
}

static void text_scene(const ExSheet *sheet)
{
    const ExCutscene *cutscene = sheet->episode->cutscene;

    ex_write_heading(sheet->out, cutscene, sheet->scene, ex_cutscene_get_scene(cutscene, sheet->scene)->id);
}

static void text_notes(const ExSheet *sheet, const char *notes)
{
    ex_write_notes(sheet->out, notes);
}

static void text_context(const ExSheet *sheet, const char *context)
{
    g_autofree char *clean = ex_prose_clean(context);

    g_string_append_printf(sheet->out, "%s %s\n", EX_CONTEXT_MARK, clean);
}

static void text_line(const ExSheet *sheet, const ExSceneClip *clip)
{
    g_autofree char *file = name_file(sheet, clip);

    ex_write_line(sheet->out, sheet->speakers, sheet->episode->cutscene, clip, clip->id);
    g_string_append_printf(sheet->out, "    %s %s\n", EX_CONTEXT_MARK, file);
}

const ExSheetClass ex_text_sheet = {NULL, text_episode, text_scene, text_notes, text_context, text_line};

static void add_element(const ExSheet *sheet, const char *tag, const char *class, const char *text)
{
    g_autofree char *escaped = g_markup_escape_text(text ? text : "", -1);

    if (*escaped)
        g_string_append_printf(sheet->out, "<%s class=\"%s\" dir=\"auto\">%s</%s>\n", tag, class, escaped,
                               tag);
}

static void html_start(const ExSheet *sheet)
{
    const char *language = sheet->campaign->manifest->language;
    g_autofree char *head = g_markup_printf_escaped(
        "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n<title>%s</title>\n",
        language ? language : "", get_title(sheet));

    g_string_append(sheet->out, head);
    g_string_append(sheet->out, "<style>\n"
                                "body { max-width: 42em; margin: 2em auto; font: 13pt/1.45 serif }\n"
                                "h2, h3 { break-after: avoid }\n"
                                "h2 ~ h2 { break-before: page }\n"
                                "section { margin: 1em 0; break-inside: avoid }\n"
                                "section > * { margin: 0 0 0 2em; white-space: pre-line }\n"
                                ".speaker { margin: 0; font-weight: bold }\n"
                                ".manner, .context { font-style: italic }\n"
                                ".context, .file { color: #555; white-space: pre-line }\n"
                                ".file { float: right; font: 9pt monospace }\n"
                                ".answer::before { content: '– ' }\n"
                                "</style>\n</head>\n<body>\n");
    add_element(sheet, "h1", "title", get_title(sheet));
}

static void html_episode(const ExSheet *sheet)
{
    g_autofree char *title = ex_episode_describe(sheet->episode);

    add_element(sheet, "h2", "cutscene", title);
}

static void html_scene(const ExSheet *sheet)
{
    g_autofree char *name = name_scene(sheet);

    add_element(sheet, "h3", "scene", name);
}

static void html_context(const ExSheet *sheet, const char *context)
{
    add_element(sheet, "p", "context", context);
}

static void html_line(const ExSheet *sheet, const ExSceneClip *clip)
{
    g_autofree char *file = name_file(sheet, clip);
    g_autofree char *reference = g_strdup_printf("#%d · %s", clip->id, file);
    g_autofree char *manner = ex_clip_write_manner(clip);
    g_autofree char *bracketed = manner ? g_strdup_printf("(%s)", manner) : NULL;

    g_string_append(sheet->out, "<section>\n");
    add_element(sheet, "p", "file", reference);
    add_element(sheet, "p", "speaker", get_label(sheet, clip));
    add_element(sheet, "p", "manner", bracketed);
    add_element(sheet, "p", "words", clip->text);
    for (guint i = 0; i < count_answers(clip); i++)
        add_element(sheet, "p", "answer", ((const ExReply *)clip->answers->pdata[i])->text);
    g_string_append(sheet->out, "</section>\n");
}

static void html_end(const ExSheet *sheet)
{
    g_string_append(sheet->out, "</body>\n</html>\n");
}

const ExSheetClass ex_html_sheet = {html_start,   html_episode, html_scene, html_context,
                                    html_context, html_line,    html_end};

/* An apostrophe keeps a spreadsheet from taking a cell for a formula. */
static void add_row(const ExSheet *sheet, const char *const *cells, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        g_autoptr(GString) cell = g_string_new(cells[i]);
        const char first = cell->str[strspn(cell->str, " \t\r\n")];

        g_string_replace(cell, "\"", "\"\"", 0);
        g_string_append_printf(sheet->out, "\"%s%s\"%s", first && strchr("=+-@", first) ? "'" : "", cell->str,
                               i + 1 < count ? "," : "\r\n");
    }
}

/* Excel needs the byte-order mark to read UTF-8. */
static void csv_start(const ExSheet *sheet)
{
    const char *const titles[] = {"Voice file", "Chapter", "Cutscene", "Scene",       "Id",       "Speaker",
                                  "Direction",  "Line",    "Answers",  "Line before", "Recording"};

    g_string_append(sheet->out, "\ufeff");
    add_row(sheet, titles, G_N_ELEMENTS(titles));
}

static void csv_line(const ExSheet *sheet, const ExSceneClip *clip)
{
    g_autofree char *file = name_file(sheet, clip);
    g_autofree char *scene = name_scene(sheet);
    g_autofree char *id = g_strdup_printf("%d", clip->id);
    g_autofree char *manner = ex_clip_write_manner(clip);
    g_autofree char *before = sheet->previous ? ex_sheet_quote(sheet, sheet->previous) : NULL;
    g_autofree char *answers = NULL;

    for (guint i = 0; i < count_answers(clip); i++)
        ex_prose_append(&answers, " / ", ((const ExReply *)clip->answers->pdata[i])->text);

    const char *const cells[] = {file,
                                 sheet->episode->chapter,
                                 sheet->episode->cutscene->id,
                                 scene,
                                 id,
                                 get_label(sheet, clip),
                                 manner,
                                 clip->text,
                                 answers,
                                 before,
                                 clip->voice};
    add_row(sheet, cells, G_N_ELEMENTS(cells));
}

const ExSheetClass ex_csv_sheet = {.start = csv_start, .line = csv_line};
