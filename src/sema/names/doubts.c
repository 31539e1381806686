/* Names that a construct with a syntax error may have been meant to declare. That they are unknown
 * is no further error. */
#include "sema/names/internal.h"

void poison_name(Sema *sema, Identifier id)
{
    bind_symbol(sema, id, SYMBOL_VARIABLE, sema->depth)->variable =
        variable_new(sema->compilation, id.name, TYPE_ERROR, id.location);
}

void sema_doubt(Sema *sema, const Name *name)
{
    word_of(sema, name)->is_doubted = true;
}

void sema_abandon(Sema *sema, Identifier id)
{
    if (!id.name)
        return;
    sema_doubt(sema, id.name);
    poison_name(sema, id);
}

void sema_lose_name(Sema *sema)
{
    sema->has_lost_name = true;
}

bool sema_is_doubted_keyword(Sema *sema, const Name *name)
{
    const Word *word = word_of(sema, name);
    return word->is_doubted && sema_classify(sema, name)->role != ROLE_IDENTIFIER;
}

bool is_excused(Sema *sema, const Name *name)
{
    Word *word = word_of(sema, name);
    if (!word->is_doubted && sema->has_lost_name && sema->diagnostics != &sema->muted) {
        sema->has_lost_name = false;
        word->is_doubted = true;
    }
    return word->is_doubted;
}
