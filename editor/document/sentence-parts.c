#include "document/sentence-parts.h"

typedef struct {
    const ExWording *wording;
    GArray *parts;
} Splitting;

static void clear_part(gpointer data)
{
    ExSentencePart *part = data;

    g_free(part->text);
    g_free(part->inner);
    g_free(part->key);
    g_free(part->label);
}

/* Takes @text. */
static void add_blank(const Splitting *self, ExPartKind kind, char *text, const char *inner, const char *key,
                      const char *label)
{
    g_array_append_vals(self->parts,
                        &(ExSentencePart){kind, text, g_strdup(inner), g_strdup(key), g_strdup(label)}, 1);
}

static void add_words(const Splitting *self, const char *words)
{
    g_autofree char *text = g_strstrip(g_strdup(words));

    if (*text)
        add_blank(self, EX_PART_WORDS, g_steal_pointer(&text), NULL, NULL, NULL);
}

static ExPartKind find_kind(const ExWording *wording, const ExParameter *parameter, const ExOperand *operand)
{
    const ExField *source = operand ? ex_operand_get_source(operand) : NULL;

    if (!parameter ||
        (source && (!ex_parameter_takes(parameter, source) || ex_operand_is_astray(wording, operand))))
        return EX_PART_NEEDED;
    if (!source)
        return parameter->required ? EX_PART_NEEDED : EX_PART_EMPTY;
    if (operand->variable)
        return EX_PART_VARIABLE;
    if (operand->mark || operand->region != EX_UNSET || operand->x != EX_UNSET || operand->the == EX_THE_TILE)
        return EX_PART_PLACE;
    if (operand->character || operand->cast || operand->group || parameter->sort == EX_SORT_WHO ||
        parameter->sort == EX_SORT_CHARACTER || parameter->sort == EX_SORT_SPEAKER)
        return EX_PART_PEOPLE;
    if (operand->text || operand->answers->len > 0)
        return EX_PART_TEXT;
    return parameter->sort == EX_SORT_NAME ? EX_PART_NAME : EX_PART_VALUE;
}

static void add_call(const Splitting *self, const ExPhrase *phrase, const GPtrArray *operands,
                     const char *inner);

/* The function's first words go with its bracket, on the chip that changes it. */
static void add_question(const Splitting *self, const ExParameter *parameter, const ExOperand *operand,
                         const char *inner)
{
    const ExPhrase *phrase = ex_phrasebook_find(self->wording->book, EX_FAMILY_VALUE, operand->ask, NULL);
    g_autofree char *within = g_strconcat(inner, "/with/", operand->name, NULL);
    g_auto(GStrv) members = phrase ? ex_phrase_list_members(phrase) : NULL;
    const bool is_place = parameter->sort == EX_SORT_TILE || parameter->sort == EX_SORT_AREA;
    const guint first = self->parts->len;

    add_blank(self, phrase ? EX_PART_FUNCTION : EX_PART_NEEDED,
              phrase ? g_strdup("(") : g_strdup_printf(_("( unknown “%s”"), operand->ask), inner,
              operand->name, _(parameter->label));
    if (operand->member || (members && !is_place)) {
        /* Translators: these two go round a part of a result, as in “the health of the character Aaron”. */
        add_words(self, C_("member", "the"));
        add_blank(self, operand->member ? EX_PART_VALUE : EX_PART_NEEDED,
                  g_strdup(operand->member ? operand->member : _("part?")), within, EX_BLANK_MEMBER,
                  _("Part"));
        add_words(self, C_("member", "of"));
    }
    add_call(self, phrase, operand->with, within);

    ExSentencePart *opening = &g_array_index(self->parts, ExSentencePart, first);
    if (first + 1 < self->parts->len && opening[1].kind == EX_PART_WORDS) {
        g_autofree char *bracket = opening->text;

        opening->text = g_strjoin(" ", bracket, opening[1].text, NULL);
        g_array_remove_index(self->parts, first + 1);
    }
    add_blank(self, EX_PART_FUNCTION, g_strdup(")"), inner, operand->name, _(parameter->label));
}

static void add_operand(const Splitting *self, const ExParameter *parameter, const ExOperand *operand,
                        const char *inner)
{
    if (operand && operand->ask)
        add_question(self, parameter, operand, inner);
    else
        add_blank(self, find_kind(self->wording, parameter, operand),
                  ex_operand_describe(self->wording, parameter, operand), inner, parameter->key,
                  _(parameter->label));
}

static void add_caption(const Splitting *self, const char *label)
{
    g_autofree char *lower = g_utf8_strdown(label, -1);
    /* Translators: before an option that follows a sentence, as in “· voice:”. */
    g_autofree char *caption = g_strdup_printf(_("· %s:"), lower);

    add_words(self, caption);
}

/* Whether these pieces start with “(all) of”, before someone who is only one. */
static bool counts_one(const Splitting *self, const ExPiece *pieces, guint n_pieces,
                       const GPtrArray *operands)
{
    const ExParameter *count = pieces[0].parameter;
    const ExParameter *whole = n_pieces > 2 && pieces[1].words ? pieces[2].parameter : NULL;
    const ExOperand *who =
        whole && whole->sort == EX_SORT_WHO ? ex_operands_find(operands, whole->key) : NULL;

    if (!who || !count || !count->field->unset_label || !g_str_equal(count->key, "count") ||
        ex_operands_find(operands, count->key))
        return false;

    const ExPlacement *placement =
        who->character > 0 && who->character <= EX_MAX_PLACEMENT_ID
            ? ex_mission_find_placement(self->wording->mission, (int32_t)who->character)
            : NULL;
    return who->cast || (placement && !ex_placement_is_crowd(placement));
}

static void add_call(const Splitting *self, const ExPhrase *phrase, const GPtrArray *operands,
                     const char *inner)
{
    g_autoptr(GArray) pieces = phrase ? ex_phrase_split(phrase) : NULL;

    for (guint i = 0; pieces && i < pieces->len; i++) {
        const ExPiece *piece = &g_array_index(pieces, ExPiece, i);

        if (piece->words)
            add_words(self, piece->words);
        else if (counts_one(self, piece, pieces->len - i, operands))
            i++;
        else
            add_operand(self, piece->parameter, ex_operands_find(operands, piece->parameter->key), inner);
    }
    for (guint i = 0; phrase && i < phrase->parameters->len; i++) {
        const ExParameter *parameter = ex_phrase_get_parameter(phrase, i);
        const ExOperand *operand = ex_operands_find(operands, parameter->key);

        if (!parameter->is_in_sentence && (operand || parameter->required)) {
            add_caption(self, _(parameter->label));
            add_operand(self, parameter, operand, inner);
        }
    }
    for (guint i = 0; i < operands->len; i++) {
        const ExOperand *operand = g_ptr_array_index(operands, i);

        if (phrase && ex_phrase_find_parameter(phrase, operand->name, NULL))
            continue;

        g_autofree char *option = ex_operand_describe_option(self->wording, NULL, operand);
        add_blank(self, phrase ? EX_PART_NEEDED : EX_PART_VALUE,
                  phrase ? g_strdup_printf(_("unknown %s"), option) : g_strdup(option), inner, operand->name,
                  operand->name);
    }
}

GArray *ex_block_split(const ExWording *wording, ExFamily family, const ExBlock *block)
{
    const Splitting self = {wording, g_array_new(FALSE, FALSE, sizeof(ExSentencePart))};
    const ExPhrase *phrase = ex_phrasebook_find(wording->book, family, block->name, NULL);

    g_array_set_clear_func(self.parts, clear_part);
    if (block->negated)
        add_blank(&self, EX_PART_FUNCTION, g_strdup(_("it is not true that")), "", EX_PART_NOT,
                  _("Remove “Not”"));
    if (!phrase)
        add_blank(&self, EX_PART_NEEDED, g_strdup_printf(_("unknown “%s”"), block->name), "", NULL,
                  _("Function"));
    add_call(&self, phrase, block->with, "");
    if (block->into) {
        add_caption(&self, _("Keep the result in"));
        add_blank(&self, EX_PART_VARIABLE, g_strdup(block->into), "", EX_BLANK_INTO, _("Keep the result in"));
    }
    if (block->at_once)
        add_blank(&self, EX_PART_FUNCTION, g_strdup(_("and go on at once")), "", EX_PART_AT_ONCE,
                  _("Go on at once"));
    if (block->comment)
        add_blank(&self, EX_PART_COMMENT, g_strdup(block->comment), "", EX_BLANK_COMMENT, _("Comment"));
    return self.parts;
}

static void add_options(const Splitting *self, const ExPhrase *phrase, const GPtrArray *operands,
                        const char *inner)
{
    for (guint i = 0; phrase && i < phrase->parameters->len; i++) {
        const ExParameter *parameter = ex_phrase_get_parameter(phrase, i);

        if (!parameter->is_in_sentence)
            add_blank(self, EX_PART_EMPTY, ex_phrase_describe(phrase), inner, parameter->key,
                      _(parameter->label));
    }
    for (guint i = 0; i < operands->len; i++) {
        const ExOperand *operand = g_ptr_array_index(operands, i);
        g_autofree char *within = g_strconcat(inner, "/with/", operand->name, NULL);

        if (operand->ask)
            add_options(self, ex_phrasebook_find(self->wording->book, EX_FAMILY_VALUE, operand->ask, NULL),
                        operand->with, within);
    }
}

GArray *ex_block_list_options(const ExWording *wording, ExFamily family, const ExBlock *block)
{
    const Splitting self = {wording, g_array_new(FALSE, FALSE, sizeof(ExSentencePart))};

    g_array_set_clear_func(self.parts, clear_part);
    add_options(&self, ex_phrasebook_find(wording->book, family, block->name, NULL), block->with, "");
    return self.parts;
}
