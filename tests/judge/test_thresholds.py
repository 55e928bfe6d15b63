"""Each limit in the judge, with an answer on either side of it."""

import pytest

from palace_tui.judge import judge
from palace_tui.model.verdict import Verdict

# Each row has a concept, an answer and its result. Where the concept is a tuple, the first is asked and
# the rest are the palace's other stations.
SPELLING = {
    "swapped letters need three in English": [("Sky", "syk", "right"), ("Ox", "xo", "unsure")],
    "one edit needs four letters": [("Lung", "lunq", "right"), ("Rib", "riq", "unsure")],
    "another first letter needs five": [("Femur", "vemur", "right"), ("Knee", "jnee", "unsure")],
    "two edits that sound alike need five letters": [("Graph", "graff", "right"), ("Quiz", "cuis", "unsure")],
    "three edits that sound alike need eight": [
        ("Pharmacy", "farmasy", "right"),
        ("Phantom", "fantum", "unsure"),
    ],
    "two edits among the same letters need six": [
        ("Carbon", "cabrno", "right"),
        ("Femur", "fmeru", "unsure"),
        ("Carbon", "caxbxn", "unsure"),
    ],
    "any two edits need eight letters and the first": [
        ("Clavicle", "clabivle", "right"),
        ("Scapula", "scabuka", "unsure"),
        ("Clavicle", "xlavivle", "unsure"),
        ("Clavicle", "ckabivle", "unsure"),
    ],
    "swapped letters need five in another language": [
        ("Perro", "prero", "right"),
        ("Gato", "gtao", "unsure"),
    ],
    "a foreign letter added or dropped needs six": [
        ("Ciudad", "ciudd", "right"),
        ("Noche", "nohe", "unsure"),
        ("Ciudad", "iudad", "unsure"),
    ],
    "a foreign letter that sounds alike needs seven": [
        ("Ventana", "ventena", "right"),
        ("Ciudad", "ciuded", "unsure"),
    ],
    "any other foreign letter needs nine": [
        ("Zanahoria", "zanaboria", "right"),
        ("Cuaderno", "cuaberno", "unsure"),
    ],
    "two foreign edits need eight letters and the sound": [
        ("Cuaderno", "cuedirno", "right"),
        ("Ventana", "vintena", "unsure"),
        ("Cuaderno", "cuabelno", "unsure"),
        ("Cuaderno", "cuedirnu", "unsure"),
    ],
    "a foreign ending needs a stem of seven": [
        ("Cocinero", "cocinera", "right"),
        ("Abogado", "abogada", "unsure"),
    ],
    "a foreign ending that is borne out needs a stem of four": [
        ("Perro rojo", "perras rojo", "right"),
        ("Gato rojo", "gatas rojo", "unsure"),
    ],
    "a dropped foreign ending needs eight letters left": [
        ("Studenten", "student", "unsure"),
        ("Elephanten", "elephant", "right"),
        ("Elephantens", "elephant", "unsure"),
    ],
    "an acronym's letters may swap from four": [("RLHF", "rlfh", "right"), ("GPU", "gup", "unsure")],
    "an acronym has at most five letters": [("NAFTA", "nafda", "wrong"), ("UNESCO", "unesdo", "unsure")],
    "an acronym's other slips": [
        ("RLHF", "rlh", "unsure"),
        ("RLHF", "rxxf", "unsure"),
        ("RLHF", "rlxf", "wrong"),
    ],
    "a clipped word loses four letters or more": [
        ("Vertebral column", "verte column", "right"),
        ("Vertebra wall", "verte wall", "unsure"),
    ],
    "two letters may come from anywhere, and three from the start": [
        ("Sinoatrial node", "xa node", "unsure"),
        ("Sinoatrial node", "sa node", "right"),
        ("Sinoatrial node", "sx node", "unsure"),
        ("Sinoatrial node", "snt node", "unsure"),
        ("Sinoatrial node", "sino node", "right"),
    ],
    "a familiar word or a prefix is no clipping": [
        ("Carbonate rock", "car rock", "unsure"),
        ("Hyperbolic curve", "hyper curve", "unsure"),
    ],
    "a name's variant needs five letters": [
        ("Queen Sarah Jones", "queen sara jones", "unsure"),
        ("Prince Philip", "prince phillip", "right"),
        ("Allan Poe", "alan poe", "unsure"),
    ],
    "a short real word": [
        ("Cat", "bat", "wrong"),
        ("Cat", "cap", "unsure"),
        ("Horse", "house", "wrong"),
        ("Hose", "hole", "unsure"),
    ],
    "real words that end differently": [
        ("France", "french", "unsure"),
        ("Vectors", "victors", "wrong"),
        ("Station", "stallion", "wrong"),
    ],
    "a function word's typo": [
        ("Fall of the wall", "fall of thw wall", "right"),
        ("Fall of the wall", "fall of txw wall", "unsure"),
        ("Tea with milk", "tea wxxh milk", "right"),
        ("Tea with milk", "tea wxxx milk", "unsure"),
        ("Tea with milk", "tea wish milk", "unsure"),
    ],
    "a prefix needs a stem of three": [
        ("Tie", "untie", "wrong"),
        ("Symmetric", "asymmetric", "wrong"),
        ("Do", "undo", "unsure"),
        ("Hypertension", "hypotention", "wrong"),
        ("Typical", "atipical", "unsure"),
    ],
    "an obscure real word may be a typo": [
        ("Pink marble", "pink garble", "right"),
        ("Pink marble", "pink martlet", "unsure"),
        ("Marble", "garble", "unsure"),
        ("Stage curtain", "stage curtail", "wrong"),
    ],
    "two edits that are borne out need seven letters": [
        ("Left scapula", "left scabuka", "right"),
        ("Left radius", "left rabiux", "unsure"),
        ("Left scapula", "left xcapuka", "unsure"),
    ],
    "a short word two edits away is unrelated": [
        ("Red cat", "red bat", "wrong"),
        ("Coats", "boat", "unsure"),
        ("Plant", "grant", "wrong"),
    ],
    "a long number may be misspelt": [("Seven", "sevven", "right"), ("Nine", "ninne", "unsure")],
    "a typo for another form needs six letters": [
        ("Tokenizing", "tokenzie", "right"),
        ("Pumping", "pmup", "unsure"),
    ],
    "close words need as many certain ones": [
        ("Magna Carta", "magna charta", "right"),
        ("Carta", "charta", "unsure"),
        ("Louis XIV", "louise xiv", "unsure"),
        ("Louis XIV dies", "louise xiv dies", "right"),
    ],
}

MARKING = {
    "a look-alike among other words": [
        ("Ileum", "the ilium", "wrong"),
        ("Ileum", "ilium crest", "unsure"),
        ("Afferent arteriole", "efferent arteriole kidney", "wrong"),
        ("Afferent arteriole", "efferent arteriole kidney vessel", "unsure"),
    ],
    "other numbers": [
        ("1066", "1066 1067 1068 1069", "wrong"),
        ("1066", "1066 1067 1068", "unsure"),
        ("1066", "1066 or 1067", "wrong"),
        ("1066", "1066 1067", "unsure"),
    ],
    "other stations": [
        (("Mercury", "Venus", "Earth", "Mars"), "mercury venus", "unsure"),
        (("Mercury", "Venus", "Earth", "Mars"), "mercury venus earth", "wrong"),
        (("Mercury", "Venus"), "mercury or venus", "wrong"),
        (("Mercury", "Venus"), "mercury or quicksilver", "unsure"),
    ],
    "guesses among other words": [
        (("Mercury", "Venus", "Earth", "Mars"), "mercury venus earth mars hot rocky", "wrong"),
        (("Mercury", "Venus", "Earth", "Mars"), "mercury venus earth mars hot rocky planetoid", "unsure"),
        (("Mercury", "Venus"), "mercury or cloudy venus", "unsure"),
    ],
    "a list of short items": [
        ("Femur", "femur, tibia", "unsure"),
        ("Femur", "femur, tibia, upper fibula", "wrong"),
        ("Femur", "femur, tibia, upper left fibula", "unsure"),
        ("Femur", "femur or tibia or upper left fibula", "wrong"),
    ],
    "a rival among other words": [
        (("Mercury", "Solar wind"), "hot solar wind", "wrong"),
        (("Mercury", "Venus"), "hot venus", "unsure"),
    ],
    "a year has three digits or more": [
        ("476", "banana", "wrong"),
        ("Route 66", "banana", "unsure"),
        ("Hastings (1066)", "banana", "unsure"),
    ],
    "keys hit at random": [
        ("Clavicle", "zxcv", "wrong"),
        ("Clavicle", "zxc", "unsure"),
        ("Clavicle", "qwerty", "wrong"),
        ("Clavicle", "bcdfghj", "wrong"),
        ("Clavicle", "bcdfgh", "unsure"),
        ("Clavicle", "banana asdf", "unsure"),
    ],
    "giving up needs the whole title to be right": [
        ("Help", "um, help", "right"),
        ("Help desk", "help", "wrong"),
    ],
    "one common word": [
        ("Free school meals", "free", "wrong"),
        ("Free meals", "free", "unsure"),
        ("Free school meals", "free lunch", "unsure"),
    ],
}

PARTS = {
    "a bare number or bracket is no title": [
        ("Model (estoppel) theory", "estoppel", "unsure"),
        ("Case 1066 theory", "1066", "unsure"),
        ("Apollo 11 landing", "11", "unsure"),
        ("Femur (thigh)", "thigh", "unsure"),
    ],
    "one item of two words needs nine letters": [
        ("Diffusion and osmosis", "diffusion", "right"),
        ("Friction and osmosis", "friction", "unsure"),
        ("Friction, osmosis and heat", "friction", "right"),
    ],
    "a later item needs a fair share": [
        ("Pressure, volume and entropy", "entropy", "right"),
        ("Pressure, torque, inertia and entropy", "entropy", "unsure"),
    ],
    "half of a long title": [
        ("Great green garden party", "great green", "right"),
        ("Great green summer garden party", "great green", "right"),
        ("Great green summer garden party games", "great green", "unsure"),
    ],
    "half without the first word needs the rarest": [
        ("Great green garden gnome", "garden gnome", "right"),
        ("Gnome green garden party", "garden party", "unsure"),
    ],
    "a rare word among at most four familiar ones": [
        ("Big green summer garden gazebo", "gazebo", "right"),
        ("Big green summer garden party gazebo", "gazebo", "unsure"),
    ],
    "a rare word does not stand for a name": [
        ("Big Volenti of Paris", "volenti", "right"),
        ("The gazebo of Paris", "gazebo", "unsure"),
        ("The gazebo of gardens", "gazebo", "right"),
    ],
    "a rare first word needs six letters, or ten before a name": [
        ("Volenti fit injuria", "volenti", "right"),
        ("Volen fit injuria", "volen", "unsure"),
        ("Volenti injuria", "volenti", "right"),
        ("Bataille de Verdun", "bataille", "unsure"),
        ("Schlachten um Verdun", "schlachten", "right"),
    ],
    "a surname ends a name of at most three words": [
        ("Mary Ann Evans", "evans", "right"),
        ("Mary Ann Cross Evans", "evans", "unsure"),
    ],
    "a surname": [
        ("Marie Curie", "curie", "right"),
        ("Sodium Chloride", "chloride", "unsure"),
        ("Augustus Pugin", "pugin", "right"),
    ],
    "a numeral may go only from between two names": [
        ("Isabella I of Castile", "isabella castile", "right"),
        ("Isabella I of Castile", "isabella", "unsure"),
    ],
    "a remark follows any title but one familiar word": [
        ("Estoppel", "estoppel in contracts", "right"),
        ("Attention", "attention in class", "unsure"),
        ("Natural selection", "natural selection in finches", "right"),
    ],
    "a remark offers nothing else": [("Estoppel", "estoppel in contracts or torts", "unsure")],
    "a gerund may lead to two words or more": [
        ("Estoppel", "signing of estoppel", "unsure"),
        ("Magna Carta", "signing of magna carta", "right"),
        ("Magna Carta", "signing magna carta", "unsure"),
    ],
    "one character may be added within a phrase": [
        ("光合作用", "光合作之用", "right"),
        ("中华人民共和国", "中华人民共和大国", "right"),
        ("中华人民共和国", "中华人民共和国大", "unsure"),
    ],
}

WRITING = {
    "a compound with a typo needs nine letters": [
        ("Backpropagation", "back propogation", "right"),
        ("Sunshine", "sun shime", "unsure"),
        ("Sunflower", "sun flowwer", "right"),
        ("Sunflower", "sun spot", "unsure"),
    ],
    "a compound may be inflected": [("Sunflower", "sun flowers", "right"), ("Sunray", "sun rays", "right")],
    "two numbers are never closed up": [("1945", "19 45", "wrong"), ("B12", "b 12", "right")],
    "initials have at most six letters": [
        ("Big green summer garden party games", "bgsgpg", "right"),
        ("Big green open summer evening party games", "bgosepg", "unsure"),
    ],
    "initials may lose the last of four words": [
        ("Long short term memory", "lst", "right"),
        ("Depth first search", "df", "unsure"),
        ("Long short term memory", "ls", "unsure"),
    ],
    "an acronym may be spelt out beside another word": [
        ("AI safety", "artificial intelligence safety", "right"),
        ("AI", "artificial intelligence", "unsure"),
    ],
    "number words": [
        ("Article 30", "article thirty", "right"),
        ("Article 39", "article xxxix", "right"),
        ("Elizabeth I", "elizabeth 1", "right"),
        ("Article 100", "100th article", "right"),
        ("Twenty questions", "20 questions", "right"),
    ],
    "large numbers": [
        ("25,000 troops", "25k troops", "right"),
        ("8,000,000,000 people", "eight billion people", "right"),
        ("2,000,000 people", "2 million people", "right"),
        ("2,000,000 people", "2 billion people", "wrong"),
    ],
    "an impossible date stays as it is": [
        ("2024-13-01", "2024-13-01!", "right"),
        ("2024-13-01", "2024-13-02", "wrong"),
    ],
    "only what is inside brackets may go": [
        ("Green (unfermented) tea", "green tea", "right"),
        ("Green (unfermented) tea", "green", "unsure"),
    ],
    "an acronym has two capitals or more": [
        ("AI safety", "ao safety", "wrong"),
        ("Elk safety", "elq safety", "right"),
    ],
    "a number is no typo for a function word": [("Fall of the wall", "fall of the wall 42", "unsure")],
    "endings": [
        ("Run", "running", "right"),
        ("Try", "tried", "unsure"),
        ("Copy", "copied", "right"),
        ("Cut", "cutting", "right"),
        ("Fly", "flying", "right"),
        ("Be", "being", "unsure"),
    ],
    "a sign between words is no sum": [
        ("Supply and demand", "supply + demand", "right"),
        ("a + b", "a b", "wrong"),
        ("NAD+ reduction", "nad reduction", "wrong"),
    ],
    "a capital letter is needed": [
        ("Vitamin A deficiency", "vitamin deficiency", "unsure"),
        ("A deficiency", "deficiency", "right"),
    ],
    "a year may change places with its event": [
        ("1969: Apollo 11", "apollo 11, 1969", "right"),
        ("Apollo 11: 1969", "1969, apollo 11", "right"),
        ("12: Apollo 11", "apollo 11, 12", "unsure"),
    ],
    "pictures and tone marks count": [("Red ♥", "red ♠", "wrong"), ("ข้าว", "ขาว", "unsure")],
    "a word of the title may be repeated": [
        ("Natural selection", "natural natural selection", "right"),
        ("Natural selection", "selection, natural selection", "right"),
    ],
}


def cases(limits):
    return [pytest.param(*row, id=f"{limit}: {row[1]}") for limit, rows in limits.items() for row in rows]


@pytest.mark.parametrize(("concepts", "answer", "result"), cases(SPELLING | MARKING | PARTS | WRITING))
def test_either_side_of_a_limit(palace_of, concepts, answer, result):
    palace = palace_of(concepts) if isinstance(concepts, str) else palace_of(*concepts)
    assert judge(palace, 1, answer).result == result


def with_accept(palace, *accept, hint=""):
    """Give the first station an accept list and a hint."""
    first = palace.stations[0]._replace(accept=accept, hint=hint)
    return palace._replace(stations=(first, *palace.stations[1:]))


@pytest.mark.parametrize(("words", "result"), [(20, "wrong"), (21, "unsure")])
def test_an_essay_is_left_to_the_learner(palace_of, words, result):
    assert judge(palace_of("1066"), 1, "banana " * words).result == result


@pytest.mark.parametrize(("filler", "result"), [(2, "wrong"), (3, "unsure")])
def test_three_filler_words_count_as_one_of_an_essay(palace_of, filler, result):
    assert judge(palace_of("1066"), 1, "banana " * 20 + "um " * filler).result == result


@pytest.mark.parametrize(("words", "result"), [(24, "wrong"), (25, "unsure")])
def test_an_essay_is_over_twice_as_long_as_a_long_title(palace_of, words, result):
    assert judge(palace_of("1066" + " apple" * 11), 1, "banana " * words).result == result


@pytest.mark.parametrize("wordings", [0, 5, 6])
@pytest.mark.parametrize(("key", "result"), [("", "Unsure"), ("synonyms: listed", "Wrong")])
def test_only_the_palace_rules_out_an_unlisted_synonym(palace, tmp_path, wordings, key, result):
    accept = ["collarbone", "clavicula", "shoulder strut", "wishbone", "furcula", "beauty bone"][:wordings]
    station = f"{{object: The peg, concept: Clavicle, accept: {accept}}}"
    path = tmp_path / "bones.yaml"
    path.write_text(f"{key}\nrooms: [{{name: Hall, stations: [{station}]}}]", encoding="utf-8")
    assert result in palace("--palace", path, "walk", "--to", 1, "--type", lines=["merrythought"]).out


@pytest.mark.parametrize(("answer", "result"), [("fracture", "unsure"), ("fracas", "wrong")])
def test_five_letters_shared_with_the_hint_leave_a_doubt(palace_of, answer, result):
    palace = with_accept(palace_of("Clavicle"), hint="Often fractured")._replace(lists_synonyms=True)
    assert judge(palace, 1, answer).result == result


@pytest.mark.parametrize(("answer", "result"), [("lungs", "wrong"), ("luna", "wrong"), ("lark", "unsure")])
def test_strict_spelling_rejects_only_a_near_miss(palace_of, answer, result):
    assert judge(palace_of("Lung", strict=True), 1, answer).result == result


def test_only_the_title_may_be_given_in_part(palace_of):
    palace = with_accept(palace_of("Oliver Cromwell"), "Hereditary protector of England")
    assert judge(palace, 1, "cromwell").result == "right"
    assert judge(palace, 1, "hereditary protector").result == "unsure"


def test_only_a_title_goes_by_its_initials(palace_of):
    palace = with_accept(palace_of("Oliver Cromwell"), "Lord Protector")
    assert judge(palace, 1, "oc").result == "right"
    assert judge(palace, 1, "lp").result == "unsure"


@pytest.mark.parametrize(
    ("object_", "result"),
    [("The mercury thermometer", "wrong"), ("The broken mercury thermometer", "unsure")],
)
def test_an_object_that_holds_its_concept_is_wrong_only_in_full(palace_of, object_, result):
    assert judge(palace_of((object_, "Mercury")), 1, "mercury thermometer").result == result


def test_part_of_the_title_is_no_mix_up_with_a_listed_wording(palace_of):
    palace = with_accept(palace_of("Soda ash", "Sodium hydrogen carbonate", "Chalk"), "sodium carbonate")
    assert judge(palace, 2, "um, sodium carbonate") == Verdict("unsure")
    assert judge(palace, 3, "um, sodium carbonate") == Verdict("wrong", 1)


def test_a_misspelt_word_of_the_object_is_not_extra(palace_of):
    assert judge(palace_of(("The kettle", "Mercury")), 1, "ketle mercury").result == "right"
    assert judge(palace_of(("The fridge", "Mercury")), 1, "ketle mercury").result == "unsure"


@pytest.mark.parametrize(
    ("concepts", "answer", "verdict"),
    [
        (("Zolmitran", "Zolmetran"), "zolmatran", Verdict("unsure")),
        (("Zolmitran", "Zolmitran forte"), "zolmatran", Verdict("right")),
        (("Token", "Tokens"), "the token", Verdict("right")),
        (("Oliver Cromwell", "Cromwell"), "um, cromwell", Verdict("wrong", 2)),
        (("Oliver Cromwell", "Thomas Cromwell"), "cromwell", Verdict("unsure")),
        (("Emergence", "Emergence again"), "um, emergence again", Verdict("wrong", 2)),
        (("Mercury", "Oliver Cromwell"), "cromwell", Verdict("wrong", 2)),
        (("Sodium hydrogen carbonate", "Sodium carbonate crystals"), "sodium carbonate", Verdict("unsure")),
        (("Mercury", "Henry VIII", "Henry VII"), "the eighth henry", Verdict("wrong", 2)),
        (("Mercury", "Article 8"), "eight article", Verdict("wrong", 2)),
        (("Mercury", "Neural engine"), "ne", Verdict("wrong", 2)),
        (("Mercury", "Backpropagation"), "back propagation", Verdict("wrong", 2)),
    ],
)
def test_an_answer_is_weighed_against_the_other_stations(palace_of, concepts, answer, verdict):
    assert judge(palace_of(*concepts), 1, answer) == verdict


def test_the_station_meant_is_found_among_many_that_share_a_word(palace_of):
    crowd = [f"Red thing{letter}" for letter in "abcdefghijklmnop"]
    palace = palace_of("Mercury", *crowd, "Distant quasar (radio source)")
    assert judge(palace, 1, "red distant quasar") == Verdict("wrong", len(crowd) + 2)
