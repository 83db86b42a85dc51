"""Writes format-N, a model in the current format with a network too small to be of use.

Run it once for each new format, and keep the files of released formats as they are.
"""

import tempfile
from pathlib import Path

from rasa_vdanlg import store
from rasa_vdanlg.learning.study import study
from rasa_vdanlg.project import load_project
from rasa_vdanlg.training.adapt import adapt
from rasa_vdanlg.training.batches import Inventory
from rasa_vdanlg.training.open_ontology import BaseVRALSTM, Shape
from rasa_vdanlg.training.pretrained import save_base

here = Path(__file__).parent
project = load_project(here / "flats.yml")
samples = study(project).samples
with tempfile.TemporaryDirectory() as base:
    save_base(Path(base), BaseVRALSTM(Inventory.of(samples), Shape(hidden=8, latent=4, buckets=64)), samples, {})
    adapt(project, here / f"format-{store.FORMAT}", base=Path(base))
