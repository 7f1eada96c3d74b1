#include "check/overflow.h"

#include "content/cutscene.h"

enum {
    QUOTED_LENGTH = 24
};

typedef struct {
    const ExFile *file;
    ExProblems *problems;
} Checker;

static char *dup_start(const char *text)
{
    return g_strdelimit(g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), QUOTED_LENGTH)), "\r\n", ' ');
}

char *ex_overflow_quote(const char *text)
{
    g_autofree char *start = dup_start(text);

    return g_strconcat(start, g_utf8_strlen(text, -1) > QUOTED_LENGTH ? "…" : "", NULL);
}

char *ex_overflow_describe(ExSpeechBox box, const char *text)
{
    static const char *const causes[] = {
        [EX_BOX_SPEECH] = N_("“%s…” takes %d lines, and the speech box has %d; split it in two"),
        [EX_BOX_ANSWER] = N_("the answer “%s…” takes %d lines, and has room for %d"),
        [EX_BOX_CAPTION] = N_("the caption “%s…” takes %d lines, and has room for %d"),
    };

    if (!ex_speech_box_overflows(box, text))
        return NULL;

    g_autofree char *start = dup_start(text);
    return g_strdup_printf(_(causes[box]), start, ex_speech_box_count_lines(box, text),
                           ex_speech_box_get_most_lines(box));
}

static void check_text(const Checker *checker, const void *holder, ExSpeechBox box, const char *text)
{
    g_autofree char *cause = ex_overflow_describe(box, text);

    if (cause)
        ex_file_report(checker->file, checker->problems, EX_SEVERITY_WARNING, holder, "%s", cause);
}

static void check_answers(const Checker *checker, const void *holder, const GPtrArray *answers)
{
    for (guint i = 0; i < answers->len; i++)
        check_text(checker, holder, EX_BOX_ANSWER, ((const ExReply *)answers->pdata[i])->text);
}

static void check_clip(const Checker *checker, const ExSceneClip *clip)
{
    if (ex_scene_clip_is_spoken(clip) || clip->kind == EX_CLIP_STILL)
        check_text(checker, clip, clip->kind == EX_CLIP_STILL ? EX_BOX_CAPTION : EX_BOX_SPEECH, clip->text);
    if (clip->kind == EX_CLIP_CHOICE)
        check_answers(checker, clip, clip->answers);
}

static void check_step(const Checker *checker, const ExBlock *step)
{
    if (step->off || (g_strcmp0(step->name, "say") != 0 && g_strcmp0(step->name, "ask") != 0))
        return;

    const ExOperand *text = ex_operands_find(step->with, "text");
    const ExOperand *answers = ex_operands_find(step->with, "answers");
    if (text)
        check_text(checker, step, EX_BOX_SPEECH, text->text);
    if (answers)
        check_answers(checker, step, answers->answers);
}

static void check_record(const Checker *checker, const ExRecord *record, const void *data)
{
    if (record == &ex_scene_clip_record)
        check_clip(checker, data);
    if (record == &ex_step_record)
        check_step(checker, data);
    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        const GPtrArray *list = field->kind == &ex_kind_list ? EX_SLOT(GPtrArray *const, field, data) : NULL;

        for (guint i = 0; list && i < list->len; i++)
            check_record(checker, field->to, list->pdata[i]);
    }
}

void ex_check_overflow(const ExFile *mission, ExProblems *problems)
{
    check_record(&(Checker){mission, problems}, mission->record, mission->data);
}
