from authoring import taught


def test_a_question_that_was_only_written_with_another_can_be_asked_alone():
    generator = taught("""
        request(city; day) | Which city is it for, and what day suits you?
        request(guests; budget) | How many are coming and how much can they spend?
    """)
    assert generator.generate("request(day)")[:2] == ("What day suits you?", "generated")
    # Nothing tells which half of the second example asks for what.
    assert generator.generate("request(guests)").source == "fallback"
