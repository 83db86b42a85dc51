import numpy as np
import pytest
import torch

from rasa_vdanlg.search import END
from rasa_vdanlg.signature import COPY, NO, YES, Fact, Sample
from rasa_vdanlg.training.adversarial import AdversarialTrainer, Adversary
from rasa_vdanlg.training.batches import Corpus, Inventory
from rasa_vdanlg.training.critics import Critics, reversal_strength, reverse_gradient
from rasa_vdanlg.training.layers import BiLSTM, Cell, Normal
from rasa_vdanlg.training.open_ontology import BaseVRALSTM, Shape, name_parts
from rasa_vdanlg.training.trainer import Schedule, Trainer, loss_per_token
from rasa_vdanlg.training.vralstm import ClosedVRALSTM

NAME, RENT = Fact("offer", "name", COPY), Fact("offer", "rent", COPY)
TARGET = [
    Sample((NAME,), ("try", "NAME")),
    Sample((NAME, Fact("offer", "pets", YES)), ("NAME", "allows", "pets")),
    Sample((NAME, Fact("offer", "pets", NO), RENT), ("NAME", "costs", "RENT", "and", "bans", "pets")),
]
SOURCE = [Sample((Fact("bye", "", ""),), ("good", "night")), Sample((Fact("ask", "day", "?"),), ("which", "day"))]
GENERATED = [sample._replace(tokens=("pets", "pets", "pets")) for sample in TARGET]
INVENTORY = Inventory.of(TARGET + SOURCE)
MODELS = {
    "ralstm": lambda: ClosedVRALSTM(INVENTORY, 16, latent=0),
    "closed": lambda: ClosedVRALSTM(INVENTORY, 16, latent=4),
    "open": lambda: BaseVRALSTM(INVENTORY, Shape(16, 4, 256)),
}


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def assert_close(found, expected):
    np.testing.assert_allclose(found.detach(), expected.detach(), atol=1e-5)


def test_the_cell_follows_the_published_equations():
    n, cell = 6, Cell(6, 12)
    e, context, rows, w, h, c = map(torch.randn, [(3, n), 2 * n, (3, 3 * n + 1), n, n, n])
    s = torch.rand(3)
    memory, _ = cell.prepare(e[None], torch.ones(1, 3), context[None], rows[None])
    found = cell(w[None], (h[None], c[None], s[None]), memory)

    u_a, w_rh, w_h = cell.from_state.weight.split([n, n, 4 * n])
    attention = cell.scorer((cell.keys(e) + u_a @ h).tanh())[:, 0].softmax(0)
    from_d = cell.from_facts(attention @ e) + cell.from_context(context)
    r = (from_d[:n] + w_rh @ h).sigmoid()
    x = r * w
    i, f, o, u = (cell.from_word(x) + from_d[n:] + w_h @ h).split(n)
    c = f.sigmoid() * c + i.sigmoid() * u.tanh() + cell.from_refinement(r).tanh()
    m = o.sigmoid() * c.tanh()
    w_ax, w_ah, bias, w_os = rows.split([n, n, 1, n], 1)
    s = s * (w_ax @ x + w_ah @ m + bias[:, 0] + 3).sigmoid()
    h = m + o.sigmoid() * (s @ w_os).sigmoid().tanh()
    assert_close(torch.cat(found, 1)[0], torch.cat([h, c, s]))


def test_the_bilstm_reads_backwards_from_the_last_real_row():
    encoder, rows = BiLSTM(3, 5), torch.randn(1, 4, 3)
    expected = encoder.onward(rows[:, :3])[0] + encoder.backward(rows[:, :3].flip(1))[0].flip(1)
    assert_close(encoder(rows, torch.tensor([[1.0, 1, 1, 0]]))[:, :3], expected)


def test_the_divergence_agrees_with_torch():
    pair = [Normal(torch.randn(2, 4), torch.randn(2, 4)) for _ in range(2)]
    references = [torch.distributions.Normal(each.mean, (each.log_variance / 2).exp()) for each in pair]
    assert_close(pair[0].divergence(pair[1]), torch.distributions.kl_divergence(*references).sum(1))


@pytest.mark.parametrize("name", MODELS)
def test_decoding_a_padded_batch_scores_like_training_on_each_sentence_alone(name):
    model = MODELS[name]()
    batch, step = INVENTORY.batch(TARGET), model.start([sample.signature for sample in reversed(TARGET)])
    parents, previous, total = np.array([2, 1, 0]), np.full(3, END), 0
    for tokens, mask in zip(batch.tokens.T.numpy(), batch.mask.T.numpy(), strict=True):
        total -= step(parents, previous)[range(3), tokens] * mask
        parents, previous = np.arange(3), tokens
    assert total == pytest.approx([model.score([sample])[0] for sample in TARGET], rel=1e-4)


@pytest.mark.parametrize("name", MODELS)
def test_training_learns_to_tell_yes_from_no(name):
    model = MODELS[name]()
    Trainer(model, Schedule(epochs=40, learning_rate=0.03, decay=1)).fit(TARGET)
    right, wrong = model.score([TARGET[1], TARGET[1]._replace(tokens=("NAME", "bans", "pets"))])
    assert right < 1 and wrong > 4


def test_a_sample_without_weight_teaches_nothing():
    model = MODELS["ralstm"]()
    Trainer(model, Schedule(epochs=30, learning_rate=0.03)).fit([SOURCE[0], SOURCE[1]._replace(weight=0)])
    taught, ignored = model.score(SOURCE)
    assert taught < 1 and ignored > 6


def test_training_stops_early_and_keeps_the_best_epoch():
    model = MODELS["closed"]()
    losses = Trainer(model, Schedule(epochs=50, learning_rate=0.03, patience=2)).fit(TARGET, SOURCE)
    assert len(losses) == np.argmin(losses) + 3
    assert loss_per_token(model, Corpus(INVENTORY, SOURCE)) == pytest.approx(min(losses))


def test_an_epoch_has_every_sample_once_in_batches_of_like_length():
    corpus = Corpus(INVENTORY, [TARGET[0], TARGET[2]] * 6)
    buckets = corpus.buckets(3, np.random.default_rng(0))
    assert sorted(np.concatenate(buckets)) == list(range(12))
    assert all(corpus[rows].mask.all() for rows in buckets)


@pytest.mark.parametrize(
    ("name", "parts"),
    [("pets_allowed", "pets allowed"), ("hasUSBPort", "has usb port"), ("=Full-size", "full size"), ("家賃", "家賃")],
)
def test_names_are_split_into_words(name, parts):
    assert name_parts(name) == parts.split()


def test_specialising_and_restricting_keep_the_base_models_odds():
    base, samples = MODELS["open"](), [Sample((NAME, RENT), (0, "costs", 1)), Sample((NAME, RENT), (1, "and", 0))]
    assert base.specialised(INVENTORY, 0.5).score(samples) == pytest.approx(base.score(samples))
    first = np.zeros(1, np.int64)
    whole = base.start([(NAME,)])(first, first)[0, [0, 1, 2, -1]]
    restricted = base.specialised(INVENTORY, 0.5).restricted(3).start([(NAME,)])(first, first)[0]
    assert restricted == pytest.approx(whole - np.logaddexp.reduce(whole), abs=1e-5)


def test_gradient_reversal_and_its_schedule():
    tensor = torch.tensor([1.0, 2.0], requires_grad=True)
    reversed_ = reverse_gradient(tensor, 0.25)
    reversed_.sum().backward()
    assert reversed_.tolist() == [1, 2] and tensor.grad.tolist() == [-0.25, -0.25]
    assert [reversal_strength(p) for p in (0, 0.1, 1)] == pytest.approx([0, 0.4621, 0.9999], abs=1e-4)


@pytest.mark.parametrize(("similarity", "reversal", "reached"), [(True, 0, True), (False, 1, True), (False, 0, False)])
def test_critics_reach_the_encoder_but_never_the_decoder(similarity, reversal, reached):
    model, critics = MODELS["closed"](), Critics(16, similarity=similarity, domain=not similarity)
    critics.loss(model, INVENTORY.batch([TARGET[0], GENERATED[0], SOURCE[0]]), reversal).backward()
    assert bool(model.sentence_encoder.onward.weight_ih_l0.grad.any()) == reached
    assert all(parameter.grad is None for parameter in model.cell.parameters())


def propose_badly(step, signatures):
    assert len(step(np.arange(len(signatures)), np.full(len(signatures), END))) == len(signatures)
    return [[sample for sample in GENERATED if sample.signature == signature] for signature in signatures]


@pytest.mark.parametrize("name", ["closed", "open"])
@pytest.mark.parametrize(("domain", "worse", "better"), [(True, GENERATED, TARGET), (False, SOURCE, GENERATED)])
def test_each_critic_learns_to_overrule_the_ranking(name, domain, worse, better):
    schedule = Schedule(epochs=25, learning_rate=0.02, decay=1)
    adversary = Adversary(similarity=not domain, domain=domain, horizon=10**9, refresh=25)
    trainer = AdversarialTrainer(MODELS[name](), schedule, adversary, SOURCE, propose_badly)
    trainer.fit(TARGET)
    assert trainer.critic_losses[-1] < trainer.critic_losses[0] / 2
    trainer.generated[(NAME,)] = [worse[0], better[0]]
    assert [sample.tokens for sample in trainer.choose([(NAME,)], TARGET)] == [better[0].tokens]


def test_self_training_teaches_generated_sentences_even_without_critics():
    def trained(weight):
        adversary = Adversary(similarity=False, domain=False, refresh=5, self_training=weight)
        schedule, new = Schedule(epochs=25, learning_rate=0.03), [TARGET[1].signature]
        trainer = AdversarialTrainer(MODELS["closed"](), schedule, adversary, [], propose_badly, signatures=new)
        trainer.fit(TARGET[:1])
        assert trainer.critic_losses == []
        return trainer.model.score([GENERATED[1]])[0]

    assert trained(0.5) < trained(0) / 3
