from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def shared():
    """The folder of corpora and independent scorers beside the checkout."""
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("needs the corpora and scorers in ../shared")
    return folder


@pytest.fixture(scope="session")
def flats_model(tmp_path_factory):
    """The path of a model adapted from tests/data/flats.yml with default settings."""
    from rasa_vdanlg.project import load_project
    from rasa_vdanlg.training.adapt import adapt

    path = tmp_path_factory.mktemp("flats") / "nlg"
    adapt(load_project(examples=ROOT / "tests/data/flats.yml"), path)
    return path
