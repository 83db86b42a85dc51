from rasa_vdanlg import Generator, parse_acts
from rasa_vdanlg.examples import Example
from rasa_vdanlg.learning.ngram import Trigrams
from rasa_vdanlg.learning.study import study
from rasa_vdanlg.ontology import Ontology
from rasa_vdanlg.project import Project


def test_a_question_that_was_only_written_with_another_can_be_asked_alone():
    written = {
        "request(city; day)": "Which city is it for, and what day suits you?",
        "request(guests; budget)": "How many are coming and how much can they spend?",
    }
    learnt = study(Project([Example(parse_acts(act), text) for act, text in written.items()], Ontology()))
    generator = Generator(learnt.phrasebook, Trigrams(learnt.samples, learnt.phrasebook.vocabulary).start)
    assert generator.generate("request(day)")[:2] == ("What day suits you?", "generated")
    # Nothing tells which half of the second example asks for what.
    assert generator.generate("request(guests)").source == "fallback"
