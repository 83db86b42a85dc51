"""Sentences that are easy to take apart wrongly. Each case is a few examples, an act that none shows, and its reply."""

import pytest
from authoring import said, taught

CASES = {
    "a statement that is only there for its fact": (
        "en",
        """lido(name="Ace"; shut="9pm") | We drain the pool at Ace at 9pm.
        lido(name="Bee"; lanes=4) | There are 4 lanes at Bee.
        lido(name="Cod"; dogs=false; lanes=6) | There are 6 lanes at Cod. Dogs are banned.
        lido(name="Dab"; fee="£2") | A swim at Dab is £2.""",
        'lido(name="X"; dogs=false; fee="£1")',
        "A swim at X is £1",
    ),
    "a verb before a list": (
        "en",
        """guide(name="Ann"; tongues=["Urdu"]; fee="£5") | Ann costs £5 and speaks Urdu.
        guide(name="Bo"; tongues=["Thai", "Lao"]) | You can speak Thai and Lao with Bo.
        guide(name="Cy"; car=true) | Cy has a car.""",
        'guide(name="X"; car=true; tongues=["A", "B"]; fee="£1")',
        "speaks A and B",
    ),
    "a line of a list with two facts": (
        "en",
        """compare(name="Ace"; fee="£1"; name="Bee"; fee="£2") | Here you are:\\n- Ace costs £1\\n- Bee costs £2
        compare(name="Ace"; seats=2; name="Bee"; seats=3) | Here you are:\\n- Ace has 2 seats\\n- Bee has 3 seats""",
        'compare(name="X"; fee="£3"; seats=4; name="Y"; fee="£5"; seats=6)',
        " and ",
    ),
    "a noun that names its fact, beside an it for the weather": (
        "en",
        """sea(bay="Ace"; warmth=9) | In Ace it will be 9 degrees.
        sea(bay="Bee"; fog=true) | In Bee it will be foggy.
        sea(bay="Cod"; swell=2) | In Cod the swell will reach 2 m.
        sea(bay="Dab"; warmth=7; swell=3) | In Dab it will be 7 degrees. The swell will reach 3 m.""",
        'sea(bay="X"; fog=true; swell=4)',
        "he swell will reach 4 m",
    ),
    "a flag of each item": (
        "en",
        """compare(name="Ace"; tax=true; name="Bee"; tax=false) | Ace covers tax, while Bee charges more for tax.
        offer(name="Cod"; tax=false) | Cod has tax on top.""",
        'compare(name="X"; tax=false; name="Y"; tax=true)',
        "Y covers tax",
    ),
    "two counts of one noun": (
        "en",
        """load(done=3; left=2) | 3 files have loaded and 2 files are waiting.
        load(done=4; disk="C") | 4 files have loaded on C.
        load(left=5; eta="noon") | 5 files are waiting. We should finish by noon.""",
        'load(done=1; left=6; eta="six")',
        "6 files are waiting",
    ),
    "a German verb before a count": (
        "de",
        """kurs(frei=4) | Es sind noch 4 Plätze frei.
        termin(frei=1) | Ich habe noch 1 Platz.""",
        "kurs(frei=1)",
        "Es ist noch 1 Platz frei.",
    ),
    "a counted possessive": ("en", "need(n=9) | We need 9 days' notice.", "need(n=1)", "We need 1 day's notice."),
    "a flag whose noun is the act's subject": (
        "en",
        """state(gate_open=false; wind=9) | The gate is shut, and the wind is 9 knots.
        state(gate_open=true; depth=3) | The gate is raised. The water is 3 feet deep.
        state(gate_open=true; wind=4) | The gate is raised. The wind is 4 knots.""",
        "state(gate_open=false; depth=2)",
        "gate is shut",
    ),
    "two nouns beside different counts": (
        "es",
        """hay(n=1; tipo=t_pear) | Tenemos 1 pera en venta.
        hay(n=5; tipo=t_fig) | Tenemos 5 higos en venta.
        hay(n=1; tipo=t_pear; sitio="Vigo") | Tenemos 1 pera en venta en Vigo.""",
        'hay(n=1; tipo=t_fig; sitio="Lugo")',
        "higo",
    ),
    "a verb after a plural that is not its subject": (
        "en",
        """crate(n=6; day="Monday") | Your crate of 6 bottles arrives on Monday.
        crate(n=4; total="£9") | Your crate of 4 bottles comes to £9.""",
        'crate(n=2; day="Friday"; total="£5")',
        " and ",
    ),
    "an it that stands for nothing": (
        "en",
        """order(id="A1"; stop=false) | Order A1 is packed. It's too late to cancel.
        order(id="B2"; eta="noon") | Order B2 is packed. It should arrive by noon.""",
        'order(id="X"; stop=false; eta="six")',
        "t's too late to cancel.",
    ),
    "a condition with its statement": (
        "es",
        """envio(monto="9 €"; coste="1 €") | Si envía 9 €, le cuesta 1 €.
        envio(monto="5 €"; dias=2) | Si envía 5 €, llega en 2 días.
        envio(monto="7 €"; coste="2 €"; fijo=true) | Si envía 7 €, le cuesta 2 €. El cambio es fijo.""",
        'envio(monto="3 €"; dias=4; fijo=true)',
        "Si envía 3 €, llega en 4 días",
    ),
    "a name that words an enumerated value": (
        "en",
        """app(name="Ace"; system="osx") | Ace runs on Apple laptops.
        app(name="Bee"; system="nix"; price="$5") | Bee runs on Linux servers and costs $5.
        app(name="Cod"; price="$7") | Cod costs $7.""",
        'app(name="X"; system="osx"; price="$1")',
        "X runs on Apple laptops and costs $1.",
    ),
    "a value that only another act shows": (
        "en",
        """offer(name="Ace"; fuel="d_1") | Ace has a diesel engine.
        offer(name="Bee"; fuel="p_1") | Bee has a petrol engine.
        no_match(fuel="d_1") | Sorry, I have no diesel engine left.""",
        'no_match(fuel="p_1")',
        "Sorry, I have no petrol engine left.",
    ),
    "an inverted denial": (
        "en",
        """home(name="Ace"; cook=false; dog=false) | The Ace family did not hire a cook, nor did they keep a dog.
        home(name="Bee"; cook=true) | The Bee family hired a cook.
        home(name="Cod"; dog=true) | The Cod family kept a dog.""",
        'home(name="X"; dog=false)',
        "The X family did not keep a dog.",
    ),
    "a denied subject": (
        "en",
        """pump(name="Ace"; alarms=2; crew=false) | Ace has 2 alarms. No crew is on site.
        pump(name="Bee"; alarms=3; crew=true) | Bee has 3 alarms. A crew is on site.
        pump(name="Cod"; flow="5 l") | Cod moves 5 l.""",
        'pump(name="X"; flow="1 l"; crew=false)',
        "o crew is on site.",
    ),
    "a price with its tax": (
        "en",
        """hire(name="Ace"; fee="$5"; bits=2) | Ace costs $5 plus tax, supplied with 2 bits.
        hire(name="Bee"; weight="3 kg") | Bee weighs 3 kg.""",
        'hire(name="X"; fee="$1"; weight="1 kg"; bits=3)',
        "costs $1 plus tax",
    ),
    "a verb with a particle": (
        "en",
        """fund(name="Ace"; firms=40; green=true) | Ace holds 40 firms and screens out coal.
        fund(name="Bee"; firms=50) | Bee holds 50 firms.
        fund(name="Cod"; fee="1%") | Cod charges 1%.""",
        'fund(name="X"; green=true)',
        "X screens out coal.",
    ),
    "a contracted verb before a count": (
        "en",
        """queue(ahead=1) | There's 1 caller ahead of you.
        queue(wait=5) | The wait is 5 minutes.""",
        "queue(ahead=4)",
        "There are 4 callers ahead of you.",
    ),
    "two predicates of a denied subject": (
        "en",
        """no_match(body="steel") | Nothing in stock is made of steel.
        no_match(size="2 litres") | Nothing in stock holds 2 litres.""",
        'no_match(body="tin"; size="1 litre")',
        " and ",
    ),
    "a ni before a new verb": (
        "es",
        """ver(nombre="Sol"; luz=false; lavable=false) | La Sol no tiene luz ni es lavable.
        ver(nombre="Mar"; lavable=true; precio="5 €") | La Mar cuesta 5 € y es lavable.
        ver(nombre="Paz"; luz=true) | La Paz tiene luz.""",
        'ver(nombre="X"; lavable=false)',
        "La X no es lavable.",
    ),
    "a compound that shares its noun": (
        "de",
        """bahn(name="Alm"; preis="5 €"; rad=true) | Die Alm kostet 5 € für Hin- und Rückfahrt und befördert Räder.
        bahn(name="See"; rad=true) | Die See befördert Räder.""",
        'bahn(name="X"; preis="1 €")',
        "Die X kostet 1 € für Hin- und Rückfahrt.",
    ),
    "an aside between a name and its verb": (
        "fr",
        """voir(nom="Lys"; clavier=true; heures=9) | Le Lys, doté d'un clavier, offre 9 heures de charge.
        voir(nom="Roc"; heures=5) | Le Roc offre 5 heures de charge.
        voir(nom="Pin"; prix="5 €") | Le Pin coûte 5 €.""",
        'voir(nom="X"; clavier=true)',
        "Le X est doté d'un clavier.",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_the_reply_holds(case):
    language, examples, act, words = CASES[case]
    assert words in said(taught(examples, language=language), act)


def test_a_person_is_never_called_it():
    generator = taught("""
        staff(name="Ann"; goals=3; boss="Bo") | Ann has met 3 goals. The employee reports to Bo.
        staff(name="Cy"; absent=2) | Cy has had 2 days off.
    """)
    replies = generator.wordings('staff(name="X"; goals=2; boss="Y"; absent=4)', 30)
    assert not [reply.text for reply in replies if " it " in reply.text.lower()]


def test_a_fronted_object_is_not_taken_for_the_subject():
    examples = """
        schule(name="Alm"; weg=5) | Die Alm erreichen Sie in 5 Minuten.
        schule(name="See"; mensa=true) | Die See hat eine Mensa.
        schule(name="Tal"; mensa=true; preis="5 €") | Die Tal kostet 5 €. Sie hat eine Mensa.
    """
    replies = taught(examples, language="de").wordings('schule(name="X"; weg=2; mensa=true)', 30)
    assert not [reply.text for reply in replies if "und hat" in reply.text or "Sie erreichen Sie" in reply.text]


def test_a_refusal_is_never_said_in_two_halves():
    examples = """
        nada(tipo="sofá"; color="rojo") | No queda ningún sofá rojo, lo siento.
        nada(tipo="sillón"; precio="5 €") | Ya no hay ningún sillón por 5 €.
    """
    (reply,) = taught(examples, language="es").wordings('nada(tipo="banco"; color="azul"; precio="1 €")', 1)
    assert reply.text.count("banco") == 1


def test_bare_words_that_the_texts_reword_are_not_copied():
    generator = taught("""
        plan(name="Ace"; support=chat) | Ace has live chat support.
        plan(name="Bee"; support=chat; fee="$2") | Bee costs $2 and has live chat support.
        plan(name="Cod"; support=email) | Cod has email-only support.
        plan(name="Eel"; support=email; fee="$3") | Eel has email-only support and costs $3.
        plan(name="Dab"; support=phone) | Dab lets you call us.
    """)
    assert said(generator, 'plan(name="X"; support=phone; fee="$1")').count("lets you call us") == 1


def test_a_marked_value_leaves_the_others_of_its_slot_copied():
    generator = taught("""
        lamp(name="Ace"; colour=red) | Ace comes in red.
        lamp(name="Bee"; colour=red; fee="$2") | Bee costs $2 and comes in red.
        lamp(name="Dab"; colour=blue) | Dab comes in blue.
        lamp(name="Cod"; colour=multi) | Cod [is striped](colour).
    """)
    assert said(generator, 'lamp(name="X"; colour=teal)') == "X comes in teal."


def test_a_value_with_its_own_determiner_replaces_the_authors():
    generator = taught('ride(start="office") | I will fetch you from your office.')
    assert said(generator, 'ride(start="the Ritz")') == "I will fetch you from the Ritz."


def test_no_analogy_keeps_words_of_the_old_value():
    generator = taught("""
        offer(name="Ace"; price=p_low) | Ace is cheap.
        offer(name="Bee"; price=p_high) | Bee is expensive.
        pick(name="Cod"; price=p_low) | Cod is cheap and affordable.
    """)
    assert not [r.text for r in generator.wordings('pick(name="X"; price=p_high)', 20) if "affordable" in r.text]


def test_a_value_worded_as_a_denial_does_not_make_its_act_a_refusal():
    generator = taught("""
        offer(name="Ace"; fee=f_0) | Ace has no fee.
        offer(name="Bee"; beds=3; fee=f_0) | Bee has 3 beds and no fee.
    """)
    assert said(generator, 'offer(name="X"; beds=2)') == "X has 2 beds."


def test_only_the_verb_agrees_with_a_part_of_a_group():
    generator = taught("count(n=3) | 3 of our dogs need a home.\ncount(n=1) | 1 of our dogs needs a home.")
    assert said(generator, "count(n=1)") == "1 of our dogs needs a home."


def test_a_remark_stays_with_the_value_that_it_was_written_for():
    generator = taught("""
        status(id="A1"; state=s_ok) | Claim A1 was approved.
        status(id="B2"; state=s_ko) | Claim B2 was rejected.
        notify(id="C3"; state=s_ok) | Good news, claim C3 was approved.
    """)
    assert said(generator, 'notify(id="X"; state=s_ko)') == "Claim X was rejected."


def test_every_verb_of_a_counted_subject_agrees():
    generator = taught("count(n=3) | 3 of our dogs are ready and need a home.")
    assert said(generator, "count(n=1)") == "1 of our dogs is ready and needs a home."


def test_a_period_that_may_be_one_is_not_said_after_every():
    generator = taught("""
        moon(name="Ace"; days=9) | Ace circles every 9 days.
        moon(name="Dab"; days=7; ice=true) | Dab circles every 7 days and has ice.
        moon(name="Bee"; days=8; size="2 km") | Bee circles every 8 days and is 2 km wide.
        moon(name="Cod"; days=1; finder="Ann") | Cod circles in 1 day and was found by Ann.
    """)
    assert "in 1 day" in said(generator, 'moon(name="X"; days=1; size="1 km"; ice=true)')


def test_a_bare_word_with_an_adjective_of_its_own_is_worded():
    generator = taught("""
        stay(site="Ace"; bed=tent) | Ace offers a heated tent.
        stay(site="Bee"; bed=tent; fee="$2") | Bee offers a heated tent for $2.
        stay(site="Cod"; bed=hammock) | Cod offers a hammock.
        stay(site="Dab"; bed=hammock; dogs=true) | Dab offers a hammock and allows dogs.
    """)
    assert said(generator, 'stay(site="X"; bed=hammock; fee="$1")') == "X offers a hammock for $1."


def test_a_word_that_names_one_slot_is_no_stray_value_of_another():
    generator = taught("""
        job(id="A1"; state=ready) | Job A1 is ready.
        job(id="B2"; state=in_work; ready_by="noon") | Job B2 is being printed and will be ready by noon.
    """)
    assert len(generator.examples) == 2


@pytest.mark.parametrize(
    ("table", "act"),
    [
        (
            """paid(sum="£8") | I have sent £8.
            paid(sum="£9"; fee="£1"; day="Monday") | I have sent £9. We will charge £1 on Monday.""",
            'paid(sum="£1"; day="Friday")',
        ),
        (
            """state(id="A1"; is=s_late; minutes=10) | Flight A1 has been delayed by 10 minutes.
            state(id="B2"; is=s_off) | Flight B2 has been cancelled.""",
            'state(id="X"; is=s_off; minutes=5)',
        ),
    ],
    ids=["another step's date", "another status's phrase"],
)
def test_a_fact_is_not_moved_to_where_it_would_be_untrue(table, act):
    assert taught(table).generate(act).source == "fallback"


def test_an_open_slot_with_bare_values_is_still_copied():
    generator = taught("""
        eat(name="Ace"; food=thai) | Ace serves thai food.
        eat(name="Bee"; food=thai; fee="$2") | Bee serves thai food for $2.
        eat(name="Cod"; food=greek) | Cod is a greek restaurant.
    """)
    assert "french" in said(generator, 'eat(name="X"; food=french; fee="$1")')


def test_a_later_verb_with_another_subject_keeps_its_form():
    generator = taught("late(n=2) | 2 parcels are late, and we are sorry and have refunded you.")
    assert said(generator, "late(n=1)") == "1 parcel is late, and we are sorry and have refunded you."
