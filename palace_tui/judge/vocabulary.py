"""Words that play a part in an answer whatever the subject. All are written as `words.fold` leaves them."""

import re


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _numbered(words: str) -> dict[str, str]:
    return {word: str(number) for number, word in enumerate(words.split(), 1)}


def _families(*lines: str) -> dict[str, frozenset[str]]:
    """Each word, with the others of its comma-separated groups."""
    others: dict[str, frozenset[str]] = {}
    for family in map(_set, ",".join(lines).split(",")):
        for word in family:
            others[word] = others.get(word, frozenset()) | family - {word}
    return others


ALTERNATIVES = _set("or ou oder или")
CONJUNCTIONS = ALTERNATIVES | _set("and vs versus et und y и")
FOREIGN_ARTICLES = _set("le la un une el los las una il lo gli der die das ein eine het os")
GLUE = (
    CONJUNCTIONS
    | FOREIGN_ARTICLES
    | _set("the a an of in on at to for with by from as is are was its it their they that this into")
    | _set("do does what how why les l de du des d del della di da von van den dem en")
    | _set("au aux par pour por para con durch mit im zum zur fur sur dans nel")
    | _set("之 的 了 与 由 の が を は")
)
"""A title loses nothing without these."""

LINKS = GLUE - CONJUNCTIONS - _set("is are was do does")
"""They lead from a thing to a remark on it, rather than to a second thing or a claim."""

FILLER = GLUE | _set(
    "um umm uh er erm hmm hm oh ah ok okay well so yes yeah just like maybe perhaps probably possibly "
    "definitely surely obviously basically actually really simply about something thing things stuff one "
    "ones thats whats theres there these those were be been has have had we you my me i im id "
    "answer concept idea topic called named known aka etc also then again all which who where when here "
    "but must should think guess believe remember please easy lol sorry kinda sorta some course whole "
    "question cest est es ist это creo que je pense crois ich glaube denke vielleicht quizas "
    "euh ben ahm eh pues 是 吧 吗 和 年 と"
)
"""An answer loses nothing without these, unless the title has them."""

HEDGES = re.compile(
    r"\b(?:(?:im |i am )?not (?:(?:too|quite|totally|really) )?(?:sure|certain)(?: but)?"
    r"|i (?:think|believe|guess|reckon|suppose|remember|recall|(?:want to|wanna|would) say)|id say"
    r"|(?:im |i am )?(?:pretty|fairly|quite) sure|if im not (?:wrong|mistaken)|(?:is|was)nt (?:it|that)"
    r"|(?:it )?(?:must|might|could|should|would|has to) be|(?:kind|sort) of|or (?:something|so|similar)"
    r"|(?:not|isnt|arent) (?:just|only)"
    r"|(?:the|that|this) ones?|(?<!nothing )to do with)\b|(?<=\w)[, ]+right ?\?"
)
GIVING_UP = re.compile(
    r"(?:(?:um+|uh|sorry|i|im|ive|have|really|just) )*"
    r"(?:dunno|idk|pass|skip|nothing|none|no|nope|blank|help|unsure|not sure|give up|forg[eo]t.*"
    r"|no (?:idea|clue).*|(?:dont|do not|cant|cannot) (?:know|remember|recall|do|think).*"
    r"|(?:je )?(?:ne )?sais pas|no (?:lo )?se|aucune idee|ni idea|non (?:lo )?so|nao sei"
    r"|keine ahnung|(?:ich )?weiss (?:ich |es )?nicht|не знаю)"
)
SMALL_TALK = _set(
    "hello hi hey bye goodbye thanks thank good morning evening night today tomorrow see later whatever "
    "anything blah bla testing foo bar lorem ipsum haha wtf oops stop quit exit next hallo bonjour hola"
)
NEGATIONS = _set(
    "not no non never nothing neither nor without except opposite unlike isnt arent wasnt doesnt dont "
    "cant cannot wont pas sans nicht kein keine ohne nao niet не нет без"
)
UNSPACED_PHRASES = (
    ("不知道|不记得|忘记?了|[わ分]か(?:りません|らない)|忘れ(?:まし)?た", " dunno "),
    (
        "我(?:觉得|记得|想|猜)|应该|可能|答案|たぶん|多分|だ?と思(?:う|います)|です$|かな$|입니다|ครับ|ค่ะ|คือ",
        " um ",
    ),
    ("或者?|还是|または|หรือ", " or "),
    ("[不没沒非无無未]|(?:では|じゃ)?ない|ません|ไม่", " not "),
)
"""Where no spaces mark them off, phrases are swapped for the English words that play their part."""
DIRECTIONS = _set("to into from before after than over")
"""With one of these in it, a title's order is part of its meaning."""

GENERAL = _set(
    "model system theory law principle rule effect process method technique type kind basic introduction "
    "intro overview intuition general other net network architecture pattern problem concept function "
    "structure algorithm approach alternative theorem equation cycle stage phase period era age "
    "bone muscle nerve gland organ cell battle treaty war act king queen emperor president saint st "
    "river mount mountain lake sea ocean city planet element gas number data information use "
    "reaction enzyme vertebra revolution empire dynasty amendment artery vein body apparatus ion constant "
    "doctrine case company test syndrome disease ad ce tsar sir"
)
"""Nouns that say what sort of thing a title is, but not which."""

MONTHS = _numbered("january february march april may june july august september october november december")

OPPOSITES = _families(
    "left right, upper lower middle, north south east west, northern southern eastern western",
    "anterior posterior, superior inferior middle, medial lateral, proximal distal, dorsal ventral",
    "internal external, inner outer middle, deep superficial, major minor, greater lesser, large small",
    "long short, high low, maximus medius minimus, longus brevis magnus",
    "ascending descending transverse",
    "artery vein nerve, positive negative, strong weak, true false, old new, early late, before after",
    "primary secondary tertiary, increase decrease, rise fall, begin end, start end, open close, win lose",
    "birth death, public private, for against, more less, above below, gain lose, raise lower",
    "forward backward, input output, single double triple multi, hot cold, black white red, acid base",
    "bc ad, bce ce, bc ce, bce ad, alpha beta gamma delta, elder younger, senior junior, sharp flat",
    " ".join(MONTHS),
    "monday tuesday wednesday thursday friday saturday sunday",
)
"""One of a group in place of another is a wrong answer, and none may be left out of a title."""

RIVAL_BEGINNINGS = _families(
    "hyper hypo, inter intra, intra extra, endo exo ecto meso epi, ab ad, af ef, in ex, im ex, im e, in de",
    "pre post, pro ana meta telo, micro macro, homo hetero hemi",
    "sub super supra, supra infra, ana cata, cat an",
    "mono di tri tetra penta poly, uni bi tri multi, meth eth prop but pent hex hept oct, milli micro kilo",
    "en de, up down, over under, max min, sym anti, intro extro, a de",
)
CHANGING_BEGINNINGS = _set("a an un in im ir il non de dis anti re pre post per hypo bi di tri sub co para")
RIVAL_ENDINGS = _families(
    "ate ite ide ine, ane ene yne, anol anal anone ane, ose ase, ic ous, blast clast cyte",
    "ato ito uro, at it id, otomy ostomy ectomy, itis osis, phobic philic, ful less, er ee",
)

_SAME = (
    "not isnt arent wasnt doesnt dont, cant cannot, net network, saint st, mount mt, bc bce, ad ce, "
    "aluminium aluminum, grey gray, "
    "tyre tire, plough plow, mould mold, cheque check, draught draft, disc disk, sceptic skeptic, "
    "aeroplane airplane, maths math mathematics, corpus corpora, genus genera, foramen foramina, "
    "phalanx phalanges, child children, man men, woman women, foot feet, tooth teeth, mouse mice, "
    "january jan, february feb, march mar, april apr, june jun, july jul, august aug, "
    "september sep sept, october oct, november nov, december dec, "
    "fall fell, begin began, build built, win won, lose loss lost"
)
SAME_WORDS = {word: group.split()[0] for group in _SAME.split(",") for word in group.split()}
"""Forms of one word that no rule relates."""

EVENTS = _families(
    "fall collapse capture, begin start outbreak, end finish, build construction, win victory, die death",
    "kill murder assassinate, crown coronation, abolish abolition, found establish, treaty peace",
    "invade invasion, birth born, lower reduce decrease, raise increase",
)
"""The usual ways to say what happened. Beside the same name, one will do for another."""
