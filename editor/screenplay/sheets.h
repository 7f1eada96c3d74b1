/* The formats of an export. Private to this folder. */
#pragma once

#include "screenplay/repertoire.h"
#include "screenplay/speakers.h"

/* Where an export has got to. */
typedef struct {
    GString *out;
    const ExCampaign *campaign;
    const ExEpisode *episode;
    const ExCompany *speakers;
    bool is_excerpt;
    guint scene;
    const ExSceneClip *previous; /* the line before, or NULL */
} ExSheet;

/* All but "line" are optional. */
typedef struct {
    void (*start)(const ExSheet *sheet);
    void (*episode)(const ExSheet *sheet);
    void (*scene)(const ExSheet *sheet);
    void (*notes)(const ExSheet *sheet, const char *notes);
    void (*context)(const ExSheet *sheet, const char *context); /* staging, or another speaker's line */
    void (*line)(const ExSheet *sheet, const ExSceneClip *clip);
    void (*end)(const ExSheet *sheet);
} ExSheetClass;

extern const ExSheetClass ex_text_sheet, ex_html_sheet, ex_csv_sheet;

/* Such as "AARON: Which way?". */
char *ex_sheet_quote(const ExSheet *sheet, const ExSceneClip *clip);
