import solver


def test_the_public_names():
    assert solver.__all__ == ["InputError", "Suggestion", "feedback", "suggest"]
