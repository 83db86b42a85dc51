from authoring import project_of

from rasa_vdanlg.learning.study import study


def test_words_seen_once_stay_on_their_side_of_a_conjunction():
    project = project_of("""
        offer(name="Maple Court"; bedrooms=3) | Maple Court has 3 bedrooms.
        offer(name="Mill Row"; pets=false) | Mill Row does not allow pets.
        offer(name="Elm Lodge"; rent="£700"; pets=true) | Elm Lodge costs £700 a month and allows pets.
    """)
    lesson = study(project).lessons[-1]
    phrases = {fact.slot: lesson.quote(lesson.phrase(index)) for index, fact in enumerate(lesson.facts)}
    assert phrases == {"name": "{name}", "pets": "allows pets", "rent": "costs {rent} a month"}
